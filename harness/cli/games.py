"""`usaaf games`: what there is to play."""

import json
import textwrap

import click

from usaaf.harness.games import NAMES, hosted_game


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each game.")
def command(as_json: bool) -> None:
    """List the games, each with its seats and scenarios.

    \b
    Examples:
      usaaf games
      usaaf play --game NAME
    """
    for game in map(hosted_game, NAMES):
        if as_json:
            lists = {"seats": list(game.seats), "scenarios": list(game.scenarios)}
            click.echo(json.dumps({"game": game.name, "title": game.title, **lists}))
            continue
        click.echo(f"{game.name:10}{click.style(game.title, bold=True)}")
        options = [f"{name} {span[0]}-{span[-1]}" for name, span in game.options.items()]
        lists = {"Seats": list(game.seats), "Scenarios": list(game.scenarios), "Options": options}
        facts = [f"{name}: {', '.join(names)}" for name, names in lists.items() if names]
        for text in (game.summary, *facts):
            click.echo(textwrap.indent(textwrap.fill(text, 69, break_on_hyphens=False), " " * 10))
        click.echo()
