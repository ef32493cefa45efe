"""Target assignment under test: reaching its menu, reading its raids, and the rules they obey."""

from string import ascii_uppercase
from typing import NamedTuple

from support.game import FIRST_GRUPPE, NONE, new_game, place, plants, table

ESC = "\x1b"
ENGLAND, ITALY, TUNISIA, LIBYA = range(4)
FIRST_BOMBER_TYPE = 21
MENU = "USAAF TARGET ASSIGNMENT"


class Raid(NamedTuple):
    kind: str
    base: int
    landing_base: int
    target: int
    secondary: int
    square: tuple[int, int]
    offset: tuple[int, int]
    altitude: int
    departure: int  # as on a clock: 630
    groups: tuple[int, ...]
    types: tuple[int, ...]

    @property
    def bombers(self):
        return sum(kind >= FIRST_BOMBER_TYPE for kind in self.types)

    @property
    def fighters(self):
        return len(self.types) - self.bombers

    @property
    def city(self):
        return plants()[self.target]["city"]

    @property
    def pulse(self):
        return self.departure // 100 * 6 + self.departure % 100 // 10

    @property
    def range(self):
        base = table("bases")[self.base]
        flown = distance((base["x"], base["y"]), self.offset) + distance(self.offset, self.square)
        return int(flown) + round(base["off_map_miles"] / 33)

    def least(self, rating):
        return min(table("aircraft")[kind - 1][rating] for kind in self.types)


def distance(a, b):
    """R35."""
    across, down = abs(a[0] - b[0]), abs(a[1] - b[1])
    return max(across, down) + min(across, down) / 2


def square_of(city):
    row = table("cities")[place("cities", city)]
    return row["x"], row["y"]


def city_id(name):
    return place("cities", name) + 1


def steer(start, end):
    """The cursor keys from one square to another."""
    across, down = end[0] - start[0], end[1] - start[1]
    return "3" * across + "7" * -across + "5" * down + "1" * -down


def raids(apple, prefix=""):
    """The assigned raids by letter, once the last key has had its effect."""
    apple.settle()

    def field(name):
        return apple.read(f"{prefix}raid_{name}", 26)

    names = ("base", "landing_base", "target", "secondary")
    simple = [field(name) for name in names]
    squares = list(zip(field("target_x"), field("target_y"), strict=True))
    offsets = list(zip(field("offset_x"), field("offset_y"), strict=True))
    group_raid = apple.read(f"{prefix}group_raid", FIRST_GRUPPE)
    types = apple.read("unit_type", FIRST_GRUPPE)
    found = {}
    for index, kind in enumerate(field("kind")):
        if kind != NONE:
            groups = tuple(group for group, raid in enumerate(group_raid) if raid == index)
            hours, tens = divmod(field("departure")[index], 6)
            found[ascii_uppercase[index]] = Raid(
                ascii_uppercase[kind],
                *(values[index] for values in simple),
                squares[index],
                offsets[index],
                field("altitude")[index],
                hours * 100 + tens * 10,
                groups,
                tuple(types[group] for group in groups),
            )
    return found


def loaded(**conditions):
    """A new game with the overlay in memory, ready for `call` or `start`."""
    apple = new_game(**conditions)
    apple.load_area("ASSIGN")
    apple.call("SeedPhaseWhims")
    return apple


def open_menu(apple):
    apple.start("TargetAssignment")
    apple.wait(MENU)
    return apple


def at_menu(**conditions):
    return open_menu(loaded(**conditions))


def set_forecast(apple, cloud):
    apple.write("forecast", [cloud] * 6)


def assert_lawful(apple):
    """Manual 7.1, 11.5 and 11.6 and their rulings, stated apart from the order routines."""
    today = raids(apple)
    assigned = [raid for raid in apple.read("group_raid", FIRST_GRUPPE) if raid != NONE]
    assert len(assigned) == sum(len(raid.groups) for raid in today.values())
    bases = (ENGLAND, ITALY) if apple.peek("month") >= 2 else (ENGLAND, TUNISIA, LIBYA)
    political = apple.peek("political_target")
    for raid in today.values():
        assert raid.groups
        assert raid.base in bases
        assert raid.landing_base in bases
        assert raid.landing_base == raid.base or not raid.fighters
        for group in raid.groups:
            assert apple.peek("unit_base", group) == raid.base
            assert apple.peek("unit_serviceable", group) >= 10
        assert 1 <= raid.altitude <= raid.least("max_altitude")
        assert raid.kind not in "AMNO" or raid.altitude <= 24
        assert 600 <= raid.departure <= 1700
        assert raid.kind not in "BCDEFGHIJKL" or raid.bombers
        assert raid.kind not in "NQ" or not raid.bombers
        assert raid.range <= 49 or (raid.kind in "PQ" and not raid.bombers)
        if raid.kind == "Q":
            escorted = today[ascii_uppercase[raid.target]]
            assert escorted.kind != "Q"
            assert raid.departure >= escorted.departure
        elif raid.kind <= "M":
            _assert_city_raid_lawful(apple, raid, political)


def _assert_city_raid_lawful(apple, raid, political):
    assert raid.square == square_of(raid.city)
    assert raid.secondary != raid.target
    for index in {raid.target, raid.secondary} - {NONE}:
        row = plants()[index]
        assert "overlord" in row["flags"] if raid.kind == "M" else row["class"] == raid.kind
    kind = ascii_uppercase.index(raid.kind)
    assert raid.kind == "M" or apple.peek("industry_allowed", kind)
    assert political in (NONE, kind) or raid.base != ENGLAND or not raid.bombers


def escorts_along(raid, escorts):
    """(squares from base, fighter groups in company) for each pulse of a raid that meets no enemy.

    Manual 10.4, with the route as a straight line.
    """
    miles, speed = 33 * raid.range, raid.least("speed")
    leaves = raid.pulse + raid.altitude / raid.least("climb")
    turns = leaves + miles / speed
    for pulse in range(int(leaves) + 1, int(turns + miles / (speed + 4))):
        out = (pulse - leaves) * speed if pulse <= turns else miles - (pulse - turns) * (speed + 4)
        company = 0
        for escort in escorts:
            aloft = pulse - escort.pulse
            flown = (aloft - escort.altitude / escort.least("climb")) * escort.least("speed")
            if flown >= out - 33:
                limits = [table("aircraft")[kind - 1]["fuel_limit"] for kind in escort.types]
                company += sum(aloft <= limit + 1 for limit in limits)
        yield out / 33, company
