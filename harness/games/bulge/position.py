"""The state block, read into Python's terms. Nothing in this game is secret but the decks."""

from collections import defaultdict
from typing import Final, NamedTuple

from usaaf.harness.machine.memory import Memory
from usaaf.rom.games.bulge.tables.data import GERMAN, GRID, GameData
from usaaf.rom.tables.hexes import Place

SEATS: Final = ("German", "Allied")
PLACES: Final = {GRID.number(place): place for place in GRID.places}
OUTCOMES: Final = ("held", "were driven out", "were wiped out")


class Battle(NamedTuple):
    """An entry of the game's log."""

    day: int
    attacker: int
    place: Place
    attackers_lost: int
    defenders_lost: int
    outcome: int


class Position:
    """The game as it stands. A unit is its index in `data.units`."""

    def __init__(self, data: GameData, memory: Memory) -> None:
        self.data, self.memory = data, memory
        self.day, self.side = memory.peek("day"), memory.peek("side")
        self.is_over = memory.peek("phase") == memory.constant("PHASE_OVER")
        self.hexes = memory.read("unit_hex", len(data.units), 1)
        self.flags = memory.read("unit_flags", len(data.units), 1)
        self.owners = self.by_place("hex_owner")
        self.marks = self.by_place("hex_marks")
        self.stacks: dict[Place, list[int]] = defaultdict(list)
        for unit, number in enumerate(self.hexes):
            if number in PLACES:
                self.stacks[PLACES[number]].append(unit)

    def by_place(self, label: str) -> dict[Place, int]:
        """A table by hex number."""
        table = self.memory.read(label, GRID.limit)
        return {place: table[number] for number, place in PLACES.items()}

    def has(self, unit: int, flag: str) -> bool:
        """Whether a unit has one of the flags of state.inc."""
        return bool(self.flags[unit] & self.memory.constant(flag))

    def marked(self, mark: str) -> list[Place]:
        """The hexes that have one of the marks of state.inc."""
        bit = self.memory.constant(mark)
        return [place for place, marks in self.marks.items() if marks & bit]

    @property
    def german_hexes(self) -> list[Place]:
        """In hex order."""
        return [place for place, owner in self.owners.items() if owner == GERMAN]

    @property
    def battles(self) -> list[Battle]:
        """Every attack so far."""
        count = self.memory.peek("battle_count")
        labels = ("turn", "hex", "losses", "outcome")
        rows = zip(*(self.memory.read(f"battle_{label}", count) for label in labels), strict=True)
        return [
            Battle(turn // 2, turn % 2, PLACES[number], losses // 16, losses % 16, outcome)
            for turn, number, losses, outcome in rows
        ]

    @property
    def score(self) -> int:
        """The German's, as of the last dusk."""
        return self.memory.number("score", 1, signed=True)

    @property
    def verdict(self) -> str:
        """Such as `marginal German victory`."""
        level = self.data.levels[self.memory.peek("level")]
        return f"{level.name.lower()} {SEATS[level.winner]} victory"


def name_of(data: GameData, place: Place) -> str:
    """A hex's name, or else its row and column."""
    return data.hexes[place].name.title() or f"Hex {place[1] + 1},{place[0] + 1}"


def caption_of(data: GameData, day: int) -> str:
    """Such as `16 Dec 1944`."""
    return data.calendar[day - 1].date.title()
