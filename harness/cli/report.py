"""`usaaf report`: the after-action report of the window's game."""

from pathlib import Path

import click

from usaaf.harness.cli.options import FILE, data_option, game_option
from usaaf.harness.games.report import check_report_name, write_report
from usaaf.harness.play.last_game import report_of_last_game
from usaaf.rom.games import DEFAULT


@click.command()
@click.argument("path", metavar="F.html", type=FILE)
@game_option
@data_option
def command(path: Path, game: str | None, data_dir: Path | None) -> None:
    """Write the report of the window's game in progress, or of its last finished one.

    It is one file, which opens with no network. Until the game is over it holds only what the
    player at the keyboard knows.

    \b
    Examples:
      usaaf report war.html
    """
    check_report_name(path)
    write_report(path, report_of_last_game(game or DEFAULT, data_dir))
    click.echo(f"wrote {path}")
