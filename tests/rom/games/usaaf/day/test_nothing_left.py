"""The war goes on when a side has nothing left to fly."""

import pytest

from support import war
from support.briefing import lines
from support.game import FIRST_GRUPPE, NONE, UNIT_COUNT

GRUPPEN = UNIT_COUNT - FIRST_GRUPPE


def lose_every_aircraft(apple, first, count):
    for label in ("unit_serviceable", "unit_unserviceable"):
        apple.write(label, bytes(count), first)


def lose_every_airfield(apple):
    apple.write("airfield_site", [NONE] * 48)
    apple.write("unit_base", [war.WITHDRAWN] * GRUPPEN, FIRST_GRUPPE)


@pytest.mark.parametrize(
    ("ruin", "sorties"),
    [
        (lambda apple: lose_every_aircraft(apple, 0, FIRST_GRUPPE), "bomber_sorties"),
        (lambda apple: lose_every_aircraft(apple, FIRST_GRUPPE, GRUPPEN), "luftwaffe_sorties"),
        (lose_every_airfield, "luftwaffe_sorties"),
    ],
    ids=["no USAAF aircraft", "no Luftwaffe aircraft", "no airfields"],
)
def test_the_computer_plays_on_with_nothing_left_to_fly(new_game, ruin, sorties):
    apple = new_game(strict=True, players="computer")
    ruin(apple)
    apple.poke("skip_messages", apple.constant("SKIP_ALWAYS"))
    apple.press("SPACE")
    apple.run_to("OvernightPhase", within=600)
    assert apple.number(sorties, 3) == 0
    apple.run_to("OvernightPhase", within=600)
    assert apple.number("days_played") == 1
    assert max(apple.read("unit_serviceable", UNIT_COUNT)) <= 55


def look_at_every_item(apple, menu, items):
    """Open each and back out. Returns each screen's rows."""
    before, seen = war.state(apple), {}
    for item in items:
        apple.press(item)
        seen[item] = lines(apple)
        apple.press("ESC")
        apple.expect(menu)
    assert war.state(apple) == before
    return seen


def test_a_luftwaffe_with_no_airfield_left_can_open_every_screen(new_game):
    apple = new_game(strict=True, players="luftwaffe", delay=1)
    lose_every_airfield(apple)
    apple.press("SPACE")
    apple.wait("LUFTWAFFE DEPLOYMENT")
    seen = look_at_every_item(apple, "LUFTWAFFE DEPLOYMENT", "12345678")
    assert "NONE" in seen["1"] and "NONE" in seen["2"]
    apple.press("C")
    apple.wait("A CHANCE TO SAVE")
    apple.press("C")
    apple.run_to("TellDetection", within=200)
    apple.press("S")
    apple.wait("LUFTWAFFE SITUATION ROOM")
    seen = look_at_every_item(apple, "LUFTWAFFE SITUATION ROOM", "1234567")
    assert "NONE" in seen["1"] and "NONE" in seen["2"]
    apple.type("6 ")
    apple.expect("NO MORE GRUPPEN ARE READY")
    apple.press("ESC")
    apple.type("8F")
    apple.wait("LUFTWAFFE MORNING BRIEFING", within=400)
    assert "NONE" in look_at_every_item(apple, "LUFTWAFFE MORNING BRIEFING", "1234567")["3"]
