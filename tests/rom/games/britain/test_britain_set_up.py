"""The opening menu and the British set-up, by keys."""

import pytest

from support.britain.playing import BOTH, ESC, LUFTWAFFE, RAF, Player
from support.britain.position import B1, Campaign, table, type_number

rule = pytest.mark.rule


@pytest.fixture
def player():
    player = Player()
    while "INLAND" not in player.text:
        player.type("P")
    return player


def row(player, site):
    return next(line for line in player.text.splitlines() if line.startswith(site)).split()


def test_the_menu_tells_of_each_scenario_and_offers_only_its_weathers():
    player = Player(scenario=None)
    assert "EAGLE DAY" in player.text
    assert "CHANGEABLE" in player.type("5").text
    assert "USUAL WEATHER" in player.type("4").text and "ISLE OF" in player.text
    assert "STORM" in player.type("5555").text
    assert "USUAL WEATHER" in player.type("5").text


@rule("BOB.4a", "BOB.R2")
def test_the_forces_are_those_of_the_table_each_ready_at_a_base_of_its_own(player):
    memory, rows = player.memory, table("squadrons")
    for side, first in (("british", 0), ("german", 10)):
        for n, squadron in enumerate((r for r in rows if r["side"] == side), first):
            assert memory.read("plane_type", 4, 4 * n) == bytes([type_number(squadron["type"])] * 4)
            assert memory.read("plane_state", 4, 4 * n) == bytes([1] * squadron["planes"])
            assert not memory.peek("flight_wait", n)
    plan = table("setups")[0]
    for n in range(8):
        assert rows[n]["type"] in plan[f"B{memory.peek('flight_sector', n) - B1 + 1}"].split("+")
    assert len({r["type"] for r in rows[:8]}) == 5
    assert "NOT A BASE FOR ITS TYPE" in player.type("SAB1").text
    assert row(player.type("SAB5"), "B5")[-1] == "AB"


@rule("BOB.3a", "BOB.6c")
@pytest.mark.parametrize(("key", "word", "had"), [("H", "HIGH", "R1"), ("A", "AA", "R2")])
def test_any_three_radars_are_high_and_any_three_have_aa(player, key, word, had):
    assert word in row(player.type(key + "R3"), "R3")
    assert "EXACTLY THREE" in player.type(" ").text
    assert "NAME A RADAR SITE" in player.type(key + "B1").text
    assert all("AA" in row(player, f"B{n}") for n in range(1, 8))
    assert player.type(key + had + " ").prompt == "EARLY_ORDERS"


@rule("BOB.6d", "BOB.R5")
def test_balloons_go_to_any_three_sites_at_most(player):
    assert "NAME A SITE" in player.type("B7").text
    assert "ONLY THREE" in player.type("BR1 ").text
    assert player.type("BB4BB5 ").prompt == "EARLY_ORDERS"
    assert "BAL" in row(player.type("V"), "R1")


@rule("BOB.4b", "BOB.4d", "BOB.4e", "BOB.R3")
def test_a_base_takes_two_types_and_a_type_needs_two_bases(player):
    assert "NAME AN AIRBASE" in player.type("TR1").text
    assert "TWO DIFFERENT" in player.type("TB733").text
    assert "BOTH SPITFIRES" in player.type("TB721").text
    assert "SPIT I NEEDS TWO BASES" in player.type("TB735 ").text
    assert row(player, "B5")[-1] == "AB"
    assert row(player.type("TB2x14"), "B2")[2:4] == ["SP1", "DEF"]
    before = player.memory.state
    player.type(f"H{ESC}S{ESC}SZA{ESC}T{ESC}TB1{ESC}TB11{ESC}")
    assert player.memory.state == before
    assert player.type(" ").prompt == "EARLY_ORDERS"


@rule("BOB.9h")
def test_a_fighter_squadron_has_an_ace_on_5_or_6():
    day = Campaign()
    day.apple.load_area("OPENING")
    day.dice(4, 5, 3, 6, 5, *[1] * 10, 6, 6, then=1)
    day.call("MusterSquadrons")
    assert len(day.rolled) == 14 + 3
    aces = {n: crew for n, crew in enumerate(day.apple.read("plane_crew", 112)) if crew}
    assert aces == {4: 2, 8: 4, 4 * 15: 8}


@rule("BOB.R63")
def test_the_computer_takes_every_plan_and_both_aims():
    games = [Player([LUFTWAFFE], number).memory.copy() for number in range(1, 25)]
    assert len({memory.read("site_fittings", 13) for memory in games}) == len(table("setups"))
    assert 3 <= sum(memory.peek("german_aim") for memory in games) <= 13


@rule("BOB.1j", "BOB.1k", "BOB.R8", "BOB.R9")
@pytest.mark.parametrize(("late_start", "hour"), [(0, 7), (1, 12)])
def test_two_early_moves_are_the_raf_s_alone_and_use_fuel(late_start, hour):
    player = Player(BOTH, late_start=late_start).type("  ")
    assert (player.move, player.memory.status.seat) == (-1, RAF)
    assert (player.type("AP7 ").move, player.prompt) == (0, "EARLY_ORDERS")
    player.type("  ")
    assert (player.move, player.prompt, player.memory.peek("flight_fuel")) == (
        1,
        "GERMAN_ORDERS",
        6,
    )
    assert (player.memory.peek("clock_hour"), player.memory.peek("clock_minute")) == (hour, 0)
