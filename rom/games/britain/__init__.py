"""Battle of Britain: how it is built."""

from pathlib import Path
from typing import Final

from usaaf.rom.recipe import Recipe
from usaaf.rom.tables.stamp import ROWS


def _make_tables(data_dir: Path | None) -> dict[str, str]:
    from usaaf.rom.games.britain.tables import make_tables  # Pillow is slow to import

    return make_tables(data_dir)


RECIPE: Final = Recipe(
    name="britain",
    id=1,
    title="BATTLE OF BRITAIN",
    make_tables=_make_tables,
    libraries=["opening", "whims"],
    save_pages=8,
    row_tables=[ROWS],
)
