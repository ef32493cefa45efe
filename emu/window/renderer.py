"""Where everything goes in the host's window, and drawing it when something has changed."""

import math
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from typing import Final, NamedTuple, TypeVar

import pygame
from pygame import FRect

from usaaf.emu import Machine
from usaaf.emu.video import HEIGHT
from usaaf.emu.window import keyboard, paint
from usaaf.emu.window.bar import BAR_HEIGHT, NOTICE_HEIGHT, Button, Drive, draw_bar
from usaaf.emu.window.display import DOTS, Picture, fitted, new_window, open_display, set_title
from usaaf.emu.window.paint import Painter
from usaaf.emu.window.panels import Panel
from usaaf.emu.window.settings import Settings
from usaaf.emu.window.side import (
    LEAST_SIDE_WIDTH,
    Columns,
    Note,
    Side,
    draw_note,
    share_out,
    usual_width,
)

T = TypeVar("T")

BORDER: Final = 16
BELOW: Final = NOTICE_HEIGHT + BAR_HEIGHT
PLAIN_SIZE: Final = (3 * DOTS + 2 * BORDER, 3 * HEIGHT + BORDER + BELOW)  # a point is a pixel
LEAST_SIZE: Final = (DOTS + 2 * BORDER, HEIGHT + BORDER)
DESKTOP_SHARE: Final = 0.88
DESKTOP_MARGIN: Final = 8  # pixels, for the window's frame
PATIENCE: Final = 0.4  # seconds of waiting that need no explanation
NOWHERE: Final = (-1, -1)


class Scene(NamedTuple):
    """All that is on show apart from the picture."""

    drives: Sequence[Drive]
    buttons: Sequence[Button]
    notice: str
    note: Note | None
    side: Side | None
    panel: Panel | None


def _growth(size: float) -> float:
    """Lettering shrinks with a small window, but grows more slowly than a large one."""
    return min(size, math.sqrt(size))


class Renderer:
    """The host's window: the picture, what stands beside it, and the bar below."""

    def __init__(
        self, title: str, settings: Settings, has_side: bool = False, has_note: bool = False
    ) -> None:
        """It opens with room for what the first scene will have."""
        self.settings = settings
        self._desktop = open_display()
        self._has_side, self._has_note = has_side, has_note
        scale = settings["scale"] or next((n for n in (5, 4, 3) if self._fits_desktop(n)), 2)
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
        self.columns = Columns(0, None, None)
        self._shown: object = None
        self._has_drawn = False

    def _size_for(self, scale: int) -> tuple[int, int]:
        """The side panel gives up some of its width to a narrow desktop."""
        growth = _growth(scale / 3)
        usual = usual_width(self._has_side, self._has_note)
        least = LEAST_SIDE_WIDTH if self._has_side else usual
        narrow, wide = (
            round(DOTS * scale + (2 * BORDER + beside) * growth + 0.49) for beside in (least, usual)
        )
        return (
            max(narrow, min(wide, self._desktop[0] - DESKTOP_MARGIN)),
            round(HEIGHT * scale + (BORDER + BELOW) * growth + 0.49),
        )

    def _fits_desktop(self, scale: int) -> bool:
        width, height = self._size_for(scale)
        return width <= self._desktop[0] and height <= self._desktop[1] * DESKTOP_SHARE

    def set_title(self, title: str) -> None:
        """Rename the window."""
        set_title(self.window, title)

    def set_scale(self, scale: int) -> None:
        """Resize the window, for a picture so many times 280 x 192."""
        self.window.size = self._size_for(scale)

    def set_full_screen(self, is_full: bool) -> None:
        """Fill the desktop, or go back to a window."""
        if is_full:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()

    def _make_room(self, has_side: bool, has_note: bool) -> None:
        """The window grows or shrinks, so that the picture need not."""
        side_stays = has_side and self._has_side  # and gives or takes the note's room
        self._has_side, self._has_note = has_side, has_note
        width, height = self.window.size
        if side_stays or self.settings["full_screen"] or width >= self._desktop[0]:
            return
        change = usual_width(has_side, has_note) - self.columns.width
        width += round(change * self.painter.unit / self._density)
        width = max(LEAST_SIZE[0], min(width, self._desktop[0] - DESKTOP_MARGIN))
        self.window.size = width, height
        x, y = self.window.position
        if x < self._desktop[0] < x + width:
            self.window.position = self._desktop[0] - width, y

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

    @property
    def points_at_side(self) -> bool:
        """Whether the pointer is over the side panel."""
        box = self.columns.side
        return box is not None and self.painter.pixels(box).collidepoint(self.pointer)

    def _new_painter(self) -> Painter:
        surface = self.window.get_surface()
        plain_width = PLAIN_SIZE[0] + LEAST_SIDE_WIDTH / 2 * self._has_side
        size = min(surface.width / plain_width, surface.height / PLAIN_SIZE[1]) / self._density
        return Painter(surface, _growth(size) * self._density, self.pointer)

    def invalidate(self) -> None:
        """Draw the next frame even if its scene is the same."""
        self._shown = None

    def draw(self, machine: Machine, scene: Scene) -> None:
        """Unless it would look as it does."""
        has = scene.side is not None, scene.note is not None
        if has != (self._has_side, self._has_note):
            self._make_room(*has)
        painter = self._new_painter()
        width, height = painter.area.size
        above = FRect(0, 0, width, height - BAR_HEIGHT)
        room = FRect(BORDER, BORDER, width - 2 * BORDER, height - BORDER - BELOW)
        self.columns = share_out(above, room.width - room.height * DOTS / HEIGHT, *has)
        room.width -= self.columns.width
        self.place = fitted(painter.pixels(room).inflate(2, 2))
        monitor, scan_lines = self.settings["monitor"], self.settings["scan_lines"]
        is_new = self.picture.update(machine, monitor, self.place.size, scan_lines)
        showing = scene, scene.side and scene.side.look, painter.surface.size, self.highlight
        if showing == self._shown and not (is_new and scene.panel):
            if is_new:
                self._draw_picture()
                self.window.flip()
            return
        self._shown, self.painter, self._has_drawn = showing, painter, True

        painter.surface.fill(paint.BLACK)
        self._draw_picture()
        if scene.side and self.columns.side:
            scene.side.draw(painter, self.columns.side)
        if scene.note and self.columns.note:
            draw_note(painter, self.columns.note, scene.note)
        draw_bar(painter, FRect(0, above.bottom, width, BAR_HEIGHT), scene.drives, scene.buttons)
        target = painter.target_at(self.pointer)
        hint = target[2] if target else ""
        line = FRect(BORDER, room.bottom, room.width, NOTICE_HEIGHT)
        painter.text(hint or scene.notice, line, 13, paint.FAINT if hint else paint.GOLD, "centre")
        if scene.panel:
            scene.panel.draw(painter, above)
        self.window.flip()

    def _draw_picture(self) -> None:
        surface = self.window.get_surface()
        surface.blit(self.picture.image, self.place)
        if self.highlight:
            scale = self.place.width / DOTS
            box = pygame.Rect([round(edge * scale) for edge in self.highlight])
            surface.fill((58, 48, 24), box.move(self.place.topleft), pygame.BLEND_ADD)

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
        self.invalidate()
        return result.result()

    def close(self) -> None:
        """Take the window away, and stop pygame."""
        paint.forget_fonts()
        self.window.destroy()
        pygame.quit()
