"""Gets the fast core as machine code: from the user's cache, or else by compiling it.

numba compiles in a process of its own, so a window stays lively meanwhile and a warm start
never imports numba at all. The cache is keyed on the sources, numba and the host's processor.
"""

import ctypes
import hashlib
import importlib.util
import os
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache, partial
from itertools import count
from pathlib import Path
from typing import Any, Final

from platformdirs import user_cache_path

from usaaf.disk.files import write_atomically

ENTRY: Final = "run_machine"
PACKAGE: Final = Path(__file__).parents[1]
SOURCES: Final = [
    *("devices/*.py", "cores/compiler.py", "cores/fast.py", "cores/intrinsics.py"),
    *("bus.py", "fields.py", "idle.py", "jit.py", "opcodes.py", "scheduler.py", "state.py"),
    "stops.py",
]
DIGEST_SIZE: Final = 32
CORES_KEPT: Final = 12

_lock = threading.Lock()
_is_forgone = threading.Event()
_engines: list[object] = []  # each owns the memory that its code is in


class UnavailableError(Exception):
    """The fast core cannot be had here."""


def target_machine() -> Any:
    from llvmlite import binding as llvm

    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    target = llvm.Target.from_triple(llvm.get_process_triple())
    features = llvm.get_host_cpu_features().flatten()
    return target.create_target_machine(llvm.get_host_cpu_name(), features, opt=3, jit=True)


@cache
def _cache_file() -> Path:
    import llvmlite
    from llvmlite import binding as llvm

    numba = importlib.util.find_spec("numba")
    if numba is None:
        raise ImportError("numba is not installed")
    host = (numba.origin, llvmlite.__version__, llvm.get_host_cpu_features().flatten())
    key = hashlib.sha256(repr(host).encode())
    for pattern in SOURCES:
        for source in sorted(PACKAGE.glob(pattern)):
            key.update(source.read_bytes())
    return user_cache_path("usaaf") / "cores" / f"{key.hexdigest()[:24]}.core"


def save(code: bytes) -> None:
    """Keep compiled code for next time, if the cache can be written."""
    path = _cache_file()
    with suppress(Exception):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, hashlib.sha256(code).digest() + code)
        for old in sorted(path.parent.glob("*.core"), key=os.path.getmtime)[:-CORES_KEPT]:
            old.unlink()


def _cached_code() -> bytes | None:
    path = _cache_file()
    with suppress(OSError):
        data = path.read_bytes()
        if hashlib.sha256(data[DIGEST_SIZE:]).digest() == data[:DIGEST_SIZE]:
            return data[DIGEST_SIZE:]
    return None


@contextmanager
def _counting_seconds(title: str) -> Iterator[None]:
    """On a terminal, keep one line up to date while the block runs."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield
        return
    over = threading.Event()

    def tick() -> None:
        for seconds in count(1):
            if over.wait(1):
                break
            print(f"\r{title}: {seconds} s", end="", file=sys.stderr, flush=True)
        print(file=sys.stderr, end="\n" * (seconds > 1))

    clock = threading.Thread(target=tick, daemon=True)
    clock.start()
    try:
        yield
    finally:
        over.set()
        clock.join()


def _compiled_code() -> bytes:
    command = [sys.executable, "-P", "-m", "usaaf.emu.cores.compiler"]
    with _counting_seconds("Compiling the fast core. This is done once, in under a minute"):
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=False)
    if done.returncode:
        complaint = done.stderr.decode(errors="replace").strip().splitlines()
        raise UnavailableError(complaint[-1] if complaint else "its compiler was stopped")
    return done.stdout


def _link(code: bytes) -> Callable[[int], None]:
    from llvmlite import binding as llvm

    engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), target_machine())
    engine.add_object_file(llvm.ObjectFileRef.from_data(code))
    engine.finalize_object()
    _engines.append(engine)
    # numba's functions take places for a result and an exception before their arguments.
    signature = ctypes.CFUNCTYPE(ctypes.c_int, *[ctypes.c_void_p] * 3)
    unused = (ctypes.c_void_p * 1)()
    return partial(signature(engine.get_function_address(ENTRY)), unused, unused)


@cache
def _load() -> Callable[[int], None] | None:
    if _is_forgone.is_set():
        return None
    try:
        return _link(_cached_code() or _compiled_code())
    except (ImportError, OSError, RuntimeError, UnavailableError) as error:
        print(f"The fast core needs numba ({error}); running on py65.", file=sys.stderr)
        return None


def load() -> Callable[[int], None] | None:
    """The fast core, or None, having said why the first time."""
    with _lock:
        return _load()


def has_failed() -> bool:
    """Whether the fast core was asked for and could not be had."""
    return bool(_load.cache_info().currsize) and _load() is None


def forgo() -> None:
    """Run on py65 and say nothing: for a worker whose parent has tried, and has said why."""
    _is_forgone.set()


def fast_core_ready() -> bool:
    """Whether the fast core can be taken up without waiting for it to compile."""
    if _load.cache_info().currsize:
        return _load() is not None
    try:
        return not _lock.locked() and _cached_code() is not None
    except (ImportError, OSError, RuntimeError):
        return False


def compile_in_background() -> threading.Thread:
    """Start making the fast core ready. The thread ends when it is, or has proved unavailable."""
    thread = threading.Thread(target=load, name="fast core", daemon=True)
    thread.start()
    return thread
