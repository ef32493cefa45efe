"""How long saving and formatting take, in the Apple's own time."""

import pytest

from support import saves
from usaaf.disk import Disk

SECOND = 1_020_484


def seconds_until(apple, key, text):
    apple.settle()
    apple.run(2)  # the motor stops
    start = apple.cycles
    apple.press(key)
    apple.wait(text)
    return (apple.cycles - start) / SECOND


@pytest.mark.parametrize("slot", [1, 6])
def test_a_save_takes_about_three_seconds(slot):
    apple = saves.at_first_chance()
    apple.press("S")
    saves.offer(apple, saves.empty_disk())
    saves.choose_and_name(apple, slot, "")
    took = seconds_until(apple, "RETURN", "SAVED AS")
    assert took < 3.1


def test_formatting_takes_little_more_than_two_turns_a_track():
    apple = saves.at_first_chance()
    apple.press("S")
    saves.offer(apple, Disk.blank()).press("I")
    took = seconds_until(apple, "Y", "WHICH GAME")
    assert took < 22
