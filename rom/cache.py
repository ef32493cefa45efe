"""Keeps what was built in the user's cache folder, under a hash of its sources."""

import atexit
import contextlib
import hashlib
import os
import pickle
import shutil
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Final, TypeVar

import platformdirs

from usaaf.disk import DiskError
from usaaf.disk.files import write_atomically

T = TypeVar("T")

KEPT: Final = 400  # of each kind; the least recently used go first


def fingerprint(files: Iterable[Path]) -> str:
    digest = hashlib.blake2b(digest_size=12)
    for path in files:
        data = path.read_bytes()
        digest.update(os.fsencode(f"{path}:{len(data)}:") + data)
    return digest.hexdigest()


def cache_folder(kind: str) -> Path:
    """A folder that can be written: the user's cache, or failing that a temporary one."""
    folder = platformdirs.user_cache_path("usaaf") / kind
    with contextlib.suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        if os.access(folder, os.W_OK):
            return folder
    folder = Path(tempfile.mkdtemp(prefix="usaaf-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder


def cached(kind: str, key: str, make: Callable[[], T]) -> T:
    """What `make` returned when last called with this key. A damaged entry is made afresh."""
    path = cache_folder(kind) / key
    with contextlib.suppress(Exception):
        found: T = pickle.loads(path.read_bytes())
        path.touch()
        return found
    made = make()
    with contextlib.suppress(OSError, DiskError):
        write_atomically(path, pickle.dumps(made))
        prune(path.parent)
    return made


def prune(folder: Path) -> None:
    for entry in sorted(folder.iterdir(), key=lambda entry: entry.stat().st_mtime)[:-KEPT]:
        if entry.is_dir():
            shutil.rmtree(entry)
        else:
            entry.unlink()
