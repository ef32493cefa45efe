"""Builds the game: data tables, assembly and the two sides of its disk."""

import hashlib
import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Final

from usaaf import asm
from usaaf.disk.files import write_atomically
from usaaf.rom.cache import cache_folder, cached, fingerprint, prune
from usaaf.rom.data_files import data_files
from usaaf.rom.errors import DataError

ROM: Final = Path(__file__).resolve().parent
SOURCE_FOLDERS: Final = (ROM / "kernel", ROM / "games" / "usaaf")
CONFIG: Final = ROM / "games" / "usaaf" / "game.cfg"


@dataclass(frozen=True)
class Game:
    """Both sides as 143,360 bytes in DOS order, and the program that is on them."""

    side1: bytes
    side2: bytes
    program: asm.Program


def build_game(data_dir: Path | None = None) -> Game:
    """Build the game, or fetch it from the cache. Files in `data_dir` replace the built-in data."""
    tools = [*Path(asm.__file__).parent.rglob("*.py"), *ROM.rglob("*.py")]
    inputs = [*sorted(tools), *_files("*.s"), *_files("*.inc"), CONFIG]
    key = fingerprint([*inputs, *data_files(data_dir).values()])
    return cached("games", key, lambda: _build(data_dir))


def sources() -> list[Path]:
    """Every module, in the order in which they are linked."""
    return _files("*.s")


def include_dirs(data_dir: Path | None = None) -> list[Path]:
    """Where the modules find their include files, the tables made from the data among them."""
    key = fingerprint([*sorted(ROM.rglob("tables/*.py")), *data_files(data_dir).values()])
    tables = cached("tables", key, lambda: _make_tables(data_dir))
    folder = cache_folder("includes") / hashlib.sha256(repr(tables).encode()).hexdigest()[:24]
    folder.mkdir(exist_ok=True)
    for name, text in tables.items():
        if not (folder / name).exists():
            write_atomically(folder / name, text.encode())
    with suppress(OSError):
        os.utime(folder)
        prune(folder.parent)
    return [*SOURCE_FOLDERS, folder]


def _files(pattern: str) -> list[Path]:
    found = (folder.rglob(pattern) for folder in SOURCE_FOLDERS)
    return [path for paths in found for path in sorted(paths, key=lambda path: path.parts)]


def _make_tables(data_dir: Path | None) -> dict[str, str]:
    from usaaf.rom.games.usaaf.tables import (
        make_tables,  # Pillow is slow to import, and seldom needed
    )

    return make_tables(data_dir)


def _build(data_dir: Path | None) -> Game:
    from usaaf.rom.master import master

    folders = include_dirs(data_dir)
    try:
        program = asm.build(sources(), CONFIG, include_dirs=folders, cache=cache_folder("modules"))
    except asm.AssemblyError as error:
        if data_dir is None:
            raise
        cause = str(error).partition("\n")[0].replace(f"{ROM.parent}{os.sep}", "")
        raise DataError(f"the game cannot be built with the files in {data_dir}: {cause}") from None
    return Game(*master(program), program)
