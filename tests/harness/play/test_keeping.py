"""Never losing a game: the save disk, resuming, snapshots and rewinding."""

import io
import json
import shutil
import zipfile
from pathlib import Path

import pygame
import pytest

from support import saves
from support.window import User
from usaaf.disk import read_image, write_image
from usaaf.harness import Apple2
from usaaf.harness.cli import exit_status
from usaaf.harness.errors import HarnessError
from usaaf.harness.play import folders, history
from usaaf.harness.play.window_snapshot import WindowSnapshot

SAMPLE = Path(__file__).parent / "samples" / "version-1.snapshot"


def names_on(path):
    return [entry.name.strip(b" \0").decode() for entry in saves.directory(read_image(path))]


@pytest.mark.parametrize("drives", ["", "2"], ids=["one drive", "two drives"])
def test_a_save_is_in_its_file_while_the_window_is_open_and_can_be_resumed(user, drives):
    user.to_first_chance(drives)
    user.save(3, "kassel")
    user.until(lambda: not user.machine.motor_on)
    assert names_on(folders.save_disk_file()) == ["", "", "KASSEL", "", "", ""]
    written = folders.save_disk_file().stat()

    user.press(pygame.K_F2)
    user.wait("PRESS SPACE TO BEGIN")
    user.type("1 3")
    user.wait("A CHANCE TO SAVE")
    assert user.running.progress.number == 1943
    user.close()
    assert folders.save_disk_file().stat().st_mtime_ns == written.st_mtime_ns


def test_closing_in_the_middle_of_a_save_finishes_it():
    with User() as user:
        user.to_first_chance()
        user.type("s1late")
        user.wait("LATE")
        user.window.console.type(b"\r")
        user.window.console.run(300_000)
        assert user.machine.motor_on and "SAVING" in user.screen
    assert names_on(folders.save_disk_file())[0] == "LATE"


def test_rewinding_does_not_roll_the_save_disk_back(user):
    user.to_first_chance("2")
    user.type("s")
    user.wait("WHICH GAME")
    user.press(pygame.K_F5, pygame.K_RETURN)
    user.type("empty disk\r1first\r")
    user.wait("SAVED AS")

    user.press(pygame.K_F5)
    user.choose("empty disk")
    assert "FIRST" not in user.screen
    user.type("2second\r")
    user.wait("HAS BEEN CHANGED")
    user.type(" 2second\r")
    user.wait("SAVED AS")
    user.close()
    assert names_on(folders.save_disk_file())[:2] == ["FIRST", "SECOND"]


def test_what_another_window_saves_meanwhile_is_kept(user):
    user.to_first_chance()
    user.type("s")
    user.wait("WHICH GAME")
    theirs = saves.empty_disk()
    saves.save(saves.at_first_chance(), theirs, 1, "THEIRS")
    write_image(theirs, folders.save_disk_file())
    user.type("2mine\r")
    user.wait("HAS BEEN CHANGED")
    user.type(" 2mine\r")
    user.wait("A CHANCE TO SAVE")
    assert names_on(folders.save_disk_file())[:2] == ["THEIRS", "MINE"]


def test_a_read_only_save_file_is_a_write_protected_disk(user):
    user.running.disk_changer.save_disk()
    folders.save_disk_file().chmod(0o444)
    user.to_first_chance()
    user.type("s")
    user.wait("WRITE-PROTECTED")


def test_a_damaged_save_file_is_explained_and_left_alone(user):
    folders.save_disk_file().write_bytes(b"WOZ2 and then nothing")
    user.to_first_chance()
    user.type("s")
    user.until(lambda: user.window.panel)
    assert "saves.woz" in user.window.panel.text
    user.type("\x1b")
    user.window.frame()
    user.type("\x1b")
    user.wait("A CHANCE TO SAVE")
    assert folders.save_disk_file().read_bytes() == b"WOZ2 and then nothing"


def test_with_disk_changing_turned_off_the_game_waits_for_the_player(user):
    user.press(pygame.K_F10)
    user.choose("Change disks")
    user.press(pygame.K_ESCAPE)
    user.wait("PRESS SPACE TO BEGIN")
    user.type(" s")
    user.wait("INSERT SIDE TWO")
    user.press(pygame.K_F3)
    user.choose("Side 2")
    assert "INSERT SIDE TWO" in user.screen
    user.type(" ")
    user.wait("MORNING BRIEFING")


def test_a_crash_resumes_at_the_very_place_and_a_new_game_can_be_undone():
    with pytest.raises(ZeroDivisionError), User() as user:
        user.begin()
        user.type("cr1k5")
        user.wait("CITY? 5")
        screen = user.screen
        raise ZeroDivisionError
    with User() as user:
        assert user.screen == screen
        assert "Resumed at 1 Feb 1944, target assignment" in user.notice
        user.press(pygame.K_F2)
        user.wait("PRESS SPACE TO BEGIN")
        user.press(pygame.K_F6)
        user.choose("as you left it")
        assert user.screen == screen


def test_a_second_window_and_another_disk_have_places_of_their_own(home):
    first, held = folders.claim_window_folder("game")
    with held, User() as user:
        user.begin("3")
    with User() as user:
        assert user.running.history.folder == first
        user.begin()
        user.press(pygame.K_F6)
        assert "Luftwaffe" in user.window.panel.items[-1].label
    for rewind_points in (0, 1):
        with User(snapshot=SAMPLE) as user:
            assert len(user.running.history.points()) == rewind_points
    with User() as user:
        assert (user.running.game_build, user.running.progress.seat) == (
            user.running.today,
            "USAAF",
        )


def test_each_day_of_a_whole_game_can_be_rewound_to_and_plays_out_the_same(user):
    user.begin("333")
    user.type("a")
    user.wait("FINAL SCORE")
    verdict = user.screen
    user.press(pygame.K_F6)
    days = [item.label.partition(",")[0] for item in user.window.panel.items]
    assert days == [f"{day} Feb 1944" for day in range(29, 0, -1)]
    user.choose("27 Feb")
    assert user.running.progress.day == "27 Feb 1944"
    user.wait("FINAL SCORE")
    assert user.screen == verdict


def test_only_the_oldest_rewind_points_are_dropped(user, monkeypatch):
    monkeypatch.setitem(history.KEPT, "day", 2)
    for kind, title in [("left", "a"), ("day", "b"), ("day", "c"), ("day", "d")]:
        user.running.history.add(kind, user.running.window_snapshot(title))
    user.press(pygame.K_F6)
    assert [item.label for item in user.window.panel.items] == ["d", "c", "a"]


def test_the_frozen_snapshot_goes_on_with_its_own_disks_and_labels(home):
    (home / "windows" / "game-1").mkdir(parents=True)
    shutil.copy(SAMPLE, home / "windows" / "game-1" / "resume.snapshot")
    with User() as user:
        assert user.running.game_build != user.running.today
        assert "Resumed at 1 Feb 1944, noon (USAAF, game 1943)" in user.notice
        user.save(1, "old")  # after which it asks for its own side two
        user.type("c")
        user.until(lambda: user.running.progress.day == "2 Feb 1944")
        user.press(pygame.K_F2)
        user.begin()
        assert user.running.game_build == user.running.today


def test_a_script_s_snapshot_opens_in_the_window_and_the_window_s_in_a_script(tmp_path):
    apple = Apple2()
    apple.boot()
    apple.wait("PRESS SPACE TO BEGIN")
    (tmp_path / "failed.snapshot").write_bytes(apple.machine.snapshot().to_bytes())
    with User(snapshot=tmp_path / "failed.snapshot") as user:
        user.to_first_chance()
        kept = user.running.save_as("../a/b:c")
    assert kept == folders.snapshots() / "a-b-c.snapshot"
    (tmp_path / "on.keys").write_text(f'restore "{kept}"\nexpect "A CHANCE TO SAVE"\n')
    assert exit_status(["run", str(tmp_path / "on.keys")]) == 0


def test_a_snapshot_is_never_replaced_and_deleting_one_asks_twice(user):
    paths = [user.running.save_as("Berlin") for _ in range(2)]
    user.press(pygame.K_F5, pygame.K_DOWN, pygame.K_DELETE)
    assert [path.exists() for path in paths] == [True, True]
    user.press(pygame.K_DELETE)
    assert sum(path.exists() for path in paths) == 1


def altered(**changes):
    file = io.BytesIO()
    with zipfile.ZipFile(SAMPLE) as old, zipfile.ZipFile(file, "w") as new:
        members = {name: old.read(name) for name in old.namelist()}
        members["side2.dsk"] = changes.pop("side2", members["side2.dsk"])
        members["window.json"] = json.dumps(json.loads(members["window.json"]) | changes)
        for name, data in members.items():
            new.writestr(name, data)
    return file.getvalue()


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"version": 2}, "version 2"),
        ({"version": "one"}, "damaged"),
        ({"drives": []}, "damaged"),
        ({"drives": [7, None]}, "damaged"),
        ({"drives": [{"name": "x", "file": "a\0b", "save_disk": False}, None]}, "damaged"),
        ({"addresses": {"phase": 70000}}, "out of range"),
        ({"side2": b"short"}, "wrong size"),
    ],
)
def test_a_bad_snapshot_is_refused_by_name(tmp_path, changes, complaint):
    (tmp_path / "bad.snapshot").write_bytes(altered(**changes))
    with pytest.raises(HarnessError, match=f"bad.snapshot.*{complaint}"):
        WindowSnapshot.read(tmp_path / "bad.snapshot")


def test_a_refused_snapshot_changes_nothing(user, tmp_path):
    user.begin()
    user.wait("MORNING BRIEFING")
    before = user.machine.snapshot(), user.running.history.points()
    (tmp_path / "new.snapshot").write_bytes(altered(version=2))
    user.post(pygame.DROPFILE, file=str(tmp_path / "new.snapshot"))
    user.window.frame()
    assert "version 2" in user.window.panel.text
    assert (user.machine.snapshot(), user.running.history.points()) == before


def test_a_resume_file_that_cannot_be_read_is_put_aside_not_overwritten(home):
    window_folder = home / "windows" / "game-1"
    window_folder.mkdir(parents=True)
    (window_folder / "resume.snapshot").write_bytes(altered(version=2))
    with User() as user:
        assert "version 2" in user.window.panel.text
    assert (
        json.loads(zipfile.ZipFile(window_folder / "unreadable.snapshot").read("window.json"))[
            "version"
        ]
        == 2
    )


def test_with_nowhere_to_keep_things_it_says_so_and_plays(home):
    home.write_text("a file is in the way")
    with User() as user:
        assert "USAAF_HOME" in user.window.panel.text
        user.press(pygame.K_ESCAPE)
        user.begin()
