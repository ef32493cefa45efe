"""An animated GIF of a run."""

import io
from itertools import pairwise
from pathlib import Path
from typing import Final

from PIL import Image

from usaaf.emu import CYCLES_PER_SECOND, Machine
from usaaf.harness.files import write_file
from usaaf.harness.machine.pictures import SIZE

FIRST_INTERVAL: Final = CYCLES_PER_SECOND // 10
MAX_FRAMES: Final = 600
LONGEST_STILL: Final = 2000  # ms
SHORTEST_STILL: Final = 20  # browsers slow down anything shorter


class GifRecorder:
    """A spectator. A run too long for MAX_FRAMES becomes a time-lapse."""

    def __init__(self) -> None:
        self._frames: list[tuple[int, Image.Image]] = []  # each with the time when it appeared
        self._speed = 1
        self._clock = 0  # in cycles; the machine's own goes back at a boot or a restore
        self._last_cycles = 0
        self._next_look = 0
        self._showing = b""

    def __call__(self, machine: Machine) -> None:
        """As a spectator, after every frame."""
        self._clock += max(0, machine.cycles - self._last_cycles)
        self._last_cycles = machine.cycles
        if self._clock >= self._next_look:
            self.look(machine)

    def look(self, machine: Machine) -> None:
        """Take a picture now, if the screen has changed."""
        self._next_look = self._clock + FIRST_INTERVAL * self._speed
        if (showing := machine.video_key()) != self._showing:
            self._showing = showing
            if len(self._frames) == MAX_FRAMES:
                self._frames = self._frames[::2]
                self._speed *= 2
            picture = Image.fromarray(machine.picture("color", flash=True))
            self._frames.append((self._clock, picture.quantize(dither=Image.Dither.NONE)))

    def save(self, path: Path) -> None:
        """Write the GIF."""
        times = [time * 1000 // (CYCLES_PER_SECOND * self._speed) for time, _ in self._frames]
        stills = [
            min(max(end - start, SHORTEST_STILL), LONGEST_STILL) for start, end in pairwise(times)
        ]
        first, *rest = (frame.resize(SIZE, Image.Resampling.NEAREST) for _, frame in self._frames)
        gif = io.BytesIO()
        durations = [*stills, LONGEST_STILL]
        first.save(gif, "GIF", save_all=True, append_images=rest, duration=durations, loop=0)
        write_file(path, gif.getvalue())
