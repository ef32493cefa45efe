"""The tables that stay in memory: aircraft, industries, places and names."""

import re
from itertools import groupby
from typing import Final

from usaaf.rom.errors import DataError
from usaaf.rom.games.usaaf.tables import data as limits
from usaaf.rom.games.usaaf.tables.data import FIRST_USAAF_TYPE, GROUP_COUNT, GRUPPE_COUNT, GameData
from usaaf.rom.tables.listing import Listing
from usaaf.rom.tables.sheet import NONE, Row

MILES_A_SQUARE: Final = 33
YES: Final = 0x80
LONGEST_RUN: Final = 32
PLANT_FLAGS: Final = {
    "OVERLORD": 0x80,
    "SUB_PEN": 0x40,
    "LAUNCH_SITE": 0x20,
    "UNDERGROUND": 0x10,
    "UNDER_CONSTRUCTION": 0,  # every plant that is listed may build
    "ABOVE_CEILING": 0,
}
# Column: table, least, most. The limits keep each formula within its word (R33).
RATINGS: Final = {
    "cannon": ("type_cannon", 0, 20),
    "maneuver": ("type_maneuver", 0, 60),
    "maneuver_20000_up": ("type_high_maneuver", 0, 60),
    "durability": ("type_durability", 1, 99),
    "speed": ("type_speed", 10, 99),
    "fuel_limit": ("type_fuel_limit", 1, 99),
    "max_altitude": ("type_ceiling", 1, 50),
    "climb": ("type_climb", 1, 50),
    "class": ("type_class", 1, 9),
}
TYPES_THE_RULES_NAME: Final = (
    *("ME109G", "ME109K", "FW190A", "FW190D", "FW190F", "TA152H", "DO335A", "ME410A"),
    *("ME110G", "JU88G", "ME262A", "ME163B", "HE162A", "P40E", "P47B", "P47D", "P51B"),
    *("P51D", "P38G", "P38J", "B17F", "B17G", "B24D", "B24J"),
)
NUMBER_MARK: Final = "#"
MAX_PATTERNS: Final = 128
SHARED_ROOM: Final = 5500  # bytes, for the places, the names and the coast together


def counts(data: GameData) -> Listing:
    listing = Listing()
    listing.constant("ZONE_COLUMNS", limits.ZONE_COLUMNS)
    listing.constant("FIRST_SOUTHERN_ROW", limits.FIRST_SOUTHERN_ROW)
    listing.constant("CITY_COUNT", len(data.cities))
    listing.constant("SITE_COUNT", len(data.sites))
    listing.constant("PLANT_COUNT", len(data.plants))
    listing.constant("FIRST_FACTORY", data.plants.index(data.factories[0]))
    listing.constant("FACTORY_COUNT", len(data.factories))
    for number, name in enumerate(TYPES_THE_RULES_NAME, 1):  # by id, so a table may rename them
        listing.constant(f"TYPE_{name}", number)
    return listing


def ratings(data: GameData) -> Listing:
    listing = Listing()
    for name in ("GROUP_COUNT", "GRUPPE_COUNT", "MAX_CITIES", "MAX_PLANTS", "MAX_FACTORIES"):
        listing.constant(f"DATA_{name}", getattr(limits, name))
    for column, (name, least, most) in RATINGS.items():
        listing.table(name, [0, *(row.number(column, least, most) for row in data.aircraft)])
    listing.table("type_load", [0, *map(_load, data.aircraft)])
    jets = (YES * row.number("jet_or_rocket", most=1) for row in data.aircraft)
    listing.table("type_is_jet", [0, *jets])

    classes = [data.classes[plant["class"]] for plant in data.plants]
    firsts = (sum(c < industry for c in classes) for industry in range(len(data.industries) + 1))
    listing.table("industry_first_plant", firsts)
    listing.table("plant_city", (data.city_places[plant["city"]] for plant in data.plants))
    listing.table("plant_flags", map(_flags, data.plants))
    return listing


def _load(aircraft: Row) -> int:
    if aircraft.number("id") < FIRST_USAAF_TYPE:
        return aircraft.number("rocket", most=6)
    return aircraft.number("bomb_load", most=20)


def _flags(plant: Row) -> int:
    flags = set(plant["flags"].split())
    for flag in flags - PLANT_FLAGS.keys():
        plant.fail(f"unknown flag {flag} (one of {', '.join(PLANT_FLAGS)})")
    return sum(PLANT_FLAGS[flag] for flag in flags)


def places(data: GameData) -> Listing:
    listing = Listing()
    for kind, rows in (("city", data.cities), ("site", data.sites), ("base", data.bases)):
        listing.table(f"{kind}_x", (data.square(row)[0] for row in rows))
        listing.table(f"{kind}_y", (data.square(row)[1] for row in rows))

    listing.table("industry_defence", (row.number("defence", 1, 50) for row in data.industries))

    miles = (row.number("off_map_miles", most=999) for row in data.bases)
    listing.table("base_off_map_squares", (round(each / MILES_A_SQUARE) for each in miles))
    listing.table("base_first_month", (row.month("first_date") for row in data.bases))
    listing.table("base_last_month", (row.month("last_date", NONE) for row in data.bases))
    for base in data.bases:
        if data.region_of(base).month("cover_zone_date", NONE) > base.month("first_date"):
            base.fail(f"{base['name']} is in no fighter cover zone when it opens")

    for name, column in (("cover", "cover_zone_date"), ("capture", "capture_date")):
        listing.table(f"region_{name}_month", (row.month(column, NONE) for row in data.regions))
    runs: list[int] = []
    row_starts = []
    for letters in data.region_map:
        row_starts.append(len(runs))
        for letter, squares in groupby(letters):
            for left in range(len(list(squares)), 0, -LONGEST_RUN):
                runs.append(data.region_places[letter] * LONGEST_RUN + min(left, LONGEST_RUN) - 1)
    if len(runs) > 256:
        raise DataError(f"{data.files['regions.txt']} changes region over 256 times along its rows")
    listing.table("region_row_start", row_starts)
    listing.table("region_runs", runs)
    return listing


def names(data: GameData) -> Listing:
    listing = Listing()
    listing.names_in_blocks("city_names", [row.name("name", 12) for row in data.cities])
    listing.names_in_blocks("type_names", ["", *(row.name("type", 6) for row in data.aircraft)])
    listing.names("base_names", (row.name("name", 7) for row in data.bases))

    # "2/JG26" is the pattern "2/JG#" with the number 26: two bytes a unit, not seven.
    patterns: list[str] = []
    codes, numbers = [0] * (GROUP_COUNT + GRUPPE_COUNT), [0] * (GROUP_COUNT + GRUPPE_COUNT)
    for unit, row in [*enumerate(data.groups), *enumerate(data.gruppen, GROUP_COUNT)]:
        pattern, number = _split_name(row)
        if pattern not in patterns:
            patterns.append(pattern)
        if len(patterns) > MAX_PATTERNS:
            row.fail(f"more than {MAX_PATTERNS} unit names differ by more than their last number")
        codes[unit], numbers[unit] = 2 * patterns.index(pattern) + number // 256, number % 256
    listing.names("unit_patterns", patterns)
    listing.table("unit_pattern", codes)
    listing.table("unit_number", numbers)

    listing.names("target_names", (row.name("name", 14) for row in data.industries))
    return listing


def size_of(listing: Listing) -> int:
    """The bytes that a listing assembles to."""
    lines = str(listing).splitlines()
    size = sum(line.count(",") + 1 for line in lines if line.startswith(".byte"))
    return size + 2 * sum(line.startswith(".addr") for line in lines)


def check_room(data: GameData, *listings: Listing) -> None:
    """Refuse tables that are each within their own limits, but too large together."""
    size = sum(map(size_of, listings))
    if size > SHARED_ROOM:
        raise DataError(
            f"the names, places and coast take {size:,} bytes, and there is room for "
            f"{SHARED_ROOM:,}: shorten the names in {data.files['cities.csv']}, "
            f"{data.files['usaaf_groups.csv'].name} or {data.files['luftwaffe_gruppen.csv'].name}"
        )


def _split_name(unit: Row) -> tuple[str, int]:
    name = unit.name("name", 7)
    if NUMBER_MARK in name:
        unit.fail(f"a unit's name may not hold {NUMBER_MARK}")
    match = re.fullmatch(r"(.*?)([1-9][0-9]*)([^0-9]*)", name)
    if not match or int(match[2]) >= 512:
        return name, 0
    return match[1] + NUMBER_MARK + match[3], int(match[2])
