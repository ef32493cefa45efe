"""A map of the whole war as one seat may see it, for the side panel and the report.

Places are in the map's own units, such as squares or hexes, from its top left corner. It is all
outlines, so it is sharp at any size.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Final, NamedTuple

import msgspec

Point = tuple[float, float]
# "#rrggbb", or "#rrggbbaa" to let what is beneath show through.
Colour = Annotated[str, msgspec.Meta(pattern=r"\A#([0-9A-Fa-f]{2}){3,4}\Z")]


class Shape(StrEnum):
    """How a marker is drawn."""

    DOT = "dot"
    RING = "ring"
    SQUARE = "square"
    DIAMOND = "diamond"
    TRIANGLE = "triangle"
    CROSS = "cross"
    NONE = "none"  # the label alone, as for a sea or a country


# The outlines of the shapes that have corners, for a marker 2 across.
CORNERS: Final[dict[Shape, list[Point]]] = {
    Shape.SQUARE: [(-0.9, -0.9), (0.9, -0.9), (0.9, 0.9), (-0.9, 0.9)],
    Shape.DIAMOND: [(0, -1), (1, 0), (0, 1), (-1, 0)],
    Shape.TRIANGLE: [(0, -1.15), (1, 0.65), (-1, 0.65)],
    Shape.CROSS: [
        (across * side, down * side)
        for side in (1, -1)
        for across, down in [(-0.3, -1), (0.3, -1), (0.3, -0.3), (1, -0.3), (1, 0.3), (0.3, 0.3)]
    ],
}


class Area(NamedTuple):
    """A polygon: land, a hex, cloud, or how far something reaches."""

    points: Sequence[Point]
    fill: Colour | None
    edge: Colour | None = None
    description: str = ""  # shown while it is pointed at
    layer: str = ""  # one of the theatre's layers, or always shown


class Line(NamedTuple):
    """A river, a road, a front or a route."""

    points: Sequence[Point]
    colour: Colour
    width: float = 1  # in pixels, on a panel 600 wide
    is_dashed: bool = False
    has_arrow: bool = False
    description: str = ""
    layer: str = ""


class Marker(NamedTuple):
    """A place or a force. Later markers are drawn over earlier ones."""

    at: Point
    shape: Shape
    colour: Colour
    size: float  # across, in the map's units
    label: str = ""  # beside it, if there is room; larger markers get room first
    text: str = ""  # up to three characters, on it
    description: str = ""
    layer: str = ""
    subject: tuple[str, int] | None = None  # what a click on it means, such as ("city", 12)
    has_trail: bool = False  # the panel draws where this subject has been, while it stays


@dataclass(frozen=True, eq=False)
class Background:
    """What never changes in a game. Make it once: the panel redraws it if it is another object."""

    width: float
    height: float
    colour: Colour
    areas: Sequence[Area] = ()
    lines: Sequence[Line] = ()
    markers: Sequence[Marker] = ()


class LegendEntry(NamedTuple):
    """What one kind of marker stands for."""

    shape: Shape
    colour: Colour
    meaning: str


@dataclass(frozen=True)
class Theatre:
    """The background, and what is on it now. Two that are equal look the same."""

    background: Background
    caption: str = ""
    areas: Sequence[Area] = ()
    lines: Sequence[Line] = ()
    markers: Sequence[Marker] = ()
    legend: Sequence[LegendEntry] = ()
    layers: Sequence[str] = ()  # the player picks one to see; the first unless they do
