"""Gets the fast core as machine code: from the user's cache, or else by compiling it.

numba compiles in a process of its own, so a window stays lively meanwhile and a warm start
never imports numba at all. Where its work cannot be carried across as an object file, numba
compiles in this process instead, and the cache remembers that.
"""

import ctypes
import hashlib
import importlib.util
import os
import shutil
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
from usaaf.emu.state import RECORD

ENTRY: Final = "run_machine"
COMPILED: Final = b"compiled\n"
NO_OBJECT_FILE: Final = b""  # in place of code
PACKAGE: Final = Path(__file__).parents[1]
SOURCES: Final = [
    *("devices/*.py", "cores/compiler.py", "cores/fast.py", "cores/intrinsics.py"),
    *("bus.py", "fields.py", "idle.py", "jit.py", "opcodes.py", "scheduler.py", "state.py"),
    "stops.py",
]
COMPILING: Final = "Compiling the fast core, this once"
STOPPED: Final = (-2, -9, -15)  # by SIGINT, SIGKILL or SIGTERM, which says nothing of the host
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
    return target.create_target_machine(*_processor(), opt=3, jit=True)


def _processor() -> tuple[str, str]:
    from llvmlite import binding as llvm

    try:
        return llvm.get_host_cpu_name(), llvm.get_host_cpu_features().flatten()
    except RuntimeError:  # LLVM cannot tell on every system
        return llvm.get_host_cpu_name(), ""


def _host() -> tuple[object, ...]:
    """All that the code depends on, its sources aside."""
    import llvmlite
    from llvmlite import binding as llvm

    numba = importlib.util.find_spec("numba")
    if numba is None or numba.origin is None:
        raise ImportError("numba is not installed")
    # Asking numba its version would take longer than the rest of a start.
    numba_version = [file.read_bytes() for file in Path(numba.origin).parent.glob("_version.py")]
    tools = sys.version, numba.origin, numba_version, llvmlite.__version__
    return *tools, llvm.get_process_triple(), _processor(), RECORD.fields, ENTRY


@cache
def _cache_file() -> Path:
    key = hashlib.sha256(repr(_host()).encode())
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
            shutil.rmtree(old.with_suffix(".numba"), ignore_errors=True)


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
    # Settings meant for the user's own numba programs would go into the cache.
    settings = {name: text for name, text in os.environ.items() if not name.startswith("NUMBA_")}
    try:
        with _counting_seconds(COMPILING):
            done = subprocess.run(
                command, stdin=subprocess.DEVNULL, capture_output=True, env=settings, check=False
            )
    except OSError:
        return NO_OBJECT_FILE
    _, compiled, code = done.stdout.partition(COMPILED)
    complaint = done.stderr.decode(errors="replace").strip().splitlines()
    if not compiled or done.returncode in STOPPED or complaint[-1:] == ["KeyboardInterrupt"]:
        raise UnavailableError(complaint[-1] if complaint else "its compiler was stopped")
    if done.returncode:
        save(code := NO_OBJECT_FILE)
    return code


def _through_numba() -> Callable[[int], None]:
    try:
        with _counting_seconds(COMPILING):
            from usaaf.emu.cores import compiler

            return compiler.in_this_process(_cache_file().with_suffix(".numba"))
    except Exception as error:  # numba's errors have no common class
        raise UnavailableError(str(error).partition("\n")[0]) from error


def link(code: bytes) -> Callable[[int], None]:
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
        if (code := _cached_code()) is None:
            code = _compiled_code()
        return _through_numba() if code == NO_OBJECT_FILE else link(code)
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
        return not _lock.locked() and bool(_cached_code())
    except (ImportError, OSError, RuntimeError):
        return False


def compile_in_background() -> threading.Thread:
    """Start making the fast core ready. The thread ends when it is, or has proved unavailable."""
    thread = threading.Thread(target=load, name="fast core", daemon=True)
    thread.start()
    return thread
