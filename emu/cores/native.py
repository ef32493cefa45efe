"""Gets the fast core as machine code: from the user's cache, or else from the compiler.

The compiler is a process of its own, so that a machine can run on py65 meanwhile.
"""

import subprocess
import sys
import threading
from collections.abc import Callable
from typing import Final

from usaaf.emu.cores import cache, object_code

COMPILER: Final = [sys.executable, "-P", "-m", "usaaf.emu.cores.compiler"]

Runner = Callable[[int], None]  # runs the machine whose record is at this address


class _Order:
    """This process's one request for the core."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.is_placed = False
        self.is_answered = threading.Event()
        self.code: bytes | None = None
        self.trouble = ""
        self.runner: Runner | None = None

    def place(self) -> None:
        """Look in the cache, and failing that start the compiler."""
        self.is_placed = True
        try:
            self.code = cache.fetch() if cache.key() else None
            if self.code is None:
                pipes = subprocess.DEVNULL, subprocess.PIPE, subprocess.PIPE
                compiler = subprocess.Popen(COMPILER, -1, None, *pipes)
                threading.Thread(target=self._listen, args=[compiler], daemon=True).start()
                return
        except (ImportError, OSError, RuntimeError) as error:
            self.trouble = str(error)
        self.is_answered.set()

    def _listen(self, compiler: subprocess.Popen[bytes]) -> None:
        code, complaint = compiler.communicate()
        if compiler.returncode:
            lines = complaint.decode(errors="replace").strip().splitlines()
            self.trouble = lines[-1] if lines else "its compiler was stopped"
        else:
            self.code = code
        self.is_answered.set()

    def collect(self) -> Runner | None:
        """Link the code, or say why there is none: once."""
        if self.code:
            self.runner, self.code = object_code.link(self.code), None
        elif self.trouble:
            print(
                f"The fast core needs llvmlite ({self.trouble}); running on py65.", file=sys.stderr
            )
            self.trouble = ""
        return self.runner


_order = _Order()


def load(wait: bool = True) -> Runner | None:
    """The fast core. None if it cannot be had, or, unless told to `wait`, is still compiling."""
    with _order.lock:
        if not _order.is_placed:
            _order.place()
    if not _order.is_answered.wait(None if wait else 0):
        return None
    with _order.lock:
        return _order.collect()


def has_failed() -> bool:
    """Whether the fast core was asked for and could not be had."""
    return _order.is_answered.is_set() and load() is None


def forgo() -> None:
    """Run on py65 and say nothing: for a worker whose parent has tried, and has said why."""
    _order.is_placed = True
    _order.is_answered.set()
