"""The worst pulse there could be: 26 raids bomb one city, low and under full flak, while every
gruppe attacks. No game would come to this, so it is staged in memory."""

from typing import Final

from usaaf.harness.games.usaaf.bench.campaign import Campaign
from usaaf.harness.games.usaaf.bench.timings import Timings, Wait
from usaaf.harness.machine.apple2 import Apple2

ALTITUDE: Final = 1
GROUP_TYPES: Final = ("TYPE_B17G", "TYPE_P51D")  # in turn, in each raid
GRUPPE_TYPE: Final = "TYPE_FW190A"
GROUP_SIZE: Final = 48
GRUPPE_SIZE: Final = 40
SKILL: Final = 80  # experience and morale
MID_SQUARE: Final = 0x80


def time_melee(timings: Timings) -> None:
    """Time that pulse under each of three tactics."""
    game = Campaign(Timings(), "computer")
    while game.phase != "COMBAT":
        game.finish_phase()
    game.run_to("BeginDefence")
    start = game.snapshot()
    apple = Apple2()
    for tactic in "FIGHTERS_DIRECT", "BOMBERS_DIRECT", "BOMBERS_ROCKET":
        apple.restore(start)
        _stage(apple, apple.constant(tactic))
        cycles = sum(apple.call(step).cycles for step in ("DefendPulse", "ResolvePulse"))
        attacks = sum(apple.read("report_interceptions", apple.constant("RAID_COUNT")))
        tactic_name = tactic.lower().replace("_", ", ")
        timings.note(Wait.MELEE, cycles, f"{attacks} gruppen attack ({tactic_name})")


def _stage(apple: Apple2, tactic: int) -> None:
    def fill(label: str, value: int, count: str) -> None:
        apple.write(label, [value] * apple.constant(count))

    raids, fields = apple.constant("RAID_COUNT"), apple.constant("AIRFIELD_COUNT")
    groups = range(apple.constant("GROUP_COUNT"))
    gruppen = range(len(groups), apple.constant("UNIT_COUNT"))
    city = max(range(apple.constant("CITY_COUNT")), key=lambda n: apple.peek("heavy_flak", n))
    plant = apple.read("plant_city", apple.constant("PLANT_COUNT")).index(city)
    x, y = apple.peek("city_x", city), apple.peek("city_y", city)
    site = apple.peek("airfield_site", apple.peek("unit_base", _first_present(apple, gruppen)))

    fill("cloud", 0, "ZONE_COUNT")
    for label in "heavy_flak", "light_flak":
        fill(label, apple.constant("MAX_FLAK"), "CITY_COUNT")
    for label, value in {"site": site, "damage": 0, "fuel": apple.constant("MAX_FUEL")}.items():
        fill(f"airfield_{label}", value, "AIRFIELD_COUNT")
    orders = {"kind": apple.constant("RAILYARD"), "target": plant, "secondary": 0xFF, "base": 0}
    orders |= {"target_x": x, "target_y": y, "offset_x": x, "offset_y": y, "landing_base": 0}
    orders |= {"altitude": ALTITUDE, "departure": apple.peek("clock")}
    for label, value in orders.items():
        fill(f"raid_{label}", value, "RAID_COUNT")
    for label, value in {"unserviceable": 0, "experience": SKILL, "morale": SKILL}.items():
        fill(f"unit_{label}", value, "UNIT_COUNT")
    types = [apple.constant(GROUP_TYPES[group // raids % 2]) for group in groups]
    apple.write("unit_type", types + [apple.constant(GRUPPE_TYPE)] * len(gruppen))
    apple.write("unit_serviceable", [GROUP_SIZE] * len(groups) + [GRUPPE_SIZE] * len(gruppen))
    apple.write("unit_base", [0] * len(groups) + [unit % fields for unit in gruppen])
    apple.write("group_raid", [group % raids for group in groups])
    fill("gruppe_pilots", GRUPPE_SIZE, "GRUPPE_COUNT")
    fill("gruppe_tactic", tactic, "GRUPPE_COUNT")

    for step in "BeginCombatDay", "BeginDefence", "ResolvePulse", "AdvanceClock":
        apple.call(step)
    fill("raid_is_detected", 0x80, "RAID_COUNT")
    for field in range(fields):
        apple.call("ClearDraft")
        for unit in gruppen:
            if unit % fields == field:
                _order(apple, "DraftGruppe", unit)
        apple.poke("order_raid", field % raids)
        _order(apple, "LaunchIntercept")
    for step in "ResolvePulse", "AdvanceClock":
        apple.call(step)

    fill("flight_stage", apple.constant("RAID_OVER_TARGET"), "RAID_COUNT")
    place = {"x": x, "y": y, "x_fraction": MID_SQUARE, "y_fraction": MID_SQUARE}
    for label, value in (place | {"altitude": ALTITUDE}).items():
        fill(f"flight_{label}", value, "FLIGHT_COUNT")


def _first_present(apple: Apple2, gruppen: range) -> int:
    fields = apple.constant("AIRFIELD_COUNT")
    return next(unit for unit in gruppen if apple.peek("unit_base", unit) < fields)


def _order(apple: Apple2, routine: str, x: int = 0) -> None:
    if apple.call(routine, x=x).carry:
        raise apple.failure(f"{routine} refused an order of the staged battle")
