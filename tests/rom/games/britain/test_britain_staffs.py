"""What the two staffs are said to do in the campaign."""

import pytest

from support.britain.position import (
    B5,
    BF109,
    FRANCE,
    HIGH,
    HURRICANE,
    R1,
    R3,
    SPIT,
    SPIT_B,
    YES,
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
    day["german_aim"], day["feint_is_made"] = aim, YES
    day.call("PlanGermanMove")
    assert all(day["flight_target", n] in sites for n in BOMBERS)
    assert all(day["flight_ordered_band", n] == HIGH for n in BOMBERS)
    assert tasks(day, FIGHTERS) == [day.constant("TASK_ESCORT")] * 6
    assert not any(day.order("WarnOfGermanOrder", n) for n in range(10, 22))


def test_the_weakest_squadron_feints_and_the_wave_goes_as_it_lands(day):
    day.keep(BF109, 1)
    track = []
    while not any(tasks(day, BOMBERS)) and len(track) < 9:
        day.next_move(bool(track))
        day.call("PlanGermanMove")
        track.append((day["flight_sector", BF109], bool(day["flight_is_flying", BF109])))
    assert track == [(FRANCE, True)] * 4 + [(3, True), (FRANCE, False)]
    assert all(tasks(day, BOMBERS))


@pytest.mark.parametrize(("sector", "feints"), [(3, True), (R3, False)])
def test_the_feint_is_timed_by_the_bombers_way_home_and_servicing(day, sector, feints):
    for flight in range(16, 22):
        day.fly(flight, sector, "TASK_BOMB", R3, course="HOMEBOUND")
        day["flight_is_loaded", flight] = 0
    day.call("PlanGermanMove")
    assert (day.constant("TASK_HUNT") in tasks(day, FIGHTERS)) == feints


def test_the_luftwaffe_prefers_a_base_where_it_saw_spitfires(day):
    day["german_aim"], day["feint_is_made"] = 1, YES
    day.apple.write("site_is_destroyed", [YES] * 4, 9)
    day["base_types_seen", 1] = 1
    day.call("PlanGermanMove")
    assert day["flight_target", 21] == 23


@pytest.mark.parametrize(("destroyed", "hex_"), [(0, 7), (4, 9)])
def test_the_raf_gathers_in_one_hex_and_over_the_soundest_of_its_last_radars(day, destroyed, hex_):
    day.destroy(*range(R1, R1 + destroyed))
    day["report_presence", FRANCE], day["site_damage", 4] = PLANES, 10
    day.call("PlanBritishMove")
    assert [day["flight_target", n] for n in range(8)] == [hex_] * 8


@pytest.mark.parametrize(("band", "attacks"), [(1, False), (HIGH, True)])
def test_a_lone_squadron_does_not_attack_from_below(day, band, attacks):
    day.fly(SPIT, 7, band=band)
    day["report_presence", 8] = PLANES
    day.call("PlanBritishMove")
    assert (day["flight_target", SPIT] == 8) == attacks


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
