"""Attacks, with loaded dice: the attackers' in order, the defenders', then any draws."""

from collections import Counter

import pytest

from support.bulge.board import ALLIED, GERMAN, NAMED, Board, RefusedError, number

rule = pytest.mark.rule
OPEN, WEST, NORTH_EAST, NORTH_WEST = (5, 3), (5, 2), (4, 3), (4, 2)
HIT, MISS, UNHARMED = 1, 12, 6


@rule("BULGE.3a", "BULGE.R2")
@pytest.mark.parametrize(("routine", "faces"), [("RollD12", 12), ("RollD6", 6)])
def test_a_die_shows_each_face_about_as_often(board, routine, faces):
    rolls = Counter(board.call(routine).a for _ in range(100 * faces))
    assert sorted(rolls) == [*range(1, faces + 1)]
    assert all(65 < count < 135 for count in rolls.values())


@rule("BULGE.3b", "BULGE.R29")
def test_both_sides_fire_once_before_any_loss(board):
    panzer, defender = board.put(WEST, "panzer"), board.put(OPEN, "infantry")
    board.put(NORTH_EAST, "allied_heavy")
    board.attack(OPEN, dice=[HIT, HIT])
    assert board.lost(panzer + defender) == panzer + defender


@rule("BULGE.5a", "BULGE.R22")
def test_an_attack_takes_a_chit_and_a_hex_is_attacked_once(board):
    first, second, third = board.put(WEST, "panzer", "panzer", "panzer")
    for spot in (OPEN, NORTH_WEST, "DINANT"):
        board.put(spot, "infantry")
    board["attacks_left", GERMAN] = 2
    board.attack(OPEN, [first], [MISS, MISS])
    with pytest.raises(RefusedError, match="HAS BEEN ATTACKED"):
        board.attack(OPEN, [second])
    board.attack(NORTH_WEST, [second], [MISS, MISS])
    with pytest.raises(RefusedError, match="NO AMMUNITION"):
        board.attack("DINANT", [third])


@rule("BULGE.R22", "BULGE.R74")
def test_an_attack_takes_eight_units_and_the_strongest_are_proposed(board):
    weak = board.put(WEST, *["volksgrenadier"] * 4)
    strong = board.put(NORTH_EAST, *["panzer"] * 5)
    board.put(OPEN, "infantry")
    assert board.plan(OPEN) == strong + weak[:3]
    with pytest.raises(RefusedError, match="8 UNITS"):
        board.plan(OPEN, weak + strong)
    with pytest.raises(RefusedError, match="NO ENEMY"):
        board.plan(WEST)


@rule("BULGE.R74")
def test_the_26_strongest_are_offered(board):
    for spot in (WEST, NORTH_WEST, NORTH_EAST, (6, 2)):
        board.put(spot, *["volksgrenadier"] * 6)
    panzers = board.put((6, 3), *["panzer"] * 6)
    board.put(OPEN, "infantry")
    assert board.plan(OPEN)[:6] == panzers
    assert board["candidate_count"] == 26


@rule("BULGE.5e", "BULGE.R23")
def test_the_allies_have_the_calendar_s_attacks_and_cannot_save_them(allied_board):
    board = allied_board
    board.call("EndTurn")
    board["day"] = 1
    board.call("BeginTurn")
    first, second = board.put(WEST, "tank", "tank")
    board.put(OPEN, "volksgrenadier")
    board.put(NORTH_WEST, "volksgrenadier")
    board.attack(OPEN, [first], [MISS, MISS])
    with pytest.raises(RefusedError, match="NO ATTACKS LEFT"):
        board.attack(NORTH_WEST, [second])


@rule("BULGE.R24", "BULGE.R29")
def test_a_gun_is_never_hit_draws_no_fire_alone_and_never_advances(board):
    gun, foot = board.put(WEST, "german_artillery", "volksgrenadier")
    board.put(OPEN, "infantry", "infantry")
    board.attack(OPEN, [gun, foot], [MISS, MISS, HIT, HIT])
    assert board.lost([gun, foot]) == [foot]
    board.call("EndTurn")
    defender = board.put(NORTH_WEST, "infantry")
    board.attack(NORTH_WEST, [gun], [HIT])
    assert board.lost(defender)
    with pytest.raises(RefusedError, match="CANNOT ADVANCE"):
        board.advance(gun)


@rule("BULGE.R25")
def test_three_units_assault_across_rivers_and_no_motor_unit_without_a_bridge(board):
    board.put("HOSCHEID", "infantry")
    *foot, panzer = board.put("GEMUND", *["volksgrenadier"] * 4, "panzer")
    assert board.plan("HOSCHEID") == foot[:3]
    with pytest.raises(RefusedError, match="ONLY 3"):
        board.plan("HOSCHEID", foot)
    with pytest.raises(RefusedError, match="CANNOT JOIN"):
        board.plan("HOSCHEID", [panzer])
    board.put("CLERVAUX", "infantry")
    panzers = board.put("DASBURG", *["panzer"] * 4)
    assert board.plan("CLERVAUX") == panzers[:3]


@rule("BULGE.R25")
def test_one_nebelwerfer_joins(board):
    board.put(OPEN, "infantry")
    with pytest.raises(RefusedError, match="ONLY ONE"):
        board.plan(OPEN, board.put(WEST, "nebelwerfer", "nebelwerfer"))


@rule("BULGE.R43")
def test_a_cut_off_unit_cannot_attack_but_defends(board):
    (panzer,), (infantry,) = board.put(WEST, "panzer"), board.put(OPEN, "infantry")
    board.flag(panzer, "CUT_OFF")
    with pytest.raises(RefusedError, match="NONE OF YOUR UNITS"):
        board.plan(OPEN)
    board["side"] = ALLIED
    board.attack(WEST, dice=[MISS, 7])
    assert board.lost([infantry])


@rule("BULGE.1o", "BULGE.1p", "BULGE.1q", "BULGE.R26", "BULGE.R27", "BULGE.R37")
def test_rockets_destroy_on_1_and_shock_on_2_or_3_before_all_other_fire(board):
    attackers = board.put(WEST, "nebelwerfer", "panzer")
    defenders = board.put(OPEN, *["infantry"] * 4)
    board.attack(OPEN, attackers, [1, 2, 3, 4, MISS, HIT])  # only the fourth fires back
    assert board.lost(attackers + defenders) == [attackers[1], defenders[0]]
    board["side"] = ALLIED
    assert board.plan(WEST) == defenders[1:]


@rule("BULGE.R27", "BULGE.R37")
def test_defending_rockets_make_each_assaulting_unit_roll_once(allied_board):
    board = allied_board
    attackers = board.put(WEST, "tank", "tank", "tank", "allied_artillery")
    defenders = board.put(OPEN, "nebelwerfer", "nebelwerfer")
    board.attack(OPEN, attackers, [1, 2, UNHARMED, HIT, HIT, 1])
    assert board.lost(attackers + defenders) == [attackers[0], *defenders]
    board.advance(attackers[1])
    assert board.where(attackers[1]) == OPEN


@rule("BULGE.1c", "BULGE.R28", "BULGE.R31", "BULGE.R26")
def test_a_tiger_destroys_a_tank_before_it_fires_whatever_the_cover(board):
    tigers = board.put(OPEN, "tiger", "tiger")
    infantry, tank = board.put("CINEY", "infantry", "tank")
    board.attack("CINEY", dice=[9, 9, MISS])  # the second hit is ordinary, and cover cancels it
    assert board.lost([*tigers, infantry, tank]) == [tank]


@rule("BULGE.1b", "BULGE.R33", "BULGE.R28")
def test_a_tiger_takes_two_hits_and_keeps_its_numbers(allied_board):
    board = allied_board
    tiger, tanks = board.put(OPEN, "tiger"), board.put(WEST, "tank", "tank")
    board.attack(OPEN, tanks[:1], [HIT, 9])
    assert board.lost(tiger + tanks) == tanks[:1]
    assert board.has(tiger[0], "DAMAGED")
    board.call("EndTurn")
    board["attacks_left", ALLIED] = 1
    board.attack(OPEN, dice=[HIT, 9])
    assert board.lost(tiger + tanks) == tiger + tanks


@rule("BULGE.R32")
@pytest.mark.parametrize(
    ("side", "hunter", "prey"),
    [
        pytest.param(GERMAN, "german_td", ("infantry", "allied_td"), marks=rule("BULGE.1g")),
        pytest.param(ALLIED, "allied_td", ("panzergrenadier", "panzer"), marks=rule("BULGE.2d")),
        pytest.param(ALLIED, "anti_tank", ("volksgrenadier", "german_td"), marks=rule("BULGE.2f")),
    ],
)
def test_a_tank_hunter_s_hits_fall_on_armour_and_then_on_any(side, hunter, prey):
    for hits, lost in ((1, slice(1, 2)), (2, slice(0, 2))):
        board = Board().clear(side)
        board.put(WEST, hunter, hunter)
        victims = board.put(OPEN, *prey)
        board.attack(OPEN, dice=[HIT, HIT if hits == 2 else MISS, MISS, MISS])
        assert board.lost(victims) == victims[lost]
    board = Board().clear(1 - side)
    board.put(OPEN, hunter)
    victims = board.put(WEST, *prey)
    board.attack(OPEN, victims, [MISS, MISS, HIT])
    assert board.lost(victims) == victims[1:]


@rule("BULGE.R33")
@pytest.mark.parametrize("draw", [1, 2, 3])
def test_any_other_hit_falls_on_the_unit_drawn(board, draw):
    board.put(WEST, "panzer")
    defenders = board.put(OPEN, "tank", "infantry", "allied_artillery")
    board.attack(OPEN, dice=[HIT, MISS, MISS, MISS, draw])
    assert board.lost(defenders) == [defenders[draw - 1]]


@rule("BULGE.R30", "BULGE.R31", "BULGE.R9")
@pytest.mark.parametrize(
    ("start", "spot", "day", "cover"),
    [
        (WEST, OPEN, 2, 0),
        (OPEN, "CINEY", 2, 1),
        ("HOUYET", (7, 2), 2, 1),
        (OPEN, "DINANT", 2, 2),
        ("NOVILLE", "BASTOGNE", 2, 3),
        (OPEN, "DINANT", 1, 0),
    ],
)
def test_cover_cancels_hits_but_not_on_the_first_morning(start, spot, day, cover):
    board = Board().clear(day=day)
    board.put(start, *["panzer"] * 3)
    defenders = board.put(spot, *["infantry"] * 4)
    board.attack(spot, dice=[HIT] * 3 + [MISS] * 4 + [1] * (3 - cover))
    assert len(board.lost(defenders)) == 3 - cover


@rule("BULGE.R31")
def test_cover_cancels_ordinary_hits_first_and_never_a_gun_s(board):
    attackers = board.put(OPEN, "german_td", "panzer", "panzer", "german_artillery")
    defenders = board.put("DINANT", "infantry", "infantry", "tank")
    board.attack("DINANT", attackers, [HIT] * 4 + [MISS] * 3 + [1])
    assert board.lost(defenders) == [defenders[0], defenders[2]]
    other = board.put("CINEY", "infantry")
    board.attack("CINEY", board.put(NORTH_EAST, "german_td"), [HIT, MISS])
    assert not board.lost(other)


@rule("BULGE.R34")
@pytest.mark.parametrize(
    ("spot", "attackers", "dice", "retreats"),
    [
        (OPEN, ["panzer"] * 2, [HIT, MISS, MISS, MISS, 1], True),
        (OPEN, ["panzer"] * 2, [HIT, MISS, HIT, MISS, 1, 1], False),
        ("CINEY", ["panzer"] * 2, [HIT, HIT, MISS, MISS, 1], False),
        (OPEN, ["german_artillery"], [HIT, 1], False),
    ],
)
def test_defenders_retreat_from_open_ground_if_they_lost_more(
    board, spot, attackers, dice, retreats
):
    board.put(NORTH_EAST, *attackers)
    survivor = board.put(spot, "infantry", "infantry")[1]
    board.attack(spot, dice=dice)
    assert (board.where(survivor) != NAMED.get(spot, spot)) == retreats


def beaten(board, survivors=1):
    board.put(NORTH_EAST, "panzer")
    defenders = board.put(OPEN, *["infantry"] * (survivors + 1))
    board.attack(OPEN, dice=[HIT, *[MISS] * len(defenders), 1])
    return [board.where(unit) for unit in defenders[1:]]


@rule("BULGE.R35")
def test_a_retreat_shuns_enemy_zones_then_takes_the_shortest_line_then_hex_order(board):
    lines = {NORTH_WEST: 0, WEST: 5, (6, 2): 5, (6, 3): 4}
    for spot, steps in lines.items():
        board["allied_line", number(spot)] = steps
    board.put((6, 3), *["infantry"] * 5)
    assert beaten(board, survivors=2) == [(6, 3), WEST]


@rule("BULGE.R35", "BULGE.R15")
def test_a_unit_with_nowhere_to_go_stays(board):
    board.own(GERMAN, NORTH_WEST, WEST, (5, 4), (6, 2))
    board.put((6, 3), *["infantry"] * 6)
    assert beaten(board) == [OPEN]
    assert board["outcome"] == board.apple.constant("HELD")


@rule("BULGE.R36", "BULGE.R19", "BULGE.R15")
def test_six_may_advance_for_no_fuel_and_then_cannot_move(board):
    board["fuel"] = 0
    attackers = board.put(WEST, *["panzer"] * 4) + board.put(NORTH_EAST, *["volksgrenadier"] * 3)
    board.flag(attackers[0], "HAS_MOVED")
    board.put(OPEN, "infantry")
    board.attack(OPEN, dice=[HIT] + [MISS] * 7)
    for unit in attackers[:6]:
        board.advance(unit)
    assert board.owner(OPEN) == GERMAN
    with pytest.raises(RefusedError, match="CANNOT ADVANCE"):
        board.advance(attackers[6])
    with pytest.raises(RefusedError, match="HAVE MOVED"):
        board.reach(attackers[5:6])
