"""Days on which the USAAF does not fly: none is lost by a slip of the finger."""

import pytest

from support.game import state
from support.raids import MENU, city_id

BRIEFING = "USAAF MORNING BRIEFING"


def at_assignment(new_game, **conditions):
    apple = new_game(campaign=True, **conditions)
    apple.type(" C" if "players" not in conditions else "  C")
    apple.wait(MENU)
    apple.settle()
    return apple


def in_a_bad_spell(new_game):
    apple = at_assignment(new_game)
    apple.write("weather_swing", [127] * 6)
    return apple


@pytest.mark.parametrize("answer", ["N", "ESC"])
def test_c_with_no_raid_ordered_asks_first(new_game, answer):
    apple = at_assignment(new_game)
    apple.type("CC")
    apple.expect("NO RAID IS ORDERED")
    apple.press(answer)
    apple.expect("RAIDS ASSIGNED: 0")
    apple.type("CY")
    apple.wait("A CHANCE TO SAVE")


def test_c_with_a_raid_ordered_does_not_ask(new_game):
    apple = at_assignment(new_game)
    apple.type(f"R1B{city_id('SCHWEINFURT')}\n C")
    apple.wait("A CHANCE TO SAVE")


@pytest.mark.parametrize(
    ("england", "germany", "next_screen"),
    [(51, 50, "STANDING DOWN"), (50, 51, "STANDING DOWN"), (50, 50, BRIEFING)],
)
def test_a_stand_down_lasts_until_both_forecasts_are_fit(new_game, england, germany, next_screen):
    apple = at_assignment(new_game)
    apple.press("W")
    apple.run_to("TargetAssignment")
    apple.write("forecast", [england, germany, 99, 99, 99, 99])
    assert apple.wait("STANDING DOWN", BRIEFING) == next_screen


def test_a_key_at_any_moment_of_a_stand_down_gives_the_day_that_is_showing(new_game):
    apple = in_a_bad_spell(new_game)
    apple.press("W")
    apple.wait("STANDING DOWN")
    moments = 0
    while apple.number("days_played") < 2:
        title, moment = apple.machine.text()[0], apple.snapshot()
        if "STANDING DOWN" in title:
            moments += 1
            apple.press("SPACE", ahead=True)
            apple.wait(BRIEFING, within=5)
            assert apple.screen()[0][29:] == title[29:]
            apple.restore(moment)
        apple.run(0.5)
    assert moments > 8


def test_a_key_in_the_night_leads_straight_to_the_next_mornings_briefing(new_game):
    apple = in_a_bad_spell(new_game)
    apple.press("W")
    apple.wait("OVERNIGHT ACTIVITY")
    apple.press("SPACE", ahead=True)
    assert apple.wait(BRIEFING, "STANDING DOWN", "A CHANCE TO SAVE", within=4) == BRIEFING
    apple.expect("2 FEB 1944")
    apple.type("CCY")
    apple.run_to("PlanDeployment")


@pytest.mark.parametrize("ended_at", [None, "LuftwaffeDeployment", "OvernightPhase"])
def test_standing_down_leaves_the_war_as_a_day_with_no_raids_does(new_game, ended_at):
    apple, ends = in_a_bad_spell(new_game), []
    apple.write("report_damage", [9] * 26)
    start = apple.snapshot()
    for keys in "CYC", "W":
        apple.restore(start)
        apple.type(keys)
        if keys == "W" and ended_at:
            apple.run_to(ended_at)
            apple.press("X")
            apple.wait(BRIEFING)
            apple.type("CCYC")
        apple.run_to("ShowNews")
        apple.poke("standing_down", 0)
        ends.append(state(apple))
    assert ends[0] == ends[1]


def test_with_two_players_w_passes_only_today(new_game):
    apple = at_assignment(new_game, players="two")
    apple.write("weather_swing", [127] * 6)
    apple.type("W CC")
    apple.wait("LUFTWAFFE PLAYER'S TURN")
    apple.type(" CC ")
    apple.wait(BRIEFING)
    apple.expect("2 FEB 1944")


def test_against_a_human_the_staffs_letters_do_not_tell_bombers_from_escorts(new_game):
    apple, letters = at_assignment(new_game, players="two"), []
    for _ in range(20):
        apple.type(f"R1B{city_id('SCHWEINFURT')}\n")
        apple.expect("SPACE KEEP")
        kinds = apple.read("raid_kind", 26)
        flying = [raid for raid, kind in enumerate(kinds) if kind < 0x80]
        letters.append((kinds.index(1), flying.index(kinds.index(1)) / (len(flying) - 1)))
        apple.type("XY")
    assert len({letter for letter, _ in letters}) > 8
    assert 0.25 < sum(rank for _, rank in letters) / len(letters) < 0.75
