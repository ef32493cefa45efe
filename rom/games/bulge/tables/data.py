"""The data files, read and checked. docs/games/bulge/modding.md describes their columns."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Final, NamedTuple

from usaaf.rom.errors import DataError
from usaaf.rom.games.bulge import RECIPE
from usaaf.rom.games.data_files import data_files
from usaaf.rom.tables.hexes import Grid, Place
from usaaf.rom.tables.sheet import Row, index_by, read_sheet

GRID: Final = Grid(14, 13)
DAYS: Final = 10
DECK_SIZE: Final = 12
MOST_UNITS: Final = 223
MOST_IN_HEX: Final = 6
MOST_TOWN_POINTS: Final = 80  # so that a score fits in a byte
MOST_DEPOTS: Final = 15
MEUSE: Final = "MEUSE"

GERMAN, ALLIED = 0, 1
SIDES: Final = {"GERMAN": GERMAN, "ALLIED": ALLIED}
WEATHERS: Final = {"FOG": 0, "CLOUD": 1, "CLEAR": 2}
OPTIONS: Final = ("V2", "JETS", "FINISHED")
EFFECTS: Final = (
    *("FUEL", "AMMO", "ATTACKS", "FIGHTERS", "V2"),
    *("SUPPRESS", "BARRAGE", "AIRDROP", "REPLACE"),
)
GERMAN_TYPES: Final = (
    *("TIGER", "PANZER", "PANZERGRENADIER", "GERMAN_TD", "VOLKSGRENADIER", "FALLSCHIRMJAGER"),
    *("GERMAN_ARTILLERY", "GERMAN_HEAVY", "NEBELWERFER"),
)
ALLIED_TYPES: Final = (
    *("TANK", "INFANTRY", "ALLIED_TD", "ANTI_TANK", "AIRBORNE"),
    *("ALLIED_ARTILLERY", "ALLIED_HEAVY"),
)
UNIT_TYPES: Final = GERMAN_TYPES + ALLIED_TYPES
# By side and kind, as in state.inc. The Allies have no jet bomber, so their Bomber fills its place.
PLANE_TYPES: Final = (
    *("GERMAN_BOMBER", "JET_BOMBER", "GERMAN_FIGHTER", "JET_FIGHTER"),
    *("ALLIED_BOMBER", "ALLIED_BOMBER", "ALLIED_FIGHTER", "METEOR"),
)
TYPE_NUMBERS: Final = {key: number for number, key in enumerate(UNIT_TYPES)}


class Hex(NamedTuple):
    """A row of hexes.csv. A prohibited hex has no owner."""

    name: str
    is_forest: bool
    points: int
    cover: int
    owner: int | None
    source: int | None
    depot: int
    is_beyond_meuse: bool


class Hexside(NamedTuple):
    """A row of hexsides.csv."""

    has_road: bool = False
    river: str = ""


class UnitType(NamedTuple):
    """A row of unit_types.csv. Attack and defence are the usual pair, then the finished one."""

    name: str
    is_foot: bool
    movement: int
    attack: tuple[int, int]
    defence: tuple[int, int]
    range: int
    hits: int
    is_armour: bool
    hits_armour_first: bool
    air_rolls: int


class Unit(NamedTuple):
    """A row of units.csv. One that comes by parachute has no place."""

    name: str
    formation: str
    type: int
    day: int
    place: Place | None

    @property
    def side(self) -> int:
        """Whose it is."""
        return side_of_type(self.type)


class Day(NamedTuple):
    """A row of calendar.csv."""

    date: str
    weather: int
    clear_on: int
    fuel: int
    ammo: int
    attacks: int


class Card(NamedTuple):
    """A row of cards.csv."""

    name: str
    effect: int
    amount: int
    type: int
    place: Place | None


class Level(NamedTuple):
    """A row of victory.csv."""

    least: int
    winner: int
    name: str


class GameData:
    """All the tables. A fault in one raises DataError with its file, row and cause."""

    def __init__(self, files: Mapping[str, Path]) -> None:
        self.files = files
        self.hexes = self._hexes()
        self.hexsides = self._hexsides()
        self.aims = self._aims()
        self.types = self._types()
        self.units = self._units()
        self.calendar = self._calendar()
        self.cards = self._cards()
        self.levels = self._levels()
        planes = [
            f"{side}_{kind}" for side in ("german", "allied") for kind in ("bombers", "fighters")
        ]
        weathers = self._by_key("weather.csv", "weather", [*WEATHERS], "name", *planes)
        self.weather_names = [row.name("name", 6) for row in weathers]
        self.planes = [[row.number(column, 0, 30) for column in planes] for row in weathers]
        options = self._by_key("options.csv", "option", OPTIONS, "default", "adjustment")
        self.defaults = [row.number("default", 0, 1) for row in options]
        self.adjustments = [_signed(row, "adjustment", 10) for row in options]

    def hexside(self, place: Place, direction: int) -> Hexside:
        """What lies on one side of a hex."""
        return self.hexsides.get(frozenset([place, GRID.neighbour(place, direction)]), Hexside())

    def _sheet(self, name: str, columns: str) -> list[Row]:
        return read_sheet(self.files[name], columns.split())

    def _by_key(self, name: str, key: str, keys: Sequence[str], *columns: str) -> list[Row]:
        """The row for each of `keys`, which are all that the file may have."""
        rows = read_sheet(self.files[name], [key, *columns])
        for row in rows:
            row.choice(key, dict.fromkeys(keys, True))
        places = index_by(rows, key)
        if missing := [wanted for wanted in keys if wanted not in places]:
            raise DataError(f"{self.files[name]} has no row for {key} {missing[0]}")
        return [rows[places[wanted]] for wanted in keys]

    def _open_place(self, row: Row) -> Place:
        place = _place(row)
        if self.hexes[place].owner is None:
            row.fail(f"hex {_spelt(place)} is prohibited")
        return place

    def _hexes(self) -> dict[Place, Hex]:
        columns = "row col name terrain points cover owner source depot_fuel beyond_meuse"
        hexes: dict[Place, Hex] = {}
        for row in self._sheet("hexes.csv", columns):
            if (place := _place(row)) in hexes:
                row.fail(f"hex {_spelt(place)} is listed twice")
            terrain = row.choice("terrain", {t: t for t in ("CLEAR", "FOREST", "PROHIBITED")})
            found = Hex(
                row.name("name", 12) if row["name"] else "",
                terrain == "FOREST",
                row.number("points", 0, 9, blank=0),
                row.number("cover", 0, 3, blank=0),
                None if terrain == "PROHIBITED" else row.choice("owner", SIDES),
                row.choice("source", SIDES) if row["source"] else None,
                row.number("depot_fuel", 0, 9, blank=0),
                bool(row.number("beyond_meuse", 0, 1, blank=0)),
            )
            if found.depot and found.owner != ALLIED:
                row.fail("a depot must be in an Allied hex")
            hexes[place] = found
        path = self.files["hexes.csv"]
        if missing := [place for place in GRID.places if place not in hexes]:
            raise DataError(f"{path} has no row for hex {_spelt(missing[0])}")
        if sum(found.points for found in hexes.values()) > MOST_TOWN_POINTS:
            raise DataError(f"{path} has more than {MOST_TOWN_POINTS} points of towns")
        if sum(found.depot > 0 for found in hexes.values()) > MOST_DEPOTS:
            raise DataError(f"{path} has more than {MOST_DEPOTS} depots")
        return {place: hexes[place] for place in GRID.places}

    def _hexsides(self) -> dict[frozenset[Place | None], Hexside]:
        hexsides: dict[frozenset[Place | None], Hexside] = {}
        for row in self._sheet("hexsides.csv", "row_a col_a row_b col_b road river"):
            one, other = _place(row, "_a"), _place(row, "_b")
            if GRID.direction(one, other) is None:
                row.fail(f"hexes {_spelt(one)} and {_spelt(other)} do not touch")
            if (pair := frozenset([one, other])) in hexsides:
                row.fail("this side is listed twice")
            hexsides[pair] = Hexside(bool(row.number("road", 0, 1, blank=0)), row["river"])
        return hexsides

    def _aims(self) -> dict[Place, tuple[int, int]]:
        aims = {}
        for row in self._sheet("aims.csv", "row col german allied"):
            if (place := self._open_place(row)) in aims:
                row.fail(f"hex {_spelt(place)} is listed twice")
            aims[place] = row.number("german", 0, 15, blank=0), row.number("allied", 0, 15, blank=0)
        return aims

    def _types(self) -> list[UnitType]:
        columns = "name class movement attack defence range hits armour hits_armour_first air_rolls"
        columns += " finished_attack finished_defence"
        keys = UNIT_TYPES + PLANE_TYPES
        rows = self._by_key("unit_types.csv", "type", keys, *columns.split())
        return [_unit_type(row, key in PLANE_TYPES) for row, key in zip(rows, keys, strict=True)]

    def _units(self) -> list[Unit]:
        rows = self._sheet("units.csv", "side name formation type day entry row col")
        if not 1 <= len(rows) <= MOST_UNITS:
            raise DataError(f"{self.files['units.csv']} must have 1 to {MOST_UNITS} units")
        units, stacks = [], Counter[Place]()
        for row in rows:
            entry = row.choice("entry", {e: e for e in ("START", "MARCH", "DROP")})
            unit = Unit(
                row.name("name", 12),
                row.name("formation", 12),
                _own_type(row),
                row.number("day", 0, 0) if entry == "START" else row.number("day", 1, DAYS),
                None if entry == "DROP" else self._open_place(row),
            )
            if entry == "START" and unit.place:
                stacks[unit.place] += 1
                if self.hexes[unit.place].owner != unit.side:
                    row.fail(f"hex {_spelt(unit.place)} belongs to the other side")
                if stacks[unit.place] > MOST_IN_HEX:
                    row.fail(f"hex {_spelt(unit.place)} has more than {MOST_IN_HEX} units")
            units.append(unit)
        return units

    def _calendar(self) -> list[Day]:
        columns = ("date", "weather", "clear_on", "fuel", "ammo", "allied_attacks")
        rows = self._sheet("calendar.csv", " ".join(["day", *columns]))
        rows.sort(key=lambda row: row.number("day", 1, DAYS))
        if [row.number("day") for row in rows] != [*range(1, DAYS + 1)]:
            raise DataError(f"{self.files['calendar.csv']} must have days 1 to {DAYS}, once each")
        return [
            Day(
                row.name("date", 11),
                row.choice("weather", WEATHERS),
                row.number("clear_on", 0, 6),
                *(row.number(column, 0, 30) for column in columns[3:]),
            )
            for row in rows
        ]

    def _cards(self) -> list[Card]:
        decks: list[list[Card]] = [[], []]
        for row in self._sheet("cards.csv", "side name effect amount type row col"):
            effect = row.choice("effect", {name: name for name in EFFECTS})
            side = row.choice("side", SIDES)
            if side != {"V2": GERMAN, "ATTACKS": ALLIED}.get(effect, side):
                row.fail(f"the effect {effect} is for the other side's cards")
            is_stock = effect in ("FUEL", "AMMO")
            decks[side].append(
                Card(
                    row.name("name", 12),
                    EFFECTS.index(effect),
                    _signed(row, "amount", 9) if is_stock else row.number("amount", 1, 9),
                    _own_type(row) if effect == "REPLACE" else 0,
                    self._open_place(row) if effect == "REPLACE" else None,
                )
            )
        if any(len(deck) != DECK_SIZE for deck in decks):
            raise DataError(f"{self.files['cards.csv']} must have {DECK_SIZE} cards for each side")
        return decks[GERMAN] + decks[ALLIED]

    def _levels(self) -> list[Level]:
        rows = self._sheet("victory.csv", "level min_score winner name")
        rows.sort(key=lambda row: row.number("level"))
        levels: list[Level] = []
        for row in rows:
            least = _signed(row, "min_score", 99) if levels else -128
            level = Level(least, row.choice("winner", SIDES), row.name("name", 12))
            if levels and least <= levels[-1].least:
                row.fail("min_score must be more than that of the level below")
            if levels and level.winner > levels[-1].winner:
                row.fail("an Allied victory must lie below every German one")
            levels.append(level)
        if {level.winner for level in levels} != {GERMAN, ALLIED}:
            raise DataError(f"{self.files['victory.csv']} must have a victory for each side")
        return levels


def read_data(data_dir: Path | None = None) -> GameData:
    """The built-in data, with the files of `data_dir` in place of theirs."""
    return GameData(data_files(data_dir, RECIPE))


def side_of_type(number: int) -> int:
    """The side that has units of a type."""
    return ALLIED if number >= len(GERMAN_TYPES) else GERMAN


def _place(row: Row, suffix: str = "") -> Place:
    column = row.number(f"col{suffix}", 1, GRID.columns)
    return column - 1, row.number(f"row{suffix}", 1, GRID.rows) - 1


def _spelt(place: Place) -> str:
    return f"{place[1] + 1},{place[0] + 1}"


def _signed(row: Row, column: str, most: int) -> int:
    digits = row[column].lstrip("-\u2212")
    size = replace(row, cells={column: digits}).number(column, 0, most)
    return size if digits == row[column] else -size


def _own_type(row: Row) -> int:
    number = row.choice("type", TYPE_NUMBERS)
    if side_of_type(number) != row.choice("side", SIDES):
        row.fail(f"the type {row['type']} is the other side's")
    return number


def _unit_type(row: Row, is_plane: bool) -> UnitType:
    def pair(column: str) -> tuple[int, int]:
        usual = row.number(column, 0, 12, blank=0)
        return usual, row.number(f"finished_{column}", 0, 12, blank=usual)

    classes = {"PLANE": False} if is_plane else {"MOTOR": False, "FOOT": True}
    return UnitType(
        row.name("name", 11),
        row.choice("class", classes),
        0 if is_plane else row.number("movement", 1, 6),
        pair("attack"),
        pair("defence"),
        row.number("range", 0, 2, blank=0),
        row.number("hits", 1, 2, blank=1),
        bool(row.number("armour", 0, 1, blank=0)),
        bool(row.number("hits_armour_first", 0, 1, blank=0)),
        row.number("air_rolls", 1, 2, blank=1),
    )
