"""Where things are on the plotting table, whose unit is ten dots of the Apple's map."""

from functools import cached_property
from pathlib import Path
from typing import Final

from usaaf.harness.games.britain.view import FRANCE
from usaaf.harness.reports.outlines import trace_land
from usaaf.harness.reports.theatre import Area, Background, Marker, Point, Shape
from usaaf.rom.games.britain.tables.data import FIRST_SITE, HEX_TILES, GameData
from usaaf.rom.games.britain.tables.pictures import coast_picture

DOTS_A_UNIT: Final = 10
TILE: Final = (1.4, 1.6)
SIZE: Final = (28.0, 16.0)
FRANCE_CENTRE: Final = (24.0, 14.4)
SEA, LAND, COAST, GRID, FAINT = "#16222e", "#2c3832", "#5d7468", "#8fa3b566", "#8fa3b5"


class Places:
    """The sectors of one set of data files."""

    def __init__(self, data_dir: Path | None) -> None:
        self.data = GameData(data_dir)
        self.sectors = self.data.sectors

    def name(self, sector: int) -> str:
        """As in `Biggin Hill`."""
        return self.sectors[sector].name.title()

    def type_name(self, aircraft: int) -> str:
        """As in `SPIT II`."""
        return self.data.aircraft[aircraft]["type"]

    def box(self, sector: int) -> tuple[float, float, float, float]:
        """Left, top, right and bottom."""
        x, y = self.sectors[sector].tile
        across, down = HEX_TILES if sector < FIRST_SITE else (1, 1)
        return x * TILE[0], y * TILE[1], (x + across) * TILE[0], (y + down) * TILE[1]

    def outline(self, sector: int) -> list[Point]:
        """Its four corners."""
        left, top, right, bottom = self.box(sector)
        return [(left, top), (right, top), (right, bottom), (left, bottom)]

    def centre(self, sector: int) -> Point:
        """Where routes to it end."""
        left, top, right, bottom = self.box(sector)
        return FRANCE_CENTRE if sector == FRANCE else ((left + right) / 2, (top + bottom) / 2)

    def sector_at(self, at: Point) -> int | None:
        """A site before its hex. All that lies south of the hexes is France."""
        for sector in reversed(range(FRANCE + 1, len(self.sectors))):
            left, top, right, bottom = self.box(sector)
            if left <= at[0] < right and top <= at[1] < bottom:
                return sector
        return FRANCE if at[1] >= self.box(FRANCE)[1] else None

    @cached_property
    def background(self) -> Background:
        """The coast and the hexes."""
        areas = trace_land(coast_picture(self.data), SIZE, LAND, SEA, COAST)
        markers = [Marker((24.0, 13.2), Shape.NONE, FAINT, 1, "FRANCE")]
        for sector in range(FRANCE + 1, FIRST_SITE):
            words = f"Hex {sector}, {self.name(sector)}"
            areas.append(Area(self.outline(sector), None, GRID, words))
            _, _, right, bottom = self.box(sector)
            markers.append(Marker((right - 0.4, bottom - 0.3), Shape.NONE, FAINT, 0.3, str(sector)))
        return Background(*SIZE, SEA, areas, markers=markers)
