"""The clock, replacements, weather and victory."""

import pytest

from support.britain.position import (
    AWAITED,
    B1,
    B2,
    B3,
    B4,
    B5,
    B6,
    B7,
    BF109,
    DO17,
    GREEN,
    HURRICANE,
    JU87,
    JU88,
    ME110,
    NONE,
    PRESENT,
    R1,
    R6,
    SPIT,
    Campaign,
    type_number,
)

rule = pytest.mark.rule


@pytest.fixture
def day():
    return Campaign()


@rule("BOB.1a", "BOB.1c", "BOB.R9", "BOB.10c", "BOB.R47")
def test_the_british_win_when_move_50_ends_at_1915(day):
    day.destroy(*range(R1, R6), B1, B2, B3, B4, B5)
    assert not day.next_move(49)
    assert (day["move"], day["clock_hour"], day["clock_minute"], day["winner"]) == (
        50,
        19,
        15,
        NONE,
    )
    assert day.next_move()
    assert day["winner"] == 0


@rule("BOB.R9")
@pytest.mark.parametrize(("time", "is_night"), [(455, 1), (500, 0), (2000, 0), (2005, 1), (0, 1)])
def test_day_is_from_0500_to_2000(day, time, is_night):
    day.clock(time)
    assert day.call("IsNight").carry == is_night == (day.call("TimeOfDay").a == NONE)


@rule("BOB.10a", "BOB.10b", "BOB.R3", "BOB.R47")
@pytest.mark.parametrize("sites", [range(R1, R6 + 1), (B4, B5, B7), (B4, B6, B7)])
def test_six_radars_or_three_spitfire_bases_win_at_once(day, sites):
    day.destroy(*sites[1:])
    assert not day.next_move()
    day.destroy(sites[0])
    assert day.next_move()
    assert day["winner"] == 1


@rule("BOB.9a", "BOB.9b", "BOB.9d", "BOB.R7")
def test_each_eighth_move_brings_d3_spitfires_green_on_1_to_3(day):
    moves = []
    for move in range(1, 50):
        day.dice(3, 3, 4, 1)
        day.next_move()
        if day.rolled:
            moves.append(move)
            assert day.rolled == [3, 6, 6, 6, 6, 6]
    assert moves == [8, 16, 24, 32, 40, 48]
    assert (day["spare_count"], list(day.apple.read("spare_crew", 3))) == (3, [GREEN, 0, GREEN])


@rule("BOB.9e", "BOB.9f", "BOB.9g")
@pytest.mark.parametrize(
    ("roll", "arrivals"),
    [
        (1, {ME110: 1}),
        (2, {ME110: 2}),
        (3, {BF109: 1, JU87: 1}),
        (4, {BF109: 1, JU87: 2}),
        (5, {BF109: 2, DO17: 1}),
        (6, {BF109: 2, JU88: 1}),
    ],
)
def test_german_replacements_follow_the_manual_s_tables(day, roll, arrivals):
    flights = (BF109, ME110, JU87, DO17, JU88)
    for flight in flights:
        day.keep(flight, 0)
    day.dice(1, 1, roll, roll)
    day.call("RollReplacements")
    day.next_move()
    assert {n: day.count(n) for n in flights if day.count(n)} == arrivals
    assert all(day.planes(n, "plane_crew").count(GREEN) == arrivals[n] for n in arrivals)


@rule("BOB.9c", "BOB.R45")
def test_a_spitfire_fills_a_gap_in_any_squadron_once_that_is_down(day):
    day["spare_count"] = 2
    assert "FULL STRENGTH" in day.order("OrderReplacement", SPIT)
    day.keep(HURRICANE, 3)
    day.fly(HURRICANE, 10)
    assert not day.order("OrderReplacement", HURRICANE)
    assert "FULL STRENGTH" in day.order("OrderReplacement", HURRICANE)
    day.next_move()
    assert AWAITED in day.planes(HURRICANE)
    day.order("OrderHome", HURRICANE)
    day.next_move()
    assert day.planes(HURRICANE) == [PRESENT] * 4
    assert day.planes(HURRICANE, "plane_type")[3] == type_number("SPIT II")
    day.keep(SPIT, 0)
    day.destroy(B7)
    day.order("OrderReplacement", SPIT)
    day.next_move()
    assert (day.count(SPIT), day["flight_sector", SPIT]) == (1, B5)


@rule("BOB.R45")
def test_planes_away_with_the_other_part_of_a_squadron_leave_no_gap(day):
    day.order("OrderBombing", JU88, R1)
    day.order("OrderEscort", BF109, JU88, 2)
    day.dice(1, 1, 6, 1)
    day.call("RollReplacements")
    assert AWAITED not in day.apple.read("plane_state", 112)


@rule("BOB.R48")
@pytest.mark.parametrize(
    ("rolls", "weathers"), [((10, 11, 17), [0, 1, 1]), ((18, 19, 20), [2, 2, 3])]
)
def test_with_the_option_each_zone_rolls_its_weather(day, rolls, weathers):
    day["move"] = 0
    day.next_move()
    assert not day.rolled
    day["move"], day["weather_option"] = 0, 5
    day.dice(*rolls)
    day.next_move(7)
    assert day.rolled == [20] * 3
    assert [day.call("WeatherOver", a=n).a for n in (B1, 7, 9, 0)] == [*weathers, 0]


@rule("AIR.1b", "BOB.R50")
def test_a_move_in_a_storm_costs_each_plane_a_hit_die(day):
    day["zone_weather", 1] = "STORM"
    day.fly(SPIT, 7)
    day.fly(HURRICANE, 6)
    day["plane_type", 1] = type_number("BEAUFIGHTER")
    day.dice(1, 3, 5)
    day.next_move()
    assert day.planes(SPIT, "plane_damage") == [1, 0, 2, 3]
    assert day.rolled == [6] * 3
