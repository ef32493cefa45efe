"""The game's data files, read and checked. The host reads them through this too."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Final, NamedTuple

from usaaf.rom.errors import DataError
from usaaf.rom.games.britain import RECIPE
from usaaf.rom.games.data_files import data_files
from usaaf.rom.tables.sheet import Row, index_by, read_sheet

BRITISH_TYPES: Final = ("SPIT I", "SPIT II", "HURRICANE", "DEFIANT", "BLENHEIM")
GERMAN_TYPES: Final = ("BF109", "ME110", "JU87", "DO17", "JU88")
MOST_TYPES: Final = 24
ROLES: Final = ("SUPERIORITY", "FIGHTER", "DIVE", "LEVEL", "TRANSPORT")
ENGINE_FACTORS: Final = {"PISTON": 1, "JET": 2, "ROCKET": 4}  # in a crash (BOB.R57)
TERRAINS: Final = ("SEA", "COAST", "LAND", "FRANCE")
ZONES: Final = ("EAST", "CENTRE", "WEST")
FIRST_SITE: Final = 16
SITE_IDS: Final = (*(f"R{n}" for n in range(1, 7)), *(f"B{n}" for n in range(1, 8)))
RADAR_COUNT: Final = 6
FIRST_RAIDER: Final = 10
FLIGHT_COUNT: Final = 28
FLIGHT_PLANES: Final = 4
TILES: Final = (20, 10)
HEX_TILES: Final = (4, 2)
MOST_PLANS: Final = 8
MOST_BATTLES: Final = 6

# The columns of aircraft.csv that become tables as they are, with their least and greatest.
FIGURES: Final = {
    "crew": (1, 10),
    "navy": (0, 1),
    "moves": (3, 30),
    "speed": (2, 9),
    "climb": (0, 6),
    "ceiling": (4, 12),
    "agility": (0, 7),
    "guns": (0, 95),
    "rear": (0, 95),
    "hits": (1, 30),
    "bursts": (0, 9),
    "bombs": (0, 8),
    "radar": (0, 35),
    "night": (0, 1),
    "all_weather": (0, 1),
}
COLUMNS: Final = {
    "aircraft": f"type code nation role engines engine {' '.join(FIGURES)}",
    "hexes": "hex name terrain zone tile_x tile_y neighbours",
    "sites": "id name hex tile_x tile_y",
    "squadrons": "side name type planes",
    "setups": f"setup {' '.join(SITE_IDS[RADAR_COUNT:]).lower()} high_radar radar_aa balloons",
    "battles": "name year time surface heading weather detected target aa balloons par summary",
    "battle_flights": "battle side type planes task",
}


def numbered(names: Sequence[str]) -> dict[str, int]:
    """Each name's place, as `Row.choice` wants."""
    return {name: place for place, name in enumerate(names)}


class Sector(NamedTuple):
    """France, a hex or a site."""

    id: str  # as a player types it
    name: str
    hex: int
    tile: tuple[int, int]  # its top left on the screen


class Flight(NamedTuple):
    """One of the campaign's flight numbers."""

    name: str = ""
    type: int = 0
    planes: int = 0  # none in the second flight of a squadron
    partner: int | None = None


class GameData:
    """Every table. A fault in one raises DataError with its file, row and reason."""

    def __init__(self, folder: Path | None = None) -> None:
        self.files = data_files(folder, RECIPE)
        self.aircraft = self._rows("aircraft", len(BRITISH_TYPES + GERMAN_TYPES), MOST_TYPES)
        self.types = index_by(self.aircraft, "type")
        for row, name in zip(self.aircraft, BRITISH_TYPES + GERMAN_TYPES, strict=False):
            if row["type"] != name:
                row.fail(f"{name} must come here: the campaign's ten types are first, in order")
        self.hexes = self._in_order("hexes", "hex", [str(n) for n in range(FIRST_SITE)])
        self.sites = self._in_order("sites", "id", SITE_IDS)
        self.sectors = self._read_sectors()
        self.distances = self._measure_hexes()
        self.flights = self._read_squadrons()
        self.plans = self._rows("setups", 1, MOST_PLANS)
        self.battles = self._rows("battles", 1, MOST_BATTLES)
        self.battle_flights = self._rows("battle_flights", 2, 100)

    def figure(self, aircraft: int, column: str) -> int:
        """A number of aircraft.csv, for a type by its place."""
        return self.aircraft[aircraft].number(column, *FIGURES[column])

    def terrain(self, sector: int) -> str:
        """That of a sector's hex."""
        return self.hexes[self.sectors[sector].hex]["terrain"]

    def _rows(self, name: str, least: int, most: int) -> list[Row]:
        path = self.files[f"{name}.csv"]
        rows = read_sheet(path, COLUMNS[name].split())
        if not least <= len(rows) <= most:
            allowed = f"{least} to {most}" if least < most else least
            raise DataError(f"{path} has {len(rows)} rows, not {allowed}")
        return rows

    def _in_order(self, name: str, column: str, keys: Sequence[str]) -> list[Row]:
        rows = self._rows(name, len(keys), len(keys))
        index_by(rows, column)
        return sorted(rows, key=lambda row: row.choice(column, numbered(keys)))

    def _read_sectors(self) -> list[Sector]:
        sectors = []
        for number, row in enumerate(self.hexes):
            if (row.choice("terrain", numbered(TERRAINS)) == TERRAINS.index("FRANCE")) == bool(
                number
            ):
                row.fail("hex 0, and no other, has the terrain FRANCE")
            tile = _tile(row, (0, 0), (TILES[0] - HEX_TILES[0], TILES[1] - HEX_TILES[1]))
            sectors.append(Sector(str(number or "F"), row.name("name", 13), number, tile))
        for row in self.sites:
            inside = row.number("hex", 1, FIRST_SITE - 1)
            x, y = sectors[inside].tile
            tile = _tile(row, (x, y), (x + HEX_TILES[0] - 1, y + HEX_TILES[1] - 1))
            if any(site.tile == tile for site in sectors[FIRST_SITE:]):
                row.fail("another site is on that tile")
            sectors.append(Sector(row["id"], row.name("name", 11), inside, tile))
        return sectors

    def _measure_hexes(self) -> list[list[int]]:
        """The steps between each two hexes, never by way of France."""
        numbers = numbered([row["hex"] for row in self.hexes])
        neighbours = [_neighbours(row, numbers) for row in self.hexes]
        table = []
        for start, row in enumerate(self.hexes):
            for other in neighbours[start]:
                if other == start or start not in neighbours[other]:
                    row.fail(f"hex {other} cannot adjoin it unless each lists the other")
            steps, reached = {start: 0}, [start]
            for here in reached:
                if here or here == start:
                    new = [other for other in neighbours[here] if other not in steps]
                    steps |= dict.fromkeys(new, steps[here] + 1)
                    reached += new
            if missing := set(numbers.values()) - steps.keys():
                row.fail(f"no route leads from it to hex {min(missing)}")
            table.append([steps[other] for other in range(FIRST_SITE)])
        return table

    def _read_squadrons(self) -> list[Flight]:
        """British, German, then a second flight for each German fighter squadron."""
        sides: dict[str, list[Flight]] = {"BRITISH": [], "GERMAN": []}
        for row in self._rows("squadrons", 2, FLIGHT_COUNT):
            side = row.choice("side", sides)
            names = BRITISH_TYPES if row["side"] == "BRITISH" else GERMAN_TYPES
            aircraft = row.choice("type", {name: self.types[name] for name in names})
            planes = row.number("planes", 1, FLIGHT_PLANES)
            side.append(Flight(row.name("name", 8), aircraft, planes))
        british, german = sides.values()
        for place, flight in enumerate([*german]):
            if self.figure(flight.type, "guns"):
                german[place] = flight._replace(partner=FIRST_RAIDER + len(german))
                german.append(flight._replace(planes=0, partner=FIRST_RAIDER + place))
        path, most_german = self.files["squadrons.csv"], FLIGHT_COUNT - FIRST_RAIDER
        if not 1 <= len(british) <= FIRST_RAIDER:
            raise DataError(f"{path} has {len(british)} British squadrons, not 1 to {FIRST_RAIDER}")
        if not 1 <= len(german) <= most_german:
            raise DataError(
                f"{path} makes {len(german)} German flights, not 1 to {most_german}: "
                "a fighter squadron counts twice, since it can be split"
            )
        unused = [Flight()] * FLIGHT_COUNT
        return [*(british + unused)[:FIRST_RAIDER], *(german + unused)[:most_german]]


def _tile(row: Row, least: tuple[int, int], most: tuple[int, int]) -> tuple[int, int]:
    return row.number("tile_x", least[0], most[0]), row.number("tile_y", least[1], most[1])


def _neighbours(row: Row, numbers: Mapping[str, int]) -> list[int]:
    names = row["neighbours"].split()
    if unknown := [name for name in names if name not in numbers]:
        row.fail(f"neighbour {unknown[0]!r} is not a hex from 0 to {FIRST_SITE - 1}")
    return sorted({numbers[name] for name in names})
