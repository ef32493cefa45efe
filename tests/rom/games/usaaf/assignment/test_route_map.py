"""The raids ordered so far, on the planning map."""

from itertools import pairwise

import pytest

from support.battle import Battle, distance, square_of
from support.game import new_game
from support.raids import city_id

ENGLAND = square_of("ENGLAND", "bases")
DOT, LETTER, GOING, COMING = "symbol_dot", "letter", ">", "<"


def stamps(battle):
    """What the map's decoration stamps, as (kind, square), without the drawing itself."""
    apple, found, kind = battle.apple, [], None
    apple.load_area("PLANNING")
    apple.load_area("ASSIGN")
    stops = {apple.address(name): name for name in ("StampSymbol", "ASSIGN/SelectLetter")}
    stops[apple.address("SelectSymbol")] = "SelectSymbol"
    for address in stops:
        apple.machine.set_breakpoint(address)
    apple.call("BeginRaids")
    apple.poke("cursor_x", 47)  # out of the way
    apple.poke("view_x", 0)
    apple.start("GetKeyOverRaids")
    while apple.machine.run(1_000_000).name == "BREAKPOINT":
        cpu = apple.machine.registers
        if stops[cpu.pc] == "StampSymbol":
            found.append((kind, (cpu.x, cpu.y)))
        elif stops[cpu.pc] != "SelectSymbol":
            kind = "ABCDEFGHIJKLMNOPQRSTUVWXYZ><"[cpu.a]
        elif cpu.a + 256 * cpu.y == apple.address(DOT):
            kind = DOT
    for address in stops:
        apple.machine.set_breakpoint(address, False)
    return found


def squares(found, kind):
    return [square for each, square in found if each == kind]


@pytest.fixture
def battle():
    return Battle(new_game())


def test_a_route_runs_square_by_square_through_the_offset_point_to_the_lettered_target(battle):
    battle.raid("B17G", kind="P", target=(12, 2))
    battle.raid("B17G", kind="J", target="BERLIN", offset=(18, 3))
    battle.raid_kind[0] = 0xFF
    found = stamps(battle)
    route = [ENGLAND, *squares(found, DOT)]
    assert (18, 3) in route and route[-1] == square_of("BERLIN")
    assert {distance(*pair) for pair in pairwise(route)} == {1, 1.5}
    assert [kind for kind, _ in found if kind != DOT] == ["B"]
    assert squares(found, "B") == [square_of("BERLIN")]


@pytest.mark.parametrize(
    ("type", "departure", "arrow"),
    [("P47D", None, GOING), ("P47D", 640, GOING), ("P38J", 700, COMING), ("P47D", 1000, COMING)],
)
def test_an_escorts_arrow_is_where_it_then_really_turns_back(battle, type, departure, arrow):
    raid = battle.raid("B17G", *[type] * (departure is None), kind="J", target="BERLIN")
    escort = (
        raid if departure is None else battle.raid(type, kind="Q", target=raid, departure=departure)
    )
    before = battle.apple.snapshot()
    battle.load_dice(128)
    battle.launch().until(lambda: battle.fuel(1) < 0 or not battle.flight_stage[escort])
    turned_at = battle.square(escort)
    battle.apple.restore(before)
    found = stamps(battle)
    (marked,) = squares(found, GOING) + squares(found, COMING)
    assert squares(found, arrow) == [marked]
    assert distance(marked, turned_at) <= 2


def test_the_map_display_shows_a_raid_just_ordered(new_game):
    apple, views = new_game(), []
    apple.type(" C")
    for keys in "", "R1B47\n ", "2AXY\n":
        apple.type(keys + "4")
        apple.expect("ESCORTS TURN BACK")
        views.append(apple.read(0x2000, 0x2000))
        apple.press("ESC")
    assert views[0] == views[2] != views[1]


def test_a_key_does_not_wait_for_the_routes_and_they_are_finished_afterwards(new_game):
    apple = new_game(number=1956)
    apple.type(" CD\n")
    apple.settle()
    start, views = apple.snapshot(), []
    for pause in 0, 2:
        apple.restore(start)
        apple.press("4")
        began = apple.cycles
        apple.run(pause)
        apple.press("3")
        assert pause or apple.cycles - began < 0.2 * 1_020_484
        apple.run(2)
        views.append(apple.read(0x2000, 0x2000))
    assert views[0] == views[1]
    assert sum(kind < 16 for kind in apple.read("raid_kind", 26)) > 2


@pytest.mark.parametrize(("city", "warned"), [("AMIENS", False), ("BERLIN", True)])
def test_the_sheet_warns_of_fighter_bombers_that_would_turn_back_first(battle, city, warned):
    battle.raid("P47B", kind="A", target=city)
    apple = battle.apple
    apple.load_area("PLANNING")
    apple.load_area("ASSIGN")
    apple.poke("raid", 0)
    apple.start("ExamineRaid")
    assert apple.shows("BEYOND THE P47B'S REACH") == warned


def test_the_map_display_opens_on_the_target_of_a_raid_from_italy(new_game):
    apple = new_game()
    apple.type(f" CR2A{city_id('VIENNA')}\n 4L")
    apple.expect("VIENNA")
