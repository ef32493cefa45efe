"""Turns the CSV files and pictures of rom/games/usaaf/data into include files of data tables."""

from pathlib import Path
from typing import Final

from usaaf.rom.games.usaaf.tables import night, pictures, resident, scenarios, sites
from usaaf.rom.games.usaaf.tables.data import GameData
from usaaf.rom.tables import squares
from usaaf.rom.tables.listing import Listing
from usaaf.rom.tables.stamp import ROWS, rows_text

COMBAT_SYMBOLS_ROOM: Final = 400  # bytes; a larger set goes with the map's, in resident memory


def make_tables(folder: Path | None = None) -> dict[str, str]:
    """The text of each include file, by name. Files in `folder` replace the built-in ones."""
    data = GameData(folder)
    tiles, title = pictures.map_and_title(data)
    listings = {
        "counts": resident.counts(data),
        "ratings_table": resident.ratings(data),
        "places_table": resident.places(data),
        "names_table": resident.names(data),
        "scenarios_table": scenarios.scenarios(data),
        "schedules_table": night.schedules(data),
        "damage_table": night.damage(data),
        "families_table": night.families(data),
        "debuts_table": night.debuts(data),
        "victory_table": night.victory(data),
        "deploy_sites_table": sites.deployment_names(data),
        "room_sites_table": sites.combat_names(data),
        "tiles_table": tiles,
        "title_table": title,
    }
    resident.check_room(data, listings["places_table"], listings["names_table"], tiles)
    for family, listing in squares.symbols(data.files["symbols.txt"]).items():
        listings[f"{family}_symbols_table"] = listing
    texts = {f"{name}.inc": str(listing) for name, listing in listings.items()}
    if resident.size_of(listings.get("combat_symbols_table", Listing())) > COMBAT_SYMBOLS_ROOM:
        in_resident = texts.get("map_symbols_table.inc", "") + texts["combat_symbols_table.inc"]
        texts |= {"map_symbols_table.inc": in_resident, "combat_symbols_table.inc": ""}
    return texts | {ROWS: _rows(data)}


def _rows(data: GameData) -> str:
    """Saves hold a hash of this, so what goes into it may never change."""
    named = (data.cities, data.sites, data.bases, data.groups, data.gruppen)
    return rows_text(
        data.types,
        *([row["name"] for row in rows] for rows in named),
        (f"{plant['city']} {plant['class']}" for plant in data.plants),
    )
