"""Every game in the window: choosing it, its own folder, its panel, its report and its mail."""

import webbrowser
from pathlib import Path

import pygame
import pytest

from support.mail import play_to_hand_over, start
from support.window import User
from usaaf.harness.cli import exit_status
from usaaf.harness.games import NAMES, hosted_game
from usaaf.harness.play import folders
from usaaf.harness.play.chooser import GameList
from usaaf.harness.play.turn_file import read_turn_file
from usaaf.harness.play.window_snapshot import title_of

SAMPLES = Path(__file__).parent / "samples"


def slow_but_the_last(names):
    return [*(pytest.param(name, marks=pytest.mark.slow) for name in names[:-1]), names[-1]]


@pytest.mark.parametrize("name", slow_but_the_last(NAMES[1:]))
def test_a_newcomer_picks_a_game_beside_the_menu_and_each_keeps_its_own_place(name, home):
    with User(scale=2) as user:
        user.wait("PRESS SPACE TO BEGIN")
        assert isinstance(user.window.side(), GameList)
        side = user.window.renderer.painter.pixels(user.window.renderer.columns.side)
        cards = [box for box, _, _ in user.window.renderer.painter.targets if side.contains(box)]
        user.click(cards[NAMES.index(name)].center)
        assert user.window.renderer.window.title == hosted_game(name).title
        start(user, {0})
        place = user.running.title
        assert user.window.game.map.panel.theatre
        user.press(pygame.K_HOME)
        user.choose("U.S.A.A.F.")
        user.begin()
        user.press(pygame.K_HOME)
        user.choose(hosted_game(name).title)
        assert user.running.title == place
    assert title_of(home / "games" / name / "windows/game-1/resume.snapshot") == place
    with User() as user:
        assert (user.running.name, user.running.title) == (name, place)
    with User(game="usaaf") as user:
        assert "game 1943" in user.running.title


@pytest.mark.parametrize("name", slow_but_the_last(NAMES[1:]))
def test_any_game_s_first_hand_over_goes_by_mail_to_a_window_at_another_game(
    name, tmp_path, monkeypatch
):
    with User(game=name) as user:
        start(user, range(len(user.running.hosted.seats)))
        if not user.running.is_at_hand_over:
            play_to_hand_over(user)
        assert user.window.game.map.panel.theatre is None
        state, seat = user.running.memory.state, user.running.status.seat
        user.press(pygame.K_PAGEUP)
        (file,) = folders.turn_files(name).iterdir()
    assert (read_turn_file(file).game, read_turn_file(file).seat) == (name, seat)
    monkeypatch.setenv("USAAF_HOME", str(tmp_path / "friend"))
    with User() as user:
        user.drop(file)
        assert (user.running.name, user.running.memory.state) == (name, state)
        assert user.running.is_at_hand_over and user.running.status.seat == seat


def test_from_another_program_s_disk_the_chooser_goes_back_to_the_game_in_progress(tmp_path):
    with User() as user:
        user.begin()
    (tmp_path / "other.dsk").write_bytes(b"\1\x4c\1\x08".ljust(143_360, b"\0"))
    with User(disk=tmp_path / "other.dsk") as user:
        user.press(pygame.K_HOME, pygame.K_RETURN)
        assert "game 1943" in user.running.title


def test_a_right_click_on_the_picture_is_the_game_s_second_button(user, monkeypatch):
    user.begin()
    user.wait("MORNING BRIEFING")
    for key, prompt in [("", "USAAF_BRIEFING"), ("C", "ASSIGNMENT")]:
        monkeypatch.setattr(user.running.hosted, "second_button", key)
        user.post(pygame.MOUSEBUTTONUP, pos=user.window.renderer.place.center, button=3)
        user.window.frame()
        user.wait_for_prompt(prompt)


def test_a_wrong_game_or_another_game_s_file_is_refused_by_name(capsys):
    assert exit_status(["play", "--game", "chess"]) == 2
    assert ", ".join(NAMES) in capsys.readouterr().err
    for name in NAMES[1:2]:
        assert exit_status(["play", "--game", name, "--turn", str(SAMPLES / "version-1.turn")]) == 2
        assert "of the game usaaf" in capsys.readouterr().err


def test_one_key_hides_the_panel_and_the_picture_keeps_its_size():
    with User(scale=2) as user:
        user.begin()
        user.window.game.guide.toggle()
        user.wait("MORNING BRIEFING")
        renderer = user.window.renderer
        picture, width = renderer.place.size, renderer.window.size[0]
        user.press(pygame.K_PAGEDOWN)
        assert renderer.columns.side is None and renderer.window.size[0] < width - 200
        assert renderer.place.size == picture
    with User() as user:
        assert user.window.side() is None


def test_the_panel_is_blank_from_a_hand_over_until_the_next_player_presses_space(user):
    user.begin("33")
    user.wait_for_prompt("HAND_OVER")
    console, side = user.window.console, user.window.game.map
    console.type(b"X")  # not the key that it waits for
    for _ in range(200):
        console.run(7)
        side.follow()
        assert side.panel.theatre is None
    user.post(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0)  # and held since before
    user.window.frame()
    user.post(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0)
    user.post(pygame.TEXTINPUT, text=" ")
    user.post(pygame.KEYUP, key=pygame.K_SPACE, mod=0)
    user.window.frame()
    assert user.running.is_at_hand_over
    user.type(" ")
    user.wait_for_prompt("USAAF_BRIEFING")
    assert side.panel.theatre


def test_the_report_command_tells_of_the_game_in_progress(tmp_path, capsys):
    page = tmp_path / "war.html"
    assert exit_status(["report", str(page)]) == 2
    assert "no game of U.S.A.A.F." in capsys.readouterr().err
    with User() as user:
        user.begin("333")
        user.type("a")
        user.until(
            lambda: user.running.progress.turn == 4 and not user.running.progress.is_changing
        )
    assert exit_status(["report", str(page)]) == 0
    assert "game 1943, 4 Feb 1944" in page.read_text() and "3 Feb 1944" in page.read_text()


@pytest.mark.slow
def test_the_report_is_offered_at_the_verdict_and_outlives_the_next_opening_menu(
    tmp_path, monkeypatch
):
    opened, page = [], tmp_path / "war.html"
    monkeypatch.setattr(webbrowser, "open", lambda address: opened.append(address) or True)
    with User() as user:
        user.begin("333")
        user.type("a")
        user.until(lambda: user.running.progress.turn == 3)
    with User() as user:
        user.wait("FINAL SCORE")
        assert len(user.running.journal.records(None)) == 29
        dict(user.window.note().buttons)["Open the report"]()
        (kept,) = folders.reports("usaaf").iterdir()
        assert opened == [kept.as_uri()]
        user.press(pygame.K_F2)
    assert exit_status(["report", str(page)]) == 0
    assert page.read_bytes() == kept.read_bytes()


@pytest.mark.slow
def test_the_games_on_an_exported_hard_disk_have_their_panel_and_save_to_its_file(tmp_path):
    assert exit_status(["export", str(tmp_path), "--format", "hdv"]) == 0
    image = tmp_path / "wargames.hdv"
    with User(disk=image) as user:
        for number, name in reversed(list(enumerate(NAMES, 1))):
            user.window.restart()
            user.wait(hosted_game(NAMES[0]).title)
            user.type(str(number))
            user.wait("PRESS SPACE TO BEGIN")
            assert user.running.name == name and user.running.build
        user.type("G1943\r s ")
        user.pass_the_morning()
        user.wait("A CHANCE TO SAVE")
        assert user.window.game.map.panel.theatre
        user.save(1, "on the card")
        user.until(lambda: b"ON THE CARD" in image.read_bytes())
    assert not list(folders.home().glob("**/windows/game-*/*.snapshot"))
