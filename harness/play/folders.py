"""Where the window keeps the user's things."""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO, Final

import platformdirs

from usaaf.emu.window.locks import lock

HOME_VARIABLE: Final = "USAAF_HOME"


def home() -> Path:
    chosen = os.environ.get(HOME_VARIABLE)
    return Path(chosen).resolve() if chosen else platformdirs.user_data_path("usaaf", False)


def save_disk_file() -> Path:
    return home() / "saves.woz"


def settings_file() -> Path:
    return home() / "settings.json"


def snapshots() -> Path:
    return home() / "snapshots"


def screenshots() -> Path:
    return home() / "screenshots"


def window_folders() -> Path:
    return home() / "windows"


def claim_window_folder(kind: str) -> tuple[Path, BinaryIO]:
    """A folder that no other open window has, for resuming and rewinding, and the lock on it."""
    for number in count(1):
        window_folder = window_folders() / f"{kind}-{number}"
        with suppress(BlockingIOError):
            return window_folder, lock(window_folder / "lock", wait=False)
    raise AssertionError("count never ends")
