"""What the two staffs are said to do in the campaign."""

import pytest

from support.britain.position import (
    B5,
    BF109,
    FRANCE,
    HIGH,
    HURRICANE,
    R3,
    SPIT,
    SPIT_B,
    Campaign,
)

BOMBERS, FIGHTERS = range(16, 22), range(10, 16)
PLANES = 2


@pytest.fixture
def day():
    return Campaign()


def tasks(day, flights):
    return [day["flight_task", n] for n in flights]


@pytest.mark.parametrize(("aim", "sites"), [(0, range(16, 22)), (1, range(22, 29))])
def test_a_wave_goes_high_and_escorted_for_the_aim_with_no_flight_out_of_range(day, aim, sites):
    day["german_aim"] = aim
    day.call("PlanGermanMove")
    assert all(day["flight_target", n] in sites for n in BOMBERS)
    assert all(day["flight_ordered_band", n] == HIGH for n in BOMBERS)
    assert tasks(day, FIGHTERS) == [day.constant("TASK_ESCORT")] * 6
    assert not any(day.order("WarnOfGermanOrder", n) for n in range(10, 22))


def test_while_the_wave_is_serviced_a_weak_squadron_circles_over_the_sea(day):
    day.apple.write("flight_wait", [3] * 5, 16)
    day.keep(BF109, 2)
    track = []
    for _ in range(3):
        day.call("PlanGermanMove")
        day.next_move()
        track.append(day["flight_sector", BF109])
    assert track == [track[0]] * 3 and 1 <= track[0] <= 5
    assert not any(tasks(day, BOMBERS))


def test_the_luftwaffe_prefers_a_base_where_it_saw_spitfires(day):
    day["german_aim"], day["base_types_seen", 1] = 1, 1
    day.call("PlanGermanMove")
    assert day["flight_target", 21] == 23


def test_the_raf_scrambles_for_planes_over_france_but_not_for_a_decoy(day):
    day.apple.write("report_presence", [1] * 29)
    day["report_presence", 3] = day["last_report_presence", 3] = PLANES
    day.call("PlanBritishMove")
    assert not any(tasks(day, range(8)))
    day["report_presence", FRANCE], day["plane_damage", 4 * HURRICANE] = PLANES, 2
    day.call("PlanBritishMove")
    assert [n for n in range(8) if not day["flight_task", n]] == [HURRICANE]


def test_the_raf_meets_the_raid_that_is_coming_in_and_lands_when_the_sky_is_empty(day):
    day.fly(SPIT, 10)
    day.fly(SPIT_B, 11)
    for sector in (6, 7):
        day["report_presence", sector] = PLANES
    day["last_report_presence", R3] = PLANES
    day.call("PlanBritishMove")
    assert day["flight_target", SPIT] == 6
    day.apple.write("report_presence", [1] * 29)
    day.call("PlanBritishMove")
    assert (day["flight_task", SPIT_B], day["flight_target", SPIT_B]) == (
        day.constant("TASK_LAND"),
        B5,
    )
    assert [bool(it) for it in day.apple.read("radar_is_resting", 6)] == [0, 1, 1, 0, 0, 1]
