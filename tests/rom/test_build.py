import subprocess
import sys

import pytest

from support.cc65 import build_with_cc65
from support.game import DATA, begin, unit
from usaaf.harness import Apple2
from usaaf.rom import DataError, build, build_game, cache
from usaaf.rom.games.usaaf import RECIPE


def test_the_game_assembles_to_the_same_bytes_as_with_cc65(tmp_path):
    theirs = build_with_cc65(build.sources(), RECIPE.config, build.include_dirs(), tmp_path)
    ours = build_game().program.files
    assert sum(map(len, ours.values())) > 70_000
    assert {name: data for name, data in theirs.items() if data} == {
        name: data for name, data in ours.items() if data
    }


def test_the_game_builds_with_no_warning():
    assert list(build_game().program.warnings) == []


def test_the_build_prints_the_bytes_free_in_each_area():
    command = [sys.executable, "-m", "usaaf.rom"]
    rows = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    name, start, used, free = next(row for row in rows if row.startswith("STATE")).split()
    assert (name, start, int(used) + int(free)) == ("STATE", "$0800", 0x1400)


def test_a_users_own_table_replaces_the_built_in_one(tmp_path):
    text = (DATA / "scenario_units.csv").read_text()
    mine = text.replace("1,usaaf,1,91BG,B17F,england,23,", "1,usaaf,1,91BG,B17F,england,11,")
    (tmp_path / "scenario_units.csv").write_text(mine)
    apple = Apple2(data_dir=tmp_path)
    apple.boot()
    apple.wait("PRESS SPACE TO BEGIN")
    begin(apple, phase=1)
    assert apple.peek("unit_serviceable", unit("91BG")) == 11


def test_data_that_the_game_cannot_be_linked_with_is_bad_input_in_one_line(tmp_path):
    text = (DATA / "symbols.txt").read_text()
    (tmp_path / "symbols.txt").write_text(text.replace(": city\n", ": town\n"))
    with pytest.raises(DataError, match=r"^the game cannot be built with .*'symbol_city'\Z"):
        build_game(tmp_path)


def test_a_damaged_or_unwritable_cache_does_no_harm(tmp_path, monkeypatch):
    monkeypatch.setattr(cache.platformdirs, "user_cache_path", lambda name: tmp_path)
    assert [cache.cached("kind", "key", lambda n=n: n) for n in (1, 2)] == [1, 1]
    (tmp_path / "kind" / "key").write_bytes(b"rubbish")
    assert cache.cached("kind", "key", lambda: 3) == 3
    (tmp_path / "file").touch()
    assert cache.cached("file", "key", lambda: 4) == 4
