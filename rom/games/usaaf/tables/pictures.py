"""The map's tiles and the title."""

from usaaf.rom.games.usaaf.tables.data import MAP_COLUMNS, MAP_ROWS, GameData
from usaaf.rom.tables import hires, squares
from usaaf.rom.tables.listing import Listing


def map_and_title(data: GameData) -> tuple[Listing, Listing]:
    """The tiles, with stripes for Switzerland, and the title's page, which holds the squares."""
    coast = data.files["coast.png"]
    rows = [
        [squares.STRIPES if kind == "S" else tile for kind, tile in zip(kinds, tiles, strict=True)]
        for kinds, tiles in zip(
            data.terrain, squares.cut_coast(coast, MAP_COLUMNS, MAP_ROWS), strict=True
        )
    ]
    return squares.map_listings(rows, hires.title_page(data.files["title.png"]), coast)
