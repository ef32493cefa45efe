"""The order of the day, and the screens between its phases."""

import pytest

SAVE = "A CHANCE TO SAVE"
HAND_OVER = "CHANGE OF PLAYER"
LUFTWAFFE_BRIEFING = "LUFTWAFFE MORNING BRIEFING"
USAAF_BRIEFING = "USAAF MORNING BRIEFING"
ASSIGNMENT = "USAAF TARGET ASSIGNMENT"
DEPLOYMENT = "LUFTWAFFE DEPLOYMENT"
STOPS = (SAVE, HAND_OVER, LUFTWAFFE_BRIEFING, USAAF_BRIEFING, ASSIGNMENT, DEPLOYMENT)


def next_stop(apple):
    """Run until the game waits for a player, and name the screen."""
    apple.run_to("GetKey", within=900)
    return next(stop for stop in STOPS if stop in apple.screen()[0])


def walk(apple, count):
    """Pass through that many stops giving no orders, and list them."""
    seen, key = [], "SPACE"
    for _ in range(count):
        apple.press(key)
        if seen[-1:] == [ASSIGNMENT]:
            apple.press("Y")
        seen.append(next_stop(apple))
        key = "SPACE" if seen[-1] == HAND_OVER else "C"
    return seen


@pytest.mark.rule("4.0a", "4.0b", "3.2c", "1.4a", "R5")
def test_two_players_take_the_phases_in_turn_and_the_first_day_has_no_luftwaffe_briefing(new_game):
    apple = new_game(players="two")
    first_day = [HAND_OVER, USAAF_BRIEFING, ASSIGNMENT, HAND_OVER, DEPLOYMENT, SAVE]
    second_day = [HAND_OVER, LUFTWAFFE_BRIEFING, SAVE, *first_day]
    assert walk(apple, 15) == first_day + second_day
    apple.expect("2 FEB 1944")


@pytest.mark.rule("3.2b")
def test_the_usaaf_alone_sees_its_own_phases_and_both_chances_to_save(new_game):
    day = [USAAF_BRIEFING, ASSIGNMENT, SAVE, SAVE]
    assert walk(new_game(), 8) == day * 2


@pytest.mark.rule("3.2a")
def test_the_luftwaffe_alone_sees_its_own_phases_and_is_raided(new_game):
    apple = new_game(players="luftwaffe")
    assert walk(apple, 5) == [DEPLOYMENT, SAVE, LUFTWAFFE_BRIEFING, SAVE, DEPLOYMENT]
    assert apple.number("bomber_sorties", 3) > 0


def test_the_change_of_player_names_the_side_and_waits_for_space(new_game):
    apple = new_game(players="two")
    walk(apple, 4)
    apple.expect("IT IS THE LUFTWAFFE PLAYER'S TURN")
    apple.expect("USAAF PLAYER, LOOK AWAY")
    apple.press("ESC")
    apple.press("C")
    apple.expect(HAND_OVER)


def test_a_space_left_over_from_combat_does_not_open_the_luftwaffes_briefing(new_game):
    apple = new_game(players="two")
    walk(apple, 6)
    apple.press("C")
    apple.wait("OVERNIGHT ACTIVITY")
    apple.press("SPACE", ahead=True)
    apple.run(10)
    apple.expect(HAND_OVER)


def test_quitting_asks_first_and_leads_to_a_new_game(new_game):
    apple = new_game()
    walk(apple, 3)
    apple.type("QN")
    apple.press("ESC")
    apple.expect(SAVE)
    apple.type("QY")
    apple.wait("INSERT SIDE ONE")
    apple.insert("side1")
    apple.press("SPACE")
    apple.wait("PRESS SPACE TO BEGIN")


def test_a_watcher_may_pause_read_both_briefings_and_go_on(new_game):
    apple = new_game(players="computer")
    apple.press("SPACE")
    apple.press("ESC")
    apple.wait("GAME PAUSED")
    before = apple.read("state_start", apple.address("state_end") - apple.address("state_start"))
    for key, title in [("L", LUFTWAFFE_BRIEFING), ("U", USAAF_BRIEFING)]:
        apple.press(key)
        apple.wait(title)
        apple.press("C")
        apple.wait("GAME PAUSED")
    assert apple.read("state_start", len(before)) == before
    apple.press("C")
    apple.wait("3 FEB 1944", within=1000)


@pytest.mark.parametrize(
    ("stops", "keys", "title"), [(1, "2", USAAF_BRIEFING), (2, "1A", ASSIGNMENT)]
)
def test_reset_at_a_prompt_returns_to_the_phases_menu(new_game, stops, keys, title):
    apple = new_game()
    walk(apple, stops)
    apple.type(keys)
    apple.expect_not(title)
    apple.press("RESET")
    apple.wait(title)
    assert set(apple.read("raid_kind", 26)) == {0xFF}


@pytest.mark.parametrize("routine", ["CombatPhase", "OvernightPhase"])
def test_reset_in_combat_or_at_night_offers_a_saved_or_a_new_game(new_game, routine):
    apple = new_game(players="computer")
    apple.press("SPACE")
    apple.run_to(routine, within=1000)
    apple.run(0.1)
    apple.press("RESET")
    apple.wait("LOAD A SAVED GAME")
    apple.press("L")
    apple.wait("INSERT SAVE DISK")
    apple.press("ESC")
    apple.wait("LOAD A SAVED GAME", "INSERT SIDE TWO")
    if apple.shows("INSERT SIDE TWO"):
        apple.press("SPACE")
    apple.insert("side1")
    apple.press("N")
    apple.wait("PRESS SPACE TO BEGIN")


def test_reset_during_a_load_loads_it_again(new_game):
    apple = new_game()
    apple.press("SPACE")
    apple.run_to("ReadPages")
    apple.run(0.3)
    apple.press("RESET")
    apple.wait(USAAF_BRIEFING)
    apple.press("2")
    apple.expect("NORTHWEST")
