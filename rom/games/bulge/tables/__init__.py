"""Turns Battle of the Bulge's data files into the include files of its tables."""

from pathlib import Path

from usaaf.rom.games.bulge.tables import listings, pictures
from usaaf.rom.games.bulge.tables.data import GameData, read_data
from usaaf.rom.tables.stamp import ROWS, rows_text


def make_tables(data_dir: Path | None) -> dict[str, str]:
    """The text of each include file, by name."""
    data = read_data(data_dir)
    made = {
        "counts.inc": listings.counts(data),
        "names_table.inc": listings.names(data),
        "rules_table.inc": listings.rules(data),
        "pictures_table.inc": pictures.map_pictures(data),
        "title_table.inc": pictures.title(data),
    }
    return {name: str(listing) for name, listing in made.items()} | {ROWS: _rows(data)}


def _rows(data: GameData) -> str:
    """Saves hold a hash of this, so what goes into it may never change."""
    return rows_text(
        (area.name + " DEPOT" * bool(area.depot) for _, area in sorted(data.hexes.items())),
        (f"{unit.name} {unit.formation} {unit.type}" for unit in data.units),
        (day.date for day in data.calendar),
        (card.name for card in data.cards),
        (level.name for level in data.levels),
    )
