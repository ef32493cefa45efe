"""No row of a user's table is lost without a word, and no file of theirs is passed over."""

import shutil

import pytest

from usaaf.rom import DataError
from usaaf.rom.games.data_files import data_files
from usaaf.rom.tables.sheet import read_sheet


@pytest.fixture
def read(tmp_path):
    def read(rows):
        (tmp_path / "t.csv").write_text(f"city,class,level,note\n{rows}", encoding="utf-8")
        return [row["city"] for row in read_sheet(tmp_path / "t.csv", ["city", "class", "level"])]

    return read


@pytest.mark.parametrize(
    "error", ["#REF!", "#NAME?", "#N/A", "#DIV/0!", "#BEZUG!", "#¡REF!", "####"]
)
@pytest.mark.parametrize("row", ["{},B,9,", "ULM,B,{},"])
def test_a_spreadsheet_s_error_is_named_with_its_row(read, error, row):
    with pytest.raises(DataError, match="row 3: a cell holds the spreadsheet's error") as caught:
        read(f"KIEL,I,4,\n{row.format(error)}\n")
    assert str(caught.value).endswith(error)


@pytest.mark.parametrize("comment", ["# oil", "#ULM,B,9,", "# why?,,,", "#TODO!", "#####,,,"])
def test_a_comment_is_passed_over(read, comment):
    assert read(f"{comment}\nKIEL,I,4,\n") == ["KIEL"]


@pytest.mark.parametrize(
    "rows",
    [
        'ULM,B,9,"big\nBONN,A,1,\n',
        'ULM,B,9,"big\nBONN,A,1,\nMETZ,A,2,the 12" gun\nGOTHA,K,3,\n',
        'ULM,B,9,"big\nBONN,A,1,small"\n',
        '# a,"b\nBONN,A,1,\n',
        'ULM,B,9,"big',
    ],
)
def test_a_quote_that_swallows_rows_is_refused_where_it_opens(read, rows):
    with pytest.raises(DataError, match="row 3: a quote"):
        read(f"KIEL,I,4,\n{rows}")


def test_a_note_may_run_over_lines_or_hold_inches(read):
    assert read('ULM,B,9,"big,\nand far"\nBONN,A,1,a 12" gun\nMETZ,A,2,') == ["ULM", "BONN", "METZ"]


@pytest.mark.parametrize(
    "name",
    ["scenario_pools.csv.txt", "scenario_pools.xlsx", "scenario pools.txt", "scenario_pools"],
)
def test_a_misnamed_table_is_refused(tmp_path, name):
    shutil.copy(data_files(None)["cities.csv"], tmp_path)
    (tmp_path / name).write_text("item\n")
    with pytest.raises(
        DataError, match=r"would be ignored: the game reads only scenario_pools\.csv"
    ):
        data_files(tmp_path)


def test_what_notepad_saved_beside_an_unedited_table_is_refused_and_a_backup_is_not(tmp_path):
    shutil.copy(data_files(None)["cities.csv"], tmp_path)
    for harmless in ("cities.csv.bak", "cities.xlsx", "README.txt"):
        (tmp_path / harmless).write_text("id\n")
    assert data_files(tmp_path)["cities.csv"] == tmp_path / "cities.csv"
    (tmp_path / "cities.csv.txt").write_text("id\n")
    with pytest.raises(DataError, match=r"cities\.csv\.txt would be ignored"):
        data_files(tmp_path)
