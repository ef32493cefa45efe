"""The tables of the overnight phase and the score: schedules, production and points."""

from itertools import pairwise
from typing import Final

from usaaf.rom.games.usaaf.tables.data import GROUP_COUNT, GRUPPE_COUNT, INDUSTRY_CLASSES, GameData
from usaaf.rom.tables.listing import Listing
from usaaf.rom.tables.sheet import NONE, Row, index_by

BANDS: Final = ("0_19", "20_29", "30_39", "40_49", "50_59", "60_69", "70_79", "80_89", "90_up")
SCORED_CLASSES: Final = INDUSTRY_CLASSES[:10]
GAMES: Final = ("SHORT_1", "SHORT_2", "SHORT_3", "CAMPAIGN")
VICTORY_LEVELS: Final = ("luftwaffe_decisive_max", "luftwaffe_marginal_max", "usaaf_marginal_max")
ARRIVAL_FIELDS: Final = ("month", "type", "base", "is_transfer", "aircraft", "experience", "morale")
CAPITAL: Final = "BERLIN"
CRITICAL_LIMIT: Final = 8


def production(data: GameData) -> list[Row]:
    columns = "type per_day_per_100_factories free_per_day available_by"
    return data.keyed("luftwaffe_production.csv", columns, list(data.luftwaffe_types))


def _usaaf_schedule(data: GameData) -> list[Row]:
    rows = data.sheet("usaaf_replacements.csv", "type from_month per_day")
    seen: dict[tuple[int, int], Row] = {}
    for row in rows:
        twin = seen.setdefault((row.choice("type", data.usaaf_types), row.month("from_month")), row)
        if twin is not row:
            row.fail(f"{row['type']} has a rate for that month on row {twin.line} too")
    return sorted(rows, key=lambda row: row.month("from_month"))


def debuts(data: GameData) -> Listing:
    """By USAAF type: the month of its first replacements, from which the briefing lists it."""
    months = dict.fromkeys(data.usaaf_types.values(), NONE)
    for row in reversed(_usaaf_schedule(data)):
        if row.number("per_day"):
            months[row.choice("type", data.usaaf_types)] = row.month("from_month")
    listing = Listing()
    listing.table("usaaf_debut_month", months.values())
    return listing


def schedules(data: GameData) -> Listing:
    listing = Listing()
    _arrivals(data, listing)

    rows = _usaaf_schedule(data)
    if len(rows) > 100:
        rows[100].fail("too many rows: there is room for 100")
    listing.table("replacement_type", (row.choice("type", data.usaaf_types) for row in rows))
    listing.table("replacement_month", [*(row.month("from_month") for row in rows), NONE])
    listing.table("replacement_rate", (row.number("per_day", most=100) for row in rows))

    rows = production(data)
    rates = (row.number("per_day_per_100_factories", most=50) for row in rows)
    listing.table("type_production_rate", [0, *rates])
    listing.table("type_free_aircraft", [0, *(row.number("free_per_day", most=50) for row in rows)])

    for name, column, most in (
        ("industry_build_chance", "build_pct", 100),
        ("industry_build_chance_1944", "build_pct_from_1944", 100),
        ("industry_optimum", "optimum", 84),
    ):
        listing.table(name, (row.number(column, most=most) for row in data.industries))
    listing.table("industry_allowed_month", (row.month("allowed_from") for row in data.industries))
    listing.constant("CAPITAL_CITY", data.city_places.get(CAPITAL, 0))
    return listing


def _arrivals(data: GameData, listing: Listing) -> None:
    """By unit. The month is NONE for one that is never due; a gruppe's base is its home site."""
    homes = data.sheet("home_airfields.csv", "gruppe airfield")
    home_places = index_by(homes, "gruppe")
    for row in homes:
        row.choice("gruppe", data.gruppe_places)
    units = [(NONE, 0, 0, 0, 0, 0, 0)] * (GROUP_COUNT + GRUPPE_COUNT)
    for unit, row in enumerate(data.groups):
        base = row.choice("base", data.base_places)
        units[unit] = _arrival(row, row.choice("type", data.usaaf_types), base)
    for unit, row in enumerate(data.gruppen, GROUP_COUNT):
        if row["name"] not in home_places:
            row.fail(f"home_airfields.csv gives {row['name']} no airfield")
        site = homes[home_places[row["name"]]].choice("airfield", data.site_places)
        units[unit] = _arrival(row, row.choice("type", data.luftwaffe_types), site)
    for place, field in enumerate(ARRIVAL_FIELDS):
        listing.table(f"arrival_{field}", (unit[place] for unit in units))


def _arrival(unit: Row, kind: int, base: int) -> tuple[int, int, int, int, int, int, int]:
    entry = unit.choice("entry", {"START": NONE, "NEW": 0, "TRANSFER": 0x80})
    if entry == NONE:
        return NONE, kind, base, 0, 0, 0, 0
    return (
        unit.month("arrival_month"),
        kind,
        base,
        entry,
        unit.number("arrival_aircraft", 1, 48),
        unit.number("arrival_experience", most=150),
        unit.number("arrival_morale", 20, 150),
    )


def damage(data: GameData) -> Listing:
    """Manual 11.1 and 11.2. Bit n of an industry's suppliers stands for industry n."""
    listing = Listing()
    suppliers = [0] * len(data.industries)
    for industry, row in enumerate(data.industries):
        letters = set(row["dependants"]) - {" "}
        if letters - data.classes.keys():
            row.fail(f"dependants {row['dependants']} are not class letters from A to L")
        if letters and industry >= CRITICAL_LIMIT:
            row.fail("only classes A to H can have dependants")
        for letter in letters:
            suppliers[data.classes[letter]] |= 1 << industry
    listing.table("industry_suppliers", suppliers)

    columns = [f"level_{band}" for band in BANDS]
    rows = data.keyed(
        "damage_points.csv", f"class level_divisor {' '.join(columns)}", SCORED_CLASSES
    )
    listing.constant("SCORED_INDUSTRIES", len(rows))
    listing.constant("DAMAGE_BANDS", len(BANDS))
    listing.table("damage_divisor", (row.number("level_divisor", 1) for row in rows))
    listing.table("damage_points", (row.number(c, most=99) for row in rows for c in columns))
    if sum(max(row.number(column) for column in columns) for row in rows) > 255:
        rows[-1].fail("the points can add up to more than 255")
    return listing


def families(data: GameData) -> Listing:
    """Manual 5.6: similar types have the same number."""
    listing = Listing()
    kinds = [row["production_family"] or row["type"] for row in data.aircraft]
    numbers = (kinds.index(kind) + 1 for kind in kinds[: len(data.luftwaffe_types)])
    listing.table("type_family", [0, *numbers])
    return listing


def victory(data: GameData) -> Listing:
    """Manual 14.3: the top score of three levels, for the three short games and the campaign.

    It has no label, since two overlays each hold a copy.
    """
    listing = Listing()
    rows = data.keyed("victory.csv", f"game {' '.join(VICTORY_LEVELS)}", GAMES)
    for row in rows:
        for lower, higher in pairwise(VICTORY_LEVELS):
            if row.number(higher) < row.number(lower):
                row.fail(f"{higher} is below {lower}")
    listing.data(row.number(top) for row in rows for top in VICTORY_LEVELS)
    return listing
