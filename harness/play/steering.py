"""The arrow keys and the mouse, turned into the game's own keys."""

import re
from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from usaaf.emu import Machine
from usaaf.harness.machine.keys import NAMED_KEYS
from usaaf.harness.play.game_build import GameBuild

MAP_KEYS: Final = "1-8 MOVE"
LOOK: Final = "(L)OOK"
SQUARE_DOTS, SQUARE_LINES, VIEW_ROWS = 14, 16, 10  # as in rom/kernel/kernel.inc
LETTER_DOTS, LETTER_LINES = 7, 8
CLOCKWISE: Final = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]
DIRECTIONS: Final = {step: ord("1") + number for number, step in enumerate(CLOCKWISE)}
ARROWS: Final = {
    NAMED_KEYS["UP"]: (0, -1),
    NAMED_KEYS["RIGHT"]: (1, 0),
    NAMED_KEYS["DOWN"]: (0, 1),
    NAMED_KEYS["LEFT"]: (-1, 0),
}
MENU_ITEM: Final = re.compile(r"^ *(\((\S)\) .*\S)")
KEY_IN_A_ROW: Final = re.compile(r"\(([A-Z0-9?])\)[A-Z]*|(?<![,\w])(SPACE|RETURN|ESC)\b")
NUMBERED_ROW: Final = re.compile(r"^ *((\d+) +\S.*\S)")
NUMBER_KEYS: Final = "NUMBER,RETURN"
LETTERED_ROW: Final = re.compile(r"^ *([A-Z] +\S.*\S)")
LETTER_KEYS: Final = "A-Z"
RAID_LETTERS: Final = "DETECTED:"
FIRST_LOWER_ROW: Final = 20


class Spot(NamedTuple):
    """A part of the screen that answers a click."""

    box: tuple[int, int, int, int]  # left, top, width and height, in hi-res dots
    keys: str = ""  # none for a square of the map


def is_steering(rows: Sequence[str]) -> bool:
    return rows[-1].startswith(MAP_KEYS)


def arrow(machine: Machine, code: int) -> Iterator[int]:
    """A direction on the map, and itself elsewhere: decided when the game asks for the key."""
    yield DIRECTIONS[ARROWS[code]] if is_steering(machine.text()) else code


def spot_at(rows: Sequence[str], dot: tuple[int, int]) -> Spot | None:
    x, y = dot
    if is_steering(rows) and y < VIEW_ROWS * SQUARE_LINES:
        return Spot((x - x % SQUARE_DOTS, y - y % SQUARE_LINES, SQUARE_DOTS, SQUARE_LINES))
    column, number = x // LETTER_DOTS, y // LETTER_LINES
    for (start, end), keys in _choices(rows, number):
        if start <= column < end:
            left, width = start * LETTER_DOTS, (end - start) * LETTER_DOTS
            return Spot((left, number * LETTER_LINES, width, LETTER_LINES), keys)
    return None


def _choices(rows: Sequence[str], number: int) -> Iterator[tuple[tuple[int, int], str]]:
    row = rows[number]
    named = list(KEY_IN_A_ROW.finditer(row))
    if number < FIRST_LOWER_ROW and len(named) == 1 and (item := MENU_ITEM.match(row)):
        yield item.span(1), item[2]
    for key in named:
        yield key.span(), key[1] or chr(NAMED_KEYS[key[2]])
    if rows[-1].startswith(LETTER_KEYS):
        if number < FIRST_LOWER_ROW and (raid := LETTERED_ROW.match(row)):
            yield raid.span(1), raid[1][0]
        if row.startswith(RAID_LETTERS):
            yield from ((letter.span(), letter[0]) for letter in re.finditer(r"\b[A-Z]\b", row))
    is_list = number < FIRST_LOWER_ROW and NUMBER_KEYS in rows[-1]
    if is_list and (entry := NUMBERED_ROW.match(row)):
        typed = re.search(r"\? (\d*)", rows[FIRST_LOWER_ROW + 1])
        rub_out = chr(NAMED_KEYS["LEFT"]) * len(typed[1]) if typed else ""
        yield entry.span(1), f"{rub_out}{entry[2]}\r"


def walk(machine: Machine, game_build: GameBuild, spot: Spot) -> Iterator[int]:
    """The keys that take the cursor to a square that is in view now, and name it."""
    corner = _pair(machine, game_build, "view")
    if corner is None:
        return iter(())
    goal = corner[0] + spot.box[0] // SQUARE_DOTS, corner[1] + spot.box[1] // SQUARE_LINES
    return _steps(machine, game_build, goal)


def _steps(machine: Machine, game_build: GameBuild, goal: tuple[int, int]) -> Iterator[int]:
    visited = set()
    while is_steering(machine.text()) and (here := _pair(machine, game_build, "cursor")):
        if here == goal and LOOK in machine.text()[-1]:
            yield ord("L")
        if here == goal or here in visited:  # the game may refuse a step
            return
        visited.add(here)
        yield DIRECTIONS[_sign(goal[0] - here[0]), _sign(goal[1] - here[1])]


def _pair(machine: Machine, game_build: GameBuild, name: str) -> tuple[int, int] | None:
    x, y = game_build.peek(machine, f"{name}_x"), game_build.peek(machine, f"{name}_y")
    return None if x is None or y is None else (x, y)


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)
