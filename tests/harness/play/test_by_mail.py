"""Turn files: whole games through them, and every refusal."""

import base64
import json
import re
import shutil
import zipfile
import zlib
from pathlib import Path

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from support.mail import play_at_one_keyboard, play_by_mail, play_to_hand_over, write_turn
from support.window import User
from usaaf.harness.cli import exit_status
from usaaf.harness.errors import HarnessError
from usaaf.harness.games import NAMES
from usaaf.harness.machine.status import Wanted
from usaaf.harness.play import folders
from usaaf.harness.play.guide import setting_name
from usaaf.harness.play.turn_file import FIRST_LINE, LAST_LINE, read_turn_file

SAMPLE = Path(__file__).parent / "samples" / "version-1.turn"
USAAF, LUFTWAFFE = 0, 1


def start_match(user):
    """The starter is to be the Luftwaffe. Gives the first file, for the USAAF."""
    user.begin("33")
    user.wait_for_prompt("HAND_OVER")
    return write_turn(user)


@pytest.fixture
def sit_at(tmp_path, monkeypatch):
    def sit_at(name, **options):
        monkeypatch.setenv("USAAF_HOME", str(tmp_path / name))
        user = User(**options)
        user.window.settings.override(
            side_panel=False, **dict.fromkeys(map(setting_name, NAMES), "off")
        )
        return user

    return sit_at


def test_two_days_by_mail_leave_the_same_war_as_at_one_keyboard_and_bring_the_news(sit_at):
    ending, files = play_by_mail(sit_at, "usaaf", 3)
    assert ending == play_at_one_keyboard(sit_at, "usaaf", 3)
    (news,) = (news for file, news in files if file.name.endswith("turn-2-usaaf.turn"))
    assert "1 Feb 1944" in news and "Aircraft at" in news


@pytest.mark.slow
@pytest.mark.parametrize("game", ["usaaf", "bulge"])
def test_two_folders_play_a_short_game_to_the_same_verdict_as_at_one_keyboard(sit_at, game):
    ending, files = play_by_mail(sit_at, game)
    assert "FINAL SCORE" in ending[1] or "GAME OVER" in ending[1]
    assert ending == play_at_one_keyboard(sit_at, game)
    assert max(file.stat().st_size for file, _ in files) < 40_000


@pytest.mark.slow
def test_moves_of_the_battle_of_britain_by_mail_leave_the_same_war(sit_at):
    assert play_by_mail(sit_at, "britain", 4)[0] == play_at_one_keyboard(sit_at, "britain", 4)


@pytest.mark.slow
def test_three_play_by_mail_and_a_file_opens_only_for_its_own_seat(sit_at):
    ending, files = play_by_mail(sit_at, "bigthree", 2, "barbarossa")
    assert ending == play_at_one_keyboard(sit_at, "bigthree", 2, "barbarossa")
    assert sorted(read_turn_file(file).seat for file, _ in files) == [1, 2]
    assert all("AXIS" in news or "GERMAN" in news for _, news in files)  # who moved first
    (latest,) = folders.home().parent.glob("*/games/bigthree/turns/*turn-2-axis.turn")
    bystander = f"seat-{read_turn_file(files[0][0]).seat}"
    with sit_at(bystander, game="bigthree") as user:
        assert "wrong seat: it is for the Axis player" in refusal(user, latest)
        user.drop(latest)
        user.window.panel.buttons[1][1]()
        assert user.running.status.seat == 0 and len(user.running.match.seats) == 2


def everything(user):
    user.running.history.flush()
    files = folders.home().rglob("*")
    kept = {
        p: p.read_bytes()
        for p in files
        if p.is_file() and p.name not in ("resume.snapshot", "lock")
    }
    return user.running.memory.state, user.screen, user.running.match, kept


def refusal(user, path):
    before = everything(user)
    user.drop(path)
    words = user.window.panel.text
    assert everything(user) == before and path.name in words
    user.press(pygame.K_ESCAPE)
    return words


def test_a_file_for_the_wrong_seat_or_already_played_is_refused_and_changes_nothing(sit_at, capsys):
    with sit_at("starter") as user:
        first = start_match(user)
        assert write_turn(user) == first
        assert "wrong seat" in refusal(user, first)
    with sit_at("usaaf") as user:
        user.drop(first)
        assert "already been played" in refusal(user, first)
        play_to_hand_over(user)
        second = write_turn(user)
        assert "wrong seat" in refusal(user, second)
        user.press(pygame.K_F6)
        user.choose("start of the turn")
        user.wait_for_prompt("HAND_OVER")
        assert "already been played" in refusal(user, first)
    assert exit_status(["play", "--turn", str(first)]) == 2
    assert "already been played" in capsys.readouterr().err.splitlines()[-1]


def test_a_file_whose_game_is_not_as_it_says_or_is_from_other_data_is_refused(user, tmp_path):
    user.begin()
    user.wait("MORNING BRIEFING")
    turn = read_turn_file(SAMPLE)
    for changes, complaint in [
        ({"tables": 77}, "other data"),
        ({"save_version": 200}, "later usaaf"),
        ({"state": bytes(9000)}, "cannot be opened"),
        ({"seat": 1 - turn.seat}, "damaged"),
        ({"seat": 2}, "damaged"),
        ({"game": "chess"}, "chess"),
        ({"match": "../../x"}, "damaged"),
        ({"journal": b"?"}, "damaged"),
    ]:
        (tmp_path / "odd.turn").write_bytes(replace(turn, **changes).to_bytes())
        assert complaint in refusal(user, tmp_path / "odd.turn")


@pytest.mark.slow
def test_a_file_from_the_game_s_own_tables_is_refused_under_others(tmp_path, capsys):
    assert exit_status(["data", str(tmp_path / "mod")]) == 0
    for table in (tmp_path / "mod").glob("*.csv"):
        table.write_bytes(re.sub(rb"(?i)\bBERLIN\b", b"BEROLI", table.read_bytes()))
    assert exit_status(["play", "--turn", str(SAMPLE), "--data", str(tmp_path / "mod")]) == 2
    assert "leave out --data" in capsys.readouterr().err


def test_the_frozen_sample_opens_and_the_game_it_replaces_stays_on_rewind(user, tmp_path, capsys):
    assert exit_status(["turn", str(SAMPLE), "--json"]) == 0
    facts = {"game": "usaaf", "number": 1943, "turn": 2, "seat": "USAAF"}
    assert json.loads(capsys.readouterr().out) == facts
    user.begin(number=7)
    user.drop(shutil.copy(SAMPLE, tmp_path / "renamed by a chat.txt"))
    assert "1 Feb 1944" in user.message
    assert (user.running.status.wanted, user.running.status.seat) == (Wanted.HAND_OVER, USAAF)
    assert user.window.note().title == "Your move"
    user.press(pygame.K_F6)
    assert any("game 7), as you left it" in item.label for item in user.window.panel.items)


def test_a_file_is_offered_at_a_hand_over_and_nowhere_else(user):
    user.begin("33")
    user.wait_for_prompt("HAND_OVER")
    assert user.window.note().buttons[0][0] == "Write the turn file"
    user.press(pygame.K_PAGEDOWN)
    assert "PgUp" in user.window.standing_notice()
    user.type(" ")
    user.wait_for_prompt("USAAF_BRIEFING")
    user.press(pygame.K_PAGEUP)
    assert "waits for the next" in user.message
    assert not folders.turn_files("usaaf").exists()


def test_a_key_pressed_from_habit_does_not_open_the_turn_that_was_sent(user):
    start_match(user)
    user.type(" ")
    assert "someone else" in user.window.panel.text and user.running.is_at_hand_over
    dict(user.window.panel.buttons)["Play it here"]()
    user.press(pygame.K_ESCAPE)
    user.wait_for_prompt("USAAF_BRIEFING")
    assert user.running.match.seats == {USAAF}


def test_a_file_as_mail_leaves_it_is_the_same_file(tmp_path):
    text, path = SAMPLE.read_text(), tmp_path / "mail.eml"
    quoted = "".join(f"> {line}\r\n" for line in text.splitlines())
    for data in (f"\ufeffYour move!\n\n{quoted}\n-- \nA".encode(), text.encode("utf-16")):
        path.write_bytes(data)
        assert read_turn_file(path) == read_turn_file(SAMPLE)
    with zipfile.ZipFile(tmp_path / "turn.zip", "w") as archive:
        archive.writestr("a.turn", text)
    assert read_turn_file(tmp_path / "turn.zip") == read_turn_file(SAMPLE)


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(place=st.integers(0, 1 << 20), byte=st.binary(max_size=1), is_cut=st.booleans())
def test_any_damage_is_refused_by_name(tmp_path_factory, place, byte, is_cut):
    data, path = SAMPLE.read_bytes(), tmp_path_factory.getbasetemp() / "hurt.turn"
    place %= len(data)
    path.write_bytes(data[:place] + byte + (b"" if is_cut else data[place + 1 :]))
    try:
        assert read_turn_file(path) == read_turn_file(SAMPLE)
    except HarnessError as error:
        assert "hurt.turn" in str(error)


def test_a_later_version_and_a_bomb_are_refused(tmp_path, capsys):
    packed = zlib.compress(bytes(8 << 20))
    bomb = base64.encodebytes(zlib.crc32(packed).to_bytes(4, "little") + packed).decode()
    for version, complaint in [(2, "version 2"), (1, "limit of 4 MB")]:
        (tmp_path / "x.turn").write_text(f"{FIRST_LINE.format(version)}\n{bomb}{LAST_LINE}\n")
        assert exit_status(["turn", str(tmp_path / "x.turn")]) == 2
        assert complaint in capsys.readouterr().err
