"""A game in progress is carried over to a new build, and never lost on the way."""

import shutil
from dataclasses import replace
from pathlib import Path

import pygame
import pytest

from support.window import User
from usaaf.harness.errors import HarnessError
from usaaf.harness.machine.memory import Symbols
from usaaf.harness.play.window_snapshot import WindowSnapshot, title_of

SAMPLES = Path(__file__).parent / "samples"


def left_at(home, sample):
    (home / "windows" / "game-1").mkdir(parents=True)
    return Path(shutil.copy(SAMPLES / sample, home / "windows" / "game-1" / "resume.snapshot"))


def is_current(user):
    return user.running.build is user.running.today


def test_a_game_of_the_first_release_at_a_chance_to_save_is_carried_over_at_once(home):
    old = WindowSnapshot.read(left_at(home, "version-1.snapshot"))
    with User() as user:
        assert is_current(user) and "carried over" in user.notice
        assert user.running.title == "1 Feb 1944, noon (USAAF, game 1943)"
        user.save(1, "old")
        user.type("c")
        user.until(lambda: user.running.progress.caption == "2 Feb 1944")
        (kept,) = (p for p in user.running.history.points() if "before the update" in title_of(p))
    assert WindowSnapshot.read(kept).machine.ram == old.machine.ram


def test_one_left_in_mid_order_goes_on_as_it_was_and_its_raid_is_carried_over_with_it(home):
    left_at(home, "version-1-ordering.snapshot")
    with User() as user:
        assert "CITY? 5" in user.screen and not is_current(user)
        user.type("0\r c")
        user.until(lambda: is_current(user))
        user.wait_for_prompt("SAVE_OFFER")
        user.type("c")
        user.until(lambda: user.running.progress.turn == 2)
        user.wait_for_prompt("SAVE_OFFER")
        user.type("c1")
        user.wait("BRUNSWICK")


def test_one_between_the_computers_is_carried_over_though_it_never_stops(home):
    left_at(home, "version-1-watching.snapshot")
    with User() as user:
        user.until(lambda: is_current(user))
        assert (user.running.progress.caption, user.running.progress.number) == ("2 Feb 1944", 5)


def test_the_frozen_sample_of_version_2_opens_with_its_journal(home):
    left_at(home, "version-2.snapshot")
    with User() as user:
        user.until(lambda: is_current(user))
        assert user.running.progress.caption == "2 Feb 1944"
        assert [record.caption for record in user.running.journal.records(0)] == ["1 Feb 1944"]


def as_an_older_build(path, **constants):
    """The same game, on disks that differ where nothing is kept."""
    snapshot = WindowSnapshot.read(path)
    (side1, side2), symbols = snapshot.build.sides, snapshot.build.symbols
    build = replace(
        snapshot.build,
        sides=(side1[:-0x900] + b"?" + side1[-0x8FF:], side2),
        symbols=Symbols({**symbols.values, **constants}, symbols.sizes),
    )
    path.write_bytes(replace(snapshot, build=build).to_bytes())


@pytest.fixture
def at_briefing():
    with User() as user:
        user.begin()
        user.wait("MORNING BRIEFING")
    return user.running.history.resume_file


def test_a_later_build_waits_for_the_first_chance_to_save_and_keeps_the_state_whole(at_briefing):
    as_an_older_build(at_briefing)
    with User() as user:
        user.wait("MORNING BRIEFING")
        assert not is_current(user) and user.window.game.map.panel.theatre
        user.type("cr1k50\r c")
        user.until(lambda: is_current(user))
        before = WindowSnapshot.read(user.running.history.points()[0])
        start = before.build.symbols.values["state_start"]
        assert before.machine.ram[start:].startswith(user.running.memory.state)
        assert user.running.memory.prompt == "SAVE_OFFER"


def test_if_the_new_build_refuses_it_the_old_one_plays_on(at_briefing):
    as_an_older_build(at_briefing, ROWS_STAMP=77, TABLES_STAMP=77)
    with User() as user:
        user.type("cr1k50\r c")
        user.until(lambda: user.window.panel)
        assert "other rows" in user.message
        user.save(1, "old")
        assert not is_current(user)


def test_nothing_is_carried_over_unless_the_old_game_can_be_kept(at_briefing, monkeypatch):
    def no_room(path, data):
        raise HarnessError("No space left on device")

    as_an_older_build(at_briefing)
    before = at_briefing.read_bytes()
    monkeypatch.setattr("usaaf.harness.play.history.write_file", no_room)
    with User() as user:
        user.running.history.flush()
        user.window.frame()
        assert "No space" in user.message
        user.type("cr1k50\r c")
        user.until(lambda: user.window.panel)
        assert "cannot be carried over" in user.window.panel.text and not is_current(user)
    assert at_briefing.read_bytes() == before


@pytest.mark.parametrize(("key", "is_carried"), [(pygame.K_RETURN, True), (pygame.K_ESCAPE, False)])
def test_it_asks_first_if_the_tables_may_differ(key, is_carried):
    with User(snapshot=SAMPLES / "version-1.snapshot") as user:
        assert "other tables" in user.window.panel.text
        user.press(key)
        assert is_current(user) == is_carried and "A CHANCE TO SAVE" in user.screen


def test_it_asks_first_if_figures_in_the_tables_differ(at_briefing):
    as_an_older_build(at_briefing, TABLES_STAMP=77)
    with User() as user:
        user.type("cr1k50\r c")
        user.until(lambda: user.window.panel)
        assert "other figures" in user.window.panel.text and not is_current(user)
        user.press(pygame.K_RETURN)
        assert is_current(user)


def test_an_older_opening_menu_gives_way_to_today_s():
    with User() as user:
        user.wait("PRESS SPACE TO BEGIN")
    as_an_older_build(user.running.history.resume_file)
    with User() as user:
        assert is_current(user)
