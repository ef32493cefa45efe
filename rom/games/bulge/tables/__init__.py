"""Turns Battle of the Bulge's data files into the include files of its tables."""

from pathlib import Path

from usaaf.rom.games.bulge.tables import listings, pictures
from usaaf.rom.games.bulge.tables.data import read_data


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
    return {name: str(listing) for name, listing in made.items()}
