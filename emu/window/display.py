"""The host's window, and the Apple's picture at any size."""

import locale
import math
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Final

import numpy as np
import pygame
from numpy.typing import NDArray

from usaaf.emu import EmulatorError, Machine, Monitor
from usaaf.emu.video import FLASH_CYCLES, HEIGHT, WIDTH

DOTS: Final = WIDTH // 2  # of hi-res, across; each is shown as wide as a line is high
UNSEEN_DRIVERS: Final = ("offscreen", "dummy")
SCAN_LINE_DEPTH: Final = 0.5


def open_display() -> tuple[int, int]:
    """Start the video system, and give the size of the desktop."""
    try:
        pygame.display.init()
        is_seen = pygame.display.get_driver() not in UNSEEN_DRIVERS
    except pygame.error:
        is_seen = False
    if not (is_seen or (pygame.display.get_init() and os.environ.get("SDL_VIDEODRIVER"))):
        raise EmulatorError(
            "there is no display to open a window on; `usaaf run` plays a script without one"
        )
    pygame.font.init()
    return pygame.display.get_desktop_sizes()[0]


def new_window(title: str, size: tuple[int, int]) -> pygame.Window:
    """A window that can be resized."""
    try:
        with _searchable_titles():
            window = pygame.Window(title, size, resizable=True, allow_high_dpi=True)
            window.get_surface()  # for which SDL may make the window again
    except pygame.error as error:
        raise EmulatorError(f"a window cannot be opened: {error}") from None
    window.set_icon(_icon())
    return window


def set_title(window: pygame.Window, title: str) -> None:
    """Rename a window."""
    with _searchable_titles():
        window.title = title


@contextmanager
def _searchable_titles() -> Iterator[None]:
    """In a UTF-8 locale SDL gives X11 a title that tools such as xdotool cannot search for.

    Elsewhere the locale is left alone: Windows has some whose names Python cannot set again.
    """
    with ExitStack() as undo:
        if pygame.display.get_driver() == "x11":
            undo.callback(locale.setlocale, locale.LC_CTYPE, locale.setlocale(locale.LC_CTYPE))
            locale.setlocale(locale.LC_CTYPE, "C")
        yield


def _icon() -> pygame.Surface:
    """A floppy."""
    icon = pygame.Surface((128, 128), pygame.SRCALPHA)
    pygame.draw.rect(icon, (44, 52, 68), (6, 6, 116, 116), border_radius=10)
    pygame.draw.rect(icon, (240, 190, 90), (16, 14, 96, 24), border_radius=4)
    pygame.draw.aacircle(icon, (232, 229, 220), (64, 66), 17)
    pygame.draw.rect(icon, (16, 18, 24), (57, 90, 14, 27), border_radius=7)
    return icon


def fitted(room: pygame.Rect) -> pygame.Rect:
    """The largest picture in the middle of `room`, a little less if that makes its dots even."""
    scale = max(min(room.width / DOTS, room.height / HEIGHT), 0.1)
    if scale % 1 < scale / 16:
        scale = int(scale)
    picture = pygame.Rect(0, 0, round(DOTS * scale), round(HEIGHT * scale))
    picture.center = room.center
    return picture


def enlarge(picture: NDArray[np.uint8], size: tuple[int, int], scan_lines: bool) -> pygame.Surface:
    """Only the edge of a dot is ever blended, so dots stay both sharp and even."""
    width, height = size
    image = pygame.Surface((WIDTH, HEIGHT), depth=32)
    image.blit(pygame.image.frombuffer(picture.tobytes(), (WIDTH, HEIGHT), "RGB"))
    if width % DOTS:
        image = pygame.transform.scale(image, (WIDTH * math.ceil(width / WIDTH), HEIGHT))
        image = pygame.transform.smoothscale(image, (width, HEIGHT))
    rows = math.ceil(height / HEIGHT)
    image = pygame.transform.scale(image, (width, HEIGHT * rows))
    if scan_lines and rows > 1:
        shade = [round(255 * (1 - SCAN_LINE_DEPTH))] * 3
        dark = max(1, rows // 3)
        for line in range(1, HEIGHT + 1):
            image.fill(shade, (0, line * rows - dark, width, dark), pygame.BLEND_RGB_MULT)
    return image if HEIGHT * rows == height else pygame.transform.smoothscale(image, size)


class Picture:
    """The enlarged screen, made again only when it would look different."""

    def __init__(self) -> None:
        self.image = pygame.Surface((0, 0))
        self._source: object = None
        self._style: object = None
        self._dots = np.zeros(0, np.uint8)

    def update(
        self, machine: Machine, monitor: Monitor, size: tuple[int, int], scan_lines: bool = False
    ) -> bool:
        """Whether it has changed."""
        source = machine.video_key(), machine.cycles // FLASH_CYCLES % 2, monitor
        style = size, scan_lines
        if (source, style) == (self._source, self._style):
            return False
        dots = machine.picture(monitor)
        is_new = style != self._style or not np.array_equal(dots, self._dots)
        self._source, self._style, self._dots = source, style, dots
        if is_new:
            self.image = enlarge(dots, size, scan_lines)
        return is_new
