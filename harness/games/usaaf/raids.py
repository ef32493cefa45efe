"""Raid orders and reports, read from the state block, and their routes on the map."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from usaaf.harness.games.usaaf.places import INDUSTRY_NAMES, Places, Square, middle
from usaaf.harness.machine.memory import Memory
from usaaf.harness.reports.theatre import Line

NONE: Final = 0xFF
USAAF, LUFTWAFFE = 0, 1
OTHER_KINDS: Final = ("Overlord railyard", "Flak", "Airfield", "Feint", "Deep escort")
KIND_NAMES: Final = (*INDUSTRY_NAMES, *OTHER_KINDS)  # manual 7.1
FLAK, AIRFIELD, FEINT, DEEP_ESCORT = range(len(KIND_NAMES) - 4, len(KIND_NAMES))
BOMBER_ROUTE, FEINT_ROUTE = "#f2f2f2", "#8fc7ff"
PULSES_AN_HOUR: Final = 6


class Raid(NamedTuple):
    """One raid's orders (manual 7.1)."""

    number: int
    kind: int
    target: int  # a plant, city, site or raid, by its kind
    base: int
    landing_base: int
    square: Square
    offset: Square
    altitude: int
    departure: int
    groups: tuple[int, ...]

    @property
    def letter(self) -> str:
        """As the USAAF knows it."""
        return chr(ord("A") + self.number)

    def aim(self, places: Places) -> str:
        """Such as "Oil at Ploesti"."""
        kind = KIND_NAMES[self.kind]
        if self.kind < FLAK:
            return f"{kind} at {places.cities[places.plants[self.target].city].name}"
        if self.kind == DEEP_ESCORT:
            return f"{kind} for raid {chr(ord('A') + self.target)}"
        named = {FLAK: places.cities, AIRFIELD: places.sites}.get(self.kind, [])
        name = next((place.name for place in named if place.square == self.square), "")
        return f"{kind} at {name or '{},{}'.format(*self.square)}"

    def route(self, places: Places, description: str) -> Iterator[Line]:
        """Out through the offset point, and on to another base if it shuttles."""
        squares = dict.fromkeys([places.bases[self.base].square, self.offset, self.square])
        colour = FEINT_ROUTE if self.kind == FEINT else BOMBER_ROUTE
        yield Line([*map(middle, squares)], colour, 1.6, self.kind == FEINT, True, description)
        if self.landing_base != self.base:
            onward = [middle(self.square), places.bases[self.landing_base].at]
            yield Line(onward, colour, 1, True, True, description)


def clock_time(pulses: int) -> str:
    """Such as 0640."""
    hour, tens = divmod(pulses, PULSES_AN_HOUR)
    return f"{hour:02}{tens}0"


def read_raids(memory: Memory, prefix: str = "") -> list[Raid]:
    """Today's raids, or with the prefix `last_` yesterday's. One with no group is half made."""
    count = memory.constant("RAID_COUNT")
    raid_of = memory.read(f"{prefix}group_raid", memory.constant("GROUP_COUNT"))

    def column(name: str) -> bytes:
        return memory.read(f"{prefix}raid_{name}", count)

    rows = zip(
        range(count),
        *map(column, ("kind", "target", "base", "landing_base")),
        zip(column("target_x"), column("target_y"), strict=True),
        zip(column("offset_x"), column("offset_y"), strict=True),
        *map(column, ("altitude", "departure")),
        strict=True,
    )
    return [
        Raid._make([*row, tuple(group for group, raid in enumerate(raid_of) if raid == row[0])])
        for row in rows
        if row[1] != NONE and row[0] in raid_of
    ]


def losses_as_told(memory: Memory, raid: int, seat: int | None) -> tuple[int, int, int]:
    """Bombers, USAAF fighters and interceptors: a side's own, and what it claims (R42)."""

    def word(name: str) -> int:
        return memory.peek(f"{name}_low", raid) | memory.peek(f"{name}_high", raid) << 8

    def told(kind: str, claimant: int) -> int:
        return word(f"report_{kind}") + (word(f"false_{kind}") if seat == claimant else 0)

    return told("bombers", LUFTWAFFE), told("fighters", LUFTWAFFE), told("interceptors", USAAF)
