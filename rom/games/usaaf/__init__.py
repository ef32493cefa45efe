"""U.S.A.A.F.: how it is built."""

from pathlib import Path
from typing import Final

from usaaf.rom.recipe import Recipe
from usaaf.rom.tables.stamp import ROWS


def _make_tables(data_dir: Path | None) -> dict[str, str]:
    from usaaf.rom.games.usaaf.tables import make_tables  # Pillow is slow to import

    return make_tables(data_dir)


RECIPE: Final = Recipe(
    name="usaaf",
    id=0,
    title="U.S.A.A.F.",
    sides=2,
    make_tables=_make_tables,
    libraries=["opening", "square_map", "whims"],
    row_tables=[ROWS],
)
