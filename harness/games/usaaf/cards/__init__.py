"""The two player aid cards (manual 2.1), drawn from the data that the game is built from."""

from pathlib import Path

from usaaf.harness.games.usaaf.cards.map import draw_map
from usaaf.harness.games.usaaf.cards.tables import draw_tables
from usaaf.harness.reports.paper import as_png
from usaaf.rom.cache import cached, fingerprint
from usaaf.rom.games.data_files import data_files
from usaaf.rom.games.usaaf.tables.data import GameData


def cards(data_dir: Path | None = None) -> dict[str, bytes]:
    """`map` and `tables`, as PNG files that print at 11 x 8 inches."""
    key = fingerprint([*sorted(Path(__file__).parent.glob("*.py")), *data_files(data_dir).values()])
    return cached("cards", key, lambda: _drawn(GameData(data_dir)))


def _drawn(data: GameData) -> dict[str, bytes]:
    return {"map": as_png(draw_map(data)), "tables": as_png(draw_tables(data))}
