"""Whole games, computer against computer, from the real disks."""

import re

import pytest

VERDICT = re.compile(r"(USAAF|LUFTWAFFE) (DECISIVE|MARGINAL)")


def play(apple, keys=""):
    apple.type(" " + keys)
    apple.wait("FINAL SCORE", within=500_000)
    return "\n".join(apple.screen())


def war(apple):
    start = apple.address("war_start")
    return apple.read("random_state", 4) + apple.read(start, apple.address("state_end") - start)


@pytest.mark.rule("3.2d")
@pytest.mark.parametrize(("phase", "days"), [(1, 31), (2, 29), (3, 31)])
def test_a_short_game_plays_itself_to_a_verdict(new_game, phase, days):
    apple = new_game(players="computer", phase=phase)
    assert len(VERDICT.findall(play(apple))) == 1
    assert apple.number("days_played") == days
    assert apple.number("bombers_lost", 3) > 0 and apple.number("luftwaffe_lost", 3) > 0


def test_a_game_depends_on_its_number_and_not_on_how_it_is_watched(new_game):
    watched = new_game(players="computer", delay=2)
    hurried = new_game(players="computer", delay=9)
    other = new_game(players="computer", number=1944)
    verdict = play(watched)
    hurried.press("SPACE")
    hurried.run_to("CombatPhase")
    hurried.type("O5A")
    hurried.wait("FINAL SCORE", within=100_000)
    assert hurried.cycles < watched.cycles
    assert (war(hurried), "\n".join(hurried.screen())) == (war(watched), verdict)
    assert play(other) != verdict


@pytest.mark.slow
@pytest.mark.parametrize("phase", [1, 2, 3])
def test_a_campaign_plays_itself_to_its_end_on_a_strict_machine(new_game, phase):
    apple = new_game(players="computer", phase=phase, campaign=True, strict=True)
    assert len(VERDICT.findall(play(apple))) == 1
    assert apple.peek("damage_level") > 99 or apple.peek("month") == 24
