"""Where each kind of unit may go in an operation, and what it takes by going there."""

import pytest

from support.bigthree.table import ALLIED, AXIS, NEUTRAL, SEA, SOVIET, Table

rule = pytest.mark.rule


@rule("BIG3.3.3h", "BIG3.3.3k", "BIG3.3.4h", "BIG3.3.4ac", "BIG3.3.5e", "BIG3.5.5h", "BIG3.5.5k")
@rule("BIG3.3.3p", "BIG3.3.4l", "BIG3.3.4s", "BIG3.3.4t", "BIG3.3.4ad", "BIG3.3.5f", "BIG3.3.5p")
@rule("BIG3.3.1a", "BIG3.3.2a", "BIG3.5.5n", "BIG3.3.4b", "BIG3.3.5c")
@pytest.mark.parametrize(
    ("operation", "moves"),
    [
        ("offensive", [2, 3, 3, 5, 0, 50, 0]),
        ("attrition", [2, 3, 0, 0, 0, 0, 0]),
        ("strategic", [0, 0, 0, 5, 12, 0, 0]),
    ],
)
def test_each_type_has_its_moves(operation, moves):
    table = Table.empty()
    kinds = ("armor", "airborne", "fighter", "bomber", "fleet", "uboat")
    units = [table.put("DE infantry", "BERLIN"), *(table.put(f"DE {k}", "HAMBURG") for k in kinds)]
    table.begin(operation)
    assert [unit.moves for unit in units] == moves


@rule("BIG3.2.4c", "BIG3.R22", "BIG3.R70", "BIG3.7.1c", "BIG3.R6", "BIG3.2.10b")
def test_an_army_takes_each_area_that_it_enters_at_one_move_each():
    table = Table.empty()
    armor = table.put("DE armor", "PRAGUE")
    table.own(NEUTRAL, "SLOVAKIA")
    assert not table.begin("attrition").go(armor, "SLOVAKIA", "CRACOW")
    assert (armor.at, armor.moves) == ("CRACOW", 1)
    assert [table.owner(area) for area in ("SLOVAKIA", "CRACOW", "WARSAW")] == [AXIS, AXIS, NEUTRAL]


@rule("BIG3.R18", "BIG3.2.2f")
@pytest.mark.parametrize(
    ("start", "neighbours"),
    [
        ("BERLIN", "POZNAN BRESLAU LEIPZIG HANOVER STETTIN DANZIG"),
        ("LEIPZIG", "BRESLAU MUNICH STUTTGART RUHR HANOVER BERLIN"),
    ],
)
def test_the_six_buttons_lead_to_the_six_neighbours(start, neighbours):
    reached = []
    for key in "K,MHUI":
        table = Table.empty()
        armor = table.put("DE armor", start)
        table.begin("attrition").press(key)
        reached.append(armor.at)
    assert reached == neighbours.split()


@rule("BIG3.R18", "BIG3.R85")
def test_the_map_does_not_wrap_and_a_refused_order_changes_nothing():
    table = Table.empty(SOVIET)
    table.put("SU armor", "UFA")
    before = table.begin("attrition").facts
    assert table.press("K") == "THAT IS THE EDGE OF THE MAP"
    assert table.facts == before


@rule("BIG3.2.2d", "BIG3.2.2e", "BIG3.R19", "BIG3.2.4b", "BIG3.2.4a")
def test_nothing_enters_an_area_that_the_scenario_leaves_out():
    table = Table(1)
    assert [table.owner(area) for area in ("ROME", "SWITZERLAND", (4, 6))] == [5, 5, SEA]
    assert [table.owner(area) for area in ("BERLIN", "PARIS", "HOLLAND")] == [AXIS, ALLIED, NEUTRAL]
    table.put("DE armor", "TYROL")
    assert "PROHIBITED" in table.begin("attrition").go(
        table.piece(table.peek("unit_count")), "MILAN"
    )


@rule("BIG3.3.2b", "BIG3.R34", "BIG3.3.2c")
def test_an_army_shares_an_area_only_with_a_garrison():
    table = Table.empty()
    armor = table.put("DE armor", "VIENNA")
    table.put("DE infantry", "PRAGUE")
    table.put("YU infantry", "ZAGREB").set(side=AXIS)
    table.own(AXIS, "ZAGREB")
    assert "CANNOT SHARE" in table.begin("attrition").go(armor, "PRAGUE")
    assert not table.go(armor, "ZAGREB")


@rule("BIG3.3.2d", "BIG3.3.2e", "BIG3.R20")
def test_an_army_crosses_no_water_but_the_strait_to_sicily():
    table = Table.empty()
    armor = table.put("DE armor", "NAPLES")
    table.begin("attrition")
    assert "BY FLEET" in table.go(armor, (13, 8))
    assert "BY FLEET" in table.go(armor, "SICILY", "MALTA")
    assert armor.at == "SICILY"
    assert not table.go(armor, "NAPLES")


def by_the_enemy(kind, operation):
    """The British at Stettin have a ZOC in Hanover, Berlin, Hamburg and Danzig."""
    table = Table.empty()
    unit = table.put(f"DE {kind}", "HANOVER")
    table.put("GB infantry", "STETTIN")
    return table.begin(operation), unit


@rule("BIG3.3.3a", "BIG3.3.3c", "BIG3.R33")
def test_infantry_leaves_a_zoc_before_it_enters_one():
    table, infantry = by_the_enemy("infantry", "offensive")
    assert "ZOC TO ZOC" in table.go(infantry, "BERLIN")
    assert not table.go(infantry, "LEIPZIG", "BERLIN")


@rule("BIG3.3.3d", "BIG3.3.3e", "BIG3.R33")
@pytest.mark.parametrize(("operation", "end"), [("offensive", "DANZIG"), ("attrition", "BERLIN")])
def test_armor_pays_two_from_zoc_to_zoc_or_its_last_move_in_an_offensive(operation, end):
    table, armor = by_the_enemy("armor", operation)
    table.go(armor, "BERLIN")
    assert armor.moves == 1
    table.go(armor, "DANZIG")
    assert armor.at == end


@rule("BIG3.3.3b", "BIG3.R20", "BIG3.R53")
@pytest.mark.parametrize(
    ("other", "area"), [("DE armor", "FLANDERS"), ("GB armor", "LONDON"), ("GB airborne", "SEDAN")]
)
def test_friends_airborne_units_and_enemies_over_water_have_no_zoc(other, area):
    table = Table.empty()
    start, end = ("FLANDERS", "DUNKIRK") if area == "LONDON" else ("BRUSSELS", "DUNKIRK")
    infantry = table.put("DE infantry", start)
    table.put(other, area)
    assert not table.begin("attrition").go(infantry, end)


@rule("BIG3.2.4h", "BIG3.3.4a", "BIG3.3.4k", "BIG3.R11")
def test_in_an_offensive_a_fighter_keeps_to_its_own_land_and_the_sea():
    table = Table.empty()
    fighter = table.put("DE fighter", "STUTTGART")
    table.begin("offensive")
    assert "DOES NOT CONTROL" in table.go(fighter, "MAGINOT")
    assert not table.go(fighter, "RUHR", "HANOVER", "HAMBURG", (4, 7))
    assert fighter.moves == 1


@rule("BIG3.3.4d", "BIG3.5.5ac", "BIG3.5.5ad", "BIG3.R10", "BIG3.R38")
@pytest.mark.parametrize("kind", ["fighter", "airborne"])
def test_an_air_unit_left_at_sea_is_lost_with_the_operation_after_a_warning(kind):
    table = Table.empty()
    unit = table.put(f"DE {kind}", "HAMBURG")
    table.put("DE infantry", "WARSAW")
    table.begin("offensive").go(unit, (4, 7))
    table.press("E")
    assert "WILL BE LOST" in table.window
    table.press(" X")
    assert "WILL BE LOST" in table.window
    table.press("Y")
    assert (unit.at, table.peek("front")) == ("pool", 1)


@rule("BIG3.3.4ae", "BIG3.3.4e", "BIG3.5.5ad", "BIG3.R53", "BIG3.2.4d", "BIG3.R55")
@pytest.mark.parametrize(("steps", "fate", "owner"), [(1, "pool", ALLIED), (2, "SEDAN", AXIS)])
def test_an_airborne_unit_flies_over_enemies_and_takes_an_empty_area_last(steps, fate, owner):
    table = Table.empty()
    airborne = table.put("DE airborne", "STUTTGART")
    table.put("FR infantry", "MAGINOT")
    table.put("DE infantry", "WARSAW")
    assert not table.begin("offensive").go(airborne, *["MAGINOT", "SEDAN"][:steps])
    table.finish()
    assert table.owner("SEDAN") == ALLIED
    table.begin("building")
    assert (airborne.at, table.owner("SEDAN")) == (fate, owner)


@rule("BIG3.2.3ab", "BIG3.2.3ac", "BIG3.R22", "BIG3.R55")
@pytest.mark.parametrize(("kind", "stands"), [("infantry", False), ("airborne", True)])
def test_the_maginot_line_is_razed_by_an_axis_army(kind, stands):
    table = Table.empty()
    assert [a for a in ("MAGINOT", "SEDAN", "PARIS", "JURA") if table.is_fort(a)] == ["MAGINOT"]
    unit = table.put(f"DE {kind}", "STUTTGART")
    table.begin("offensive").go(unit, "MAGINOT")
    table.end_turn()
    assert (table.owner("MAGINOT"), table.is_fort("MAGINOT")) == (AXIS, stands)


@rule("BIG3.2.3v", "BIG3.6.11e", "BIG3.6.11f", "BIG3.2.3r", "BIG3.R22")
@pytest.mark.parametrize(
    ("start", "port", "stays"), [("SINAI", "SUEZ", 1), ("JARABUB", "TOBRUK", 0)]
)
def test_a_bridgehead_that_is_taken_is_a_plain_port_except_suez(start, port, stays):
    table = Table.empty()
    assert table.is_bridgehead("SUEZ")
    table.own(ALLIED, port, bridgehead=True)
    infantry = table.put("IT infantry", start)
    table.begin("attrition").go(infantry, port)
    assert (table.owner(port), table.is_bridgehead(port)) == (AXIS, stays)


@rule("BIG3.2.4i", "BIG3.3.5a", "BIG3.R21")
def test_a_fleet_enters_only_its_own_ports_and_islands():
    table = Table.empty()
    fleet = table.put("IT fleet", "NAPLES")
    table.begin("offensive")
    assert "SHIPS CANNOT" in table.go(fleet, "FOGGIA")
    assert "SHIPS CANNOT" in table.go(fleet, "TARANTO")
    assert "DOES NOT CONTROL" in table.go(fleet, "SICILY", "MALTA")
    assert (fleet.at, fleet.moves) == ("SICILY", 49)


@rule("BIG3.R21")
@pytest.mark.parametrize("holder", [AXIS, ALLIED])
def test_only_the_holder_of_gibraltar_passes_to_the_atlantic(holder):
    table = Table.empty()
    fleet = table.put("IT fleet", "NAPLES")
    table.own(holder, "GIBRALTAR")
    table.begin("deployment").send(fleet, (12, 1))
    assert fleet.at == ((12, 1) if holder == AXIS else "NAPLES")


@rule("BIG3.2.5a")
def test_the_axis_never_enters_the_usa():
    table = Table.empty()
    bomber, fleet = table.put("DE bomber", "HAMBURG"), table.put("DE fleet", (2, 2))
    table.embark("DE infantry", fleet)
    assert "NEVER ENTER THE USA" in table.begin("offensive").go(fleet, "NEW YORK")
    table.finish()
    table.begin("deployment").send(bomber, (3, 2))
    assert "NEVER ENTER THE USA" in table.go(bomber, "PITTSBURGH")


@rule("BIG3.2.5b", "BIG3.2.5c", "BIG3.R69")
@pytest.mark.parametrize(("side", "us", "them"), [(ALLIED, "GB", "SU"), (SOVIET, "SU", "GB")])
def test_the_allies_and_the_soviets_take_only_each_other_s_empty_areas(side, us, them):
    table = Table.empty(side)
    armor = table.put(f"{us} armor", "BERLIN")
    table.put(f"{them} fighter", "HANOVER")
    table.own(ALLIED + SOVIET - side, "LEIPZIG")
    assert "ANOTHER SIDE'S" in table.begin("attrition").go(armor, "HANOVER")
    assert not table.go(armor, "LEIPZIG")
    assert table.owner("LEIPZIG") == side


@rule("BIG3.2.5d")
@pytest.mark.parametrize(("nation", "fallen", "enters"), [("GB", 0, 0), ("US", 0, 1), ("GB", 1, 1)])
def test_british_troops_keep_out_of_paris_until_france_falls(nation, fallen, enters):
    table = Table.empty(ALLIED)
    table.apple.poke("power_state", 0x80 | fallen, 3)
    infantry = table.put(f"{nation} infantry", "SEDAN")
    table.begin("attrition").go(infantry, "PARIS")
    assert (infantry.at == "PARIS") == enters


@rule("BIG3.3.4c", "BIG3.R56", "BIG3.5.5o", "BIG3.3.4f", "BIG3.R37")
def test_a_strategic_flight_crosses_enemy_armies_and_deserts_but_no_neutral():
    table = Table.empty()
    bomber, eastern = table.put("DE bomber", "STUTTGART"), table.put("DE fighter", "JASSY")
    table.put("FR infantry", "MAGINOT")
    table.begin("strategic")
    assert (eastern.moves, table.points[AXIS]) == (5, 20)
    assert "NEUTRALS" in table.go(bomber, "SWITZERLAND", "MAGINOT", "BRUSSELS")
    assert (bomber.at, table.battles) == ("MAGINOT", [])
    table.finish()
    assert (bomber.at, table.peek("phase")) == ("pool", 5)


@rule("BIG3.5.5a", "BIG3.5.5e", "BIG3.5.5f", "BIG3.5.5m", "BIG3.5.5q", "BIG3.R36", "BIG3.R37")
def test_each_front_is_asked_about_in_turn_and_no_to_both_is_a_pass():
    table = Table.empty()
    for what, area in (("IT infantry", "ROME"), ("DE armor", "JASSY"), ("DE armor", "BERLIN")):
        table.put(what, area)
    table.put("DE fighter", "BERLIN")
    before = table.press(" "), table.position.units
    fronts = [
        f"{f} {o}" for f in ("WESTERN", "EASTERN", "MED.") for o in ("OFFENSIVE", "ATTRITION")
    ]
    assert table.questions() == [*fronts, "STRATEGIC"]
    assert [unit.place for unit in table.position.units] == [unit.place for unit in before[1]]


@rule("BIG3.5.5b", "BIG3.5.5c", "BIG3.5.5d", "BIG3.R36", "BIG3.R37")
@pytest.mark.parametrize(
    ("what", "points", "asked"),
    [
        ("DE fleet", 1, ["WESTERN OFFENSIVE"]),
        ("DE armor", 0, ["WESTERN ATTRITION"]),
        ("DE bomber", 1, ["STRATEGIC"]),
        ("DE uboat", 1, []),
    ],
)
def test_an_operation_that_could_do_nothing_is_not_offered(what, points, asked):
    table = Table.empty(points=points)
    table.put(what, "HAMBURG")
    assert table.questions() == asked


@rule("BIG3.5.5g", "BIG3.5.3e", "BIG3.R35", "BIG3.2.2h")
def test_an_offensive_costs_one_and_a_unit_acts_only_on_the_front_where_it_began():
    table = Table.empty()
    armor, other = table.put("DE armor", "BERLIN"), table.put("DE infantry", "JASSY")
    table.begin("offensive").go(armor, "POZNAN")
    assert (table.points[AXIS], other.moves) == (19, 0)
    table.finish()
    table.begin("attrition")
    assert (table.points[AXIS], armor.moves, other.moves) == (19, 0, 2)
