"""How long a player waits at 1 MHz: the worst of each kind in whole campaigns."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Final

from usaaf.harness.games.interface import OPENING_MENU, HostedGame, Setup
from usaaf.harness.machine.apple2 import Apple2, to_cycles
from usaaf.harness.machine.driving import run_to_question
from usaaf.harness.reports.figure import Figure

NUMBERS: Final = (1, 2)
TARGETS: Final = {  # seconds
    "Power-on to the opening menu": 5.0,
    "A page": 0.1,
    "The map": 0.25,
    "The board": 0.25,
    "The RAF staff's orders": 2.0,
    "The Luftwaffe staff's orders": 2.0,
    "A load from the disk": 2.0,
}
BOOT, PAGE, MAP, BOARD, BRITISH, GERMAN, LOAD = TARGETS


def measure(game: HostedGame, numbers: Iterable[int] = NUMBERS) -> list[Figure]:
    """Two players, who take their staffs' every order."""
    worst: dict[str, int] = defaultdict(int)
    for number in numbers:
        for what, cycles in _campaign(game, number):
            worst[what] = max(worst[what], cycles)
    second = to_cycles(1)
    return [
        Figure(f"{game.title}: {what}", worst[what] / second, "s", "the worst", at_most=target)
        for what, target in TARGETS.items()
    ]


def _campaign(game: HostedGame, number: int) -> Iterator[tuple[str, int]]:
    apple = Apple2(game=game.name)
    apple.boot()
    apple.wait(OPENING_MENU)
    yield BOOT, apple.cycles
    apple.type(game.opening_keys(Setup(game.scenarios[0], number, frozenset({0, 1}))))
    while True:
        start, overlays = apple.cycles, _overlays(apple)
        run_to_question(apple)
        prompt = apple.memory.prompt
        if _overlays(apple) != overlays:
            yield LOAD, apple.cycles - start
        if prompt == "VERDICT":
            return
        if prompt in ("BRITISH_ORDERS", "GERMAN_ORDERS"):
            is_british = prompt == "BRITISH_ORDERS"
            plan = apple.call("PlanBritishMove" if is_british else "PlanGermanMove")
            yield BRITISH if is_british else GERMAN, plan.cycles
            yield MAP, apple.call("DrawMap").cycles
            for key in "TV":
                apple.press(key)
                start = apple.cycles
                run_to_question(apple)
                yield PAGE, apple.cycles - start
                apple.press("ESC")
                run_to_question(apple)
        elif prompt == "BOMBER_ORDER":
            yield BOARD, apple.call("DrawBoard").cycles
        apple.press("SPACE")


def _overlays(apple: Apple2) -> tuple[int, int]:
    return apple.peek("outer_overlay"), apple.peek("inner_overlay")
