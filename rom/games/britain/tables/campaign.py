"""The campaign's tables: aircraft, sectors, squadrons and the ready-made British set-ups."""

from collections import Counter
from typing import Final

from usaaf.rom.games.britain.tables.data import (
    BRITISH_TYPES,
    ENGINE_FACTORS,
    FIGURES,
    RADAR_COUNT,
    ROLES,
    SITE_IDS,
    TERRAINS,
    ZONES,
    GameData,
    numbered,
)
from usaaf.rom.tables.listing import Listing
from usaaf.rom.tables.sheet import Row

NONE: Final = 0xFF
HIGH, AA, BALLOONS = 1, 2, 4  # site_fittings
EACH: Final = 3
CODE_LENGTH: Final = 3


def aircraft(data: GameData) -> Listing:
    """A table for each column of aircraft.csv."""
    listing, rows = Listing(), data.aircraft
    types = range(len(rows))
    for column in FIGURES:
        listing.table(f"type_{column}", (data.figure(n, column) for n in types))
    roles = [row.choice("role", numbered(ROLES)) for row in rows]
    for n, row in enumerate(rows):
        is_fighter = roles[n] <= ROLES.index("FIGHTER")
        if not is_fighter == bool(data.figure(n, "guns")) == bool(data.figure(n, "bursts")):
            row.fail("a fighter has guns and bursts, and any other type has neither")
        if n < len(BRITISH_TYPES) and not is_fighter:
            row.fail("the five British types of the campaign are fighters")
    listing.table("type_role", roles)
    listing.table(
        "type_crash_factors",
        (row.number("engines", 1, 8) * row.choice("engine", ENGINE_FACTORS) for row in rows),
    )
    listing.table("type_is_rocket", (row["engine"] == "ROCKET" for row in rows))
    listing.table("type_is_japanese", (row["nation"] == "JP" for row in rows))
    listing.names("type_names", (row.name("type", 11) for row in rows))
    listing.names("type_codes", (row.name("code", CODE_LENGTH).ljust(CODE_LENGTH) for row in rows))
    return listing


def geography(data: GameData) -> Listing:
    """The sectors, and the distances between hexes."""
    listing = Listing()
    listing.table("sector_hex", (sector.hex for sector in data.sectors))
    listing.table("hex_distances", (steps for row in data.distances for steps in row))
    listing.table("hex_terrain", (TERRAINS.index(row["terrain"]) for row in data.hexes))
    listing.table("hex_zone", [0, *(row.choice("zone", numbered(ZONES)) for row in data.hexes[1:])])
    listing.names("sector_names", (sector.name for sector in data.sectors))
    return listing


def squadrons(data: GameData) -> Listing:
    """What each flight number is at the start of the day."""
    listing, flights = Listing(), data.flights
    listing.table("squadron_type", (flight.type for flight in flights))
    listing.table("squadron_size", (flight.planes for flight in flights))
    listing.table("flight_partner", (NONE if f.partner is None else f.partner for f in flights))
    listing.names("squadron_names", (flight.name for flight in flights))
    return listing


def plans(data: GameData) -> Listing:
    """For each line of setups.csv, every site's fittings and every base's two types."""
    listing = Listing()
    listing.table("plan_fittings", (bits for row in data.plans for bits in _fittings(row)))
    listing.table("plan_types", (pair for row in data.plans for pair in _base_types(row)))
    listing.names("plan_names", (row.name("setup", 8) for row in data.plans))
    return listing


def _fittings(row: Row) -> list[int]:
    fittings = {site: 0 if site in SITE_IDS[:RADAR_COUNT] else AA for site in SITE_IDS}
    for column, bit in (("high_radar", HIGH), ("radar_aa", AA), ("balloons", BALLOONS)):
        allowed = SITE_IDS if bit == BALLOONS else SITE_IDS[:RADAR_COUNT]
        sites = set(row[column].split())
        if not sites <= set(allowed):
            row.fail(f"{column} names {min(sites - set(allowed))}, not one of {' '.join(allowed)}")
        if len(sites) > EACH or (len(sites) < EACH and bit != BALLOONS):
            row.fail(f"{column} names {len(sites)} sites, and the rules give {EACH}")
        for site in sites:
            fittings[site] |= bit
    return list(fittings.values())


def _base_types(row: Row) -> list[int]:
    """A byte for each site: a base's two types, one in each half."""
    packed, bases = [0] * RADAR_COUNT, Counter[str]()
    for base in SITE_IDS[RADAR_COUNT:]:
        pair = [name.strip() for name in row[base.lower()].split("+")]
        if len(pair) != 2 or len(set(pair) & set(BRITISH_TYPES)) != 2:
            row.fail(f"{base} is not two of {', '.join(BRITISH_TYPES)}, joined by +")
        if set(pair) == set(BRITISH_TYPES[:2]):
            row.fail(f"{base} services both Spitfires")
        bases.update(pair)
        packed.append(BRITISH_TYPES.index(pair[0]) << 4 | BRITISH_TYPES.index(pair[1]))
    for name in BRITISH_TYPES:
        if bases[name] < 2:
            row.fail(f"{name} is serviced at fewer than two bases")
    return packed
