"""The speaker: from the cycles at which it flips, to samples, to the sound device."""

import time
from typing import Final

import numpy as np
import pygame
from numpy.typing import NDArray

from usaaf.emu import CYCLES_PER_SECOND

RATE: Final = 44100
LOUDEST: Final = 14000
SAG: Final = 0.004  # seconds for the cone to fall most of the way back after a flip
SILENT: Final = 1e-4
RING: Final = RATE  # samples
LEAD: Final = RATE * 80 // 1000  # how far ahead of the device they are written
LEAST_LEAD: Final = RATE * 15 // 1000
MOST_LEAD: Final = RING // 2

Samples = NDArray[np.float64]


class Cone:
    """Each sample is the mean position during it, so a high note does not alias."""

    def __init__(self) -> None:
        self._side = 1.0  # the way that the next flip goes
        self._level = 0.0
        self._carried: Samples = np.zeros(2)  # of flips that fell in samples not yet finished
        self._fraction = 0.0  # of a sample, left over from the last stretch

    def samples(self, flips: NDArray[np.int64], cycles: int, speed: float = 1) -> Samples:
        """The sound of a stretch of `cycles`, with `flips` counted from its start."""
        per_cycle = RATE / (CYCLES_PER_SECOND * speed)
        places = flips * per_cycle + self._fraction
        whole, self._fraction = divmod(cycles * per_cycle + self._fraction, 1)
        count = int(whole)
        if not len(flips) and abs(self._level) + abs(self._carried).sum() < SILENT:
            return np.zeros(count)
        sides = self._side * (1 - 2 * (np.arange(len(flips)) & 1))
        self._side *= (-1) ** len(flips)
        first = np.clip(places.astype(np.int64), 0, count)
        late = np.clip(places - first, 0, 1)
        steps = np.zeros(count + 2)
        steps[:2] = self._carried
        np.add.at(steps, first, sides * (1 - late))
        np.add.at(steps, first + 1, sides * late)
        self._carried = steps[count:].copy()
        return self._sag(steps[:count])

    def _sag(self, steps: Samples) -> Samples:
        """A running sum that leaks, in blocks short enough for the powers not to overflow."""
        for start in range(0, len(steps), 2048):
            block = steps[start : start + 2048]
            kept = np.exp(-np.arange(1, len(block) + 1) / (SAG * RATE))
            block[:] = (self._level + np.cumsum(block / kept)) * kept
            self._level = float(block[-1])
        return steps


class Speaker:
    """Writes just ahead of the device into a looping sound, so there are no joins to crackle.

    Each silence stops the loop, which keeps the device's clock from drifting away from ours.
    With no device it does nothing.
    """

    def __init__(self) -> None:
        self._cone = Cone()
        self._loop: pygame.mixer.Sound | None = None
        self._started: float | None = None
        self._written = self._last_heard = 0  # in samples since then
        try:
            pygame.mixer.init(RATE, -16, 1, 512, allowedchanges=0)
            self._loop = pygame.mixer.Sound(buffer=bytes(2 * RING))
            self.ring = pygame.sndarray.samples(self._loop)
        except (pygame.error, NotImplementedError):
            self._loop = None

    @property
    def has_device(self) -> bool:
        """Whether anything can be heard."""
        return self._loop is not None

    def play(self, flips: NDArray[np.int64], cycles: int, speed: float, volume: float) -> None:
        """`volume` is from 0 to 1."""
        if self._loop is None or (self._started is None and not len(flips)):
            return
        samples = self._cone.samples(flips, cycles, speed)[:MOST_LEAD]
        if self._started is None:
            self.ring[:] = 0
            self._loop.play(loops=-1)
            self._started, self._written = time.perf_counter(), LEAD
        played = int((time.perf_counter() - self._started) * RATE)
        if not played + LEAST_LEAD <= self._written <= played + MOST_LEAD:
            self.ring[:] = 0
            self._written = played + LEAD
        self._put(played - RING // 4, np.zeros(RING // 4 - LEAD))  # or it would come round again
        self._put(self._written, np.clip(samples, -2, 2) * LOUDEST * volume)
        self._written += len(samples)
        if len(flips):
            self._last_heard = self._written
        elif played > self._last_heard + LEAD:
            self.hush()

    def _put(self, start: int, samples: Samples) -> None:
        self.ring.put(np.arange(start, start + len(samples)) % RING, samples.astype(np.int16))

    def hush(self) -> None:
        """Stop at once."""
        if self._loop and self._started is not None:
            self._loop.stop()
            self._started = None
