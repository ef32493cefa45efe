"""When a game ends, and its score (manual 3.5, 14)."""

import math
import random
from fractions import Fraction

import pytest

from support import war
from support.game import month_number

TOPS = {1: (0, 3, 7), 2: (20, 35, 49), 3: (50, 65, 79), "campaign": (0, 15, 30)}


def level(game, score):
    return sum(score > top for top in TOPS[game])


def end_short_game(apple, damage, luftwaffe, bombers, fighters):
    apple.poke("day_of_month", 1)
    apple.poke("damage_level", damage)
    war.set_number(apple, "luftwaffe_lost", luftwaffe, 3)
    war.set_number(apple, "bombers_lost", bombers, 3)
    war.set_number(apple, "usaaf_fighters_lost", fighters, 3)
    assert apple.call("TestForEnd").carry
    return apple.number("final_score"), apple.peek("verdict")


@pytest.mark.rule("14.1a", "14.2a", "14.2b", "14.2c", "R32", "R83")
@pytest.mark.parametrize("phase", [1, 2, 3])
def test_a_short_game_scores_damage_times_the_loss_ratio(night, phase):
    apple, dice = night(phase, campaign=False), random.Random(phase)
    for _ in range(1500):
        damage, luftwaffe = dice.randrange(121), dice.randrange(dice.choice([2, 900, 9000]))
        bombers = dice.choice([0, 999, 1000, dice.randrange(4000)])
        fighters = dice.choice([0, dice.randrange(3000)])
        ratio = Fraction(2 * luftwaffe, 2 * bombers + fighters or 1) / (2 if phase == 3 else 1)
        score = min(math.floor(damage * (max(ratio, 1) if bombers < 1000 else ratio)), 999)
        found = end_short_game(apple, damage, luftwaffe, bombers, fighters)
        assert found == (score, level(phase, score))


@pytest.mark.rule("14.3a", "R32")
@pytest.mark.parametrize("phase", [1, 2, 3])
def test_every_score_falls_in_its_band(night, phase):
    apple = night(phase, campaign=False)
    for score in range(100):
        assert end_short_game(apple, score, 0, 0, 0) == (score, level(phase, score))


@pytest.mark.rule("3.5c", "R82")
@pytest.mark.parametrize(("phase", "days"), [(1, 31), (2, 29), (3, 31)])
def test_a_short_game_lasts_its_month_whatever_the_damage(night, phase, days):
    apple = night(phase, campaign=False)
    apple.write("plant_level", bytes(len(war.PLANTS)))
    assert [apple.call("PassNight").carry for _ in range(days)] == [False] * (days - 1) + [True]
    assert apple.peek("damage_level") > 99


@pytest.mark.rule("3.5d", "14.1b", "14.3a", "R31", "R82")
def test_a_campaign_ends_above_damage_99_and_scores_the_month_just_played(night):
    apple = night()
    for played in range(24):
        for month, day in ((played, 2), (played, 28), (played + 1, 1)):
            apple.poke("month", month)
            apple.poke("day_of_month", day)
            apple.poke("damage_level", 99)
            assert apple.call("TestForEnd").carry == (month == 24)
            apple.poke("damage_level", 100)
            assert apple.call("TestForEnd").carry
            score = 12 + 4 * (month_number(1945, 5) - played)
            assert apple.number("final_score") == score
            assert apple.peek("verdict") == level("campaign", score)


@pytest.mark.rule("3.5e", "R31")
def test_a_campaign_that_reaches_1_august_1945_scores_nothing(night):
    apple = night(phase=3)
    war.set_date(apple, 1945, 7, 30)
    assert [apple.call("PassNight").carry for _ in range(2)] == [False, True]
    assert (apple.number("final_score"), apple.peek("verdict")) == (0, 0)
