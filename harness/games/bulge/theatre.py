"""The Ardennes for the side panel and the report."""

from collections.abc import Iterator, Sequence
from typing import Final

from usaaf.harness.games.bulge.history import REAL_FRONTS
from usaaf.harness.games.bulge.position import PLACES, SEATS, Position, name_of
from usaaf.harness.reports import hexes
from usaaf.harness.reports.theatre import (
    Area,
    Background,
    LegendEntry,
    Line,
    Marker,
    Shape,
    Theatre,
)
from usaaf.rom.games.bulge.tables.data import ALLIED, GERMAN, GRID, MEUSE, GameData
from usaaf.rom.tables.hexes import Place

GROUND: Final = "#10161d"
CLEAR, FOREST, GRID_LINE = "#39433f", "#22402d", "#1a2420"
RIVER, ROAD, TOWN = "#4f9be8", "#a08c66", "#f2e6c4"
GERMAN_GROUND, FRONT = "#ff6a1e38", "#ff8a3d"
SIDE_COLOURS: Final = ("#e6e6e6", "#7fd06a")
CUT_OFF, CUT_OFF_GROUND = "#ff5a5a", "#ff303060"
DEPOT, LIGHT, CURSOR, BATTLE, HISTORY = "#ffc53d", "#ffffff50", "#ffffff", "#ff4d4d", "#e9a8ff"
FORCES, HISTORY_LAYER = "Forces", "Against history"
CONDITIONS: Final = {"CUT_OFF": "cut off", "SUPPRESSED": "pinned", "DAMAGED": "damaged"}

OUTLINES: Final = {place: hexes.outline(place) for place in GRID.places}
CENTRES: Final = {place: hexes.centre(place) for place in GRID.places}
BORDERS: Final = [  # each side that two hexes share, once
    (place, other, way, hexes.side(place, way))
    for place in GRID.places
    for way in range(3)
    if (other := GRID.neighbour(place, way))
]
LEGEND: Final = (
    LegendEntry(Shape.SQUARE, SIDE_COLOURS[GERMAN], "German units"),
    LegendEntry(Shape.SQUARE, SIDE_COLOURS[ALLIED], "Allied units"),
    LegendEntry(Shape.RING, CUT_OFF, "Cut off"),
    LegendEntry(Shape.DOT, TOWN, "Town and its points"),
    LegendEntry(Shape.TRIANGLE, DEPOT, "Fuel depot"),
    LegendEntry(Shape.CROSS, BATTLE, "Attacked today"),
)


def background_of(data: GameData) -> Background:
    """The ground, the rivers, the roads and the towns."""
    areas = [
        Area(OUTLINES[place], FOREST if found.is_forest else CLEAR, GRID_LINE, _about(data, place))
        for place, found in data.hexes.items()
        if found.owner is not None
    ]
    sides = [(data.hexside(place, way), place, other, ends) for place, other, way, ends in BORDERS]
    rivers = [
        Line(ends, RIVER, 4 if side.river == MEUSE else 2, description=side.river.title())
        for side, _, _, ends in sides
        if side.river
    ]
    roads = [Line([CENTRES[a], CENTRES[b]], ROAD) for side, a, b, _ in sides if side.has_road]
    towns = [
        Marker(
            _beside(place, 0, -0.36),
            Shape.DOT,
            TOWN,
            0.26 + found.points / 100,
            name_of(data, place),
            str(found.points),
            _about(data, place),
        )
        for place, found in data.hexes.items()
        if found.points
    ]
    return Background(*hexes.size(GRID), GROUND, areas, [*rivers, *roads], towns)


def theatre_of(position: Position, background: Background, caption: str) -> Theatre:
    """The position, with the cursor and the lit hexes of the Apple's map."""
    memory, data = position.memory, position.data
    areas, lines = territory(position)
    areas += [Area(OUTLINES[place], CUT_OFF_GROUND) for place in position.marked("HEX_CUT_OFF")]
    markers = [
        Marker(
            _beside(place, -0.33, 0.14),
            Shape.TRIANGLE,
            DEPOT,
            0.24,
            description=f"Depot with {data.hexes[place].depot} fuel",
        )
        for place in position.marked("HAS_DEPOT")
    ]
    markers += stack_markers(position)
    fought = [battle.place for battle in position.battles if battle.day == position.day]
    markers += [battle_marker(place) for place in fought]
    if memory.overlay("PLAY") and memory.overlay("HUMAN") and memory.peek("map_is_drawn") == 1:
        lights = position.by_place("hex_light")
        areas += [Area(OUTLINES[place], LIGHT) for place, light in lights.items() if light]
        if cursor := PLACES.get(memory.peek("cursor_hex")):
            lines.append(Line([*OUTLINES[cursor], OUTLINES[cursor][0]], CURSOR, 2.5))
    day = min((day for day in REAL_FRONTS if day >= position.day), default=max(REAL_FRONTS))
    lines.append(real_front(day)._replace(layer=HISTORY_LAYER))
    return Theatre(background, caption, areas, lines, markers, LEGEND, (FORCES, HISTORY_LAYER))


def territory(position: Position) -> tuple[list[Area], list[Line]]:
    """The German's ground, and the front round it."""
    owners = position.owners
    areas = [Area(OUTLINES[place], GERMAN_GROUND) for place in position.german_hexes]
    front = [Line(ends, FRONT, 3) for a, b, _, ends in BORDERS if owners[a] + owners[b] == 1]
    return areas, front


def real_front(day: int) -> Line:
    """The real front at the end of day 4, 7 or 10."""
    points = [_beside(place, -0.5, 0) for place in REAL_FRONTS[day]]
    return Line(points, HISTORY, 2.5, True, description=f"The real front on day {day}, roughly")


def battle_marker(place: Place) -> Marker:
    """Where an attack was made."""
    return Marker(_beside(place, 0.34, 0.2), Shape.CROSS, BATTLE, 0.22)


def stack_markers(position: Position, is_described: bool = True) -> Iterator[Marker]:
    """A square for each stack, with its number of units."""
    for place, units in position.stacks.items():
        side, at = position.data.units[units[0]].side, _beside(place, 0, 0.08)
        if any(position.has(unit, "CUT_OFF") for unit in units):
            yield Marker(at, Shape.RING, CUT_OFF, 0.8)
        yield Marker(
            at,
            Shape.SQUARE,
            SIDE_COLOURS[side],
            0.36 + 0.03 * len(units),
            text=str(len(units)),
            description=_stack(position, place, side, units) if is_described else "",
            subject=("hex", GRID.number(place)),
        )


def _stack(position: Position, place: Place, side: int, units: Sequence[int]) -> str:
    data, table = position.data, position.memory.peek("uses_finished")
    rows = []
    for unit in units:
        kind = data.types[data.units[unit].type]
        conditions = [words for flag, words in CONDITIONS.items() if position.has(unit, flag)]
        numbers = f"{kind.attack[table]}-{kind.defence[table]}-{kind.movement}"
        rows.append(" ".join([kind.name.lower(), numbers, *conditions]))
    formations = ", ".join(dict.fromkeys(data.units[unit].formation.title() for unit in units))
    return f"{name_of(data, place)}, {SEATS[side]} ({formations}): {', '.join(rows)}"


def _about(data: GameData, place: Place) -> str:
    found = data.hexes[place]
    facts = [name_of(data, place), "forest" if found.is_forest else "clear"]
    facts += [f"{found.points} point{'s' * (found.points > 1)}"] * (found.points > 0)
    facts += [f"cover {found.cover}"] * (found.cover > 0)
    if found.source is not None:
        facts.append(f"source of {SEATS[found.source]} supply")
    return ", ".join(facts)


def _beside(place: Place, across: float, down: float) -> tuple[float, float]:
    x, y = CENTRES[place]
    return x + across, y + down
