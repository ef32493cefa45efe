"""A game's charts over a run of simulated games. Needs matplotlib."""

import io
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from typing import Final

from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from usaaf.harness.files import write_file
from usaaf.harness.selfplay.sim import Outcome

COLOURS: Final = ("#0072b2", "#009e73", "#d55e00", "#cc79a7", "#444444")


def write_plot(outcomes: Sequence[Outcome], title: str, path: Path) -> None:
    """A thin line for each game, and a thick one for the median of those still going."""
    charts = outcomes[0].charts
    figure = Figure(figsize=(8, 1 + 3 * len(charts)), layout="constrained")
    figure.suptitle(f"{title}\nthin: each game; thick: the median" if outcomes[1:] else title)
    for index, chart in enumerate(charts, 1):
        axes = figure.add_subplot(len(charts), 1, index, xlabel="Turn", title=chart.title)
        for name, colour in zip(chart.figures, COLOURS, strict=False):
            games = [
                {
                    record.turn: record.figures[name]
                    for record in game.records
                    if name in record.figures
                }
                for game in outcomes
            ]
            for game in games:
                axes.plot([*game], [*game.values()], color=colour, alpha=0.25, linewidth=0.7)
            turns = sorted(set().union(*games))
            middle = [median(game[turn] for game in games if turn in game) for turn in turns]
            axes.plot(turns, middle, color=colour, linewidth=2, label=name)
        axes.yaxis.set_major_locator(MaxNLocator(integer=True))
        axes.grid(alpha=0.3)
        axes.legend(loc="upper left")
    picture = io.BytesIO()
    figure.savefig(picture, format=path.suffix[1:].lower(), dpi=110)
    write_file(path, picture.getvalue())
