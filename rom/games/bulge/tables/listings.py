"""The rules' tables and the names, laid out as tables.inc declares them."""

from collections.abc import Callable

from usaaf.rom.games.bulge.tables.data import (
    ALLIED,
    EFFECTS,
    GERMAN,
    GERMAN_TYPES,
    GRID,
    MEUSE,
    OPTIONS,
    TYPE_NUMBERS,
    UNIT_TYPES,
    GameData,
    Hex,
    UnitType,
)
from usaaf.rom.tables.hexes import DIRECTIONS, Place
from usaaf.rom.tables.listing import Listing

PROHIBITED = BY_PARACHUTE = 0x80


def counts(data: GameData) -> Listing:
    """The constants that depend on the data."""
    listing = Listing()
    constants = {
        "LAST_UNIT": len(data.units),
        "TYPES": len(data.types),
        "FIRST_ALLIED_TYPE": len(GERMAN_TYPES),
        "FIRST_PLANE_TYPE": len(UNIT_TYPES),
        "TYPE_TIGER": TYPE_NUMBERS["TIGER"],
        "TYPE_TANK": TYPE_NUMBERS["TANK"],
        "EFFECT_REPLACE": EFFECTS.index("REPLACE"),
        "DEPOTS": sum(found.depot > 0 for found in data.hexes.values()),
        "LEVELS": len(data.levels),
        "WINNING_SCORE": next(level.least for level in data.levels if level.winner == GERMAN),
        **{f"DEFAULT_{name}": on for name, on in zip(OPTIONS, data.defaults, strict=True)},
    }
    for name, value in constants.items():
        listing.constant(name, value)
    return listing


def names(data: GameData) -> Listing:
    """The names of all that the state knows by number."""
    listing = Listing()
    by_number = {GRID.number(place): found.name for place, found in data.hexes.items()}
    hex_names = [by_number.get(number, "") for number in range(max(by_number) + 1)]
    listing.names_in_blocks("hex_names", hex_names)
    listing.names_in_blocks("unit_names", ["", *(unit.name for unit in data.units)])
    listing.names("formation_names", _formations(data))
    listing.names("type_names", [kind.name for kind in data.types])
    listing.names("day_names", [day.date for day in data.calendar])
    listing.names("weather_names", data.weather_names)
    listing.names("card_names", [card.name for card in data.cards])
    listing.names("level_names", [level.name for level in data.levels])
    return listing


def rules(data: GameData) -> Listing:
    """Every table of numbers."""
    listing = Listing()
    _list_map(listing, data)
    _list_units(listing, data)
    for name in ("weather", "clear_on", "fuel", "ammo", "attacks"):
        listing.table(f"day_{name}", [getattr(day, name) for day in data.calendar])
    listing.table("weather_planes", [n for row in data.planes for count in row for n in (count, 0)])
    listing.table("card_effect", [card.effect for card in data.cards])
    listing.table("card_amount", [card.amount % 256 for card in data.cards])
    listing.table("card_type", [card.type for card in data.cards])
    listing.table("card_hex", [_number(card.place) for card in data.cards])
    listing.table("option_adjustment", [points % 256 for points in data.adjustments])
    listing.table("level_score", [level.least + 128 for level in data.levels])
    listing.table("level_winner", [level.winner for level in data.levels])
    return listing


def _formations(data: GameData) -> list[str]:
    return list(dict.fromkeys(unit.formation for unit in data.units))


def _number(place: Place | None) -> int:
    return GRID.number(place) if place else 0


def _list_map(listing: Listing, data: GameData) -> None:
    def by_hex(name: str, value: Callable[[Place], int], outside: int = 0) -> None:
        values = {GRID.number(place): value(place) for place in GRID.places}
        listing.table(name, [values.get(number, outside) for number in range(GRID.limit)])

    def by_side(name: str, has: Callable[[Place, int], bool]) -> None:
        by_hex(name, lambda place: sum(has(place, way) << way for way in DIRECTIONS))

    def is_wall(place: Place, way: int) -> bool:
        other, side = GRID.neighbour(place, way), data.hexside(place, way)
        is_closed = other is None or None in (data.hexes[other].owner, data.hexes[place].owner)
        return is_closed or (side.river == MEUSE and not side.has_road)

    def aims(place: Place) -> int:
        german, allied = data.aims.get(place, (0, 0))
        return 16 * german + allied

    by_hex("hex_terrain", lambda place: _terrain(data.hexes[place]), PROHIBITED)
    by_hex("hex_points", lambda place: data.hexes[place].points)
    by_hex("hex_aims", aims)
    by_side("hex_roads", lambda place, way: data.hexside(place, way).has_road)
    by_side("hex_rivers", lambda place, way: bool(data.hexside(place, way).river))
    by_side("hex_walls", is_wall)
    depots = {place: found.depot for place, found in data.hexes.items() if found.depot}
    listing.table("depot_hex", map(GRID.number, depots))
    listing.table("depot_fuel", depots.values())


def _terrain(found: Hex) -> int:
    if found.owner is None:
        return PROHIBITED
    flags = [found.owner == ALLIED, found.source == GERMAN, found.source == ALLIED]
    flags += [found.is_beyond_meuse, found.is_forest]
    return found.cover + sum(flag << bit for bit, flag in enumerate(flags, 2))


def _list_units(listing: Listing, data: GameData) -> None:
    units, types, formations = data.units, data.types, _formations(data)
    listing.table("unit_type", [0, *(unit.type for unit in units)])
    listing.table("unit_day", [0, *(u.day + BY_PARACHUTE * (not u.place) for u in units)])
    listing.table("unit_entry", [0, *(_number(unit.place) for unit in units)])
    listing.table("unit_formation", [0, *(formations.index(unit.formation) for unit in units)])
    listing.table("type_attack", [kind.attack[table] for table in (0, 1) for kind in types])
    listing.table("type_defence", [kind.defence[table] for table in (0, 1) for kind in types])
    listing.table("type_points", [2 * kind.movement or kind.air_rolls for kind in types])
    listing.table("type_traits", map(_traits, types, UNIT_TYPES))


def _traits(kind: UnitType, key: str) -> int:
    has_rockets = key == "NEBELWERFER"
    flags = [has_rockets, kind.range > 0 and not has_rockets, kind.hits == 2]
    flags += [kind.hits_armour_first, kind.is_armour, kind.is_foot]
    return kind.range + sum(flag << bit for bit, flag in enumerate(flags, 2))
