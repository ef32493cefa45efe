"""Turns the files of rom/games/bigthree/data into include files of data tables."""

from pathlib import Path

from usaaf.rom.games.bigthree.tables import board, pictures, rules, scenarios
from usaaf.rom.games.bigthree.tables.data import GameData
from usaaf.rom.tables.stamp import ROWS, rows_text


def make_tables(folder: Path | None = None) -> dict[str, str]:
    """The text of each include file, by name. Files in `folder` replace the built-in ones."""
    data = GameData(folder)
    listings = {
        "constants": rules.constants(data),
        "rules_table": rules.tables(data),
        "board_table": board.records(data),
        "names_table": board.names(data),
        "scenarios_table": scenarios.tables(data),
        "pictures_table": pictures.tables(data),
        "title_table": pictures.title(data),
    }
    texts = {f"{name}.inc": str(listing) for name, listing in listings.items()}
    return texts | {ROWS: _rows(data)}


def _rows(data: GameData) -> str:
    """Saves hold a hash of this, so what goes into it may never change."""
    return rows_text(
        data.country_numbers,
        (area.name for area in data.hexes.values()),
        (f"{year} {season}" for year, season in data.dates),
        (row["name"] for row in scenarios.read(data)),
    )
