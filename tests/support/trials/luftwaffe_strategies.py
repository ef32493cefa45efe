"""Simple ways to play the Luftwaffe in a short game. A plan's `play_day` types one day's orders."""

from functools import cache
from string import ascii_uppercase
from typing import NamedTuple

from support.game import FIRST_GRUPPE, UNIT_COUNT, table
from support.raids import ESC, distance
from support.trials.war import DEPLOYMENT_MENU

ROOM = "LUFTWAFFE SITUATION ROOM"
MISSION_COUNT = 48  # R34
CLOSING_DAMAGE = 50  # manual 8.2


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


def _launch(apple, key):
    apple.press(key)
    apple.settle()
    if apple.shows("LAUNCH ANYWAY?"):
        apple.press("Y")
        apple.settle()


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
            _launch(apple, "SPACE")
    _launch(apple, "Q")
    apple.wait(ROOM)


def visit_room(apple, orders):
    apple.press("S")
    apple.wait(ROOM)
    for raid, count in orders:
        if count := min(count, len(ready_gruppen(apple))):
            intercept(apple, raid, count)
    apple.press("8")


class Defence(NamedTuple):
    staff_deploys: bool = False  # or else everything stays as it starts
    command: str = "nobody"  # or the staff; or by hand, at every raid or the first raid
    first_day: int = 1  # on which anyone flies
    gruppen: int = 3  # by hand: sent at a raid,
    within: int = 5  # from so many squares,
    least_size: int = 0  # if it seems to be so large

    def __str__(self):
        deployment = "The staff deploys" if self.staff_deploys else "Starting deployment"
        flying = {
            "nobody": "nobody flies",
            "the staff": f"the staff commands from day {self.first_day}",
        }.get(
            self.command,
            f"from day {self.first_day}, {self.gruppen} gruppen within {self.within} squares meet "
            f"{self.command} of {self.least_size} or more",
        )
        return f"{deployment}; {flying}"

    def play_day(self, war):
        war.deploy_luftwaffe(_ask_staff if self.staff_deploys else lambda _: None)
        if self.command == "nobody" or war.peek("day_of_month") < self.first_day:
            war.command_luftwaffe(lambda _: None)
        elif self.command != "the staff":  # who otherwise has command, as after H
            met = set()
            war.command_luftwaffe(lambda _: self._meet_raids(war, met))

    def _meet_raids(self, war, met):
        if met and self.command == "the first raid":
            return
        chased = missions(war)
        unopposed = {r: square for r, square in detected_raids(war).items() if r not in chased}
        ready = ready_gruppen(war) if unopposed else {}
        orders = []
        for raid, square in unopposed.items():
            near = sorted((distance(square, field), unit) for unit, field in ready.items())
            sent = [unit for squares, unit in near[: self.gruppen] if squares <= self.within]
            if sent and self._is_worth_meeting(war, raid, square):
                ready = {unit: field for unit, field in ready.items() if unit not in sent}
                orders.append((raid, len(sent)))
                met.add(raid)
        if orders:
            visit_room(war, orders)

    def _is_worth_meeting(self, war, raid, square):
        is_covered = war.call("InCoverZone", x=square[0], y=square[1]).carry
        return not is_covered and war.call("EstimateSize", x=raid).ay >= self.least_size


def _ask_staff(war):
    war.type("SY")
    war.wait("THE STAFF'S ORDERS")
    war.type(ESC)
    war.wait(DEPLOYMENT_MENU)


PLAIN = {
    "Never fly": Defence(),
    "Everything at the first raid": Defence(
        command="the first raid", gruppen=UNIT_COUNT, within=99
    ),
    "Nearest at every raid": Defence(command="every raid"),
}
NEWCOMER = Defence(command="the staff")
DEPLOY_ONLY = Defence(staff_deploys=True)

# What the search begins with, and what else it may try.
PROMISING = ()
CHOICES = {
    Defence: {
        "staff_deploys": (False, True, True),
        "command": ("nobody", "the staff", "every raid", "the first raid"),
        "first_day": (1, 1, 8, 16),
        "gruppen": (2, 5, 12),
        "within": (2, 3, 5),
        "least_size": (0, 100, 200),
    }
}
