"""Hexes on a `Theatre`, where each is 1 across, and the keys that take a hex cursor to one.

A place is a column and a row, from 0. Odd rows lie half a hex to the east.
"""

import math
from typing import Final

from usaaf.harness.reports.theatre import Point
from usaaf.rom.tables.hexes import STEPS, Grid, Place, half_hexes
from usaaf.rom.tables.hires import DOTS

RADIUS: Final = 1 / math.sqrt(3)
ROW_HEIGHT: Final = 1.5 * RADIUS
KEYPAD: Final = "631479"  # by direction


def size(grid: Grid) -> Point:
    """The width and height of a whole map."""
    return grid.columns + 0.5, (grid.rows - 1) * ROW_HEIGHT + 2 * RADIUS


def centre(place: Place) -> Point:
    """The middle of a hex."""
    return (half_hexes(place) + 1) / 2, RADIUS + place[1] * ROW_HEIGHT


def outline(place: Place, scale: float = 1) -> list[Point]:
    """A hex's corners, clockwise from the top of its east side."""
    x, y = centre(place)
    angles = [math.radians(60 * corner - 30) for corner in range(6)]
    return [(x + scale * RADIUS * math.cos(a), y + scale * RADIUS * math.sin(a)) for a in angles]


def side(place: Place, direction: int) -> list[Point]:
    """The two ends of one side of a hex."""
    corners = outline(place)
    return [corners[direction], corners[(direction + 1) % 6]]


def place_at(point: Point) -> Place:
    """The hex that holds a point. It may be off the map."""
    column, row = math.floor(point[0]), math.floor(point[1] / ROW_HEIGHT)
    near = [(column - across, row - down) for across in (0, 1) for down in (0, 1)]
    return min(near, key=lambda place: math.dist(centre(place), point))


def place_of_dot(dot: tuple[int, int], view: Place, cell_bytes: int, cell_lines: int) -> Place:
    """The hex whose cell holds a hi-res dot, when `view` is the top left hex."""
    row, width = view[1] + dot[1] // cell_lines, cell_bytes * DOTS
    return view[0] + (dot[0] - row % 2 * width // 2) // width, row


def key_towards(cursor: Place, goal: Place) -> str | None:
    """The keypad digit that takes the cursor a step nearer, or None if it is there."""
    across, down = half_hexes(goal) - half_hexes(cursor), goal[1] - cursor[1]
    if not down:
        return KEYPAD[STEPS.index((2 if across > 0 else -2, 0))] if across else None
    if goal[0] == cursor[0]:
        return "2" if down > 0 else "8"
    return KEYPAD[STEPS.index((1 if across > 0 else -1, 1 if down > 0 else -1))]
