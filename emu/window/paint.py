"""The window's colours, type and buttons, drawn in points whatever the screen's density."""

import io
from collections.abc import Callable
from functools import lru_cache
from typing import Final, Literal

import pygame
from PIL import ImageFont
from pygame import FRect

Colour = tuple[int, int, int]
Action = Callable[[], object]
Align = Literal["left", "centre", "right"]

BLACK: Final = (0, 0, 0)
GROUND: Final = (27, 30, 35)
RAISED: Final = (42, 47, 55)
LIT: Final = (60, 67, 78)
INK: Final = (232, 229, 220)
FAINT: Final = (150, 156, 165)
GOLD: Final = (240, 190, 90)
RED: Final = (255, 72, 56)
UNLIT: Final = (82, 44, 44)

BODY: Final = 15
SMALL: Final = 12
HEADING: Final = 20
LEADING: Final = 1.4
CORNER: Final = 6
SMALLEST: Final = 10


@lru_cache(maxsize=32)
def _font(pixels: int, bold: bool) -> pygame.font.Font:
    """Pillow's Aileron, or pygame's FreeSans Bold, which also has letters beyond ASCII."""
    regular = getattr(ImageFont.load_default(), "font_bytes", None)
    if bold or regular is None:
        return pygame.font.Font(None, round(pixels * 1.38))  # pygame shrinks its own font
    return pygame.font.Font(io.BytesIO(regular), pixels)


@lru_cache(maxsize=1024)
def _lettered(text: str, pixels: int, colour: Colour, bold: bool) -> pygame.Surface:
    return _font(max(pixels, 4), bold or not text.isascii()).render(_printable(text), True, colour)


@lru_cache(maxsize=8192)
def _width(text: str, pixels: int, bold: bool) -> int:
    return _font(max(pixels, 4), bold or not text.isascii()).size(_printable(text))[0]


def _printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in text)


def forget_fonts() -> None:
    """They do not outlive `pygame.quit`."""
    _font.cache_clear()


class Painter:
    """Draws one frame, and notes what a click on each part of it would do."""

    def __init__(self, surface: pygame.Surface, unit: float, pointer: tuple[int, int]) -> None:
        """`unit` is the pixels in a point, and `pointer` is in pixels."""
        self.surface = surface
        self.unit = unit
        self.pointer = pointer
        self.area = FRect(0, 0, surface.width / unit, surface.height / unit)
        self.targets: list[tuple[pygame.Rect, Action, str]] = []

    def pixels(self, box: FRect) -> pygame.Rect:
        """A box in points, as whole pixels."""
        left, top, right, bottom = (round(v * self.unit) for v in (*box.topleft, *box.bottomright))
        return pygame.Rect(left, top, right - left, bottom - top)

    def fill(self, box: FRect, colour: Colour, corner: float = 0) -> None:
        """A box, with its corners rounded to that radius."""
        radius = round(corner * self.unit)
        pygame.draw.rect(self.surface, colour, self.pixels(box), border_radius=radius)

    def dim(self, box: FRect) -> None:
        """Darken what has been drawn."""
        self.surface.fill((110, 110, 110), self.pixels(box), pygame.BLEND_RGB_MULT)

    def dot(self, x: float, y: float, radius: float, colour: Colour) -> None:
        """A smooth disc."""
        pygame.draw.aacircle(
            self.surface, colour, (x * self.unit, y * self.unit), radius * self.unit
        )

    def width(self, text: str, size: float = BODY, bold: bool = False) -> float:
        """Of one line."""
        return _width(text, round(size * self.unit), bold) / self.unit

    def text(
        self,
        text: str,
        box: FRect,
        size: float = BODY,
        colour: Colour = INK,
        align: Align = "left",
        bold: bool = False,
    ) -> None:
        """One line, in the middle of the box's height, cut short if it is too wide."""
        while len(text) > 3 and self.width(text, size, bold) > box.width + 1:
            text = text[: -4 - len(text) // 40] + "..."
        image = _lettered(text, round(size * self.unit), colour, bold)
        room = self.pixels(box)
        place = image.get_rect(center=room.center)
        place.x = {"left": room.x, "centre": place.x, "right": room.right - place.width}[align]
        self.surface.blit(image, place)

    def wrap(self, text: str, width: float, size: float = BODY) -> list[str]:
        """The lines of a paragraph. A word too long for one, such as a path, is broken."""
        lines = []
        for paragraph in text.split("\n"):
            line = ""
            for word in paragraph.split():
                if line and self.width(f"{line} {word}".replace("*", ""), size) > width:
                    lines.append(line)
                    line = ""
                line = f"{line} {word}".lstrip()
                while self.width(line, size) > width + 12 and " " not in line and len(line) > 8:
                    cut = max(1, int(len(line) * width / self.width(line, size)) - 1)  # a path
                    lines.append(line[:cut])
                    line = line[cut:]
            lines.append(line)
        return lines

    def paragraph(self, text: str, box: FRect, size: float = BODY, colour: Colour = INK) -> float:
        """Wrapped text, with what is between *stars* in gold. Gives the y where it ends."""
        y, is_marked = box.y, False
        for line in self.wrap(text, box.width, size):
            x = box.x
            for number, part in enumerate(line.split("*")):
                is_marked ^= number > 0
                width = self.width(part, size)
                self.text(
                    part, FRect(x, y, width, size * LEADING), size, GOLD if is_marked else colour
                )
                x += width
            y += size * (LEADING if line else LEADING / 2)
        return y

    def height(self, text: str, width: float, size: float = BODY) -> float:
        """Of a paragraph."""
        return sum(size * LEADING / (1 if line else 2) for line in self.wrap(text, width, size))

    def size_to_fit(self, text: str, box: FRect, largest: int = BODY) -> int:
        """The largest type in which a paragraph fits a box, or else the smallest legible."""
        sizes = range(largest, SMALLEST, -1)
        return next((s for s in sizes if self.height(text, box.width, s) <= box.height), SMALLEST)

    def target(self, box: FRect, action: Action, hint: str = "") -> bool:
        """Make a box answer clicks. Gives whether the pointer is over it."""
        self.targets.append((self.pixels(box), action, hint))
        return self.pixels(box).collidepoint(self.pointer)

    def button(self, label: str, box: FRect, action: Action, is_main: bool = False) -> None:
        """A labelled box that answers clicks. The main one is gold."""
        is_under_pointer = self.target(box, action)
        if is_main:
            self.fill(box, INK if is_under_pointer else GOLD, CORNER)
        else:
            self.fill(box, LIT if is_under_pointer else RAISED, CORNER)
        self.text(label, box, BODY - 1, GROUND if is_main else INK, "centre")

    def target_at(self, point: tuple[int, int]) -> tuple[pygame.Rect, Action, str] | None:
        """The box drawn last under a pixel, with its action and its hint."""
        return next((t for t in reversed(self.targets) if t[0].collidepoint(point)), None)
