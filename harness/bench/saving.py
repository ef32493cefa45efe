"""How long the kernel's save screens keep a player waiting, in each game."""

from collections.abc import Iterator
from typing import Final

from usaaf.emu import CYCLES_PER_SECOND
from usaaf.harness.games import NAMES, hosted_game
from usaaf.harness.games.interface import Setup
from usaaf.harness.machine.apple2 import Apple2
from usaaf.harness.machine.driving import run_to_question
from usaaf.harness.reports.figure import Figure

THINKING_TIME: Final = 3  # seconds, in which the drive stops
LONGEST_WAIT: Final = 3
LONGEST_FORMAT: Final = 15  # what the drive allows: a turn to write each track, and one to check it


def _timed(what: str, apple: Apple2, keys: str, ending: str, at_most: float) -> Figure:
    """From the last key until the screen shows `ending`."""
    apple.type(keys[:-1])
    apple.run(THINKING_TIME)
    began = apple.cycles
    apple.press(keys[-1])
    apple.wait(ending)
    cycles = apple.cycles - began
    return Figure(what, cycles / CYCLES_PER_SECOND, "s", f"{cycles:,} cycles", at_most)


def measure() -> Iterator[Figure]:
    """Each game is saved as it begins, on a blank disk."""
    for name in NAMES:
        apple, game = Apple2(game=name), hosted_game(name)
        game.begin(apple, Setup(game.scenarios[0], 1, frozenset({0})))
        run_to_question(apple)
        apple.start("SaveGame")
        apple.run(0.01)
        run_to_question(apple)
        formatting = _timed("Initializing a save disk", apple, "IY", "WHICH GAME", LONGEST_FORMAT)
        if name == NAMES[0]:
            yield formatting
        yield _timed(f"Saving {game.title}", apple, "1A\n", "SAVED AS GAME 1", LONGEST_WAIT)
