"""What taking off and landing cost and teach (manual 2.3, 11.10, 11.11)."""

import pytest

from support.battle import OPEN_COUNTRY, chance, pulses
from support.game import month_number

TRIALS = 4000


def accidents(battle, routine, unit, **registers):
    """The mean number of aircraft lost."""
    battle.unit_unserviceable[unit] = 0
    experience, lost = battle.unit_experience[unit], 0
    for _ in range(TRIALS):
        battle.unit_serviceable[unit], battle.unit_unserviceable[unit] = 50, 0
        battle.unit_experience[unit] = experience
        battle.call(routine, x=unit, **registers)
        lost += 50 - battle.unit_serviceable[unit] - battle.unit_unserviceable[unit]
    return lost / TRIALS


@pytest.mark.rule("2.3i", "2.3h", "R62", "R83")
@pytest.mark.parametrize(
    ("routine", "time", "cloud", "experience", "factor"),
    [
        ("TakeOff", 1700, 0, 80, 1),
        ("TakeOff", 1700, 99, 50, 1),
        ("TakeOff", 1700, 99, 49, 2),
        ("Land", 1700, 99, 80, 1),
        ("Land", 1710, 99, 80, 4),
    ],
)
def test_accidents_are_likelier_in_cloud_for_green_crews_and_at_night(
    battle, routine, time, cloud, experience, factor
):
    battle.raid("B17G", base="ITALY")
    battle.begin()
    battle["clock"], battle.cloud[4], battle.unit_experience[0] = pulses(time), cloud, experience
    found = accidents(battle, routine, 0)
    assert found == chance(factor * 50 * (10 + cloud) / 65536, TRIALS)
    assert battle.total("bombers_lost") == round(found * TRIALS)


@pytest.mark.rule("11.10j", "R62", "R83")
@pytest.mark.parametrize("routine", ["TakeOff", "Land"])
def test_a_german_accident_always_costs_the_pilot_and_shows_in_no_report(battle, routine):
    unit = battle.gruppe()
    battle.begin().load_dice(255)
    battle.call(routine, x=unit)
    assert (battle.gruppe_pilots[0], battle.total("luftwaffe_lost")) == (29, 1)
    assert battle.unit_morale[unit] == (80 if routine == "TakeOff" else 76)
    assert not any(battle.apple.read("reports_start", 18 * 26))


@pytest.mark.rule("2.3h", "R49", "R35")
@pytest.mark.parametrize(
    ("base", "square", "time", "risk"),
    [
        ("ENGLAND", OPEN_COUNTRY, 1450, 1),
        ("ENGLAND", OPEN_COUNTRY, 1500, 4),  # 13 squares from home
        ("TUNISIA", (23, 30), 1520, 1),
        ("TUNISIA", (23, 30), 1530, 4),  # 1 square, and 9 off the map
        ("ENGLAND", OPEN_COUNTRY, 2500, 4),
    ],
)
def test_a_group_lands_a_pulse_later_for_each_square_from_home(battle, base, square, time, risk):
    battle["month"] = month_number(1943, 8)
    battle.raid("B17G", base=base)
    battle.begin().overcast(90)
    for _ in range(pulses(time) - pulses(520)):
        battle.call("AdvanceClock")
    battle.put(0, square)
    battle["active_flight"] = 0
    battle.apple.start("TurnBack", x=0)
    battle.apple.run_to("RollValue")
    assert battle.value() / 256 == risk * 36 * 100 / 65536


@pytest.mark.rule("2.3g", "R63")
@pytest.mark.parametrize(("type", "most"), [("FW190A", 20), ("ME262A", 40)])
def test_up_to_half_the_aircraft_land_unserviceable_and_up_to_all_the_jets(battle, type, most):
    unit = battle.gruppe(type)
    battle.begin()
    for luck in (0, 64, 128, 255):
        battle.outfit(unit, type, 40)
        battle.unit_unserviceable[unit] = 3
        battle.load_dice(0, 0, luck, 0)
        battle.call("Land", x=unit)
        worn = most * luck // 256
        assert battle.unit_serviceable[unit] == 40 - worn
        assert battle.unit_unserviceable[unit] == 3 + worn


@pytest.mark.rule("R62")
def test_jets_have_four_times_the_accidents(battle):
    unit = battle.gruppe("ME262A")
    battle.begin().overcast(40)
    assert accidents(battle, "TakeOff", unit) == chance(4 * 50 * (10 + 40) / 32768, TRIALS)


@pytest.mark.rule("11.10e", "11.10f", "11.11b", "R66", "R67")
def test_a_flight_teaches_novices_wearies_veterans_and_costs_morale(battle):
    lessons = {30: 3, 50: 2, 70: 1, 90: 0, 110: -1, 130: -2, 150: -3}
    battle.raid("B17G")
    battle.begin().load_dice(0)
    for experience in range(151):
        battle.outfit(0, "B17G", 40, experience, morale=110)
        battle.call("Land", x=0)
        lesson = next(lessons[limit] for limit in lessons if experience <= limit)
        assert (battle.unit_experience[0], battle.unit_morale[0]) == (experience + lesson, 104)
