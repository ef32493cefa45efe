"""The state block as one seat may know it (BOB.R20). All that is shown is read through this."""

from collections.abc import Iterator
from enum import IntEnum
from typing import Final, NamedTuple

from usaaf.harness.machine.memory import Memory
from usaaf.rom.games.britain.tables.data import (
    FIRST_RAIDER,
    FIRST_SITE,
    FLIGHT_COUNT,
    FLIGHT_PLANES,
    RADAR_COUNT,
    SITE_IDS,
)

RAF, LUFTWAFFE = 0, 1
NONE: Final = 0xFF
FRANCE: Final = 0
FIRST_BASE: Final = FIRST_SITE + RADAR_COUNT
SECTOR_COUNT: Final = FIRST_SITE + len(SITE_IDS)
LOG_LENGTH: Final = 16
PRESENT: Final = 1  # plane_state
SEEN_EMPTY, SEEN_PLANES = 1, 2  # report_presence
HIGH, AA, BALLOONS = 1, 2, 4  # site_fittings
RADAR_STRENGTH, BASE_STRENGTH = 25, 40
SPITFIRES: Final = frozenset({0, 1})
BANDS: Final = ("wavetop", "low", "medium", "high")
WEATHERS: Final = ("clear", "cloud", "fog", "storm")

Phase = IntEnum(
    "Phase",
    "OPENING SET_UP GERMAN_MOVEMENT GERMAN_ORDERS RADAR BRITISH_ORDERS BATTLES UPKEEP"
    " STAND_ALONE VERDICT",
    start=0,
)
Task = IntEnum("Task", "NONE PATROL LAND HUNT ESCORT BOMB PATHFIND DROP KAMIKAZE", start=0)
Course = IntEnum("Course", "OUTBOUND RETURNING HOMEBOUND ABORTED", start=0)


def side_of(flight: int) -> int:
    """RAF or LUFTWAFFE."""
    return int(flight >= FIRST_RAIDER)


def letter_of(flight: int) -> str:
    """What a player types for it."""
    return chr(ord("A") + flight - FIRST_RAIDER * side_of(flight))


def planes_of(memory: Memory, flight: int) -> int:
    """Those that are with it."""
    return memory.read("plane_state", FLIGHT_PLANES, FLIGHT_PLANES * flight).count(PRESENT)


def move_of(memory: Memory) -> int:
    """From -1."""
    return memory.number("move", 1, signed=True)


def clock_of(memory: Memory) -> str:
    """As 0715."""
    return f"{memory.peek('clock_hour'):02}{memory.peek('clock_minute'):02}"


class Flight(NamedTuple):
    """A flight that has planes. Past `planes`, each field is the array `flight_` of that name."""

    number: int
    planes: int
    type: int
    is_flying: int
    sector: int
    task: int
    target: int
    plot: int
    course: int
    is_loaded: int
    fuel: int
    bursts: int
    band: int
    wait: int


class Site(NamedTuple):
    """A radar site or an airbase, less what the seat has not learned of it."""

    sector: int
    damage: int
    is_destroyed: bool
    fittings: int
    types: tuple[int, ...]  # that it services; or, for the German, that were seen there

    @property
    def strength(self) -> int:
        """The damage that destroys it."""
        return RADAR_STRENGTH if self.sector < FIRST_BASE else BASE_STRENGTH


class Report(NamedTuple):
    """What radar or the observers said of a sector."""

    sector: int
    has_planes: bool
    planes: int | None


class Battle(NamedTuple):
    """A line of the log."""

    move: int
    sector: int
    british_lost: int
    german_lost: int
    damage: int


class View:
    """With no seat, two players see only what both may."""

    def __init__(self, memory: Memory, seat: int | None) -> None:
        self.memory = memory
        humans = memory.peek("humans")
        is_open = memory.peek("running_phase") == Phase.VERDICT or (seat is None and not humans)
        if seat is None and humans in (1, 2):
            seat = humans - 1
        self.sides = {RAF, LUFTWAFFE} if is_open else {seat}

    def flights(self) -> Iterator[Flight]:
        """The seat's own."""
        names = Flight._fields[2:]
        columns = [self.memory.read(f"flight_{name}", FLIGHT_COUNT) for name in names]
        for number, fields in enumerate(zip(*columns, strict=True)):
            if side_of(number) in self.sides and (planes := planes_of(self.memory, number)):
                yield Flight(number, planes, *fields)

    def sites(self) -> list[Site]:
        """All thirteen."""
        return [self._site(sector) for sector in range(FIRST_SITE, SECTOR_COUNT)]

    def _site(self, sector: int) -> Site:
        peek, place, base = self.memory.peek, sector - FIRST_SITE, sector - FIRST_BASE
        fittings = peek("site_fittings", place)
        types: tuple[int, ...] = ()
        if RAF in self.sides:
            if base >= 0:
                types = (peek("base_first_type", base), peek("base_second_type", base))
        else:
            is_known = base >= 0 or peek("site_aa_is_known", place)
            fittings = fittings & BALLOONS | (AA if is_known else 0)
            if base >= 0 and LUFTWAFFE in self.sides:
                types = tuple(n for n in range(8) if peek("base_types_seen", base) >> n & 1)
        is_destroyed = bool(peek("site_is_destroyed", place))
        return Site(sector, peek("site_damage", place), is_destroyed, fittings, types)

    def reports(self, prefix: str = "") -> list[Report]:
        """The sectors that were seen in this move, or with `last_` in the one before."""
        if RAF not in self.sides:
            return []
        presence = self.memory.read(f"{prefix}report_presence", SECTOR_COUNT)
        counts = self.memory.read(f"{prefix}report_count", FIRST_SITE).ljust(SECTOR_COUNT, b"\xff")
        return [
            Report(sector, seen == SEEN_PLANES, None)
            if count == NONE
            else Report(sector, count > 0, count)
            for sector, (seen, count) in enumerate(zip(presence, counts, strict=True))
            if seen or count != NONE
        ]

    def log(self) -> list[Battle]:
        """The latest battles, newest first."""
        length = min(self.memory.peek("battles_fought"), LOG_LENGTH)
        columns = (self.memory.read(f"log_{name}", length) for name in Battle._fields)
        return [Battle(*fields) for fields in zip(*columns, strict=True)]

    def destroyed(self) -> tuple[int, int]:
        """Radar sites, and airbases."""
        gone = self.memory.read("site_is_destroyed", len(SITE_IDS))
        return sum(map(bool, gone[:RADAR_COUNT])), sum(map(bool, gone[RADAR_COUNT:]))

    def spitfire_bases_destroyed(self) -> int:
        """As far as the seat knows."""
        return sum(s.is_destroyed and bool(SPITFIRES & set(s.types)) for s in self.sites())

    def men_lost(self, side: int) -> int:
        """Killed, drowned or captured."""
        peek = self.memory.peek
        return peek("men_lost_low", side) + 256 * peek("men_lost_high", side)
