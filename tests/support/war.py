"""Sets the scene for tests of the night and the briefings, and states manual 11.1-11.2."""

import math

from support import game
from support.game import state as state
from support.game import table

(RAILYARD, BEARINGS, CHEMICALS, OIL, GAS, POWER, STEEL, RUBBER) = range(8)
(U_BOAT, ARMAMENTS, AIRCRAFT, V_WEAPON, OVERLORD, FLAK, AIRFIELD, FEINT, ESCORT) = range(8, 17)
ENGLAND, ITALY, TUNISIA, LIBYA = range(4)
NONE = AWAY = 0xFF
WITHDRAWN = 0xFE
FIRST_GRUPPE, UNITS = 106, 220
USAAF, LUFTWAFFE = 0x80, 0x40

DEPENDANTS = {
    RAILYARD: {U_BOAT, ARMAMENTS},  # aircraft are the manual's exception
    BEARINGS: {ARMAMENTS, AIRCRAFT},
    CHEMICALS: {OIL, GAS, RUBBER, ARMAMENTS},
    POWER: set(range(12)) - {POWER},
    STEEL: {U_BOAT, ARMAMENTS},
    RUBBER: {ARMAMENTS},
}
CRITICAL_LEVELS = [100, 50, 50, 0, 0, 50, 50, 50, 0, 0, 0, 0]
GREAT, SMALL = (20, 15, 10, 5, 4, 3, 2, 1, 0), (5, 4, 3, 2, 1, 0, 0, 0, 0)
MATRIX = [
    *(GREAT, SMALL, SMALL, GREAT, SMALL, GREAT, SMALL, SMALL),
    (5, 4, 3, 2, 1, 1, 1, 0, 0),
    (30, 25, 20, 15, 10, 5, 3, 1, 0),
]


TYPE = {row["type"]: row["id"] for row in table("aircraft")}
CITY = {row["name"]: row["id"] - 1 for row in table("cities")}
SITE = {row["name"]: row["id"] - 1 for row in table("airfields")}
UNIT_ROWS = table("usaaf_groups") + table("luftwaffe_gruppen")
UNIT = {row["name"]: unit for unit, row in enumerate(UNIT_ROWS)}
PLANTS = game.plants()
FACTORY = {row["city"]: n for n, row in enumerate(r for r in PLANTS if r["class"] == "K")}


def effective_levels(totals, critical):
    levels = list(totals)
    for supplier, dependants in DEPENDANTS.items():
        shortfall = max(0, critical[supplier] - totals[supplier])
        for dependant in dependants - {AIRCRAFT}:
            levels[dependant] = levels[dependant] * (100 - shortfall) // 100
    return levels


def damage_level(levels):
    levels = [*levels[:ARMAMENTS], levels[ARMAMENTS] // 10]
    return sum(row[min(max(n // 10 - 1, 0), 8)] for row, n in zip(MATRIX, levels, strict=True))


def set_date(apple, year, number, day=15):
    apple.poke("month", game.month_number(year, number))
    apple.poke("day_of_month", day)


def plants_of(industry):
    return [n for n, row in enumerate(PLANTS) if ord(row["class"]) - ord("A") == industry]


def plants_flagged(flag):
    return [n for n, row in enumerate(PLANTS) if flag in row["flags"].split()]


def plant(city, industry):
    return game.plant(city, chr(ord("A") + industry))


def spread(apple, plants, total):
    """Give some plants this total between them, as evenly as may be."""
    for place, each in enumerate(plants):
        apple.poke("plant_level", (total + place) // len(plants), each)


def set_total(apple, industry, total):
    spread(apple, plants_of(industry), total)


def set_factories(apple, **cities):
    """Leave only these aircraft cities, each given as (level, type, ...)."""
    set_total(apple, AIRCRAFT, 0)
    apple.write("factory_slots", bytes(3 * len(FACTORY)))
    for city, (level, *types) in cities.items():
        apple.poke("plant_level", level, plant(city, AIRCRAFT))
        apple.write("factory_slots", [TYPE.get(name, 0) for name in types], 3 * FACTORY[city])


def set_unit(apple, unit, **fields):
    for field, value in fields.items():
        if field in ("pilots", "tactic"):
            apple.poke(f"gruppe_{field}", value, unit - FIRST_GRUPPE)
        else:
            apple.poke(f"unit_{field}", TYPE[value] if field == "type" else value, unit)


def unit_fields(apple, unit, names):
    return tuple(
        apple.peek(f"gruppe_{name}", unit - FIRST_GRUPPE)
        if name in ("pilots", "tactic")
        else apple.peek(f"unit_{name}", unit)
        for name in names.split()
    )


def set_number(apple, label, value, size=2):
    apple.write(label, value.to_bytes(size, "little"))


def set_word(apple, array, index, value):
    apple.poke(f"{array}_low", value % 256, index)
    apple.poke(f"{array}_high", value // 256, index)


def words(apple, array, count):
    low, high = apple.read(f"{array}_low", count), apple.read(f"{array}_high", count)
    return [a + 256 * b for a, b in zip(low, high, strict=True)]


def is_about(count, trials, chance):
    """Whether a count of successes is within four standard deviations of its chance."""
    return abs(count - trials * chance) <= 4 * math.sqrt(trials * chance * (1 - chance))
