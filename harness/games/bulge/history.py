"""Where the real front ran, to the nearest hex. Model-estimated, unchecked against sources."""

from collections.abc import Iterable, Mapping
from typing import Final

from usaaf.rom.games.bulge.tables.data import GRID
from usaaf.rom.tables.hexes import Place

FRONT_ROWS: Final = range(1, 12)  # from 0: Monschau to Echternach
# By day: the westernmost German column of each of those rows, from 1. Peiper's pocket at La Gleize
# and the one at Celles are left out.
REAL_COLUMNS: Final = {
    4: (12, 12, 11, 12, 11, 8, 7, 9, 9, 11, 12),
    7: (12, 12, 11, 10, 7, 6, 5, 5, 6, 8, 12),
    10: (12, 12, 11, 8, 4, 4, 4, 5, 5, 9, 12),
}
REAL_FRONTS: Final[Mapping[int, list[Place]]] = {
    day: [(column - 1, row) for row, column in zip(FRONT_ROWS, columns, strict=True)]
    for day, columns in REAL_COLUMNS.items()
}
REAL_FALLS: Final = {  # the day on which the German took each town; None if he never did
    "CLERVAUX": 3,
    "HOUFFALIZE": 4,
    "WILTZ": 4,
    "ST. VITH": 6,
    "LA ROCHE": 6,
    "ST. HUBERT": 7,
    "ROCHEFORT": 9,
    "ELSENBORN": None,
    "MALMEDY": None,
    "BASTOGNE": None,
    "MARCHE": None,
    "DINANT": None,
}


def front_of(german_hexes: Iterable[Place]) -> list[Place]:
    """The westernmost German hex of each row, or the map's east edge."""
    held = set(german_hexes)
    last = GRID.columns - 1
    return [(next((c for c in range(last) if (c, row) in held), last), row) for row in FRONT_ROWS]


def _whole_line(front: list[Place]) -> list[Place]:
    """With the hexes of the flanks, where the front runs along a row."""
    west = {row: column for column, row in front}
    return [
        (column, row)
        for row in west
        for column in range(west[row], GRID.columns)
        if any(c < west.get(r, 0) for c, r in GRID.neighbours((column, row)))
    ]


def gaps(front: list[Place], day: int) -> list[int]:
    """How far each hex of a front is from the real one, and each real hex from that front."""
    front, real = _whole_line(front), _whole_line(REAL_FRONTS[day])
    return [
        min(GRID.distance(place, other) for other in others)
        for places, others in ((front, real), (real, front))
        for place in places
    ]
