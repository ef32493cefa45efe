"""The tiles, squares and symbols of the library square_map."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Final

from usaaf.rom.tables import hires
from usaaf.rom.tables.hires import CLEAR, DOTS, PALETTE_BIT
from usaaf.rom.tables.listing import Listing

SQUARE_WIDTH: Final = 2 * DOTS
SQUARE_HEIGHT: Final = 16
# The seven dots of a tile's row, left to right: four in its left byte, three in its right.
TILE_BITS: Final = (0, 2, 4, 6, 1, 3, 5)
STRIPES: Final = bytes([0, 0x7F] * 4)
LAND: Final = bytes([PALETTE_BIT] * 8)
SEA: Final = bytes([0xFF] * 8)


def cut_coast(path: Path, columns: int, rows: int) -> list[list[bytes]]:
    """Each square's tile, from a picture of 7 x 16 dots a square in which the sea is dark."""
    width = columns * DOTS
    land = hires.open_picture(path, (width, rows * SQUARE_HEIGHT)).convert("L").tobytes()
    return [
        [_tile(land, y * SQUARE_HEIGHT * width + x * DOTS, width) for x in range(columns)]
        for y in range(rows)
    ]


def _tile(land: bytes, corner: int, width: int) -> bytes:
    starts = range(corner, corner + SQUARE_HEIGHT * width, 2 * width)
    return bytes(
        PALETTE_BIT | sum(1 << bit for dot, bit in enumerate(TILE_BITS) if land[start + dot] < 128)
        for start in starts
    )


def map_listings(
    squares: Iterable[Iterable[bytes]], title: bytearray, source: Path
) -> tuple[Listing, Listing]:
    """`map_tiles`; and the title's page, with a row of squares in each line that is hidden."""
    shapes, rows = hires.number_tiles(squares, source, first=[STRIPES, LAND])
    for line, numbers in enumerate(rows, hires.TITLE_SIZE[1]):
        start = hires.line_offset(line)
        title[start : start + len(numbers)] = numbers
    tiles, page = Listing(), Listing()
    tiles.table("map_tiles", b"".join(shapes))
    page.data(title)
    return tiles, page


def symbols(path: Path) -> dict[str, Listing]:
    """The symbols drawn in a text file, each as `symbol_NAME`, by the set that it belongs to."""
    listings: dict[str, Listing] = {}
    for (family, name), rows in hires.read_drawings(path, SQUARE_WIDTH, SQUARE_HEIGHT).items():
        listings.setdefault(family, Listing()).table(f"symbol_{name}", _symbol(rows))
    return listings


def _symbol(rows: Sequence[str]) -> list[int]:
    """Rows at either end that leave the map as it is take no room."""
    drawn = [number for number, row in enumerate(rows) if set(row) != {CLEAR}] or [0]
    top = (SQUARE_HEIGHT - len(rows)) // 2 + drawn[0]
    rows = rows[drawn[0] : drawn[-1] + 1]
    lines = [(*hires.encode(row + CLEAR, 0), *hires.encode(row + CLEAR, 1)) for row in rows]
    return [top, len(rows), *(mask for run in zip(*lines, strict=True) for mask in run)]
