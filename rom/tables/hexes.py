"""A grid of hexes, and pictures as the cells and stamps of lib/hex_map."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, product
from pathlib import Path
from typing import Final, NamedTuple

from usaaf.rom.errors import DataError
from usaaf.rom.tables.hires import CLEAR, DOTS, MARKS, PALETTE_BIT, encode
from usaaf.rom.tables.sheet import read_lines

Place = tuple[int, int]  # column and row, from 0. Odd rows lie half a hex to the east

EAST, SOUTH_EAST, SOUTH_WEST, WEST, NORTH_WEST, NORTH_EAST = DIRECTIONS = range(6)
STEPS: Final = ((2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1))  # in half hexes, and rows

OVERLAID = ADDED = 0x80
LONGEST_STAMP: Final = 256


def half_hexes(place: Place) -> int:
    """How far east a hex lies."""
    return 2 * place[0] + place[1] % 2


class Grid(NamedTuple):
    """A map's size."""

    columns: int
    rows: int

    @property
    def places(self) -> list[Place]:
        """Every hex, by row and then by column."""
        return [(column, row) for row, column in product(range(self.rows), range(self.columns))]

    def neighbour(self, place: Place, direction: int) -> Place | None:
        """The next hex that way, or None off the map."""
        across, down = STEPS[direction]
        column, row = (half_hexes(place) + across) // 2, place[1] + down
        return (column, row) if 0 <= column < self.columns and 0 <= row < self.rows else None

    def neighbours(self, place: Place) -> list[Place]:
        """Those on the map, clockwise from the east."""
        return [found for way in DIRECTIONS if (found := self.neighbour(place, way))]

    def direction(self, start: Place, end: Place) -> int | None:
        """The way from one hex to the other, or None if they do not touch."""
        return next((way for way in DIRECTIONS if self.neighbour(start, way) == end), None)

    @staticmethod
    def distance(start: Place, end: Place) -> int:
        """The fewest steps between two hexes."""
        down = abs(start[1] - end[1])
        return down + max(0, abs(half_hexes(start) - half_hexes(end)) - down) // 2

    def number(self, place: Place) -> int:
        """A hex's number, as hex_search.inc counts them."""
        return self.columns + 2 + (place[1] * (2 * self.columns + 3) + 1) // 2 + place[0]

    @property
    def limit(self) -> int:
        """The length of a table by hex number."""
        return self.number((self.columns - 1, self.rows - 1)) + self.columns + 3


def read_drawings(path: Path, width: int, height: int) -> dict[str, list[str]]:
    """Each `name:` of a text file with the rows of marks below it, centred in `height` rows."""
    drawings: dict[str, list[str]] = {}
    rows: list[str] = []
    for number, line in enumerate((line.strip() for line in read_lines(path)), 1):
        if heading := re.fullmatch(r"([a-z_0-9]+):", line.lower()):
            if heading[1] in drawings:
                raise DataError(f"{path}, row {number}: {heading[1]} is drawn twice")
            rows = drawings[heading[1]] = []
        elif len(line) == width and set(line) <= {CLEAR, *MARKS} and drawings:
            rows.append(line)
        elif line and not line.startswith("#"):
            raise DataError(f"{path}, row {number}: not 'name:' or {width} marks")
    for name, rows in drawings.items():
        if not 1 <= len(rows) <= height:
            raise DataError(f"{path}: {name} has {len(rows)} rows, not 1 to {height}")
        rows[:0] = [CLEAR * width] * ((height - len(rows)) // 2)
        rows += [CLEAR * width] * (height - len(rows))
    return drawings


def _masks(rows: Sequence[str], is_odd: bool) -> Iterator[tuple[int, int]]:
    """For each byte of a cell in turn, the bits to keep and those to set."""
    margin = CLEAR * (DOTS * (2 + is_odd))  # which also leaves the palette of black and white alone
    for column, row in product(range(len(rows[0]) // DOTS), rows):
        keep, lit = encode(margin + row, column + 2 + is_odd)
        yield 0 if keep == PALETTE_BIT else keep, lit


def cell_bytes(rows: Sequence[str], is_odd: bool = False) -> bytes:
    """A picture for FillCell, to be shown at an odd byte column or an even one."""
    return bytes(lit for _, lit in _masks(rows, is_odd))


def _kind_of_run(mask: tuple[int, int]) -> str:
    keep, lit = mask
    if keep == 0:
        return "replace"
    return "overlay" if keep | lit != 0xFF else "add" if lit else "skip"


def stamp_bytes(rows: Sequence[str], is_odd: bool = False) -> bytes:
    """A picture for StampCell, which leaves the cell as it is where the marks are clear."""
    stamp, start = bytearray(), 0
    for kind, group in groupby(_masks(rows, is_odd), _kind_of_run):
        run = list(group)
        if kind != "skip":
            end = start + len(run)
            stamp += bytes([end | ADDED * (kind == "add"), start | OVERLAID * (kind == "overlay")])
            stamp += b"".join(bytes(mask if kind == "overlay" else mask[1:]) for mask in run)
        start += len(run)
    if len(stamp) >= LONGEST_STAMP:
        raise DataError(f"a drawing takes {len(stamp)} bytes, and the most is {LONGEST_STAMP - 1}")
    return bytes([*stamp, 0])
