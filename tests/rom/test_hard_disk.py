"""All the games on one ProDOS volume, read and written through a card's block driver."""

import gzip
import random
import struct
from functools import cache
from pathlib import Path

import pytest

from support import saves, tiny
from support.game import opening_keys
from usaaf.disk import DiskError, HardDisk
from usaaf.emu import Stop
from usaaf.harness import Apple2
from usaaf.harness.games import hosted_game
from usaaf.rom import build_game, games
from usaaf.rom.hard_disk import Installed, make_hard_disk, save_disk_of, saves_file, saves_on
from usaaf.rom.hard_disk.prodos import Volume, read_volume
from usaaf.rom.save_disk import read_saves

USAAF, TINY = "1", "2"


def both():
    return [build_game(), tiny.game()]


@cache
def _fresh():
    return make_hard_disk([Installed(game, saves_file(game)) for game in both()])


def fresh():
    return _fresh().copy()


def start(disk, key, **options):
    apple = Apple2(disk=disk, labels=both()[int(key) - 1].program, **options)
    apple.boot()
    apple.wait("PRESS A GAME'S NUMBER")
    apple.type(key)
    apple.wait("PRESS SPACE TO BEGIN")
    return apple


def at_the_name(disk, holes, **options):
    apple = start(disk, TINY, **options)
    apple.type("G7\r ")
    apple.wait("THE CAMP")
    apple.poke("hole_count", holes)
    apple.type("S2")
    if apple.wait("REPLACE", "NAME THIS GAME") == "REPLACE":
        apple.press("Y")
    apple.settle()
    return apple


def saved(disk, holes, **options):
    apple = at_the_name(disk, holes, **options)
    apple.press("RETURN")
    apple.wait("SAVED AS GAME 2")
    return apple.machine.hard_disk.copy()


def holes_in_save(disk, **options):
    apple = start(disk, TINY, **options)
    apple.type("1 2")
    apple.wait("GAME 2 IS LOADED")
    apple.press("SPACE")
    apple.wait("THE CAMP")
    return apple.peek("hole_count")


def test_the_menu_lists_the_games_and_ignores_other_keys():
    apple = Apple2(disk=fresh())
    apple.boot()
    apple.wait("PRESS A GAME'S NUMBER")
    apple.type("03A")
    apple.settle()
    assert [row.strip() for row in apple.screen() if row.strip()] == [
        *("WARGAMES", "(1) U.S.A.A.F.", "(2) TINY ISLAND", "PRESS A GAME'S NUMBER")
    ]


@pytest.mark.parametrize("slot", [2, 5, 7])
def test_a_game_is_saved_and_resumed_from_any_slot_in_48k(slot):
    options = {
        "hard_disk_slot": slot,
        "slot": 1,
        "language_card": False,
        "seed": slot,
        "strict": True,
    }
    assert holes_in_save(saved(fresh(), 3, **options), **options) == 3


def test_usaaf_plays_as_from_floppies_with_no_disk_to_turn():
    apple = start(fresh(), USAAF)
    apple.type(opening_keys(players="computer") + " S")
    apple.wait("PRESS SPACE TO GO ON")
    saves.pause_after(apple, 2)
    assert saves.state(apple) == saves.state(
        saves.pause_after(saves.new_game(players="computer"), 2)
    )
    apple.type("S6\r")
    apple.wait("SAVED AS GAME 6")
    game, disk = build_game(), apple.machine.hard_disk
    found = read_saves(game.program, save_disk_of(game, saves_on(disk, both())["usaaf"]))
    assert found[5].state == saves.padded_state(apple)
    assert read_volume(disk)[1]["TINY.SAVES"] == saves_file(tiny.game())

    other = start(disk.copy(), USAAF)
    other.type("1 6")
    other.wait("GAME 6 IS LOADED")
    assert saves.state(other) == saves.state(apple)


def test_wherever_the_power_fails_the_slot_holds_the_old_game_or_the_new():
    apple = at_the_name(saved(fresh(), 1), 2)
    apple.press("RETURN", ahead=True)
    seen = []
    while apple.machine.run(2_000_000, until_block_written=True) is Stop.BLOCK_WRITTEN:
        whole, torn = apple.machine.hard_disk.copy(), apple.machine.hard_disk.copy()
        torn.write(apple.machine.stop_address, random.Random(len(seen)).randbytes(512))
        seen.append((holes_in_save(torn), holes_in_save(whole)))
        assert holes_in_save(saved(torn, 4)) == 4
    assert seen == [(1, 1), (1, 1), (2, 2)]


def test_a_locked_disk_says_so():
    disk = fresh()
    disk.write_protected = True
    apple = start(disk, TINY)
    apple.type(" S")
    if apple.wait("WHICH GAME", "WRITE-PROTECTED") == "WHICH GAME":
        apple.type("1\r")
    apple.wait("WRITE-PROTECTED")
    assert apple.machine.hard_disk.to_blocks() == fresh().to_blocks()


def find_entry(disk, name):
    directory = disk.read(2)
    return directory.index(name.encode() + b"\0") - 1


@pytest.mark.parametrize("change", ["deleted", "key block", "index"])
def test_a_game_whose_saves_a_disk_tool_has_moved_is_not_started(change):
    disk = fresh()
    entry, directory = find_entry(disk, "TINY.SAVES"), bytearray(disk.read(2))
    key = struct.unpack_from("<H", directory, entry + 17)[0]
    if change == "index":
        disk.write(key, disk.read(key)[:100] + b"\0" + disk.read(key)[101:])
    else:
        directory[entry + (17 if change == "key block" else 0)] ^= 0x20
        disk.write(2, directory)
    apple = Apple2(disk=disk)
    apple.boot()
    apple.wait("PRESS A GAME'S NUMBER")
    apple.type(TINY)
    apple.wait("ITS SAVES WERE MOVED")
    apple.type(USAAF)
    apple.wait("PRESS SPACE TO BEGIN")


def test_the_bitmap_frees_just_the_blocks_that_no_file_uses():
    """By Appendix B of the ProDOS 8 Technical Reference Manual."""
    disk = fresh()
    directory = disk.read(2)
    files, bitmap, total = struct.unpack_from("<HHH", directory, 0x25)
    assert (directory[4:13], files, total) == (b"\xf8WARGAMES", 4, len(disk.blocks))
    used = [0, 1, 2, 3, 4, 5, bitmap]

    def follow(block, depth):
        used.append(block)
        pointers = zip(disk.read(block)[:256], disk.read(block)[256:], strict=True)
        for pointer in filter(None, (low + 256 * high for low, high in pointers if depth > 1)):
            follow(pointer, depth - 1)

    for entry in range(0x2B, 0x2B + 39 * files, 39):
        key, count = struct.unpack_from("<HH", directory, entry + 0x11)
        before = len(used)
        follow(key, directory[entry] >> 4)
        assert len(used) - before == count
    free = [b for b in range(total) if disk.read(bitmap)[b // 8] & 0x80 >> b % 8]
    assert sorted(used + free) == list(range(total))


def test_a_volume_with_someone_elses_files_is_not_taken_for_ours():
    volume = Volume("WARGAMES")
    volume.add("LETTER", bytes(1024))
    with pytest.raises(DiskError, match="it holds LETTER"):
        saves_on(volume.finish(b""), both())
    with pytest.raises(DiskError, match="not a ProDOS volume"):
        saves_on(HardDisk.from_blocks(bytes(5120)), both())


def test_the_saves_of_the_first_hard_disks_are_kept_and_load():
    """The sample has only its two files of saves; the tiny game's is a save disk of version 2."""
    image = gzip.decompress((Path(__file__).parent / "samples" / "saves-1.hdv.gz").read_bytes())
    kept = saves_on(HardDisk.from_blocks(image), both())
    disk = make_hard_disk([Installed(game, kept[game.name]) for game in both()])
    assert holes_in_save(disk.copy()) == 3
    apple = start(disk, USAAF)
    apple.type("1 6")
    apple.wait("GAME 6 IS LOADED")
    assert apple.number("days_played") == 12


@pytest.mark.parametrize("name", games.NAMES)
def test_every_registered_game_starts_from_the_menu_and_lists_its_saves(name):
    built = {each: build_game(game=each) for each in games.NAMES}
    disk = make_hard_disk([Installed(game, saves_file(game)) for game in built.values()])
    apple = Apple2(disk=disk, labels=built[name].program, strict=True, language_card=False)
    apple.boot()
    apple.wait(f") {games.recipe(name).title}")
    apple.type(str(games.NAMES.index(name) + 1))
    apple.wait("PRESS SPACE TO BEGIN", within=3)
    apple.type(hosted_game(name).keys_to_list_saves)
    apple.wait("(6) EMPTY", within=3)
