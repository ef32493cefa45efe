"""What the game tells a window through the status block."""

import re

import pytest

from support.game import DATA, state
from usaaf.harness.machine.status import Wanted

USAAF, LUFTWAFFE = 0, 1


def status_after(apple, key):
    apple.press(key)
    apple.run_to("GetKey", within=60)
    apple.settle()
    return apple.memory.prompt, apple.memory.status.seat


def test_two_players_screens_each_name_their_question_and_whose_they_are(new_game):
    apple = new_game(players="two")
    day = [
        (" ", "HAND_OVER", USAAF),
        (" ", "USAAF_BRIEFING", USAAF),
        ("C", "ASSIGNMENT", USAAF),
        ("D", "EXAMINE_WHICH", USAAF),
        ("\n", "ASSIGNMENT", USAAF),
        ("C", "HAND_OVER", LUFTWAFFE),
        (" ", "DEPLOYMENT", LUFTWAFFE),
        ("C", "SAVE_OFFER", None),
    ]
    assert [(key, *status_after(apple, key)) for key, _, _ in day] == day
    apple.press("C")
    apple.wait("(S) ORDERS")
    assert (apple.memory.prompt, apple.memory.status.seat) == ("COMBAT", None)
    combat = [
        ("B", "RAID_BOARD", LUFTWAFFE),
        ("ESC", "STOPPED", None),
        ("S", "SITUATION_ROOM", LUFTWAFFE),
    ]
    assert [(key, *status_after(apple, key)) for key, _, _ in combat] == combat
    apple.type("8F")
    apple.wait("CHANGE OF PLAYER", within=600)
    apple.settle()
    assert apple.memory.status[1:4:2] == (LUFTWAFFE, Wanted.HAND_OVER)


@pytest.mark.parametrize(("players", "seat"), [("usaaf", USAAF), ("luftwaffe", LUFTWAFFE)])
def test_with_one_player_the_seat_is_always_that_players(new_game, players, seat):
    apple = new_game(players=players)
    assert [status_after(apple, key)[1] for key in " C"] == [seat, seat]
    apple.type("CYC" if seat == USAAF else "C")
    apple.run_to("CombatPhase")
    assert apple.memory.status.seat == seat


@pytest.mark.parametrize("keys", [" ", "  CCY"])
def test_a_game_taken_up_again_at_a_hand_over_comes_back_to_it(new_game, keys):
    apple = new_game(players="two")
    apple.type(keys)
    apple.wait("CHANGE OF PLAYER")
    before = apple.screen(), apple.memory.status, state(apple)
    apple.call("ClearScreen")
    apple.start("RestartPhase")
    assert (apple.screen(), apple.memory.status, state(apple)) == before


def test_every_prompt_is_set_somewhere():
    folder = DATA.parent
    named = set(re.findall(r"PROMPT_(\w+)", (folder / "prompts.inc").read_text()))
    sources = "".join(path.read_text() for path in folder.rglob("*.s"))
    assert set(re.findall(r"prompt  (\w+)", sources)) == named
