"""Which part of a theatre's map shows in the panel, and what lies at a point of it."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Final, NamedTuple, TypeVar

from usaaf.harness.reports.theatre import Area, Background, Line, Marker, Point, Shape, Theatre

Feature = TypeVar("Feature", Area, Line, Marker)

MOST_ZOOM: Final = 4.0
NEAR: Final = 6  # points, within which a marker or a line counts as pointed at


class View(NamedTuple):
    """The map's point `centre` is in the middle of a picture of `size` pixels."""

    size: tuple[int, int]
    centre: Point
    scale: float  # pixels to one of the map's units
    zoom: float

    @classmethod
    def of(cls, ground: Background, size: tuple[int, int], zoom: float, centre: Point) -> "View":
        """As near to that centre as the map's edges allow."""
        scale = zoom * min(size[0] / ground.width, size[1] / ground.height)

        def held(wanted: float, pixels: int, extent: float) -> float:
            half = min(pixels / scale, extent) / 2
            return min(max(wanted, half), extent - half)

        x, y = held(centre[0], size[0], ground.width), held(centre[1], size[1], ground.height)
        return cls(size, (x, y), scale, zoom)

    @property
    def marker_scale(self) -> float:
        """Round markers grow more slowly than the map, so that zooming in makes room for names."""
        return float(self.scale / self.zoom**0.4)

    def to_pixels(self, point: Point) -> Point:
        """From the picture's top left corner."""
        return (
            (point[0] - self.centre[0]) * self.scale + self.size[0] / 2,
            (point[1] - self.centre[1]) * self.scale + self.size[1] / 2,
        )

    def to_map(self, pixel: Point) -> Point:
        """The other way."""
        return (
            (pixel[0] - self.size[0] / 2) / self.scale + self.centre[0],
            (pixel[1] - self.size[1] / 2) / self.scale + self.centre[1],
        )


def shown(features: Sequence[Feature], layer: str) -> list[Feature]:
    """Those of this layer, and those of none."""
    return [feature for feature in features if feature.layer in ("", layer)]


def marker_at(theatre: Theatre, layer: str, view: View, at: Point, unit: float) -> Marker | None:
    """The topmost marker under a point, or else the nearest within reach."""
    best, least = None, NEAR * unit
    for marker in shown([*theatre.background.markers, *theatre.markers], layer):
        if marker.shape is not Shape.NONE and (marker.description or marker.subject):
            gap = math.dist(marker.at, at) * view.scale - marker.size * view.marker_scale / 2
            if max(gap, 0) <= least:
                best, least = marker, max(gap, 0)
    return best


def describe(theatre: Theatre, layer: str, view: View, at: Point, unit: float) -> str:
    """The words of a marker there, or else of a line, or else of the ground."""
    marker = marker_at(theatre, layer, view, at, unit)
    if marker and marker.description:
        return marker.description
    for line in reversed(shown([*theatre.background.lines, *theatre.lines], layer)):
        if (
            line.description
            and min(_gaps(line.points, at), default=NEAR) * view.scale < NEAR * unit
        ):
            return line.description
    areas = shown([*theatre.background.areas, *theatre.areas], layer)
    return "\n".join(a.description for a in areas if a.description and _encloses(a.points, at))


def _gaps(points: Sequence[Point], at: Point) -> Iterator[float]:
    for (x, y), (to_x, to_y) in pairwise(points):
        across, down = to_x - x, to_y - y
        along = ((at[0] - x) * across + (at[1] - y) * down) / (across**2 + down**2 or 1)
        along = min(max(along, 0), 1)
        yield math.dist(at, (x + across * along, y + down * along))


def _encloses(points: Sequence[Point], at: Point) -> bool:
    crossings = sum(
        (y > at[1]) != (to_y > at[1]) and at[0] < x + (at[1] - y) * (to_x - x) / (to_y - y)
        for (x, y), (to_x, to_y) in pairwise([*points, *points[:1]])
    )
    return crossings % 2 == 1
