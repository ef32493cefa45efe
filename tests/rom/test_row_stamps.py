"""A save made with a modder's rows loads with those rows in every release, and with no others."""

import csv
import json
import re
from pathlib import Path

import pytest

from support import saves
from usaaf.disk import read_image
from usaaf.harness import Apple2
from usaaf.harness.machine.builds import standard_game
from usaaf.rom import games
from usaaf.rom.games.data_files import data_files
from usaaf.rom.save_disk import read_saves
from usaaf.rom.tables.stamp import ROWS, STANDARD, stamp_include

SAMPLE = Path(__file__).parent / "samples" / "saved-without-a-plant.dsk.gz"
NO_PLANT = ("industry.csv", {"city": "SCHWEINFURT", "class": "B"}, None)


def edited(folder, game, name, which, changes):
    """A copy of one table, in which the first such row is changed or, with None, deleted."""
    with data_files(None, game)[name].open(encoding="utf-8") as file:
        rows = list(csv.DictReader(line for line in file if not line.startswith("#")))
    row = next(row for row in rows if which.items() <= row.items())
    rows[rows.index(row)] = None if changes is None else row | changes
    with (folder / name).open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, [*row])
        writer.writeheader()
        writer.writerows(filter(None, rows))
    return folder


def stamps(game, folder, later=lambda tables: tables):
    """The words for all the tables and for the rows. `later` stands for another release."""
    recipe = games.recipe(game)
    tables, standard = (later(recipe.make_tables(data)) for data in (folder, None))
    text = stamp_include(tables, standard, recipe.row_tables)
    return tuple(map(int, re.findall(r"= (\d+)", text)))


def test_the_rows_of_a_frozen_save_have_the_same_stamp_today(tmp_path):
    saved = read_saves(standard_game().program, read_image(SAMPLE))[0]
    assert stamps("usaaf", edited(tmp_path, "usaaf", *NO_PLANT))[1] == saved.stamp >> 16 != STANDARD


@pytest.mark.slow
def test_that_save_loads_with_the_tables_that_made_it(tmp_path):
    apple = Apple2(data_dir=edited(tmp_path, "usaaf", *NO_PLANT))
    apple.boot()
    apple.wait("PRESS SPACE TO BEGIN")
    apple.type("1 ")
    saves.offer(apple, read_image(SAMPLE)).press("1")
    if apple.wait("IS LOADED", "ONLY THEIR FIGURES DIFFER") != "IS LOADED":
        apple.press("L")
        apple.wait("IS LOADED")


def laid_out_anew(tables):
    return {name: text + ".byte 0\n" * (name != ROWS) for name, text in tables.items()}


@pytest.mark.parametrize(
    ("game", "name", "which", "changes"),
    [
        ("usaaf", *NO_PLANT),
        ("usaaf", "industry.csv", NO_PLANT[1], {"city": "HAMBURG"}),
        ("britain", "squadrons.csv", {}, None),
        ("bigthree", "scenarios.csv", {}, {"name": "MINE"}),
        ("bulge", "units.csv", {}, None),
    ],
)
def test_other_rows_have_a_stamp_that_no_layout_changes(tmp_path, game, name, which, changes):
    folder = edited(tmp_path, game, name, which, changes)
    rows = stamps(game, folder)[1]
    assert rows != STANDARD
    assert stamps(game, folder, laid_out_anew)[1] == rows


@pytest.mark.parametrize(
    ("game", "name", "changes"),
    [
        ("usaaf", "industries.csv", {"defence": "49"}),
        ("usaaf", "bases.csv", {"off_map_miles": "99"}),
        ("britain", "aircraft.csv", {"hits": "29"}),
        ("bigthree", "unit_types.csv", {"cost": "19"}),
        ("bulge", "calendar.csv", {"fuel": "1"}),
    ],
)
def test_other_figures_leave_the_rows_alone(tmp_path, game, name, changes):
    tables, rows = stamps(game, edited(tmp_path, game, name, {}, changes))
    assert (tables == STANDARD, rows) == (False, STANDARD)


@pytest.mark.parametrize("game", games.NAMES)
def test_each_game_names_its_rows_as_when_they_were_frozen(game):
    """The first row of each list shows its form, whatever rows follow."""
    frozen = json.loads((SAMPLE.parent / "first-rows.json").read_text())
    lines = games.recipe(game).make_tables(None)[ROWS].split("\n")
    assert [line.partition("|")[0] for line in lines] == frozen[game]
