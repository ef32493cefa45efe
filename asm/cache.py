"""Assembled modules kept on disk, each good while every file that it read is unchanged."""

import hashlib
import os
import pickle
import sys
import zlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Final

from usaaf.asm.module import Module
from usaaf.asm.sources import Sources

MOST_ENTRIES: Final = 4000


@cache
def _assembler_version() -> bytes:
    digest = hashlib.sha256(sys.version.encode())
    for file in sorted(Path(__file__).parent.rglob("*.py")):
        digest.update(file.read_bytes())
    return digest.digest()


def _checksum(content: bytes) -> bytes:
    return _assembler_version() + zlib.crc32(content).to_bytes(4, "little")


class ModuleCache:
    """An entry that is stale, damaged or cannot be written only costs an assembly."""

    def __init__(
        self, folder: Path, include_dirs: Sequence[Path], defines: Mapping[str, int]
    ) -> None:
        self._folder = folder
        self._options = ([str(folder) for folder in include_dirs], sorted(defines.items()))

    def _path(self, file: str) -> Path:
        key = hashlib.sha256(ascii((file, self._options)).encode()).hexdigest()
        return self._folder / f"{key[:32]}.module"

    def load(self, file: str, sources: Sources) -> Module | None:
        try:
            stored = self._path(file).read_bytes()
        except OSError:
            return None
        header = len(_checksum(b""))
        if stored[:header] != _checksum(stored[header:]):
            return None
        module: Module = pickle.loads(stored[header:])
        is_fresh = all(sources.digest(name) == digest for name, digest in module.inputs.items())
        return module if is_fresh else None

    def prune(self) -> None:
        """Drop the oldest entries, since each change of options leaves a set behind."""
        with suppress(OSError):
            entries = list(self._folder.glob("*.module"))
            if len(entries) > MOST_ENTRIES:
                entries.sort(key=lambda entry: entry.stat().st_mtime)
                for entry in entries[: -MOST_ENTRIES // 2]:
                    entry.unlink()

    def store(self, file: str, module: Module) -> None:
        content = pickle.dumps(module, pickle.HIGHEST_PROTOCOL)
        path = self._path(file)
        draft = path.with_suffix(f".{os.getpid()}")
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            try:
                draft.write_bytes(_checksum(content) + content)
                draft.replace(path)
            finally:
                draft.unlink(missing_ok=True)
