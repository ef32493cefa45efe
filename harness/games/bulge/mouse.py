"""The keys that a click on either map types."""

from typing import Final

from usaaf.harness.games.bulge.position import PLACES
from usaaf.harness.games.interface import Keys
from usaaf.harness.machine.memory import Memory
from usaaf.harness.reports import hexes
from usaaf.rom.games.bulge.tables.data import GRID, MOST_IN_HEX
from usaaf.rom.tables.hexes import Place
from usaaf.rom.tables.hires import DOTS

ARROWS: Final = {(0, -1): "8", (1, 0): "6", (0, 1): "2", (-1, 0): "4"}
FINAL_PROMPTS: Final = ("PIN", "ROCKET")  # where SPACE cannot be taken back
MAP_PROMPTS: Final = (*FINAL_PROMPTS, "AIR", "ORDERS", "DESTINATION", "FINAL_MAP")
PICTURE_LINES: Final = 160


def click_hex(memory: Memory, place: Place) -> Keys:
    """Take the cursor to a hex and press SPACE. What is final takes a second click."""
    prompt = memory.prompt
    if prompt not in MAP_PROMPTS or place not in PLACES.values():
        return
    was_there = _cursor(memory) == place
    for _ in range(GRID.columns + GRID.rows):
        if memory.prompt != prompt:
            return
        if (key := hexes.key_towards(_cursor(memory), place)) is None:
            break
        yield key
    has_units = memory.peek("hex_count", GRID.number(place)) > 0
    if was_there or prompt == "DESTINATION" or (has_units and prompt not in FINAL_PROMPTS):
        yield "L" if prompt == "FINAL_MAP" else " "


def click_picture(memory: Memory, dot: tuple[int, int]) -> Keys:
    """A click on a hex of the Apple's map, or on a unit of the panel beside it."""
    if memory.prompt not in MAP_PROMPTS or dot[1] >= PICTURE_LINES:
        return
    if dot[0] < memory.constant("VIEW_BYTES") * DOTS:
        view = memory.peek("view_column"), memory.peek("view_row")
        cell = memory.constant("CELL_BYTES"), memory.constant("CELL_LINES")
        yield from click_hex(memory, hexes.place_of_dot(dot, view, *cell))
    elif memory.prompt == "DESTINATION":
        unit = (dot[1] - memory.constant("PANEL_TOP")) // memory.constant("PANEL_STEP")
        if 0 <= unit < MOST_IN_HEX:
            yield chr(ord("A") + unit)
    else:
        yield "L"


def _cursor(memory: Memory) -> Place:
    return memory.peek("cursor_column"), memory.peek("cursor_row")
