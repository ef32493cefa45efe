"""The kernel and its libraries, linked with a game that is not U.S.A.A.F."""

import shutil
from dataclasses import replace

import pytest

from support import saves, tiny
from support.cc65 import build_with_cc65
from usaaf.disk import Disk
from usaaf.harness.machine.status import Status, Wanted
from usaaf.rom import DataError, build, build_game
from usaaf.rom.disk_label import SAVE_DISK, SIDE_ONE, disk_kind, disk_label
from usaaf.rom.save_disk import read_saves, save_disk_with


def waiting(apple):
    apple.settle()
    return apple.memory.prompt, apple.memory.status.wanted


def test_it_has_one_side_that_names_it():
    game = tiny.game()
    assert (len(game.sides), list(game.program.warnings)) == (1, [])
    label = disk_label(tiny.disk())
    assert (label.kind, label.game_id, label.title) == (SIDE_ONE, 200, "TINY ISLAND")
    assert [disk_kind(tiny.disk(), game_id) for game_id in (None, 200, 0)] == [1, 1, None]
    with pytest.raises(DataError, match="only one side"):
        _ = game.side2


def test_it_assembles_to_the_same_bytes_as_with_cc65(tmp_path):
    recipe = tiny.RECIPE
    folders = build.include_dirs(None, recipe)
    theirs = build_with_cc65(build.sources(recipe), recipe.config, folders, tmp_path)
    ours = tiny.game().program.files
    assert len(ours["resident.bin"]) > 3000
    assert {name: theirs[name] for name in ours if ours[name]} == {
        name: data for name, data in ours.items() if data
    }


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"title": "Tiny"}, "capitals"),
        ({"sides": 3}, "1 or 2 sides"),
        ({"id": 256}, "0 to 255"),
        ({"libraries": ["hex"]}, "no library named hex"),
    ],
)
def test_a_wrong_recipe_is_refused(change, cause):
    with pytest.raises(ValueError, match=cause):
        replace(tiny.RECIPE, **change)


def test_an_unknown_game_gets_the_list_of_known_ones():
    with pytest.raises(DataError, match=r"no game named 'chess': the games are usaaf"):
        build_game(game="chess")


def test_each_option_steps_through_its_settings_and_round_again():
    apple = tiny.at_opening_menu()
    apple.expect("1-3 CHANGE")
    seen = []
    for _ in range(9):
        apple.type("3")
        apple.settle()
        seen.append(apple.screen()[6].strip())
    assert seen == [f"(3) SPADES: {n}" for n in (6, 7, 8, 9, 1, 2, 3, 4, 5)]


def test_the_treasure_is_found_by_walking_to_it_and_digging():
    apple = tiny.in_camp(strict=True)
    x, y = apple.peek("treasure_x"), apple.peek("treasure_y")
    apple.type("HD")
    apple.wait(f"THE TREASURE IS {abs(x - 12) + abs(y - 6)} STEPS AWAY")
    apple.type("3" * (x - 12) + "7" * (12 - x) + "5" * (y - 6) + "1" * (6 - y) + "D")
    apple.wait("YOU HAVE FOUND THE TREASURE")
    apple.press("SPACE")
    apple.wait("PRESS SPACE TO BEGIN")


def test_the_cursor_stops_at_the_edges_of_a_small_map():
    apple = tiny.in_camp()
    apple.type("H" + "3" * 15 + "5" * 8)
    apple.wait("AT 23,11")
    assert (apple.peek("view_x"), apple.peek("view_y")) == (24 - 20, 12 - 10)


def test_the_status_block_follows_the_questions():
    apple = tiny.at_opening_menu()
    apple.run(0.1)
    assert apple.memory.status == Status(200, None, 0xE0, Wanted.MENU, 0, 0)
    apple.type("G")
    assert waiting(apple) == ("GAME_NUMBER", Wanted.NUMBER)
    apple.type("7\r ")
    assert waiting(apple) == ("CAMP", Wanted.MENU)
    apple.type("H")
    apple.run(0.05)
    assert apple.memory.status.wanted is Wanted.NOTHING
    assert waiting(apple) == ("DIG", Wanted.MAP)
    apple.press("ESC")
    apple.type("S")
    assert waiting(apple) == ("INSERT_SAVE_DISK", Wanted.SPACE)
    assert apple.memory.status[-2:] == (SAVE_DISK, 1)
    apple.type(" ")
    assert waiting(apple) == ("SAVE_DISK_TROUBLE", Wanted.SPACE)
    assert apple.memory.status[-2:] == (SAVE_DISK, 1)
    apple.insert(tiny.save_disk())
    apple.type(" ")
    assert waiting(apple) == ("SAVE_WHICH", Wanted.KEY)
    assert apple.memory.status.disk == 0
    apple.type("1\r")
    assert waiting(apple) == ("INSERT_GAME_DISK", Wanted.SPACE)
    apple.expect("INSERT GAME DISK AND PRESS SPACE")
    assert apple.memory.status[1:2] + apple.memory.status[-2:] == (0, SIDE_ONE, 1)


def test_reset_clears_the_status_block():
    apple = tiny.in_camp()
    apple.type("S")
    apple.wait("INSERT SAVE DISK")
    apple.press("RESET")
    apple.run_to("Start")
    assert apple.memory.status == Status(200, None, 0, Wanted.NOTHING, 0, 0)


def test_a_hand_over_names_the_next_seat_and_waits_for_space_alone():
    apple = tiny.in_camp()
    apple.start("AwaitHandOver", a=1)
    apple.press("ESC")
    assert waiting(apple) == ("HAND_OVER", Wanted.HAND_OVER)
    assert apple.memory.status.seat == 1
    apple.press("SPACE")
    apple.run(0.05)
    assert apple.memory.status.wanted is Wanted.NOTHING


def test_a_game_is_saved_and_resumed():
    apple = tiny.in_camp()
    apple.type("HD3D")
    apple.press("ESC")
    disk = tiny.save(apple, tiny.save_disk(), 3)
    other = saves.offer(tiny.at_resume_prompt(), disk, 2)
    assert other.screen()[8].split() == ["(3)", "GAME", "7", "2", "DUG"]
    other.press("3")
    other.wait("HOLES DUG: 2 OF 5")
    assert other.memory.state == apple.memory.state


def test_an_older_save_goes_through_the_games_own_upgrade(tmp_path):
    folder = shutil.copytree(tiny.FOLDER, tmp_path / "tiny")
    state = folder / "state.s"
    text = state.read_text().replace("SAVE_VERSION    = 1", "SAVE_VERSION = 2")
    state.write_text(text.replace(".proc UpgradeSave\n", ".proc UpgradeSave\n sta spades\n"))
    later = build_game(game=replace(tiny.RECIPE, path=folder))
    disk = tiny.save(tiny.in_camp(), tiny.save_disk())
    tiny.save(tiny.in_camp(built=later), disk, 2)
    for slot, spades in (("1", 1), ("2", 5)):
        apple = saves.offer(tiny.at_resume_prompt(built=later), disk, 2)
        apple.press(slot)
        apple.wait(f"HOLES DUG: 0 OF {spades}")
    older = saves.offer(tiny.at_resume_prompt(), disk, 2)
    older.press("2")
    older.wait("A NEWER VERSION SAVED THAT GAME")


# ---- Other games' disks


def test_another_games_side_is_refused_by_name():
    apple = tiny.in_camp()
    apple.insert(Disk.from_sectors(build_game().side1))
    apple.type("H")
    apple.wait("INSERT GAME DISK")
    apple.expect("THAT DISK BELONGS TO U.S.A.A.F.")
    apple.insert(tiny.disk())
    apple.type(" ")
    assert waiting(apple) == ("DIG", Wanted.MAP)


def test_usaaf_refuses_this_games_disk_by_name(apple):
    apple.insert(tiny.disk())
    apple.press("SPACE")
    apple.wait("THAT DISK BELONGS TO TINY ISLAND")


@pytest.mark.parametrize("stranger", [saves.first_release_disk, saves.empty_disk])
def test_another_games_save_disk_is_refused_by_name_and_never_erased(stranger):
    apple, disk = tiny.in_camp(), stranger()
    before = disk.to_sectors()
    apple.type("S")
    saves.offer(apple, disk, 2).expect("THAT DISK BELONGS TO U.S.A.A.F.")
    apple.expect_not("INITIALIZE")
    apple.type("IY")
    apple.settle()
    assert apple.machine.disk(2).to_sectors() == before


def test_a_blank_disk_swapped_for_another_games_at_the_last_moment_is_not_erased():
    apple, disk = tiny.in_camp(), saves.empty_disk()
    apple.type("S")
    saves.offer(apple, Disk.blank(), 2).press("I")
    apple.insert(disk, 2)
    apple.press("Y")
    apple.wait("THAT DISK BELONGS TO U.S.A.A.F.")
    assert apple.machine.disk(2).to_sectors() == saves.empty_disk().to_sectors()


def test_usaaf_refuses_this_games_save_disk_whose_version_its_first_release_refuses_too():
    assert disk_label(tiny.save_disk()).build[0] == 2
    assert disk_label(saves.empty_disk()).build[0] == 1
    apple = saves.offer(saves.at_resume_prompt(), tiny.save_disk())
    apple.expect("THAT DISK BELONGS TO TINY ISLAND")


# ---- The library autosave


def test_an_autosave_takes_its_own_slot_or_the_first_empty_one_and_says_why_not():
    built = build_game(game=replace(tiny.RECIPE, libraries=[*tiny.RECIPE.libraries, "autosave"]))
    apple = tiny.in_camp(built=built)

    def autosave(disk):
        apple.insert(disk, 2)
        end = apple.call("AutoSave", within=20)
        apple.machine.disk(2)  # brings it up to date
        return apple.read(end.ay, 40).partition(b"\0")[0] if end.carry else None

    disk = tiny.save(apple, tiny.save_disk(), 1)
    for holes in (1, 2):
        apple.poke("hole_count", holes)
        assert autosave(disk) is None
        first, second, *rest = read_saves(built.program, disk)
        assert (first.name, second.name, second.summary[0]) == ("", "SAVEGAME", holes)
        assert rest == [None] * 4
    assert autosave(save_disk_with(built.program, [first] * 6)) == b"THE SAVE DISK IS FULL"
    assert autosave(replace(disk, write_protected=True)) == b"THE SAVE DISK IS WRITE-PROTECTED"
    assert autosave(saves.empty_disk()).startswith(b"THERE IS NO SAVE DISK")
