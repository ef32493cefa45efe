"""Where the window keeps the player's save disk."""

from pathlib import Path

import platformdirs


def save_disk_path() -> Path:
    return platformdirs.user_data_path("usaaf", appauthor=False) / "saves.woz"
