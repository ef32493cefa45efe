"""Builds a game: data tables, assembly and the sides of its disk."""

import hashlib
import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from usaaf import asm
from usaaf.rom import games
from usaaf.rom.cache import cache_folder, cached, fingerprint, folder_holding
from usaaf.rom.errors import DataError
from usaaf.rom.games.data_files import data_files
from usaaf.rom.recipe import ROM, Recipe
from usaaf.rom.tables.stamp import stamp_include


@dataclass(frozen=True)
class Game:
    """Each side as 143,360 bytes in DOS order, and the program that is on them."""

    sides: tuple[bytes, ...]
    program: asm.Program
    name: str

    @property
    def side1(self) -> bytes:
        """The side that boots."""
        return self.sides[0]

    @property
    def side2(self) -> bytes:
        """The other side, of a game that has two."""
        if len(self.sides) < 2:
            raise DataError(f"the disk of {self.name} has only one side")
        return self.sides[1]


def build_game(data_dir: Path | None = None, *, game: str | Recipe = games.DEFAULT) -> Game:
    """Build a game, or fetch it from the cache. Files in `data_dir` replace the built-in data."""
    recipe = games.recipe(game)
    assembler = _files([Path(asm.__file__).parent], "*.py")
    source = [*sources(recipe), *_files(recipe.source_folders, "*.inc"), recipe.config]
    key = fingerprint([*assembler, *source, *_table_inputs(data_dir, recipe)])
    return cached("games", f"{key}-{_recipe_key(recipe)}", lambda: _build(data_dir, recipe))


def sources(game: str | Recipe = games.DEFAULT) -> list[Path]:
    """Every module, in the order in which they are linked."""
    recipe = games.recipe(game)
    unwanted = [ROM / "kernel" / name for name in recipe.without]
    return [path for path in _files(recipe.source_folders, "*.s") if path not in unwanted]


def include_dirs(data_dir: Path | None = None, game: str | Recipe = games.DEFAULT) -> list[Path]:
    """Where the modules find their include files, the tables made from the data among them."""
    recipe = games.recipe(game)
    tables = _tables(data_dir, recipe)
    standard = _tables(None, recipe) if data_dir else tables
    tables["stamp.inc"] = stamp_include(tables, standard, recipe.row_tables)
    tables["recipe.inc"] = _recipe_include(recipe)
    return [*recipe.source_folders, folder_holding(tables)]


def _files(folders: Iterable[Path], pattern: str) -> list[Path]:
    found = (folder.rglob(pattern) for folder in folders)
    return [path for paths in found for path in sorted(paths, key=lambda path: path.parts)]


def _tables(data_dir: Path | None, recipe: Recipe) -> dict[str, str]:
    key = f"{fingerprint(_table_inputs(data_dir, recipe))}-{_recipe_key(recipe)}"
    return cached("tables", key, lambda: dict(recipe.make_tables(data_dir)))


def _table_inputs(data_dir: Path | None, recipe: Recipe) -> list[Path]:
    python = _files([ROM / "tables", *recipe.source_folders], "*.py")
    data = dict.fromkeys(
        [*data_files(None, recipe).values(), *data_files(data_dir, recipe).values()]
    )
    return [*sorted(ROM.glob("*.py")), *python, *data]


def _recipe_key(recipe: Recipe) -> str:
    return hashlib.sha256(_recipe_include(recipe).encode()).hexdigest()[:8]


def _recipe_include(recipe: Recipe) -> str:
    lines = [
        "; Made from the game's Recipe: edit that, not this.",
        f"GAME_ID = {recipe.id}",
        f"GAME_SIDES = {recipe.sides}",
        f"SAVE_PAGES = {recipe.save_pages}",
        f'.define GAME_TITLE "{recipe.title}"',
    ]
    return "\n".join([*lines, ""])


def _build(data_dir: Path | None, recipe: Recipe) -> Game:
    from usaaf.rom.master import master

    folders = include_dirs(data_dir, recipe)
    try:
        program = asm.build(
            sources(recipe), recipe.config, include_dirs=folders, cache=cache_folder("modules")
        )
    except asm.AssemblyError as error:
        if data_dir is None:
            raise
        cause = str(error).partition("\n")[0].replace(f"{ROM.parent}{os.sep}", "")
        raise DataError(f"the game cannot be built with the files in {data_dir}: {cause}") from None
    return Game(master(program), program, recipe.name)
