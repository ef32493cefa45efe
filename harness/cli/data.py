"""`usaaf data`: the game's tables, to edit into a scenario of one's own."""

from pathlib import Path

import click

from usaaf.harness.cli.options import game_option
from usaaf.harness.files import write_file
from usaaf.rom import games
from usaaf.rom.games.data_files import data_files


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@game_option
def command(folder: Path, game: str | None) -> None:
    """Copy a game's tables and pictures to a folder, to edit and pass as --data.

    A file that is there already is kept.

    \b
    Example:
      usaaf data my-war
      usaaf play --data my-war
    """
    for name, source in data_files(None, game or games.DEFAULT).items():
        path = folder / name
        if path.exists():
            click.echo(f"kept {path}")
        else:
            write_file(path, source.read_bytes())
            click.echo(f"wrote {path}")
