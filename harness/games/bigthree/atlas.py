"""What never changes on the map: its hexes, names, fronts and straits."""

from functools import cached_property
from pathlib import Path
from typing import Final

from usaaf.harness.games.bigthree.position import KINDS, NATIONS, Unit
from usaaf.harness.reports import hexes
from usaaf.harness.reports.theatre import Area, Background, Line, Marker, Shape
from usaaf.rom.games.bigthree.tables.data import GRID, GameData
from usaaf.rom.tables.hexes import EAST, SOUTH_EAST, SOUTH_WEST, Place

SEA_COLOUR: Final = "#16222e"
SEA_GRID: Final = "#20303f"
LAND_COLOUR: Final = "#2c3832"
FRONT_COLOUR: Final = "#f0524d"
BORDER_COLOUR: Final = "#0d1318"
STRAIT_COLOUR: Final = "#58a6e8"
SIGN_COLOUR: Final = "#e8ecef"
FRONTS: Final = ("western", "eastern", "Mediterranean")
SIGN_RISE: Final = 0.36


class Atlas:
    """One set of data files."""

    def __init__(self, data_dir: Path | None) -> None:
        self.data = GameData(data_dir)

    def name(self, place: Place) -> str:
        """An area's name, as one would write it."""
        return self.data.hexes[place].name.title()

    def title(self, unit: Unit) -> str:
        """Such as "German armor 12"."""
        if unit.is_garrison:
            return f"Army of {self.data.country_names[unit.nation].title()} {unit.number + 1}"
        return f"{NATIONS[unit.nation]} {KINDS[unit.kind]} {unit.number + 1}"

    def describe(self, place: Place) -> str:
        """Its name, country, front, terrain and VPs."""
        area = self.data.hexes[place]
        facts = [f"{FRONTS[area.front]} front", *sorted(f.replace("_", " ") for f in area.features)]
        if area.terrain in ("MOUNTAIN", "MARSH"):
            facts.append(area.terrain.lower())
        if points := area.row.number("vp_home", blank=0):
            other = area.row.number("vp_other", blank=0)
            facts.append(f"{points} VP" + (f" ({other} if taken)" if other != points else ""))
        if area.row["arrow"]:
            facts.append(f"arrow: {area.row['arrow'].title()}")
        country = self.data.countries[area.country]["name"].title() if area.country else ""
        where = f"{place[1] + 1},{place[0] + 1} {self.name(place)}"
        return f"{', '.join(filter(None, (where, country)))}: {', '.join(facts)}"

    @cached_property
    def background(self) -> Background:
        """Bare land and sea."""
        areas = [
            Area(hexes.outline(place), None, SEA_GRID, self.describe(place))
            if area.terrain == "SEA"
            else Area(hexes.outline(place), LAND_COLOUR if area.is_land else None, BORDER_COLOUR)
            for place, area in self.data.hexes.items()
        ]
        return Background(*hexes.size(GRID), SEA_COLOUR, areas)

    @cached_property
    def lines(self) -> list[Line]:
        """Countries' borders, water between land areas, and the borders of the fronts."""
        borders, straits, fronts = [], [], []
        for place, area in self.data.hexes.items():
            for way in (EAST, SOUTH_EAST, SOUTH_WEST):
                if (beside := GRID.neighbour(place, way)) is None:
                    continue
                other, side = self.data.hexes[beside], hexes.side(place, way)
                if kind := self.data.sides.get(frozenset((place, beside))):
                    straits.append(Line(side, STRAIT_COLOUR, 4, is_dashed=kind == "CROSSING"))
                elif area.is_land and other.is_land and area.country != other.country:
                    borders.append(Line(side, BORDER_COLOUR, 2))
                if area.front != other.front:
                    fronts.append(Line(side, FRONT_COLOUR, 1.5))
        return [*borders, *straits, *fronts]

    @cached_property
    def signs(self) -> dict[Place, Marker]:
        """A sign at the top of each area that has one. Those that give VPs are named."""
        signs = {}
        for place, area in self.data.hexes.items():
            x, y = hexes.centre(place)
            if "capital" in area.features:
                shape, size = Shape.DIAMOND, 0.36
            elif "industry" in area.features:
                shape, size = Shape.SQUARE, 0.2
            elif "port" in area.features:
                shape, size = Shape.RING, 0.22
            elif area.terrain in ("MOUNTAIN", "MARSH"):
                shape, size = Shape.TRIANGLE, 0.2
            else:
                continue
            colour = f"{SIGN_COLOUR}66" if shape is Shape.TRIANGLE else SIGN_COLOUR
            label = self.name(place) if area.row.number("vp_home", blank=0) else ""
            signs[place] = Marker((x, y - SIGN_RISE), shape, colour, size, label)
        return signs
