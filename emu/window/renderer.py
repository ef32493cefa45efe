"""Where everything goes in the host's window, and drawing it when something has changed."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from typing import Final, NamedTuple, TypeVar

import pygame
from pygame import FRect

from usaaf.emu import Machine
from usaaf.emu.video import HEIGHT
from usaaf.emu.window import keyboard, paint
from usaaf.emu.window.bar import (
    BAR_HEIGHT,
    NOTE_WIDTH,
    NOTICE_HEIGHT,
    Button,
    Drive,
    Note,
    draw_bar,
    draw_note,
)
from usaaf.emu.window.display import DOTS, Picture, fitted, new_window, open_display
from usaaf.emu.window.paint import Painter
from usaaf.emu.window.panels import Panel
from usaaf.emu.window.settings import Settings

T = TypeVar("T")

BORDER: Final = 16
BELOW: Final = NOTICE_HEIGHT + BAR_HEIGHT
PLAIN_SIZE: Final = (3 * DOTS + 2 * BORDER, 3 * HEIGHT + BORDER + BELOW)  # a point is a pixel
LEAST_SIZE: Final = (DOTS + 2 * BORDER, HEIGHT + BORDER)
MOST_GROWTH: Final = 1.4  # of the lettering, in a large window
DESKTOP_SHARE: Final = 0.88
PATIENCE: Final = 0.4  # seconds of waiting that need no explanation
NOWHERE: Final = (-1, -1)


class Scene(NamedTuple):
    """All that is on show apart from the picture."""

    drives: Sequence[Drive]
    buttons: Sequence[Button]
    notice: str
    note: Note | None
    panel: Panel | None


class Renderer:
    def __init__(self, title: str, settings: Settings, has_note: bool = False) -> None:
        self.settings = settings
        self._desktop = open_display()
        self._has_note = has_note
        scale = settings["scale"] or next(
            (n for n in (5, 4, 3) if self._fits_desktop(self._size_for(n))), 2
        )
        self.window = new_window(title, self._size_for(scale))
        self.window.minimum_size = LEAST_SIZE
        self.set_full_screen(settings["full_screen"])
        pygame.key.set_repeat(keyboard.REPEAT_DELAY, keyboard.REPEAT_INTERVAL)
        pygame.key.start_text_input()
        self.pointer = NOWHERE  # in pixels
        self.painter = self._new_painter()
        self.picture = Picture()
        self.place = pygame.Rect(0, 0, 1, 1)  # of the picture
        self.highlight: pygame.Rect | None = None  # a part of it, in dots
        self._shown: object = None
        self._has_drawn = False

    def _size_for(self, scale: int) -> tuple[int, int]:
        growth = min(scale / 3, MOST_GROWTH)
        beside = 2 * BORDER + NOTE_WIDTH * self._has_note
        return (
            round(DOTS * scale + beside * growth + 0.49),
            round(HEIGHT * scale + (BORDER + BELOW) * growth + 0.49),
        )

    def _fits_desktop(self, size: tuple[int, int]) -> bool:
        return size[0] <= self._desktop[0] and size[1] <= self._desktop[1] * DESKTOP_SHARE

    def set_scale(self, scale: int) -> None:
        self.window.size = self._size_for(scale)

    def set_full_screen(self, is_full: bool) -> None:
        if is_full:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()

    def _make_room_for_note(self, has_note: bool) -> None:
        """The window grows or shrinks, so that the picture need not."""
        self._has_note = has_note
        width, height = self.window.size
        change = round(NOTE_WIDTH * self.painter.unit / self._density)
        if not self.settings["full_screen"] and width < self._desktop[0] * 0.98:
            width = min(width + change, self._desktop[0]) if has_note else width - change
            self.window.size = max(width, LEAST_SIZE[0]), height

    @property
    def _density(self) -> float:
        return self.window.get_surface().width / self.window.size[0]

    def in_pixels(self, point: tuple[float, float]) -> tuple[int, int]:
        """From the coordinates of an event."""
        return round(point[0] * self._density), round(point[1] * self._density)

    def dot_at(self, point: tuple[int, int]) -> tuple[int, int] | None:
        """The hi-res dot at a pixel of the window."""
        place = self.place
        if not place.collidepoint(point):
            return None
        x, y = point[0] - place.x, point[1] - place.y
        return x * DOTS // place.width, y * HEIGHT // place.height

    def _new_painter(self) -> Painter:
        surface = self.window.get_surface()
        unit = min(surface.width / PLAIN_SIZE[0], surface.height / PLAIN_SIZE[1])
        return Painter(surface, min(unit, MOST_GROWTH * self._density), self.pointer)

    def spoil(self) -> None:
        """Draw the next frame even if its scene is the same."""
        self._shown = None

    def draw(self, machine: Machine, scene: Scene) -> None:
        if (scene.note is not None) != self._has_note:
            self._make_room_for_note(scene.note is not None)
        painter = self._new_painter()
        width, height = painter.area.size
        beside = NOTE_WIDTH * self._has_note
        room = FRect(BORDER, BORDER, width - beside - 2 * BORDER, height - BORDER - BELOW)
        self.place = fitted(painter.pixels(room).inflate(2, 2))
        monitor, scan_lines = self.settings["monitor"], self.settings["scan_lines"]
        is_new = self.picture.update(machine, monitor, self.place.size, scan_lines)
        showing = scene, painter.surface.size, self.highlight
        if not is_new and showing == self._shown:
            return
        self._shown, self.painter, self._has_drawn = showing, painter, True

        painter.surface.fill(paint.BLACK)
        painter.surface.blit(self.picture.image, self.place)
        self._draw_highlight()
        above = FRect(0, 0, width, height - BAR_HEIGHT)
        if scene.note:
            draw_note(painter, FRect(width - beside, 0, beside, above.height), scene.note)
        draw_bar(painter, FRect(0, above.bottom, width, BAR_HEIGHT), scene.drives, scene.buttons)
        target = painter.target_at(self.pointer)
        hint = target[2] if target else ""
        line = FRect(BORDER, room.bottom, room.width, NOTICE_HEIGHT)
        painter.text(hint or scene.notice, line, 13, paint.FAINT if hint else paint.GOLD, "centre")
        if scene.panel:
            scene.panel.draw(painter, above)
        self.window.flip()

    def _draw_highlight(self) -> None:
        if self.highlight:
            scale = self.place.width / DOTS
            box = pygame.Rect([round(edge * scale) for edge in self.highlight])
            self.painter.surface.fill((58, 48, 24), box.move(self.place.topleft), pygame.BLEND_ADD)

    def wait_for(self, work: Callable[[], T], words: str) -> T:
        """Keep the window drawn while something slow is done. Other events wait their turn."""
        with ThreadPoolExecutor(1) as pool:
            result = pool.submit(work)
            patience = PATIENCE if self._has_drawn else 0
            while not wait([result], patience).done:
                pygame.event.pump()
                painter = self._new_painter()
                painter.surface.fill(paint.BLACK)
                painter.text(self.window.title, painter.area.move(0, -24), 40, align="centre")
                painter.text(words, painter.area.move(0, 24), colour=paint.FAINT, align="centre")
                self.window.flip()
                patience = PATIENCE
        self.spoil()
        return result.result()

    def close(self) -> None:
        paint.forget_fonts()
        self.window.destroy()
        pygame.quit()
