"""The scenarios: each is the first value of a part of the state block (opening/new_game.s)."""

import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Final

from usaaf.rom.errors import DataError
from usaaf.rom.games.bigthree.tables.board import AREA_SLOTS, address_of, slot_of
from usaaf.rom.games.bigthree.tables.data import (
    MAX_UNITS,
    POWER_SIDES,
    POWERS,
    SEASONS,
    SIDES,
    TYPES,
    GameData,
    flag,
    numbered,
    place_of,
)
from usaaf.rom.tables.hexes import Place
from usaaf.rom.tables.listing import Listing
from usaaf.rom.tables.sheet import NONE, Row

MAX_SCENARIOS: Final = 7  # as many as the overlay has room for
STORY_LINES: Final = 7
STORY_WIDTH: Final = 40
LEVELS: Final = ("sd", "td", "tv", "sv", "av")

# As in state.inc and board.inc.
NEUTRAL, SEA, PROHIBITED = 3, 4, 5
OWNERS: Final = {**numbered([*SIDES, "NEUTRAL"]), "OUT": PROHIBITED}
OWNER_BITS, BRIDGEHEAD, FORT = 0x07, 0x80, 0x40
AT_WAR, AT_PEACE, SURRENDERED = 0x80, 0x40, 0x01
IN_POOL, ABOARD = 0, 1
ENTRIES: Final = {"IT": "italy_at_war", "US": "usa_at_war", "SU": "soviets_at_war"}
AIRBORNE, FLEET = TYPES.index("AIRBORNE"), TYPES.index("FLEET")


@dataclass
class Unit:
    """A unit as a scenario begins."""

    kind: int
    nation: int
    side: int
    address: int = IN_POOL << 8
    cargo: int = NONE
    ready: int = 0


def read(data: GameData) -> list[Row]:
    """The rows of scenarios.csv, which are numbered from 1 in order."""
    rows = data.sheet(
        "scenarios.csv",
        "scenario name start_year start_season end_year end_season italy_at_war soviets_at_war "
        "usa_at_war france_surrendered story",
    )
    if not 1 <= len(rows) <= MAX_SCENARIOS:
        raise DataError(f"{data.files['scenarios.csv']} must have 1 to {MAX_SCENARIOS} scenarios")
    for number, row in enumerate(rows, 1):
        row.number("scenario", number, number)
    return rows


def tables(data: GameData) -> Listing:
    """Every scenario's name, story, sides and first state."""
    rows, listing = read(data), Listing()
    listing.names("scenario_names", (row.name("name", 18) for row in rows))
    listing.names("scenario_stories", (line for row in rows for line in _story(row)))
    sides = _by_scenario(
        data.sheet("scenario_sides.csv", f"scenario side mp deployments {' '.join(LEVELS)}"), rows
    )
    units = _by_scenario(
        data.sheet("scenario_units.csv", "scenario id nation type row col aboard pool_year"), rows
    )
    columns = " ".join(f"s{number}" for number in range(1, len(rows) + 1))
    control = data.sheet("scenario_control.csv", f"row col {columns}")

    labels, playing = [f"scenario_{n}" for n in range(1, len(rows) + 1)], []
    listing.split_addresses("scenario", labels)
    for number, row in enumerate(rows):
        by_side = _sides(row, sides[number])
        owners = _owners(data, row, control, f"s{number + 1}")
        forces = _units(data, row, units[number], owners, by_side)
        listing.table(labels[number], _state(data, row, by_side, owners, forces))
        playing.append(sum(1 << side for side in by_side))
    listing.table("scenario_sides", playing)
    return listing


def _story(row: Row) -> list[str]:
    text = row.name("story", STORY_LINES * STORY_WIDTH) if row["story"] else ""
    lines = textwrap.wrap(text, STORY_WIDTH)
    if len(lines) > STORY_LINES:
        row.fail(f"the story takes more than {STORY_LINES} lines of {STORY_WIDTH} characters")
    return lines + [""] * (STORY_LINES - len(lines))


def _by_scenario(rows: Sequence[Row], scenarios: Sequence[Row]) -> list[list[Row]]:
    groups: list[list[Row]] = [[] for _ in scenarios]
    for row in rows:
        groups[row.number("scenario", 1, len(scenarios)) - 1].append(row)
    return groups


def _sides(scenario: Row, rows: Sequence[Row]) -> dict[int, Row]:
    sides: dict[int, Row] = {}
    for row in rows:
        if sides.setdefault(row.choice("side", numbered(SIDES)), row) is not row:
            row.fail(f"the scenario has the side {row['side']} twice")
        figures = [row.number(level, 0, 250) for level in LEVELS]
        if figures != sorted(figures):
            row.fail(f"{', '.join(LEVELS)} must not go down")
    if 0 not in sides or len(sides) < 2:
        scenario.fail("scenario_sides.csv must give it the Axis and at least one other side")
    return sides


def _owners(data: GameData, scenario: Row, rows: Sequence[Row], column: str) -> dict[Place, int]:
    owners = {at: SEA if area.terrain == "SEA" else PROHIBITED for at, area in data.hexes.items()}
    choices = OWNERS | {f"{side}+": number | BRIDGEHEAD for side, number in numbered(SIDES).items()}
    listed: dict[Place, Row] = {}
    for row in rows:
        area = data.hexes[place := place_of(row)]
        if listed.setdefault(place, row) is not row:
            row.fail(f"{area.name} is also on row {listed[place].line}")
        owner = row.choice(column, choices, blank=PROHIBITED)
        if owner == PROHIBITED:
            continue
        if not area.is_land:
            row.fail(f"{area.name} is {area.terrain}, so nobody can own it")
        if owner & BRIDGEHEAD and "port" not in area.features:
            row.fail(f"{area.name} is not a port, so it cannot be a bridgehead")
        is_razed = area.country == "FR" and flag(scenario, "france_surrendered")
        owners[place] = owner | FORT * (area.terrain == "FORT" and not is_razed)
    return owners


def _date(data: GameData, row: Row, end: str) -> int:
    date = row.number(f"{end}_year", 1900, 1999), row.choice(f"{end}_season", numbered(SEASONS))
    if date not in data.dates:
        row.fail(f"its {end} is not a season of calendar.csv")
    return data.dates.index(date)


def _units(
    data: GameData,
    scenario: Row,
    rows: Sequence[Row],
    owners: dict[Place, int],
    sides: dict[int, Row],
) -> list[Unit]:
    if not 1 <= len(rows) <= MAX_UNITS:
        scenario.fail(f"scenario_units.csv must give it 1 to {MAX_UNITS} units, not {len(rows)}")
    rows = sorted(rows, key=lambda row: row.number("id", 1, len(rows)))
    units, armies = [], set()
    for number, row in enumerate(rows, 1):
        if row.number("id") != number:
            row.fail(f"the scenario has two units with the id {row['id']}, or lacks {number}")
        unit = _unit(data, row, owners)
        if unit.side not in (*sides, NEUTRAL):
            row.fail(f"scenario_sides.csv does not give the scenario the side {SIDES[unit.side]}")
        if row["nation"] == "FR" and flag(scenario, "france_surrendered"):
            row.fail("France has surrendered, so it has no units")
        if row["row"] and unit.kind < AIRBORNE and not flag(row, "aboard"):
            if (stack := (unit.address, row["nation"] in POWERS)) in armies:
                row.fail("another ground unit is in that area")
            armies.add(stack)
        units.append(unit)
    for number, (row, unit) in enumerate(zip(rows, units, strict=True)):
        if flag(row, "aboard"):
            _board(row, number, unit, units)
    if not any(unit.nation == POWERS.index("DE") for unit in units):
        scenario.fail("scenario_units.csv must give it a German unit")
    return units


def _unit(data: GameData, row: Row, owners: dict[Place, int]) -> Unit:
    row.choice("nation", data.countries)
    kind, nation = row.choice("type", numbered(TYPES)), data.country_numbers[row["nation"]]
    is_power = nation < len(POWERS)
    unit = Unit(kind, nation, POWER_SIDES[nation] if is_power else NEUTRAL)
    if row["pool_year"]:
        year = row.number("pool_year", 1900, 1999)
        unit.ready = next((n for n, date in enumerate(data.dates) if date[0] >= year), NONE)
    if not is_power and (kind or not row["row"]):
        row.fail("a garrison must be infantry, and start on the map")
    if row["row"] or row["col"]:
        area, owner = data.hexes[place := place_of(row)], owners[place] & OWNER_BITS
        unit.address = address_of(place)
        if not is_power:
            if area.country != row["nation"] or owner > NEUTRAL:
                row.fail(f"a garrison starts in play in its own country, and not in {area.name}")
            unit.side = owner
        elif kind >= FLEET and not area.is_harbor:
            row.fail(f"a sea unit cannot be in {area.name}")
        elif owner != unit.side and not (owner == SEA and (kind >= FLEET or flag(row, "aboard"))):
            row.fail(f"its side does not control {area.name}")
    return unit


def _board(row: Row, number: int, unit: Unit, units: Sequence[Unit]) -> None:
    if unit.kind >= AIRBORNE or unit.nation >= len(POWERS) or not row["row"]:
        row.fail("only a power's ground unit on the map can be aboard")
    for fleet in units:
        is_there = (fleet.kind, fleet.address, fleet.side) == (FLEET, unit.address, unit.side)
        if is_there and fleet.cargo == NONE:
            fleet.cargo, unit.address = number, ABOARD << 8
            return
    row.fail("no fleet of its side is free in that area")


def _power_states(scenario: Row, units: Sequence[Unit]) -> Iterator[int]:
    for nation, code in enumerate(POWERS):
        if code == "FR" and flag(scenario, "france_surrendered"):
            yield AT_WAR | SURRENDERED
        elif all(unit.nation != nation for unit in units):
            yield 0
        else:
            yield AT_WAR if code not in ENTRIES or flag(scenario, ENTRIES[code]) else AT_PEACE


def _state(
    data: GameData,
    scenario: Row,
    sides: dict[int, Row],
    owners: dict[Place, int],
    units: Sequence[Unit],
) -> bytes:
    start, end = _date(data, scenario, "start"), _date(data, scenario, "end")
    if end < start:
        scenario.fail("it ends before it starts")
    for side, row in sides.items():
        if all(unit.side != side or unit.nation >= len(POWERS) for unit in units):
            row.fail("scenario_units.csv gives that side no units")

    def by_side(column: str, least: int, most: int) -> list[int]:
        return [
            sides[n].number(column, least, most) if n in sides else 0 for n in range(len(SIDES))
        ]

    slots = bytearray([PROHIBITED] * AREA_SLOTS)
    for place, owner in owners.items():
        slots[slot_of(place)] = owner
    return bytes(
        [
            *(start, start, end, len(units)),
            *_power_states(scenario, units),
            *by_side("mp", 0, 99),
            *by_side("deployments", 1, 30),
            *(figure for level in LEVELS for figure in by_side(level, 0, 250)),
            *slots,
            *(unit.kind for unit in units),
            *(unit.nation for unit in units),
            *(unit.side for unit in units),
            *(unit.address & 0xFF for unit in units),
            *(unit.address >> 8 for unit in units),
            *(unit.cargo for unit in units),
            *(unit.ready for unit in units),
        ]
    )
