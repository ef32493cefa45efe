"""The map that never changes: coasts, borders, and where the cities, sites and bases are."""

from functools import cached_property
from itertools import product
from pathlib import Path
from typing import Final, NamedTuple

from usaaf.harness.reports.outlines import trace_land
from usaaf.harness.reports.theatre import Area, Background, Line, Marker, Point, Shape
from usaaf.rom.games.usaaf.tables.data import (
    FIRST_SOUTHERN_ROW,
    MAP_COLUMNS,
    MAP_ROWS,
    PHASES,
    ZONE_COLUMNS,
    GameData,
)
from usaaf.rom.tables.hires import DOTS
from usaaf.rom.tables.sheet import Row
from usaaf.rom.tables.squares import SQUARE_HEIGHT

SEA, LAND, COAST, NEUTRAL, ZONE_EDGE = "#16222e", "#2c3832", "#55707c", "#8a8f9655", "#7f9fc040"
ZONE_NAMES: Final = (  # manual 2.3
    *("north-west", "north-central", "north-east"),
    *("south-west", "south-central", "south-east"),
)
INDUSTRY_NAMES: Final = (  # manual 5.1
    *("Railyards", "Ball bearings", "Chemicals", "Oil", "Aviation gas", "Electric power"),
    *("Steel", "Rubber", "U-boats", "Armaments", "Aircraft", "V-weapons"),
)

Square = tuple[int, int]


class Place(NamedTuple):
    """A city, an airfield site or a base."""

    name: str
    square: Square

    @property
    def at(self) -> Point:
        """Its middle."""
        return middle(self.square)


class Plant(NamedTuple):
    """One industry in one city."""

    city: int
    industry: int
    starting_levels: tuple[int, ...]  # by scenario


def middle(square: Square) -> Point:
    """The point at the middle of a square."""
    return square[0] + 0.5, square[1] + 0.5


def box(left: float, top: float, right: float, bottom: float) -> list[Point]:
    """A rectangle's corners."""
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def zone_corners(zone: int) -> list[Point]:
    """The outline of a weather zone (manual 2.3)."""
    row, column = divmod(zone, 3)
    top, bottom = (FIRST_SOUTHERN_ROW, MAP_ROWS) if row else (0, FIRST_SOUTHERN_ROW)
    return box(column * ZONE_COLUMNS, top, (column + 1) * ZONE_COLUMNS, bottom)


def zone_at(square: Square) -> int:
    """The weather zone of a square."""
    return square[0] // ZONE_COLUMNS + 3 * (square[1] >= FIRST_SOUTHERN_ROW)


class Places:
    """What the data files say, in the order in which the state block indexes it."""

    def __init__(self, data_dir: Path | None) -> None:
        self.data = data = GameData(data_dir)
        self.cities = [self._place(row) for row in data.cities]
        self.sites = [self._place(row) for row in data.sites]
        self.bases = [self._place(row) for row in data.bases]
        self.type_names = ["", *(row["type"] for row in data.aircraft)]
        self.gruppe_names = [row["name"] for row in data.gruppen]
        self.plants = [
            Plant(
                data.city_places[row["city"]],
                data.classes[row["class"]],
                tuple(row.number(f"level_{phase}") for phase in PHASES),
            )
            for row in data.plants
        ]

    def _place(self, row: Row) -> Place:
        return Place(row["name"].title(), self.data.square(row))

    def is_captured(self, square: Square, month: int) -> bool:
        """Whether the Allies hold a square (manual 11.14)."""
        return month >= self._capture_months[self.data.region_map[square[1]][square[0]]]

    @cached_property
    def scored_industries(self) -> set[int]:
        """Those that add to the damage level (manual 11.2)."""
        return {
            self.data.classes[row["class"]] for row in self.data.sheet("damage_points.csv", "class")
        }

    @cached_property
    def _capture_months(self) -> dict[str, int]:
        return {row["letter"]: row.month("capture_date", blank=255) for row in self.data.regions}

    @cached_property
    def background(self) -> Background:
        """Land, Switzerland and the weather zones."""
        coast = self.data.picture("coast.png", (MAP_COLUMNS * DOTS, MAP_ROWS * SQUARE_HEIGHT))
        areas = trace_land(coast, (MAP_COLUMNS, MAP_ROWS), LAND, SEA, COAST)
        areas += [
            Area(box(x, y, x + 1, y + 1), NEUTRAL, description="Switzerland, which is neutral")
            for x, y in product(range(MAP_COLUMNS), range(MAP_ROWS))
            if self.data.terrain[y][x] == "S"
        ]
        edges: list[list[Point]] = [[(0, FIRST_SOUTHERN_ROW), (MAP_COLUMNS, FIRST_SOUTHERN_ROW)]]
        edges += [[(x, 0), (x, MAP_ROWS)] for x in (ZONE_COLUMNS, 2 * ZONE_COLUMNS)]
        lines = [Line(edge, ZONE_EDGE, is_dashed=True) for edge in edges]
        return Background(MAP_COLUMNS, MAP_ROWS, SEA, areas, lines)

    @cached_property
    def named_background(self) -> Background:
        """The same with the cities, for a map that shows nothing more of them."""
        ground = self.background
        cities = [
            Marker(city.at, Shape.DOT, "#9aa39c", 0.25, city.name, description=city.name)
            for city in self.cities
        ]
        return Background(MAP_COLUMNS, MAP_ROWS, SEA, ground.areas, ground.lines, cities)
