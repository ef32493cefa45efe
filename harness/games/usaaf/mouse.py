"""Clicks and arrows, turned into the game's own keys."""

import math
from collections import Counter
from typing import Final

from usaaf.harness.games.interface import Keys
from usaaf.harness.games.usaaf.places import Places, Square
from usaaf.harness.games.usaaf.raids import NONE
from usaaf.harness.machine.memory import Memory
from usaaf.harness.machine.status import Wanted
from usaaf.harness.reports.theatre import Marker, Point

LOOK: Final = "(L)OOK"
ESCAPE, RUB_OUT = "\x1b", "\x08"
BEFORE_THE_BOARD: Final = ("COMBAT", "STOPPED", "SITUATION_ROOM")
CITY_QUESTIONS: Final = ("TARGET_CITY", "SECONDARY_CITY", "FLAK_CITY", "PRODUCTION_CITY")
AIRFIELD_QUESTIONS: Final = ("GAINING_AIRFIELD", "LOSING_AIRFIELD")
LONGEST_PULSE: Final = 3600  # frames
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


def answer_with(places: Places, memory: Memory, at: Point, marker: Marker | None) -> Keys:
    """A click on the side panel: a raid to intercept, a target to bomb, or a square."""
    kind, number = marker.subject if marker and marker.subject else ("", 0)
    if kind == "raid" and memory.prompt in (*BEFORE_THE_BOARD, "RAID_BOARD", "SEND"):
        return _pick_raid(memory, number)
    if kind == "raid" and memory.prompt in ("DETECTED_RAID", "INTERCEPT_RAID"):
        return iter(_letter(number))
    if is_steering(memory):
        x, y = marker.at if marker and marker.subject else at
        return walk(memory, (int(x), int(y)))
    if kind == "airfield" and memory.prompt in AIRFIELD_QUESTIONS:
        return _number(memory, number + 1)
    if kind in ("city", "plant"):
        return _pick_city(places, memory, kind, number)
    return iter(())


def _pick_raid(memory: Memory, raid: int) -> Keys:
    """Go to the raid board, and ask how many gruppen to send at this raid."""
    if not memory.peek("humans") & memory.constant("LUFTWAFFE_HUMAN"):
        return
    if memory.prompt == "SEND":
        yield ESCAPE
    if memory.prompt in BEFORE_THE_BOARD:
        yield "B"
    for _ in range(LONGEST_PULSE):  # the board opens when the pulse has ended
        if memory.prompt not in ("COMBAT", None):
            break
        yield ""
    if memory.prompt == "RAID_BOARD":
        yield _letter(raid)


def _pick_city(places: Places, memory: Memory, kind: str, number: int) -> Keys:
    """From the assignment menu on, have the staff plan a raid on it."""
    city = number if kind == "city" else places.plants[number].city
    plant = number if kind == "plant" else _largest_plant(places, memory, city)
    if plant is not None:
        if memory.prompt == "ASSIGNMENT":
            yield "R"
        if memory.prompt == "ORIGIN_BASE":
            yield str(_nearest_base(places, memory, places.cities[city].square) + 1)
        if memory.prompt == "TARGET_KIND":
            yield _letter(places.plants[plant].industry)
    if memory.prompt in CITY_QUESTIONS:
        yield from _number(memory, city + 1)


def _largest_plant(places: Places, memory: Memory, city: int) -> int | None:
    """The one that is the greatest share of its industry, among those that may be bombed."""
    levels = memory.read("plant_level", len(places.plants))
    totals: Counter[int] = Counter()
    for plant, level in zip(places.plants, levels, strict=True):
        totals[plant.industry] += level
    demanded = memory.peek("political_target")
    merits = {
        number: (
            plant.industry == demanded,
            plant.industry in places.scored_industries,
            level / totals[plant.industry],
        )
        for number, (plant, level) in enumerate(zip(places.plants, levels, strict=True))
        if plant.city == city and level and memory.peek("industry_allowed", plant.industry)
    }
    return max(merits, key=merits.__getitem__, default=None)


def _nearest_base(places: Places, memory: Memory, square: Square) -> int:
    """Of those that have groups still free."""
    groups = memory.constant("GROUP_COUNT")
    orders = zip(memory.read("unit_base", groups), memory.read("group_raid", groups), strict=True)
    bases = {base for base, raid in orders if base < len(places.bases) and raid == NONE}

    def miles(base: int) -> float:
        squares = math.dist(places.bases[base].square, square)
        off_map = places.data.bases[base].number("off_map_miles", most=9999)
        return squares * memory.constant("MILES_A_SQUARE") + off_map

    return min(bases, key=miles, default=0)


def _number(memory: Memory, number: int) -> Keys:
    yield from RUB_OUT * memory.peek("entry_digits")
    yield from f"{number}\n"


def _letter(number: int) -> str:
    return chr(ord("A") + number)


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)
