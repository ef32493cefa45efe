"""The board's records, as board.inc lays them out, and the names of its areas."""

from typing import Final

from usaaf.rom.games.bigthree.tables.data import FEATURES, GRID, GameData
from usaaf.rom.tables.hexes import DIRECTIONS, NORTH_EAST, NORTH_WEST, WEST, Place
from usaaf.rom.tables.listing import Listing

BOARD: Final = 0x0F00  # tables.s asserts these two
AREA_SIZE: Final = 13
AREA_SLOTS: Final = 333

IN_AFRICA: Final = 0x80
SUPPLY_LINK: Final = 0x80
LABELLED: Final = 0x80
ROUGH: Final = {"MOUNTAIN": 2, "MARSH": 1}


def slot_of(place: Place) -> int:
    """Which record is an area's."""
    column, row = place
    return 37 * (row // 2) + 19 * (row % 2) + column


def address_of(place: Place) -> int:
    """The address by which the game knows an area."""
    return BOARD + AREA_SIZE * slot_of(place)


def records(data: GameData) -> Listing:
    """Every record, with the fields that never change filled in."""
    board = bytearray(AREA_SLOTS * AREA_SIZE)
    for place, area in data.hexes.items():
        features = sum(0x80 >> bit for bit, name in enumerate(FEATURES) if name in area.features)
        points = area.row.number("vp_home", 0, 9, 0) + 16 * area.row.number("vp_other", 0, 9, 0)
        start = AREA_SIZE * slot_of(place)
        board[start : start + 7] = [
            _region(data, place),
            features | ROUGH.get(area.terrain, 0),
            data.country_numbers[area.country or f" {area.name}"],
            points,
            *_exits(data, place),
        ]
    listing = Listing()
    listing.table("board", board)
    return listing


def _region(data: GameData, place: Place) -> int:
    area = data.hexes[place]
    region = area.front | area.row.number("uboat", 0, 2, 0) << 2
    for bit, way in enumerate((WEST, NORTH_WEST, NORTH_EAST), 4):
        if (other := GRID.neighbour(place, way)) and data.hexes[other].front != area.front:
            region |= 1 << bit
    is_african = area.country and data.countries[area.country].number("africa", 0, 1, 0)
    return region | (IN_AFRICA if is_african and area.name not in ("SUEZ", "SINAI") else 0)


def _exits(data: GameData, place: Place) -> tuple[int, int, int]:
    area = data.hexes[place]
    exits, walks, sails = 0, 0, LABELLED if area.row["label"] else 0
    for way in DIRECTIONS:
        if (beside := GRID.neighbour(place, way)) is None:
            continue
        other, kind = data.hexes[beside], data.sides.get(frozenset((place, beside)))
        exits |= 1 << way
        if area.is_land and other.is_land and kind in (None, "CROSSING"):
            walks |= 1 << way
        if kind == "WATER_SUPPLY":
            walks |= SUPPLY_LINK
        if area.is_harbor and other.is_harbor and (kind or not (area.is_land and other.is_land)):
            sails |= 1 << way
    return exits, walks, sails


def names(data: GameData) -> Listing:
    """The countries' names, and a run of areas' names for each row."""
    listing = Listing()
    listing.names("country_names", data.country_names)
    rows = [f"area_names_{row}" for row in range(GRID.rows)]
    listing.split_addresses("area_names", rows)
    for row, label in enumerate(rows):
        areas = (data.hexes[column, row] for column in range(GRID.columns))
        listing.names(label, (area.name if area.country else "" for area in areas))
    return listing
