"""Supply, chits, depots, cards, reinforcements and victory."""

import pytest

from support.bulge.board import ALLIED, DATA, GERMAN, NAMED, Board, RefusedError, number

rule = pytest.mark.rule
OPEN = (5, 3)
CORRIDOR = [(8, column) for column in range(2, 11)]  # from Beauraing to Clervaux
CARDS = [card.name for card in DATA.cards]


def unit_named(name):
    return next(n for n, unit in enumerate(DATA.units, 1) if unit.name == name)


def draw(board, name):
    board["side"] = side = CARDS.index(name) // 12
    board["deck", 12 * side + board["day"] - 2] = CARDS.index(name)
    board.call("DrawCard")


@rule("BULGE.5f", "BULGE.R39")
def test_supply_runs_through_any_length_of_one_s_own_hexes_and_is_fixed_at_the_check(board):
    board.own(GERMAN, *CORRIDOR)
    (panzer,) = board.put(CORRIDOR[0], "panzer")
    board.call("CheckSupply")
    board.own(ALLIED, CORRIDOR[4])
    assert not board.has(panzer, "CUT_OFF")
    board.call("CheckSupply")
    assert board.has(panzer, "CUT_OFF")
    board.own(GERMAN, *CORRIDOR)
    board.call("CheckSupply")
    assert not board.has(panzer, "CUT_OFF")


@rule("BULGE.R39", "BULGE.R1")
def test_supply_crosses_the_meuse_only_at_a_bridge_and_needs_a_source_still_held(board):
    board.own(GERMAN, *CORRIDOR)
    over_bridge, over_water = board.put("GIVET", "panzer") + board.put((7, 2), "panzer")
    board["unit_hex", over_water] = number((7, 1))
    board.own(GERMAN, (7, 1), (7, 2))
    board.own(ALLIED, "GIVET")
    board["unit_hex", over_bridge] = 0
    board.call("Survey")
    board.call("CheckSupply")
    assert board.has(over_water, "CUT_OFF")
    board.own(GERMAN, "GIVET", (7, 1))
    board.call("CheckSupply")
    assert not board.has(over_water, "CUT_OFF")
    board.own(ALLIED, *(NAMED[h.name] for h in DATA.hexes.values() if h.source == GERMAN))
    board.call("CheckSupply")
    assert board.has(over_water, "CUT_OFF")


@rule("BULGE.R40")
def test_an_empty_cut_off_hex_changes_hands_unless_a_unit_is_next_to_it(board):
    board.put(OPEN, "panzer")
    board.own(GERMAN, (5, 4), (5, 5))
    board.call("CheckSupply")
    assert [board.owner((5, column)) for column in (3, 4, 5)] == [GERMAN, GERMAN, ALLIED]


@rule("BULGE.R44")
def test_units_cut_off_twice_surrender_on_1_to_3_but_not_in_a_town(board):
    units = board.put(OPEN, "panzer", "tiger") + board.put("MARCHE", "panzer")
    board.load_dice(4, 3)
    board.call("CheckSupply")
    assert board.dice_left == 2
    board.call("CheckSupply")
    assert (board.lost(units), board.dice_left, board["surrenders"]) == (units[1:2], 0, 1)


@rule("BULGE.5c", "BULGE.R41")
def test_the_german_begins_with_day_1_s_chits_and_keeps_up_to_99():
    board, first, second = Board(), *DATA.calendar[:2]
    assert (board["fuel"], board["attacks_left"]) == (first.fuel, first.ammo)
    board["fuel"], board["day"] = 98, 2
    board["deck"] = CARDS.index("JAGDKORPS II")
    board.call("BeginTurn")
    assert (board["fuel"], board["attacks_left"]) == (99, first.ammo + second.ammo)


@rule("BULGE.R42")
def test_a_clear_day_costs_the_german_a_chit_of_each_kind(board):
    board["weather"], board["day"], today = 2, 1, DATA.calendar[0]
    board.call("BeginTurn")
    assert (board["fuel"], board["attacks_left"]) == (9 + today.fuel - 1, 9 + today.ammo - 1)


@rule("BULGE.R45")
@pytest.mark.parametrize(("roll", "gain"), [(2, 0), (3, 4)])
def test_a_depot_is_burnt_on_1_or_2_and_falls_only_once(board, roll, gain):
    first, second = board.put("HOCKAI", "volksgrenadier", "volksgrenadier")
    board.load_dice(roll, 6)
    board.move([first], "SPA")
    board["unit_hex", first] = 0
    board["hex_owner", number("SPA")] = ALLIED
    board.call("Survey")
    board.move([second], "SPA")
    assert (board["fuel"], board.dice_left) == (9 + gain, 1)


@rule("BULGE.R61", "BULGE.R5")
def test_each_side_draws_its_own_shuffled_cards_from_day_2():
    board, hands = Board(), set()
    for game in range(1, 6):
        board.restart(game)
        for side in (GERMAN, ALLIED):
            board["side"], hand = side, []
            for board["day"] in range(1, 11):
                board.call("DrawCard")
                hand.append(board["card"])
            assert hand[0] == 0xFF
            assert len({*hand[1:]} & {*range(12 * side, 12 * side + 12)}) == 9
            hands.add(tuple(hand))
    assert len(hands) == 10


@rule("BULGE.6c", "BULGE.R62", "BULGE.R61")
def test_a_v2_card_is_an_extra_rocket_for_that_turn_even_without_the_option():
    for options, shots, left in (({}, 2, 5), ({"v2": 0}, 1, 0)):
        board = Board(**options).clear()
        board["v2_today"] = shots - 1
        draw(board, "V-2 STRIKE")
        board.put(OPEN, "infantry")
        for _ in range(shots):
            board.aim("FireV2AtUnits", OPEN, [6])
        assert board["v2_left"] == left
        draw(board, "V-2 STRIKE")
        board.call("EndTurn")
        with pytest.raises(RefusedError, match="NO V-2"):
            board.aim("FireV2AtUnits", OPEN)


@rule("BULGE.R63")
@pytest.mark.parametrize(
    ("card", "label", "before", "after"),
    [
        ("FUEL TRAIN", "fuel", 1, 3),
        ("RAILHEAD HIT", "fuel", 1, 0),
        ("AMMO CONVOY", ("attacks_left", GERMAN), 1, 2),
        ("CONVOY HIT", ("attacks_left", GERMAN), 5, 4),
        ("PATTON", ("attacks_left", ALLIED), 1, 3),
        ("NINTH AF", ("planes", 6), 1, 4),
    ],
)
def test_a_card_adds_its_amount(board, card, label, before, after):
    board[label] = before
    draw(board, card)
    assert board[label] == after


@rule("BULGE.R63")
def test_a_card_brings_no_fighters_in_fog(board):
    board["weather"] = 0
    draw(board, "JAGDKORPS II")
    assert not board.planes()


@rule("BULGE.R64")
def test_a_card_suppresses_one_enemy_hex(board):
    units = board.put(OPEN, "tank", "infantry")
    board.put("CINEY", "tank")
    draw(board, "GREIF TEAMS")
    board.aim("PinHex", OPEN)
    assert all(board.has(unit, "SUPPRESSED") for unit in units)
    with pytest.raises(RefusedError, match="NO CARD"):
        board.aim("PinHex", "CINEY")


@rule("BULGE.R65")
def test_a_barrage_rolls_each_gun_twice_for_one_turn(allied_board):
    board = allied_board
    attackers = board.put((5, 2), "allied_heavy", "tank")
    victims = board.put(OPEN, "panzer", "panzer")
    draw(board, "MASSED GUNS")
    board.attack(OPEN, attackers, [1, 1, 12, 12, 12, 1])
    assert board.lost(victims) == victims
    board.call("EndTurn")
    assert not board["has_barrage"]


@rule("BULGE.R65")
def test_air_supply_reaches_only_towns(allied_board):
    units = allied_board.put("BASTOGNE", "airborne") + allied_board.put(OPEN, "airborne")
    for unit in units:
        allied_board.flag(unit, "CUT_OFF")
    draw(allied_board, "AIR SUPPLY")
    assert [allied_board.has(unit, "CUT_OFF") for unit in units] == [False, True]


@rule("BULGE.R66")
def test_a_replace_card_brings_back_the_first_lost_units_of_its_type(board):
    units = board.put(OPEN, "infantry", "tank", "tank", "tank")
    for unit in units:
        board.call("Destroy", x=unit)
    draw(board, "NEW SHERMANS")
    assert [board.where(unit) for unit in units] == [None, NAMED["LIEGE"], NAMED["LIEGE"], None]
    assert board.has(units[1], "IN_TRUCKS")


@rule("BULGE.R67", "BULGE.R4")
def test_the_set_up_is_that_of_the_tables():
    position = Board().position
    assert {unit: place for place, units in position.stacks.items() for unit in units} == {
        index: unit.place for index, unit in enumerate(DATA.units) if unit.day == 0
    }
    for place, found in DATA.hexes.items():
        assert position.owners[place] == (0xFF if found.owner is None else found.owner)


@rule("BULGE.R68")
def test_a_reinforcement_whose_hex_is_lost_or_full_takes_the_nearest_source_or_waits(board):
    late = unit_named("CCA 7 ARMD")  # due at Verviers
    board["unit_day", late], board["side"], board["day"] = 1, ALLIED, 1
    sources = [NAMED[found.name] for found in DATA.hexes.values() if found.source == ALLIED]
    board.own(GERMAN, *sources)
    board.call("BeginTurn")
    assert board.where(late) is None
    board.own(ALLIED, "EUPEN", "LIEGE", "ARLON")
    board.put("EUPEN", *["infantry"] * 6)
    board.call("BeginTurn")
    assert board.where(late) == NAMED["LIEGE"]


@rule("BULGE.R69")
@pytest.mark.parametrize("is_supplied", [True, False])
def test_a_supplied_unit_beyond_the_meuse_wins_at_once(board, is_supplied):
    board.own(GERMAN, *CORRIDOR[: None if is_supplied else -1], "GIVET")
    assert not board.call("CheckVictory").carry
    board.put("GIVET", "volksgrenadier")
    assert board.call("CheckVictory").carry == is_supplied
    assert (board.position.verdict == "decisive German victory") == is_supplied


@rule("BULGE.R70", "BULGE.R6")
def test_after_day_10_the_score_is_supplied_towns_depots_and_options(board):
    board.own(GERMAN, *CORRIDOR[4:], "BASTOGNE", "NAMUR")
    board["depot_points"], board["day"] = 2, 9
    assert not board.call("CheckVictory").carry
    board["day"] = 10
    assert board.call("CheckVictory").carry
    assert board.position.score == 1 + 4 + 2 + sum(DATA.adjustments[:2])


@rule("BULGE.R70")
def test_each_level_begins_at_its_least_score(board):
    for index, level in enumerate(DATA.levels[1:], 1):
        assert board.call("ScoreLevel", level.least).x == index
        assert board.call("ScoreLevel", level.least - 1).x == index - 1
    assert board.call("ScoreLevel", -9).x == 0
