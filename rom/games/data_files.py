"""Finds the game's data files: the built-in ones, or a user's own in their place."""

import difflib
import filecmp
from collections.abc import Mapping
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
    own: dict[str, Path] = {}
    for path in sorted(folder.iterdir()):
        if (name := path.name.lower()) in own:
            raise DataError(f"{own[name]} and {path} differ only in case: keep one")
        own[name] = path
    for name, path in own.items():
        if name in files or name.startswith((".", "~")):
            continue
        if ".csv" in name and name.partition(".csv")[0] + ".csv" not in files:
            tables = ", ".join(known for known in files if known.endswith(".csv"))
            raise DataError(f"{path} is not one of the game's tables: {tables}")
        if path.is_file() and (meant := _likely_meaning(name, files, own)):
            raise DataError(f"{path} would be ignored: the game reads only {meant}")
    if not own.keys() & files.keys():
        raise DataError(f"{folder} holds none of the game's data files")
    return {name: own.get(name, path) for name, path in files.items()}


def _likely_meaning(name: str, files: Mapping[str, Path], own: Mapping[str, Path]) -> str | None:
    """The file that a misnamed one stands for, such as `cities.csv.txt` or `cities.xlsx`.

    Beside the right one it is taken for a backup or a workbook, unless that one was never edited
    and this is what Notepad made of it.
    """
    stems = {known.partition(".")[0]: known for known in files}
    for stem in difflib.get_close_matches(name.partition(".")[0], stems, n=1, cutoff=0.8):
        meant = name.removesuffix(".txt") if name.removesuffix(".txt") in files else stems[stem]
        is_unedited = meant in own and filecmp.cmp(own[meant], files[meant], shallow=False)
        if meant not in own or (is_unedited and name == f"{meant}.txt"):
            return meant
    return None
