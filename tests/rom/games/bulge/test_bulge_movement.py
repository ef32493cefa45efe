"""Moving, zones of control, stacking and fuel."""

import pytest

from support.bulge.board import ALLIED, DATA, GERMAN, HEXES, NAMED, Board, RefusedError, number

rule = pytest.mark.rule
OPEN = (5, 3)
AROUND_OPEN = {(4, 2), (4, 3), (5, 2), (5, 4), (6, 2), (6, 3)}


@rule("BULGE.R1", "BULGE.R14")
def test_a_one_hex_move_goes_to_six_neighbours_but_no_prohibited_hex(board):
    board["fuel"] = 0
    assert board.reach(board.put(OPEN, "volksgrenadier")) == AROUND_OPEN
    assert board.reach(board.put((2, 12), "volksgrenadier")) == {(2, 11), (2, 13), (3, 12), (3, 13)}
    assert board.call("Distance", number((1, 1)), y=number((13, 14))).a == 19


@rule("BULGE.R11")
def test_a_road_costs_1_in_one_s_own_hexes_and_2_in_the_enemy_s(board):
    road = [(4, column) for column in range(11, 5, -1)]
    panzer = board.put((4, 12), "panzer")
    assert board.reach(panzer) & {*road} == {*road[:3]}
    board.own(GERMAN, *road[:4])
    assert board.reach(panzer) & {*road} == {*road[:5]}


@rule("BULGE.R12")
def test_off_the_road_clear_costs_2_and_forest_4(allied_board):
    board = allied_board
    assert board.reach(board.put((1, 1), "anti_tank")) == {(1, 2), (2, 1)}
    assert {(1, 3), (1, 4)} & board.reach(board.put((1, 1), "infantry")) == {(1, 3)}
    assert (12, 4) not in board.reach(board.put((13, 3), "infantry"))
    assert (13, 5) in board.reach(board.put((13, 3), "tank"))  # forest, then clear
    assert (12, 4) not in board.reach(board.put((13, 3), "tank"))  # two forests


@rule("BULGE.R14")
def test_one_hex_of_forest_is_allowed_whatever_it_costs(allied_board):
    assert (13, 4) in allied_board.reach(allied_board.put((13, 3), "anti_tank"))


@rule("BULGE.R13", "BULGE.R3")
def test_only_foot_crosses_an_unbridged_river_and_nothing_the_meuse(allied_board):
    board = allied_board
    foot, motor = board.put((9, 11), "airborne", "anti_tank")
    assert (8, 10) in board.reach([foot])
    board.put((9, 9), "panzer")  # so that no way round by the bridges is open
    board.put((7, 11), "panzer")
    assert (8, 10) not in board.reach([motor]) | board.reach([foot, motor])
    assert (5, 1) not in board.reach(board.put((5, 2), "airborne"))
    assert (6, 1) in board.reach(board.put((6, 2), "anti_tank"))
    paratroops = board.put((2, 5), "airborne")
    board.flag(paratroops[0], "IN_TRUCKS")
    board.put((1, 8), "panzer")
    board.put((3, 5), "panzer")
    assert (2, 6) in board.reach(paratroops)
    assert (2, 7) not in board.reach(paratroops)  # the Ourthe, with points to spare


@rule("BULGE.R10")
def test_a_group_is_of_one_hex_and_as_slow_as_its_slowest(allied_board):
    board = allied_board
    tank, gun = board.put("CINEY", "tank", "anti_tank")
    assert board.reach([tank, gun]) == board.reach([gun]) < board.reach([tank])
    with pytest.raises(RefusedError, match="ONE HEX"):
        board.move([tank, *board.put(OPEN, "tank")], (4, 3))


@rule("BULGE.R15")
def test_a_hex_holds_six_and_none_of_the_enemy_but_may_be_passed_through(allied_board):
    board = allied_board
    board.put((12, 2), *["infantry"] * 6)
    tank = board.put("SEDAN", "tank")
    with pytest.raises(RefusedError, match="6 UNITS"):
        board.move(tank, (12, 2))
    board.put((13, 1), "panzer")
    with pytest.raises(RefusedError, match="ENEMY HOLDS"):
        board.move(tank, (13, 1))
    board.move(tank, "BOUILLON")
    assert board.where(tank[0]) == NAMED["BOUILLON"]


@rule("BULGE.R16")
def test_a_move_ends_in_an_enemy_zone_even_among_friends(allied_board):
    board = allied_board
    tank = board.put("SEDAN", "tank")
    assert NAMED["BERTRIX"] in board.reach(tank)
    board.put((11, 3), "panzer")
    board.put((12, 2), "infantry")
    assert (12, 2) in board.reach(tank)
    assert NAMED["BERTRIX"] not in board.reach(tank)


@rule("BULGE.R17")
def test_a_unit_leaves_a_zone_freely_but_goes_only_one_hex_into_another(allied_board):
    board = allied_board
    board.put((5, 2), "panzer")
    board.put((4, 4), "panzer")
    reach = board.reach(board.put(OPEN, "tank"))
    assert {(5, 4), (7, 4), (7, 5)} <= reach
    assert (3, 3) not in reach


@rule("BULGE.R4", "BULGE.R73")
def test_a_move_takes_the_hexes_on_its_cheapest_way(board):
    board.move(board.put((9, 9), "panzer"), "TILLET")
    assert [board.owner((9, column)) for column in (8, 7, 6, 5)] == [GERMAN] * 3 + [ALLIED]
    assert board.owner("NOVILLE") == ALLIED


@rule("BULGE.R8")
def test_a_unit_moves_once_and_attacks_once_in_either_order(board):
    first, second = board.put((5, 2), "panzer", "panzer")
    board.put("DINANT", "infantry")
    board.put((4, 3), "infantry")
    board.attack("DINANT", [first], [12, 12])
    board.move([first, second], OPEN)
    with pytest.raises(RefusedError, match="HAVE MOVED"):
        board.move([first], (5, 2))
    assert board.plan((4, 3)) == [second]


@rule("BULGE.5b", "BULGE.R18")
def test_one_chit_fuels_a_whole_hex_for_the_turn(board):
    board["fuel"] = 1
    first, second, foot = board.put("BITBURG", "panzer", "tiger", "volksgrenadier")
    board.move([first], "PRUM")
    board.move([second], "TRIER")
    board.move([foot], (8, 13))
    assert board["fuel"] == 0
    board.call("EndTurn")
    with pytest.raises(RefusedError, match="NO FUEL LEFT"):
        board.move([first], "BITBURG")


@rule("BULGE.R19")
def test_foot_walks_one_hex_for_nothing_and_needs_fuel_for_two(board):
    near, far, stuck = (board.put(spot, "volksgrenadier") for spot in ["BITBURG", "PRUM", "TRIER"])
    board["fuel"] = 1
    board.move(near, "RITTERSDORF")
    assert board["fuel"] == 1
    board.move(far, "RITTERSDORF")
    assert board["fuel"] == 0
    with pytest.raises(RefusedError, match="CANNOT GET THERE"):
        board.move(stuck, "BITBURG")


@rule("BULGE.R43", "BULGE.R18")
def test_no_fuel_reaches_a_cut_off_unit_or_a_cut_off_hex(board):
    panzer, foot, other = board.put(OPEN, "panzer", "volksgrenadier", "panzer")
    board.flag(panzer, "CUT_OFF")
    board.flag(foot, "CUT_OFF")
    assert board.reach([foot]) == AROUND_OPEN
    board["german_line", number(OPEN)] = 255
    with pytest.raises(RefusedError, match="NO FUEL CAN REACH"):
        board.reach([other])
    board.own(GERMAN, OPEN)
    board.move([other], (5, 2))
    with pytest.raises(RefusedError, match="NO FUEL CAN REACH"):
        board.reach([panzer])


@rule("BULGE.5d", "BULGE.R20")
def test_the_allies_need_no_fuel_but_go_one_hex_when_cut_off(allied_board):
    board = allied_board
    board["fuel"] = 0
    free, cut_off = board.put(OPEN, "tank", "tank")
    board.flag(cut_off, "CUT_OFF")
    assert board.reach([cut_off]) == AROUND_OPEN
    board.move([free], "ROCHEFORT")
    assert board["fuel"] == 0


@rule("BULGE.R9")
def test_on_day_1_the_allies_move_one_hex():
    board = Board().clear(ALLIED, day=1)
    assert board.reach(board.put(OPEN, "tank")) == AROUND_OPEN


@rule("BULGE.R21", "BULGE.R67")
def test_an_allied_reinforcement_has_8_points_on_its_first_day_only():
    board = Board()
    board["side"], board["day"] = ALLIED, 3
    board.call("BeginTurn")
    eagle = [next(n for n, unit in enumerate(DATA.units, 1) if unit.name == "501 PARA")]
    assert board.where(eagle[0]) == NAMED["SEDAN"]
    assert NAMED["BASTOGNE"] in board.reach(eagle)  # eight road hexes
    assert NAMED["NOVILLE"] not in board.reach(eagle)
    board.call("EndTurn")
    assert max(HEXES[n][1] for n in map(number, board.reach(eagle))) == 3


@rule("BULGE.R38")
def test_a_suppressed_unit_stays_until_its_own_turn_has_ended(board):
    tank = board.put(OPEN, "tank")
    board.flag(tank[0], "SUPPRESSED")
    board.put((5, 2), "panzer")
    board.call("EndTurn")
    board["side"] = ALLIED
    board["attacks_left", ALLIED] = 1
    with pytest.raises(RefusedError, match="PINNED"):
        board.reach(tank)
    board.attack((5, 2), dice=[1, 12])
    with pytest.raises(RefusedError, match="CANNOT ADVANCE"):
        board.advance(tank[0])
    board.call("EndTurn")
    assert board.reach(tank)
