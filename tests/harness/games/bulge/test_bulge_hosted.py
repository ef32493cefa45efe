"""The side panel, the mouse, the report and the invariants of Battle of the Bulge."""

import pytest

from support.bulge.board import ALLIED, DATA, GAME, GERMAN, NAMED, Board, number
from support.hosting import Hosting
from usaaf.harness.games.bulge import history
from usaaf.harness.games.report import report_of
from usaaf.harness.reports import hexes


def centre(name):
    row, column = NAMED[name]
    return hexes.centre((column - 1, row - 1))


@pytest.fixture
def hosting():
    hosting = Hosting({GERMAN}, name="bulge")
    hosting.type(" ")
    hosting.look()
    return hosting


def test_a_rocket_takes_two_clicks_and_a_move_one_on_each_hex(hosting):
    hosting.click(centre("ROCHERATH"))
    assert hosting.memory.peek("v2_left") == 6
    hosting.click(centre("ROCHERATH"))
    assert hosting.memory.peek("v2_left") == 5
    hosting.type(" ")
    hosting.click(centre("NEUERBURG"))
    lit = [area for area in hosting.look().theatre.areas if area.fill == "#ffffff50"]
    assert hexes.outline((12, 9)) in [area.points for area in lit]
    hosting.click(centre("BITBURG"))
    assert "Bitburg, German (Panzer Lehr): panzer 6-7-3" in (
        hosting.marker(subject=("hex", number("BITBURG"))).description
    )
    hosting.click(centre("CLERVAUX"))
    assert hosting.memory.prompt == "ATTACK"
    assert not list(GAME.click_theatre(hosting.memory, centre("SPA"), None))


def test_clicks_on_the_apple_s_map_and_on_its_panel(hosting):
    hosting.type("E")
    memory = hosting.memory
    row, column = NAMED["DASBURG"]
    x = (column - 1 - memory.peek("view_column")) * 28 + 28
    y = (row - 1 - memory.peek("view_row")) * 20 + 12
    hosting.type(GAME.click_picture(memory, (x, y)))
    assert (memory.peek("origin"), memory.peek("group_size")) == (number("DASBURG"), 6)
    assert list(GAME.click_picture(memory, (266, 55))) == ["B"]
    hosting.type(GAME.arrow_key(memory, 1, 0))
    assert memory.peek("cursor_hex") == number("WAXWEILER")


def test_the_panel_does_not_show_the_order_of_the_decks(hosting):
    before = GAME.theatre(hosting.memory, GERMAN)
    hosting.apple.write("deck", range(24))
    assert GAME.theatre(hosting.memory, GERMAN) == before


def test_the_report_of_a_whole_game_tells_its_days_and_its_towns():
    hosting = Hosting((), name="bulge")
    while not GAME.progress(hosting.memory).is_over:
        GAME.play_turn(hosting.apple)
        hosting.journal.follow(GAME, hosting.memory)
    records, result = hosting.journal.records(None), GAME.result(hosting.memory)
    assert [record.turn for record in records] == [*range(1, result["turns"] + 1)]
    assert records[-1].figures["German score"] == result["score"]
    assert sum(len(record.events) for record in records) == result["attacks"]
    page = report_of(GAME, hosting.memory, hosting.journal).decode().lower()
    for part in (result["verdict"].lower(), "when the towns fell", "the front against history"):
        assert part in page


def test_the_gap_to_history_is_counted_both_ways():
    real = history.REAL_FRONTS[4]
    assert set(history.gaps(history.front_of(real), 4)) == {0}
    start = [place for place, found in DATA.hexes.items() if found.owner == GERMAN]
    assert max(history.gaps(history.front_of(start), 4)) == 4  # Dasburg to Bertogne


def test_the_allies_are_advised_on_their_first_day():
    board = Board().type(" EEY  ")
    assert "one hex" in GAME.advice(board.apple.memory).text


@pytest.mark.parametrize(
    ("label", "value", "complaint"),
    [
        (("unit_hex", 1), number("LOSHEIM"), "holds 7 units"),
        (("unit_hex", 1), number("BASTOGNE"), "not its owner's"),
        (("unit_hex", 1), 0, "has vanished"),
        (("unit_hex", 190), number("SPY"), "should not be on the map"),
        (("unit_flags", 1), "DAMAGED", "survived a hit"),
        (("unit_flags", 100), "HAS_MOVED", "out of turn"),
        (("hex_owner", number("SPA")), GERMAN, "depot at Spa"),
        (("hex_owner", number((1, 12))), ALLIED, "has the owner 1"),
        (("hex_marks", number("NAMUR")), "HAS_DEPOT", "depot has come back"),
        ("fuel", 255, "fuel is 255"),
        ("planes", 255, "more planes"),
        ("deck", 23, "lost a card"),
    ],
)
def test_each_breach_is_noticed(label, value, complaint):
    board = Board()
    before = board.apple.memory.copy()
    assert not list(GAME.breaches(before, board.apple.memory))
    board[label] = value
    assert complaint in " ".join(GAME.breaches(before, board.apple.memory))
