"""Each type's numbers, as the manual gives them, found by moving it and rolling for it."""

import pytest

from support.bulge.board import ALLIED, GERMAN, Board

rule = pytest.mark.rule
OPEN, NEXT_DOOR = (5, 3), (5, 2)
VICTIM = {GERMAN: "infantry", ALLIED: "volksgrenadier"}
MISS = 12
# Seven road hexes in a row, from Givet's bridge.
ROAD = [(8, column) for column in range(2, 4)] + [(9, 4), (10, 4), (10, 5), (11, 6), (12, 6)]


def unit(side, kind, movement, attack, defence, *rules):
    return pytest.param(side, kind, movement, attack, defence, marks=rules, id=kind)


@rule("BULGE.3a", "BULGE.R2", "BULGE.R10", "BULGE.2p")
@pytest.mark.parametrize(
    ("side", "kind", "movement", "attack", "defence"),
    [
        unit(GERMAN, "tiger", 2, 9, 9, rule("BULGE.1a")),
        unit(GERMAN, "panzer", 3, 6, 7, rule("BULGE.1d")),
        unit(GERMAN, "panzergrenadier", 3, 4, 6, rule("BULGE.1e")),
        unit(GERMAN, "german_td", 2, 7, 8, rule("BULGE.1f")),
        unit(GERMAN, "volksgrenadier", 1, 2, 4, rule("BULGE.1h")),
        unit(GERMAN, "fallschirmjager", 1, 5, 5, rule("BULGE.1i")),
        unit(GERMAN, "german_artillery", 1, 4, 4, rule("BULGE.1j")),
        unit(GERMAN, "german_heavy", 1, 6, 4, rule("BULGE.1l")),
        unit(ALLIED, "tank", 3, 4, 3, rule("BULGE.2a")),
        unit(ALLIED, "infantry", 2, 3, 3, rule("BULGE.2b")),
        unit(ALLIED, "allied_td", 3, 4, 3, rule("BULGE.2c")),
        unit(ALLIED, "anti_tank", 1, 3, 2, rule("BULGE.2e")),
        unit(ALLIED, "airborne", 1, 2, 2, rule("BULGE.2g")),
        unit(ALLIED, "allied_artillery", 1, 2, 2, rule("BULGE.2h")),
        unit(ALLIED, "allied_heavy", 1, 4, 2, rule("BULGE.2j")),
    ],
)
def test_a_unit_moves_attacks_and_defends_by_its_numbers(side, kind, movement, attack, defence):
    board = Board().clear(side)
    board.own(side, *ROAD)
    assert board.reach(board.put(ROAD[0], kind)) & {*ROAD} == {*ROAD[1 : 2 * movement + 1]}
    assert greatest_hit(side, kind, is_attacking=True) == attack
    assert greatest_hit(side, kind, is_attacking=False) == defence


def greatest_hit(side, kind, is_attacking, **options):
    board = Board(**options).clear(side if is_attacking else 1 - side)
    board.put(NEXT_DOOR if is_attacking else OPEN, kind)
    victims = board.put(OPEN if is_attacking else NEXT_DOOR, VICTIM[side])
    scene = board.apple.memory.state
    for roll in range(12, 0, -1):
        board.apple.write("state_start", scene)
        board.call("Survey")
        board.load_dice(*((roll, MISS) if is_attacking else (MISS, roll)))
        board.attack(OPEN)
        if board.lost(victims):
            return roll
    return 0


@rule("BULGE.R72", "BULGE.2p")
def test_finished_allies_use_the_other_table_and_the_germans_do_not():
    assert greatest_hit(ALLIED, "airborne", True, finished=1) == 4
    assert greatest_hit(ALLIED, "airborne", False, finished=1) == 5
    assert greatest_hit(GERMAN, "panzer", True, finished=1) == 6


@pytest.mark.parametrize(
    ("side", "kind", "reach"),
    [
        pytest.param(GERMAN, "german_artillery", 1, marks=rule("BULGE.1k")),
        pytest.param(GERMAN, "german_heavy", 2, marks=rule("BULGE.1m")),
        pytest.param(GERMAN, "nebelwerfer", 1, marks=rule("BULGE.1n")),
        pytest.param(ALLIED, "allied_artillery", 1, marks=rule("BULGE.2i")),
        pytest.param(ALLIED, "allied_heavy", 2, marks=rule("BULGE.2k")),
    ],
)
@rule("BULGE.R24", "BULGE.R3")
def test_a_gun_joins_from_within_its_range(side, kind, reach):
    board = Board().clear(side)
    board.put(OPEN, VICTIM[side])
    guns = [board.put((5, 3 + steps), kind)[0] for steps in (1, 2, 3)]
    assert board.plan(OPEN) == guns[:reach]


@rule("BULGE.1n")
def test_a_nebelwerfer_has_movement_1(board):
    board.own(GERMAN, *ROAD)
    assert board.reach(board.put(ROAD[0], "nebelwerfer")) & {*ROAD} == {*ROAD[1:3]}


def plane(side, kind, attack, defence, *rules):
    return pytest.param(side, kind, attack, defence, marks=rules, id=kind)


@rule("BULGE.1x", "BULGE.2o", "BULGE.R54", "BULGE.R51")
@pytest.mark.parametrize(
    ("side", "kind", "attack", "defence"),
    [
        plane(GERMAN, "german_fighter", 6, 8, rule("BULGE.1r")),
        plane(GERMAN, "jet_fighter", 6, 10, rule("BULGE.1s")),
        plane(GERMAN, "german_bomber", 8, 2, rule("BULGE.1t")),
        plane(GERMAN, "jet_bomber", 6, 9, rule("BULGE.1v")),
        plane(ALLIED, "allied_fighter", 2, 3, rule("BULGE.2l")),
        plane(ALLIED, "meteor", 2, 3, rule("BULGE.7i")),
        plane(ALLIED, "allied_bomber", 3, 2, rule("BULGE.2m")),
    ],
)
def test_a_plane_strikes_anywhere_and_fights_by_its_numbers(side, kind, attack, defence):
    far, patrol = ((1, 1), "allied_fighter") if side == GERMAN else ((12, 14), "german_fighter")
    for roll, is_hit in ((attack, True), (attack + 1, False)):
        board = Board().clear(side)
        victims = board.put(far, VICTIM[side])
        board.give_planes(**{kind: 1})
        board.strike(far, [roll], **{kind: 1})
        assert bool(board.lost(victims)) == is_hit
    for roll, is_hit in ((defence, True), (defence + 1, False)):
        board = Board().clear(side)
        board.put(far, VICTIM[side])
        mission = {kind: 1}
        if kind.startswith(("jet", "meteor")):  # a jet meets an interceptor only in company
            mission[("german_bomber", "allied_bomber")[side]] = 1
        board.give_planes(**mission, **{patrol: 1})
        board.load_dice(*[MISS] * (len(mission) - 1), roll, *[MISS] * 6)
        board.strike(far, **mission)
        assert board["interceptors_lost"] == is_hit
