"""The two player aid cards (manual 2.1), drawn from the data that the game is built from."""

import io
from pathlib import Path

from usaaf.harness.games.usaaf.cards.map import draw_map
from usaaf.harness.games.usaaf.cards.paper import DPI
from usaaf.harness.games.usaaf.cards.tables import draw_tables
from usaaf.rom.cache import cached, fingerprint
from usaaf.rom.data_files import data_files
from usaaf.rom.games.usaaf.tables.data import GameData


def cards(data_dir: Path | None = None) -> dict[str, bytes]:
    """`map` and `tables`, as PNG files that print at 11 x 8 inches."""
    key = fingerprint([*sorted(Path(__file__).parent.glob("*.py")), *data_files(data_dir).values()])
    return cached("cards", key, lambda: _drawn(GameData(data_dir)))


def _drawn(data: GameData) -> dict[str, bytes]:
    files = {}
    for name, draw in {"map": draw_map, "tables": draw_tables}.items():
        file = io.BytesIO()
        draw(data).save(file, "PNG", dpi=(DPI, DPI), compress_level=3)
        files[name] = file.getvalue()
    return files
