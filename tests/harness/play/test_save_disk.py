"""The save disk: what is saved reaches its file, whatever gets in the way."""

import errno
import os
from pathlib import Path

import pygame
import pytest

from support.window import User
from usaaf.disk import read_image, write_image
from usaaf.harness.machine.builds import standard_game
from usaaf.harness.play import folders
from usaaf.rom.save_disk import SavedGame, put_save, read_saves


def names_on(path):
    return [
        save.name if save else "" for save in read_saves(standard_game().program, read_image(path))
    ]


def save_in_another_window(slot, name):
    disk = read_image(folders.save_disk_file())
    put_save(standard_game().program, disk, slot - 1, SavedGame(b"theirs", 1, name=name))
    write_image(disk, folders.save_disk_file())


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


@pytest.mark.parametrize("is_turning", [True, False], ids=["at once", "later"])
def test_what_another_window_saves_meanwhile_is_kept(user, is_turning):
    user.to_first_chance()
    console = user.window.console
    console.type(b"S")
    while (
        "WHICH GAME" not in user.screen
        or not console.wants_key
        or console.machine.motor_on != is_turning
    ):
        console.run(20_000)
    save_in_another_window(1, "THEIRS")
    user.type("2mine\r")
    user.wait("HAS BEEN CHANGED")
    user.type(" 2mine\r")
    user.wait("A CHANCE TO SAVE")
    assert names_on(folders.save_disk_file())[:2] == ["THEIRS", "MINE"]


def test_a_read_only_save_file_is_a_write_protected_disk(user):
    user.running.save_disk.floppy()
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


@pytest.mark.parametrize("slot", [2, 1])
def test_two_windows_that_save_at_the_same_moment_both_keep_their_games(user, slot):
    user.to_first_chance()
    user.type(f"s{slot}mine")
    user.wait("MINE")
    user.window.console.type(b"\r")
    user.window.console.run(300_000)
    assert "SAVING" in user.screen
    save_in_another_window(1, "THEIRS")
    user.window.console.finish_writing()
    assert names_on(folders.save_disk_file())[:2] == ["THEIRS", "MINE"]
    assert [path.name for path in folders.home().glob("*.woz")] == ["saves.woz"]
    assert ["game 2" in news for news in user.window.console.warnings] == [True] * (slot == 1)


def refuse_renames(monkeypatch, is_refused):
    replace = os.replace

    def refusing(source, target):
        if Path(target).name == "saves.woz" and is_refused():
            raise PermissionError(errno.EACCES, "The file is being used by another process")
        replace(source, target)

    monkeypatch.setattr(os, "replace", refusing)
    monkeypatch.setattr("time.sleep", lambda _: None)


def test_a_rename_that_is_refused_once_is_tried_again(user, monkeypatch, home):
    user.running.save_disk.floppy()
    refusals = [True]
    refuse_renames(monkeypatch, lambda: refusals and refusals.pop())
    user.to_first_chance()
    user.save(1, "kassel")
    user.wait("A CHANCE TO SAVE")
    assert not refusals
    assert names_on(home / "saves.woz")[0] == "KASSEL"
    assert not (home / "saves-2.woz").exists()


def test_a_save_disk_that_has_to_move_is_followed_now_and_next_time(monkeypatch, home):
    with User() as user:
        user.running.save_disk.floppy()
        refuse_renames(monkeypatch, lambda: True)
        user.to_first_chance()
        user.type("s1kassel\r")
        user.until(lambda: user.window.panel)
        assert "saves-2.woz" in user.message
        user.wait("A CHANCE TO SAVE")
        user.type("s")
        user.wait("WHICH GAME")
        assert "KASSEL" in user.screen
    with User() as user:
        user.type("2emden\r")
        user.wait("A CHANCE TO SAVE")
    assert folders.save_disk_file() == home / "saves-2.woz"
    assert names_on(home / "saves-2.woz")[:2] == ["KASSEL", "EMDEN"]


@pytest.mark.parametrize("is_saved_again", [True, False])
def test_a_save_that_failed_on_a_full_disk_lands_later_and_pushes_out_no_other(
    user, monkeypatch, home, is_saved_again
):
    def no_room(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    user.running.save_disk.floppy()
    user.to_first_chance()
    user.window._place_due = float("inf")  # or its failure would be told of too
    user.running.history.flush()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", no_room)
        user.type("s1older\r")
        user.until(lambda: user.window.panel)
        assert "No space" in user.message
        user.wait("A CHANCE TO SAVE")
        if is_saved_again:
            user.type("s")
            user.wait("OLDER")
    if is_saved_again:
        user.type("2newer\r")
        user.wait("A CHANCE TO SAVE")
    user.until(lambda: names_on(home / "saves.woz")[0])
    assert names_on(home / "saves.woz")[:2] == ["OLDER", "NEWER" * is_saved_again]
    assert [path.name for path in home.glob("*.woz")] == ["saves.woz"]


def test_the_window_asks_before_it_closes_with_a_save_in_no_file(user, monkeypatch, home):
    def no_room(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    def click_close():
        user.post(pygame.WINDOWCLOSE)
        user.post(pygame.QUIT)
        user.window.frame()

    user.running.save_disk.floppy()
    user.to_first_chance()
    user.window._place_due = float("inf")  # or its failure would be told of too
    user.running.history.flush()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", no_room)
        user.type("s1only\r")
        user.until(lambda: user.window.panel)
        click_close()
        assert user.window.is_open
        assert "or it is lost" in user.window.panel.text
    click_close()
    assert not user.window.is_open
    assert names_on(home / "saves.woz")[0] == "ONLY"
