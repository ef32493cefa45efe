"""Finds the game's data files: the built-in ones, or a user's own in their place."""

from pathlib import Path

from usaaf.rom import games
from usaaf.rom.errors import DataError
from usaaf.rom.recipe import Recipe


def data_files(folder: Path | None, game: str | Recipe = games.DEFAULT) -> dict[str, Path]:
    """Every data file of a game by name, those in `folder` replacing the built-in ones."""
    files = {path.name: path for path in sorted((games.recipe(game).folder / "data").iterdir())}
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
