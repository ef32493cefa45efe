"""The after-action report: each season's map and battles, and how the war came out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Final

from usaaf.harness.games.bigthree.atlas import Atlas
from usaaf.harness.games.bigthree.position import (
    FIGHTER,
    LEVELS,
    NEUTRAL,
    NONE,
    PLACES,
    SEATS,
    Position,
)
from usaaf.harness.games.bigthree.theatre import COUNTERS, LAND, LETTERS, OWNERS
from usaaf.harness.reports import hexes
from usaaf.harness.reports.debrief import Chart, Debrief, Event, Table, TurnRecord
from usaaf.harness.reports.theatre import Area, Marker, Shape
from usaaf.rom.games.bigthree.tables.data import GRID, POWERS

CHARTS: Final = {
    "Victory points": ("victory_points", "VPs"),
    "Military points in hand": ("military_points", "MPs"),
    "Units lost": ("units_lost", "losses"),
}
REAL_SURRENDERS: Final = {"FR": "Spring 1940", "IT": "Summer 1943", "DE": "Spring 1945"}


def record(atlas: Atlas, now: Position, seat: int | None) -> TurnRecord:
    """The season that has just ended."""
    memory = now.memory
    date = max(memory.peek("date") - (not memory.peek("is_over")), memory.peek("first_date"))
    figures: dict[str, float] = {
        f"{OWNERS[side]} {unit}": now.by_side(label)[side]
        for label, unit in CHARTS.values()
        for side in now.sides
    }
    figures |= {f"{POWERS[n]} out": 1 for n in range(len(POWERS)) if now.has_surrendered(n)}
    return TurnRecord(
        date - memory.peek("first_date") + 1,
        now.caption(date),
        figures,
        list(_battles(atlas, now, date, seat)),
        list(_territory(now)),
        markers=[
            Marker(hexes.centre(u.place), Shape.SQUARE, COUNTERS[u.side], 0.5, text=LETTERS[u.kind])
            for u in now.units
            if u.place and u.kind < FIGHTER
        ],
    )


def _territory(now: Position) -> Iterator[Area]:
    """Each run of a side's areas along a row is one outline, to keep the record small."""
    for row in range(GRID.rows):
        column = 0
        while column < GRID.columns:
            owner, run = now.owner((column, row)), []
            while column < GRID.columns and now.owner((column, row)) == owner:
                run.append(hexes.outline((column, row)))
                column += 1
            if owner < NEUTRAL:
                top = [run[0][4], *(corner for cell in run for corner in (cell[5], cell[0]))]
                foot = [run[-1][1], *(corner for cell in run[::-1] for corner in cell[2:4])]
                yield Area([(round(x, 2), round(y, 2)) for x, y in top + foot], LAND[owner])


def _battles(atlas: Atlas, now: Position, date: int, seat: int | None) -> Iterator[Event]:
    """A battle's merit is the cost of what was destroyed: against the seat, if it was its own."""
    memory = now.memory
    names = ("date", "victor", "loser", "area_low", "area_high")
    columns = (memory.read(f"log_{name}", memory.constant("LOG_LENGTH")) for name in names)
    for stamp, victor, loser, low, high in zip(*columns, strict=True):
        if stamp != date + 1:
            continue
        lost, where = now.units[loser], atlas.name(PLACES[low | high << 8])
        if victor == NONE:
            text = f"{atlas.title(lost)} was lost landing at {where}"
        else:
            text = f"{atlas.title(now.units[victor])} destroyed {atlas.title(lost)} at {where}"
        cost = memory.peek("type_cost", lost.kind)
        yield Event(text, -cost if lost.side == seat else cost)


def debrief(atlas: Atlas, now: Position, records: Sequence[TurnRecord]) -> Debrief:
    """The verdict or the standing, and what each side did."""
    memory, winner = now.memory, now.memory.peek("winner")
    if memory.peek("is_over"):
        headline = "A draw" if winner == NEUTRAL else f"Victory for the {SEATS[winner]}"
    else:
        lead = "no side leads" if winner == NEUTRAL else f"the lead is with the {SEATS[winner]}"
        headline = f"{now.caption(memory.peek('date'))}: {lead}"
    return Debrief(
        headline,
        [_standing(atlas, now, side) for side in now.sides],
        replace(atlas.background, lines=atlas.lines),
        [
            # In this order the charts' colours are nearest to the map's.
            Chart(title, [f"{OWNERS[side]} {unit}" for side in reversed(now.sides)])
            for title, (_, unit) in CHARTS.items()
        ],
        [_surrenders(atlas, now, records)],
    )


def _standing(atlas: Atlas, now: Position, side: int) -> str:
    points, level = now.by_side("victory_points")[side], now.by_side("level")[side]
    text = f"The {SEATS[side]}: {points} VPs, {'an' if level in (0, 5) else 'a'} {LEVELS[level]}."
    if level < len(LEVELS) - 1:
        needed = now.memory.peek("level_points", level * len(SEATS) + side)
        text += f" The next level needs {needed}."
    hexes_held = (place for place, area in atlas.data.hexes.items() if "capital" in area.features)
    capitals = [atlas.name(place) for place in hexes_held if now.owner(place) == side]
    return f"{text} Capitals held: {', '.join(capitals) or 'none'}."


def _surrenders(atlas: Atlas, now: Position, records: Sequence[TurnRecord]) -> Table:
    rows = []
    for power, code in enumerate(POWERS):
        if any(unit.nation == power for unit in now.units):
            fell = next((r.caption for r in records if f"{code} out" in r.figures), "Yes")
            name = atlas.data.country_names[power].title()
            here = fell if now.has_surrendered(power) else "No"
            rows.append((name, here, REAL_SURRENDERS.get(code, "No")))
    columns = ("Power", "In this game", "In the war")
    return Table("Who surrendered", columns, rows, "Spring is March to June; summer, to October.")
