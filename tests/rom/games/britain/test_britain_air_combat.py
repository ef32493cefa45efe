"""Moving, attacking and being hit on the board."""

import pytest

from support.britain.position import (
    FLYER,
    GONE,
    GREEN,
    JAMMED,
    LUCKY,
    MARKSMAN,
    PRESENT,
    SET_ASIDE,
    SHARP_EYED,
    YES,
    Board,
    figure,
    type_number,
)

rule = pytest.mark.rule
GUNS = figure("HURRICANE", "guns")


def duel(defender="HURRICANE", raider="JU88", heights=(5, 5), task="BOMB", at=(12, 2), **setting):
    """Flight 0, two cells to the right of flight 10."""
    board = Board(**setting)
    board.put(0, defender, (at[0] + 2, at[1]), heights[0])
    board.put(10, raider, at, heights[1], task=task)
    return board


def move(board, flight, *where):
    board["order_kind"] = "ORDER_MOVE"
    board["order_column"], board["order_row"], board["order_height"] = where
    return board.obey(flight)


@rule("BOB.R30")
def test_a_fighter_moves_its_speed_climbs_its_climb_and_dives_four():
    board = Board()
    board.put(0, "SPIT I", (10, 4), 9)
    assert "TOO FAR" in move(board, 0, 4, 4, 9)
    assert "HEIGHT" in move(board, 0, 5, 4, 12) and "HEIGHT" in move(board, 0, 5, 4, 4)
    assert not move(board, 0, 5, 4, 11)
    assert "HEIGHT" in move(board, 0, 5, 4, 13)
    assert not move(board, 0, 6, 5, 7)
    assert (board.where(0), board["piece_facing", 0]) == ((6, 5, 7), 1)  # right, then down
    board["order_kind"] = "ORDER_GUARD"
    assert "NO BOMBERS" in board.obey(0)


@rule("BOB.R30", "BOB.R43")
@pytest.mark.parametrize(("row", "after"), [(4, 0), (5, None)])
def test_breaking_off_is_toward_the_nearer_side_until_gone(row, after):
    board = Board()
    board.put(0, "HURRICANE", (0, row), 5)
    board["order_kind"] = "ORDER_BREAK_OFF"
    board.obey(0)
    assert (board.where(0)[1] if board["piece_is_on_board", 0] else None) == after
    assert board.call("MustBreakOff", x=0).carry


@rule("BOB.R31", "BOB.5m", "BOB.8m", "BOB.5h")
def test_a_bomber_s_five_orders():
    board = Board()
    board.put(10, "JU88", (0, 4), 9, task="BOMB")
    path = []
    for kind in ("CLIMB", "CLIMB", "DESCEND_2", "DESCEND", "WEAVE", "STEADY"):
        path.append(board.fly_bomber(10, kind) or board.where(10)[::2])
    assert path == [(3, 10), "IT CAN CLIMB NO HIGHER", (6, 8), (9, 7), (11, 7), (14, 7)]
    assert not board.fly_bomber(10, "BREAK_OFF") and board.where(10)[1] == 1
    board.put(11, "DO17", (17, 4), 1)
    assert "SO LOW" in board.fly_bomber(11, "DESCEND_2")
    assert "MAY NOT ABORT" in board.fly_bomber(11, "BREAK_OFF")
    board.fly_bomber(11)
    assert not board["piece_is_on_board", 11] and not board["piece_is_awaited", 11]
    board.put(12, "BF109", (0, 4), 5, task="BOMB")
    board.fly_bomber(12)
    assert board.where(12)[0] == 4
    board.put(0, "HURRICANE", (5, 4), 5)
    assert board.chance(0, 12) == GUNS + 15  # as if the Bf109 had no agility


@rule("BOB.R29")
@pytest.mark.parametrize(("turn", "sequence"), [(1, [3, 11, 0, 1, 2]), (2, [3, 0, 1, 11, 2])])
def test_fighters_act_by_height_agility_turn_and_squadron(turn, sequence):
    board = duel(heights=(5, 9))
    for flight, name in ((0, "SPIT I"), (1, "SPIT I"), (2, "HURRICANE"), (11, "BF109")):
        board.put(flight, name, (3, 3), 5)
    board.put(3, "BLENHEIM", (3, 3), 6)
    board["turn"] = turn
    board.call("FixSequence")
    assert [board.call("NextFighter").x for _ in sequence] == sequence
    assert not board.call("NextFighter").carry


@rule("BOB.R32")
def test_an_attack_needs_a_burst_the_height_and_the_reach():
    for heights, refused in (((4, 5), 0), ((3, 5), 1), ((11, 5), 0), ((11, 4), 1)):
        assert bool(duel(heights=heights).attack(0, 10)) == refused
    board = duel(heights=(9, 5), time=1200, south=1)
    board.put(11, "JU88", (8, 2), 5)
    assert "OUT OF REACH" in board.attack(0, 11)
    assert not board.attack(0, 10)
    assert (board.where(0), board["piece_facing", 0]) == ((13, 2, 5), 3)
    assert (board["flight_bursts", 0], board["attack_height"]) == (3, 7)
    board["piece_was_attacked", 0] = YES
    assert "UNDER ATTACK" in board.attack(0, 10)
    board.put(12, "BF109", (12, 3), 5)
    assert not board.attack(0, 12)
    assert board["piece_was_attacked", 12]
    board["flight_bursts", 0] = 0
    assert "NO BURSTS" in board.attack(0, 12)


@rule("BOB.R33", "BOB.R46")
def test_the_chance_to_hit():
    plain = GUNS + 5 * 3
    assert duel().chance(0, 10) == plain
    assert duel(task="HUNT").chance(0, 10) == plain - 5
    assert duel("BLENHEIM", "BF109", task="HUNT").chance(0, 10) == figure("BLENHEIM", "guns") - 20
    assert [duel(heights=h).chance(0, 10) - plain for h in ((6, 5), (4, 5), (0, 0))] == [
        10,
        -10,
        -10,
    ]
    assert duel().chance(0, 10, "AMBUSH") == plain + 10
    crews = ((0, GREEN, -10), (40, GREEN, 10), (0, MARKSMAN, 20), (40, FLYER, -20))
    for plane, crew, change in crews:
        board = duel()
        board["plane_crew", plane] = crew
        assert board.chance(0, 10) == plain + change
    board = duel()
    board["piece_order", 10] = "ORDER_WEAVE"
    assert board.chance(0, 10) == plain - 10
    assert board.chance(10, 0, "RETURN") == figure("JU88", "rear") - 10
    board["plane_crew", 0] = FLYER
    assert board.chance(10, 0, "RETURN") == 5
    board = duel("BEAUFIGHTER", heights=(6, 5))
    board["plane_crew", 0] = MARKSMAN
    assert board.chance(0, 10, "AMBUSH") == 95


@rule("BOB.R33")
def test_return_fire_is_the_rear_guns_or_half_the_front():
    board = duel(raider="BF109", task="HUNT")
    assert board.chance(0, 10, "RETURN") == GUNS // 2
    board["flight_bursts", 0] = 0
    assert board.chance(0, 10, "RETURN") == 0
    assert duel(raider="BF109").chance(10, 0, "RETURN") == 0
    assert duel("DEFIANT").chance(0, 10, "RETURN") == figure("DEFIANT", "rear")


@rule("BOB.R33", "BOB.R45")
def test_each_plane_aims_at_its_opposite_number_with_its_own_guns():
    board = duel()
    board.keep(10, 3)
    chance = GUNS + 15
    board.dice(chance, 1, chance + 1, chance, 3, chance, 5)
    board.attack(0, 10)
    assert board.planes(10, "plane_damage")[:3] == [4, 0, 2]
    assert board.rolled == [100, 6, 100, 100, 6, 100, 6, 100, 100, 100]
    board["plane_type", 0] = type_number("SPIT II")
    assert board.chance(0, 10) == figure("SPIT II", "guns") + 20


@rule("AIR.3a", "AIR.3e", "BOB.R35")
def test_the_sun_covers_45_degrees_either_side_of_its_bearing():
    board = Board()
    for south in (0, 1):
        for minutes in range(4 * 60, 21 * 60, 5):
            hours = minutes / 60
            sun = 180 + 90 * (hours - 12) / (7 if hours < 12 else 8)
            lit = [k for k in range(6) if abs((60 * k + 180 * south) % 360 - sun) <= 45.001]
            board.clock(minutes // 60 * 100 + minutes % 60)
            board["board_is_southward"] = YES * south
            board.call("SetUpBoard")
            assert board["sun_directions"] == sum(1 << k for k in lit) * (5 <= hours <= 20), minutes


@rule("AIR.3c", "AIR.3d", "BOB.R36", "BOB.R46")
@pytest.mark.parametrize(("height", "crew", "shots"), [(6, 0, 4), (5, 0, 8), (6, SHARP_EYED, 8)])
def test_from_above_out_of_the_sun_nobody_fires_back(height, crew, shots):
    board = duel(heights=(height, 5))
    board["plane_crew", 43] = crew
    board.attack(0, 10)
    assert board.where(0)[:2] == (11, 2)  # south of it, at noon
    assert board.rolled == [100] * shots


@rule("AIR.3d")
def test_from_above_but_not_out_of_the_sun_is_no_ambush():
    board = duel(heights=(6, 5))
    board["order_kind"], board["order_target"], board["order_direction"] = "ORDER_ATTACK", 10, 0
    board.obey(0)
    assert len(board.rolled) == 8


@rule("AIR.3f")
@pytest.mark.parametrize(("raider", "shots"), [("MIG29", 8), ("ZERO", 4), ("BEAUFIGHTER", 4)])
def test_a_superiority_fighter_with_modern_radar_always_fires_back(raider, shots):
    board = duel(raider=raider, heights=(6, 5), task="HUNT")
    board.attack(0, 10)
    assert len(board.rolled) == shots


@rule("BOB.R34")
@pytest.mark.parametrize(
    ("cell", "height", "fires"),
    [((12, 0), 5, 1), ((12, 0), 9, 1), ((12, 0), 4, 0), ((12, 0), 10, 0), ((9, 2), 5, 0)],
)
def test_a_guard_nearby_fires_first_and_those_it_hits_do_not(cell, height, fires):
    board = duel()
    board.put(11, "BF109", cell, height, task="ESCORT", target=10)
    board.dice(*[1, 1] * fires)
    board.attack(0, 10)
    guard_and_answer = [100, 6, *[100] * 7]
    assert board.rolled == guard_and_answer * fires + [100] * (8 - fires)
    assert (board["flight_bursts", 11], bool(board["piece_is_on_guard", 11])) == (
        4 - fires,
        not fires,
    )
    assert not board["piece_was_attacked", 0]


@rule("BOB.R30", "BOB.R34")
def test_a_guard_keeps_three_above_its_bombers():
    board = duel(at=(6, 4))
    board.put(11, "BF109", (3, 3), 7, task="ESCORT", target=10)
    board["order_kind"], board["piece_is_on_guard", 11] = "ORDER_GUARD", 0
    board.obey(11)
    assert (board.where(11), board["piece_is_on_guard", 11]) == ((6, 3, 8), YES)
    board.put(1, "SPIT I", (8, 3), 8)
    board.attack(1, 11)
    assert not board["piece_is_on_guard", 11]


@rule("BOB.R37", "BOB.R38", "BOB.R46", "BOB.8m")
@pytest.mark.parametrize(
    ("task", "crew", "faces", "state", "damage"),
    [
        *(("BOMB", 0, [face], PRESENT, points) for face, points in enumerate((1, 1, 2, 2, 3), 1)),
        ("BOMB", 0, [6, 2], SET_ASIDE, 1),
        ("HUNT", 0, [6, 2], PRESENT, 1),
        ("BOMB", 0, [6, 4], PRESENT, 3),
        ("BOMB", 0, [6, 5], PRESENT, 3),
        ("BOMB", 0, [6, 6], GONE, 1),
        ("BOMB", LUCKY, [6, 6], PRESENT, 1),
    ],
)
def test_the_hit_die_and_critical_hits(task, crew, faces, state, damage):
    board = duel(task=task)
    board["plane_crew", 40] = crew
    board.hit(10, *faces)
    assert (board["plane_state", 40], board["plane_damage", 40]) == (state, damage)


@rule("BOB.R37", "BOB.R38")
def test_a_plane_falls_at_its_hits_and_a_jammed_one_is_silent():
    board = duel()
    board["plane_damage", 41] = figure("JU88", "hits") - 2
    for state in (PRESENT, GONE):
        board.hit(10, 1, plane=1)
        assert board["plane_state", 41] == state
    board.hit(10, 6, 3)
    assert (board["plane_crew", 40], board.chance(10, 0, "RETURN")) == (JAMMED, 0)


@rule("BOB.9i", "BOB.9j", "BOB.R46")
def test_every_third_kill_rolls_a_characteristic():
    board = duel(heights=(0, 0))
    board["plane_crew", 0], board["firing_plane"] = GREEN, 0
    crews = []
    for face in (1, 1, 2, 1, 1, 4, 1, 1, 5, 1, 1, 6):
        board.shoot_down(10, face)
        crews.append(board["plane_crew", 0])
    assert crews == [GREEN] * 2 + [1] * 3 + [3] * 3 + [7] * 3 + [15]
    board["firing_plane"] = 41
    board.shoot_down(0)
    assert not board["plane_kills", 41]


@rule("AIR.1a", "BOB.R49")
@pytest.mark.parametrize(
    ("weather", "column", "height", "is_hidden"),
    [
        *(("CLOUD", 7, h, 4 <= h <= 6) for h in (3, 4, 6, 7)),
        *(("CLOUD", c, 5, 5 <= c <= 10) for c in (4, 5, 10, 11)),
        *(("FOG", 14, h, h < 2) for h in (1, 2)),
        *(("STORM", c, 11, c == 10) for c in (10, 11)),
    ],
)
def test_nothing_is_seen_in_murk(weather, column, height, is_hidden):
    board = duel(heights=(height, height), at=(column, 2), weather=weather)
    assert board.attack(0, 10) == ("IT CANNOT SEE THAT FLIGHT" if is_hidden else None)


@rule("AIR.1f", "AIR.1g", "BOB.R51")
@pytest.mark.parametrize(
    ("name", "bonus"), [("BLENHEIM", 10), ("BEAUFIGHTER", 20), ("TORNADO", 35)]
)
def test_radar_finds_a_flight_in_cloud_but_never_ambushes(name, bonus):
    board = duel(name, heights=(6, 5), at=(7, 2), weather="CLOUD")
    assert board.chance(0, 10, "BLIND") == board.chance(0, 10) - 30 + bonus
    assert not board.attack(0, 10)
    assert board["attack_kind"] == board.constant("FIRE_BLIND")
    assert len(board.rolled) == 4  # the bombers have no radar to answer by


@rule("AIR.1c", "AIR.2d", "BOB.R52")
def test_at_night_only_night_fighters_attack_and_only_what_is_lit():
    def attack(column, fittings, flares=0):
        board = duel("DEFIANT", at=(column, 4), time=2300, target="RADAR", fittings=fittings)
        board["flares_are_lit"] = YES * flares
        return board.attack(0, 10) or len(board.rolled)

    unseen = "IT CANNOT SEE THAT FLIGHT"
    assert [attack(12, 2), attack(11, 2), attack(12, 0), attack(12, 0, 1)] == [4, unseen, unseen, 8]
    board = duel(time=2300)
    assert board.call("MustBreakOff", x=0).carry
    assert not board.chance(0, 10, "RETURN")


@rule("BOB.8h", "BOB.8i", "BOB.R44")
def test_when_a_battle_ends():
    def is_over(board):
        return board.call("IsBattleOver").carry

    board = duel()
    board["turn"], board["piece_is_on_board", 0] = 30, 0
    assert not is_over(board)
    board.keep(10, 0)
    board.call("RemoveIfEmpty", x=10)
    assert is_over(board)
    for changes in (
        {"turn": 12},
        {"sides_agree": YES},
        {("piece_is_on_board", 0): 0},
        {("flight_bursts", 0): 0, ("flight_bursts", 10): 0},
    ):
        board = duel(raider="BF109", task="HUNT")
        board["turn"] = 11
        for where, value in changes.items():
            assert not is_over(board)
            board[where] = value
        assert is_over(board)


@rule("BOB.R62")
def test_the_staff_s_orders():
    def proposal(flight):
        board.call("ProposeFighterOrder", x=flight)
        kind = board["order_kind"] - board.constant("ORDER_BREAK_OFF")
        return ("break off", "move", board["order_target"], "guard")[kind]

    board = duel()
    board.put(1, "SPIT I", (14, 2), 5)
    board.put(11, "DO17", (13, 2), 5)
    board.put(12, "BF109", (12, 3), 5, task="ESCORT", target=10)
    board.put(2, "SPIT I", (2, 2), 5)
    assert [proposal(n) for n in (0, 1, 12, 2)] == [10, 12, "guard", "move"]
    assert (board["order_column"], board["order_height"]) == (7, 7)
    board["piece_was_attacked", 12] = YES
    assert proposal(12) in (0, 1)
    board.keep(0, 1)
    board["flight_bursts", 1] = 0
    assert [proposal(n) for n in (0, 1)] == ["break off"] * 2
