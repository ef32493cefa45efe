"""A window for watching a machine that something else is running."""

import time
from typing import Final

import pygame

from usaaf.emu import CYCLES_PER_SECOND, Machine, Monitor
from usaaf.emu.video import HEIGHT
from usaaf.emu.window.display import DOTS, Picture, fitted, new_window, open_display
from usaaf.emu.window.pace import FRAME_SECONDS, LONGEST_DEBT
from usaaf.emu.window.sound import Speaker

SCALE: Final = 3
VOLUME: Final = 0.5


class Viewer:
    """Call `show` after each frame. Holding Tab lets the machine run at full speed."""

    def __init__(self, title: str, speed: float = 1, monitor: Monitor = "color") -> None:
        open_display()
        self._window = new_window(title, (DOTS * SCALE, HEIGHT * SCALE))
        self._speaker = Speaker()
        self._picture = Picture()
        self._speed = speed
        self._monitor = monitor
        self._cycles: int | None = None
        self._due = self._drawn = 0.0
        self.is_open = True

    def show(self, machine: Machine) -> bool:
        """Draw, sound, and wait for real time to catch up. False once the user has closed it."""
        if not self.is_open:
            return False
        began = machine.cycles if self._cycles is None else min(self._cycles, machine.cycles)
        cycles, self._cycles = machine.cycles - began, machine.cycles
        flips = machine.take_speaker_toggles() - began
        now = time.perf_counter()
        if pygame.key.get_pressed()[pygame.K_TAB]:
            self._speaker.hush()
        else:
            seconds = min(cycles / CYCLES_PER_SECOND / self._speed, LONGEST_DEBT)
            self._due = (self._due if self._due > now - LONGEST_DEBT else now) + seconds
            time.sleep(max(0, self._due - now))
            if seconds < LONGEST_DEBT:
                self._speaker.play(flips, cycles, self._speed, VOLUME)
        if now - self._drawn > FRAME_SECONDS / 2:
            self._draw(machine)
            self._drawn = time.perf_counter()
        return self.is_open

    def _draw(self, machine: Machine) -> None:
        kinds = {event.type for event in pygame.event.get()}
        if kinds & {pygame.QUIT, pygame.WINDOWCLOSE}:
            self.close()
            return
        surface = self._window.get_surface()
        place = fitted(surface.get_rect())
        if self._picture.update(machine, self._monitor, place.size) or kinds:
            surface.fill("black")
            surface.blit(self._picture.image, place)
            self._window.flip()

    def close(self) -> None:
        """Take the window away, if the user has not."""
        if self.is_open:
            self.is_open = False
            self._window.destroy()
            pygame.quit()
