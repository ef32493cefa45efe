"""`usaaf export`."""

from pathlib import Path

import pytest

from support import saves, tiny
from usaaf.disk import HardDisk, read_image, write_image
from usaaf.rom import build_game, games, hard_disk
from usaaf.rom.disk_label import disk_kind
from usaaf.rom.save_disk import SavedGame, read_saves, save_disk_with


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


def test_a_second_export_replaces_the_sides_but_never_the_save_disk(usaaf):
    usaaf("export", ".")
    Path("usaaf-side2.dsk").write_bytes(b"older" + build_game().side2[5:])
    Path("usaaf-saves.dsk").write_text("precious")
    assert "kept usaaf-saves.dsk" in usaaf("export", ".").out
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


def disk_of(*names):
    """A save disk with a different game in each slot that has a name."""
    games = [name and SavedGame(name.encode(), 1, name=name) for name in names]
    return save_disk_with(build_game().program, games)


def names_on(path):
    game = build_game()
    if path.endswith(".hdv"):
        volume = hard_disk.prodos.read_volume(HardDisk.from_blocks(Path(path).read_bytes()))[1]
        disk = hard_disk.save_disk_of(game, volume["USAAF.SAVES"])
    else:
        disk = read_image(path)
    found = read_saves(game.program, disk)
    assert not any(
        save.is_damaged or save.state[:1] != save.name.encode() for save in found if save
    )
    return "".join(save.name if save else "-" for save in found)


@pytest.mark.parametrize(
    ("extension", "path"),
    [("dsk", "usaaf-saves.dsk"), ("woz", "usaaf-saves.woz"), ("hdv", "wargames.hdv")],
)
def test_saves_adds_to_an_earlier_export_and_loses_nothing(usaaf, window_saves, extension, path):
    export = ("export", ".", "--format", extension)
    assert usaaf(*export).status == 0
    write_image(disk_of("A", "", "B"), window_saves)
    assert usaaf(*export, "--saves").status == 0
    assert names_on(path) == "A-B---"
    write_image(disk_of("C", "D", "B"), window_saves)
    assert f"the window's game 1 is game 4 on {path}" in usaaf(*export, "--saves").out
    assert names_on(path) == "ADBC--"
    for options in (["--saves"], []):
        assert usaaf(*export, *options).status == 0
        assert names_on(path) == "ADBC--"


def test_games_that_do_not_fit_go_on_a_second_save_disk(usaaf, window_saves):
    write_image(disk_of(*"ABCDE"), "usaaf-saves.dsk")
    write_image(disk_of(*"XYZ"), window_saves)
    for _ in range(2):
        assert usaaf("export", ".", "--saves").status == 0
        assert (names_on("usaaf-saves.dsk"), names_on("usaaf-saves-2.dsk")) == ("ABCDEX", "-YZ---")


def test_saves_refuses_a_file_that_is_not_this_games_save_disk(usaaf, window_saves):
    write_image(disk_of("A"), window_saves)
    write_image(tiny.save_disk(), "usaaf-saves.dsk")
    status, _, err = usaaf("export", ".", "--saves")
    assert (status, "it is a save disk of TINY ISLAND" in err) == (2, True)
    assert [path.name for path in Path().glob("usaaf-*")] == ["usaaf-saves.dsk"]


def test_someone_elses_hard_disk_is_never_replaced(usaaf):
    volume = hard_disk.prodos.Volume("MINE")
    volume.add("THESIS", bytes(2000))
    image = volume.finish(b"").to_blocks()
    Path("wargames.hdv").write_bytes(image)
    status, _, err = usaaf("export", ".", "--format", "hdv")
    assert (status, "it holds THESIS" in err) == (2, True)
    assert Path("wargames.hdv").read_bytes() == image


@pytest.mark.parametrize("name", games.NAMES)
def test_each_games_files_bear_its_name(usaaf, name):
    assert usaaf("export", "disks", "--game", name).status == 0
    files = {path.name for path in Path("disks").iterdir()}
    assert all(file.startswith(f"{name}-") for file in files)
    assert any(file.endswith(".png") for file in files)
    for kind, part in ((1, "side1"), (4, "saves")):
        assert disk_kind(read_image(f"disks/{name}-{part}.dsk"), games.recipe(name).id) == kind


def test_a_read_only_folder_is_one_line_and_status_2(usaaf):
    Path("locked").mkdir(0o555)
    status, _, err = usaaf("export", "locked")
    assert (status, err.count("\n")) == (2, 1)
    assert "the folder is read-only" in err
