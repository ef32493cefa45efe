"""`usaaf export`."""

from pathlib import Path

import pytest

from support import saves
from usaaf.disk import read_image, write_image
from usaaf.rom import build_game


@pytest.fixture
def window_saves(tmp_path, monkeypatch):
    monkeypatch.setenv("USAAF_HOME", str(tmp_path))
    return tmp_path / "saves.woz"


def test_export_writes_both_sides_and_a_save_disk_that_the_game_accepts(usaaf):
    assert usaaf("export", "new/disks").status == 0
    sides = [Path(f"new/disks/usaaf-side{side}.dsk").read_bytes() for side in (1, 2)]
    assert sides == [build_game().side1, build_game().side2]
    assert [len(side) for side in sides] == [143_360, 143_360]
    assert "side 2 of the game" in usaaf("disk", "info", "new/disks/usaaf-side2.dsk").out
    saves.offer(saves.at_resume_prompt(), "new/disks/usaaf-saves.dsk").expect("(6) EMPTY")


def test_export_takes_another_format(usaaf):
    assert usaaf("export", ".", "--format", "WOZ").status == 0
    assert Path("usaaf-side1.woz").read_bytes().startswith(b"WOZ2")
    assert read_image("usaaf-side1.woz").to_sectors() == build_game().side1


@pytest.mark.parametrize("options", [[], ["--saves"]])
def test_a_second_export_replaces_the_sides_but_never_the_save_disk(usaaf, window_saves, options):
    write_image(saves.empty_disk(), window_saves)
    usaaf("export", ".")
    Path("usaaf-side2.dsk").write_bytes(b"older" + build_game().side2[5:])
    Path("usaaf-saves.dsk").write_text("precious")
    assert "kept usaaf-saves.dsk" in usaaf("export", ".", *options).out
    assert Path("usaaf-saves.dsk").read_text() == "precious"
    assert Path("usaaf-side2.dsk").read_bytes() == build_game().side2


def test_someone_elses_file_under_a_sides_name_stops_the_export_before_it_writes(usaaf):
    write_image(saves.empty_disk(), "usaaf-side2.dsk")
    status, _, err = usaaf("export", ".")
    assert status == 2
    assert "usaaf-side2.dsk is not side 2 of the game" in err
    assert not Path("usaaf-side1.dsk").exists()


def test_saves_copies_the_games_saved_in_the_window(usaaf, window_saves):
    assert "no game has been saved in the window" in usaaf("export", ".", "--saves").err
    disk = saves.save(saves.at_first_chance(), saves.empty_disk(), 2)
    write_image(disk, window_saves)
    assert usaaf("export", ".", "--saves").status == 0
    assert saves.saved_game(read_image("usaaf-saves.dsk"), 2) == saves.saved_game(disk, 2)


def test_a_read_only_folder_is_one_line_and_status_2(usaaf):
    Path("locked").mkdir(0o555)
    status, _, err = usaaf("export", "locked")
    assert (status, err.count("\n")) == (2, 1)
    assert "the folder is read-only" in err
