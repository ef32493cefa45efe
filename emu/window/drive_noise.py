"""The sound of a Disk II, made from noise and sine waves: its spindle, and its head's steps."""

from typing import Final

import numpy as np
import pygame

from usaaf.emu.window.sound import LOUDEST, RATE, Samples

TURNS_A_SECOND: Final = 5
STEP_SECONDS: Final = 0.012  # between the steps of a seek
LONGEST_SEEK: Final = 40  # steps that are sounded at once: a hurried disk makes far more
FADE_MS: Final = 120
SPINDLE_LEVEL: Final = 0.10
STEP_LEVEL: Final = 0.45


def spindle() -> Samples:
    """One second that loops: the jacket's swish at each turn, over the motor's hum."""
    time = np.arange(RATE) / RATE
    spectrum = np.fft.rfft(np.random.default_rng(0).standard_normal(RATE))
    hertz = np.arange(len(spectrum))
    swish = np.fft.irfft(spectrum * hertz / (1 + (hertz / 500) ** 3))
    swish *= (0.7 + 0.3 * np.sin(2 * np.pi * TURNS_A_SECOND * time)) / abs(swish).max()
    hum = 0.25 * np.sin(2 * np.pi * 95 * time) + 0.1 * np.sin(2 * np.pi * 190 * time)
    return np.asarray(SPINDLE_LEVEL * (swish + hum))


def seek(steps: int) -> Samples:
    """So many knocks of the stepper, each ringing briefly in the drive's case."""
    time = np.arange(round(RATE * STEP_SECONDS)) / RATE
    ring = np.sin(2 * np.pi * 420 * time) + 0.5 * np.sin(2 * np.pi * 1650 * time)
    return np.tile(STEP_LEVEL * ring * np.exp(-time / 0.0022), steps)


class DriveNoise:
    """Plays beside the speaker, once that has opened the device. With none it does nothing."""

    def __init__(self) -> None:
        self._spindle: pygame.mixer.Sound | None = None
        self._seek: pygame.mixer.Sound | None = None
        self._steps: int | None = None
        self.is_turning = False

    def follow(self, is_turning: bool, head_steps: int, volume: float) -> None:
        """Call it every frame, with the machine's count of steps. `volume` is from 0 to 1."""
        steps = 0 if self._steps is None else min(head_steps - self._steps, LONGEST_SEEK)
        self._steps = head_steps
        is_turning = is_turning and volume > 0 and pygame.mixer.get_init() is not None
        if is_turning:
            self._spindle = self._spindle or _sound(spindle())
            self._spindle.set_volume(volume)
            if not self.is_turning:
                self._spindle.play(loops=-1)
            if steps > 0 and not (self._seek and self._seek.get_num_channels()):
                self._seek = _sound(seek(steps) * volume)
                self._seek.play()
        elif self.is_turning and self._spindle:
            self._spindle.fadeout(FADE_MS)
        self.is_turning = is_turning


def _sound(samples: Samples) -> pygame.mixer.Sound:
    return pygame.mixer.Sound(buffer=(samples * LOUDEST).astype(np.int16).tobytes())
