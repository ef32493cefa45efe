"""Effective industry levels and the damage level (manual 11.1, 11.2)."""

import random

import pytest

from support import war
from support.war import ARMAMENTS, CHEMICALS, CRITICAL_LEVELS, OIL

WHOLE = [100] * 9 + [1000, 300, 26]


def assess(apple, totals, critical=CRITICAL_LEVELS):
    for industry, total in enumerate(totals):
        war.set_word(apple, "assessed_total", industry, total)
    apple.write("critical_level", critical)
    high, low = divmod(apple.address("critical_level"), 256)
    result = apple.call("AssessDamage", a=low, y=high, x=77)
    assert result.x == 77
    assert war.words(apple, "assessed_total", 12) == totals
    return war.words(apple, "assessed_level", 12), result.a


@pytest.mark.rule("11.1d")
def test_chemicals_at_10_turn_oil_of_100_into_60_as_in_the_manual(new_game):
    totals = WHOLE.copy()
    totals[CHEMICALS] = 10
    assert assess(new_game(), totals)[0][OIL] == 60


@pytest.mark.rule("11.1b", "11.1d", "11.2a", "R69", "R22")
def test_any_totals_give_the_manuals_levels_and_damage(new_game):
    apple, dice = new_game(), random.Random(11)
    for _ in range(400):
        totals = [dice.randrange(dice.choice([2, 60, 130, 600])) for _ in range(12)]
        totals[ARMAMENTS] = dice.randrange(dice.choice([1200, 6000]))
        critical = [level and dice.randrange(0, level + 1, 10) for level in CRITICAL_LEVELS]
        levels = war.effective_levels(totals, critical)
        assert assess(apple, totals, critical) == (levels, war.damage_level(levels))


@pytest.mark.rule("11.2a", "11.2b", "R22")
@pytest.mark.parametrize("industry", range(12))
def test_each_industry_scores_its_row_of_the_matrix(new_game, industry):
    apple = new_game()
    for level in range(102):
        totals = WHOLE.copy()
        totals[industry] = level * 10 + 9 if industry == ARMAMENTS else level
        assert assess(apple, totals, [0] * 12)[1] == war.damage_level(totals)
