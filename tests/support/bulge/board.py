"""A game in memory, with the rules' own orders to call and dice that can be loaded.

Here a hex is (row, column) from 1, as in the data files, and a unit is its row of units.csv.
"""

from functools import cache

from usaaf.harness import Apple2
from usaaf.harness.games import hosted_game
from usaaf.harness.games.interface import Setup
from usaaf.harness.machine.driving import run_to_question, type_with_disks
from usaaf.harness.reports.hexes import key_towards
from usaaf.rom.games.bulge.tables.data import GRID, TYPE_NUMBERS, read_data

GERMAN, ALLIED = 0, 1
GAME = hosted_game("bulge")
DATA = read_data()
HEXES = {GRID.number(place): (place[1] + 1, place[0] + 1) for place in GRID.places}
NUMBERS = {spot: number for number, spot in HEXES.items()}
NAMED = {found.name: (row + 1, column + 1) for (column, row), found in DATA.hexes.items()}
PLANES = (
    *("german_bomber", "jet_bomber", "german_fighter", "jet_fighter"),
    *("allied_bomber", None, "allied_fighter", "meteor"),
)
DICE_READER, DICE = 0x200, 0x210  # the page is used only while the disk turns


def number(spot):
    return NUMBERS[NAMED.get(spot, spot)]


def distance(one, other):
    return GRID.distance(*((column - 1, row - 1) for row, column in (one, other)))


@cache
def _begun(humans, options):
    apple = Apple2(game="bulge", strict=True)
    GAME.begin(apple, Setup("ardennes", 1, frozenset(humans), dict(options)))
    if humans:
        run_to_question(apple)
    else:
        apple.run_to("AnnounceTurn")
    return apple.snapshot()


class RefusedError(Exception):
    """The rules refused an order, for this reason."""


class Board:
    """Game 1 at its first question: with a human German, his briefing."""

    def __init__(self, humans=(GERMAN, ALLIED), strict=True, **options):
        self.apple = Apple2(game="bulge", strict=strict)
        self._start = _begun(tuple(humans), tuple(options.items()))
        self.apple.restore(self._start)
        self._used = set()

    def __getitem__(self, label):
        return self.apple.peek(*label) if isinstance(label, tuple) else self.apple.peek(label)

    def __setitem__(self, label, value):
        name, index = label if isinstance(label, tuple) else (label, 0)
        self.apple.poke(
            name, self.apple.constant(value) if isinstance(value, str) else value, index
        )

    @property
    def position(self):
        return GAME.position(self.apple.memory)

    def restart(self, game_number):
        """Another game with the same players and options, with no boot."""
        self.apple.restore(self._start)
        self.apple.write("game_number", game_number.to_bytes(2, "little"))
        self.apple.call("SetUpGame")
        self.apple.start("PlayGame")
        return self

    # ---- Setting the scene

    def clear(self, side=GERMAN, day=2):
        """No unit on the map or to come, in that side's ground orders, with plenty to spend."""
        self.apple.write("unit_hex", bytes(len(DATA.units) + 1))
        self.apple.write("unit_day", [99] * len(DATA.units), 1)
        self["side"], self["day"], self["phase"], self["weather"] = side, day, "PHASE_GROUND", 1
        self["fuel"] = self["attacks_left", GERMAN] = self["attacks_left", ALLIED] = 9
        self["v2_today"] = 0
        self.call("Survey")
        return self

    def put(self, spot, *types):
        """A fresh unit of each type, in a hex that becomes theirs and is in supply."""
        units = [self._fresh(TYPE_NUMBERS[kind.upper()]) for kind in types]
        for unit in units:
            self["unit_hex", unit] = number(spot)
        self.own(DATA.units[units[0] - 1].side, spot)
        self.call("PrepareUnits")
        return units

    def _fresh(self, kind):
        side = int(kind >= TYPE_NUMBERS["TANK"])
        free = (n for n, unit in enumerate(DATA.units, 1) if unit.side == side)
        unit = next(n for n in free if n not in self._used)
        self._used.add(unit)
        self["unit_type", unit] = kind
        return unit

    def own(self, side, *spots):
        for spot in spots:
            self["hex_owner", number(spot)] = side
            self[("german_line", "allied_line")[side], number(spot)] = 1
            self["hex_marks", number(spot)] &= 0xFF if side == ALLIED else 0

    def flag(self, unit, name):
        self["unit_flags", unit] |= self.apple.constant(name)

    def give_planes(self, **counts):
        self.apple.write("planes", [counts.get(name, 0) for name in PLANES])

    def load_dice(self, *rolls):
        """The next rolls, from 1. A draw among n units or planes is a roll of 1 to n."""
        low, high = (DICE_READER + 4).to_bytes(2, "little")
        reader = [0xEE, low, high, 0xAD, *(DICE - 1).to_bytes(2, "little"), 0x60]  # INC, LDA, RTS
        self.apple.write(DICE_READER, reader)
        self.apple.write(DICE, [roll - 1 for roll in rolls] + [0] * 64)
        self.apple.write("dice_source", DICE_READER.to_bytes(2, "little"))
        self._loaded = len(rolls)

    @property
    def dice_left(self):
        """Negative if more were rolled than were loaded."""
        return self._loaded - (self.apple.number(DICE_READER + 4) - DICE + 1)

    # ---- Looking

    def where(self, unit):
        return HEXES.get(self["unit_hex", unit])

    def has(self, unit, name):
        return bool(self["unit_flags", unit] & self.apple.constant(name))

    def lost(self, units):
        return [unit for unit in units if self.has(unit, "DESTROYED")]

    def owner(self, spot):
        return self["hex_owner", number(spot)]

    def planes(self, label="planes"):
        return {name: n for name, n in zip(PLANES, self.apple.read(label, 8), strict=True) if n}

    # ---- Orders

    def call(self, routine, a=0, x=0, y=0):
        return self.apple.call(routine, a, x, y)

    def order(self, routine, a=0, x=0, y=0):
        """Raises RefusedError, having checked that nothing has changed."""
        before = self.apple.memory.state
        result = self.call(routine, a, x, y)
        if result.carry:
            assert self.apple.memory.state == before, "a refused order changed the game"
            raise RefusedError(self.apple.read(result.ay, 41).partition(b"\0")[0].decode())
        return result

    def _pick(self, units):
        self.apple.write("group", units)
        self["group_size"] = len(units)

    def reach(self, units):
        self._pick(units)
        self.order("FindReach")
        return {HEXES[n] for n in self.apple.read("reach", self["reach_size"])}

    def move(self, units, spot):
        self._pick(units)
        self.order("MoveGroup", number(spot))

    def plan(self, spot, units=None):
        """With the strongest force, if no units are given."""
        self.order("BeginAttack", x=number(spot))
        for unit in units or ():
            self.order("AddToForce", x=unit)
        if units is None:
            self.call("ProposeForce")
        return list(self.apple.read("force", self["force_size"]))

    def attack(self, spot, units=None, dice=None):
        """Loaded dice must be used exactly."""
        self.plan(spot, units)
        self._rolling("Attack", dice)

    def advance(self, unit):
        self.order("Advance", y=list(self.apple.read("slot_unit", 8)).index(unit))

    def strike(self, spot, dice=None, **planes):
        first = 4 * self["side"]
        self.apple.write("mission", [planes.get(name, 0) for name in PLANES[first : first + 4]])
        self._rolling("Strike", dice, number(spot))

    def aim(self, routine, spot, dice=None):
        self._rolling(routine, dice, number(spot))

    def _rolling(self, routine, dice, x=0):
        if dice is not None:
            self.load_dice(*dice)
        self.order(routine, x=x)
        assert dice is None or self.dice_left == 0, f"{self.dice_left} dice were left"

    # ---- Keys

    def resume(self):
        """Go on from the state as it has been set."""
        self.apple.start("PlayGame")
        return self.type("")

    def type(self, keys):
        type_with_disks(self.apple, keys)
        run_to_question(self.apple, within=600)
        return self

    def save(self):
        """From the map to the first slot of a blank disk, and back."""
        answers = {
            "SAVE_WHICH": "1",
            "NAME_SAVE": "\r",
            "ERASE_DISK": "Y",
            "SAVE_DISK_TROUBLE": "I",
        }
        self.type("QS")
        while key := answers.get(self.prompt, " " if self.prompt == "SAVED" else None):
            self.type(key)
        return self

    def point_at(self, spot):
        row, column = NAMED.get(spot, spot)
        while key := key_towards(
            (self["cursor_column"], self["cursor_row"]), (column - 1, row - 1)
        ):
            self.type(key)
        return self

    @property
    def prompt(self):
        return self.apple.memory.prompt

    @property
    def text(self):
        """The screen's rows as one line, with single spaces."""
        return " ".join(" ".join(self.apple.machine.text()).split())
