"""Turns the CSV files and pictures of rom/games/usaaf/data into include files of data tables."""

from pathlib import Path

from usaaf.rom.games.usaaf.tables import night, pictures, resident, scenarios
from usaaf.rom.games.usaaf.tables.data import GameData


def make_tables(folder: Path | None = None) -> dict[str, str]:
    """The text of each include file, by name. Files in `folder` replace the built-in ones."""
    data = GameData(folder)
    shapes, squares = pictures.cut_map(data)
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
        "tiles_table": pictures.tiles(shapes),
        "title_table": pictures.title_page(data, squares),
    }
    for family, listing in pictures.symbols(data).items():
        listings[f"{family}_symbols_table"] = listing
    return {f"{name}.inc": str(listing) for name, listing in listings.items()}
