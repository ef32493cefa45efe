from collections import Counter
from itertools import pairwise

import pytest


def xorshift(state):
    """Marsaglia, "Xorshift RNGs" (2003), with the triple 8, 9, 23."""
    state ^= state << 8 & 0xFFFFFFFF
    state ^= state >> 9
    return state ^ state << 23 & 0xFFFFFFFF


def chi_square(values, cells):
    counts, expected = Counter(values), len(values) / cells
    return sum((counts[cell] - expected) ** 2 / expected for cell in range(cells))


def test_the_state_steps_as_marsaglias_xorshift(apple):
    state = apple.number("random_state", 4)
    for _ in range(500):
        end = apple.call("Random", x=3, y=4)
        state = xorshift(state)
        assert (apple.number("random_state", 4), end.x, end.y) == (state, 3, 4)


@pytest.mark.rule("2.3e")
def test_bytes_are_spread_evenly_alone_and_in_pairs(apple):
    draws = [apple.call("Random").a for _ in range(12000)]
    pairs = [first // 16 * 16 + second // 16 for first, second in pairwise(draws)]
    assert set(draws) == set(range(256))
    assert chi_square(draws, 256) < 330  # the 99.9% point for 255 degrees of freedom
    assert chi_square(pairs, 256) < 330


def test_neighbouring_game_numbers_begin_unalike(apple):
    firsts = []
    for number in range(1, 2001):
        apple.call("SeedRandom", a=number % 256, y=number // 256)
        firsts.append(apple.call("Random").a // 16)
    assert chi_square([(b - a) % 16 for a, b in pairwise(firsts)], 16) < 38


@pytest.mark.parametrize("limit", [1, 3, 100, 500])
def test_a_number_below_a_limit_is_even_and_below_it(apple, limit):
    draws = [apple.call("RandomBelow", a=limit % 256, y=limit // 256).ay for _ in range(5000)]
    assert (min(draws), max(draws)) == (0, limit - 1)
    assert chi_square(draws, limit) < limit + 4.5 * (2 * limit) ** 0.5 + 5


@pytest.mark.parametrize(("percent", "slack"), [(0, 0), (1, 20), (33, 90), (100, 0)])
def test_a_percentage_comes_up_that_often(apple, percent, slack):
    hits = sum(apple.call("RollPercent", a=percent).carry for _ in range(3000))
    assert abs(hits - 30 * percent) <= slack


def test_a_rolled_fraction_rounds_up_that_often(apple):
    rolls = []
    for _ in range(3000):
        apple.call("LoadValue", a=64, y=2)  # 2.25
        rolls.append(apple.call("RollValue").ay)
    assert set(rolls) == {2, 3}
    assert abs(rolls.count(3) - 750) < 80
