"""How long a player waits, in seconds of a 1 MHz Apple."""

from collections.abc import Iterator
from typing import Final

from usaaf.emu import CYCLES_PER_SECOND
from usaaf.harness.games.interface import OPENING_MENU, HostedGame, Setup
from usaaf.harness.machine.apple2 import Apple2
from usaaf.harness.machine.driving import run_to_question, run_until_written
from usaaf.harness.reports.figure import Figure
from usaaf.rom.games.bulge.tables.data import ALLIED, GERMAN

GAMES: Final = (101, 102, 103)
STACKS_PICKED: Final = 25  # in each turn


def waits(game: HostedGame) -> Iterator[Figure]:
    """The longest of each kind."""
    apple = Apple2(game=game.name)
    apple.boot()
    apple.wait(OPENING_MENU)
    yield Figure("Bulge: power-on to the menu", apple.cycles / CYCLES_PER_SECOND, "s", at_most=5)
    views, reaches = _map_waits(game)
    note = "The longest in a whole two-player game"
    yield Figure("Bulge: a map view", max(views), "s", note, at_most=0.3)
    yield Figure("Bulge: a stack's reach, lit", max(reaches), "s", note, at_most=0.3)
    turns = [seconds for number in GAMES for seconds in computer_turns(game, number)]
    note = f"The longest of {len(turns)}; the mean is {sum(turns) / len(turns):.1f} s"
    yield Figure("Bulge: a computer turn's thinking", max(turns), "s", note, at_most=15)


def computer_turns(game: HostedGame, number: int) -> Iterator[float]:
    """Each turn of a game between the computers, from its first order to its last, unseen."""
    apple = Apple2(game=game.name)
    game.begin(apple, Setup(game.scenarios[0], number))
    start = apple.cycles
    while (phase := apple.peek("phase")) != apple.constant("PHASE_OVER"):
        if phase == apple.constant("PHASE_CARD"):
            start = apple.cycles
        elif phase == apple.constant("PHASE_DUSK"):
            yield (apple.cycles - start) / CYCLES_PER_SECOND
        run_until_written(apple, "phase")


def _map_waits(game: HostedGame) -> tuple[list[float], list[float]]:
    """The staff plays both sides. Before each turn the map is redrawn and stacks are picked."""
    apple = Apple2(game=game.name)
    game.begin(apple, Setup(game.scenarios[0], GAMES[0], frozenset({GERMAN, ALLIED})))
    views: list[float] = []
    reaches: list[float] = []
    while run_to_question(apple) and (prompt := apple.memory.prompt) != "VERDICT":
        if prompt != "ORDERS":
            apple.press("E" if prompt in ("PIN", "ROCKET", "AIR") else " ")
            continue
        for _ in range(STACKS_PICKED):
            _timed(apple, "N")
            if apple.peek("hex_owner", apple.peek("cursor_hex")) == apple.peek("side"):
                views.append(apple.call("DrawHexView").cycles / CYCLES_PER_SECOND)
                reaches.append(_timed(apple, " "))
        apple.type("PY")
    return views, reaches


def _timed(apple: Apple2, key: str) -> float:
    apple.press(key)
    start = apple.cycles
    run_to_question(apple)
    return (apple.cycles - start) / CYCLES_PER_SECOND
