"""Playing by keys and by joystick."""

from pathlib import Path

import pytest

from support.bulge.board import ALLIED, DATA, GAME, GERMAN, HEXES, NAMED, Board, number
from usaaf.disk import read_image
from usaaf.harness.machine.status import Wanted

rule = pytest.mark.rule
ESC = "\x1b"
OPEN = (5, 3)
CARDS = [card.name for card in DATA.cards]
HEYDTE = next(n for n, unit in enumerate(DATA.units, 1) if unit.name == "HEYDTE")


@pytest.fixture
def first_orders():
    return Board().type(" E")


def cursor(board):
    return HEXES[board["cursor_hex"]]


def lit(board):
    return {spot for n, spot in HEXES.items() if board["hex_light", n]}


def picture(board):
    return board.apple.read(0x2000, 0x2000)


@rule("BULGE.R6", "BULGE.R7", "BULGE.3c", "BULGE.R5")
def test_a_day_runs_in_order_and_each_player_is_asked_only_in_his_own_turn():
    board, asked = Board(), []
    board["deck"], board["deck", 12] = CARDS.index("GREIF TEAMS"), CARDS.index("PATTON")
    while board["day"] < 3:
        asked.append((board["day"], board.apple.memory.status.seat, board.prompt))
        board.type({"BRIEFING": " ", "HAND_OVER": " ", "ORDERS": "EY"}.get(board.prompt, "E"))
    turns = {
        (1, GERMAN): "BRIEFING ROCKET ORDERS",
        (1, ALLIED): "HAND_OVER BRIEFING ORDERS",
        (2, GERMAN): "HAND_OVER BRIEFING PIN ROCKET AIR ORDERS",
        (2, ALLIED): "HAND_OVER BRIEFING AIR ORDERS",
    }
    assert asked == [
        (*turn, prompt) for turn, prompts in turns.items() for prompt in prompts.split()
    ]
    assert board.apple.memory.status.wanted is Wanted.HAND_OVER


def test_picking_lights_the_reach_and_letters_and_space_narrow_the_pick(first_orders):
    board = first_orders.point_at("DASBURG").type(" ")
    assert lit(board) == {NAMED["WAXWEILER"], (8, 13)}
    assert "6 PICKED" in board.text
    assert "3 PICKED" in board.type("ABF").text
    assert NAMED["TRIER"] in lit(board)
    assert "4 PICKED" in board.type("F").text
    assert [board.type(ESC + "  ")["group_size"], board.type(" ")["group_size"]] == [4, 2]
    assert (board.type(" ").prompt, lit(board)) == ("ORDERS", set())


@pytest.mark.parametrize(
    ("spot", "keys", "reason"),
    [
        ("KYLLBURG", " ", "PUT THE CURSOR ON A STACK"),
        ("KYLLBURG", "L", "NO UNITS THERE"),
        ("KYLLBURG", "U", "NO MOVE"),
        ("KYLLBURG", "X", "JETS ARE FOR"),
        ("BASTOGNE", " ", "NONE OF YOUR UNITS"),
        ("DASBURG", " KKKKI ", "CANNOT GET THERE"),
        ("DASBURG", " M ", "6 UNITS AT MOST"),
        ("DASBURG", " ABCDEFK ", "NO UNIT IS PICKED"),
        ("HOSINGEN", " ABCDE ", "NO UNIT IS IN THE ATTACK"),
        ("CLERVAUX", " F", "ONLY 3 UNITS"),
    ],
)
def test_an_illegal_order_changes_nothing_and_says_why(first_orders, spot, keys, reason):
    board = first_orders.point_at(spot)
    before = board.apple.memory.state
    assert reason in board.type(keys).text
    assert board.apple.memory.state == before


@rule("BULGE.R75")
def test_moves_are_taken_back_with_their_fuel_and_their_hexes_until_a_die_is_rolled(board):
    board.put("NOVILLE", "panzer", "panzer")
    board.put("WELLIN", "infantry")
    board.resume().point_at("NOVILLE")
    states, start = [board.apple.memory.state], picture(board)
    for keys, spot in ((" A", "HOUFFALIZE"), (" ", "BERTOGNE")):
        board.point_at("NOVILLE").type(keys).point_at(spot)
        assert ("FOR 1 FUEL" in board.text) == (len(states) == 1)
        states.append(board.type(" ").apple.memory.state)
    assert [board.type("U").apple.memory.state for _ in "12"] == states[1::-1]
    assert picture(board) == start
    board.type(" A").point_at("BASTOGNE").type(" ")
    assert "BASTOGNE DEPOT" in board.text
    assert "NO MOVE" in board.type("U").text


def test_the_forecast_agrees_with_the_odds_and_rolls_none_of_the_game_s_dice(board):
    board.put((5, 2), *["panzer"] * 4)
    board.put(OPEN, *["infantry"] * 6)
    before = board.resume().point_at(OPEN).apple.memory.state
    words = board.type(" ").text.split()
    destroyed, lost = (float(words[words.index(word) + 1]) for word in ("DESTROY", "LOSE"))
    assert (destroyed, lost) == pytest.approx((4 * 6 / 12, 6 * 3 / 12), abs=0.25)
    assert board.type(ESC).apple.memory.state == before


def test_the_dice_are_shown_and_the_player_chooses_who_advances(board):
    attackers = board.put((5, 2), "tiger", *["panzer"] * 3)
    attackers += board.put((4, 3), "panzer", "panzer", "panzer", "nebelwerfer")
    board.put(OPEN, "tank", "infantry")
    board.resume().point_at(OPEN).type(" ")
    assert "NEBELWERFER * NE" in board.text
    board.load_dice(2, 5, 9, 6, *[12] * 5, 11)
    text = board.type(" ").text
    for part in ("TIGER 9 9", "PANZER 6 6", "INFANTRY 3 11 LOST", "D6: 2 5", "0 GERMAN, 2 ALLIED"):
        assert part in text
    assert "6 UNITS AT MOST" in board.type("G").text
    board.type("AG ")
    assert [board.where(unit) == OPEN for unit in attackers] == [False, *[True] * 6, False]


def test_n_visits_each_hex_with_something_to_do(board):
    (pinned,) = board.put("TRIER", "panzer")
    board.flag(pinned, "SUPPRESSED")
    board.put((5, 2), "panzer")
    board.put(OPEN, "infantry")
    board.put("LIEGE", "infantry")
    board.resume()
    assert {cursor(board.type("N")) for _ in range(4)} == {(5, 2), OPEN}
    board["fuel"] = board["attacks_left"] = 0
    assert "NOTHING IS LEFT" in board.type("N").text


def test_s_lights_each_side_s_supply(first_orders):
    board = first_orders.type("S")
    assert lit(board) == {spot for spot in HEXES.values() if board.owner(spot) == GERMAN}
    assert NAMED["BASTOGNE"] in lit(board.type("4S"))
    assert not lit(board.type(" "))


@rule("BULGE.R5")
def test_the_reports_show_either_side(first_orders):
    board = first_orders.point_at("ELSENBORN")
    assert "ELSENBORN 3 PTS, COVER 2" in board.text
    assert "406 FA GP HEAVY ARTY 4 2 1 V CORPS, RANGE 2, FLAK" in board.type("L").text
    assert "2 KG HEYDTE 1 BY PARACHUTE" in board.type(" R").text
    assert "3 101 AIRBORNE 4 SEDAN" in board.type(" ").text
    assert "10 BR 51 HIGH 3 LIEGE" in board.type(" ").text
    assert "THE WHOLE FRONT" in board.type(" HV").text
    assert "GERMAN BRIEFING" in board.type(" B").text
    assert "HEX 1,12 IS OUT OF BOUNDS" in board.type(" ").point_at((1, 12)).text
    assert "SOURCE" in board.point_at("ZINGSHEIM").text


def test_the_briefing_tells_of_the_card_the_pockets_and_the_enemy_s_attacks(board):
    board.put((5, 2), "panzer")
    board.put(OPEN, "infantry", "infantry")
    board.attack(OPEN, dice=[1, 12, 12, 1])
    board.flag(board.put("BITBURG", "tank")[0], "CUT_OFF")
    board.put((9, 14), "tank")
    board["deck", 12] = CARDS.index("NEW SHERMANS")
    text = board.resume().type("EY ").text
    for part in ("CUT OFF 1", "SURRENDERED: 1", "2 LOST TANK COME BACK", "HEX 5,3 DRIVEN OUT 1 0"):
        assert part in text


def test_a_pin_and_both_kinds_of_v2_by_keys(board):
    units = board.put("BASTOGNE", "infantry", "tank")
    board["phase"], board["card"], board["pins_left"] = "PHASE_CARD", CARDS.index("GREIF TEAMS"), 1
    board["v2_today"], board["v2_extra"] = 1, 2
    assert "GREIF TEAMS: PIN" in board.resume().text
    assert "NO ENEMY UNITS" in board.type("J ").text
    board.type("K ").load_dice(6, 2, 5, 1)
    assert all(board.has(unit, "SUPPRESSED") for unit in units)
    assert "ROCKET MISSES" in board.type(" " + ESC + " D").text
    assert "INFANTRY 2 LOST" in board.type("   ").text
    assert "NO ENEMY UNIT OR DEPOT" in board.type(" ").point_at("VAUX").type(" ").text
    assert "IT BURNS" in board.point_at("LIBRAMONT").type(" ").text
    assert board.type(" ").prompt == "ORDERS"


def test_jets_a_strike_and_the_drop_by_keys(board):
    board.put(OPEN, "allied_artillery")
    board.put((5, 2), "panzer")
    board["phase"], board["unit_day", HEYDTE] = "PHASE_AIR", 0x82
    board.give_planes(german_bomber=3, german_fighter=2, allied_fighter=1)
    assert "HAD THAT JET" in board.resume().type("X13").text
    board.type("4L" + ESC + " ")
    assert "(A) BOMBER 2 2 8 (B) JET BOMBER 1 1 6 (C) FIGHTER 1 1 6" in board.text
    assert "1 TO 6" in board.type("AABCD ").text
    board.load_dice(9, 8, 3, 4, 5)
    text = board.type("BC ").text
    for part in ("INTERCEPTED BY 1: YOU LOSE 0 3", "YOU DOWN 1", "FLAK DOWNS 0 4", "DESTROYS 1 5"):
        assert part in text
    assert "SPACE DROPS" in board.type(" ").text
    assert "NO TOWN" in board.type("K ").text
    board.load_dice(3)
    assert "HAVE LANDED" in board.type("J N Y").text
    assert board.where(HEYDTE) == OPEN


def test_a_joystick_alone_moves_a_stack_and_ends_the_turn(first_orders):
    board, machine = first_orders.point_at("NEUERBURG"), first_orders.apple.machine

    def hold(across=128, down=128, button=None, seconds=0.15):
        machine.set_paddle(0, across)
        machine.set_paddle(1, down)
        for each in (0, 1):
            machine.set_button(each, each == button)
        board.apple.run(seconds)

    def nudge(**how):
        hold(**how)
        hold(seconds=0.6)

    nudge(button=0)
    nudge(across=255)
    nudge(button=0, seconds=2)
    assert (board["hex_count", number("RITTERSDORF")], board.prompt) == (4, "ORDERS")
    nudge(across=0, down=0)
    assert cursor(board) == NAMED["WAXWEILER"]
    nudge(down=255, seconds=3)
    assert cursor(board) == (13, 12)
    nudge(button=1)
    nudge(button=0)
    assert board.prompt == "HAND_OVER"


def test_keys_work_with_no_joystick_plugged_in():
    board = Board()
    board.apple.machine.set_paddle(0, None)
    board.apple.machine.set_button(0, True)
    assert board.resume().type(" E").prompt == "ORDERS"
    assert board["has_joystick"] < 0x80


def test_a_game_is_saved_and_comes_back_at_the_same_step(first_orders):
    board = first_orders.point_at("NEUERBURG").type(" K ")
    state = board.apple.memory.state
    assert board.save().prompt == "ORDERS"
    assert board.type("QNNQNY").prompt == "OPENING_MENU"
    assert GAME.progress(board.apple.memory) is None
    assert "16 DEC 1944 GERMAN TURN, SCORE 0, TWO PLAYERS" in board.type("1 ").text
    assert board.type("1").prompt == "ORDERS"
    assert board.apple.memory.state == state


def test_the_frozen_save_of_version_1_opens_whole_and_plays_on():
    """If the state block has changed, raise SAVE_VERSION and convert it in UpgradeSave."""
    board = Board().type(" QNY")
    board.apple.insert(read_image(Path(__file__).with_name("frozen") / "version-1.dsk.gz"), 2)
    board.apple.type("81 ")
    if board.apple.wait("INSERT", "19 DEC 1944") == "INSERT":
        board.apple.type(" ")
    board.apple.wait("ALLIED TURN")
    position = board.type("1").position
    assert (board.prompt, board.apple.number("game_number"), position.day) == ("ORDERS", 1944, 4)
    assert (board["losses"], board["losses", 1], len(position.battles)) == (11, 26, 19)
    assert (len(position.german_hexes), sum(map(len, position.stacks.values()))) == (53, 105)
    assert not list(GAME.breaches(board.apple.memory, board.apple.memory))
    assert board.type("PY")["day"] == 5


def test_reset_goes_back_to_the_same_step(first_orders):
    state = first_orders.type(" ").apple.memory.state
    first_orders.apple.press("RESET")
    assert first_orders.type("").prompt == "ORDERS"
    assert first_orders.apple.memory.state == state


@pytest.mark.parametrize("after", ["CheckSupply", "AllotPlanes"])
def test_reset_as_a_turn_begins_repeats_no_surrender_roll_and_no_delivery(after):
    def begun(is_reset):
        board = Board().type(" E")
        board.put("MARCHE", "panzer")  # newly cut off: it may not surrender until its next turn
        (doomed,) = board.put((12, 2), "panzer")
        board.flag(doomed, "CUT_OFF")
        board["deck"] = CARDS.index("GREIF TEAMS")
        board["day"], board["fuel"], board["phase"] = 2, 0, "PHASE_MUSTER"
        board.apple.start("PlayGame")
        if is_reset:
            board.apple.run_to(after)
            board.apple.run_to("Survey")
            board.apple.press("RESET")
        return board.type("").apple.memory.state

    assert begun(is_reset=True) == begun(is_reset=False)


@pytest.mark.parametrize("pace", [2, 3], ids=["watched", "unseen"])
def test_q_stops_a_game_between_two_computers_as_the_next_turn_begins(pace):
    board = Board(humans=())
    board["pace"], board["is_watching"] = pace, int(pace == 2)
    board.apple.press("Q")
    assert (board.type("").prompt, board["day"], board["side"]) == ("QUIT", 1, ALLIED)
    board.apple.press("ESC")
    board.apple.press("Q")
    assert (board.type("").prompt, board["day"], board["side"]) == ("QUIT", 2, GERMAN)
    assert board.type("NY").prompt == "OPENING_MENU"


def test_the_verdict_gives_the_reckoning_and_the_last_map(allied_board):
    board = allied_board
    board.own(GERMAN, "CLERVAUX", "ALLERBORN", "NOVILLE", "BASTOGNE")
    board["day"], board["day_score"], board["day_score", 1] = 10, -4, -12
    text = board.resume().type("EY").text
    for part in ("FINAL SCORE", "DECISIVE ALLIED VICTORY", "TOWNS 5,", "CLERVAUX 1 BASTOGNE 4"):
        assert part in text
    assert "SCORE -4-12 0" in text
    assert board.type("M N").prompt == "FINAL_MAP"
    assert board.type(ESC).prompt == "VERDICT"
    assert board.type("N").prompt == "OPENING_MENU"


def test_each_side_s_counters_differ_with_no_colour(board):
    def lit_dots(kind):
        board.call("ClearCell")
        board.call("StampCounter", kind)
        return sum((byte & 0x7F).bit_count() for byte in board.apple.read("cell", 80))

    german = board.apple.constant("FIRST_ALLIED_TYPE")
    assert min(map(lit_dots, range(german))) > 14 * 12 / 2 > max(map(lit_dots, range(german, 16)))
