"""The figures that the computer USAAF reasons with, where they have a right value."""

import math

import pytest

from support.raids import loaded


@pytest.mark.parametrize(("phase", "rails", "others"), [(1, 100, 50), (2, 100, 50), (3, 30, 30)])
def test_it_starts_from_the_manuals_critical_levels(phase, rails, others):
    apple = loaded(phase=phase, players="computer")
    apple.call("ReviewYesterday")
    expected = [rails, others, others, 0, 0, others, others, others, 0, 0, 0, 0]
    assert list(apple.read("believed_critical", 12)) == expected


def test_the_effort_of_a_cut_is_its_depth_in_quarter_halvings():
    apple = loaded()
    count = apple.constant("CUT_COUNT")
    depths = [round(4 * math.log2(256 / left)) for left in apple.read("cut_leaves", count)]
    assert list(apple.read("cut_effort", count)) == depths


def test_merit_is_eight_times_the_binary_logarithm():
    apple = loaded()
    for number in [*range(1, 300), *range(300, 65536, 97)]:
        merit = apple.call("Log", a=number % 256, y=number // 256).a
        assert merit == pytest.approx(8 * math.log2(number), abs=1), number
