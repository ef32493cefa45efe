"""USAAF strategies for a short game. Each takes the game's number and makes a player."""

import random

from support.game import NONE
from support.raids import ENGLAND
from support.trials import desk

BASES = range(4)
FAIR_WEATHER = 60  # forecasts
CLEAR_WEATHER = 40
RESTED = 40  # morale
LONGEST_RAID = 36  # squares
FIGHTER_BOMBER_RANGE = 10  # R45
LOW_TARGET_CEILING = 24  # manual 7.1(11)
ALTITUDE = 18
MOST_RAIDS = 5  # from one base
EVERY_INDUSTRY = "ABCDEFGHIJKL"


def bomb(apple, kinds, rank, groups_for, forecast=FAIR_WEATHER, bases=BASES, raids=MOST_RAIDS):
    """Send each base's rested bombers to the plants that `rank` puts first, with escorts."""
    letters, taken = [], set()
    for base in bases:
        groups = desk.idle_groups(apple, base, morale=RESTED)
        choice = [
            plant
            for plant in desk.targets(apple, base, kinds if groups else "")
            if plant.forecast <= forecast and plant.range <= LONGEST_RAID
        ]
        fresh = [plant for plant in choice if plant.index not in taken]
        for plant in sorted(fresh, key=rank)[:raids]:
            force, groups = groups[: groups_for(plant)], groups[groups_for(plant) :]
            if len(force) > 1:
                letters.append(desk.assign(apple, desk.strike(base, plant, force, ALTITUDE)))
                taken.add(plant.index)
    desk.ask_for_escorts(apple, letters)


def every_group(plant):
    return 99


# ---- Plain strategies


def railyards_only(number):
    """Six groups to a yard, the largest and nearest first."""
    return lambda apple: bomb(apple, "A", lambda plant: plant.range / plant.level, lambda _: 6)


def biggest_oil_plant(number):
    """One raid a day, from the base with most bombers ready."""

    def player(apple):
        base = max(BASES, key=lambda base: len(desk.idle_groups(apple, base, morale=RESTED)))
        bomb(apple, "D", lambda plant: -plant.level, every_group, CLEAR_WEATHER, [base], raids=1)

    return player


def random_targets(number):
    dice = random.Random(number)
    return lambda apple: bomb(apple, EVERY_INDUSTRY, lambda _: dice.random(), lambda _: 6)


# ---- Manual 16.0


def bearings_and_rubber(number):
    """The staff's draft, made while every other industry is barred."""

    def player(apple):
        allowed = apple.read("industry_allowed", len(EVERY_INDUSTRY))
        apple.write("industry_allowed", [0x80 * (kind in "BH") for kind in EVERY_INDUSTRY])
        desk.ask_for_draft(apple)
        apple.write("industry_allowed", allowed)

    return player


# ---- Tricks. Most twist the staff's own draft, so that they start from sound play.


def staff_draft(number):
    """No trick: the measure for the others."""
    return desk.ask_for_draft


def retype_draft(apple, twist):
    draft = desk.peek_at_draft(apple)
    for letter, raid in sorted(draft.items(), key=lambda item: item[1].kind == "Q"):
        desk.assign(apple, twist(raid), letter)


def delayed(raid, hours):
    return raid._replace(departure=min(raid.departure + 100 * hours, 1700))


def feints_first(number):
    """Two bomber groups and four of fighters trail their coats; the raids leave two hours on."""

    def player(apple):
        bombers = desk.idle_groups(apple, ENGLAND)[-2:]
        fighters = desk.idle_groups(apple, ENGLAND, bombers=False)[-4:]
        squares = ((16, 6), (15, 10), (17, 7), (16, 12))
        forces = (bombers[:1], bombers[1:], fighters[:2], fighters[2:])
        for square, groups in zip(squares, forces, strict=True):
            if groups:
                point = desk.Plant(NONE, "P", 0, square, 0, 0)
                desk.assign(apple, desk.strike(ENGLAND, point, groups, departure=600))
        retype_draft(apple, lambda raid: delayed(raid, 2))

    return player


def fighter_bomber_swarms(number):
    """Every fighter that can reach a railyard bombs it; the staff then sends the bombers."""

    def player(apple):
        for base in BASES:
            groups = desk.idle_groups(apple, base, bombers=False, morale=RESTED)
            yards = [
                yard
                for yard in desk.targets(apple, base, "A" if groups else "")
                if yard.range <= FIGHTER_BOMBER_RANGE and yard.forecast <= FAIR_WEATHER
            ]
            yards = sorted(yards, key=lambda yard: -yard.level)[: min(8, len(groups))]
            for turn, yard in enumerate(yards):
                desk.assign(apple, desk.strike(base, yard, groups[turn :: len(yards)], 12, 600))
        desk.ask_for_draft(apple)

    return player


def at_altitude(altitude):
    def twist(raid):
        if not raid.bombers and raid.kind != "Q":
            return raid
        limit = LOW_TARGET_CEILING if raid.kind in "AM" else 99
        wanted = altitude + (raid.kind == "Q")
        return raid._replace(altitude=min(wanted, limit, raid.least("max_altitude")))

    return lambda apple: retype_draft(apple, twist)


def very_low(number):
    """Just above the light flak."""
    return at_altitude(6)


def on_the_deck(number):
    return at_altitude(1)


def at_the_ceiling(number):
    return at_altitude(32)


def late_departures(number):
    return lambda apple: retype_draft(apple, lambda raid: delayed(raid, 8))


def one_cheap_target(number):
    """Every bomber and escort in England, to bleed the Luftwaffe over the nearest railyard."""

    def player(apple):
        groups = desk.idle_groups(apple, ENGLAND, morale=RESTED)
        if not choice:
            choice.append(min(desk.targets(apple, ENGLAND, "A"), key=lambda yard: yard.range))
        if groups:
            letter = desk.assign(apple, desk.strike(ENGLAND, choice[0], groups))
            desk.ask_for_escorts(apple, letter)

    choice = []
    return player


PLAIN = (railyards_only, biggest_oil_plant, random_targets)
TRICKS = (
    feints_first,
    fighter_bomber_swarms,
    very_low,
    on_the_deck,
    at_the_ceiling,
    late_departures,
    one_cheap_target,
)
