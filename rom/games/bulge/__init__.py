"""Battle of the Bulge: how it is built."""

from pathlib import Path
from typing import Final

from usaaf.rom.recipe import Recipe
from usaaf.rom.tables.stamp import ROWS


def _make_tables(data_dir: Path | None) -> dict[str, str]:
    from usaaf.rom.games.bulge.tables import make_tables  # Pillow is slow to import

    return make_tables(data_dir)


RECIPE: Final = Recipe(
    name="bulge",
    id=3,
    title="BULGE",
    make_tables=_make_tables,
    libraries=["opening", "hex_map", "joystick"],
    without=["list.s"],
    save_pages=10,
    row_tables=[ROWS],
)
