"""The day's cloud and its forecast (manual 2.3)."""

from statistics import mean

import pytest

SEASONS = [52, 56, 66, 58, 67, 67, 74, 53, 53, 53, 48, 48]  # from August


def days(apple, count):
    for day in range(count):
        apple.write("days_played", day.to_bytes(2, "little"))
        apple.call("RollWeather")
        swings = [(byte ^ 0x80) - 0x80 for byte in apple.read("weather_swing", 6)]
        yield swings, list(apple.read("cloud", 6)), list(apple.read("forecast", 6))


@pytest.mark.rule("2.3k", "2.3l", "2.3m", "2.3n", "R2", "R38")
@pytest.mark.parametrize("campaign", [False, True])
def test_cloud_follows_the_season_the_zone_and_the_kind_of_game(new_game, campaign):
    apple = new_game(campaign=campaign)
    for month in range(24):
        apple.poke("month", month)
        usual = SEASONS[month % 12] - (0 if campaign else 20)
        for swings, cloud, _ in days(apple, 20):
            expected = [usual + s - 20 * (zone in (3, 4)) for zone, s in enumerate(swings)]
            assert cloud == [min(max(each, 0), 99) for each in expected]


@pytest.mark.rule("2.3k", "R38")
def test_each_zones_swing_halves_toward_zero_and_takes_its_own_step(new_game):
    history = [swings for swings, _, _ in days(new_game(), 600)]
    steps = [
        [now - int(before / 2) for before, now in zip(*history[day : day + 2], strict=True)]
        for day in range(599)
    ]
    assert {step for day in steps for step in day} == set(range(-32, 33))
    assert abs(mean(step for day in steps for step in day)) < 1.3
    assert all(len(set(day)) > 1 for day in steps)


@pytest.mark.rule("R38")
def test_the_weather_depends_on_the_games_number_and_not_on_the_dice(new_game):
    def month(number, dice):
        apple = new_game(number=number)
        apple.write("random_state", [dice] * 4)
        return list(days(apple, 30))

    assert month(1, 1) == month(1, 2) != month(2, 1)


@pytest.mark.rule("R39")
def test_the_forecast_is_within_ten_of_the_truth_and_a_percentage(new_game):
    pairs = [
        pair
        for _, cloud, forecast in days(new_game(campaign=True), 400)
        for pair in zip(cloud, forecast, strict=True)
    ]
    assert {told - true for true, told in pairs} == set(range(-10, 11))
    assert (min(told for _, told in pairs), max(told for _, told in pairs)) == (0, 99)
