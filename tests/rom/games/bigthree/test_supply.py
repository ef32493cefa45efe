"""Supply: its sources, its chains, and what becomes of those without it."""

import pytest

from support.bigthree.table import ALLIED, AXIS, NAMED, NEUTRAL, SOVIET, Table

rule = pytest.mark.rule


def corridor(*areas, side=AXIS):
    """A side holds nothing but these areas."""
    table = Table.empty(side)
    table.own(NEUTRAL, *(name for name in NAMED if table.owner(name) == side))
    table.own(side, *areas)
    return table


@rule("BIG3.5.4f", "BIG3.5.4g", "BIG3.5.4h", "BIG3.5.4i", "BIG3.2.3h", "BIG3.2.3j", "BIG3.2.3t")
@rule("BIG3.R8", "BIG3.2.4e")
@pytest.mark.parametrize("side", [AXIS, ALLIED, SOVIET])
def test_the_sources_are_capitals_bridgeheads_two_ports_and_the_eastern_edge(side):
    table = Table.empty()
    table.own(side, *(name for name in NAMED if table.owner(name) <= NEUTRAL), bridgehead=False)
    table.own(side, "BREST", "ODESSA", bridgehead=True)
    sources = {"BERLIN", "ROME", "LONDON", "PARIS", "WASHINGTON", "MARSEILLE", "STOCKHOLM", "BREST"}
    if side == SOVIET:
        sources |= {
            "MOSCOW",
            "LENINGRAD",
            "STALINGRAD",
            "ODESSA",
            "PERM",
            "UFA",
            "URALSK",
            "ASTRAKHAN",
        }
    assert {name for name, steps in table.supply(side).items() if steps == 0} == sources
    assert not table.supply((side + 1) % 3)


@rule("BIG3.5.4b", "BIG3.5.4c", "BIG3.5.4d", "BIG3.3.3f", "BIG3.R28")
@pytest.mark.parametrize(
    ("units", "reach"),
    [
        ({}, 4),
        ({"FR infantry": "SEDAN"}, 2),
        ({"FR infantry": "SEDAN", "DE infantry": "MAGINOT"}, 3),
        ({"FR infantry": "SEDAN", "DE fighter": "MAGINOT"}, 2),
        ({"GB airborne": "MAGINOT"}, 1),
    ],
)
def test_supply_enters_a_zoc_and_passes_only_where_an_army_stands(units, reach):
    chain = ["LEIPZIG", "STUTTGART", "MAGINOT", "JURA", "LYON"]
    table = corridor("BERLIN", *chain)
    for what, area in units.items():
        table.put(what, area, supplied=False, takes=area not in chain)
    assert set(table.supply(AXIS)) == {"BERLIN", *chain[: reach + 1]}


@rule("BIG3.5.4e", "BIG3.R28")
def test_a_chain_is_at_most_eighteen_areas_long():
    names = "HANOVER RUHR STUTTGART MUNICH PRAGUE SLOVAKIA CARPATHIANS VINNITSA DNIEPER DONBAS"
    names += " ROSTOV KALMYKIA ELTON URALSK KUIBYSHEV UFA KAZAN PERM KIROV KOSTROMA"
    names = names.split()
    table = corridor("BERLIN", *names)
    supplied = table.supply(AXIS)
    assert max(supplied.values()) == 18
    assert "KOSTROMA" not in supplied


@rule("BIG3.5.4o", "BIG3.R20")
@pytest.mark.parametrize("held", [("MALTA",), ("ROME", "FOGGIA", "NAPLES")])
def test_sicily_draws_supply_from_malta_or_the_mainland(held):
    table = corridor("SICILY", "SARDINIA", "CORSICA", "MARSEILLE", *held, side=ALLIED)
    assert {"SICILY", "CORSICA"} & table.supply(ALLIED).keys() == {"SICILY"}


@rule("BIG3.5.4a", "BIG3.5.4k", "BIG3.R29", "BIG3.3.3o", "BIG3.3.4af", "BIG3.5.8d", "BIG3.5.8e")
@rule("BIG3.5.8f", "BIG3.R78")
@pytest.mark.parametrize(
    ("kind", "fate"), [("infantry", "pool"), ("armor", "pool"), ("airborne", "gone")]
)
def test_a_unit_without_supply_cannot_move_and_is_lost_as_its_turn_ends(kind, fate):
    table = Table.empty()
    unit = table.put(f"DE {kind}", "NANTES", supplied=False)
    assert table.questions() == []
    assert (unit.has("UNSUPPLIED"), unit.moves) == (True, 0)
    assert table.end_turn() and unit.at == fate


@rule("BIG3.5.8d", "BIG3.R29")
def test_a_unit_survives_if_it_has_supply_at_either_end_of_its_turn():
    table = Table.empty()
    relieved = table.put("DE infantry", "SEDAN", supplied=False)
    rescuer, raider = table.put("DE armor", "RUHR"), table.put("DE armor", "MILAN", False)
    table.put("FR infantry", "MARSEILLE")
    table.begin("attrition").go(rescuer, "BRUSSELS")
    table.finish()
    table.begin("offensive").go(raider, "TURIN", "LYON", "AUVERGNE")
    table.end_turn()
    assert "AUVERGNE" not in table.supply(AXIS)
    assert (relieved.at, raider.at) == ("SEDAN", "AUVERGNE")


@rule("BIG3.2.3i", "BIG3.2.3aa", "BIG3.R8")
@pytest.mark.parametrize("area", ["MOSCOW", "SEVASTOPOL"])
def test_nobody_starves_in_a_capital_or_a_fort(area):
    table = Table.empty()
    infantry = table.put("DE infantry", area, supplied=False)
    table.end_turn()
    assert (infantry.at, infantry.has("UNSUPPLIED")) == (area, True)


@rule("BIG3.3.4m", "BIG3.R5", "BIG3.5.4l")
def test_a_fighter_without_supply_moves_but_neither_attacks_nor_defends():
    table = Table.empty()
    fighter = table.put("DE fighter", "NANTES", supplied=False)
    enemy = table.put("GB fighter", "TOURS")
    table.own(AXIS, "BORDEAUX")
    assert "OUT OF SUPPLY" in table.begin("offensive").go(fighter, "TOURS")
    assert not table.go(fighter, "BORDEAUX")
    table.end_turn().begin("offensive").go(enemy, "BORDEAUX")
    assert (table.battles, fighter.at) == ([], "NANTES")


@rule("BIG3.5.4p", "BIG3.5.4q", "BIG3.5.4r", "BIG3.5.4s", "BIG3.R30")
@pytest.mark.parametrize(("holder", "cut_off"), [(ALLIED, [1, 1, 0, 0, 0, 0]), (AXIS, [0] * 6)])
def test_malta_lets_only_the_german_with_the_highest_id_be_supplied_in_africa(holder, cut_off):
    table = Table.empty()
    table.own(holder, "MALTA")
    areas = {"TOBRUK": "DE armor", "SIRTE": "DE fighter", "TRIPOLI": "DE infantry"}
    areas |= {"BENGHAZI": "IT infantry", "MSUS": "IT infantry", "SUEZ": "DE infantry"}
    units = [table.put(what, area) for area, what in areas.items()]
    table.press(" ")
    assert [unit.has("UNSUPPLIED") for unit in units] == cut_off
    assert (table.end_turn() and units[0].at == "pool") == cut_off[0]


@rule("BIG3.3.5i", "BIG3.5.4m", "BIG3.5.4n", "BIG3.R31")
def test_a_fleet_feeds_those_in_and_beside_a_port_or_on_an_island():
    table = Table.empty(ALLIED)
    table.own(AXIS, "MARSEILLE", "PARIS", "TUNIS", "BONE")
    areas = ("BREST", "NANTES", "BORDEAUX", "CORSICA")
    units = [table.put("GB infantry", area, supplied=False) for area in areas]
    fleet = table.put("GB fleet", (7, 4))
    table.begin("offensive").go(fleet, "BREST")
    table.press(" ")
    table.send(fleet, "CORSICA")
    assert [unit.moves for unit in units] == [0] * 4
    table.end_turn()
    assert [unit.at for unit in units] == ["BREST", "NANTES", "pool", "CORSICA"]


@rule("BIG3.2.3q", "BIG3.2.3s", "BIG3.3.5j", "BIG3.R32")
@pytest.mark.parametrize(
    ("points", "port", "offered"),
    [(3, "BREST", True), (2, "BREST", False), (3, "PORTSMOUTH", False)],
)
def test_a_fleet_may_make_a_bridgehead_of_a_port_without_supply(points, port, offered):
    table = Table.empty(ALLIED, points=points)
    table.own(AXIS, "MARSEILLE", "PARIS")
    fleet = table.put("GB fleet", (7, 4))
    table.begin("offensive").go(fleet, port)
    assert (table.prompt == "BUILD_BRIDGEHEAD") == offered
    table.press("Y")
    assert (table.is_bridgehead(port), table.points[ALLIED]) == (offered, points - 1 - 2 * offered)
    assert not fleet.has("MISSION_DONE")
