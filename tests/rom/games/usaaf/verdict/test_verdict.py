"""The last screen (manual 14)."""

import re

import pytest

from support import war
from support.briefing import lines


def finish(apple, damage, luftwaffe=0, bombers=0, fighters=0):
    """End the game on these figures, and show the verdict."""
    apple.poke("damage_level", damage)
    war.set_number(apple, "luftwaffe_lost", luftwaffe, 3)
    war.set_number(apple, "bombers_lost", bombers, 3)
    war.set_number(apple, "usaaf_fighters_lost", fighters, 3)
    apple.load_area("NIGHT")
    assert apple.call("TestForEnd").carry
    apple.load_area("BRIEFING")
    apple.start("ShowVerdict")
    apple.wait("FINAL SCORE")
    return lines(apple)


@pytest.mark.rule("14.3a")
@pytest.mark.parametrize(
    ("score", "words"),
    [
        (20, ["LUFTWAFFE", "DECISIVE"]),
        (21, ["LUFTWAFFE", "MARGINAL"]),
        (49, ["USAAF", "MARGINAL"]),
        (50, ["USAAF", "DECISIVE"]),
    ],
)
def test_only_the_winning_words_show(new_game, score, words):
    screen = finish(new_game(), score)
    assert f"FINAL SCORE {score}" in screen
    assert re.findall("USAAF|LUFTWAFFE|DECISIVE|MARGINAL", " ".join(screen)) == words
    assert {"GERMANS, AT 21 TO 35 UP TO 20", "AMERICANS, AT 36 TO 49 50 UP"} <= set(screen)


@pytest.mark.rule("14.2a", "14.2b", "14.2c")
@pytest.mark.parametrize(
    ("phase", "losses", "steps", "score"),
    [
        (1, (700, 300, 200), ["LOSS RATIO: 2 X 700 / 800 1.750"], 70),
        (1, (300, 0, 0), ["LOSS RATIO: 2 X 300 / 1 600.000"], 999),
        (1, (128, 0, 1), ["LOSS RATIO: 2 X 128 / 1 256.000"], 999),
        (2, (700, 1000, 100), ["LOSS RATIO: 2 X 700 / 2100 0.666"], 26),
        (
            2,
            (700, 999, 2),
            ["LOSS RATIO: 2 X 700 / 2000 0.700", "UNDER 1000 BOMBERS LOST, SO 1.000"],
            40,
        ),
        (
            3,
            (1500, 1200, 0),
            ["LOSS RATIO: 2 X 1500 / 2400 1.250", "HALVED IN PHASE III 0.625"],
            25,
        ),
    ],
)
def test_a_short_games_score_is_explained_step_by_step(new_game, phase, losses, steps, score):
    screen = finish(new_game(phase=phase), 40, *losses)
    assert screen[5 : 8 + len(steps)] == [
        "DAMAGE AFTER 0 DAYS 40",
        f"2 X BOMBERS + US FIGHTERS {max(1, 2 * losses[1] + losses[2])}",
        *steps,
        "THE SCORE IS DAMAGE X LOSS RATIO",
    ]
    assert f"FINAL SCORE {score}" in screen


@pytest.mark.rule("14.1b")
@pytest.mark.parametrize(
    ("date", "months", "score"),
    [
        ((1944, 12), "BEFORE MAY 1945 5", 32),
        ((1945, 5), "BEFORE MAY 1945 0", 12),
        ((1945, 7), "AFTER MAY 1945 2", 4),
    ],
)
def test_a_campaigns_score_is_explained_by_its_months(new_game, date, months, score):
    apple = new_game(campaign=True)
    war.set_date(apple, *date)
    for total, sorties in (("bomber", 654321), ("usaaf_fighter", 400000), ("luftwaffe", 70000)):
        war.set_number(apple, f"{total}_sorties", sorties, 3)
    screen = finish(apple, 100, luftwaffe=66000, bombers=9000, fighters=4000)
    assert screen[2:5] == [
        "AMERICAN BOMBERS 9000 654321",
        "AMERICAN FIGHTERS 4000 400000",
        "GERMAN FIGHTERS 66000 70000",
    ]
    assert {f"MONTHS {months}", f"FINAL SCORE {score}", "AMERICANS, AT 16 TO 30 31 UP"} <= set(
        screen
    )


@pytest.mark.parametrize(("damage", "reason"), [(99, "HELD OUT"), (100, "COLLAPSED")])
def test_a_campaign_says_why_it_ended(new_game, damage, reason):
    apple = new_game(campaign=True)
    war.set_date(apple, 1945, 8, 1)
    assert f"GERMAN INDUSTRY HAS {reason}" in finish(apple, damage)


def test_the_chart_after_the_war_shows_the_truth(new_game):
    apple = new_game()
    apple.poke("days_played", 1)
    apple.poke("chart_usaaf_claimed", 99)
    apple.poke("chart_luftwaffe_claimed", 99)
    verdict = finish(apple, 0)
    apple.type("XG")
    apple.wait("A BAR IS ONE DAY")
    assert apple.number("scale") == 10
    apple.press("SPACE")
    assert lines(apple) == verdict


def test_the_last_night_leads_to_the_verdict_and_n_to_a_new_game(new_game):
    apple = new_game(strict=True, phase=1)
    war.set_date(apple, 1943, 8, 31)
    apple.poke("phase", apple.constant("PHASE_NIGHT"))
    apple.start("Play")
    apple.wait("FINAL SCORE")
    apple.expect("LUFTWAFFE DECISIVE")
    apple.type("G ")
    apple.press("N")
    apple.wait("INSERT SIDE ONE")
    apple.insert("side1")
    apple.press("SPACE")
    apple.wait("PRESS SPACE TO BEGIN")
