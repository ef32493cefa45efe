"""Keeps the compiled core in the user's cache folder, under a hash of all that went into it."""

import hashlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Final

from diskcache import Cache
from filelock import FileLock
from platformdirs import user_cache_path

from usaaf.emu.cores import object_code

PACKAGE: Final = Path(__file__).parents[1]
SOURCES: Final = [
    *("devices/*.py", "cores/compiler.py", "cores/fast.py", "cores/translator.py"),
    *("cores/object_code.py", "bus.py", "fields.py", "idle.py", "jit.py", "opcodes.py"),
    *("scheduler.py", "state.py", "stops.py"),
]
ROOM: Final = 4 * 2**20  # bytes, or some 30 cores
DIGEST_SIZE: Final = 32
LOCK_PATIENCE: Final = 120  # seconds
UNUSABLE: Final = Exception  # a damaged index can hand diskcache anything at all


def _folder() -> Path:
    return user_cache_path("usaaf") / "fast-core"


@cache
def key() -> str:
    """The name of this host's core, built from these sources."""
    digest = hashlib.sha256(repr(object_code.host()).encode())
    for pattern in SOURCES:
        for source in sorted(PACKAGE.glob(pattern)):
            digest.update(source.read_bytes())
    return digest.hexdigest()


def _digest(code: bytes) -> bytes:
    return hashlib.sha256(key().encode() + code).digest()


def fetch() -> bytes | None:
    """The code, if it is there and undamaged."""
    with suppress(UNUSABLE), Cache(_folder(), size_limit=ROOM) as cores:
        data = cores.get(key())
        if isinstance(data, bytes) and _digest(data[DIGEST_SIZE:]) == data[:DIGEST_SIZE]:
            return data[DIGEST_SIZE:]
    return None


def store(code: bytes) -> None:
    """Keep the code for next time, if the cache can be written. A damaged one is begun afresh."""
    for _ in range(2):
        try:
            with Cache(_folder(), size_limit=ROOM) as cores:
                cores.set(key(), _digest(code) + code)
            return
        except UNUSABLE:
            with suppress(OSError):
                for file in _folder().glob("cache.db*"):
                    file.unlink()


@contextmanager
def turn_to_compile() -> Iterator[None]:
    """Wait for any other process that is compiling, whose work will serve this one too."""
    with ExitStack() as held:
        with suppress(OSError):
            _folder().mkdir(parents=True, exist_ok=True)
            held.enter_context(FileLock(_folder() / "compiling.lock", timeout=LOCK_PATIENCE))
        yield
