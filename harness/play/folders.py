"""Where the window keeps the user's things."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Final

import platformdirs
from filelock import FileLock, Timeout

from usaaf.harness.files import write_file
from usaaf.rom.games import DEFAULT

HOME_VARIABLE: Final = "USAAF_HOME"
SAVE_DISK: Final = "saves.woz"
SAVE_DISK_IN_USE: Final = "save-disk.txt"
USUAL_KIND: Final = "game"
OTHER_KIND: Final = "other"
DRAFTS: Final = ".*.part"  # as `write_atomically` names them
LOCK_SECONDS: Final = 10


def home() -> Path:
    """The folder that holds all the others."""
    chosen = os.environ.get(HOME_VARIABLE)
    return Path(chosen).resolve() if chosen else platformdirs.user_data_path("usaaf", False)


def game_folder(game: str) -> Path:
    """One game's saves, snapshots and past. The default game's lie in the home folder itself."""
    return home() if game == DEFAULT else home() / "games" / game


def save_disk_file(game: str = DEFAULT) -> Path:
    """The game's save disk, wherever it has moved to. The file may not exist yet."""
    folder = game_folder(game)
    with suppress(OSError, ValueError):
        moved = folder / (folder / SAVE_DISK_IN_USE).read_text(encoding="utf-8").strip()
        if moved.is_file():
            return moved.resolve()
    return folder / SAVE_DISK


def set_save_disk_file(game: str, path: Path) -> None:
    """From now on, in every window. It is noted relative to the folder, which may be copied."""
    folder = game_folder(game).resolve()
    write_file(folder / SAVE_DISK_IN_USE, f"{os.path.relpath(path, folder)}\n".encode())


def settings_file() -> Path:
    """All games share it."""
    return home() / "settings.json"


def screenshots() -> Path:
    """All games share it."""
    return home() / "screenshots"


def image_paths() -> Path:
    """Where the image files are that snapshots name."""
    return home() / "image-paths"


def snapshots(game: str = DEFAULT) -> Path:
    """Those that the user has named."""
    return game_folder(game) / "snapshots"


def turn_files(game: str) -> Path:
    """Those written here, to be sent."""
    return game_folder(game) / "turns"


def matches(game: str) -> Path:
    """What has been played here of each game by mail."""
    return game_folder(game) / "matches"


def reports(game: str) -> Path:
    """The after-action reports."""
    return game_folder(game) / "reports"


def window_folders(game: str) -> Path:
    """It has a folder for each window, named for its kind and numbered."""
    return game_folder(game) / "windows"


def kind_of_window(data_dir: Path | None) -> str:
    """Other tables must not displace the usual game in progress, so each folder has its own."""
    if data_dir is None:
        return USUAL_KIND
    return f"data-{hashlib.sha256(bytes(data_dir.resolve())).hexdigest()[:8]}"


def lock(folder: Path, seconds: float = LOCK_SECONDS) -> FileLock:
    """A folder's lock between windows. The system lets go of it however its process ends."""
    folder.mkdir(parents=True, exist_ok=True)
    return FileLock(folder / "lock", timeout=seconds, thread_local=False)


@contextmanager
def claim_window_folder(game: str, kind: str) -> Iterator[Path]:
    """A folder that no other open window has, for resuming and rewinding."""
    with lock(home()):  # or a sweep could make a free folder look taken
        _sweep_drafts()
        for number in count(1):
            folder = window_folders(game) / f"{kind}-{number}"
            held = lock(folder, 0)
            with suppress(Timeout):
                held.acquire()
                break
    try:
        yield folder
    finally:
        held.release()


def _sweep_drafts() -> None:
    """Delete the half-written files of windows that were killed, and none of an open one."""
    is_alone = True
    games = [home(), *home().glob("games/*/")]
    for folder in (folder for game in games for folder in game.glob("windows/*/")):
        try:
            with lock(folder, 0):
                _delete(folder.glob(DRAFTS))
        except OSError:  # which a Timeout is
            is_alone = False
    if is_alone:
        for game in games:
            _delete(game.glob(DRAFTS))
            _delete(game.glob(f"*/{DRAFTS}"))


def _delete(paths: Iterator[Path]) -> None:
    for path in paths:
        with suppress(OSError):
            path.unlink()
