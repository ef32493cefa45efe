"""A blank player aid card, with its inks, type and tables."""

import importlib.util
import io
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Final

from PIL import Image, ImageDraw, ImageFont

from usaaf.harness.reports.theatre import Area, Background, Line, Point

DPI: Final = 300
WIDTH, HEIGHT = 11 * DPI, 8 * DPI
MARGIN: Final = 114
TITLE_LINE: Final = 128

PAPER: Final = "#ffffff"
INK: Final = "#1d2530"
GREY: Final = "#667080"
NAVY: Final = "#1f3a68"
RUST: Final = "#b8420f"
BAND: Final = "#eef1f5"

Font = ImageFont.FreeTypeFont | ImageFont.ImageFont


@cache
def font(size: int, bold: bool = False) -> Font:
    """The two faces that come with Pillow and pygame."""
    pygame = importlib.util.find_spec("pygame")
    if bold and pygame and pygame.origin:
        return ImageFont.truetype(str(Path(pygame.origin).with_name("freesansbold.ttf")), size)
    return ImageFont.load_default(size)


def new_card(game: str, title: str, remark: str) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    """A card that prints at 11 x 8 inches, with its heading."""
    image = Image.new("RGB", (WIDTH, HEIGHT), PAPER)
    draw, bold = ImageDraw.Draw(image), font(72, bold=True)
    draw.text((MARGIN, TITLE_LINE), game, NAVY, bold, "ls")
    draw.text((MARGIN + round(bold.getlength(game)) + 70, TITLE_LINE), title, INK, font(54), "ls")
    draw.text((WIDTH - MARGIN, TITLE_LINE), remark, GREY, font(32), "rs")
    return image, draw


def as_png(card: Image.Image) -> bytes:
    """The file, which knows its size on paper."""
    file = io.BytesIO()
    card.save(file, "PNG", dpi=(DPI, DPI), compress_level=3)
    return file.getvalue()


def draw_table(
    draw: ImageDraw.ImageDraw,
    at: tuple[int, int],
    width: int,
    title: str,
    rows: Sequence[Sequence[str]],
    size: int = 32,
) -> int:
    """Rows under a title, the first being the columns' names. Gives the next free y."""
    (left, top), height = at, round(1.45 * size)
    draw.text((left, top + height), title, NAVY, font(size + 8, bold=True), "ls")
    needs = [max(font(size, bold=True).getlength(c) for c in cs) for cs in zip(*rows, strict=True)]
    gap = (width - size - sum(needs)) / max(len(needs) - 1, 1)
    for number, row in enumerate(rows):
        y, x = top + (number + 1) * height + size // 2, left + size / 2
        if number % 2:
            draw.rectangle((left, y, left + width, y + height), BAND)
        for cell, need in zip(row, needs, strict=True):
            face = font(size, bold=not number)
            draw.text((x, y + height / 2), cell, INK if number else GREY, face, "lm")
            x += need + gap
    return top + (len(rows) + 2) * height


class MapPrinter:
    """Prints a theatre's outlines as large as a box allows, from the box's top left corner."""

    def __init__(
        self, draw: ImageDraw.ImageDraw, box: tuple[int, int, int, int], background: Background
    ) -> None:
        self._draw, (self._left, self._top, right, bottom) = draw, box
        self.scale = min(
            (right - self._left) / background.width, (bottom - self._top) / background.height
        )

    def pixel(self, point: Point) -> Point:
        """Where a place on the map is on the card."""
        return self._left + point[0] * self.scale, self._top + point[1] * self.scale

    def outlines(self, areas: Iterable[Area] = (), lines: Iterable[Line] = ()) -> None:
        """Their colours should be ones that suit white paper."""
        for area in areas:
            self._draw.polygon([*map(self.pixel, area.points)], area.fill, area.edge, width=2)
        for line in lines:
            points = [*map(self.pixel, line.points)]
            self._draw.line(points, line.colour, round(3 * line.width), joint="curve")
