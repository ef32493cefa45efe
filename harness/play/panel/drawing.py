"""Draws a theatre's areas, lines and markers: at twice the size and then halved, to be smooth."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Final

from PIL import Image, ImageColor, ImageDraw

from usaaf.harness.play.panel.view import View, shown
from usaaf.harness.reports.theatre import (
    CORNERS,
    Area,
    Background,
    Line,
    Marker,
    Point,
    Shape,
    Theatre,
)

SMOOTH_BELOW: Final = 1100  # pixels across; a larger picture is smooth enough as it is
OUTSIDE: Final = "#1b1e23"
RIM: Final = "#0b0f13"
DASH: Final = 5  # line widths
ARROW_LENGTH: Final = 7


class Canvas:
    """A picture on which to draw in the map's own units."""

    def __init__(self, view: View, image: Image.Image) -> None:
        self.image = image
        self._draw = ImageDraw.Draw(image, "RGBA")
        self._factor = factor = image.width // view.size[0]
        self._scale, self._marker_scale = view.scale * factor, view.marker_scale * factor
        self._left, self._top = (pixel * factor for pixel in view.to_pixels((0, 0)))
        self._thinnest = factor * max(1, view.size[0] / 600)

    def _pixels(self, points: Sequence[Point]) -> list[Point]:
        return [(self._left + x * self._scale, self._top + y * self._scale) for x, y in points]

    def features(
        self, areas: Sequence[Area], lines: Sequence[Line], markers: Sequence[Marker] = ()
    ) -> None:
        """In that order."""
        for area in areas:
            self.area(area)
        for line in lines:
            self.line(line)
        for marker in markers:
            self.marker(marker)

    def area(self, area: Area) -> None:
        """Its fill and then its edge."""
        points = self._pixels(area.points)
        if area.fill and len(points) > 2:
            self._draw.polygon(points, _rgba(area.fill))
        if area.edge and points:
            self._draw.line([*points, points[0]], _rgba(area.edge), round(self._thinnest))

    def line(self, line: Line) -> None:
        """Whole or dashed, with any arrow at its end."""
        points, colour = self._pixels(line.points), _rgba(line.colour)
        if len(points) < 2:
            return
        width = max(1, round(line.width * self._thinnest))
        for part in _dashes(points, DASH * self._thinnest) if line.is_dashed else [points]:
            self._draw.line(part, colour, width, "curve" if width > 4 else None)
        if line.has_arrow:
            (from_x, from_y), (x, y) = points[-2:]
            back, length = math.atan2(from_y - y, from_x - x), ARROW_LENGTH * self._thinnest + width
            wings = [
                (x + length * math.cos(back + turn), y + length * math.sin(back + turn))
                for turn in (-0.4, 0.4)
            ]
            self._draw.polygon([(x, y), *wings], colour)

    def marker(self, marker: Marker) -> None:
        """Its shape alone: the panel letters it afterwards, at the true size."""
        ((x, y),) = self._pixels([marker.at])
        radius, colour = abs(marker.size) * self._marker_scale / 2, _rgba(marker.colour)
        box = x - radius, y - radius, x + radius, y + radius
        if marker.shape is Shape.DOT:
            self._draw.ellipse(box, colour, RIM)
        elif marker.shape is Shape.RING:
            self._draw.ellipse(box, None, colour, round(1.5 * self._thinnest))
        elif marker.shape in CORNERS:
            corners = [(x + dx * radius, y + dy * radius) for dx, dy in CORNERS[marker.shape]]
            self._draw.polygon(corners, colour, RIM)

    def frame(self, ground: Background) -> None:
        """Wipe what was drawn beyond the map's edges."""
        (left, top), (right, bottom) = self._pixels([(0, 0), (ground.width, ground.height)])
        width, height = self.image.size
        sides = [(0, 0, left, height), (right, 0, width, height)]
        for side in (*sides, (0, 0, width, top), (0, bottom, width, height)):
            if side[2] - side[0] >= 1 and side[3] - side[1] >= 1:
                self._draw.rectangle(side, OUTSIDE)


class MapPainter:
    """Keeps its picture of the areas and lines, which change far less often than the markers."""

    def __init__(self) -> None:
        self._beneath: tuple[object, Image.Image] | None = None

    def draw(self, theatre: Theatre, layer: str, view: View, trails: Sequence[Line]) -> Image.Image:
        """The picture, without its lettering."""
        areas, lines = shown(theatre.areas, layer), shown(theatre.lines, layer)
        key = theatre.background, layer, view, areas, lines
        if self._beneath is None or self._beneath[0] != key:
            canvas = Canvas(view, _ground(theatre.background, layer, view).copy())
            canvas.features(areas, lines)
            self._beneath = key, canvas.image
        canvas = Canvas(view, self._beneath[1].copy())
        canvas.features((), [*map(_smoothed, trails)], shown(theatre.markers, layer))
        canvas.frame(theatre.background)
        return canvas.image.reduce(canvas.image.width // view.size[0])


def _smoothed(trail: Line) -> Line:
    """A track from square to square is a staircase: go through the middle of each step."""
    middles = [((x + to_x) / 2, (y + to_y) / 2) for (x, y), (to_x, to_y) in pairwise(trail.points)]
    return trail._replace(points=[trail.points[0], *middles, trail.points[-1]])


@lru_cache(maxsize=2)
def _ground(ground: Background, layer: str, view: View) -> Image.Image:
    factor = 2 if view.size[0] < SMOOTH_BELOW else 1
    size = view.size[0] * factor, view.size[1] * factor
    canvas = Canvas(view, Image.new("RGB", size, ground.colour))
    canvas.features(
        shown(ground.areas, layer), shown(ground.lines, layer), shown(ground.markers, layer)
    )
    return canvas.image


@lru_cache(maxsize=512)
def _rgba(colour: str) -> tuple[int, ...]:
    return ImageColor.getrgb(colour)


def _dashes(points: Sequence[Point], length: float) -> Iterator[list[Point]]:
    for (x, y), (to_x, to_y) in pairwise(points):
        steps = 2 * round(math.dist((x, y), (to_x, to_y)) / length / 2) + 1
        across, down = (to_x - x) / steps, (to_y - y) / steps
        for step in range(0, steps, 2):
            yield [(x + across * end, y + down * end) for end in (step, step + 1)]
