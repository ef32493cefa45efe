"""A raid's flight from take-off to landing (manual 10.1, 10.4)."""

from itertools import pairwise

import pytest

from support.battle import FIRST_PULSE, Outcome, chance, distance, pulses, roll_of, square_of
from support.game import aircraft, month_number

ENGLAND = square_of("ENGLAND", "bases")
EAST = (35, ENGLAND[1])  # due east, and far beyond any fighter's reach
COAST = 12  # the last column of England's cover zone on that row


@pytest.fixture(autouse=True)
def _no_accidents(battle):
    battle.load_dice(0)


def miles_flown(battle, raid=0):
    start = battle.position(raid)
    battle.pulse()
    return pytest.approx(33 * distance(start, battle.position(raid)), abs=0.4)


@pytest.mark.rule("10.1a", "R49")
def test_the_clock_runs_from_520_in_steps_of_ten_minutes_and_wraps_at_midnight(battle):
    battle.begin()
    times = []
    for _ in range(120):
        times.append(battle["clock"])
        battle.call("AdvanceClock")
    assert times == [*range(pulses(520), pulses(2400)), *range(8)]


@pytest.mark.rule("7.1w", "10.4q")
def test_a_raid_waits_on_the_ground_for_its_hour(battle):
    battle.load_dice(255, 0)
    battle.raid("B17G", departure=910)
    battle.begin().pulse(pulses(910) - FIRST_PULSE)
    assert (battle.flight_altitude[0], battle.total("bomber_sorties")) == (0, 0)
    battle.pulse()
    assert (battle.flight_altitude[0], battle.total("bomber_sorties")) == (12, 36)


@pytest.mark.rule("5.1c")
def test_each_day_begins_with_fresh_reports_that_count_the_groups(battle):
    battle.apple.write("reports_start", [7] * 18 * 26)
    battle.raids = 24
    battle.raid()  # with no groups, it never flies
    battle.raid("B17G", "P47D", "B24J", "B17F", "P38J", aircraft=40)
    battle.launch()
    assert (battle.report_bomber_groups[25], battle.report_fighter_groups[25]) == (3, 2)
    assert (sum(battle.apple.read("reports_start", 18 * 26)), battle["raids_left"]) == (5, 1)
    battle.pulse()
    assert (battle.total("bomber_sorties"), battle.total("usaaf_fighter_sorties")) == (120, 80)


@pytest.mark.rule("10.4a", "10.4b", "12.0d", "R11")
def test_a_b17f_takes_two_and_three_quarter_pulses_to_form_up_at_22000_feet(battle):
    battle.raid("B17F", altitude=22)
    battle.launch()
    for altitude, miles in (8, 0), (16, 0), (22, 7), (22, 28):
        assert miles_flown(battle) == miles
        assert battle.flight_altitude[0] == altitude


@pytest.mark.rule("R43")
def test_a_raid_has_the_lowest_speed_and_climb_among_its_groups(battle):
    battle.raid("P51D", "B24D", "B17G", "P47D", altitude=12)
    battle.launch()
    assert [miles_flown(battle) for _ in range(3)] == [0, 0, 28]
    assert battle.flight_ceiling[0] == 25


@pytest.mark.rule("10.4c", "12.0d", "R35")
@pytest.mark.parametrize("goal", [(40, 6), (30, 26), (16, 30), (10, 28), (0, 24), (34, 0), (0, 0)])
def test_a_raid_flies_straight_at_its_speed_in_any_direction(battle, goal):
    battle.raid("B24J", kind="P", target=goal, altitude=8)
    battle.launch().pulse()
    for flown in range(1, int(distance(ENGLAND, goal) * 33 / 30)):
        assert miles_flown(battle) == 30
        share = flown * 30 / 33 / distance(ENGLAND, goal)
        expected = [a + 0.5 + share * (b - a) for a, b in zip(ENGLAND, goal, strict=True)]
        assert battle.position(0) == pytest.approx(expected, abs=0.15)


@pytest.mark.rule("10.4p", "R48")
@pytest.mark.parametrize(
    ("type", "kind", "gain"), [("B17G", "A", 4), ("P38J", "A", 0), ("B17G", "P", 0)]
)
def test_only_bombers_that_have_bombed_fly_home_faster(battle, type, kind, gain):
    battle.raid(type, kind=kind, target=square_of("HAMM") if kind == "P" else "HAMM", altitude=5)
    battle.launch().until(lambda: battle.square(0) == square_of("HAMM"))
    battle.pulse()
    assert miles_flown(battle) == aircraft(type)["speed"] + gain


@pytest.mark.rule("10.4l", "10.4m", "10.4n", "10.4o", "R9", "R84")
def test_a_raid_passes_its_offset_point_both_ways_and_leaves_at_the_cover_zone(battle):
    offset, target = (16, 16), square_of("SCHWEINFURT")
    battle.raid("B17G", offset=offset)
    route = battle.launch().route(0)
    stops = [b for a, b in pairwise(route) if a != b and b in (offset, target)]
    assert stops == [offset, target, offset]
    covered = [battle.call("InCoverZone", x=x, y=y).carry for x, y in route[route.index(target) :]]
    assert covered == [False] * (len(covered) - 1) + [True]
    assert (battle.unit_base[0], battle["raids_left"], battle.raid_is_detected[0]) == (0, 0, 0)


@pytest.mark.rule("10.4l")
@pytest.mark.parametrize("offset", [(20, 6), (24, 12)])
def test_an_offset_in_the_targets_row_or_column_counts(battle, offset):
    battle.raid("B17G", kind="P", target=(20, 12), offset=offset)
    assert offset in battle.launch().route(0)


@pytest.mark.rule("10.4o")
def test_a_raid_leaves_at_a_cover_zone_even_short_of_its_offset_point(battle):
    battle.raid("B17G", kind="P", target=(20, 6), offset=(5, 6))
    assert battle.launch().route(0)[-1] == (COAST, 6)


@pytest.mark.rule("10.4m", "10.4n", "R9", "R10")
def test_a_shuttle_raid_flies_straight_on_to_its_new_base_and_stays(battle):
    battle.raid("B17G", "B24J", offset=(16, 16), shuttle="ITALY")
    route = battle.launch().route(0)
    assert min(x for x, _ in route[route.index(square_of("SCHWEINFURT")) :]) >= 22
    assert route[-1][1] > 26
    assert [battle.unit_base[0], battle.unit_base[1]] == [1, 1]


@pytest.mark.rule("R35")
@pytest.mark.parametrize(("base", "miles"), [("TUNISIA", 287), ("LIBYA", 593)])
def test_a_raid_from_africa_first_flies_the_miles_off_the_map(battle, base, miles):
    battle["month"] = month_number(1943, 8)
    x, y = square_of(base, "bases")
    battle.raid("B24J", kind="P", target=(x, 5), base=base, altitude=8)
    battle.launch().pulse(26)
    squares = 25 * 30 / 33 - round(miles / 33)
    assert battle.position(0) == pytest.approx((x + 0.5, y + 0.5 - squares), abs=0.1)


@pytest.mark.rule("10.4e", "10.4g", "10.4h", "R48")
def test_each_fighter_group_turns_back_once_it_has_spent_more_than_its_limit(battle):
    battle.raid("P47B", "B17G", "P47D", kind="P", target=EAST)
    battle.launch()
    flying = []
    for _ in range(14):
        battle.pulse()
        flying.append([group for group in range(3) if battle.unit_morale[group] == 80])
    assert flying == [[0, 1, 2]] * 10 + [[1, 2]] * 2 + [[1]] * 2
    assert battle.fuel(1) == 90 - 14
    assert battle.unit_serviceable[0] + battle.unit_unserviceable[0] == 36


@pytest.mark.rule("10.4h", "10.1b")
def test_bombers_fly_on_however_long_the_raid(battle):
    battle.raid("B17F", kind="P", target=(47, 29), offset=(0, 29), departure=1700)
    battle.launch().until(lambda: battle.flight_stage[0] > 1)
    assert len(battle.route(0)) > 90  # their fuel limit
    assert battle.unit_serviceable[0] == 36


@pytest.mark.rule("10.4g", "R56")
def test_a_raid_is_over_when_its_last_group_is_spent(battle):
    battle.raid("P47B", kind="P", target=EAST)
    battle.raid("B17G")
    assert len(battle.launch().route(0)) == 11
    battle.unit_serviceable[1] = 0
    assert len(battle.route(1)) == 1


@pytest.mark.rule("10.4d", "7.1p", "R46", "R48")
def test_a_deep_escort_catches_its_raid_and_stays_with_it_at_its_own_altitude(battle):
    battle.raids = 1
    bombers = battle.raid("B17G", kind="P", target=(18, 9), offset=(16, 6))
    battle.raids = 0
    escort = battle.raid("P38J", kind="Q", target=bombers, altitude=23, departure=640)
    battle.launch().pulse(5)
    assert miles_flown(battle, escort) == 40
    battle.until(lambda: battle.position(escort) == battle.position(bombers), limit=8)
    while battle.flight_stage[bombers]:
        assert battle.position(escort) == battle.position(bombers)
        assert (battle.flight_altitude[escort], battle.flight_altitude[bombers]) == (23, 20)
        battle.pulse()
    assert not battle.flight_stage[escort]
    assert battle.unit_morale[1] == 76


@pytest.mark.rule("7.1p", "R46")
def test_a_late_escort_meets_its_raid_homebound_and_one_too_late_stays_down(battle):
    bombers = battle.raid("B17G", target="SCHWEINFURT")
    late = battle.raid("P47D", kind="Q", target=bombers, departure=850)
    too_late = battle.raid("P47D", kind="Q", target=bombers, departure=1500)
    battle.launch().pulse(18)
    battle.until(lambda: battle.position(late) == battle.position(bombers))
    assert battle.report_outcome[bombers] == Outcome.VISUAL
    battle.finish()
    assert battle.report_outcome[too_late] == Outcome.ABORTED
    assert battle.total("usaaf_fighter_sorties") == 36


@pytest.mark.rule("2.3j", "R47")
@pytest.mark.parametrize(("cloud", "aborts"), [(30, 0), (50, 0), (54, 0.04), (90, 0.4)])
def test_a_raid_may_abort_in_poor_weather_at_its_base(battle, cloud, aborts):
    battle.raid("B17G", base="ITALY")
    battle.cloud[4] = cloud
    battle.launch().fair_dice()

    def aborted():
        battle.call("LaunchRaids")
        return battle.report_outcome[0] == Outcome.ABORTED

    assert battle.frequency(aborted, 800) == chance(aborts, 800)


@pytest.mark.rule("R47")
def test_an_aborted_raid_has_flown_and_landed_but_its_escort_stays_down(battle):
    battle.raids = 1
    bombers = battle.raid("B17G", shuttle="ITALY")
    battle.raids = 0
    battle.raid("P47D", kind="Q", target=bombers)
    battle.overcast(51)
    battle.launch().pulse()
    assert (battle["raids_left"], battle["raids_forming_up"], battle.unit_base[0]) == (0, 0, 0)
    assert (battle.total("bomber_sorties"), battle.total("usaaf_fighter_sorties")) == (36, 0)
    assert [battle.unit_morale[0], battle.unit_morale[1]] == [76, 80]


@pytest.mark.rule("10.4s", "R40")
@pytest.mark.parametrize("altitude", [5, 30])
def test_in_a_cover_zone_the_chance_of_detection_is_the_assigned_altitude(battle, altitude):
    battle.raid("B17G", altitude=altitude)
    battle.launch().fair_dice()

    def detected():
        battle.call("ResolvePulse")
        assert battle["raids_forming_up"] == (not battle.raid_is_detected[0])
        return bool(battle.raid_is_detected[0])

    assert battle.frequency(detected, 1000) == chance(altitude / 100, 1000)


@pytest.mark.rule("10.4t", "R40")
def test_a_raid_is_always_detected_as_it_leaves_the_cover_zone(battle):
    battle.raid("B17G", kind="P", target=(16, 6))
    battle.launch().load_dice(200)
    battle.until(lambda: battle.raid_is_detected[0])
    assert battle.square(0) == (COAST + 1, 6)
    while battle.flight_stage[0]:
        assert (battle.raid_is_detected[0], battle["raids_forming_up"]) == (0x80, 0)
        battle.pulse()


def test_a_raid_that_is_never_detected_stops_forming_up_when_it_is_over(battle):
    battle.raid("P47D", kind="P", target=(6, 6))
    battle.launch().load_dice(200)
    battle.finish()
    assert battle["raids_forming_up"] == 0


@pytest.mark.rule("R41")
def test_a_raid_draws_its_errors_once_when_it_is_detected(battle):
    battle.raid(*["B17G"] * 10, kind="P", target=EAST, aircraft=40)
    battle.launch().load_dice(*[0] * 20, *roll_of(50))
    battle.pulse()
    battle.put(0, (20, 6), 20)
    battle.fair_dice()

    def estimates():
        looks = set()
        for _ in range(2):
            battle.step("DetectRaid", 0)
            looks.add((battle.call("EstimateSize").ay, battle.call("EstimateAltitude").a))
        assert len(looks) == 1
        return *looks.pop(), battle.raid_size_factor[0]

    sizes, altitudes, factors = zip(*battle.trials(600, estimates), strict=True)
    assert set(sizes) == set(range(300, 501, 10))
    assert set(factors) == set(range(75, 126))
    assert set(altitudes) == set(range(18, 23))


@pytest.mark.rule("R41")
def test_estimates_are_to_the_nearest_ten_and_never_nothing(battle):
    battle.raid(*["P47D"] * 106)
    battle.launch()
    for each, factor, size in (0, 75, 10), (1, 99, 100), (1, 100, 110), (55, 125, 7290):
        battle.apple.write("unit_serviceable", [each] * 106)
        battle.raid_size_factor[0] = factor
        assert battle.call("EstimateSize").ay == size
    for error, altitude in (-2, 1), (-1, 1), (0, 1), (1, 2):
        battle.flight_altitude[0], battle.raid_altitude_error[0] = 1, error
        assert battle.call("EstimateAltitude").a == altitude
