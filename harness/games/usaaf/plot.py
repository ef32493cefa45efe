"""Damage and losses over time, for a run of simulated games. Needs matplotlib."""

import io
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from typing import Final

from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from usaaf.harness.files import write_file
from usaaf.harness.games.usaaf.sim import Outcome

# For each panel, its curves: a field of `Standing`, its legend and its colour.
PANELS: Final = {
    "Damage level": [("damage", "Axis industry", "#444444")],
    "Aircraft lost": [
        ("bombers_lost", "USAAF bombers", "#0072b2"),
        ("usaaf_fighters_lost", "USAAF fighters", "#009e73"),
        ("luftwaffe_lost", "Luftwaffe fighters", "#d55e00"),
    ],
}


def write_plot(outcomes: Sequence[Outcome], title: str, path: Path) -> None:
    """A thin line for each game, and a thick one for the median. A finished game stays level."""
    figure = Figure(figsize=(8, 7), layout="constrained")
    figure.suptitle(f"{title}\nthin: each game; thick: the median" if outcomes[1:] else title)
    days = range(1, max(len(outcome.history) for outcome in outcomes) + 1)
    for index, (quantity, curves) in enumerate(PANELS.items(), 1):
        axes = figure.add_subplot(len(PANELS), 1, index, xlabel="Day", ylabel=quantity)
        for field, legend, colour in curves:
            games = [[getattr(day, field) for day in outcome.history] for outcome in outcomes]
            for game in games:
                axes.plot(days[: len(game)], game, color=colour, alpha=0.25, linewidth=0.7)
            middle = [median(game[min(day, len(game)) - 1] for game in games) for day in days]
            axes.plot(days, middle, color=colour, linewidth=2, label=legend)
        axes.set_ylim(bottom=0)
        axes.yaxis.set_major_locator(MaxNLocator(integer=True))
        axes.grid(alpha=0.3)
        axes.legend(loc="upper left")
    picture = io.BytesIO()
    figure.savefig(picture, format=path.suffix[1:].lower(), dpi=110)
    write_file(path, picture.getvalue())
