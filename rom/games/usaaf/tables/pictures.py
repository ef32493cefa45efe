"""Pictures as hi-res bytes: the map's tiles, its symbols and the title."""

import re
from collections.abc import Sequence
from typing import Final

from PIL import Image

from usaaf.rom.errors import DataError
from usaaf.rom.games.usaaf.tables.data import MAP_COLUMNS, MAP_ROWS, GameData
from usaaf.rom.tables.listing import Listing
from usaaf.rom.tables.sheet import read_lines

DOTS: Final = 7  # in a byte, and in a row of a tile
PALETTE_BIT: Final = 0x80
SQUARE_WIDTH: Final = 2 * DOTS
SQUARE_HEIGHT: Final = 16
TITLE_SIZE: Final = (280, 160)
PAGE_BYTES: Final = 8192
ROW_BYTES: Final = 40

# The seven dots of a tile's row, left to right: four in its left byte, three in its right.
TILE_BITS: Final = (0, 2, 4, 6, 1, 3, 5)
SWISS_STRIPES: Final = bytes([0, 0x7F] * 4)
OPEN_LAND: Final = bytes([PALETTE_BIT] * 8)

BLACK, CLEAR, WHITE = "-", ".", "W"
# Each colour's palette bit, and whether its dots stand in odd columns.
COLOURS: Final = {"v": (0, 0), "g": (0, 1), "b": (PALETTE_BIT, 0), "o": (PALETTE_BIT, 1)}
MARKS: Final = {
    BLACK: (0, 0, 0),
    WHITE: (255, 255, 255),
    "v": (255, 68, 253),
    "g": (20, 245, 60),
    "b": (20, 140, 255),
    "o": (255, 106, 30),
}


def line_offset(line: int) -> int:
    return 1024 * (line % 8) + 128 * (line // 8 % 8) + ROW_BYTES * (line // 64)


def cut_map(data: GameData) -> tuple[list[bytes], list[bytes]]:
    """The different tiles, the kernel's special two first, and the squares' tile numbers."""
    size = (MAP_COLUMNS * DOTS, MAP_ROWS * SQUARE_HEIGHT)
    land = data.picture("coast.png", size).convert("L").tobytes()
    numbers = {SWISS_STRIPES: 0, OPEN_LAND: 1}
    rows = []
    for y, terrain in enumerate(data.terrain):
        row = []
        for x, kind in enumerate(terrain):
            corner = y * SQUARE_HEIGHT * size[0] + x * DOTS
            tile = SWISS_STRIPES if kind == "S" else _sea_tile(land, corner, size[0])
            row.append(numbers.setdefault(tile, len(numbers)))
        if len(numbers) > 256:
            raise DataError(f"{data.files['coast.png']} needs more than 256 different tiles")
        rows.append(bytes(row))
    return list(numbers), rows


def _sea_tile(land: bytes, corner: int, width: int) -> bytes:
    starts = range(corner, corner + SQUARE_HEIGHT * width, 2 * width)
    return bytes(
        PALETTE_BIT | sum(1 << bit for dot, bit in enumerate(TILE_BITS) if land[start + dot] < 128)
        for start in starts
    )


def tiles(shapes: list[bytes]) -> Listing:
    listing = Listing()
    listing.table("map_tiles", b"".join(shapes))
    return listing


def title_page(data: GameData, squares: list[bytes]) -> Listing:
    """The title, with a row of the map's squares in each line that mixed mode hides."""
    palette = Image.new("P", (1, 1))
    palette.putpalette([part for colour in MARKS.values() for part in colour])
    picture = data.picture("title.png", TITLE_SIZE)
    indexes = picture.quantize(palette=palette, dither=Image.Dither.NONE).tobytes()
    marks = indexes.translate("".join(MARKS).ljust(256, BLACK).encode()).decode()
    width, height = TITLE_SIZE
    page = bytearray(PAGE_BYTES)
    for line in range(height):
        row, start = marks[line * width : (line + 1) * width], line_offset(line)
        page[start : start + ROW_BYTES] = (_encode(row, n)[1] for n in range(ROW_BYTES))
    for line, numbers in enumerate(squares, height):
        page[line_offset(line) : line_offset(line) + MAP_COLUMNS] = numbers
    listing = Listing()
    listing.data(page)
    return listing


def _encode(row: str, column: int) -> tuple[int, int]:
    """One byte of a row of marks: the bits of the screen to keep, and those to set."""
    keep, lit, palettes = 0, 0, []
    for bit, mark in enumerate(row[column * DOTS : (column + 1) * DOTS]):
        if mark == CLEAR:
            keep |= 1 << bit
        elif mark == WHITE:
            lit |= 1 << bit
        elif mark != BLACK:
            palette, parity = COLOURS[mark]
            palettes.append(palette)
            lit |= ((column * DOTS + bit) % 2 == parity) << bit
    if not palettes:  # black and white suit either: match the sea and the sky
        return keep | PALETTE_BIT, lit if CLEAR in row else lit | PALETTE_BIT
    return keep, lit | max(palettes, key=palettes.count)


def symbols(data: GameData) -> dict[str, Listing]:
    """The symbols of symbols.txt, by the set that each belongs to."""
    path = data.files["symbols.txt"]
    drawings: dict[tuple[str, str], list[str]] = {}
    rows: list[str] = []
    for number, line in enumerate((line.strip() for line in read_lines(path)), 1):
        if heading := re.fullmatch(r"([a-z]+): *([a-z_]+)", line):
            rows = drawings.setdefault((heading[1], heading[2]), [])
        elif len(line) == SQUARE_WIDTH and set(line) <= {CLEAR, *MARKS} and drawings:
            rows.append(line)
        elif line and not line.startswith("#"):
            raise DataError(f"{path}, row {number}: not 'set: name' or {SQUARE_WIDTH} marks")
    listings: dict[str, Listing] = {}
    for (family, name), rows in drawings.items():
        if not 1 <= len(rows) <= SQUARE_HEIGHT:
            raise DataError(f"{path}: {name} has {len(rows)} rows, not 1 to {SQUARE_HEIGHT}")
        listings.setdefault(family, Listing()).table(f"symbol_{name}", _symbol(rows))
    return listings


def _symbol(rows: Sequence[str]) -> list[int]:
    """Rows at either end that leave the map as it is take no room."""
    drawn = [number for number, row in enumerate(rows) if set(row) != {CLEAR}] or [0]
    top = (SQUARE_HEIGHT - len(rows)) // 2 + drawn[0]
    rows = rows[drawn[0] : drawn[-1] + 1]
    lines = [(*_encode(row + CLEAR, 0), *_encode(row + CLEAR, 1)) for row in rows]
    return [top, len(rows), *(mask for run in zip(*lines, strict=True) for mask in run)]
