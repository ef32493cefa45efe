"""Saving and resuming by keys."""

import pytest

from support import saves
from support.game import begin, month_number, new_game
from support.saves import at_first_chance, at_resume_prompt, empty_disk, load, offer, save, state
from usaaf.disk import Disk
from usaaf.harness import Apple2

CHANCE = "A CHANCE TO SAVE"


def rows(apple, first, last):
    return [row.rstrip() for row in apple.screen()[first : last + 1]]


@pytest.mark.rule("1.4b")
def test_a_blank_disk_is_initialized_during_a_game_after_a_confirmation():
    apple, disk = at_first_chance(), Disk.blank()
    before = state(apple)
    apple.press("S")
    offer(apple, disk)
    apple.press("I")
    apple.expect("THIS ERASES THE DISK IN DRIVE 1.")
    apple.press("N")
    apple.expect("UNFORMATTED")
    assert not apple.machine.take_written_disks()
    apple.type("IY")
    apple.wait("INITIALIZING TRACK 17 OF 34")
    apple.wait("SAVE AS WHICH GAME (1-6)?")
    assert rows(apple, 2, 17)[::3] == [f"({slot}) EMPTY" for slot in range(1, 7)]
    assert state(apple) == before


@pytest.mark.rule("1.4c", "3.1a")
def test_a_disk_holds_six_games_and_each_is_resumed_from_the_opening_menu():
    apple, disk, games = at_first_chance(), empty_disk(), {}
    for slot in range(1, 7):
        apple.poke("game_number", slot)
        save(apple, disk, slot)
        games[slot] = state(apple)
    for slot, game in games.items():
        assert state(load(at_resume_prompt(), disk, slot)) == game


def test_the_list_shows_name_date_scenario_and_damage():
    apple, disk = at_first_chance(), empty_disk()
    apple.poke("damage_level", 0)
    save(apple, disk, 1)
    changes = {"scenario": 2, "is_campaign": 0x80, "day_of_month": 28, "damage_level": 100}
    for name, value in (changes | {"month": month_number(1945, 3)}).items():
        apple.poke(name, value)
    save(apple, disk, 6, "THE LONGEST NAME")
    apple.poke("scenario", 0)
    save(apple, disk, 2, "big week")
    listed = offer(at_resume_prompt(), disk)
    assert rows(listed, 2, 8) + rows(listed, 17, 18) == [
        "(1) GAME 1943                 1 FEB 1944",
        "    PHASE II SHORT      DAMAGE LEVEL   0",
        "",
        "(2) BIG WEEK                 28 MAR 1945",
        "    PHASE I CAMPAIGN    DAMAGE LEVEL 100",
        "",
        "(3) EMPTY",
        "(6) THE LONGEST NA           28 MAR 1945",
        "    PHASE III CAMPAIGN  DAMAGE LEVEL 100",
    ]


def test_a_save_is_laid_out_as_the_docs_say_and_changes_nothing_in_the_game():
    apple = at_first_chance()
    apple.poke("damage_level", 7)
    before = saves.padded_state(apple)
    disk = save(apple, empty_disk(), 3, "BERLIN")
    assert saves.saved_game(disk, 3) == before == saves.padded_state(apple)
    name = b"BERLIN".ljust(14, b"\0")
    assert saves.directory(disk)[2][3:] == (name, 1943, 1, 0, month_number(1944, 2), 1, 7)
    assert disk.sectors(1)[0].data == disk.sectors(2)[0].data
    apple.expect(CHANCE)


def test_a_game_is_replaced_only_after_a_yes_and_is_written_beside_the_old_one():
    apple = at_first_chance()
    disk = save(apple, empty_disk(), 1, "OLD")
    old_track = saves.first_track(disk, 1)
    old_sectors = disk.sectors(old_track)
    apple.poke("damage_level", 9)
    apple.press("S")
    offer(apple, disk)
    apple.press("1")
    apple.expect("REPLACE GAME 1?")
    apple.press("N")
    apple.expect("SAVE AS WHICH GAME")
    apple.type("1Y\n")
    apple.wait("SAVED AS GAME 1")
    assert saves.saved_game(apple.machine.disk(), 1) == saves.padded_state(apple)
    assert disk.sectors(old_track) == old_sectors


@pytest.mark.parametrize(
    ("number", "keys", "name"),
    [
        (1943, "", "OLD"),
        (1943, "NEW", "NEW"),
        (1943, "\bX", "OLX"),
        (1943, "\b\b\b\b A\t^B C", "AB C"),
        (1944, "", ""),
        (1943 + 256, "", ""),
    ],
)
def test_a_name_can_be_corrected_and_the_same_game_offers_its_old_one(number, keys, name):
    apple = at_first_chance()
    disk = save(apple, empty_disk(), 1, "OLD")
    apple.write("game_number", number.to_bytes(2, "little"))
    apple.press("S")
    offer(apple, disk)
    apple.type("1Y")
    for key in keys:
        apple.press({"\b": "LEFT", "\t": "CTRL-I"}.get(key, key))
    assert apple.screen()[21].rstrip() == f"NAME THIS GAME: {name}".rstrip()


@pytest.mark.parametrize("keys", ["", "1", "1NAME", "07X"])
def test_escape_backs_out_a_step_at_a_time_and_writes_nothing(keys):
    apple = at_first_chance()
    before = state(apple)
    apple.press("S")
    offer(apple, empty_disk())
    apple.type(keys)
    if keys.startswith("1"):
        apple.press("ESC")
    apple.expect("SAVE AS WHICH GAME")
    apple.press("ESC")
    saves.return_to_game(apple)
    apple.expect(CHANCE)
    assert state(apple) == before
    assert not apple.machine.take_written_disks()


def test_escape_at_the_first_prompt_goes_straight_back():
    saving, resuming = at_first_chance(), at_resume_prompt()
    saving.press("S")
    saving.wait("INSERT SAVE DISK")
    saving.press("ESC")
    saving.expect(CHANCE)
    resuming.press("ESC")
    resuming.wait("PRESS SPACE TO BEGIN")


def test_an_empty_slot_is_not_resumed_and_backing_out_asks_for_side_one():
    apple = offer(at_resume_prompt(), empty_disk())
    apple.press("4")
    apple.expect("GAME 4 IS EMPTY")
    apple.press("ESC")
    apple.expect("INSERT SIDE ONE AND PRESS SPACE")
    apple.insert("side1")
    apple.press("SPACE")
    apple.wait("PRESS SPACE TO BEGIN")


def test_backing_out_of_a_save_straight_after_a_load_asks_for_side_two():
    disk = save(at_first_chance(), empty_disk(), 1)
    saves.return_to_game(apple := load(at_resume_prompt(), disk, 1))
    apple.press("S")
    offer(apple, disk).press("ESC")
    apple.expect("INSERT SIDE TWO AND PRESS SPACE")


@pytest.mark.rule("3.1b")
def test_with_two_drives_the_game_disk_stays_in_drive_one():
    apple, disk = Apple2(), empty_disk()
    apple.boot()
    apple.wait("PRESS SPACE TO BEGIN")
    apple.press("2")
    begin(apple)
    saves.to_first_chance(apple)
    apple.press("S")
    offer(apple, disk, drive=2)
    apple.press("ESC")
    apple.expect(CHANCE)
    apple.press("S")
    offer(apple, disk, drive=2)
    apple.type("1\n")
    apple.wait("SAVED AS GAME 1")
    apple.expect_not("INSERT")
    apple.type(" C")
    apple.run_to("CombatPhase")
    assert apple.machine.take_written_disks() == [disk]
    assert load(at_resume_prompt(), disk, 1).peek("drive_count") == 1


@pytest.mark.rule("1.4a", "R5")
def test_saving_is_offered_after_the_luftwaffes_two_phases_even_if_the_computer_plays_them():
    apple = at_first_chance()
    apple.expect("NEXT: COMBAT")
    apple.poke("skip_messages", apple.constant("SKIP_ALWAYS"))
    apple.press("C")
    apple.wait("NEXT: THE USAAF'S MORNING")
    disk = save(apple, empty_disk(), 1)
    apple.press("C")
    apple.wait("USAAF MORNING BRIEFING")

    resumed = load(at_resume_prompt(), disk, 1)
    saves.return_to_game(resumed)
    resumed.expect("NEXT: THE USAAF'S MORNING")


def computer_game_at_a_pause():
    return saves.pause_after(new_game(players="computer"), days=1)


def play_days(apple, count):
    apple.press("C")
    for _ in range(count):
        apple.run_to("OvernightPhase", within=600)
    return state(apple)


@pytest.mark.rule("1.4d", "R5")
@pytest.mark.parametrize("days", [2, pytest.param(25, marks=pytest.mark.slow)])
def test_a_resumed_game_goes_on_byte_for_byte_as_one_that_never_stopped(days):
    never_stopped = play_days(computer_game_at_a_pause(), days)
    disk = save(computer_game_at_a_pause(), empty_disk(), 1)
    resumed = Apple2(seed=days, strict=True)
    resumed.boot()
    resumed.wait("PRESS SPACE TO BEGIN")
    resumed.type("1 ")
    saves.return_to_game(load(resumed, disk, 1))
    assert play_days(resumed, days) == never_stopped
