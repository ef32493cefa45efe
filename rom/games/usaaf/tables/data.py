"""The game's data files, read once and joined by name."""

from collections.abc import Sequence
from pathlib import Path
from typing import Final

from PIL import Image

from usaaf.rom.errors import DataError
from usaaf.rom.games.data_files import data_files
from usaaf.rom.tables.hires import open_picture
from usaaf.rom.tables.sheet import Row, index_by, read_lines, read_sheet

MAP_COLUMNS: Final = 48
MAP_ROWS: Final = 32
ZONE_COLUMNS: Final = 16  # the weather zones are three across and two down
FIRST_SOUTHERN_ROW: Final = 18
PHASES: Final = (1, 2, 3)
INDUSTRY_CLASSES: Final = "ABCDEFGHIJKL"
AIRCRAFT_CLASS: Final = "K"

# The room that state.inc keeps; tables.s asserts that the two agree.
GROUP_COUNT: Final = 106
GRUPPE_COUNT: Final = 114
TYPE_COUNT: Final = 24
FIRST_USAAF_TYPE: Final = 14
FIRST_BOMBER_TYPE: Final = 21
MAX_CITIES: Final = 112
MAX_SITES: Final = 127
MAX_PLANTS: Final = 250
MAX_FACTORIES: Final = 26
AIRFIELD_COUNT: Final = 48
BASE_COUNT: Final = 4
MAX_REGIONS: Final = 8

ARRIVAL: Final = "arrival_month entry arrival_aircraft arrival_experience arrival_morale"


def by_phase(*stems: str) -> str:
    return " ".join(f"{stem}_{phase}" for stem in stems for phase in PHASES)


class GameData:
    """The sheets that several tables draw on, each in the order of its ids."""

    def __init__(self, folder: Path | None = None) -> None:
        self.files = data_files(folder)
        self.aircraft = self._numbered(
            "aircraft.csv",
            "type cannon maneuver maneuver_20000_up durability rocket bomb_load speed fuel_limit "
            "max_altitude climb class jet_or_rocket production_family",
            TYPE_COUNT,
            TYPE_COUNT,
        )
        self.types = {name: place + 1 for name, place in index_by(self.aircraft, "type").items()}
        self.luftwaffe_types = self.types_from(1, FIRST_USAAF_TYPE)
        self.usaaf_types = self.types_from(FIRST_USAAF_TYPE, TYPE_COUNT + 1)

        self.industries = self.keyed(
            "industries.csv",
            "class name defence build_pct build_pct_from_1944 optimum critical_level "
            "critical_level_phase_3 dependants allowed_from",
            INDUSTRY_CLASSES,
        )
        self.classes = index_by(self.industries, "class")

        self.cities = self._numbered(
            "cities.csv", f"name x y {by_phase('heavy_flak', 'light_flak')}", 1, MAX_CITIES
        )
        self.sites = self._numbered("airfields.csv", f"name x y {by_phase('active')}", 1, MAX_SITES)
        self.bases = self._numbered(
            "bases.csv", "name x y first_date last_date off_map_miles", BASE_COUNT, BASE_COUNT
        )
        self.city_places = index_by(self.cities, "name")
        self.site_places = index_by(self.sites, "name")
        self.base_places = index_by(self.bases, "name")

        self.groups = self._numbered(
            "usaaf_groups.csv", f"name type base {ARRIVAL}", 1, GROUP_COUNT
        )
        self.gruppen = self._numbered(
            "luftwaffe_gruppen.csv", f"name type {ARRIVAL}", 1, GRUPPE_COUNT
        )
        self.group_places = index_by(self.groups, "name")
        self.gruppe_places = index_by(self.gruppen, "name")

        self.plants = self._plants()
        self.factories = [plant for plant in self.plants if plant["class"] == AIRCRAFT_CLASS]
        _check_count(
            self.files["industry.csv"], self.factories, 1, MAX_FACTORIES, "aircraft cities"
        )

        self.regions = self.sheet("regions.csv", "letter name cover_zone_date capture_date")
        _check_count(self.files["regions.csv"], self.regions, 1, MAX_REGIONS, "regions")
        for row in self.regions:
            if len(row["letter"]) != 1:
                row.fail(f"letter is {row['letter']!r}, not one character")
        self.region_places = index_by(self.regions, "letter")
        self.region_map = self._grid("regions.txt", "".join(self.region_places))
        self.terrain = self._grid("terrain.txt", ".#S")
        self._check_squares()

    def sheet(self, name: str, columns: str) -> list[Row]:
        """The rows of a file that has these columns, named with spaces between."""
        return read_sheet(self.files[name], columns.split())

    def keyed(self, name: str, columns: str, keys: Sequence[str]) -> list[Row]:
        """A sheet with just one row for each key in its first column, in the keys' order."""
        rows, column = self.sheet(name, columns), columns.split()[0]
        places = index_by(rows, column)
        for row in rows:
            row.choice(column, dict.fromkeys(keys))
        for key in keys:
            if key not in places:
                raise DataError(f"{self.files[name]} has no row with {column} {key}")
        return [rows[places[key]] for key in keys]

    def picture(self, name: str, size: tuple[int, int]) -> Image.Image:
        """One of the picture files, which must be of that size."""
        return open_picture(self.files[name], size)

    def types_from(self, first: int, limit: int) -> dict[str, int]:
        """The ids from `first` up to `limit`, by name."""
        return {name: number for name, number in self.types.items() if first <= number < limit}

    def square(self, row: Row) -> tuple[int, int]:
        """A row's x and y."""
        return row.number("x", most=MAP_COLUMNS - 1), row.number("y", most=MAP_ROWS - 1)

    def region_of(self, row: Row) -> Row:
        """The region in which a row's square lies."""
        x, y = self.square(row)
        return self.regions[self.region_places[self.region_map[y][x]]]

    def _numbered(self, name: str, columns: str, least: int, most: int) -> list[Row]:
        rows = self.sheet(name, f"id {columns}")
        _check_count(self.files[name], rows, least, most, "rows")
        rows.sort(key=lambda row: row.number("id", 1))
        for number, row in enumerate(rows, 1):
            if row.number("id") != number:
                row.fail(f"id {row['id']} should be {number}: ids count from 1 with no gap or twin")
        return rows

    def _plants(self) -> list[Row]:
        rows = self.sheet("industry.csv", f"city class {by_phase('level')} flags")
        _check_count(self.files["industry.csv"], rows, 1, MAX_PLANTS, "rows")
        classes_by_name = {industry["name"]: industry["class"] for industry in self.industries}
        plants: dict[tuple[int, int], Row] = {}
        for row in rows:
            key = row.choice("class", self.classes), row.choice("city", self.city_places)
            named = classes_by_name.get(row.cells.get("type", ""), row["class"])
            if named != row["class"]:
                row.fail(f"type {row['type']} is class {named}, but the class is {row['class']}")
            if plants.setdefault(key, row) is not row:
                row.fail(f"{row['city']} has class {row['class']} on row {plants[key].line} too")
        return [plants[key] for key in sorted(plants)]

    def _grid(self, name: str, letters: str) -> list[str]:
        path, grid = self.files[name], []
        for number, line in enumerate(read_lines(path), 1):
            if squares := line.strip().upper():
                if len(squares) != MAP_COLUMNS or set(squares) - set(letters):
                    raise DataError(
                        f"{path}, row {number}: not {MAP_COLUMNS} of the marks {letters}"
                    )
                grid.append(squares)
        if len(grid) != MAP_ROWS:
            raise DataError(f"{path} has {len(grid)} rows, not {MAP_ROWS}")
        return grid

    def _check_squares(self) -> None:
        taken: dict[tuple[int, int], Row] = {}
        for row in self.bases + self.cities + self.sites:
            x, y = self.square(row)
            other = taken.setdefault((x, y), row)
            if other is not row:
                row.fail(f"{row['name']} shares square {x},{y} with {other['name']}")
            if row not in self.bases and self.terrain[y][x] != "#":
                where = "the sea" if self.terrain[y][x] == "." else "Switzerland"
                row.fail(f"{row['name']} at {x},{y} is in {where}")


def _check_count(path: Path, rows: Sequence[Row], least: int, most: int, what: str) -> None:
    if len(rows) > most:
        rows[most].fail(f"too many {what}: there is room for {most}")
    if len(rows) < least:
        raise DataError(f"{path} has {len(rows)} {what}, and needs {least}")
