"""A save knows which tables made it."""

import re

import pytest

from support import saves, tiny
from support.game import DATA
from usaaf.harness import Apple2
from usaaf.rom import build, save_disk
from usaaf.rom.tables.stamp import stamp_include


def changed(folder, name, old, new, source=tiny.FOLDER / "data"):
    text = (source / name).read_text()
    assert old in text
    (folder / name).write_text(text.replace(old, new, 1))
    return folder


@pytest.fixture(scope="module")
def other_rows(tmp_path_factory):
    return changed(tmp_path_factory.mktemp("rows"), "island.txt", "~#####~", "~~~~~~~")


@pytest.fixture(scope="module")
def other_figures(tmp_path_factory):
    return changed(tmp_path_factory.mktemp("figures"), "symbols.txt", "oooooo", "WWWWWW")


def saved_with(data_dir):
    apple = tiny.in_camp(data_dir)
    apple.type("HD")
    apple.press("ESC")
    return tiny.save(apple, tiny.save_disk())


def choose(disk, data_dir):
    apple = saves.offer(tiny.at_resume_prompt(data_dir), disk, 2)
    listed = apple.screen()[3].strip()
    apple.press("1")
    apple.settle()
    return apple, listed


def test_a_save_loads_under_the_tables_that_made_it(other_rows):
    apple, listed = choose(saved_with(other_rows), other_rows)
    assert re.fullmatch(r"TABLES: MOD \d+", listed)
    apple.expect("HOLES DUG: 1")


@pytest.mark.parametrize("saved_is_standard", [True, False])
def test_other_rows_are_refused_outright(other_rows, saved_is_standard):
    made, playing = (None, other_rows) if saved_is_standard else (other_rows, None)
    apple, listed = choose(saved_with(made), playing)
    assert listed.startswith("OTHER TABLES: " + ("STANDARD" if saved_is_standard else "MOD"))
    apple.expect("MADE WITH OTHER TABLES")
    apple.type("L ")
    apple.wait("RESUME WHICH GAME")
    assert apple.peek("hole_count") != 1


def test_other_figures_are_refused_unless_the_player_insists(other_figures):
    apple, _ = choose(saved_with(None), other_figures)
    apple.expect("ONLY THEIR FIGURES DIFFER")
    apple.type(" 1")
    apple.wait("MADE WITH OTHER TABLES")
    apple.type("L")
    apple.wait("HOLES DUG: 1")


def test_a_save_with_no_stamp_loads_but_is_queried_under_other_rows(other_rows, other_figures):
    program = tiny.game().program
    saved = save_disk.read_saves(program, saved_with(None))[0]
    disk = save_disk.save_disk_with(program, [saved._replace(stamp=0)])
    for data_dir in (None, other_figures):
        choose(disk, data_dir)[0].expect("HOLES DUG: 1")
    apple, _ = choose(disk, other_rows)
    apple.expect("DOES NOT SAY WHICH TABLES")
    apple.type("L")
    apple.wait("HOLES DUG: 1")


def stamps(data_dir):
    return (build.include_dirs(data_dir)[-1] / "stamp.inc").read_text()


def test_a_table_saved_another_way_has_the_same_stamp(tmp_path):
    text = (DATA / "industry.csv").read_text()
    resaved = "My plants\r\n" + text.lower().replace(",", ";").replace("\n", "\r\n") + ";;\r\n"
    (tmp_path / "industry.csv").write_bytes(resaved.encode("utf-8-sig"))
    assert stamps(tmp_path) == stamps(None)


def test_a_later_release_that_retunes_its_tables_keeps_the_stamps():
    first, later = {"rows": "1", "figures": "2"}, {"rows": "1", "figures": "3"}
    assert stamp_include(first, first, ["rows"]) == stamp_include(later, later, ["rows"])
    mods = [stamp_include(own | {"rows": "9"}, own, ["rows"]) for own in (first, later)]
    assert mods[0] == mods[1] != stamp_include(first, first, ["rows"])


@pytest.mark.slow
def test_a_usaaf_save_is_refused_once_a_plant_is_deleted(tmp_path):
    rows = (DATA / "industry.csv").read_text().splitlines(keepends=True)
    (tmp_path / "industry.csv").write_text("".join(rows[:5] + rows[6:]))
    apple = Apple2(data_dir=tmp_path)
    apple.boot()
    apple.wait("PRESS SPACE TO BEGIN")
    apple.type("1 ")
    saves.offer(apple, saves.save(saves.at_first_chance(), saves.empty_disk(), 1)).press("1")
    apple.wait("THEIR ROWS DIFFER")
