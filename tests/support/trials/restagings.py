"""Famous raids, flown on their dates against the computer Luftwaffe.

The USAAF stays down until the day. Then the sky is made fair, the groups are cut to the numbers
that flew, the bombers are ordered by the manual's questions and the staff plans the escorts.
"""

from datetime import date
from typing import NamedTuple

from support.game import plant, type_id
from support.raids import ENGLAND, TUNISIA
from support.trials import desk, seat

FIRST_DAYS = {1: date(1943, 8, 1), 2: date(1944, 2, 1), 3: date(1944, 10, 1)}
CLOUD = 20


class Force(NamedTuple):
    city: str
    kind: str
    bombers: int
    groups: int
    altitude: int
    departure: int
    landing_base: int = ENGLAND


class Restaging(NamedTuple):
    name: str
    phase: int
    day: date
    forces: tuple[Force, ...]
    escorts: dict[str, int]  # groups of each type, at most
    lost: int | None = None  # in history

    @property
    def sent(self):
        return sum(force.bombers for force in self.forces)


BATTLES = (
    Restaging(
        "Schweinfurt-Regensburg",
        1,
        date(1943, 8, 17),
        (
            Force("REGENSBURG", "K", 146, 7, 19, 800, TUNISIA),
            Force("SCHWEINFURT", "B", 230, 9, 21, 1120),
        ),
        {"P47B": 4},
        lost=60,
    ),
    Restaging(
        "Second Schweinfurt",
        1,
        date(1943, 10, 14),
        (Force("SCHWEINFURT", "B", 149, 9, 22, 1010), Force("SCHWEINFURT", "B", 142, 7, 23, 1020)),
        {"P47B": 4},
        lost=60,
    ),
    Restaging(
        "Berlin",
        2,
        date(1944, 3, 6),
        (
            Force("ERKNER", "B", 262, 10, 21, 800),
            Force("BERLIN", "J", 242, 10, 21, 810),
            Force("BERLIN", "J", 226, 8, 20, 820),
        ),
        {"P47D": 11, "P38J": 3, "P51B": 3},
        lost=69,
    ),
)
MILK_RUN = Restaging(
    "Rotterdam, escorted",
    1,
    date(1943, 8, 15),
    (Force("ROTTERDAM", "D", 180, 8, 20, 900),),
    {"P47B": 4},
)
EMDEN = Restaging(
    "Emden, escorted", 1, date(1943, 9, 27), (Force("EMDEN", "I", 246, 10, 22, 800),), {"P47B": 6}
)


def restage(restaging, number):
    """The bombers lost, accidents included."""
    apple = seat.sit_down("usaaf", restaging.phase, number, campaign=True)
    for _ in range((restaging.day - FIRST_DAYS[restaging.phase]).days):
        seat.usaaf_day(apple, lambda apple: None)
    seat.usaaf_day(apple, lambda apple: _give_orders(apple, restaging))
    assert apple.number("bomber_sorties") == restaging.sent
    return apple.number("bombers_lost")


def _give_orders(apple, restaging):
    apple.write("cloud", [CLOUD] * 6)
    apple.write("forecast", [CLOUD] * 6)
    apple.poke("political_target", -1)
    places = {type_id(name): count for name, count in restaging.escorts.items()}
    for group in desk.idle_groups(apple, ENGLAND, bombers=False):
        places[group.type] = places.get(group.type, 0) - 1
        if places[group.type] < 0:
            apple.poke("unit_serviceable", 0, group.index)

    letters = []
    for force in restaging.forces:
        groups = sorted(desk.idle_groups(apple, ENGLAND), key=lambda g: g.type)[: force.groups]
        for turn, group in enumerate(groups):
            apple.poke("unit_serviceable", (force.bombers + turn) // len(groups), group.index)
        index = plant(force.city, force.kind)
        target = next(t for t in desk.targets(apple, ENGLAND, force.kind) if t.index == index)
        raid = desk.strike(ENGLAND, target, groups, force.altitude, force.departure)
        letters.append(desk.assign(apple, raid._replace(landing_base=force.landing_base)))
    desk.ask_for_escorts(apple, letters)
