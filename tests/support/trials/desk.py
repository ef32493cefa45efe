"""The USAAF player's desk: what his screens tell him, and the keys that order a raid."""

from itertools import groupby
from string import ascii_uppercase
from typing import NamedTuple

from support.game import FIRST_GRUPPE, NONE, plants, table
from support.raids import (
    ESC,
    FIRST_BOMBER_TYPE,
    MENU,
    Raid,
    city_id,
    distance,
    raids,
    square_of,
    steer,
)

FEWEST_AIRCRAFT = 10  # manual 7.1(8)


class Group(NamedTuple):
    morale: int
    index: int
    type: int
    aircraft: int


class Plant(NamedTuple):
    index: int
    kind: str
    level: int
    square: tuple[int, int]
    range: float
    forecast: int


def base_square(base):
    row = table("bases")[base]
    return row["x"], row["y"]


def zone_of(square):
    x, y = square
    return x // 16 + 3 * (y >= 18)


def idle_groups(apple, base, bombers=True, morale=0):
    """Those able to fly, in best spirits first."""
    names = ("unit_morale", "unit_type", "unit_serviceable", "unit_base", "group_raid")
    columns = zip(*(apple.read(name, FIRST_GRUPPE) for name in names), strict=True)
    groups = [
        Group(spirit, index, kind, aircraft)
        for index, (spirit, kind, aircraft, home, raid) in enumerate(columns)
        if (home, raid) == (base, NONE) and (kind >= FIRST_BOMBER_TYPE) == bombers
    ]
    fit = (g for g in groups if g.aircraft >= FEWEST_AIRCRAFT and g.morale >= morale)
    return sorted(fit, reverse=True)


def target(apple, base, index):
    """A plant as the city lists show it."""
    row = plants()[index]
    square = square_of(row["city"])
    off_map = round(table("bases")[base]["off_map_miles"] / 33)
    squares = distance(base_square(base), square) + off_map
    level, forecast = apple.peek("plant_level", index), apple.peek("forecast", zone_of(square))
    return Plant(index, row["class"], level, square, squares, forecast)


def targets(apple, base, kinds):
    """The standing plants of those classes that may be bombed."""
    levels = apple.read("plant_level", len(plants()))
    allowed = [kind for kind in kinds if apple.peek("industry_allowed", ord(kind) - ord("A"))]
    rows = enumerate(zip(plants(), levels, strict=True))
    return [target(apple, base, n) for n, (row, level) in rows if level and row["class"] in allowed]


def strike(base, plant, groups, altitude=20, departure=700):
    """A raid that flies straight to a plant and back."""
    return Raid(
        *(plant.kind, base, base, plant.index, NONE, plant.square, plant.square),
        *(altitude, departure),
        tuple(group.index for group in groups),
        tuple(group.type for group in groups),
    )


def free_letters(apple):
    kinds = apple.read("raid_kind", len(ascii_uppercase))
    return [letter for letter, kind in zip(ascii_uppercase, kinds, strict=True) if kind == NONE]


def assign(apple, raid, letter=None):
    """Answer the questions of manual 7.1, and check that the raid stands as it was meant."""
    letter = letter or free_letters(apple)[0]
    keys = f"1{letter}{raid.base + 1}{raid.kind}"
    if raid.kind <= "M":
        second = "" if raid.secondary == NONE else city_id(plants()[raid.secondary]["city"])
        keys += f"{city_id(raid.city)}\n{second}\n"
    elif raid.kind != "Q":
        keys += steer(base_square(raid.base), raid.square) + "X"
    if raid.kind != "Q":
        keys += steer(raid.square, raid.offset) + "X"
    if raid.kind not in "NQ":
        keys += str(raid.landing_base + 1) + _group_keys(raid, bombers=True)
    if raid.landing_base == raid.base:
        keys += _group_keys(raid, bombers=False)
    if raid.kind == "Q":
        keys += ascii_uppercase[raid.target]
    apple.type(f"{keys}{raid.altitude}\n{raid.departure}\n ")
    apple.wait(MENU)
    index = ascii_uppercase.index(letter)
    assert apple.peek("raid_departure", index) == raid.pulse
    assert apple.read("group_raid", FIRST_GRUPPE).count(index) == len(raid.groups)
    return letter


def _group_keys(raid, bombers):
    keys = ""
    by_type = sorted(zip(raid.types, raid.groups, strict=True))
    for kind, pairs in groupby(by_type, key=lambda pair: pair[0]):
        if (kind >= FIRST_BOMBER_TYPE) == bombers:
            keys += f"{kind}\n" + "".join(f"{group + 1}\n" for _, group in pairs) + "\n"
    return keys + "\n"


def _back_to_menu(apple):
    while not apple.shows(MENU) or "SPACE" in apple.screen()[-1]:
        apple.type(ESC)


def ask_for_escorts(apple, letters):
    for letter in letters:
        apple.type(f"E{letter}")
        _back_to_menu(apple)


def ask_for_draft(apple):
    apple.type("D")
    _back_to_menu(apple)


def peek_at_draft(apple):
    """What the staff would order, by letter. A player would cancel it; this goes back in time."""
    before = apple.snapshot()
    standing = raids(apple)
    ask_for_draft(apple)
    draft = {letter: raid for letter, raid in raids(apple).items() if letter not in standing}
    apple.restore(before)
    return draft
