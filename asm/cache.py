"""Assembled modules kept on disk, each good while every file that it read is unchanged."""

import hashlib
import pickle
import sqlite3
import sys
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Final

from diskcache import Cache, Timeout

from usaaf.asm.module import Module
from usaaf.asm.sources import Sources

ROOM: Final = 256 << 20  # bytes; the oldest entries make way
DIGEST_SIZE: Final = 32
UNUSABLE: Final = Exception  # a damaged index can hand diskcache anything at all


@cache
def _assembler_version() -> bytes:
    digest = hashlib.sha256(sys.version.encode())
    for file in sorted(Path(__file__).parent.rglob("*.py")):
        digest.update(file.read_bytes())
    return digest.digest()


class ModuleCache:
    """An entry that is stale, damaged or cannot be written only costs an assembly."""

    def __init__(self, folder: Path, options: object) -> None:
        """The `repr` of `options` stands for all else that a module depends on."""
        self._folder = folder
        self._options = _assembler_version() + ascii(options).encode()

    def _digest(self, file: str, content: bytes = b"") -> bytes:
        return hashlib.sha256(self._options + ascii(file).encode() + content).digest()

    def load(self, files: Iterable[str], sources: Sources) -> dict[str, Module]:
        """The modules of those files that need not be assembled again."""
        found = {}
        with suppress(UNUSABLE), Cache(self._folder, size_limit=ROOM) as entries:
            for file in files:
                stored = entries.get(self._digest(file))
                content = stored[DIGEST_SIZE:] if isinstance(stored, bytes) else b""
                if content and stored[:DIGEST_SIZE] == self._digest(file, content):
                    module: Module = pickle.loads(content)
                    if all(sources.digest(name) == was for name, was in module.inputs.items()):
                        found[file] = module
        return found

    def store(self, modules: Mapping[str, Module]) -> None:
        """If the database is damaged, the next build begins a new one."""
        try:
            with Cache(self._folder, size_limit=ROOM) as entries, entries.transact():
                for file, module in modules.items():
                    content = pickle.dumps(module, pickle.HIGHEST_PROTOCOL)
                    entries.set(self._digest(file), self._digest(file, content) + content)
        except (OSError, Timeout, sqlite3.OperationalError):
            pass
        except UNUSABLE:
            with suppress(OSError):
                (self._folder / "cache.db").unlink()
