"""The two player aid cards (manual 2.1), drawn from the data that the game is built from."""

import io
from collections.abc import Callable
from pathlib import Path

from PIL import Image

from usaaf.harness.play.cards.map import draw_map
from usaaf.harness.play.cards.paper import DPI
from usaaf.harness.play.cards.tables import draw_tables
from usaaf.rom.tables.data import GameData


def card_makers(data_dir: Path | None = None) -> dict[str, Callable[[], Image.Image]]:
    data = GameData(data_dir)
    return {"Map": lambda: draw_map(data), "Tables": lambda: draw_tables(data)}


def card_files(data_dir: Path | None = None) -> dict[str, bytes]:
    """PNG files by name, which print at 11 x 8 inches."""
    files = {}
    for name, make in card_makers(data_dir).items():
        file = io.BytesIO()
        make().save(file, "PNG", dpi=(DPI, DPI), compress_level=3)
        files[f"usaaf-card-{name.lower()}.png"] = file.getvalue()
    return files
