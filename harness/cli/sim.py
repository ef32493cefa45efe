"""`usaaf sim`: the computer plays both sides."""

import importlib.util
import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from statistics import mean
from typing import Final

import click

from usaaf.harness.cli.options import FILE, data_option, jobs_option
from usaaf.harness.cli.progress import progress_bar
from usaaf.harness.errors import HarnessError
from usaaf.harness.games.usaaf.opening import LAST_GAME_NUMBER
from usaaf.harness.games.usaaf.sim import VERDICTS, Conditions, Outcome, simulate
from usaaf.harness.machine.run_options import RunOptions
from usaaf.harness.parallel import in_parallel

PLOT_SUFFIXES: Final = (".png", ".svg", ".pdf")
COLUMNS: Final = {
    "seed": "Game",
    "days": "Days",
    "damage": "Damage",
    "bomber_sorties": "Sorties",
    "bombers_lost": "Bombers",
    "usaaf_fighters_lost": "Escorts",
    "luftwaffe_lost": "Germans",
    "score": "Score",
}
WIDTH: Final = 8
HEADING: Final = (
    f"{'Bomber':>{4 * WIDTH}} {' Aircraft lost ':-^{3 * WIDTH - 1}}\n"
    + "".join(f"{title:>{WIDTH}}" for title in COLUMNS.values())
    + "  Verdict"
)


@click.command()
@click.option("--phase", type=click.IntRange(1, 3), required=True, help="The scenario.")
@click.option("--short", is_flag=True, help="Play one month.")
@click.option("--campaign", is_flag=True, help="Play to the end of the war.")
@click.option(
    "--seed",
    type=click.IntRange(1, LAST_GAME_NUMBER),
    default=1,
    show_default=True,
    help="The first game's number; the others count up from it.",
)
@click.option("--games", type=click.IntRange(1), default=1, show_default=True)
@click.option("--handicap", type=click.IntRange(1, 5), default=3, show_default=True)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each game.")
@click.option("--plot", type=FILE, help="Draw damage and losses by day: .png, .svg or .pdf.")
@data_option
@jobs_option
def command(
    phase: int,
    short: bool,
    campaign: bool,
    seed: int,
    games: int,
    handicap: int,
    as_json: bool,
    plot: Path | None,
    data_dir: Path | None,
    jobs: int | None,
) -> None:
    """Let the computer play both sides, on the real disks, with messages skipped.

    Ctrl-C stops it and keeps the finished games.

    \b
    Examples:
      usaaf sim --phase 2 --short --games 10
      usaaf sim --phase 1 --campaign --seed 1943 --plot war.png
    """
    if short == campaign:
        raise click.UsageError("choose either --short or --campaign")
    if seed + games - 1 > LAST_GAME_NUMBER:
        raise click.UsageError(f"game numbers end at {LAST_GAME_NUMBER}: lower --seed or --games")
    if plot:
        check_plot(plot)
    RunOptions(data_dir=data_dir).prepare()
    work = [Conditions(seed + game, phase, campaign, handicap, data_dir) for game in range(games)]

    outcomes: list[Outcome] = []
    if not as_json:
        click.echo(HEADING)
    try:
        with progress_bar("Playing", games) as one_done:
            for outcome in in_parallel(simulate, work, jobs):
                outcomes.append(outcome)
                with one_done():
                    click.echo(json.dumps(outcome.summary()) if as_json else row(outcome))
    finally:
        if plot and outcomes:
            from usaaf.harness.games.usaaf.plot import write_plot

            kind = "campaign" if campaign else "short game"
            write_plot(outcomes, f"Phase {'I' * phase} {kind}, handicap {handicap}", plot)
        if len(outcomes) > 1 and not as_json:
            click.echo(totals(outcomes))


def check_plot(path: Path) -> None:
    """Before the games, which may take an hour."""
    if path.suffix.lower() not in PLOT_SUFFIXES:
        raise HarnessError(f"{path}: a plot's name must end in one of {', '.join(PLOT_SUFFIXES)}")
    if not path.parent.is_dir():
        raise HarnessError(f"{path}: there is no folder {path.parent}")
    if not importlib.util.find_spec("matplotlib"):
        raise HarnessError("--plot needs matplotlib: pip install matplotlib")


def row(outcome: Outcome) -> str:
    summary = outcome.summary()
    return "".join(f"{summary[name]:{WIDTH}}" for name in COLUMNS) + f"  {outcome.verdict}"


def totals(outcomes: Sequence[Outcome]) -> str:
    summaries = [outcome.summary() for outcome in outcomes]
    means = [mean(int(summary[name]) for summary in summaries) for name in list(COLUMNS)[1:]]
    cells = "".join(f"{value:{WIDTH}.{int(abs(value) < 1000)}f}" for value in means)
    counts = Counter(outcome.verdict for outcome in outcomes)
    verdicts = ", ".join(f"{verdict} {counts[verdict]}" for verdict in VERDICTS)
    return f"{'Mean':>{WIDTH}}{cells}\n{verdicts}"
