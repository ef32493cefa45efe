"""Every way a save disk can be wrong has its message, and none harms a game or a disk."""

from functools import cache

import pytest

from support import saves
from support.floppies import pattern_disk, scratch, vector
from support.saves import TROUBLE, at_first_chance, empty_disk, offer, rewrite, state, try_again
from usaaf.disk import Disk, Track, read_image

INITIALIZE = "(I)NITIALIZE"


@cache
def _one_game():
    return saves.save(at_first_chance(number=7), empty_disk(), 1, "OLD")


def one_game():
    return _one_game().copy()


def protected(disk):
    disk.write_protected = True
    return disk


def both_directories(change):
    disk = one_game()
    for track in saves.DIRECTORY_TRACKS:
        change(disk, track)
    return disk


def saving(disk):
    apple = at_first_chance()
    apple.press("S")
    return offer(apple, disk)


def loading(disk):
    """As after RESET in combat, with a game in memory."""
    apple = at_first_chance()
    apple.load_area("SAVING")
    apple.start("LoadGame")
    return offer(apple, disk)


DISKS = {
    "none": (lambda: None, "THE DISK IS UNFORMATTED, OR MISSING.", True),
    "blank": (Disk.blank, "THE DISK IS UNFORMATTED, OR MISSING.", True),
    "DOS 3.3": (lambda: read_image(vector("blank-nodos.do")), "THAT IS NOT A SAVE DISK.", True),
    "side 1": (lambda: "side1", "THAT IS THE GAME DISK.", False),
    "side 2": (lambda: "side2", "THAT IS THE GAME DISK.", False),
    "newer": (lambda: rewrite(one_game(), 1, 15, 5, [2]), "NEWER VERSION MADE THIS", False),
    "bad sectors": (
        lambda: both_directories(lambda disk, track: scratch(disk, track, 0)),
        "THE DISK HAS A BAD SECTOR.",
        True,
    ),
    "bad directories": (
        lambda: both_directories(lambda disk, track: rewrite(disk, track, 0, 251, b"X")),
        "THE DISK'S LIST OF GAMES IS DAMAGED.",
        True,
    ),
}


@pytest.mark.parametrize("kind", DISKS)
@pytest.mark.parametrize("begin", [saving, loading])
def test_a_disk_that_will_not_do_is_named_and_another_can_be_tried(begin, kind):
    make_disk, message, may_initialize = DISKS[kind]
    apple = begin(make_disk())
    apple.expect(message)
    is_offered = may_initialize and begin is saving
    assert apple.shows(INITIALIZE) == is_offered
    apple.press("I" if not is_offered else "X")
    apple.expect(TROUBLE)
    apple.run(1.1)
    assert not apple.machine.motor_on
    apple.insert(one_game())
    try_again(apple).expect("(1) OLD")
    assert state(apple) == state(at_first_chance())
    assert not apple.machine.take_written_disks()


@pytest.mark.parametrize("begin", [saving, loading])
def test_escape_leaves_a_trouble_for_the_game_disk(begin):
    apple = begin(pattern_disk())
    apple.press("ESC")
    apple.expect("INSERT SIDE TWO AND PRESS SPACE")


def test_a_protected_disk_is_loaded_from_but_not_saved_to():
    rows = [row.rstrip() for row in saving(protected(one_game())).screen()[1:] if row.strip()]
    assert rows == [
        "THE DISK IS WRITE-PROTECTED.",
        "UNCOVER ITS NOTCH, OR USE ANOTHER.",
        "SPACE TRY AGAIN  ESC BACK",
    ]
    saves.load(saves.at_resume_prompt(), protected(one_game()), 1)


def test_a_disk_protected_at_the_last_moment_is_not_written():
    apple = saving(one_game())
    saves.choose_and_name(apple, 1, "NEW")
    apple.insert(protected(one_game()))
    apple.press("RETURN")
    apple.wait("THE DISK IS WRITE-PROTECTED.")


def damaged_side(apple):
    disk = apple.disk("side2").copy()
    for track in range(20):
        disk.place(4 * track, None)
    return disk


AT_THE_CONFIRMATION = {
    "none": (lambda _: None, "THERE IS NO DISK IN THE DRIVE."),
    "protected": (lambda _: protected(Disk.blank()), "THE DISK IS WRITE-PROTECTED."),
    "side 1": (lambda _: "side1", "THAT IS THE GAME DISK."),
    "side 2": (lambda _: "side2", "THAT IS THE GAME DISK."),
    "half-erased side": (damaged_side, "THAT IS THE GAME DISK."),
    "games": (lambda _: one_game(), "THE DISK HAS BEEN CHANGED."),
    "newer": (lambda _: rewrite(one_game(), 1, 15, 5, [2]), "NEWER VERSION MADE THIS"),
}


@pytest.mark.rule("1.4b")
@pytest.mark.parametrize("kind", AT_THE_CONFIRMATION)
def test_a_disk_slipped_in_at_the_confirmation_is_not_formatted(kind):
    make_disk, message = AT_THE_CONFIRMATION[kind]
    apple = saving(pattern_disk())
    apple.press("I")
    apple.insert(make_disk(apple))
    apple.press("Y")
    apple.wait(message)
    assert not apple.machine.take_written_disks()


def test_a_disk_with_no_whole_directory_can_be_initialized_again():
    apple = saving(both_directories(lambda disk, track: scratch(disk, track, 0)))
    apple.type("IY")
    apple.wait("(1) EMPTY")


@pytest.mark.parametrize(
    ("other", "message"), [("side2", "THAT IS THE GAME DISK."), (None, "HAS BEEN CHANGED.")]
)
def test_a_disk_changed_after_its_list_was_shown_is_not_written(other, message):
    apple = saving(empty_disk())
    saves.choose_and_name(apple, 1, "NEW")
    apple.insert(other or one_game())
    apple.press("RETURN")
    apple.wait(message)
    assert not apple.machine.take_written_disks()


def game_track():
    return saves.first_track(one_game(), 1)


GAMES = {
    "THE DISK HAS A BAD SECTOR.": lambda: scratch(one_game(), game_track() + 1, 2),
    "THAT SAVED GAME IS DAMAGED.": lambda: rewrite(one_game(), game_track() + 1, 4, 255, b"X"),
    "A NEWER VERSION SAVED THAT GAME.": lambda: saves.rewrite_directory(
        one_game(), 0, [saves.directory(one_game())[0].version + 1]
    ),
}


@pytest.mark.parametrize("message", GAMES)
def test_a_game_that_cannot_be_loaded_leaves_the_one_in_memory(message):
    apple = loading(GAMES[message]())
    apple.press("1")
    apple.wait(message)
    assert state(apple) == state(at_first_chance())
    apple.insert(one_game())
    try_again(apple).press("1")
    apple.wait("GAME 1 IS LOADED")
    assert state(apple) == state(at_first_chance(number=7))


@pytest.mark.parametrize("track", saves.DIRECTORY_TRACKS)
def test_either_directory_is_enough_and_the_next_save_mends_the_other(track):
    disk = scratch(one_game(), track, 0)
    saves.load(saves.at_resume_prompt(), disk, 1)
    saves.save(at_first_chance(), disk, 2)
    assert disk.sectors(1)[0].data == disk.sectors(2)[0].data
    assert saves.saved_game(disk, 1) == saves.saved_game(one_game(), 1)


def test_a_disk_that_was_formatted_only_in_part_is_known_by_its_better_track():
    disk = both_directories(lambda disk, track: rewrite(disk, track, 0, 251, b"X"))
    disk.place(4 * 2, None)
    loading(disk).expect("THE DISK'S LIST OF GAMES IS DAMAGED.")


def test_a_disk_changed_after_its_list_was_shown_is_not_loaded_from():
    apple = loading(one_game())
    apple.insert(empty_disk())
    apple.press("1")
    apple.wait("THE DISK HAS BEEN CHANGED.")


@pytest.mark.parametrize(("sector", "field"), [(4, "address"), (15, "data")])
def test_a_save_that_cannot_be_written_leaves_the_old_game(sector, field):
    spare_track = 3 + 5 - game_track()
    disk = scratch(one_game(), spare_track, sector, field)
    apple = saving(disk)
    apple.type("1Y\n")
    apple.wait("THE DISK DID NOT KEEP WHAT WAS WRITTEN.")
    apple.expect_not(INITIALIZE)
    assert saves.saved_game(apple.machine.disk(), 1) == saves.saved_game(one_game(), 1)


@pytest.mark.parametrize(("failures", "outcome"), [(2, "SAVED AS"), (3, "DID NOT KEEP")])
def test_what_reads_back_wrong_is_written_again_but_not_for_ever(failures, outcome):
    apple = saving(one_game())
    apple.type("1Y\n")
    for _ in range(failures):
        apple.run_to("VerifyTrack")
        apple.insert(rewrite(apple.machine.disk().copy(), apple.peek("disk_track"), 14, 255, b"X"))
    assert apple.wait("SAVED AS", "DID NOT KEEP") == outcome
    expected = at_first_chance(number=1943 if outcome == "SAVED AS" else 7)
    assert saves.saved_game(apple.machine.disk(), 1) == saves.padded_state(expected)


@pytest.mark.parametrize(("track", "failures"), [(0, 6), (9, 3)])
def test_a_track_that_will_not_format_stops_the_formatting(track, failures):
    apple = saving(pattern_disk())
    apple.type("IY")
    while failures:
        apple.run_to("ReadSectors")
        if apple.peek("disk_track") == track:
            disk = apple.machine.disk().copy()
            disk.place(4 * track, Track.from_sectors(track, [bytes(256)] * 15))
            apple.insert(disk)
            failures -= 1
    apple.wait("THE DISK DID NOT KEEP WHAT WAS WRITTEN.", within=5)


def test_reset_while_saving_returns_to_the_menu_with_the_game_and_the_old_save():
    apple = saving(one_game())
    apple.type("1Y\n")
    apple.run_to("WriteStream")
    apple.run(0.005)
    apple.press("RESET")
    apple.wait("A CHANCE TO SAVE")
    assert state(apple) == state(at_first_chance())
    disk = apple.machine.disk()
    assert saves.saved_game(disk, 1) == saves.saved_game(one_game(), 1)
    assert saves.saved_game(saves.save(apple, disk, 1), 1) == saves.padded_state(apple)
