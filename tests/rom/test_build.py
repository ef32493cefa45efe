import random
import shutil
import subprocess
import sys

import pytest

from support import tiny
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


@pytest.fixture
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(cache.platformdirs, "user_cache_path", lambda name: tmp_path)
    return tmp_path


def test_a_cache_that_cannot_be_written_does_no_harm(own_cache):
    (own_cache / "file").touch()
    assert cache.cached("file", "key", lambda: 4) == 4


@pytest.mark.parametrize("size", [100, 100_000])
def test_no_damage_to_a_cached_value_or_to_the_index_is_believed(own_cache, size):
    chance = random.Random(size)
    value = chance.randbytes(size)
    assert [cache.cached("kind", "key", lambda v=v: v) for v in (value, b"")] == [value, value]
    for _ in range(40):
        cache.cached("kind", "key", lambda: value)
        for file in [file for file in own_cache.rglob("*") if file.is_file()]:
            data = bytearray(file.read_bytes())
            place = data.find(value[:20]) if chance.random() < 0.5 else -1
            data[place if place >= 0 else chance.randrange(len(data))] ^= 1 << chance.randrange(8)
            file.write_bytes(data[: chance.choice([len(data), len(data), len(data) // 2])])
        assert cache.cached("kind", "key", lambda: value) == value


def test_a_table_that_was_cut_short_or_changed_in_the_cache_never_reaches_the_disk(own_cache):
    sound = build_game(game=tiny.RECIPE).sides
    folder = build.include_dirs(None, tiny.RECIPE)[-1]
    title, tiles = folder / "title.inc", folder / "tiles.inc"
    title.write_text("".join(title.read_text().splitlines(keepends=True)[:-3]))
    tiles.write_text(tiles.read_text().replace("255", "254"))
    shutil.rmtree(own_cache / "games")
    assert build_game(game=tiny.RECIPE).sides == sound


def test_only_includes_that_have_long_been_unused_are_removed(own_cache, monkeypatch):
    recent = cache.folder_holding({"a.inc": "1"})
    monkeypatch.setattr(cache, "INCLUDES_LAST", -1)
    old = cache.folder_holding({"a.inc": "2"})
    monkeypatch.setattr(cache, "INCLUDES_LAST", 1e9)
    new = cache.folder_holding({"a.inc": "3"})
    assert [folder.exists() for folder in (recent, old, new)] == [True, False, True]
