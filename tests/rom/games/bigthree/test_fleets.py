"""Carrying troops, assaults, convoys and the U-boat."""

import pytest

from support.bigthree.table import ALLIED, AXIS, ESC, NEUTRAL, SOVIET, Table

rule = pytest.mark.rule
CHANNEL, MURMANSK = (7, 4), (1, 7)


def in_channel(cargo="GB infantry", **how):
    table = Table.empty(ALLIED, **how)
    fleet = table.put("GB fleet", CHANNEL)
    table.own(AXIS, "BREST", "NORMANDY")
    return table, fleet, table.embark(cargo, fleet)


@rule("BIG3.3.3q", "BIG3.3.6a", "BIG3.3.6b", "BIG3.3.6c", "BIG3.R59", "BIG3.5.6x", "BIG3.R46")
@pytest.mark.parametrize(
    ("start", "berth", "loads"),
    [
        ("LIVERPOOL", "PORTSMOUTH", True),
        ("PORTSMOUTH", CHANNEL, True),
        ("CORSICA", (12, 5), True),
        ("BIRMINGHAM", (5, 6), False),
    ],
)
def test_an_army_deploys_aboard_from_or_in_a_port_or_from_an_island(start, berth, loads):
    table = Table.empty(ALLIED)
    infantry, fleet = table.put("GB infantry", start), table.put("US fleet", berth)
    assert ("BY FLEET" in table.begin("deployment").go(infantry, berth)) != loads
    assert ("WANT TO LOAD TROOPS" in table.window) == loads
    table.press("Y")
    assert (infantry.at == "aboard", fleet.has("MISSION_DONE")) == (loads, loads)
    assert table.peek("deployments_left") == table.peek("deployments", ALLIED) - loads


@rule("BIG3.3.6d", "BIG3.5.10d", "BIG3.R59", "BIG3.3.5l")
def test_t_offers_each_free_fleet_in_order_of_id():
    table = Table.empty(ALLIED)
    infantry = table.put("GB infantry", "PORTSMOUTH")
    fleets = [table.put("GB fleet", "PORTSMOUTH") for _ in range(5)]
    fleets[0].mark("MISSION_DONE")
    fleets[1].mark("ESCORTING")
    table.embark("GB armor", fleets[2])
    table.begin("deployment").pick(infantry)
    table.press("T")
    assert "FLEET (5)" in table.window
    table.press(" ")
    assert "FLEET (6)" in table.window
    table.press("N")
    assert (infantry.at, table.prompt) == ("PORTSMOUTH", "DEPLOY_UNIT")


@rule("BIG3.3.3r", "BIG3.3.3t", "BIG3.3.5g", "BIG3.3.6e", "BIG3.R60")
@pytest.mark.parametrize(("kind", "moves"), [("infantry", 1), ("armor", 2)])
def test_troops_unloaded_in_an_offensive_have_a_move_less(kind, moves):
    table, fleet, troops = in_channel(f"GB {kind}")
    table.begin("offensive").go(fleet, "PORTSMOUTH")
    assert "WANT TO UNLOAD TROOPS?" in table.window
    table.press("Y")
    assert (troops.at, troops.moves, fleet.moves) == ("PORTSMOUTH", moves, 49)


@rule("BIG3.3.3r", "BIG3.3.5g", "BIG3.R60", "BIG3.R62")
def test_a_fleet_and_its_cargo_take_one_deployment_and_unload_only_where_there_is_room():
    table, fleet, troops = in_channel()
    table.put("GB armor", "PORTSMOUTH")
    table.begin("deployment").go(fleet, "PORTSMOUTH")
    assert "CANNOT SHARE" in table.press("T")
    table.go(fleet, (7, 5), "DUNKIRK")
    table.press(" T")
    assert (troops.at, table.peek("deployments_left")) == (
        "DUNKIRK",
        table.peek("deployments", 1) - 1,
    )
    assert not table.go(troops, "SEDAN")


@rule("BIG3.6.11g", "BIG3.3.3s", "BIG3.6.11d", "BIG3.2.3p", "BIG3.R61", "BIG3.R32")
@pytest.mark.parametrize(("kind", "moves"), [("infantry", 0), ("armor", 1)])
def test_an_assault_lands_the_troops_and_offers_a_bridgehead(kind, moves):
    table, fleet, troops = in_channel(f"GB {kind}")
    table.begin("offensive").attack(fleet, "BREST", 3)
    table.press("Y")
    assert (fleet.at, troops.at, troops.moves) == ("BREST", "BREST", moves)
    assert (table.owner("BREST"), table.is_bridgehead("BREST"), table.points[1]) == (
        ALLIED,
        True,
        17,
    )


@rule("BIG3.R61", "BIG3.6.11a")
def test_a_failed_assault_loses_the_troops_and_not_the_fleet():
    table, fleet, troops = in_channel()
    table.put("DE fighter", "NORMANDY").mark("MISSION_DONE")
    table.begin("offensive").go(fleet, "NORMANDY")
    assert (table.battles, troops.at) == ([], "aboard")
    table.attack(fleet, "NORMANDY", 2)
    assert (fleet.at, troops.at, table.owner("NORMANDY")) == (CHANNEL, "pool", AXIS)


@rule("BIG3.6.11b", "BIG3.6.11c", "BIG3.6.10o", "BIG3.6.6a", "BIG3.R61")
@pytest.mark.parametrize(
    ("cargo", "owner", "helped", "modifiers"),
    [
        ("GB infantry", AXIS, False, {}),
        ("GB infantry", NEUTRAL, False, {"NORWAY": 1}),
        ("FR infantry", AXIS, False, {"MORALE": -1}),
        ("GB infantry", AXIS, True, {"PARA": 1}),
    ],
)
def test_an_assault_has_few_modifiers(cargo, owner, helped, modifiers):
    table = Table.empty(ALLIED)
    fleet, airborne = table.put("GB fleet", (2, 6)), table.put("GB airborne", "SCAPA FLOW")
    table.embark(cargo, fleet.set(sailed=9))
    table.own(owner, "BERGEN")
    table.begin("offensive")
    if helped:
        table.go(airborne, (3, 6), (3, 7), "BERGEN")
    assert table.attack(fleet, "BERGEN").modifiers == modifiers


@rule("BIG3.2.3m", "BIG3.3.5b", "BIG3.5.8a", "BIG3.R12", "BIG3.R63", "BIG3.5.8b", "BIG3.5.8c")
@rule("BIG3.2.4g", "BIG3.R78")
def test_phase_seven_destroys_what_is_out_of_place_after_a_warning():
    table = Table.empty()
    ends = {
        "fleet": (4, 7),
        "uboat": (4, 7),
        "airborne": (4, 7),
        "fighter": "PARIS",
        "bomber": (4, 7),
    }
    units = [table.put(f"DE {kind}", "HAMBURG") for kind in ends]
    islander = table.put("IT fleet", "SARDINIA")
    table.begin("deployment")
    for unit, end in zip(units, ends.values(), strict=True):
        table.send(unit, end)
        assert unit.at == end
    table.press("LX")
    assert "WILL BE LOST" in table.window
    table.end_turn()
    assert [unit.at for unit in (*units, islander)] == ["pool", (4, 7), *["pool"] * 4]


@rule("BIG3.2.3ag", "BIG3.2.3ah", "BIG3.3.5k", "BIG3.2.3ai", "BIG3.R64", "BIG3.2.3af")
def test_an_allied_fleet_deploys_round_africa_by_a_direction_button():
    table = Table.empty(ALLIED)
    fleet = table.put("GB fleet", "GIBRALTAR")
    table.begin("deployment").send(fleet, (15, 1))
    assert fleet.at == (15, 1)
    table.press("H")
    assert fleet.at == (18, 16)
    table.press(",")
    assert fleet.at == (15, 1)


@rule("BIG3.2.3aj", "BIG3.2.3ak", "BIG3.R64")
@pytest.mark.parametrize(
    ("side", "nation", "operation"),
    [(ALLIED, "GB", "offensive"), (AXIS, "IT", "deployment"), (SOVIET, "SU", "deployment")],
)
def test_nobody_else_goes_round_africa(side, nation, operation):
    table = Table.empty(side)
    fleet = table.put(f"{nation} fleet", (15, 1))
    assert "ROUND AFRICA" in table.begin(operation).press("M")
    assert fleet.at == (15, 1)


def escorting(**how):
    table = Table.empty(ALLIED, **how)
    fleet = table.put("GB fleet", "SCAPA FLOW")
    return table, fleet


@rule("BIG3.5.10a", "BIG3.5.10b", "BIG3.5.10c", "BIG3.5.10e", "BIG3.5.10i", "BIG3.R66", "BIG3.3.5l")
def test_a_convoy_is_paid_for_once_a_season_and_stays_with_its_escort_until_delivered():
    table, fleet = escorting(when="winter 1941")
    other = table.put("GB fleet", "LONDON")
    table.begin("deployment").pick(fleet)
    table.press("C")
    table.pick(other)
    assert ("ONE CONVOY" in table.press("C"), table.points[ALLIED]) == (True, 18)
    table.end_turn(3).begin("deployment").send(fleet, MURMANSK)
    before = table.points[SOVIET]
    table.press("I")
    assert (fleet.at, table.points[SOVIET] - before) == (MURMANSK, 2)
    assert (fleet.has("ESCORTING"), fleet.has("MISSION_DONE")) == (False, True)


@rule("BIG3.R66", "BIG3.5.10d")
@pytest.mark.parametrize(
    ("how", "reason"),
    [({"at_peace": ["SU"]}, "USSR AT WAR"), ({"points": 1}, "NOT ENOUGH"), ({}, "EMPTY FLEET")],
)
def test_a_convoy_needs_a_soviet_war_two_mps_and_an_empty_fleet(how, reason):
    table, fleet = escorting(**how)
    if not how:
        table.embark("GB armor", fleet)
    assert reason in table.begin("deployment").press("C")


@rule("BIG3.5.10j")
def test_murmansk_is_shut_in_winter():
    table, fleet = escorting(when="winter 1942")
    table.begin("deployment").press("C")
    table.send(fleet, MURMANSK)
    assert ("CLOSED IN WINTER" in table.press("U"), fleet.has("ESCORTING")) == (True, True)


@rule("BIG3.5.10f", "BIG3.5.10h", "BIG3.R67")
@pytest.mark.parametrize(("dice", "arrives"), [((4, 4, 4), 2), ((4, 4, 5), 1), ((6, 5, 6), 0)])
def test_raiders_in_bergen_sink_aid_but_never_its_escort(dice, arrives):
    table, fleet = escorting()
    for kind in ("infantry", "bomber", "fleet", "fighter", "uboat"):
        table.put(f"DE {kind}", "BERGEN")
    table.begin("deployment").press("C")
    table.send(fleet, MURMANSK)
    table.load_dice(*dice)
    table.press("U")
    assert (table.points[SOVIET], fleet.at) == (20 + arrives, MURMANSK)
    assert "NOTHING THAT ESC" in table.press(ESC)


@rule("BIG3.5.10k", "BIG3.5.10l", "BIG3.5.10e", "BIG3.R67")
@pytest.mark.parametrize(("tehran", "arrives"), [(ALLIED, 2), (NEUTRAL, 0)])
def test_aid_goes_by_persia_when_the_escort_enters_suez(tehran, arrives):
    table, fleet = escorting()
    table.own(tehran, "TEHRAN")
    table.begin("deployment").press("C")
    table.send(fleet, "SUEZ")
    assert (fleet.at, table.points[SOVIET]) == ("SUEZ", 20 + arrives)
    assert table.press("T")


@rule("BIG3.3.5q", "BIG3.3.5r", "BIG3.R52", "BIG3.3.5p")
@pytest.mark.parametrize(
    ("area", "die", "sunk"),
    [((4, 6), 6, 0), ((5, 2), 5, 1), ((5, 2), 6, 2), ((4, 3), 3, 1), ((4, 3), 4, 2)],
)
def test_the_u_boat_sinks_mps_as_the_allied_turn_ends(area, die, sunk):
    table = Table.empty()
    uboat = table.put("DE uboat", "HAMBURG")
    table.begin("deployment").send(uboat, area)
    assert table.end_turn().points[ALLIED] == 20
    table.load_dice(die)
    assert table.end_turn().points[ALLIED] == 20 - sunk
