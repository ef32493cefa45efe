"""The game's CSV tables as users save and edit them."""

import csv
import io

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from support.game import DATA, begin, table
from usaaf.harness import Apple2
from usaaf.rom import DataError
from usaaf.rom.games.usaaf.tables import make_tables

SHEETS = sorted(path.name for path in DATA.glob("*.csv"))


@pytest.fixture(scope="module")
def clean():
    return make_tables()


def rewritten(text, change=lambda rows: rows, **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(change(list(csv.reader(io.StringIO(text)))))
    return out.getvalue()


SPELLINGS = {
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "BOM and no last newline": lambda text: text.rstrip().encode("utf-8-sig"),
    "UTF-16 with tabs": lambda text: rewritten(text, delimiter="\t").encode("utf-16"),
    "semicolons": lambda text: ("sep=;\n" + rewritten(text, delimiter=";")).encode(),
    "title and accents": lambda text: ("Données,,\n\n" + text.replace("HULS", "Hüls")).encode(
        "cp1252"
    ),
    "empty rows and spaces": lambda text: (
        text.replace("\n", " \n,,\n\n").replace(",", " , ").encode()
    ),
    "a spreadsheet's months": lambda text: text.replace("1944-09\n", "Sep-44\n").encode(),
    "other case": lambda text: text.swapcase().encode(),
    "quotes": lambda text: rewritten(text, quoting=csv.QUOTE_ALL).replace('"', "\u201d").encode(),
    "columns reversed": lambda text: rewritten(text, lambda rows: [r[::-1] for r in rows]).encode(),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_table_saved_another_way_gives_the_same_bytes(tmp_path, clean, spelling):
    for name in SHEETS:
        (tmp_path / name).write_bytes(SPELLINGS[spelling]((DATA / name).read_text()))
    assert make_tables(tmp_path) == clean


def edit(folder, name, old, new):
    text = (DATA / name).read_text()
    assert old in text
    (folder / name).write_text(text.replace(old, new, 1))
    return folder


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("cities.csv", "BREST,1,13", "BREST,0,20", "row 2: BREST at 0,20 is in the sea"),
        (
            "cities.csv",
            "BREST,1,13",
            "BREST,4,16",
            "row 3: ST NAZAIRE shares square 4,16 with BREST",
        ),
        ("cities.csv", "FR,F,50,", "FR,F,300,", "row 2: heavy_flak_1 is '300', not a whole number"),
        ("cities.csv", "light_flak_2", "flak", "has no column named light_flak_2"),
        ("cities.csv", "2,ST NAZ", "1,ST NAZ", "row 3: id 1 should be 2"),
        ("cities.csv", "BREST,", "BREST_ON_SEA,", "unknown city 'BREST'"),
        ("scenario_units.csv", "91BG,B17F", "91BG,B29", "row 2: unknown type 'B29'"),
        ("scenario_units.csv", "england,23,10", "england,40,10", "row 2: unserviceable is '10'"),
        ("scenario_units.csv", "B17F,england", "B17F,italy", "ITALY is not in use in phase 1"),
        ("industry.csv", "I,9,7,0", "I,256,7,0", "row 2: level_1 is '256'"),
        ("industry.csv", "I,9,7,0", "I,9,7,1", "row 2: level_3 must be 0"),
        ("usaaf_groups.csv", "106,", "107,1FG,,P51D,england,,start,,,\n106,", "row 108: too many"),
        ("usaaf_replacements.csv", "1944-01", "1/44", "row 3: from_month is '1/44', not a date"),
        ("usaaf_replacements.csv", "1944-01", "Aug-43", "row 3: P40E has a rate .* on row 2 too"),
        ("deployment.csv", "1/JG1,DEELEN", "1/JG1,CAEN", "row 2: CAEN is not active in phase 1"),
        pytest.param("cities.csv", "\n", "\n" * 250_000, "limit of 250,000 char", id="too long"),
        ("industry.csv", "U-boat,I", "oil,I", "row 2: type OIL is class D, but the class is I"),
        ("victory.csv", "20,35", "50,35", "row 3: luftwaffe_marginal_max is below luftwaffe_dec"),
        ("victory.csv", "campaign,0,15,30", "", "has no row with game CAMPAIGN"),
        ("regions.csv", "A,AFRICAN", "AF,AFRICAN", "row 3: letter is 'AF', not one character"),
        ("regions.csv", "A,AFRICAN", ",AFRICAN", "row 3: letter is '', not one character"),
        ("terrain.txt", "###.####", "###.###", "row 1: not 48 of the marks"),
    ],
)
def test_a_mistake_is_reported_with_its_place_and_reason(tmp_path, name, old, new, message):
    with pytest.raises(DataError, match=message):
        make_tables(edit(tmp_path, name, old, new))


@pytest.mark.parametrize("name", SHEETS)
def test_no_table_takes_the_same_row_twice(tmp_path, name):
    rows = (DATA / name).read_text().splitlines()
    (tmp_path / name).write_text("\n".join([*rows, rows[1]]))
    with pytest.raises(DataError, match=f"{name}, row"):
        make_tables(tmp_path)


def write(folder, name, rows):
    with (folder / f"{name}.csv").open("w", newline="") as file:
        writer = csv.DictWriter(file, table(name)[0].keys())
        writer.writeheader()
        writer.writerows(rows)


def plays_a_day(folder):
    """Strict mode fails on a read of anything that the tables have left unwritten."""
    apple = Apple2(data_dir=folder, strict=True)
    apple.boot()
    apple.wait("PRESS SPACE TO BEGIN")
    begin(apple, campaign=True, phase=1, players="computer")
    apple.poke("skip_messages", apple.constant("SKIP_ALWAYS"))
    apple.write("forecast", bytes(6))
    apple.press("SPACE")
    apple.run_to("OvernightPhase", within=300)
    return apple


def write_the_largest_tables(folder):
    """112 cities of 12 letters, 127 sites, and 250 plants of which 26 make aircraft."""
    taken = {(row["x"], row["y"]) for name in ("cities", "airfields") for row in table(name)}
    free = iter([(x, y) for x in range(28, 36) for y in range(6, 12) if (x, y) not in taken])

    def filled(name, count, **cells):
        rows = list(table(name))
        for number in range(len(rows) + 1, count + 1):
            x, y = next(free)
            rows.append(rows[0] | cells | {"id": number, "name": f"NEW {number}", "x": x, "y": y})
        return rows

    def long(name):
        return name.ljust(12, "X")

    write(folder, "airfields", filled("airfields", 127, active_1=0, active_2=0))
    write(folder, "cities", [row | {"name": long(row["name"])} for row in filled("cities", 112)])
    idle = {"type": "", "level_1": 0, "level_2": 0, "level_3": 0, "flags": ""}
    new = [idle | {"city": f"NEW {108 + n % 5}", "class": "DDDDDKKK"[n]} for n in range(8)]
    for name, rows in (("industry", table("industry") + new), ("factories", table("factories"))):
        write(folder, name, [row | {"city": long(row["city"])} for row in rows])


def test_the_largest_tables_that_the_limits_allow_build_and_play(tmp_path):
    write_the_largest_tables(tmp_path)
    apple = plays_a_day(tmp_path)
    counts = [apple.constant(f"{name}_COUNT") for name in ("CITY", "SITE", "PLANT", "FACTORY")]
    assert counts == [112, 127, 250, 26]


def test_names_that_fit_alone_but_not_together_are_refused_by_their_files(tmp_path):
    write_the_largest_tables(tmp_path)
    groups = table("usaaf_groups")
    arriving = [row for row in groups if row["entry"] == "new"][:70]
    names = {
        row["name"]: f"UNIT-{chr(65 + n // 26)}{chr(65 + n % 26)}" for n, row in enumerate(arriving)
    }
    for name in ("usaaf_groups", "scenario_units"):
        write(
            tmp_path,
            name,
            [row | {"name": names.get(row["name"], row["name"])} for row in table(name)],
        )
    with pytest.raises(DataError, match=r"room for 5,500: shorten the names in .*cities\.csv"):
        make_tables(tmp_path)


def test_a_war_with_one_plant_builds_and_plays(tmp_path):
    levels = dict.fromkeys(("level_1", "level_2", "level_3"), 200)
    [plant] = (row for row in table("industry") if (row["city"], row["class"]) == ("BREMEN", "K"))
    write(tmp_path, "industry", [plant | levels])
    write(tmp_path, "factories", [row for row in table("factories") if row["city"] == "BREMEN"])
    apple = plays_a_day(tmp_path)
    assert apple.peek("raid_kind") == ord("K") - ord("A")


def test_a_misnamed_table_is_not_passed_over(tmp_path):
    (tmp_path / "citys.csv").write_text("")
    with pytest.raises(DataError, match="not one of the game's tables"):
        make_tables(tmp_path)


def test_a_picture_that_is_none_is_refused(tmp_path):
    (tmp_path / "title.png").write_text("hello")
    with pytest.raises(DataError, match="not a picture"):
        make_tables(tmp_path)


@settings(
    derandomize=True,
    max_examples=25,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(st.sampled_from(SHEETS), st.floats(0, 1), st.integers(0, 40), st.text(max_size=6))
def test_a_damaged_table_is_read_or_refused_but_never_crashes(tmp_path, name, at, cut, junk):
    text = (DATA / name).read_text()
    start = int(at * len(text))
    (tmp_path / name).write_text(text[:start] + junk + text[start + cut :], encoding="utf-8")
    try:
        assert "counts.inc" in make_tables(tmp_path)
    except DataError as error:
        assert ".csv" in str(error)
    finally:
        (tmp_path / name).unlink()
