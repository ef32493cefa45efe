"""`usaaf turn`: what a turn file is."""

import json
from pathlib import Path

import click

from usaaf.harness.cli.options import FILE
from usaaf.harness.games import hosted_game
from usaaf.harness.play.turn_file import read_turn_file


@click.command()
@click.argument("path", metavar="FILE", type=FILE)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def command(path: Path, as_json: bool) -> None:
    """Check a turn file, and say which game and turn it holds and who moves next.

    \b
    Examples:
      usaaf turn usaaf-1943-turn-2-luftwaffe.turn
      usaaf play --turn usaaf-1943-turn-2-luftwaffe.turn
    """
    turn = read_turn_file(path)
    if as_json:
        facts = {"game": turn.game, "number": turn.number, "turn": turn.turn}
        click.echo(json.dumps(facts | {"seat": turn.seat_name}))
        return
    caption = "".join(filter(str.isprintable, turn.caption))
    click.echo(f"{hosted_game(turn.game).title}, game {turn.number}, turn {turn.turn}: {caption}")
    click.echo(
        f"The {turn.seat_name} player moves next." if turn.seat_name else "The game is over."
    )
    if turn.data_hash:
        click.echo("It needs the sender's tables: open it with --data.")
