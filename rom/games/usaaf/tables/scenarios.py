"""The three scenarios, each as runs of bytes to be copied into the state block."""

from typing import Final

from usaaf.rom.games.usaaf.tables.data import (
    AIRFIELD_COUNT,
    FIRST_BOMBER_TYPE,
    FIRST_USAAF_TYPE,
    GROUP_COUNT,
    GRUPPE_COUNT,
    PHASES,
    GameData,
    by_phase,
)
from usaaf.rom.games.usaaf.tables.night import production
from usaaf.rom.tables.listing import Listing
from usaaf.rom.tables.sheet import NONE, Row

FIRST_MONTHS: Final = {1: 0, 2: 6, 3: 14}  # manual 3.5
MAX_FLAK: Final = 200
MAX_FUEL: Final = 200
UNIT_FIELDS: Final = ("type", "base", "serviceable", "unserviceable", "experience", "morale")

Arrays = dict[str, list[int]]


def scenarios(data: GameData) -> Listing:
    listing = Listing()
    listing.table("allowed_month", (row.month("allowed_from") for row in data.industries))
    for phase in PHASES:
        listing.label(f"scenario_{phase}")
        sites = _active_sites(data, phase)
        arrays = _units(data, phase, sites) | _stocks(data, phase) | _industry(data, phase)
        arrays["airfield_site"] = sites + [NONE] * (AIRFIELD_COUNT - len(sites))
        arrays["month"] = [FIRST_MONTHS[phase]]
        for name, values in arrays.items():
            listing.data([len(values)])
            listing.address(name)
            listing.data(values)
        listing.data([0])
    return listing


def _of_phase(rows: list[Row], phase: int) -> list[Row]:
    return [row for row in rows if row.number("phase", 1, len(PHASES)) == phase]


def _is_captured(data: GameData, place: Row, phase: int) -> bool:
    return data.region_of(place).month("capture_date", NONE) <= FIRST_MONTHS[phase]


def _active_sites(data: GameData, phase: int) -> list[int]:
    sites = [n for n, row in enumerate(data.sites) if row.number(f"active_{phase}", most=1)]
    if len(sites) > AIRFIELD_COUNT:
        reason = f"more than {AIRFIELD_COUNT} airfields are active in phase {phase}"
        data.sites[sites[AIRFIELD_COUNT]].fail(reason)
    for row in (data.sites[site] for site in sites):
        if _is_captured(data, row, phase):
            row.fail(f"{row['name']} is active in phase {phase}, but the Allies hold it by then")
    return sites


def _airfields(data: GameData, phase: int, sites: list[int]) -> dict[int, int]:
    """Each deployed gruppe's airfield."""
    airfields: dict[int, int] = {}
    for row in _of_phase(data.sheet("deployment.csv", "phase gruppe airfield"), phase):
        gruppe = row.choice("gruppe", data.gruppe_places)
        site = row.choice("airfield", data.site_places)
        if site not in sites:
            row.fail(f"{row['airfield']} is not active in phase {phase}")
        if gruppe in airfields:
            row.fail(f"{row['gruppe']} is deployed twice in phase {phase}")
        airfields[gruppe] = sites.index(site)
    return airfields


def _base(data: GameData, unit: Row, phase: int) -> int:
    base = unit.choice("base", data.base_places)
    first, last = data.bases[base].month("first_date"), data.bases[base].month("last_date", NONE)
    if not first <= FIRST_MONTHS[phase] <= last:
        unit.fail(f"{unit['base']} is not in use in phase {phase}")
    return base


def _units(data: GameData, phase: int, sites: list[int]) -> Arrays:
    airfields = _airfields(data, phase, sites)
    units = [(0, NONE, 0, 0, 0, 0)] * (GROUP_COUNT + GRUPPE_COUNT)
    rows = data.sheet("scenario_units.csv", f"phase side name {' '.join(UNIT_FIELDS)}")
    for row in _of_phase(rows, phase):
        if row.choice("side", {"USAAF": True, "LUFTWAFFE": False}):
            unit, base = row.choice("name", data.group_places), _base(data, row, phase)
            kind = row.choice("type", data.usaaf_types)
        else:
            gruppe = row.choice("name", data.gruppe_places)
            if gruppe not in airfields:
                row.fail(f"deployment.csv gives {row['name']} no airfield in phase {phase}")
            unit, base = GROUP_COUNT + gruppe, airfields[gruppe]
            kind = row.choice("type", data.luftwaffe_types)
        if units[unit][0]:
            row.fail(f"{row['name']} is listed twice in phase {phase}")
        room = 48 if kind >= FIRST_BOMBER_TYPE else 55 if kind >= FIRST_USAAF_TYPE else 50
        serviceable = row.number("serviceable", most=room)
        unserviceable = row.number("unserviceable", most=room - serviceable)
        spirit = row.number("experience", most=150), row.number("morale", 20, 150)
        units[unit] = (kind, base, serviceable, unserviceable, *spirit)
    return {f"unit_{field}": [unit[n] for unit in units] for n, field in enumerate(UNIT_FIELDS)}


def _stocks(data: GameData, phase: int) -> Arrays:
    items = [*data.types, "NAFR", "AIRFIELD_FUEL"]
    *pools, reserve, fuel = data.keyed("scenario_pools.csv", f"item {by_phase('phase')}", items)
    column = f"phase_{phase}"
    arrays = {
        "pool": [0, *(row.number(column) for row in pools)],
        "fuel_reserve": [reserve.number(column, most=MAX_FUEL)],
        "airfield_fuel": [fuel.number(column, most=MAX_FUEL)] * AIRFIELD_COUNT,
        "type_available_month": [0, *(row.month("available_by") for row in production(data))],
    }
    for kind in ("heavy_flak", "light_flak"):
        arrays[kind] = [row.number(f"{kind}_{phase}", most=MAX_FLAK) for row in data.cities]
    return arrays


def _industry(data: GameData, phase: int) -> Arrays:
    for plant in data.plants:
        city = data.cities[data.city_places[plant["city"]]]
        if plant.number(f"level_{phase}") and _is_captured(data, city, phase):
            plant.fail(f"level_{phase} must be 0: the Allies hold {plant['city']} by then")
    critical = "critical_level_phase_3" if phase == 3 else "critical_level"
    return {
        "plant_level": [plant.number(f"level_{phase}") for plant in data.plants],
        "critical_level": [row.number(critical, most=100, blank=0) for row in data.industries],
        "factory_slots": _slots(data, phase),
    }


def _slots(data: GameData, phase: int) -> list[int]:
    factories = {plant["city"]: place for place, plant in enumerate(data.factories)}
    slots: dict[int, list[int]] = {}
    for row in _of_phase(data.sheet("factories.csv", "city phase slot_1 slot_2 slot_3"), phase):
        factory = row.choice("city", factories)
        if factory in slots:
            row.fail(f"{row['city']} is listed twice in phase {phase}")
        slots[factory] = [row.choice(f"slot_{n}", data.luftwaffe_types, blank=0) for n in (1, 2, 3)]
    for factory, plant in enumerate(data.factories):
        if factory not in slots and plant.number(f"level_{phase}"):
            plant.fail(f"factories.csv gives {plant['city']} no slots in phase {phase}")
    return [kind for factory in factories.values() for kind in slots.get(factory, [0, 0, 0])]
