"""The introductory screen, saving, and the hand-over between people."""

import gzip
from functools import cache
from pathlib import Path

import pytest

from support.bigthree.table import ALLIED, AXIS, ESC, Table
from usaaf.harness import Apple2
from usaaf.harness.games import hosted_game
from usaaf.harness.machine.driving import run_to_question, type_with_disks
from usaaf.harness.machine.status import Wanted
from usaaf.rom import build_game
from usaaf.rom.games.bigthree import RECIPE
from usaaf.rom.save_disk import SavedGame, read_saves, save_disk_with
from usaaf.rom.tables.hires import title_page

rule = pytest.mark.rule
FROZEN = Path(__file__).with_name("frozen") / "version-1.state.gz"
CTRL_A, CTRL_S = "\x01", "\x13"
LOAD, SAVE, START, INPUT, QUIT = ("6" * count + " " for count in range(1, 6))  # from NEW


@cache
def booted():
    apple = Apple2(game="bigthree")
    apple.boot()
    apple.wait("PRESS SPACE TO BEGIN")
    return apple.snapshot()


@pytest.fixture
def menu():
    table = Table()
    table.apple.restore(booted())
    table.read_on()
    return table


def shows_title(table):
    return table.apple.read(0x2000, 0x2000) == title_page(RECIPE.folder / "data" / "title.png")


def save_on_a_new_disk(table):
    table.press(ESC + "4 I")
    if table.prompt == "ERASE_DISK":
        table.press("Y")
    table.press("1MINE\n ")


def saves(table):
    found = read_saves(build_game(game="bigthree").program, table.apple.machine.disk(2))
    return [save.name for save in found if save]


@rule(
    "BIG3.1.2a",
    "BIG3.1.3a",
    "BIG3.1.3b",
    "BIG3.1.3c",
    "BIG3.R86",
    "BIG3.R87",
    "BIG3.0d",
    "BIG3.1.3l",
)
def test_the_disk_boots_through_its_notice_to_the_picture_and_the_main_menu():
    apple = Apple2(game="bigthree", strict=True)
    apple.boot()
    apple.run_to("LoadOverlay")
    assert "SDJ ENTERPRISES" in apple.memory.row(21)
    apple.wait("PRESS SPACE TO BEGIN")
    rows = apple.screen()
    assert rows[20].split() == ["NEW", "LOAD", "SAVE", "START", "INPUT", "QUIT"]
    assert rows[21].split() == ["KEYBOARD", "AND", "JOYSTICK", "JOYSTICK", "ACTIVE"]
    assert apple.read(0x2000, 0x2000) == title_page(RECIPE.folder / "data" / "title.png")


@rule("BIG3.1.3d", "BIG3.R17", "BIG3.10a")
def test_new_tells_of_six_scenarios_and_says_which_are_estimated(menu):
    menu.press(" ")
    pages = [" ".join(" ".join(menu.apple.screen()).split()) + menu.press("6") for _ in range(7)]
    assert len(set(pages)) == 6
    assert ["ESTIMATED" in page for page in pages[:6]] == [False] * 3 + [True] * 3
    assert "NOT IN THIS ONE" in pages[0]


@rule("BIG3.1.1b", "BIG3.1.1d", "BIG3.1.3g", "BIG3.2.1a", "BIG3.R83")
@pytest.mark.parametrize("button", " L")
def test_start_begins_the_scenario_with_the_seats_that_were_chosen(menu, button):
    menu.press(" 444226" + "G77\n ")
    assert hosted_game("bigthree").progress(menu.apple.memory) is None
    menu.press(button)
    now = hosted_game("bigthree").progress(menu.apple.memory)
    assert (now.number, now.caption, now.humans) == (77, "Summer 1939", {AXIS, ALLIED})


@rule("BIG3.R88")
@pytest.mark.parametrize("keys", [SAVE, START])
def test_save_and_start_need_a_game(menu, keys):
    assert "THERE IS NO GAME" in menu.press(keys)


@rule("BIG3.5.2d", "BIG3.5.2e", "BIG3.5.2f", "BIG3.1.3i", "BIG3.R86", "BIG3.R88")
@pytest.mark.parametrize("keys", ["444 ", "44 ", "66 ", "R"])
def test_a_game_waits_at_the_main_menu_and_is_given_up_only_on_a_yes(keys):
    table = Table().end_turn()
    before = table.facts
    table.press(ESC)
    assert shows_title(table)
    table.press(keys)
    assert table.prompt == "DISCARD_GAME"
    table.press(" ")
    while table.peek("menu_choice") != 3:
        table.press("6")
    table.press(" ")
    assert (table.prompt, table.peek("mover"), table.facts) == ("VICTORY_POINTS", ALLIED, before)
    table.press(ESC + "66 Y")
    assert "THERE IS NO GAME" in table.press(START)


@rule("BIG3.1.3h", "BIG3.1.3m", "BIG3.1.3n", "BIG3.1.3o", "BIG3.1.3p", "BIG3.4.1b", "BIG3.4.1d")
@rule("BIG3.4.1e", "BIG3.R89")
def test_the_input_menu_shows_and_changes_each_player_s_device(menu):
    def rows_after(keys):
        menu.press(keys)
        return [row.strip() for row in menu.window.splitlines()]

    assert rows_after(INPUT)[0].split() == ["ACTIVE", "PLAYER", "DEVICE", "EXIT"]
    assert rows_after(" ")[1].endswith("KEYBOARD ACTIVE")
    assert [rows_after(keys)[2] for keys in ("6", " ", " ", "6 ", " ")] == [
        "AXIS PLAYER: JOYSTICK",
        "ALLIED PLAYER: KEYBOARD",
        "SOVIET PLAYER: KEYBOARD",
        "SOVIET PLAYER: JOYSTICK",
        "SOVIET PLAYER: KEYBOARD",
    ]
    menu.press("6 ")
    assert menu.prompt == "OPENING_MENU"


@rule("BIG3.4.1c", "BIG3.4.1b")
def test_with_no_joystick_all_share_the_keyboard():
    apple = Apple2(game="bigthree")
    for paddle in (0, 1):
        apple.machine.set_paddle(paddle, None)
    apple.boot()
    apple.wait("PRESS SPACE TO BEGIN")
    type_with_disks(apple, INPUT + " 66 ")
    assert not apple.shows("JOYSTICK")
    assert apple.shows("AXIS PLAYER: KEYBOARD")


@rule("BIG3.R83")
def test_a_seat_of_a_loaded_game_can_be_given_to_the_computer():
    table = Table(1, {AXIS, ALLIED})
    table.press(ESC + "6 66 ")
    assert "AXIS PLAYER: COMPUTER" in table.window
    table.press(ESC + "4 ")
    assert (table.prompt, table.peek("mover")) == ("VICTORY_POINTS", ALLIED)


@rule("BIG3.1.3j", "BIG3.5.2b", "BIG3.9f", "BIG3.R87", "BIG3.R86")
def test_the_theme_plays_unless_the_sound_is_off_and_esc_waits_for_it(menu):
    assert "SOUND ON" in menu.window
    lengths = []
    for keys in ("  ", CTRL_S):
        menu.press(keys)
        menu.apple.press(" ")
        menu.apple.run_to("PlayTheme")
        start = menu.apple.cycles
        menu.apple.press(ESC)
        lengths.append((menu.apple.cycles - start) / 1_020_484)
        menu.read_on()
    assert (0.3 < lengths[0] < 3, lengths[1] < 0.05, "SOUND OFF" in menu.window) == (True,) * 3


@rule("BIG3.1.3e", "BIG3.1.3f", "BIG3.1.1d", "BIG3.R88", "BIG3.R85")
def test_a_saved_game_goes_on_just_as_the_one_that_was_saved(menu):
    table = Table(4, {AXIS})
    table.apple.write("air_orders", [1] * 6)
    save_on_a_new_disk(table.end_turn())
    assert saves(table) == ["MINE"]
    menu.apple.restore(table.apple.snapshot())
    menu.apple.boot()
    menu.apple.wait("PRESS SPACE TO BEGIN")
    menu.press(LOAD + "1")
    assert shows_title(menu)
    for game in (table, menu):
        game.press("  F")
        game.press("F")
    assert menu.apple.memory.state == table.apple.memory.state
    assert menu.window.startswith("SPRING 1940  AXIS")


@rule("BIG3.1.3k", "BIG3.5.2a", "BIG3.R88", "BIG3.R86")
def test_autosave_writes_savegame_at_each_phase_one_or_says_why_not():
    table = Table()
    table.press(ESC)
    assert "AUTOSAVE OFF" in table.window
    table.press(CTRL_A + " ")
    assert (table.prompt, len(table.news)) == ("VICTORY_POINTS", 1)
    save_on_a_new_disk(table)
    table.press(" ")
    table.end_turn()
    assert (saves(table), len(table.news)) == (["MINE", "SAVEGAME"], 1)
    table.press(ESC + "RY2")
    assert table.window.startswith("SUMMER 1939  ALLIED")


def test_between_two_people_phase_one_is_a_hand_over_that_a_save_comes_back_to():
    table = Table(1, {AXIS, ALLIED})
    assert run_to_question(table.apple).wanted is Wanted.SPACE
    status = run_to_question(table.end_turn().apple)
    assert (status.wanted, status.seat) == (Wanted.HAND_OVER, ALLIED)
    assert run_to_question(table.recount().apple) == status


@rule("BIG3.R83")
def test_esc_pauses_a_game_between_computers_at_the_next_phase_one(menu):
    type_with_disks(menu.apple, " A  ")
    menu.apple.run_to("ComputerOperates")
    menu.press(ESC)
    assert (menu.prompt, menu.peek("mover")) == ("OPENING_MENU", ALLIED)
    menu.press(" ")
    assert menu.prompt == "GAME_OVER"
    menu.press(ESC + " ")
    assert menu.prompt == "GAME_OVER"


def test_a_save_of_version_one_opens_whole_and_plays_on(menu):
    saved = SavedGame(gzip.decompress(FROZEN.read_bytes()), 1)
    menu.apple.insert(save_disk_with(build_game(game="bigthree").program, [saved]), 2)
    for key in "R1L":  # L loads a game that was made with other tables
        menu.apple.press(key)
        menu.apple.settle()
        if menu.prompt == "INSERT_SAVE_DISK":
            menu.apple.press(" ")
            menu.apple.settle()
        if menu.prompt == "VICTORY_POINTS":
            break
    assert menu.window.startswith("SUMMER 1940  AXIS")
    assert (menu.apple.number("game_number"), menu.owner("WARSAW")) == (1939, AXIS)
    assert (menu.piece(61).at, menu.piece(47).at, menu.peek("unit_count")) == (
        "PRIPET",
        "WASHINGTON",
        86,
    )
    assert menu.end_turn().window.startswith("WINTER 1940  AXIS")
