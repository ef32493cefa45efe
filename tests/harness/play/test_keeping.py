"""Never losing a game: resuming, snapshots and rewinding."""

import io
import json
import zipfile
from pathlib import Path

import pygame
import pytest

from support.window import User
from usaaf.disk import Disk, DiskError, write_image
from usaaf.emu import EmulatorError
from usaaf.harness import Apple2
from usaaf.harness.cli import exit_status
from usaaf.harness.errors import HarnessError
from usaaf.harness.machine.builds import firmware
from usaaf.harness.play import folders, history
from usaaf.harness.play.window_snapshot import WindowSnapshot, title_of

SAMPLE = Path(__file__).parent / "samples" / "version-1.snapshot"
LATEST = SAMPLE.with_name("version-2.snapshot")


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
    with folders.claim_window_folder("usaaf", "game") as first, User() as user:
        user.begin("3")
    with User() as user:
        assert user.running.history.folder == first
        user.begin()
        user.press(pygame.K_F6)
        assert "Luftwaffe" in user.window.panel.items[-1].label
        other = user.running.save_as("other")
    for rewind_points in (0, 1):
        with User(snapshot=other) as user:
            assert len(user.running.history.points()) == rewind_points
            user.press(pygame.K_F8)
            user.running.start_afresh()
    with User() as user:
        assert "USAAF, game 1943" in user.running.title


def test_each_day_of_a_whole_game_can_be_rewound_to_and_plays_out_the_same(user):
    user.window.settings.override(side_panel=False, guide="off")
    user.begin("333")
    user.type("a")
    user.wait("FINAL SCORE")
    verdict = user.screen
    user.press(pygame.K_F6)
    days = [item.label.partition(",")[0] for item in user.window.panel.items]
    assert days == [f"{day} Feb 1944" for day in range(29, 0, -1)]
    user.window.panel.items[2].action()
    assert user.running.progress.caption == "27 Feb 1944"
    user.press(pygame.K_ESCAPE)
    user.wait("FINAL SCORE")
    assert user.screen == verdict


def test_only_the_oldest_rewind_points_are_dropped(user, monkeypatch):
    monkeypatch.setitem(history.KEPT, "day", 2)
    for kind, title in [("left", "a"), ("day", "b"), ("day", "c"), ("day", "d")]:
        user.running.history.add(kind, user.running.snapshot(title))
    user.press(pygame.K_F6)
    assert [item.label for item in user.window.panel.items] == ["d", "c", "a"]


def test_the_game_left_by_f2_stays_on_rewind_however_often_one_rewinds(user, monkeypatch):
    monkeypatch.setitem(history.KEPT, "rewound", 2)
    user.begin(number=7)
    user.press(pygame.K_F2)
    user.begin(number=8)
    user.wait("MORNING BRIEFING")
    for _ in range(4):
        user.press(pygame.K_F6)
        user.choose("start of the turn (USAAF, game 8)")
    user.press(pygame.K_F6)
    left = [item.label for item in user.window.panel.items if "as you left it" in item.label]
    assert ["game 7" in label for label in left] == [False, False, True]


def test_a_game_left_on_a_full_disk_is_kept_once_there_is_room(user, monkeypatch):
    def no_room(path, data):
        raise HarnessError("No space left on device")

    user.begin(number=7)
    user.running.history.flush()
    with monkeypatch.context() as patch:
        patch.setattr(history, "write_file", no_room)
        user.window.start_afresh()
        user.running.history.flush()
    user.running.keep_place()
    assert "game 7), as you left it" in title_of(user.running.history.points()[0])


def test_rewind_announces_the_other_player_s_turn(user):
    user.begin("33")
    user.wait_for_prompt("HAND_OVER")
    user.type(" ")
    user.wait_for_prompt("USAAF_BRIEFING")
    secret = user.running.save_as("secret")
    user.drop(secret)
    assert not user.window.panel  # it is their own turn still
    user.press(pygame.K_F2)
    user.wait("PRESS SPACE TO BEGIN")
    user.press(pygame.K_F6)
    user.choose("as you left it")
    assert "USAAF" in user.window.panel.title and "PRESS SPACE TO BEGIN" in user.screen
    user.press(pygame.K_RETURN)
    assert user.running.memory.prompt == "USAAF_BRIEFING"


def test_the_drafts_of_killed_windows_are_swept_and_an_open_window_s_are_not(home):
    folders_ = [home, home / "snapshots", home / "windows/game-2", home / "games/x/windows/game-1"]
    drafts = [folder / ".0123456789abcdef.part" for folder in folders_]
    with folders.claim_window_folder("usaaf", "game") as busy:
        drafts.append(busy / ".0123456789abcdef.part")
        for draft in drafts:
            draft.parent.mkdir(parents=True, exist_ok=True)
            draft.touch()
        with User():
            assert [draft.exists() for draft in drafts] == [True, True, False, False, True]
    with User():
        assert not any(draft.exists() for draft in drafts)


def test_a_snapshot_holds_no_path_and_no_rom_yet_finds_one_s_own_disks(tmp_path, monkeypatch):
    image, rom = tmp_path / "private-folder" / "work.dsk", tmp_path / "apple.rom"
    image.parent.mkdir()
    write_image(Disk.from_sectors(bytes(143_360)), image)
    rom.write_bytes(b"NOT OURS" * 1280 + firmware().monitor)
    with User(disk2=image, rom=rom) as user:
        user.begin()
        kept = user.running.save_as("shared")
    with zipfile.ZipFile(kept) as archive:
        members = b"".join(map(archive.read, archive.namelist()))
    assert b"work.dsk" in members
    assert [
        part for part in (b"private-folder", bytes(tmp_path), b"NOT OURS") if part in members
    ] == []
    with User() as user:
        assert user.running.progress and user.window.console.drives[2].path == image
    monkeypatch.setenv("USAAF_HOME", str(tmp_path / "stranger"))
    with User(snapshot=kept) as user:
        stand_in = user.window.console.drives[2]
        assert (stand_in.name, stand_in.path, stand_in.disk.write_protected) == (
            "work.dsk",
            None,
            True,
        )


@pytest.mark.parametrize("member", ["window.json", "side1.dsk", "symbols.json", "journal.bin"])
def test_a_member_that_unpacks_to_far_too_much_is_refused(tmp_path, member):
    with zipfile.ZipFile(LATEST) as old, zipfile.ZipFile(tmp_path / "bomb.snapshot", "w") as new:
        for name in old.namelist():
            new.writestr(
                name, b" " * (5 << 20) if name == member else old.read(name), zipfile.ZIP_DEFLATED
            )
    with pytest.raises((HarnessError, EmulatorError, DiskError), match=f"bomb.snapshot.*{member}"):
        WindowSnapshot.read(tmp_path / "bomb.snapshot")
    assert title_of(tmp_path / "bomb.snapshot")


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
        ({"version": 3}, "version 3"),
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
    (tmp_path / "new.snapshot").write_bytes(altered(version=3))
    user.post(pygame.DROPFILE, file=str(tmp_path / "new.snapshot"))
    user.window.frame()
    assert "version 3" in user.window.panel.text
    assert (user.machine.snapshot(), user.running.history.points()) == before


def test_a_resume_file_that_cannot_be_read_is_put_aside_not_overwritten(home):
    window_folder = home / "windows" / "game-1"
    window_folder.mkdir(parents=True)
    (window_folder / "resume.snapshot").write_bytes(altered(version=3))
    with User() as user:
        assert "version 3" in user.window.panel.text
    assert (
        json.loads(zipfile.ZipFile(window_folder / "unreadable.snapshot").read("window.json"))[
            "version"
        ]
        == 3
    )


def test_with_nowhere_to_keep_things_it_says_so_and_plays(home):
    home.write_text("a file is in the way")
    with User() as user:
        assert "USAAF_HOME" in user.window.panel.text
        user.press(pygame.K_ESCAPE)
        user.begin()
