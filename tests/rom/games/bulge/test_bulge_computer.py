"""The computer players: what they do in set positions, and a cut-down run of the trials."""

from statistics import mean

import pytest

from support.bulge import trials
from support.bulge.board import ALLIED, GAME, GERMAN, NAMED, Board
from usaaf.emu import CYCLES_PER_SECOND
from usaaf.harness.games.bulge import waits
from usaaf.harness.machine.driving import run_until_written
from usaaf.harness.reports.figure import misses

EAST = [(row, column) for row in range(6, 11) for column in range(9, 13)]


def staff_plays(board):
    board.resume().type("PY")
    return board


def test_the_german_masses_for_an_attack(board):
    board.own(GERMAN, *EAST)
    board.put("HOUFFALIZE", "infantry", "infantry")
    panzers = board.put("GOUVY", *["panzer"] * 3) + board.put("CLERVAUX", *["panzer"] * 3)
    staff_plays(board)
    assert board.position.battles[0].place == (7, 6)
    assert len({*board.apple.read("slot_unit", 8)} & {*panzers}) > 3  # from both stacks


def test_the_german_drives_through_a_gap_and_keeps_fuel_that_would_gain_little(board):
    board.own(GERMAN, *EAST)
    panzers = board.put("ALLERBORN", *["panzer"] * 4)
    board.put("TRIER", "german_heavy")
    board["fuel"] = 2
    staff_plays(board)
    assert all(board.where(unit)[1] <= 8 for unit in panzers)
    assert board["fuel"] >= 1


def test_the_allies_rush_to_a_threatened_junction(allied_board):
    board = allied_board
    board.own(GERMAN, *EAST)
    board.put("ALLERBORN", *["panzer"] * 5)
    reserves = board.put("NEUFCHATEAU", *["infantry"] * 4)
    staff_plays(board)
    assert sum(board.where(unit) == NAMED["BASTOGNE"] for unit in reserves) >= 3


def test_the_allies_fall_back_from_a_pocket(allied_board):
    board = allied_board
    board.own(GERMAN, "SCHONBERG")
    board.put("OLZHEIM", *["panzer"] * 5)
    (regiment,) = board.put("SCHNEE EIFEL", "infantry")
    staff_plays(board)
    assert board.where(regiment)[1] < 12


def test_the_allies_cut_a_thin_line_of_supply(allied_board):
    board = allied_board
    board.own(GERMAN, *((8, column) for column in range(3, 11)))
    panzers = board.put("WELLIN", *["panzer"] * 6)
    board.put("HOUFFALIZE", "tank", "tank", "tank")
    staff_plays(board)
    assert all(board.has(unit, "CUT_OFF") for unit in panzers)


def test_watching_skipping_and_the_staff_change_nothing_in_the_game():
    def after_three_days(board, key=None):
        while board["day"] < 4 and board["phase"] != board.apple.constant("PHASE_OVER"):
            if key:
                board.apple.machine.offer_key(key)
            run_until_written(board.apple, "phase")
        return board.position.hexes, board.apple.read("random_state", 4)

    unseen = after_three_days(Board(humans=()).restart(7))
    assert after_three_days(Board(humans=(), pace=2).restart(7)) == unseen
    assert after_three_days(Board(humans=(), pace=2).restart(7), key=0x1B) == unseen
    board = Board(humans=(ALLIED,)).restart(7).type("")
    for _ in range(3):
        assert board.prompt == "BRIEFING"
        board.type(" P").apple.type("Y")
        if board["day"] < 3:
            board.type("")
    assert after_three_days(board) == unseen


def test_the_computer_s_orders_are_told_as_it_gives_them():
    board, news = Board(humans=(), pace=2).restart(3), set()
    board.apple.spectators.append(lambda _: news.add(GAME.message(board.apple.memory)))
    board.apple.run(45)
    text = " ".join(filter(None, news))
    for part in ("UNITS ATTACKING", "DEFENDERS WIPED OUT. LOST:", "THE ATTACKERS TAKE", " TO "):
        assert part in text


@pytest.mark.parametrize(("game", "options"), [(11, {}), (12, {"v2": 0, "jets": 0, "finished": 1})])
def test_a_whole_game_is_played_and_shown_in_strict_mode(game, options):
    board = Board(humans=(), pace=2, **options)
    result = trials.computer_game(board, game).result
    assert result["attacks"] > 20
    assert board.type("").prompt == "VERDICT"
    assert result["verdict"].upper() in board.text


def test_a_turn_s_thinking_and_a_view_are_within_their_targets():
    assert max(waits.computer_turns(GAME, 5)) < 15
    assert Board().type(" ").call("DrawHexView").cycles < 0.3 * CYCLES_PER_SECOND


@pytest.mark.slow
def test_the_waits_meet_their_targets():
    assert not misses(GAME.waits())


@pytest.mark.slow
def test_the_game_is_balanced_near_history_and_beyond_plain_strategies():
    """With so few games the limits are wider than those of `make trials-bulge`."""
    numbers = range(501, 541)
    games = trials.computer_games(numbers)
    wins, crossings = trials.balance(games)
    assert 25 <= wins.value <= 75
    assert crossings.value < 30
    assert all(figure.value <= 3 for figure in [*trials.against_history(games)][:3])
    assert mean(figure.value for figure in trials.against_strategies(numbers[:5], games)) >= 80


def test_the_german_crosses_an_open_bridge_and_the_allies_close_one(board):
    corridor = [(8, column) for column in range(2, 11)]
    board.own(GERMAN, *corridor)
    board.put("WELLIN", "panzer", "panzer")
    staff_plays(board).type("  ")
    while board["phase"] != board.apple.constant("PHASE_OVER") and board["day"] == 2:
        board.type("EY")
    assert "OVER THE MEUSE AT GIVET" in board.text
    board = Board().clear(ALLIED)
    board.own(GERMAN, *corridor)
    board.put("WELLIN", "panzer", "panzer")
    guards = board.put("ONHAYE", "infantry", "infantry")
    staff_plays(board)
    assert NAMED["GIVET"] in map(board.where, guards)
