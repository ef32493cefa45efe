"""`usaaf sim`: the computer plays every seat."""

import importlib.util
import json
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import mean
from typing import Final

import click

from usaaf.harness.cli.options import FILE, data_option, game_option, jobs_option
from usaaf.harness.cli.progress import progress_bar
from usaaf.harness.errors import HarnessError
from usaaf.harness.games import NAMES, hosted_game
from usaaf.harness.games.interface import LAST_GAME_NUMBER, HostedGame, Setup
from usaaf.harness.games.report import check_report_name, write_report
from usaaf.harness.machine.run_options import RunOptions
from usaaf.harness.parallel import in_parallel
from usaaf.harness.selfplay.sim import Match, Outcome, play_match

PLOT_SUFFIXES: Final = (".png", ".svg", ".pdf")
NARROWEST: Final = 6

Summary = Mapping[str, int | str]


@click.command()
@game_option
@click.option(
    "--scenario", metavar="NAME", help="As `usaaf games` lists them.  [default: the first]"
)
@click.option("--phase", type=click.IntRange(1, 3), help="U.S.A.A.F.'s scenario, with:")
@click.option("--short", is_flag=True, help="Play one month.")
@click.option("--campaign", is_flag=True, help="Play to the end of the war.")
@click.option("--handicap", type=click.IntRange(1, 5), help="U.S.A.A.F.'s.  [default: 3]")
@click.option(
    "--option",
    "options",
    metavar="NAME=N",
    multiple=True,
    help="One of the game's options, as `usaaf games` lists them.",
)
@click.option(
    "--seed",
    type=click.IntRange(1, LAST_GAME_NUMBER),
    default=1,
    show_default=True,
    help="The first game's number; the others count up from it.",
)
@click.option("--games", type=click.IntRange(1), default=1, show_default=True)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each game.")
@click.option("--plot", type=FILE, help="Draw the games' figures by turn: .png, .svg or .pdf.")
@click.option("--report", type=FILE, help="Write the first game's after-action report: .html.")
@data_option
@jobs_option
def command(
    game: str | None,
    scenario: str | None,
    phase: int | None,
    short: bool,
    campaign: bool,
    handicap: int | None,
    options: Sequence[str],
    seed: int,
    games: int,
    as_json: bool,
    plot: Path | None,
    report: Path | None,
    data_dir: Path | None,
    jobs: int | None,
) -> None:
    """Let the computer play every seat, on the real disks, with messages skipped.

    Ctrl-C stops it and keeps the finished games.

    \b
    Examples:
      usaaf sim --phase 2 --short --games 10
      usaaf sim --phase 1 --campaign --seed 1943 --report war.html
      usaaf sim --game bulge --games 20 --plot bulge.png
    """
    hosted = hosted_game(game, data_dir)
    if phase or short or campaign:
        scenario = phase_scenario(hosted, scenario, phase, short, campaign)
    if seed + games - 1 > LAST_GAME_NUMBER:
        raise click.UsageError(f"game numbers end at {LAST_GAME_NUMBER}: lower --seed or --games")
    chosen = read_options(hosted, [*options, *([f"handicap={handicap}"] if handicap else [])])
    if plot:
        check_plot(plot)
    if report:
        check_report_name(report)
    scenario = find_scenario(hosted, scenario)
    RunOptions(game=game, data_dir=data_dir).prepare()
    setups = [Setup(scenario, seed + count, options=chosen) for count in range(games)]
    work = [
        Match(hosted.name, setup, data_dir, bool(plot), bool(report) and setup is setups[0])
        for setup in setups
    ]

    outcomes: list[Outcome] = []
    table: Table | None = None
    try:
        with progress_bar("Playing", games) as one_done:
            for outcome in in_parallel(play_match, work, jobs):
                outcomes.append(outcome)
                with one_done():
                    if not (as_json or table):
                        click.echo((table := Table(hosted, outcome.summary)).heading())
                    click.echo(table.row(outcome.summary) if table else json.dumps(outcome.summary))
                if report and outcome.report:
                    write_report(report, outcome.report)
    finally:
        if plot and outcomes:
            from usaaf.harness.selfplay.plot import write_plot

            conditions = [scenario, *(f"{name} {value}" for name, value in chosen.items())]
            write_plot(outcomes, f"{hosted.title}: {', '.join(conditions)}", plot)
        if table and len(outcomes) > 1:
            click.echo(table.totals([outcome.summary for outcome in outcomes]))


def phase_scenario(
    game: HostedGame, scenario: str | None, phase: int | None, short: bool, campaign: bool
) -> str:
    """The scenario that U.S.A.A.F.'s own flags name."""
    if game.name != NAMES[0] or scenario:
        raise click.UsageError("--phase, --short and --campaign are U.S.A.A.F.'s, for --scenario")
    if short == campaign:
        raise click.UsageError("choose either --short or --campaign")
    if phase is None:
        raise click.UsageError("choose a --phase: 1, 2 or 3")
    return f"{'short' if short else 'campaign'}-{phase}"


def find_scenario(game: HostedGame, name: str | None) -> str:
    """By its name in either case, or else the first."""
    for scenario in game.scenarios:
        if name is None or scenario.lower() == name.lower():
            return scenario
    known = ", ".join(game.scenarios)
    raise click.UsageError(f"{game.title} has no scenario {name!r}: choose from {known}")


def read_options(game: HostedGame, texts: Sequence[str]) -> dict[str, int]:
    """Each NAME=N, checked against the game's choices."""
    chosen = {}
    for name, _, value in (text.lower().partition("=") for text in texts):
        if name not in game.options:
            known = ", ".join(game.options) or "none"
            raise click.UsageError(f"{game.title} has no option {name!r}: it has {known}")
        span = game.options[name]
        if value not in map(str, span):
            raise click.UsageError(f"{name} is from {span[0]} to {span[-1]}, not {value!r}")
        chosen[name] = int(value)
    return chosen


def check_plot(path: Path) -> None:
    """Before the games, which may take an hour."""
    if path.suffix.lower() not in PLOT_SUFFIXES:
        raise HarnessError(f"{path}: a plot's name must end in one of {', '.join(PLOT_SUFFIXES)}")
    if not path.parent.is_dir():
        raise HarnessError(f"{path}: there is no folder {path.parent}")
    if not importlib.util.find_spec("matplotlib"):
        raise HarnessError("--plot needs matplotlib: pip install matplotlib")


class Table:
    """A row for each game: its numbers, and then its words."""

    def __init__(self, game: HostedGame, sample: Summary) -> None:
        own = [key for key in sample if key not in ("game", "scenario", "seed", "cycles")]
        headings = game.headings or {key: key.replace("_", " ").capitalize() for key in own}
        self._numbers = {"seed": "Game"} | {
            key: heading for key, heading in headings.items() if isinstance(sample[key], int)
        }
        self._words = {key: title for key, title in headings.items() if key not in self._numbers}

    def _line(self, numbers: Sequence[object], words: Sequence[object]) -> str:
        widths = (max(len(heading), NARROWEST) for heading in self._numbers.values())
        cells = [f"{number:>{width}}" for number, width in zip(numbers, widths, strict=True)]
        return "  ".join([*cells, *(f"{word:12}" for word in words)]).rstrip()

    def heading(self) -> str:
        """The columns' names."""
        return self._line([*self._numbers.values()], [*self._words.values()])

    def row(self, summary: Summary) -> str:
        """One game."""
        return self._line(
            *([summary[key] for key in keys] for keys in (self._numbers, self._words))
        )

    def totals(self, summaries: Sequence[Summary]) -> str:
        """The mean of each number, and how often each word came."""
        means = [mean(int(game[key]) for game in summaries) for key in list(self._numbers)[1:]]
        lines = [self._line(["Mean", *(f"{n:.{int(abs(n) < 1000)}f}" for n in means)], [])]
        for key in self._words:
            counts = Counter(str(game[key]) for game in summaries)
            lines.append(", ".join(f"{word} {count}" for word, count in sorted(counts.items())))
        return "\n".join(lines)
