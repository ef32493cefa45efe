"""The whole map for the side panel: who holds what, and every unit."""

from collections import defaultdict
from functools import lru_cache
from typing import Final

from usaaf.harness.games.bigthree.atlas import SIGN_COLOUR, Atlas
from usaaf.harness.games.bigthree.position import (
    FIGHTER,
    FLEET,
    NONE,
    PROHIBITED,
    SEA,
    SEATS,
    Position,
    Unit,
)
from usaaf.harness.reports import hexes
from usaaf.harness.reports.theatre import Area, LegendEntry, Marker, Point, Shape, Theatre
from usaaf.rom.games.bigthree.tables.data import GRID
from usaaf.rom.games.bigthree.tables.scenarios import BRIDGEHEAD, FORT, OWNER_BITS
from usaaf.rom.tables.hexes import Place

OWNERS: Final = ("Axis", "Allied", "Soviet", "Neutral", "Sea", "Prohibited")
LAND: Final = ("#54406e", "#2b6140", "#7a3d22", "#5d6068", "", "#1b1f22")  # as on the Apple
COUNTERS: Final = ("#d0b0ff", "#7fe39a", "#ffa566", "#d9dbe0")
LETTERS: Final = "IAPFBNU"
MARKS: Final = {"MISSION_DONE": "MC", "UNSUPPLIED": "out of supply", "ESCORTING": "with a convoy"}
WORKS_COLOUR: Final = "#f2e6b8"
ALARM_COLOUR: Final = "#ff4d4d"
ACTOR_COLOUR: Final = "#ffffff"
LEGEND: Final = (
    *(LegendEntry(Shape.SQUARE, COUNTERS[side], name) for side, name in enumerate(SEATS)),
    LegendEntry(Shape.SQUARE, COUNTERS[3], "Infantry, Armor, Paratroops"),
    LegendEntry(Shape.DOT, COUNTERS[3], "Fighter, Bomber"),
    LegendEntry(Shape.DIAMOND, COUNTERS[3], "Navy, U-boat"),
    LegendEntry(Shape.DIAMOND, SIGN_COLOUR, "capital"),
    LegendEntry(Shape.SQUARE, SIGN_COLOUR, "industry"),
    LegendEntry(Shape.RING, SIGN_COLOUR, "port"),
)


def draw(atlas: Atlas, position: Position, caption: str) -> Theatre:
    """The position as it stands."""
    memory, markers = position.memory, []
    stacks: dict[Place, list[Unit]] = defaultdict(list)
    for unit in sorted(position.units, key=lambda unit: unit.kind):
        if unit.place:
            stacks[unit.place].append(unit)
    blinker = memory.peek("blinker") if memory.peek("phase") else NONE
    for place, stack in stacks.items():
        for unit, (at, size) in zip(stack, _layout(place, len(stack)), strict=True):
            if position.has(unit, "UNSUPPLIED"):
                markers.append(Marker(at, Shape.RING, ALARM_COLOUR, 1.5 * size))
            if unit.number == blinker:
                markers.append(Marker(at, Shape.RING, ACTOR_COLOUR, 1.8 * size))
            markers.append(_counter(atlas, position, unit, at, size))
    areas, signs = _land(atlas, position.owner_bytes)
    return Theatre(atlas.background, caption, areas, atlas.lines, [*signs, *markers], LEGEND)


@lru_cache(maxsize=2)
def _land(atlas: Atlas, owners: bytes) -> tuple[list[Area], list[Marker]]:
    areas, signs = [], []
    for place, byte in zip(GRID.places, owners, strict=True):
        owner = byte & OWNER_BITS
        if owner == SEA:
            continue
        works = [name for bit, name in ((FORT, "fort"), (BRIDGEHEAD, "bridgehead")) if byte & bit]
        about = ". ".join([atlas.describe(place), ", ".join([OWNERS[owner], *works])])
        areas.append(Area(hexes.outline(place, 0.97), LAND[owner], None, about))
        if works:
            areas.append(Area(hexes.outline(place, 0.85), None, WORKS_COLOUR, about))
        if owner != PROHIBITED and place in atlas.signs:
            signs.append(atlas.signs[place])
    return areas, signs


def _layout(place: Place, count: int) -> list[tuple[Point, float]]:
    """A stack is laid out side by side, in rows of up to three."""
    x, y = hexes.centre(place)
    size = 0.5 if count == 1 else 0.42 if count == 2 else 0.31
    rows = [min(3, count - start) for start in range(0, count, 3)]
    return [
        ((x + (n - (length - 1) / 2) * size, y + 0.08 + (row - (len(rows) - 1) / 2) * size), size)
        for row, length in enumerate(rows)
        for n in range(length)
    ]


def _counter(atlas: Atlas, position: Position, unit: Unit, at: Point, size: float) -> Marker:
    facts = [atlas.title(unit), *(text for mark, text in MARKS.items() if position.has(unit, mark))]
    text = LETTERS[unit.kind]
    if unit.cargo != NONE:
        facts.append(f"carrying {atlas.title(position.units[unit.cargo])}")
        text += "+"
    shape = Shape.SQUARE if unit.kind < FIGHTER else Shape.DOT if unit.kind < FLEET else None
    return Marker(
        at,
        shape or Shape.DIAMOND,
        COUNTERS[unit.side],
        size * (0.95 if shape else 1.2),
        text=text,
        description=", ".join(facts),
        subject=("unit", unit.number),
    )
