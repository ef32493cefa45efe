"""Finds the game's data files: the built-in ones, or a user's own in their place."""

from pathlib import Path
from typing import Final

from usaaf.rom.errors import DataError

BUILT_IN: Final = Path(__file__).resolve().parent / "games" / "usaaf" / "data"


def data_files(folder: Path | None) -> dict[str, Path]:
    """Every data file by name, those in `folder` replacing the built-in ones."""
    files = {path.name: path for path in sorted(BUILT_IN.iterdir())}
    if folder is None:
        return files
    if not folder.is_dir():
        raise DataError(f"{folder} is not a folder")
    own = {path.name.lower(): path for path in sorted(folder.iterdir())}
    for name, path in own.items():
        if name.endswith(".csv") and name not in files and not name.startswith((".", "~")):
            tables = ", ".join(known for known in files if known.endswith(".csv"))
            raise DataError(f"{path} is not one of the game's tables: {tables}")
    if not own.keys() & files.keys():
        raise DataError(f"{folder} holds none of the game's data files")
    return {name: own.get(name, path) for name, path in files.items()}
