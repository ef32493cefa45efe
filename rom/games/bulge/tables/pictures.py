"""The map's pictures, as screens/map.s lays them on a cell of 28 x 20 dots, and the title.

A hex's roof, from (0, 5) over (14, 0) to (28, 5), and its west side are in its own cell. Its
other three sides are in its neighbours'.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Final

from usaaf.rom.errors import DataError
from usaaf.rom.games.bulge.tables.data import GERMAN_TYPES, UNIT_TYPES, GameData
from usaaf.rom.tables import hires
from usaaf.rom.tables.hexes import cell_bytes, stamp_bytes
from usaaf.rom.tables.hires import BLACK, CLEAR, WHITE
from usaaf.rom.tables.listing import Listing

WIDTH, HEIGHT = 28, 20
EAVES: Final = 5  # the line at which the roof meets the west side
MIDDLE: Final = (14, 12)
COUNTER_AT: Final = (7, 7)
SYMBOL_SIZE: Final = (14, 10)
GLYPH_SIZE: Final = (7, 7)
NEIGHBOURS: Final = ((28, 0), (14, 20), (-14, 20), (-28, 0), (-14, -20), (14, -20))
STAMPS: Final = ("town", "town_bar", "depot", "source")
GLYPHS: Final = (
    *(f"n{number}" for number in range(13)),
    *"abcdefm",
    *("rockets", "ready", "cut_off", "pinned", "fired", "damaged", "picked"),
)

Dots = dict[tuple[int, int], str]


def title(data: GameData) -> Listing:
    """The page that shows during the boot."""
    listing = Listing()
    listing.data(hires.title_page(data.files["title.png"]))
    return listing


def map_pictures(data: GameData) -> Listing:
    """The grounds, the stamps and the glyphs."""
    terrain = _Drawings(data, "terrain.txt", (WIDTH, HEIGHT))
    symbols = _Drawings(data, "counters.txt", SYMBOL_SIZE)
    glyphs = _Drawings(data, "glyphs.txt", GLYPH_SIZE)
    grid = {dot: "v" for way in (3, 4, 5) for dot in _side(way, 0, 1) if dot[0] % 2 == 0}
    grounds = [
        {**terrain.dots(under), **terrain.dots(kind), **grid}
        for under in ("german", "allied", "light")
        for kind in ("clear", "forest")
    ]
    stamps: dict[str, Sequence[Dots]] = {
        "road": [_road(*offset) for offset in NEIGHBOURS],
        "river": [
            {**_side(way, 0, 2 + (way == 3), BLACK), **_side(way, 0, 2, "b")} for way in (3, 4, 5)
        ],
        "front": [
            _side(3, 0, 6, BLACK) | _side(3, 3, 5, "o"),
            _side(4, 2, 5, "o"),
            _side(5, 2, 5, "o"),
        ],
        "counter": [_counter(symbols, key) for key in UNIT_TYPES],
    }

    listing = Listing()
    lists = {f"{name}_stamps": [stamp_bytes(_rows(d)) for d in stamps[name]] for name in stamps}
    lists["grounds"] = [cell_bytes(_rows(d)) for d in [*grounds, terrain.dots("prohibited")]]
    for name, pictures in lists.items():
        listing.label(name)
        for number in range(len(pictures)):
            listing.address(f"{name}_{number}")
    for name, pictures in lists.items():
        for number, picture in enumerate(pictures):
            listing.table(f"{name}_{number}", picture)
    for name in STAMPS:
        listing.table(f"{name}_stamp", stamp_bytes(_rows(terrain.dots(name))))
    listing.table("hex_cursor", stamp_bytes(_rows(terrain.dots("cursor"))))
    listing.table("glyphs", b"".join(cell_bytes(glyphs.rows(name)) for name in GLYPHS))
    return listing


class _Drawings:
    """A file of drawings, each from the top left of its frame."""

    def __init__(self, data: GameData, name: str, size: tuple[int, int]) -> None:
        self._path, self._size = data.files[name], size
        found = hires.read_drawings(self._path, *size)
        self._rows = {name: rows for (_, name), rows in found.items()}

    def rows(self, name: str) -> list[str]:
        """A drawing, as high as the frame."""
        if name not in self._rows:
            raise DataError(f"{self._path} has no drawing named {name}")
        width, height = self._size
        return [*self._rows[name], *[CLEAR * width] * height][:height]

    def dots(self, name: str) -> Dots:
        """The marks of a drawing that are not clear, by place."""
        rows = enumerate(self.rows(name))
        return {(x, y): mark for y, row in rows for x, mark in enumerate(row) if mark != CLEAR}


def _rows(dots: Mapping[tuple[int, int], str]) -> list[str]:
    return ["".join(dots.get((x, y), CLEAR) for x in range(WIDTH)) for y in range(HEIGHT)]


def _side(way: int, first: int, last: int, mark: str = WHITE) -> Dots:
    """A band along the west side (3) or half the roof (4, 5), so many lines deep."""
    if way == 3:
        columns: Iterable[int] = range(first, last + 1)
        return {(x, y): mark for x in columns for y in range(EAVES, HEIGHT)}
    columns = range(WIDTH // 2) if way == 4 else range(WIDTH // 2, WIDTH)
    roof = {x: int(abs(x - 13.5) * EAVES / 14) for x in columns}
    return {(x, y + depth): mark for x, y in roof.items() for depth in range(first, last)}


def _road(across: int, down: int) -> Dots:
    """The way from the middle towards a neighbour's, two dots wide so that it is white."""
    if not down:
        start = MIDDLE[0] if across > 0 else 0
        return {(x, MIDDLE[1]): WHITE for x in range(start, start + WIDTH // 2)}
    lines = range(MIDDLE[1], HEIGHT) if down > 0 else range(MIDDLE[1])
    path = {y: MIDDLE[0] + (y - MIDDLE[1]) * across // down for y in lines}
    return {(x + dot, y): WHITE for y, x in path.items() for dot in (-1, 0)}


def _counter(symbols: _Drawings, key: str) -> Dots:
    """Black on white for the German, and white on black between green bars for the Allies."""
    rows = [row.replace(CLEAR, BLACK) for row in symbols.rows(key.lower())]
    if key in GERMAN_TYPES:
        inverse = str.maketrans(BLACK + WHITE, WHITE + BLACK)
        rows = [WHITE * SYMBOL_SIZE[0], *(row.translate(inverse) for row in rows)]
    else:
        rows = ["g" * SYMBOL_SIZE[0], *rows]
    left, top = COUNTER_AT
    marks = enumerate([*rows, rows[0]], top)
    return {(x, y): mark for y, row in marks for x, mark in enumerate(row, left)}
