"""Keeps emulated time in step with the wall clock."""

import time
from collections.abc import Callable
from typing import Final

from usaaf.emu import CYCLES_PER_FRAME, CYCLES_PER_SECOND

FRAME_SECONDS: Final = CYCLES_PER_FRAME / CYCLES_PER_SECOND
LONGEST_DEBT: Final = 0.25  # seconds; a longer stall is forgiven, not raced through


class Pace:
    """Counts the cycles that are owed, so that neither rounding nor a late frame causes drift."""

    def __init__(self, clock: Callable[[], float] = time.perf_counter) -> None:
        """`clock` gives seconds. The window reads the time from nothing else."""
        self.now = clock
        self._then = self._frame_end = clock()
        self._owed = 0.0

    def due(self, speed: float) -> int:
        """The cycles that should have run by now, at so many times an Apple's speed."""
        now = self.now()
        rate = speed * CYCLES_PER_SECOND
        self._owed = min(self._owed + (now - self._then) * rate, LONGEST_DEBT * rate)
        self._then = now
        return int(self._owed)

    def pay(self, cycles: int) -> None:
        """So many of them have been run."""
        self._owed -= cycles

    def forgive(self) -> None:
        """The time since the last frame is not to be made up."""
        self._then, self._owed = self.now(), 0.0

    def sleep_out_frame(self) -> None:
        """Wait until the next frame is to begin."""
        now = self.now()
        self._frame_end = max(self._frame_end + FRAME_SECONDS, now)
        time.sleep(self._frame_end - now)
