"""Clicks and arrows, turned into the game's own keys."""

from typing import Final

from usaaf.harness.games.interface import Keys
from usaaf.harness.games.usaaf.places import Square
from usaaf.harness.machine.memory import Memory
from usaaf.harness.machine.status import Wanted

LOOK: Final = "(L)OOK"
KEYS_ROW: Final = 23
SQUARE_DOTS: Final = 14
CLOCKWISE: Final = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]
DIRECTIONS: Final = {step: str(number) for number, step in enumerate(CLOCKWISE, 1)}  # manual 7.4


def square_under(memory: Memory, dot: tuple[int, int]) -> Square | None:
    """The square that the Apple's map shows at a dot."""
    across, down = dot[0] // SQUARE_DOTS, dot[1] // memory.constant("SQUARE_LINES")
    if down >= memory.constant("VIEW_ROWS"):
        return None
    return memory.peek("view_x") + across, memory.peek("view_y") + down


def is_steering(memory: Memory) -> bool:
    """Whether keys 1 to 8 move a cursor."""
    now = memory.status
    return now is not None and now.wanted is Wanted.MAP


def walk(memory: Memory, goal: Square) -> Keys:
    """Take the cursor to a square, and name it."""
    visited = set()
    while is_steering(memory):
        here = memory.peek("cursor_x"), memory.peek("cursor_y")
        if here == goal and LOOK in memory.row(KEYS_ROW):
            yield "L"
        if here == goal or here in visited:  # the game may refuse a step
            return
        visited.add(here)
        yield DIRECTIONS[_sign(goal[0] - here[0]), _sign(goal[1] - here[1])]


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)
