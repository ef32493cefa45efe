"""Pictures as the bytes of the hi-res screen.

A picture is drawn in marks, one a dot: `-` black, `W` white, `v` violet, `g` green, `b` blue,
`o` orange, and `.` for a dot that is left as it is.
"""

import re
from collections.abc import Hashable, Iterable, Sequence
from pathlib import Path
from typing import Final, TypeVar

from PIL import Image

from usaaf.rom.errors import DataError
from usaaf.rom.tables.sheet import read_lines

Tile = TypeVar("Tile", bound=Hashable)

DOTS: Final = 7  # in a byte
PALETTE_BIT: Final = 0x80
TITLE_SIZE: Final = (280, 160)
PAGE_BYTES: Final = 8192
ROW_BYTES: Final = 40
MOST_TILES: Final = 256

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
    """Where a line of the screen begins within its page."""
    return 1024 * (line % 8) + 128 * (line // 8 % 8) + ROW_BYTES * (line // 64)


def open_picture(path: Path, size: tuple[int, int]) -> Image.Image:
    """A picture file, which must be of that size, in RGB."""
    try:
        with Image.open(path) as picture:
            if picture.size != size:
                raise DataError(f"{path} is not {size[0]} x {size[1]} dots")
            return picture.convert("RGB")
    except (OSError, SyntaxError, Image.DecompressionBombError):
        raise DataError(f"{path} is not a picture that can be read") from None


def marks_of(picture: Image.Image) -> list[str]:
    """Each row of an RGB picture, as the marks of the nearest colours."""
    palette = Image.new("P", (1, 1))
    palette.putpalette([part for colour in MARKS.values() for part in colour])
    indexes = picture.quantize(palette=palette, dither=Image.Dither.NONE).tobytes()
    marks = indexes.translate("".join(MARKS).ljust(256, BLACK).encode()).decode()
    return [marks[start : start + picture.width] for start in range(0, len(marks), picture.width)]


def page_of(rows: Sequence[str]) -> bytearray:
    """The page that shows these rows of 280 marks, from the top."""
    page = bytearray(PAGE_BYTES)
    for line, row in enumerate(rows):
        start = line_offset(line)
        page[start : start + ROW_BYTES] = (encode(row, n)[1] for n in range(ROW_BYTES))
    return page


def title_page(path: Path) -> bytearray:
    """The page that shows a picture file of 280 x 160 dots above four rows of text."""
    return page_of(marks_of(open_picture(path, TITLE_SIZE)))


def encode(row: str, column: int) -> tuple[int, int]:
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


def number_tiles(
    rows: Iterable[Iterable[Tile]], source: Path, first: Sequence[Tile] = ()
) -> tuple[list[Tile], list[bytes]]:
    """The different tiles of a map, those in `first` first, and each row as their numbers."""
    numbers = {tile: number for number, tile in enumerate(first)}
    numbered = [[numbers.setdefault(tile, len(numbers)) for tile in row] for row in rows]
    if len(numbers) > MOST_TILES:
        raise DataError(f"{source} needs more than {MOST_TILES} different tiles")
    return list(numbers), [bytes(row) for row in numbered]


def read_drawings(path: Path, width: int, height: int) -> dict[tuple[str, str], list[str]]:
    """A text file's drawings by set and name. Each is a line `set: name`, then rows of marks."""
    drawings: dict[tuple[str, str], list[str]] = {}
    rows: list[str] = []
    for number, line in enumerate((line.strip() for line in read_lines(path)), 1):
        if heading := re.fullmatch(r"([a-z]+): *([a-z_][a-z0-9_]*)", line):
            rows = drawings.setdefault((heading[1], heading[2]), [])
        elif len(line) == width and set(line) <= {CLEAR, *MARKS} and drawings:
            rows.append(line)
        elif line and not line.startswith("#"):
            raise DataError(f"{path}, row {number}: not 'set: name' or {width} marks")
    for (_, name), rows in drawings.items():
        if not 1 <= len(rows) <= height:
            raise DataError(f"{path}: {name} has {len(rows)} rows, not 1 to {height}")
    return drawings
