"""The stand-alone battles' tables (BOB.R61)."""

import re
import textwrap
from itertools import accumulate
from typing import Final, NamedTuple

from usaaf.rom.games.britain.tables.campaign import AA, BALLOONS
from usaaf.rom.games.britain.tables.data import (
    FIRST_RAIDER,
    FLIGHT_COUNT,
    FLIGHT_PLANES,
    GameData,
    numbered,
)
from usaaf.rom.tables.listing import Listing
from usaaf.rom.tables.sheet import Row, index_by

YES: Final = 0x80
ELSEWHERE: Final = 29
WEATHERS: Final = ("CLEAR", "CLOUD", "FOG", "STORM")
TARGETS: Final = ("", "RADAR", "SHIP", "BASE", "ZONE")
TASKS: Final = {
    "RETURN": 3,  # unloaded, as a hunter is
    "HUNT": 3,
    "ESCORT": 4,
    "BOMB": 5,
    "PATHFINDER": 6,
    "DROP": 7,
    "KAMIKAZE": 8,
}
PATROL: Final = 1
KAMIKAZE_YEARS: Final = (1944, 1945)
SUMMARY_ROWS: Final = 4
SCREEN_COLUMNS: Final = 40
CAMPAIGN_SUMMARY: Final = (
    "12 AUGUST 1940, THE EVE OF EAGLE DAY. IN 50 MOVES THE LUFTWAFFE MUST DESTROY ALL SIX "
    "RADAR SITES OR THREE SPITFIRE BASES. NEITHER SIDE SEES THE OTHER'S PLANS."
)


class _Flight(NamedTuple):
    flight: int
    type: int
    planes: int
    task: int
    target: int


def par_of(battle: Row) -> int:
    """The raider's score that wins, which may be below zero."""
    if not re.fullmatch(r"[-+]?[0-9]{1,3}", battle["par"]):
        battle.fail(f"par is {battle['par']!r}, not a whole number from -999 to 999")
    return int(battle["par"])


def pars(data: GameData) -> Listing:
    """What the resident program and the board need."""
    listing, battles = Listing(), data.battles
    listing.names("battle_names", ["CAMPAIGN", *(row.name("name", 13) for row in battles)])
    listing.table("battle_par_low", (par_of(row) & 0xFF for row in battles))
    listing.table("battle_par_high", (par_of(row) >> 8 & 0xFF for row in battles))
    years = (row.number("year", 1900, 2100) for row in battles)
    listing.table("battle_allows_kamikaze", [0, *(year in KAMIKAZE_YEARS for year in years)])
    return listing


def settings(data: GameData) -> Listing:
    """Each battle's setting, its summary, and its flights."""
    listing, battles = Listing(), data.battles

    def column(name: str, source: str, choices: dict[str, int]) -> None:
        listing.table(f"battle_{name}", (row.choice(source, choices) for row in battles))

    times = [_time(row) for row in battles]
    listing.table("battle_hour", (hour for hour, _ in times))
    listing.table("battle_minute", (minute for _, minute in times))
    column("is_sea", "surface", {"LAND": 0, "SEA": YES})
    column("is_southward", "heading", {"NORTH": 0, "SOUTH": YES})
    column("weather", "weather", numbered(WEATHERS))
    column("target", "target", numbered(TARGETS))
    listing.table("battle_is_detected", (YES * row.number("detected", 0, 1) for row in battles))
    listing.table("battle_fittings", map(_fittings, battles))
    texts = [_wrap(CAMPAIGN_SUMMARY), *map(_summary, battles)]
    listing.names("battle_summaries", (line for text in texts for line in text))

    places = index_by(battles, "name")
    rows: list[list[Row]] = [[] for _ in battles]
    for row in data.battle_flights:
        rows[row.choice("battle", places)].append(row)
    forces = [_flights(data, battle, own) for battle, own in zip(battles, rows, strict=True)]
    listing.table("battle_first_row", accumulate(map(len, forces), initial=0))
    for place, name in enumerate(_Flight._fields):
        listing.table(f"row_{name}", (flight[place] for force in forces for flight in force))
    return listing


def _time(battle: Row) -> tuple[int, int]:
    match = re.fullmatch(r"([0-9]{1,2})[:.]?([0-5][05])(:00)?", battle["time"].zfill(4))
    if not match or int(match[1]) > 23:
        battle.fail(f"time is {battle['time']!r}, not from 0000 to 2355 in steps of 5 minutes")
    return int(match[1]), int(match[2])


def _fittings(battle: Row) -> int:
    if battle["target"] == "ZONE" and battle["surface"] == "SEA":
        battle.fail("a drop zone is on land")
    bits = AA * battle.number("aa", 0, 1) | BALLOONS * battle.number("balloons", 0, 1)
    if bits and not battle["target"]:
        battle.fail("AA and balloons need a target to guard")
    return bits


def _wrap(text: str) -> list[str]:
    lines = textwrap.wrap(text, SCREEN_COLUMNS)
    return lines + [""] * (SUMMARY_ROWS - len(lines))


def _summary(battle: Row) -> list[str]:
    lines = _wrap(battle["summary"] and battle.name("summary", SUMMARY_ROWS * SCREEN_COLUMNS))
    if len(lines) > SUMMARY_ROWS:
        battle.fail(f"the summary needs more than {SUMMARY_ROWS} rows of {SCREEN_COLUMNS}")
    return lines


def _flights(data: GameData, battle: Row, rows: list[Row]) -> list[_Flight]:
    """An escort goes with the nearest bombers above it in the file."""
    defenders: list[_Flight] = []
    raiders: list[_Flight] = []
    bombers = None
    for row in rows:
        aircraft, planes = row.choice("type", data.types), row.number("planes", 1, FLIGHT_PLANES)
        is_fighter = bool(data.figure(aircraft, "guns"))
        if row.choice("side", {"RAIDER": False, "DEFENDER": True}):
            if not is_fighter:
                row.fail("a defender is a fighter")
            defenders.append(_Flight(len(defenders), aircraft, planes, PATROL, ELSEWHERE))
            continue
        task, number = row.choice("task", TASKS), FIRST_RAIDER + len(raiders)
        _check_task(data, battle, row, aircraft)
        target = ELSEWHERE
        if row["task"] == "ESCORT":
            target = bombers or row.fail("an escort comes after the bombers that it escorts")
        elif row["task"] != "HUNT":
            bombers = number
        raiders.append(_Flight(number, aircraft, planes, task, target))
    most_raiders = FLIGHT_COUNT - FIRST_RAIDER
    if not (1 <= len(defenders) <= FIRST_RAIDER and 1 <= len(raiders) <= most_raiders):
        battle.fail(
            f"battle_flights.csv must give it 1 to {FIRST_RAIDER} defending flights "
            f"and 1 to {most_raiders} raiding ones"
        )
    return defenders + raiders


def _check_task(data: GameData, battle: Row, row: Row, aircraft: int) -> None:
    role, target = data.aircraft[aircraft]["role"], battle["target"]
    guns, bombs = data.figure(aircraft, "guns"), data.figure(aircraft, "bombs")
    is_fit, need = {
        "RETURN": (not guns, "a type with no guns"),
        "HUNT": (guns, "a fighter"),
        "ESCORT": (guns, "a fighter"),
        "PATHFINDER": (role == "LEVEL" and target, "a level bomber and a target"),
        "DROP": (role == "TRANSPORT" and target == "ZONE", "a transport and a zone"),
    }.get(row["task"], (bombs and target not in ("", "ZONE"), "bombs and a site or ship"))
    if not is_fit:
        row.fail(f"the task {row['task']} needs {need}")
