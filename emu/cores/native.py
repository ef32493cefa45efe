"""Gets the fast core as machine code: from the user's cache, or else from the compiler.

A machine runs on py65 meanwhile. A short job is over before the compiler would be, so that starts
only once py65 has done a fair amount of work, or else as the program ends, for the next one's sake.
"""

import atexit
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Final

from usaaf.emu.cores import cache, object_code

COMPILER: Final = [sys.executable, "-P", "-m", "usaaf.emu.cores.compiler"]
CYCLES_WORTH_COMPILING: Final = 5_000_000  # py65 takes a second or two over these

Runner = Callable[[int], None]  # runs the machine whose record is at this address


class _Order:
    """This process's one request for the core."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.has_looked = self.is_compiling = False
        self.is_answered = threading.Event()
        self.slow_cycles = 0
        self.code: bytes | None = None
        self.trouble = ""
        self.runner: Runner | None = None

    def look_in_cache(self) -> None:
        """This answers the order, unless the core has yet to be compiled."""
        try:
            cache.key()
        except (ImportError, OSError, RuntimeError) as error:
            self.trouble = str(error)
        else:
            self.code = cache.fetch()
        if self.code or self.trouble:
            self.is_answered.set()

    def compile(self) -> None:
        """Start the compiler, and a thread to hear from it."""
        self.is_compiling = True
        pipe = subprocess.PIPE
        try:
            compiler = subprocess.Popen(
                COMPILER, stdin=subprocess.DEVNULL, stdout=pipe, stderr=pipe
            )
        except OSError as error:
            self.trouble = str(error)
            self.is_answered.set()
        else:
            threading.Thread(target=self._listen, args=[compiler], daemon=True).start()

    def _listen(self, compiler: subprocess.Popen[bytes]) -> None:
        code, complaint = compiler.communicate()
        if compiler.returncode:
            lines = complaint.decode(errors="replace").strip().splitlines()
            self.trouble = lines[-1] if lines else "its compiler was stopped"
        else:
            self.code = code
        self.is_answered.set()

    def compile_for_next_time(self) -> None:
        """Leave the compiler running, with none of this program's files open."""
        if self.has_looked and not (self.is_compiling or self.is_answered.is_set()):
            null = subprocess.DEVNULL
            with suppress(OSError):
                subprocess.Popen(COMPILER, stdin=null, stdout=null, stderr=null, cwd=sys.prefix)

    def collect(self) -> Runner | None:
        """Link the code, or say why there is none: once."""
        if self.code:
            self.runner, self.code = object_code.link(self.code), None
        elif self.trouble:
            why, self.trouble = self.trouble, ""
            print(f"The fast core needs llvmlite ({why}); running on py65.", file=sys.stderr)
        return self.runner


_order = _Order()
atexit.register(_order.compile_for_next_time)


def offer(slow_cycles: int = 0) -> Runner | None:
    """The fast core if it can be had at once. The caller has just run so many cycles without it."""
    with _order.lock:
        if not _order.has_looked:
            _order.has_looked = True
            _order.look_in_cache()
        if _order.is_answered.is_set():
            return _order.collect()
        _order.slow_cycles += slow_cycles
        if _order.slow_cycles >= CYCLES_WORTH_COMPILING and not _order.is_compiling:
            _order.compile()
        return None


def load() -> Runner | None:
    """The fast core, however long it takes. None if it cannot be had, having said why."""
    offer(CYCLES_WORTH_COMPILING)
    _order.is_answered.wait()
    return offer()


def has_failed() -> bool:
    """Whether the fast core was asked for and could not be had."""
    return _order.is_answered.is_set() and load() is None


def forgo() -> None:
    """Run on py65 and say nothing: for a worker whose parent has tried, and has said why."""
    _order.has_looked = True
    _order.is_answered.set()
