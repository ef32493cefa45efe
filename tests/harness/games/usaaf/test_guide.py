"""The guide's pages and advice, and the sheet of keys."""

import re
from collections import Counter

import pytest

from support.game import new_game, plants, table
from usaaf.harness.games.usaaf.hosted import Hosted

HOSTED = Hosted()
SCORING = {row["class"] for row in table("damage_points")}


def page_of(apple):
    apple.settle()
    return HOSTED.advice(apple.memory) or HOSTED.guide[apple.memory.prompt]


def obey(apple):
    """Do what the page's last paragraph says."""
    for key in re.findall(r"\*(\w+)\*", page_of(apple).text.rpartition("\n\n")[2]):
        apple.type({"Return": "\n", "Space": " "}.get(key, key))


@pytest.mark.parametrize("phase", [1, 2, 3])
@pytest.mark.parametrize("number", [1, 2, 3, 1943, 1968])
def test_the_guide_leads_to_a_target_that_scores_in_fair_weather_or_says_to_wait(phase, number):
    apple = new_game(phase=phase, number=number)
    apple.press("SPACE")
    apple.wait("BRIEFING")
    for _ in range(40):
        obey(apple)
        apple.run_to("GetKey", within=600)
        if apple.settle() and apple.memory.prompt == "RAID_SHEET":
            break
    apple.expect("SPACE KEEP")
    raid = apple.peek("raid")
    assert plants()[apple.peek("raid_target", raid)]["class"] in SCORING
    assert int(re.search(r"SQUARES, CLOUD (\d+)%", " ".join(apple.screen()))[1]) <= 50


def test_under_heavy_cloud_the_guide_says_to_wait():
    apple = new_game()
    apple.write("forecast", [55, 92, 92, 92, 92, 92])
    apple.type(" C")
    apple.wait("TARGET ASSIGNMENT")
    assert "Press *W*" in page_of(apple).text


def test_the_guide_takes_the_luftwaffe_to_its_first_interception():
    apple = new_game(players="luftwaffe", number=1956, delay=1)
    apple.press("SPACE")
    for screen in "DEPLOYMENT", "A CHANCE TO SAVE", "(S) ORDERS":
        apple.wait(screen)
        obey(apple)
    assert page_of(apple).title == "On watch"
    apple.wait("RAID BOARD", within=600)
    assert page_of(apple).title == "The raid board"
    apple.press("ESC")
    apple.press("H")
    apple.wait("STAFF IN COMMAND")
    assert page_of(apple).title == "The staff has command"


def test_every_page_belongs_to_a_prompt():
    prompts = set(new_game().memory.symbols.prompts.values())
    assert HOSTED.guide.keys() - prompts == {"WELCOME", "NEXT_TURN"}


def test_no_group_of_the_sheet_lists_a_key_twice():
    for group in HOSTED.help:
        listed = Counter(key for keys, _ in group.keys for key in re.split(", | and ", keys))
        assert max(listed.values()) == 1, group.title
