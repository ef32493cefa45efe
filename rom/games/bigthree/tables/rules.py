"""The figures of the rules: units, combat results, countries and the calendar."""

from typing import Final

from usaaf.rom.games.bigthree.tables import board, pictures, scenarios
from usaaf.rom.games.bigthree.tables.data import (
    COMBAT_TABLES,
    MAX_COUNTRIES,
    MAX_UNITS,
    TYPES,
    GameData,
    flag,
    numbered,
)
from usaaf.rom.tables.listing import Listing

TOTALS: Final = "1234567"
RESULTS: Final = numbered("ASRD")
GARRISONED, ITALIAN, COVETED, FRENCH_AFRICA = 0x80, 0x40, 0x20, 0x10
ITALIAN_LANDS: Final = ("IT", "LY", "AL")  # R73

# The columns of the calendar: each one's table, and the most that it may hold.
CALENDAR: Final = {
    "russian_winter": ("russian_winter", 6),
    "rommel": ("rommel", 1),
    "uboat_bonus": ("uboat_bonus", 6),
    "us_fighter_moves_after": ("us_fighter_moves", 9),
    "murmansk_open": ("murmansk_open", 1),
    "soviets_may_attack": ("soviets_may_attack", 1),
    "usa_enters_on": ("usa_enters_on", 6),
}
# What the rules allow of a table. A type that no rule moves in an operation may not be given moves.
POSSIBLE: Final = {"ASSAULT": "AD", "BOMBER_FIGHTER": "AS"}
MOVERS: Final = {
    "offensive_moves": ("INFANTRY", "ARMOR", "AIRBORNE", "FIGHTER", "FLEET"),
    "attrition_moves": ("INFANTRY", "ARMOR"),
    "strategic_moves": ("FIGHTER", "BOMBER"),
}


def constants(data: GameData) -> Listing:
    """What the assembly needs to know of the data before it is linked."""
    fighter = data.unit_types[TYPES.index("FIGHTER")]
    values = {
        "TABLE_UNITS": MAX_UNITS,
        "TABLE_COUNTRIES": MAX_COUNTRIES,
        "TABLE_BOARD": board.BOARD,
        "TABLE_AREA_SIZE": board.AREA_SIZE,
        "SCENARIO_COUNT": len(scenarios.read(data)),
        "STORY_LINES": scenarios.STORY_LINES,
        "FIGHTER_MOVES_AFTER": fighter.number("moves_after_combat", 0, 9),
        "NORWAY": data.country_numbers.get("NO", 0xFF),
        **{f"TABLE_{name}": len(TOTALS) * n for n, name in enumerate(COMBAT_TABLES)},
        **{f"SIGN_{name.upper()}": n for n, name in enumerate(pictures.SIGNS)},
        **{f"{n.replace(' ', '_')}_AREA": board.address_of(at) for n, at in data.special.items()},
    }
    listing = Listing()
    for name, value in values.items():
        listing.constant(name, value)
    return listing


def tables(data: GameData) -> Listing:
    """The resident tables."""
    listing, types = Listing(), data.unit_types
    listing.table("type_cost", (row.number("cost", 1, 20) for row in types))
    listing.label("operation_moves")
    for column, movers in MOVERS.items():
        listing.data(
            [*(row.number(column, 0, 60 * (row["type"] in movers), 0) for row in types), 0]
        )
    for column in ("moves_after_assault", "moves_after_unloading"):
        listing.table(column, (row.number(column, 0, 9, 0) for row in types[:2]))

    listing.label("combat_results")
    for row in data.combat:
        allowed = {letter: RESULTS[letter] for letter in POSSIBLE.get(row["table"], RESULTS)}
        listing.data(row.choice(total, allowed) for total in TOTALS)

    listing.label("country_rules")
    for code, row in data.countries.items():
        listing.data(
            [
                GARRISONED * bool(row.number("garrison", 0, 9, 0))
                | ITALIAN * (code in ITALIAN_LANDS)
                | COVETED * flag(row, "coveted")
                | FRENCH_AFRICA * (code == "NA")
            ]
        )
    listing.data(bytes(len(data.country_names) - len(data.countries)))

    listing.table("date_year", (year - 1900 for year, _ in data.dates))
    listing.table("date_season", (season for _, season in data.dates))
    for column, (name, most) in CALENDAR.items():
        listing.table(name, (row.number(column, 0, most, 0) for row in data.calendar))
    return listing
