"""The arrow keys and the mouse, turned into the game's own keys."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Final, NamedTuple

from usaaf.emu.window.console import NOT_YET
from usaaf.harness.games.interface import HostedGame
from usaaf.harness.machine.keys import NAMED_KEYS, key_code
from usaaf.harness.machine.memory import Memory
from usaaf.harness.machine.status import Wanted

LETTER_DOTS, LETTER_LINES = 7, 8
ARROWS: Final = {
    NAMED_KEYS["UP"]: (0, -1),
    NAMED_KEYS["RIGHT"]: (1, 0),
    NAMED_KEYS["DOWN"]: (0, 1),
    NAMED_KEYS["LEFT"]: (-1, 0),
}
MENU_ITEM: Final = re.compile(r"^ *(\((\S)\) .*\S)")
KEY_IN_A_ROW: Final = re.compile(r"\(([A-Z0-9?+-])\)[A-Z]*|(?<![,\w])(SPACE|RETURN|ESC)\b")
NUMBERED_ROW: Final = re.compile(r"^ *((\d+) +\S.*\S)")
NUMBER_KEYS: Final = "NUMBER,RETURN"
LETTERED_ROW: Final = re.compile(r"^ *([A-Z]\*? +\S.*\S)")
LETTER_KEYS: Final = "A-Z"
DIGIT_KEYS: Final = "1-9 "
LETTER_AFTER_COLON: Final = re.compile(r"(?<= )[A-Z](?= |$)")
FIRST_LOWER_ROW: Final = 20


class Spot(NamedTuple):
    """A part of the screen that answers a click."""

    box: tuple[int, int, int, int]  # left, top, width and height, in hi-res dots
    keys: str


def codes(keys: Iterable[str]) -> Iterator[int]:
    """A game's keys as the Apple's codes, each taken only when it is asked for."""
    return (key_code(key) if key else NOT_YET for key in keys)


def arrow(game: HostedGame, memory: Memory, code: int) -> Iterator[int]:
    """A direction on the map, and itself elsewhere: decided when the game asks for the key."""
    status = memory.status
    if status and status.wanted is Wanted.MAP:
        yield from codes(game.arrow_key(memory, *ARROWS[code]))
    else:
        yield code


def spot_at(rows: Sequence[str], dot: tuple[int, int]) -> Spot | None:
    """The key that the text at a dot offers, if any."""
    column, number = dot[0] // LETTER_DOTS, dot[1] // LETTER_LINES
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
        if number < FIRST_LOWER_ROW and (entry := LETTERED_ROW.match(row)):
            yield entry.span(1), entry[1][0]
        if FIRST_LOWER_ROW <= number < len(rows) - 1 and ":" in row:
            letters = LETTER_AFTER_COLON.finditer(row, row.index(":"))
            yield from ((letter.span(), letter[0]) for letter in letters)
    is_digit_wanted = number < FIRST_LOWER_ROW and rows[-1].startswith(DIGIT_KEYS)
    if is_digit_wanted and (entry := NUMBERED_ROW.match(row)) and len(entry[2]) == 1:
        yield entry.span(1), entry[2]
    is_list = number < FIRST_LOWER_ROW and NUMBER_KEYS in rows[-1]
    if is_list and (entry := NUMBERED_ROW.match(row)):
        typed = re.search(r"\? (\d*)", rows[FIRST_LOWER_ROW + 1])
        rub_out = chr(NAMED_KEYS["LEFT"]) * len(typed[1]) if typed else ""
        yield entry.span(1), f"{rub_out}{entry[2]}\r"
