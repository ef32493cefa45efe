"""The Big Three: how it is built."""

from pathlib import Path
from typing import Final

from usaaf.rom.recipe import Recipe
from usaaf.rom.tables.stamp import ROWS


def _make_tables(data_dir: Path | None) -> dict[str, str]:
    from usaaf.rom.games.bigthree.tables import make_tables  # Pillow is slow to import

    return make_tables(data_dir)


RECIPE: Final = Recipe(
    name="bigthree",
    id=2,
    title="THE BIG THREE",
    make_tables=_make_tables,
    libraries=["hex_map", "joystick", "whims", "autosave"],
    without=["list.s", "menu.s"],
    save_pages=7,
    row_tables=[ROWS],
)
