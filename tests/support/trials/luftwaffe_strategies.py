"""Plain Luftwaffe strategies. Each takes the game's number and makes a player."""

from functools import cache
from string import ascii_uppercase

from support.game import FIRST_GRUPPE, UNIT_COUNT, table
from support.raids import distance

ROOM = "LUFTWAFFE SITUATION ROOM"
MISSION_COUNT = 48  # R34
CLOSING_DAMAGE = 50  # manual 8.2
NEAR = 5  # squares
GRUPPEN_A_RAID = 3


@cache
def site_square(site):
    row = table("airfields")[site]
    return row["x"], row["y"]


def detected_raids(apple):
    """Their squares, by index."""
    columns = (apple.read(name, 26) for name in ("raid_is_detected", "flight_x", "flight_y"))
    rows = enumerate(zip(*columns, strict=True))
    return {raid: (x, y) for raid, (is_detected, x, y) in rows if is_detected}


def missions(apple):
    """The raid that each is after."""
    stages, quarry = (apple.read(n, MISSION_COUNT, 26) for n in ("flight_stage", "flight_raid"))
    return [raid for stage, raid in zip(stages, quarry, strict=True) if stage]


def ready_gruppen(apple):
    """The square of each, by unit."""
    sites, damage = (apple.read(name, 48) for name in ("airfield_site", "airfield_damage"))
    names = ("unit_base", "unit_activity", "unit_serviceable")
    rows = enumerate(zip(*(apple.read(name, UNIT_COUNT) for name in names), strict=True))
    return {
        unit: site_square(sites[field])
        for unit, (field, is_busy, aircraft) in rows
        if unit >= FIRST_GRUPPE and field < len(sites) and aircraft and not is_busy
        if damage[field] < CLOSING_DAMAGE
    }


def intercept(apple, raid, count):
    """From the room's menu, send the `count` nearest gruppen: SPACE tours the airfields outward."""
    apple.type(f"5{ascii_uppercase[raid]} ")
    while count and len(missions(apple)) < MISSION_COUNT:
        apple.settle()
        ready = ready_gruppen(apple)
        cursor = apple.peek("cursor_x"), apple.peek("cursor_y")
        here = [unit for unit, square in ready.items() if square == cursor][:count]
        assert here, "the tour stopped at an airfield with no gruppe ready"
        count -= len(here)
        while here:
            shown = int(apple.screen()[22][:3]) - 1 + FIRST_GRUPPE
            apple.press("A" if shown in here else "N")
            here = [unit for unit in here if unit != shown]
        if count:
            apple.press("SPACE")
            apple.settle()
    apple.press("Q")
    apple.wait(ROOM)


def visit_room(apple, orders):
    apple.press("S")
    apple.wait(ROOM)
    for raid, count in orders:
        if count := min(count, len(ready_gruppen(apple))):
            intercept(apple, raid, count)
    apple.press("8")


def never_fly(number):
    return lambda apple: None


def everything_at_the_first_raid(number):
    def player(apple):
        today = apple.number("days_played")
        if today not in days_flown and (seen := detected_raids(apple)):
            days_flown.add(today)
            visit_room(apple, [(min(seen), UNIT_COUNT)])

    days_flown = set()
    return player


def nearest_at_every_raid(number):
    """Up to three gruppen meet any raid that comes within five squares and has none after it."""

    def player(apple):
        chased = missions(apple)
        unopposed = {r: square for r, square in detected_raids(apple).items() if r not in chased}
        ready = ready_gruppen(apple) if unopposed else {}
        orders = []
        for raid, square in unopposed.items():
            if not apple.call("InCoverZone", x=square[0], y=square[1]).carry:
                near = sorted((distance(square, field), unit) for unit, field in ready.items())
                sent = [unit for squares, unit in near[:GRUPPEN_A_RAID] if squares <= NEAR]
                ready = {unit: field for unit, field in ready.items() if unit not in sent}
                orders += [(raid, len(sent))] if sent else []
        if orders:
            visit_room(apple, orders)

    return player


PLAIN = (never_fly, everything_at_the_first_raid, nearest_at_every_raid)
