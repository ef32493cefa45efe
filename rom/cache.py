"""Keeps what was built in the user's cache folder, under a hash of its sources.

Whatever is read back is checked, so damage there costs only the time to build again.
"""

import atexit
import hashlib
import os
import pickle
import shutil
import sqlite3
import tempfile
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Final, TypeVar

import platformdirs
from diskcache import Cache, Timeout

from usaaf.disk.files import write_atomically

T = TypeVar("T")

ROOM: Final = 400 * 2**20  # bytes for each kind: some hundred builds
INCLUDES_LAST: Final = 7 * 24 * 3600  # seconds from when they were last asked for
DIGEST_SIZE: Final = 32


def fingerprint(files: Iterable[Path]) -> str:
    """A hash of these files' paths and contents."""
    digest = hashlib.blake2b(digest_size=12)
    for path in files:
        data = path.read_bytes()
        digest.update(os.fsencode(f"{path}:{len(data)}:") + data)
    return digest.hexdigest()


def cache_folder(kind: str) -> Path:
    """A folder that can be written: the user's cache, or failing that a temporary one."""
    folder = platformdirs.user_cache_path("usaaf") / kind
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        if os.access(folder, os.W_OK):
            return folder
    return _temporary_folder(kind)


def cached(kind: str, key: str, make: Callable[[], T]) -> T:
    """What `make` returned when last called with this key."""
    data = _using(kind, lambda entries: entries.get(key))
    if isinstance(data, bytes) and data[:DIGEST_SIZE] == _digest(key, data[DIGEST_SIZE:]):
        found: T = pickle.loads(data[DIGEST_SIZE:])
        return found
    made = make()
    content = pickle.dumps(made)
    _using(kind, lambda entries: entries.set(key, _digest(key, content) + content))
    return made


def folder_holding(files: Mapping[str, str]) -> Path:
    """A folder of these texts, by name. It is the same each time, so modules can be cached."""
    name = "tables-" + hashlib.sha256(repr(sorted(files.items())).encode()).hexdigest()[:24]
    folder = cache_folder("includes") / name
    _using("includes", lambda entries: _keep_only_those_in_use(entries, folder))
    folder.mkdir(exist_ok=True)
    for name, text in files.items():
        path, data = folder / name, text.encode()
        if not path.is_file() or path.read_bytes() != data:
            write_atomically(path, data)
    return folder


def _keep_only_those_in_use(entries: Cache, folder: Path) -> None:
    """Each folder has an entry, which expires."""
    entries.set(folder.name, b"", expire=INCLUDES_LAST)
    for other in folder.parent.glob("tables-*"):
        if other.name not in entries:
            shutil.rmtree(other, ignore_errors=True)


def _using(kind: str, action: Callable[[Cache], object]) -> object:
    """None if the cache is busy or cannot be written. One whose index is damaged is emptied."""
    folder = cache_folder(kind)
    try:
        with Cache(folder, size_limit=ROOM, eviction_policy="least-recently-used") as entries:
            return action(entries)
    except (OSError, Timeout):
        return None
    except Exception as error:  # a damaged index can hand diskcache anything at all
        if not (isinstance(error, sqlite3.OperationalError) and "locked" in str(error)):
            for file in [*folder.glob("cache.db*"), *folder.glob("*/*/*.val")]:
                with suppress(OSError):
                    file.unlink()
        return None


def _digest(key: str, content: bytes) -> bytes:
    return hashlib.blake2b(key.encode() + content, digest_size=DIGEST_SIZE).digest()


@cache
def _temporary_folder(kind: str) -> Path:
    folder = Path(tempfile.mkdtemp(prefix=f"usaaf-{kind}-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder
