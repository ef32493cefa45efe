"""The pictures of the map and the panel, and the title, as hi-res bytes."""

from collections.abc import Mapping
from typing import Final

from usaaf.rom.errors import DataError
from usaaf.rom.games.bigthree.tables.board import address_of
from usaaf.rom.games.bigthree.tables.data import TYPES, GameData
from usaaf.rom.tables import hires
from usaaf.rom.tables.hexes import cell_bytes, read_drawings, stamp_bytes
from usaaf.rom.tables.listing import Listing

CELL_WIDTH, CELL_LINES = 14, 16
GLYPH_WIDTH, GLYPH_LINES = 7, 7
SYMBOL_TOP, DIGIT_LINES = 3, 5

LANDS: Final = ("axis", "allied", "soviet", "neutral", "sea", "prohibited")
COUNTERS: Final = ("axis", "allied", "soviet", "neutral", "italian", "french")
SIGNS: Final = (
    *("germany", "italy", "britain", "france", "usa", "ussr"),
    *("industry", "port", "port_and_industry", "bridgehead", "suez", "mountain", "marsh"),
    *("to_murmansk", "round_africa"),
)
STAMPS: Final = ("fort", "border_west", "border_north_west", "border_north_east")


class Drawings:
    """The drawings of one file, by name."""

    def __init__(self, data: GameData, file: str, width: int, height: int) -> None:
        self._path = data.files[file]
        self.all: Mapping[str, list[str]] = read_drawings(self._path, width, height)

    def __getitem__(self, name: str) -> list[str]:
        if name not in self.all:
            raise DataError(f"{self._path} has no drawing named {name}")
        return self.all[name]


def tables(data: GameData) -> Listing:
    """What screens/map.s and screens/panel.s draw with."""
    cells, listing = Drawings(data, "symbols.txt", CELL_WIDTH, CELL_LINES), Listing()
    listing.table("land_cells", b"".join(cell_bytes(cells[f"land_{name}"]) for name in LANDS))
    listing.table("counter_cells", b"".join(cell_bytes(cells[f"counter_{n}"]) for n in COUNTERS))
    symbols = [cell_bytes(cells[f"unit_{name.lower()}"]) for name in TYPES]
    listing.label("unit_symbols")
    for start in (SYMBOL_TOP + 1, CELL_LINES + SYMBOL_TOP + 1):
        listing.data(b"".join(symbol[start : start + 8] for symbol in symbols))

    listing.split_addresses("sign", [f"sign_{name}" for name in SIGNS])
    for name in SIGNS:
        listing.table(f"sign_{name}", stamp_bytes(cells[f"sign_{name}"]))
    for name in STAMPS:
        listing.table(f"stamp_{name}", stamp_bytes(cells[name]))
    listing.table("hex_cursor", stamp_bytes(cells["cursor"]))

    glyphs = Drawings(data, "lettering.txt", GLYPH_WIDTH, GLYPH_LINES)
    listing.label("stack_digits")
    for digit in range(2, 10):
        listing.data(cell_bytes(glyphs[f"stack_{digit}"])[1 : 1 + DIGIT_LINES])
    listing.label("font")
    for code in range(64):  # as the text screen numbers them: @, A to Z, and on from the space
        rows = glyphs.all.get(f"code_{code + 64 if code < 32 else code}")
        listing.data(cell_bytes(rows) if rows else bytes(GLYPH_LINES))

    labelled = {at: area.row for at, area in data.hexes.items() if area.row["label"]}
    texts = [row.name("label", 2).ljust(2).encode() for row in labelled.values()]
    listing.table("label_low", (address_of(place) & 0xFF for place in labelled))
    listing.table("label_high", (address_of(place) >> 8 for place in labelled))
    listing.table("label_left", (text[0] for text in texts))
    listing.table("label_right", (text[1] for text in texts))
    return listing


def title(data: GameData) -> Listing:
    """The introductory screen's picture."""
    listing = Listing()
    listing.data(hires.title_page(data.files["title.png"]))
    return listing
