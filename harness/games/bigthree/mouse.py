"""The keys that a click stands for (manual 4.4). The mouse types only the game's own keys."""

import re
from typing import Final

from usaaf.harness.games.bigthree.position import NONE, Position
from usaaf.harness.games.interface import Keys
from usaaf.harness.machine.memory import Memory
from usaaf.harness.reports import hexes
from usaaf.harness.reports.theatre import Marker, Point
from usaaf.rom.games.bigthree.tables.data import GRID, MAX_UNITS
from usaaf.rom.tables.hexes import Place
from usaaf.rom.tables.hires import DOTS

ARROWS: Final = {(1, 0): "6", (-1, 0): "4", (0, -1): "8", (0, 1): "2"}
MOVING: Final = ("MOVE_UNIT", "MOVE_DEFENDER", "DEPLOY_UNIT")
GOING_ON: Final = ("VICTORY_POINTS", "NEWS", "COMBAT_RESULT", "ALL_MOVED", "UNIT_LIST", "KEYS")
LOOKING: Final = {"CHOOSE_OPERATION": "L", "BUILD_MENU": "V"}  # the key that starts scroll mode
ROW_LINES, TEXT_ROW = 8, 20
RIGHT_BUTTONS: Final = 33  # the column
BUTTONS: Final = {1: "VV", 2: "UI", 3: "HK", 4: "M,", 5: "E.", 6: "QQ", 7: "ZZ", 8: "//"}
AIR_ROW, NAVY_ROW, STACK_ROWS = 6, 7, range(12, 15)
BARS: Final = {  # by prompt: the row of its choices
    **dict.fromkeys(("OPENING_MENU", "INPUT_MENU"), 20),
    **dict.fromkeys(("BUILD_MENU", "STANDING_ORDERS"), 21),
    "MORE": 22,
}
YES_OR_NO_ROW: Final = 23


def click_picture(memory: Memory, dot: tuple[int, int]) -> Keys:
    """The first button, on an area, a button, a unit of the stack or a choice."""
    column, row, prompt = dot[0] // DOTS, dot[1] // ROW_LINES, memory.prompt
    if prompt in GOING_ON:
        yield " "
    elif row >= TEXT_ROW:
        yield from _choose(memory, column, row)
    elif not memory.peek("phase"):
        return
    elif column < memory.constant("VIEW_BYTES"):
        view = memory.peek("view_column"), memory.peek("view_row")
        cell = memory.constant("CELL_BYTES"), memory.constant("CELL_LINES")
        yield from _press_on(memory, hexes.place_of_dot(dot, view, *cell), " ")
    elif row in STACK_ROWS:
        ids = re.finditer(r"\d+", memory.row(STACK_ROWS[-1]))
        if found := next((n for n in ids if n.end() - 2 <= column <= n.end()), None):
            yield from _pick(memory, int(found[0]) - 1)
    elif row in (AIR_ROW, NAVY_ROW) and prompt not in ("SCROLL", *LOOKING):
        yield BUTTONS[row][0]
        is_soviet = not memory.peek("mover") and not memory.peek("is_human", 1)
        yield "S" if is_soviet else "A"
    elif row in BUTTONS and prompt in (*MOVING, "SCROLL"):
        yield BUTTONS[row][column >= RIGHT_BUTTONS]
    elif row == 1 and prompt in LOOKING:
        yield LOOKING[prompt]


def click_theatre(memory: Memory, at: Point, marker: Marker | None) -> Keys:
    """A unit that has moves is picked. Any other area is where the blinking unit is sent."""
    if memory.prompt in GOING_ON:
        yield " "
        return
    number = marker.subject[1] if marker and marker.subject else NONE
    if _can_move(memory, number) and memory.prompt == "BUILD_MENU":
        yield "D"
    if _can_move(memory, number) and memory.prompt in MOVING:
        yield from _pick(memory, number)
    else:
        yield from _press_on(memory, hexes.place_at(at), "G")


def _can_move(memory: Memory, number: int) -> bool:
    if number >= memory.peek("unit_count"):
        return False
    unit = Position(memory).units[number]
    return bool(unit.moves and unit.place) and unit.side == memory.peek("side")


def _pick(memory: Memory, number: int) -> Keys:
    for _ in range(MAX_UNITS):
        actor = memory.peek("actor")
        if memory.prompt not in MOVING or actor == number or not _can_move(memory, number):
            return
        yield "."
        if memory.peek("actor") == actor:  # refused: it is passing through another unit
            return


def _press_on(memory: Memory, place: Place, order: str) -> Keys:
    if place not in GRID.places:
        return
    if memory.prompt in LOOKING:
        yield LOOKING[memory.prompt]
    if memory.prompt not in (*MOVING, "SCROLL"):
        return
    if memory.peek("button") != NONE:
        yield "5"
    for _ in range(GRID.columns + GRID.rows):
        cursor = memory.peek("cursor_column"), memory.peek("cursor_row")
        if (key := hexes.key_towards(cursor, place)) is None:
            yield order if memory.prompt in MOVING else " "
            return
        yield key


def _choose(memory: Memory, column: int, row: int) -> Keys:
    """Move the highlight to the word that was clicked, and pick it."""
    status = memory.status
    is_question = status is not None and status.wanted.name == "YES_OR_NO"
    if row != (YES_OR_NO_ROW if is_question else BARS.get(memory.prompt or "")):
        return
    words = list(re.finditer(r"\S+", memory.row(row)))
    words = words[:2] if is_question else words[-memory.peek("bar_length") :]
    choice = next((n for n, word in enumerate(words) if word.start() <= column < word.end()), None)
    if choice is None:
        return
    for _ in words:
        if memory.peek("bar_choice") == choice:
            yield " "
            return
        yield "6"
