"""How long a player of The Big Three waits at 1 MHz."""

from collections.abc import Iterator
from statistics import mean
from typing import Final

from usaaf.emu import CYCLES_PER_SECOND
from usaaf.harness.games.interface import OPENING_MENU, HostedGame, Setup
from usaaf.harness.machine.apple2 import Apple2
from usaaf.harness.machine.driving import run_until_written
from usaaf.harness.reports.figure import Figure

NUMBER: Final = 1939
CORNERS: Final = [(column, row) for column in (0, 3, 6) for row in (0, 4, 8)]
FILES: Final = (
    *(f"OVERLAY_{name}" for name in ("OPENING", "SETUP", "SAVING", "ORDERS", "COMPUTER")),
    *("FILE_TITLE", "FILE_BOARD"),
)
MOTOR_STOPS: Final = 2  # seconds


def measure(game: HostedGame) -> Iterator[Figure]:
    """In the longest scenario, between the computers. Views and supply are tried every turn."""
    apple, probe = Apple2(game=game.name), Apple2(game=game.name)
    apple.boot()
    apple.wait(OPENING_MENU)
    yield _seconds("Power-on to the main menu", apple.cycles, 5)

    apple.settle()
    apple.run(MOTOR_STOPS)
    menu, loads = apple.snapshot(), []
    for name in FILES:
        probe.restore(menu)
        probe.poke("outer_overlay", probe.constant("NONE"))
        loads.append(probe.call("LoadOverlay", probe.constant(name)).cycles)
    yield _seconds("Longest load, from a drive at rest", max(loads), 2)

    game.begin(apple, Setup(game.scenarios[0], NUMBER))
    views, checks, turns = [], [], []
    while not apple.peek("is_over"):
        start = apple.cycles
        probe.restore(apple.snapshot())
        views += [probe.call("DrawView", x=x, y=y).cycles for x, y in CORNERS]
        checks.append(probe.call("CheckSupply").cycles)
        run_until_written(apple, "phase")
        while apple.peek("phase") != 1:
            run_until_written(apple, "phase")
        turns.append(apple.cycles - start)
    yield _seconds("Slowest view of the map", max(views), 0.3)
    yield _seconds("Slowest supply check", max(checks), 1)
    note = f"with no pauses; the mean of {len(turns)} is {mean(turns) / CYCLES_PER_SECOND:.0f} s"
    yield _seconds("Slowest turn of the computer's", max(turns), 30, note)


def _seconds(what: str, cycles: int, most: float, note: str = "") -> Figure:
    return Figure(what, cycles / CYCLES_PER_SECOND, "s", note, at_most=most)
