"""`python -m usaaf.rom` builds a game and prints the bytes free in each area."""

import runpy
import sys
from pathlib import Path

import click

from usaaf.asm import AssemblyError
from usaaf.asm.reports import label_file
from usaaf.disk import DiskError
from usaaf.disk.files import write_atomically
from usaaf.rom import DataError, Game, Recipe, build_game, games
from usaaf.rom.master import empty_save_disk


@click.command()
@click.argument("game", default=games.DEFAULT)
@click.option(
    "-o",
    "folder",
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write its sides and labels there, and a save disk if there is none.",
)
def main(game: str, folder: Path | None) -> None:
    """Build GAME: a registered name, or the folder of a game that is not registered."""
    try:
        built = build_game(game=_recipe(game))
        if folder:
            _write(built, folder)
    except (AssemblyError, DataError, DiskError, OSError) as error:
        sys.exit(str(error))
    for warning in built.program.warnings:
        click.echo(warning, err=True)
    click.echo(f"{'area':12} {'start':>5} {'used':>6} {'free':>6}")
    for area in built.program.areas.values():
        click.echo(f"{area.name:12} ${area.start:04X} {area.used:6} {area.size - area.used:6}")


def _recipe(game: str) -> Recipe:
    script = Path(game, "__init__.py").resolve()
    if game in games.NAMES or not script.is_file():
        return games.recipe(game)
    try:
        recipe = runpy.run_path(str(script)).get("RECIPE")
    except ValueError as error:
        raise DataError(f"{script}: {error}") from None
    if not isinstance(recipe, Recipe):
        raise DataError(f"{script} has no RECIPE")
    return recipe


def _write(game: Game, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for number, side in enumerate(game.sides, 1):
        write_atomically(folder / f"{game.name}-side{number}.dsk", side)
    write_atomically(folder / f"{game.name}.lbl", label_file(game.program).encode())
    if not (saves := folder / f"{game.name}-saves.dsk").exists():
        write_atomically(saves, empty_save_disk(game.program))


if __name__ == "__main__":
    main()
