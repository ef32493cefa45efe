"""RESET where no day is under way: before a game, after quitting one, and at its verdict."""

import pytest

from usaaf.harness import Apple2

OPENING = "PRESS SPACE TO BEGIN"


def test_reset_before_a_game_or_after_quitting_one_comes_back_to_the_opening_menu(new_game):
    fresh = Apple2()
    fresh.boot()
    quitted = new_game()
    quitted.insert("side1")
    quitted.poke("game_status", quitted.constant("GAME_AT_REST"))
    quitted.start("NewGame")
    for apple in fresh, quitted:
        apple.wait(OPENING)
        apple.press("RESET")
        apple.run_to("OpeningMenu", within=20)
        apple.wait(OPENING)


@pytest.mark.parametrize(
    ("phase", "screen"), [("VERDICT", "FINAL SCORE"), ("NOON_SAVE", "A CHANCE TO SAVE")]
)
def test_reset_just_before_or_after_the_fighting_loses_nothing(new_game, phase, screen):
    apple = new_game()
    apple.poke("phase", apple.constant(f"PHASE_{phase}"))
    apple.start("Play")
    apple.wait(screen)
    apple.press("RESET")
    apple.run_to("Play", within=5)
    apple.wait(screen)
