"""Every row of the game's table, over whole campaigns or their first days."""

from typing import Final

from usaaf.harness.games.usaaf.bench.campaign import time_computer_war
from usaaf.harness.games.usaaf.bench.melee import time_melee
from usaaf.harness.games.usaaf.bench.solitaire import time_solitaire
from usaaf.harness.games.usaaf.bench.timings import Timings
from usaaf.harness.games.usaaf.bench.tour import Tour

SIDES: Final = ("usaaf", "luftwaffe")
TOUR_DAYS: Final = range(2, 400, 45)


def time_campaigns(days: int | None = None) -> Timings:
    """The computer against itself, and against each side's staff."""
    timings = Timings()
    time_melee(timings)
    time_computer_war(timings, days)
    tour = Tour(timings, thorough=days is None)
    for side in SIDES:
        time_solitaire(timings, side, tour, TOUR_DAYS, days)
    return timings
