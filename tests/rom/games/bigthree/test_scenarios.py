"""The map and the scenarios, against the manual's figures, and a user's own data."""

import shutil
from collections import Counter

import pytest

from support.bigthree.table import ALLIED, AXIS, DATA, NAMED, Table
from usaaf.harness import Apple2
from usaaf.harness.games import hosted_game
from usaaf.harness.games.bigthree.position import KINDS
from usaaf.harness.games.interface import Setup
from usaaf.rom import DataError
from usaaf.rom.games.bigthree import RECIPE
from usaaf.rom.games.bigthree.tables import make_tables
from usaaf.rom.games.bigthree.tables.data import POWERS
from usaaf.rom.games.data_files import data_files

rule = pytest.mark.rule
CODES = list(DATA.countries)


def forces(table, nation, built):
    units = (u for u in table.position.units if CODES[u.nation] == nation)
    return Counter(KINDS[unit.kind] for unit in units if bool(unit.place) == built)


@pytest.mark.parametrize(
    ("scenario", "start", "end", "at_war"),
    [
        pytest.param(
            1, "Winter 1939", "Winter 1940", "DE GB FR", marks=rule("BIG3.8.1a", "BIG3.8.1f")
        ),
        pytest.param(
            2, "Spring 1942", "Winter 1944", "DE SU", marks=rule("BIG3.8.2a", "BIG3.8.2f")
        ),
        pytest.param(
            3, "Winter 1940", "Winter 1942", "DE IT GB", marks=rule("BIG3.8.3a", "BIG3.8.3e")
        ),
        pytest.param(
            4,
            "Summer 1939",
            "Summer 1945",
            "DE GB FR",
            marks=rule("BIG3.1.1c", "BIG3.7.2a", "BIG3.7.3a"),
        ),
    ],
)
def test_a_scenario_s_dates_and_belligerents(scenario, start, end, at_war):
    table = Table(scenario)
    assert [table.position.caption(table.peek(d)) for d in ("date", "last_date")] == [start, end]
    assert [
        p for n, p in enumerate(POWERS) if table.peek("power_state", n) == 0x80
    ] == at_war.split()


@pytest.mark.parametrize(
    ("scenario", "side", "figures"),
    [
        pytest.param(1, 0, [0, 7, 10, 11, 12, 13, 14], marks=rule("BIG3.8.1b", "BIG3.8.1d")),
        pytest.param(1, 1, [0, 8, 4, 5, 6, 7, 8], marks=rule("BIG3.8.1c", "BIG3.8.1e")),
        pytest.param(2, 0, [0, 6, 10, 11, 12, 13, 14], marks=rule("BIG3.8.2b", "BIG3.8.2d")),
        pytest.param(2, 2, [0, 5, 5, 6, 8, 9, 10], marks=rule("BIG3.8.2c", "BIG3.8.2e")),
        pytest.param(3, 0, [3, 4, 8, 9, 10, 11, 12], marks=rule("BIG3.8.3b", "BIG3.8.3c")),
        pytest.param(3, 1, [3, 4, 5, 6, 7, 8, 9], marks=rule("BIG3.8.3b", "BIG3.8.3d")),
    ],
)
def test_a_side_s_mps_deployments_and_levels(scenario, side, figures):
    table = Table(scenario)
    levels = table.apple.read("level_points", 15)[side::3]
    assert [table.points[side], table.peek("deployments", side), *levels] == figures


@rule("BIG3.R16")
@pytest.mark.parametrize(
    ("scenario", "nation", "at_start", "to_come"),
    [
        pytest.param(
            1, "DE", "infantry armor fighter " * 3, "infantry " * 3, marks=rule("BIG3.8.1g")
        ),
        pytest.param(1, "GB", "armor fighter", "", marks=rule("BIG3.8.1h")),
        pytest.param(1, "FR", "infantry infantry armor fighter", "", marks=rule("BIG3.8.1i")),
        pytest.param(
            2, "DE", "infantry " * 6 + "armor " * 3 + "fighter " * 2, "", marks=rule("BIG3.8.2g")
        ),
        pytest.param(
            2,
            "SU",
            "infantry " * 5 + "armor fighter",
            "infantry " * 3 + "armor " * 2,
            marks=rule("BIG3.8.2h"),
        ),
        pytest.param(3, "DE", "infantry", "infantry armor airborne", marks=rule("BIG3.8.3f")),
        pytest.param(3, "IT", "infantry fleet " * 3 + "fighter", "", marks=rule("BIG3.8.3g")),
        pytest.param(
            3,
            "GB",
            "infantry armor fighter" + " fleet" * 4,
            "infantry fighter",
            marks=rule("BIG3.8.3h"),
        ),
    ],
)
def test_a_nation_s_forces(scenario, nation, at_start, to_come):
    table = Table(scenario)
    assert forces(table, nation, built=True) == Counter(at_start.split())
    assert forces(table, nation, built=False) == Counter(to_come.split())


@rule("BIG3.3.1d", "BIG3.3.1e", "BIG3.7.1a", "BIG3.7.1b", "BIG3.R96")
def test_the_sides_nations_and_the_neutrals_garrisons():
    table = Table()
    nations = [
        {CODES[u.nation] for u in table.position.units if u.side == side} for side in range(3)
    ]
    assert nations == [{"DE", "IT"}, {"GB", "FR", "US"}, {"SU"}]
    garrisons = Counter(CODES[u.nation] for u in table.position.units if u.is_garrison)
    assert garrisons == {"SE": 1, "YU": 1, "GR": 1, "ES": 2, "TR": 2}
    assert {table.owner(area) for area in ("HELSINKI", "PLOESTI")} == {AXIS}


@rule("BIG3.2.2a", "BIG3.2.2j", "BIG3.2.2k", "BIG3.2.2l", "BIG3.2.2h")
def test_each_country_is_on_the_manual_s_front():
    table, fronts = Table(), {}
    for name, place in NAMED.items():
        fronts.setdefault(DATA.hexes[place].country, set()).add(table.field(name, "REGION") & 3)
    for front, codes in enumerate(("US GB FR DE", "SU PL FI", "IT YU GR ES TR NA LY EG IR")):
        assert all(fronts[code] == {front} for code in codes.split())


@rule("BIG3.2.3d", "BIG3.5.10g", "BIG3.5.4g")
def test_the_capitals_norway_s_port_and_the_industrial_ports():
    table = Table()

    def with_features(bits):
        return [name for name in NAMED if table.field(name, "FEATURES") & bits == bits]

    assert Counter(map(table.owner, with_features(0x80))) == {0: 2, 1: 3, 2: 3}
    assert [n for n in with_features(0x20) if DATA.hexes[NAMED[n]].country == "NO"] == ["BERGEN"]
    assert with_features(0x60) == ["STOCKHOLM", "MARSEILLE"]


@rule("BIG3.9a", "BIG3.9b", "BIG3.9c", "BIG3.R95")
def test_short_names_are_on_the_map_where_they_fit():
    labels = Counter((a.country, a.row["label"]) for a in DATA.hexes.values() if a.row["label"])
    powers = {("DE", "GE"), ("DE", "R."), ("FR", "FR"), ("GB", "BR"), ("SU", "US"), ("SU", "SR")}
    assert powers | {("PL", "PO"), ("ES", "SP"), ("CY", "BR"), ("CO", "FR"), ("LY", "IT")} <= set(
        labels
    )
    table = Table()
    assert table.apple.read("label_left", labels.total()).count(b"B") == 3


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(RECIPE.folder / "data", tmp_path / "mine")


def edit(folder, name, old, new):
    text = (folder / name).read_text()
    assert old in text
    (folder / name).write_text(text.replace(old, new, 1))


def test_a_scenario_of_one_s_own_is_played(folder):
    with (folder / "scenarios.csv").open("a") as file:
        file.write("7,Skirmish,1940,Summer,1940,Summer,0,0,0,0,,Two armies meet.\n")
    with (folder / "scenario_sides.csv").open("a") as file:
        file.write("7,axis,1,1,1,2,4,5,6\n7,allied,0,1,1,2,3,4,5\n")
    with (folder / "scenario_units.csv").open("a") as file:
        file.write("7,1,DE,armor,7,8,,0,\n7,2,FR,infantry,11,6,,0,\n")
    rows = (folder / "scenario_control.csv").read_text().splitlines()
    rows = [f"{row},{row.split(',')[3].replace('s1', 's7')}" for row in rows]
    (folder / "scenario_control.csv").write_text("\n".join(rows))
    game, apple = hosted_game("bigthree", folder), Apple2(game="bigthree", data_dir=folder)
    game.begin(apple, Setup("skirmish", 1))
    game.play_turn(apple)
    result = game.result(apple.memory)
    assert (result["turns"], result["surrendered"], apple.peek("unit_count")) == (1, "FR", 2)
    assert apple.peek("deployments", ALLIED) == 1


@pytest.mark.parametrize(
    ("name", "old", "new", "reason"),
    [
        ("hexes.csv", "1,2,BOSTON", "1,1,BOSTON", "that area is also on row 2"),
        ("hexes.csv", "MALTA,clear", "GOZO,clear", "has no area or arrow MALTA"),
        ("hexes.csv", "ATLANTIC,sea,,W,0", "ATLANTIC,sea,,W,1", "SEA cannot have capital"),
        ("hexes.csv", "DETROIT,clear,US", "DETROIT,clear,XX", "unknown country 'XX'"),
        ("hexsides.csv", "6,5,7,6", "6,5,9,6", "not two land areas that adjoin"),
        ("calendar.csv", "1940,summer", "1940,winter", "not the season after"),
        ("combat.csv", "assault,A", "assault,R", "unknown 1 'R'"),
        ("combat.csv", "fleet_uboat", "fleet_raft", "unknown table"),
        ("unit_types.csv", "bomber,4,0", "bomber,4,3", "from 0 to 0"),
        (
            "scenarios.csv",
            "1939,winter,1940,winter",
            "1940,winter,1939,winter",
            "ends before it starts",
        ),
        ("scenario_sides.csv", "1,axis,0,7,10", "1,axis,0,7,12", "must not go down"),
        ("scenario_units.csv", "1,2,DE", "1,1,DE", "two units with the id 1"),
        (
            "scenario_units.csv",
            "1,4,DE,infantry,,",
            "1,4,DE,infantry,9,5",
            "does not control TOURS",
        ),
        ("scenario_units.csv", "1,4,DE,infantry,,", "1,4,DE,fleet,6,9", "cannot be in BERLIN"),
        ("scenario_units.csv", "1,4,DE,infantry,,", "1,4,DE,armor,6,9", "another ground unit"),
        (
            "scenario_units.csv",
            "1,4,DE,infantry,,,,0",
            "1,4,DE,armor,5,9,,1",
            "no fleet of its side",
        ),
        ("scenario_control.csv", "DETROIT,out", "DETROIT,axis+", "not a port"),
        ("symbols.txt", "land_axis:", "land_other:", "no drawing named land_axis"),
    ],
)
def test_bad_data_is_refused_with_its_file_and_cause(folder, name, old, new, reason):
    edit(folder, name, old, new)
    with pytest.raises(DataError, match=name) as caught:
        make_tables(folder)
    assert reason in str(caught.value)


@pytest.mark.parametrize("name", ["hexsides.csv", "scenario_control.csv"])
def test_a_place_that_is_listed_twice_is_refused(folder, name):
    lines = data_files(None, "bigthree")[name].read_text(encoding="utf-8").splitlines()
    (folder / name).write_text("\n".join([*lines, lines[-1]]), encoding="utf-8")
    with pytest.raises(DataError, match=f"row {len(lines) + 1}: .* also on row {len(lines)}"):
        make_tables(folder)
