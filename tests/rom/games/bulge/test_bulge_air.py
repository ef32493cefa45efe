"""Weather, planes, jets, the drop and V-2s.

A strike's dice are the mission's in air combat, the interceptors', any draws, flak, then bombs.
"""

import pytest

from support.bulge.board import ALLIED, DATA, GERMAN, Board, RefusedError, number

rule = pytest.mark.rule
OPEN, OTHER = (5, 3), (5, 2)
HIT, MISS = 1, 12
FOG, CLOUD, CLEAR = range(3)
HEYDTE = next(n for n, unit in enumerate(DATA.units, 1) if unit.name == "HEYDTE")


def allotted(board, side, weather):
    board["side"], board["weather"] = side, weather
    board.call("AllotPlanes")
    prefixes = ("german", "jet") if side == GERMAN else ("allied", "meteor")
    return {name: n for name, n in board.planes().items() if name.startswith(prefixes)}


@rule("BULGE.R46")
@pytest.mark.parametrize(
    ("day", "yesterday", "roll", "weather"),
    [(4, CLOUD, 1, FOG), (8, CLOUD, 4, CLEAR), (8, CLOUD, 5, CLOUD), (8, CLEAR, 6, CLEAR)],
)
def test_the_sky_clears_on_the_calendar_s_roll_and_stays_so(board, day, yesterday, roll, weather):
    board["day"], board["weather"] = day, yesterday
    board.load_dice(roll)
    board.call("RollWeather")
    assert board["weather"] == weather


@rule("BULGE.R46", "BULGE.R49")
def test_no_plane_flies_in_fog(allied_board):
    allied_board.put(OPEN, "panzer")
    assert allotted(allied_board, ALLIED, FOG) == {"meteor": 1}
    with pytest.raises(RefusedError, match="FOG"):
        allied_board.strike(OPEN, meteor=1)


@rule("BULGE.7a", "BULGE.R47")
def test_each_day_s_planes_replace_the_last_less_those_lost(board):
    board.give_planes(german_fighter=5, jet_bomber=2)
    assert allotted(board, GERMAN, CLOUD) == {"german_bomber": 1, "german_fighter": 2}
    board.apple.write("planes_lost", [2, 0, 1, 1])
    assert allotted(board, GERMAN, CLEAR) == {"german_fighter": 2}
    assert allotted(board, GERMAN, CLEAR) == {"german_bomber": 1, "german_fighter": 3}


@rule("BULGE.7h", "BULGE.7j", "BULGE.R57")
def test_jet_power_gives_the_allies_a_meteor_and_two_fighters(board):
    for _ in range(2):
        planes = allotted(board, ALLIED, CLEAR)
        assert planes == {"allied_bomber": 6, "allied_fighter": 12, "meteor": 1}


@rule("BULGE.7b", "BULGE.R55", "BULGE.R71")
def test_without_jet_power_one_german_fighter_is_the_only_jet():
    board = Board(jets=0)
    planes = allotted(board, GERMAN, CLOUD)
    assert planes == {"german_bomber": 1, "german_fighter": 1, "jet_fighter": 1}
    with pytest.raises(RefusedError, match="WITHOUT JET POWER"):
        board.order("TradeForJet", x=2, y=3)
    assert allotted(board, GERMAN, FOG) == {}
    assert allotted(board, ALLIED, CLOUD) == {"allied_bomber": 1, "allied_fighter": 3}


@rule("BULGE.7c", "BULGE.7d", "BULGE.R56", "BULGE.R76")
def test_two_planes_a_day_become_jets_that_wait_and_are_launched_together(board):
    bomber, jet_bomber, fighter, jet_fighter = range(4)
    allotted(board, GERMAN, CLOUD)
    board.order("TradeForJet", x=bomber, y=jet_fighter)
    with pytest.raises(RefusedError, match="HAD THAT JET"):
        board.order("TradeForJet", x=fighter, y=jet_fighter)
    with pytest.raises(RefusedError, match="NO SUCH PLANE"):
        board.order("TradeForJet", x=bomber, y=jet_bomber)
    board.order("TradeForJet", x=fighter, y=jet_bomber)
    assert board.planes() == {"german_fighter": 1}
    allotted(board, GERMAN, CLOUD)
    board.order("TradeForJet", x=fighter, y=jet_fighter)
    board.order("LaunchJets")
    assert board.planes().items() >= {"jet_fighter": 2, "jet_bomber": 1}.items()
    with pytest.raises(RefusedError, match="HAD THAT JET"):
        board.order("TradeForJet", x=fighter, y=jet_bomber)
    assert "jet_fighter" not in allotted(board, GERMAN, CLOUD)
    with pytest.raises(RefusedError, match="NO JETS"):
        board.order("LaunchJets")


@rule("BULGE.R48", "BULGE.R22")
def test_a_strike_is_one_to_six_planes_once_on_a_hex_and_is_no_attack(allied_board):
    board = allied_board
    board.put(OPEN, "panzer")
    board.put(OTHER, "panzer")
    board.put((4, 3), "tank")
    board.give_planes(allied_fighter=7)
    for count in (0, 7):
        with pytest.raises(RefusedError, match="1 TO 6"):
            board.strike(OPEN, allied_fighter=count)
    board.strike(OPEN, [MISS] * 6, allied_fighter=6)
    with pytest.raises(RefusedError, match="HAS BEEN STRUCK"):
        board.strike(OPEN, allied_fighter=1)
    with pytest.raises(RefusedError, match="NO SUCH PLANE"):
        board.strike(OTHER, allied_fighter=2)
    assert board["attacks_left", ALLIED] == 9
    assert board.plan(OPEN)


@rule("BULGE.3e", "BULGE.R54", "BULGE.R31")
@pytest.mark.parametrize(
    ("side", "plane", "units"),
    [
        pytest.param(GERMAN, "german_bomber", ("tank", "anti_tank"), marks=rule("BULGE.1u")),
        pytest.param(ALLIED, "allied_bomber", ("panzer", "nebelwerfer"), marks=rule("BULGE.2n")),
    ],
)
def test_only_artillery_fires_at_a_plane_and_bombs_ignore_cover(side, plane, units):
    board = Board().clear(side)
    first, second = board.put((7, 2), *units)
    board.give_planes(**{plane: 1})
    board.strike((7, 2), [HIT, 1], **{plane: 1})
    assert (board.where(first), board.where(second)) == (None, (7, 2))


@rule("BULGE.4a", "BULGE.4c", "BULGE.4e", "BULGE.4f", "BULGE.4g", "BULGE.4h", "BULGE.4i")
def test_the_manual_s_example_of_anti_aircraft_fire(allied_board):
    board = allied_board
    board.put(OPEN, "german_artillery", "panzer")
    board.give_planes(allied_bomber=2, allied_fighter=2)
    board.strike(OPEN, [3, 5, 1, 2, *[MISS] * 3], allied_bomber=2, allied_fighter=2)
    assert board.planes("planes_lost") == {"allied_fighter": 1}


@rule("BULGE.4b", "BULGE.4d", "BULGE.R53")
def test_two_guns_fire_and_only_in_the_target_even_if_cut_off(board):
    for gun in board.put(OPEN, "allied_heavy", "allied_artillery", "allied_heavy"):
        board.flag(gun, "CUT_OFF")
    board.put((5, 4), "allied_heavy")
    planes = {"german_bomber": 1, "jet_bomber": 1, "jet_fighter": 1}
    board.give_planes(**planes)
    board.strike(OPEN, [2, 2, 2, 1, 2, 2, MISS, MISS], **planes)
    assert board.planes("planes_lost") == {"jet_bomber": 1}


@rule("BULGE.3d", "BULGE.R49", "BULGE.R50", "BULGE.R52")
def test_each_interceptor_rises_once_and_turns_back_a_fighter(allied_board):
    board = allied_board
    victims = board.put(OPEN, "panzer") + board.put(OTHER, "panzer")
    board.give_planes(allied_fighter=4, allied_bomber=1, german_fighter=2)
    board.strike(OPEN, [MISS] * 6 + [MISS, HIT], allied_fighter=3, allied_bomber=1)
    assert (board["interceptors"], board["sent_home"]) == (2, 2)
    board.strike(OTHER, [HIT], allied_fighter=1)
    assert board.lost(victims) == victims


@rule("BULGE.7g", "BULGE.1s", "BULGE.R50", "BULGE.R51")
def test_a_jet_fighter_rises_first_and_rolls_twice_and_all_fire_before_losses(allied_board):
    board = allied_board
    board.put(OPEN, "panzer")
    board.give_planes(allied_bomber=1, meteor=1, german_fighter=1, jet_fighter=1)
    board.strike(OPEN, [HIT, MISS, 6, 6, MISS], allied_bomber=1, meteor=1)
    assert board.planes("planes_lost") == {"jet_fighter": 1, "allied_bomber": 1}
    assert board.planes() == {"german_fighter": 1}


@rule("BULGE.R51")
def test_a_hit_in_the_air_falls_on_the_plane_drawn(board):
    board.put(OPEN, "infantry")
    mission = {"german_bomber": 1, "german_fighter": 1}
    board.give_planes(**mission, allied_fighter=1, meteor=1)
    board.strike(OPEN, [MISS, HIT, HIT, MISS, 2, 2, MISS], **mission)
    assert board.planes("planes_lost") == {"german_fighter": 1, "meteor": 1}


@rule("BULGE.1w", "BULGE.7e", "BULGE.7i", "BULGE.R50")
@pytest.mark.parametrize(
    ("side", "jets", "victim"),
    [(GERMAN, {"jet_fighter": 1, "jet_bomber": 1}, "tank"), (ALLIED, {"meteor": 1}, "panzer")],
)
def test_jets_alone_are_never_intercepted(side, jets, victim):
    board = Board().clear(side)
    board.put(OPEN, victim)
    board.give_planes(**jets, allied_fighter=3, german_fighter=3)
    board.strike(OPEN, [MISS] * len(jets), **jets)
    assert board["interceptors"] == 0


@pytest.fixture
def ready_to_drop(board):
    board["unit_day", HEYDTE] = 0x80 + 2
    board.put((5, 2), "panzer")
    board.give_planes(german_bomber=1)
    return board


@rule("BULGE.R58")
@pytest.mark.parametrize(("roll", "lands"), [(2, False), (3, True)])
def test_paratroops_land_on_3_or_more_and_do_nothing_else_that_turn(ready_to_drop, roll, lands):
    board = ready_to_drop
    board.aim("Drop", (5, 5), [roll])
    assert board.where(HEYDTE) == ((5, 5) if lands else None)
    assert board.owner((5, 5)) == (GERMAN if lands else ALLIED)
    assert board.has(HEYDTE, "HAS_MOVED") == board.has(HEYDTE, "HAS_ATTACKED") == lands
    assert not board.planes()


@rule("BULGE.R58")
def test_paratroops_are_lost_with_their_bomber(ready_to_drop):
    ready_to_drop.give_planes(german_bomber=1, allied_fighter=1)
    ready_to_drop.aim("Drop", OPEN, [MISS, HIT])
    assert ready_to_drop.lost([HEYDTE])


@rule("BULGE.R58", "BULGE.7f")
def test_a_drop_needs_its_day_a_plain_bomber_and_open_ground_nearby(ready_to_drop):
    board = ready_to_drop
    for spot, reason in (("CINEY", "NO TOWN"), ((5, 2), "EMPTY"), ((5, 7), "WITHIN 3")):
        with pytest.raises(RefusedError, match=reason):
            board.aim("Drop", spot)
    board["day"] = 1
    with pytest.raises(RefusedError):
        board.aim("Drop", OPEN)
    board["day"] = 5
    board.give_planes(jet_bomber=1)
    with pytest.raises(RefusedError, match="NO JET"):
        board.aim("Drop", OPEN)


@rule("BULGE.6d", "BULGE.6e", "BULGE.6f", "BULGE.6g", "BULGE.R59")
def test_a_v2_destroys_on_1_or_2_and_pins_on_3_or_4_anywhere_in_any_weather(board):
    units = board.put((1, 1), "allied_heavy", *["infantry"] * 5)
    board["v2_today"], board["weather"] = 1, FOG
    board.give_planes(allied_fighter=3)
    board.aim("FireV2AtUnits", (1, 1), [6, 5, 4, 3, 2, 1])
    assert board.lost(units) == units[4:]
    assert [unit for unit in units if board.has(unit, "SUPPRESSED")] == units[2:4]


@rule("BULGE.6i", "BULGE.R60")
@pytest.mark.parametrize(("roll", "burns"), [(2, True), (3, False)])
def test_a_v2_burns_a_depot_on_1_or_2_for_a_point(board, roll, burns):
    guards = board.put("LIEGE", "infantry")
    board["v2_today"], before = 1, board.call("CountScore").a
    with pytest.raises(RefusedError, match="NO ENEMY UNIT OR DEPOT"):
        board.aim("FireV2AtDepot", "NAMUR")
    board.aim("FireV2AtDepot", "LIEGE", [roll])
    assert (board["hex_marks", number("LIEGE")] < 0x80) == burns
    assert board.call("CountScore").a == before + burns
    assert not board.lost(guards)


@rule("BULGE.6a", "BULGE.6b", "BULGE.6h", "BULGE.R71")
@pytest.mark.parametrize(("options", "days"), [({}, [1] * 6 + [0] * 2), ({"v2": 0}, [0] * 8)])
def test_one_v2_a_day_six_in_all_and_none_without_the_option(options, days):
    board, fired = Board(**options).clear(day=1), []
    board.put("LIEGE", "infantry")
    for _ in days:
        board.call("BeginTurn")
        board.load_dice(6, 6)
        fired.append(sum(not board.call("FireV2AtUnits", x=number("LIEGE")).carry for _ in "12"))
        board.call("EndTurn")
    assert fired == days
