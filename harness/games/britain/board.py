"""The battle board in the side panel, with a side view of the heights beneath it."""

import math
from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import Final

from usaaf.harness.games.britain.places import FAINT, GRID, LAND, SEA, Places
from usaaf.harness.games.britain.theatre import SIDE_COLOURS, SOUND, WEATHER_FILLS
from usaaf.harness.games.britain.view import LUFTWAFFE, WEATHERS, letter_of, planes_of, side_of
from usaaf.harness.machine.memory import Memory
from usaaf.harness.reports.theatre import (
    Area,
    Background,
    LegendEntry,
    Line,
    Marker,
    Point,
    Shape,
    Theatre,
)
from usaaf.rom.games.britain.tables.data import FLIGHT_COUNT

Cell = tuple[int, int]

COLUMNS, ROWS = 19, 9
ROW_STEP: Final = math.sqrt(3) / 2
MARGIN: Final = 1.2
GROUND: Final = 15.4  # of the side view
HEIGHT_STEP: Final = 0.42
SIZE: Final = (COLUMNS + 2 * MARGIN, GROUND + 0.6)
BAND_FLOORS: Final = {"low": 1, "medium": 4, "high": 7}
MURK_COLUMNS: Final = 6
MURK_HEIGHTS: Final = {"cloud": (4, 6), "fog": (0, 1), "storm": (0, 12)}
TARGETS: Final = ("", "Radar site", "Ship", "Airbase", "Drop zone")
TARGET_ROW: Final = 4
ROUGH, SUN, ORDER = "#3b4a36", "#ffe066", "#7dff9a"
ORDER_PROMPTS: Final = ("DEPLOY", "FIGHTER_ORDER", "BOMBER_ORDER")


def centre_of(cell: Cell) -> Point:
    """Odd rows lie half a cell to the right."""
    return MARGIN + cell[0] + cell[1] % 2 / 2, MARGIN + cell[1] * ROW_STEP


def cell_at(at: Point) -> Cell | None:
    """None off the board."""
    cells = ((column, row) for column in range(COLUMNS) for row in range(ROWS))
    nearest = min(cells, key=lambda cell: math.dist(centre_of(cell), at))
    return nearest if math.dist(centre_of(nearest), at) < 0.6 else None


def cell_of(memory: Memory, flight: int) -> Cell:
    """Where a piece is."""
    return memory.peek("piece_column", flight), memory.peek("piece_row", flight)


def pieces(memory: Memory) -> list[int]:
    """The flights on the board."""
    return [n for n, is_on in enumerate(memory.read("piece_is_on_board", FLIGHT_COUNT)) if is_on]


def _question(memory: Memory) -> str | None:
    """A prompt's name outlasts its answer."""
    return memory.prompt if memory.status and memory.status.wanted else None


def is_showing(memory: Memory) -> bool:
    """Whether the Apple has a battle on its screen."""
    if _question(memory) == "BATTLE_ENDS":
        return True
    is_loaded = memory.overlay("BATTLE")
    return bool(is_loaded and memory.peek("is_in_battle") and memory.peek("battle_is_shown"))


@cache
def _outline(cell: Cell) -> list[Point]:
    x, y = centre_of(cell)
    turns = (math.radians(30 + 60 * corner) for corner in range(6))
    return [(x + math.cos(t) / math.sqrt(3), y + math.sin(t) / math.sqrt(3)) for t in turns]


def _level(height: float) -> float:
    return GROUND - height * HEIGHT_STEP


@cache
def background(is_sea: bool) -> Background:
    """The cells, and the bands of the side view."""
    areas = [
        Area(_outline((c, r)), SEA if is_sea else LAND if (3 * c + 5 * r) % 7 else ROUGH, GRID)
        for c in range(COLUMNS)
        for r in range(ROWS)
    ]
    lines, markers = [], []
    for name, floor in {"wavetop": 0, **BAND_FLOORS}.items():
        y = _level(floor - 0.5)
        lines.append(Line([(0.3, y), (SIZE[0] - 0.3, y)], GRID, is_dashed=floor > 0))
        markers.append(Marker((SIZE[0] - 1, _level(floor)), Shape.NONE, FAINT, 0.3, name))
    return Background(*SIZE, "#10161d", areas, lines, markers)


def theatre(places: Places, memory: Memory, caption: str) -> Theatre:
    """Everything on a board is public, but the raiders' heights while they are secret."""
    markers, lines = list(_sun(memory)), []
    stacked = Counter[Cell]()
    for flight in pieces(memory):
        cell, side = cell_of(memory, flight), side_of(flight)
        x, y = (part + 0.28 * stacked[cell] for part in centre_of(cell))
        stacked[cell] += 1
        aircraft, height = memory.peek("flight_type", flight), memory.peek("piece_height", flight)
        is_hidden = side == LUFTWAFFE and memory.peek("heights_are_hidden")
        is_loaded = bool(memory.peek("flight_is_loaded", flight))
        words = f"{planes_of(memory, flight)} {places.type_name(aircraft)}"
        words += "" if is_hidden else f", height {height}"
        words += ", loaded" if is_loaded else f", {memory.peek('flight_bursts', flight)} bursts"
        is_bomber = is_loaded or not places.data.figure(aircraft, "guns")
        piece = Marker(
            (x, y),
            Shape.SQUARE if is_bomber else Shape.DOT,
            SIDE_COLOURS[side],
            0.74,
            text=letter_of(flight),
            description=words,
            subject=("piece", flight),
        )
        turn = math.radians(60 * memory.peek("piece_facing", flight))
        nose = (x + 0.8 * math.cos(turn), y + 0.8 * math.sin(turn))
        lines.append(Line([(x, y), nose], piece.colour, 1.5, has_arrow=True))
        markers.append(piece)
        if not is_hidden:
            markers.append(piece._replace(at=(x, _level(height)), size=0.5))
    is_asked = _question(memory) in ORDER_PROMPTS
    if is_asked and not memory.peek("turn"):
        at = centre_of((memory.peek("order_column"), memory.peek("order_row")))
        markers.append(Marker(at, Shape.RING, ORDER, 0.9, description="Where it is to start"))
    elif is_asked:
        markers += _order(memory)
    legend = [
        LegendEntry(Shape.DOT, SIDE_COLOURS[0], "defender"),
        LegendEntry(Shape.DOT, SIDE_COLOURS[1], "raiding fighter"),
        LegendEntry(Shape.SQUARE, SIDE_COLOURS[1], "bomber"),
        LegendEntry(Shape.RING, ORDER, "the order"),
    ]
    areas = [*_murk(memory), *_target(memory)]
    return Theatre(
        background(bool(memory.peek("board_is_sea"))), caption, areas, lines, markers, legend
    )


def _order(memory: Memory) -> Iterator[Marker]:
    kind = memory.peek("order_kind")
    cells = {"To be given its order": cell_of(memory, memory.peek("commanded"))}
    if kind == memory.constant("ORDER_MOVE"):
        cells["Where it is to move"] = (memory.peek("order_column"), memory.peek("order_row"))
    elif kind == memory.constant("ORDER_ATTACK"):
        cells["To be attacked"] = cell_of(memory, memory.peek("order_target"))
    for words, cell in cells.items():
        yield Marker(centre_of(cell), Shape.RING, ORDER, 1.1, description=words)


def _sun(memory: Memory) -> Iterator[Marker]:
    """East at 0500, south at 1200, west at 2000 (AIR.3a)."""
    if memory.peek("is_night"):
        return
    hours = memory.peek("clock_hour") + memory.peek("clock_minute") / 60
    bearing = 180 + 90 * (hours - 12) / (7 if hours < 12 else 8)
    turn = math.radians(bearing + (180 if memory.peek("board_is_southward") else 0))
    x, y = centre_of((COLUMNS // 2, ROWS // 2))
    reach = min(
        (x - 0.3) / max(abs(math.cos(turn)), 0.01), (y - 0.4) / max(abs(math.sin(turn)), 0.01)
    )
    at = (x + reach * math.cos(turn), y + reach * math.sin(turn))
    yield Marker(at, Shape.DOT, SUN, 0.6, description="The sun: attack out of it, from above")


def _murk(memory: Memory) -> Iterator[Area]:
    if weather := memory.peek("board_weather"):
        name, first = WEATHERS[weather], memory.peek("murk_column")
        columns = range(COLUMNS) if name == "fog" else range(first, first + MURK_COLUMNS)
        lowest, highest = MURK_HEIGHTS[name]
        words = f"{name.title()} at heights {lowest} to {highest}"
        left, right = MARGIN + columns[0] - 0.5, MARGIN + columns[-1] + 1
        plan = (MARGIN - 0.5, MARGIN + (ROWS - 1) * ROW_STEP + 0.5)
        for top, bottom in (plan, (_level(highest + 0.5), _level(lowest - 0.5))):
            corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
            yield Area(corners, WEATHER_FILLS[weather], None, words)


def _target(memory: Memory) -> Iterator[Area]:
    if kind := memory.peek("target_kind"):
        words = f"{TARGETS[kind]}: {memory.peek('target_damage')} damage in this battle"
        for column in range(memory.peek("target_left"), memory.peek("target_right") + 1):
            for row in range(TARGET_ROW, memory.peek("target_bottom") + 1):
                yield Area(_outline((column, row)), f"{SOUND}55", SOUND, words)
