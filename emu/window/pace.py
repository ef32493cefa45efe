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
        self._clock = clock
        self._then = self._frame_end = clock()
        self._owed = 0.0

    def due(self, speed: float) -> int:
        now = self._clock()
        rate = speed * CYCLES_PER_SECOND
        self._owed = min(self._owed + (now - self._then) * rate, LONGEST_DEBT * rate)
        self._then = now
        return int(self._owed)

    def pay(self, cycles: int) -> None:
        self._owed -= cycles

    def forgive(self) -> None:
        """The time since the last frame is not to be made up."""
        self._then, self._owed = self._clock(), 0.0

    def sleep_out_frame(self) -> None:
        now = self._clock()
        self._frame_end = max(self._frame_end + FRAME_SECONDS, now)
        time.sleep(self._frame_end - now)
