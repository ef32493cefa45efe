"""A panel that shows large pictures, whole or close up."""

import io
from collections.abc import Mapping
from functools import partial
from typing import Final

import pygame
from pygame import FRect, Vector2

from usaaf.emu.window import paint
from usaaf.emu.window.keyboard import Stroke
from usaaf.emu.window.paint import Painter
from usaaf.emu.window.panels import Panel

TABS_HEIGHT: Final = 44
MOST_ZOOM: Final = 4.0
CLICK_ZOOM: Final = 2.2
ZOOM_STEP: Final = 1.25
PAN_STEP: Final = 80
PANS: Final = {
    pygame.K_LEFT: (PAN_STEP, 0),
    pygame.K_RIGHT: (-PAN_STEP, 0),
    pygame.K_UP: (0, PAN_STEP),
    pygame.K_DOWN: (0, -PAN_STEP),
}
HINT: Final = "Click, wheel, + or - to zoom. Drag or arrows to move. Space turns over."


class Gallery(Panel):
    """Pictures under tabs."""

    def __init__(self, pages: Mapping[str, bytes]) -> None:
        """Each page is a PNG file, under the name for its tab."""
        self._pages = {
            name: pygame.image.load(io.BytesIO(png), "png") for name, png in pages.items()
        }
        self._scaled = pygame.Surface((0, 0))
        self._view = self._place = pygame.Rect(0, 0, 1, 1)  # in pixels, as last drawn
        self._pointer = Vector2()
        self.turn_to(next(iter(pages)))

    def turn_to(self, name: str) -> None:
        """Show a page whole."""
        self.page, self.zoom = name, 1.0
        self._middle = Vector2(0.5, 0.5)  # of the view, in shares of the page
        self._scaled = pygame.Surface((0, 0))

    def draw(self, painter: Painter, room: FRect) -> None:
        """Over all of the room."""
        painter.fill(room, paint.GROUND)
        tab = FRect(room.x + 8, room.y + 7, 96, 30)
        for name in self._pages:
            painter.button(
                name.title(), tab, partial(self.turn_to, name), is_main=name == self.page
            )
            tab.x += 102
        painter.text(HINT, FRect(tab.x + 8, tab.y, room.right - tab.x - 110, 30), 12, paint.FAINT)
        painter.button("Close  Esc", FRect(room.right - 94, tab.y, 86, 30), self.close)
        view = FRect(room.x, room.y + TABS_HEIGHT, room.width, room.height - TABS_HEIGHT)
        painter.target(view, self._click)
        self._view, self._pointer = painter.pixels(view), Vector2(painter.pointer)
        self._lay_out()
        painter.surface.set_clip(self._view)
        painter.surface.blit(self._scaled, self._place)
        painter.surface.set_clip(None)

    def _lay_out(self) -> None:
        page = self._pages[self.page]
        size = Vector2(page.get_rect().fit(self._view).size) * self.zoom
        if self._scaled.size != (int(size.x), int(size.y)):
            self._scaled = pygame.transform.smoothscale(page, size)
        for axis in (0, 1):
            edge = min(self._view.size[axis] / max(size[axis], 1) / 2, 0.5)
            self._middle[axis] = max(edge, min(self._middle[axis], 1 - edge))
        corner = self._view.center - self._middle.elementwise() * size
        self._place = pygame.Rect(corner, self._scaled.size)

    def _zoom_to(self, zoom: float, about: Vector2) -> None:
        zoom = max(1.0, min(zoom, MOST_ZOOM))
        offset = (about - self._view.center).elementwise() / Vector2(self._place.size)
        self._middle += offset * (1 - self.zoom / zoom)
        self.zoom = zoom

    def _click(self) -> None:
        self._zoom_to(CLICK_ZOOM if self.zoom == 1 else 1, self._pointer)

    def wheel(self, steps: int) -> None:
        """Zoom about the pointer."""
        self._zoom_to(self.zoom * ZOOM_STEP**steps, self._pointer)

    def drag(self, by: tuple[float, float]) -> None:
        """Move the page."""
        self._middle -= Vector2(by).elementwise() / Vector2(self._place.size)

    def stroke(self, stroke: Stroke) -> None:
        """The arrows move the page, + and - zoom, and SPACE turns over."""
        if stroke.key in PANS:
            self.drag(PANS[stroke.key])
        elif stroke.text in ("+", "=", "-"):
            step = 1 / ZOOM_STEP if stroke.text == "-" else ZOOM_STEP
            self._zoom_to(self.zoom * step, Vector2(self._view.center))
        elif stroke.text == " ":
            names = list(self._pages)
            self.turn_to(names[(names.index(self.page) + 1) % len(names)])
