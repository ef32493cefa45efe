"""The game's data files, read once, checked and joined."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Final

from usaaf.rom.errors import DataError
from usaaf.rom.games.bigthree import RECIPE
from usaaf.rom.games.data_files import data_files
from usaaf.rom.tables.hexes import Grid, Place
from usaaf.rom.tables.sheet import Row, index_by, read_sheet

GRID: Final = Grid(18, 18)

# The room that state.inc keeps; tables.s asserts that the two agree.
MAX_UNITS: Final = 96
MAX_COUNTRIES: Final = 56
MAX_DATES: Final = 60

# In the orders of state.inc.
POWERS: Final = ("DE", "IT", "GB", "FR", "US", "SU")
POWER_SIDES: Final = (0, 0, 1, 1, 1, 2)
SIDES: Final = ("AXIS", "ALLIED", "SOVIET")
TYPES: Final = ("INFANTRY", "ARMOR", "AIRBORNE", "FIGHTER", "BOMBER", "FLEET", "UBOAT")
FRONTS: Final = ("W", "E", "M")
SEASONS: Final = ("SPRING", "SUMMER", "WINTER")
COMBAT_TABLES: Final = (
    *("ATTRITION", "GROUND_GROUND", "ASSAULT", "BOMBER_FIGHTER"),
    *(f"FIGHTER_{foe}" for foe in ("GROUND", "FIGHTER", "FLEET", "BOMBER", "UBOAT")),
    *(f"FLEET_{foe}" for foe in ("GROUND", "FIGHTER", "FLEET", "UBOAT")),
)

TERRAINS: Final = ("CLEAR", "MOUNTAIN", "MARSH", "FORT", "SEA", "PROHIBITED")
FEATURES: Final = ("capital", "industry", "port", "island", "shipyard", "supply_source")
ARROWS: Final = ("MURMANSK", "TO SUEZ", "TO ATLANTIC")
NAMED_AREAS: Final = ("SUEZ", "SINAI", "MALTA", "BERGEN", "TEHRAN")  # that the rules speak of
NAME_WIDTH: Final = 13


def numbered(names: Sequence[str]) -> dict[str, int]:
    """Each name's place in a list."""
    return {name: place for place, name in enumerate(names)}


def place_of(row: Row, suffix: str = "") -> Place:
    """The column and the row, from 0, that a line of a sheet gives from 1."""
    column = row.number(f"col{suffix}", 1, GRID.columns)
    return column - 1, row.number(f"row{suffix}", 1, GRID.rows) - 1


def flag(row: Row, column: str) -> bool:
    """A cell that is 1, or else 0 or empty."""
    return bool(row.number(column, 0, 1, blank=0))


@dataclass(frozen=True)
class Hex:
    """One area of the map."""

    row: Row
    name: str
    terrain: str
    country: str  # a code of countries.csv, or "" for a sea or a desert
    front: int
    features: frozenset[str]

    @property
    def is_land(self) -> bool:
        """Whether any scenario could have it in play."""
        return self.terrain not in ("SEA", "PROHIBITED")

    @property
    def is_harbor(self) -> bool:
        """Whether a ship could ever be in it."""
        return self.terrain == "SEA" or bool(self.features & {"port", "island"})


class GameData:
    """The sheets that several tables draw on."""

    def __init__(self, folder: Path | None = None) -> None:
        self.files = data_files(folder, RECIPE)
        rows = self.sheet("countries.csv", "code name garrison africa coveted")
        places = index_by(rows, "code")
        self._need("countries.csv", "code", POWERS, places)
        codes = [*POWERS, *(code for code in places if code not in POWERS)]
        self.countries = {code: rows[places[code]] for code in codes}

        self.hexes = self._read_hexes()
        self.sides = self._read_hexsides()
        self.special = self._find_special()

        # A sea or a desert has its name in place of a country's.
        regions = dict.fromkeys(area.name for area in self.hexes.values() if not area.country)
        self.country_numbers = numbered([*codes, *(f" {name}" for name in regions)])
        self.country_names = [*(row.name("name", 14) for row in self.countries.values()), *regions]
        if len(self.country_names) > MAX_COUNTRIES:
            raise DataError(
                f"{self.files['countries.csv']}: with the seas and deserts there are "
                f"{len(self.country_names)} countries, and the most is {MAX_COUNTRIES}"
            )

        self.calendar = self.sheet(
            "calendar.csv",
            "year season russian_winter rommel uboat_bonus us_fighter_moves_after murmansk_open "
            "soviets_may_attack usa_enters_on",
        )
        self.dates = self._read_dates()
        self.unit_types = self.keyed(
            "unit_types.csv",
            "type cost offensive_moves attrition_moves strategic_moves moves_after_combat "
            "moves_after_assault moves_after_unloading",
            TYPES,
        )
        self.combat = self.keyed("combat.csv", "table 1 2 3 4 5 6 7", COMBAT_TABLES)

    def sheet(self, name: str, columns: str) -> list[Row]:
        """A file's rows. It must have these columns."""
        return read_sheet(self.files[name], columns.split())

    def keyed(self, name: str, columns: str, keys: Sequence[str]) -> list[Row]:
        """A file's rows in the order of `keys`, which its first column must have, and no others."""
        rows, column = self.sheet(name, columns), columns.split()[0]
        for row in rows:
            row.choice(column, numbered(keys))
        places = index_by(rows, column)
        self._need(name, column, keys, places)
        return [rows[places[key]] for key in keys]

    def _need(self, name: str, column: str, keys: Sequence[str], found: Mapping[str, int]) -> None:
        if missing := [key for key in keys if key not in found]:
            raise DataError(f"{self.files[name]} has no row for {column} {', '.join(missing)}")

    def _read_hexes(self) -> dict[Place, Hex]:
        columns = f"row col name terrain country front {' '.join(FEATURES)} vp_home vp_other"
        hexes: dict[Place, Hex] = {}
        for row in self.sheet("hexes.csv", f"{columns} uboat arrow label"):
            if (place := place_of(row)) in hexes:
                row.fail(f"that area is also on row {hexes[place].row.line}")
            terrain = TERRAINS[row.choice("terrain", numbered(TERRAINS))]
            features = frozenset(name for name in FEATURES if flag(row, name))
            front = row.choice("front", numbered(FRONTS))
            area = Hex(row, row.name("name", NAME_WIDTH), terrain, row["country"], front, features)
            if area.is_land or area.country:
                row.choice("country", self.countries)
            if features and not area.is_land:
                row.fail(f"an area of {terrain} cannot have {', '.join(sorted(features))}")
            if "capital" in features and area.country not in POWERS:
                row.fail(f"only {', '.join(POWERS)} have capitals")
            if "shipyard" in features and "port" not in features:
                row.fail("a shipyard must be a port")
            hexes[place] = area
        if missing := [place for place in GRID.places if place not in hexes]:
            column, line = missing[0]
            raise DataError(f"{self.files['hexes.csv']} has no area {line + 1},{column + 1}")
        return {place: hexes[place] for place in GRID.places}

    def _read_hexsides(self) -> dict[frozenset[Place], str]:
        kinds = {kind: kind for kind in ("WATER", "CROSSING", "WATER_SUPPLY")}
        sides = {}
        listed: dict[frozenset[Place], Row] = {}
        for row in self.sheet("hexsides.csv", "row_a col_a row_b col_b kind"):
            ends = place_of(row, "_a"), place_of(row, "_b")
            if GRID.direction(*ends) is None or not all(self.hexes[end].is_land for end in ends):
                row.fail("those are not two land areas that adjoin")
            if (first := listed.setdefault(frozenset(ends), row)) is not row:
                row.fail(f"that hexside is also on row {first.line}")
            sides[frozenset(ends)] = row.choice("kind", kinds)
        return sides

    def _find_special(self) -> dict[str, Place]:
        special = {}
        for place, area in self.hexes.items():
            if area.row["arrow"]:
                area.row.choice("arrow", numbered(ARROWS))
                if area.terrain != "SEA":
                    area.row.fail("an arrow must be at sea")
                special[area.row["arrow"]] = place
            elif area.name in NAMED_AREAS:
                special[area.name] = place
        if missing := [name for name in (*NAMED_AREAS, *ARROWS) if name not in special]:
            raise DataError(f"{self.files['hexes.csv']} has no area or arrow {', '.join(missing)}")
        return special

    def _read_dates(self) -> list[tuple[int, int]]:
        dates: list[tuple[int, int]] = []
        for row in self.calendar:
            year, season = row.number("year", 1910, 1979), row.choice("season", numbered(SEASONS))
            if dates and (year, season) != divmod(dates[-1][0] * 3 + dates[-1][1] + 1, 3):
                row.fail("that is not the season after the one above")
            dates.append((year, season))
        if not 1 <= len(dates) <= MAX_DATES:
            raise DataError(f"{self.files['calendar.csv']} must have 1 to {MAX_DATES} seasons")
        return dates
