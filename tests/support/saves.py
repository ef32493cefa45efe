"""Save disks, read and altered as the docs describe them, and saving by keys."""

import struct
import zlib
from functools import cache
from typing import NamedTuple

from support.game import new_game, state
from support.outside import PROJECT
from usaaf.disk import Disk, Track, read_image
from usaaf.harness import Apple2
from usaaf.rom import build_game
from usaaf.rom.master import empty_save_disk

ENTRY = struct.Struct("<BBI14sHBBBBB5x")
DIRECTORY_TRACKS = (1, 2)
PAGES = 20
TROUBLE = "SPACE TRY AGAIN"


class Entry(NamedTuple):
    version: int
    area: int
    checksum: int
    name: bytes
    game_number: int
    scenario: int
    is_campaign: int
    month: int
    day_of_month: int
    damage_level: int


def directory(disk):
    for track in DIRECTORY_TRACKS:
        data = disk.sectors(track)[0].data
        if data and zlib.crc32(data[:252]) == int.from_bytes(data[252:], "little"):
            return [Entry(*fields) for fields in ENTRY.iter_unpack(data[: 6 * ENTRY.size])]
    raise AssertionError("neither directory is whole")


def first_track(disk, slot):
    return 3 + 4 * (slot - 1) + 2 * directory(disk)[slot - 1].area


def saved_game(disk, slot):
    """The 20 pages of a slot, counted from 1, which must match their checksum."""
    track = first_track(disk, slot)
    tracks = disk.sectors(track), disk.sectors(track + 1)
    data = b"".join(tracks[page // 15][page % 15].data for page in range(PAGES))
    assert zlib.crc32(data) == directory(disk)[slot - 1].checksum
    return data


def rewrite(disk, track, sector, offset, data):
    """Change some bytes of a sector, and leave it readable."""
    sectors = [bytearray(found.data) for _, found in sorted(disk.sectors(track).items())]
    sectors[sector][offset : offset + len(data)] = data
    disk.place(4 * track, Track.from_sectors(track, [bytes(sector) for sector in sectors]))
    return disk


def rewrite_directory(disk, offset, data):
    for track in DIRECTORY_TRACKS:
        rewrite(disk, track, 0, offset, data)
        checksum = zlib.crc32(disk.sectors(track)[0].data[:252])
        rewrite(disk, track, 0, 252, checksum.to_bytes(4, "little"))
    return disk


@cache
def _empty_disk():
    return Disk.from_sectors(empty_save_disk(build_game().program))


def empty_disk():
    return _empty_disk().copy()


def first_release_disk():
    """U.S.A.A.F.'s games 1 and 6, as its first release saved them."""
    return read_image(PROJECT / "tests/rom/games/usaaf/saving/frozen/version-1.dsk.gz")


def padded_state(apple):
    return state(apple).ljust(256 * PAGES, b"\0")


def to_first_chance(apple):
    """From the wait for side two, as the USAAF, to the first chance to save."""
    apple.press("SPACE")
    apple.wait("USAAF MORNING BRIEFING")
    apple.type("CCY")
    apple.wait("A CHANCE TO SAVE")
    apple.settle()
    return apple


@cache
def _at_first_chance(number):
    return to_first_chance(new_game(number=number)).snapshot()


def at_first_chance(number=1943):
    apple = Apple2()
    apple.restore(_at_first_chance(number))
    return apple


@cache
def _at_resume_prompt():
    apple = Apple2()
    apple.boot()
    apple.wait("PRESS SPACE TO BEGIN")
    apple.type("1 ")
    apple.wait("INSERT SAVE DISK")
    return apple.snapshot()


def at_resume_prompt():
    """Just switched on, with SAVED GAME chosen."""
    apple = Apple2()
    apple.restore(_at_resume_prompt())
    return apple


def offer(apple, disk, drive=1):
    """Answer the prompt for the save disk, and wait for its list or for trouble."""
    apple.wait(f"INSERT SAVE DISK IN DRIVE {drive}")
    apple.insert(disk, drive)
    return try_again(apple)


def try_again(apple):
    apple.press("SPACE")
    apple.wait("READING")
    apple.wait("WHICH GAME", TROUBLE)
    return apple


def choose_and_name(apple, slot, name):
    """From the list to just before the RETURN that saves."""
    apple.press(str(slot))
    if apple.wait("REPLACE GAME", "NAME THIS GAME") == "REPLACE GAME":
        apple.press("Y")
    apple.type(name)


def save(apple, disk, slot, name=""):
    """From a menu that offers to save, with one drive, and back to it."""
    apple.press("S")
    offer(apple, disk)
    choose_and_name(apple, slot, name)
    apple.press("RETURN")
    apple.wait(f"SAVED AS GAME {slot}")
    return_to_game(apple)
    return disk


def load(apple, disk, slot):
    """From the prompt for the save disk to the prompt for side two."""
    offer(apple, disk)
    apple.press(str(slot))
    apple.wait(f"GAME {slot} IS LOADED")
    return apple


def return_to_game(apple):
    apple.wait("INSERT SIDE TWO")
    apple.insert("side2")
    apple.press("SPACE")
    apple.settle()


def pause_after(apple, days):
    """From the wait for side two, with BOTH COMPUTER, to the pause on a later morning."""
    apple.poke("skip_messages", apple.constant("SKIP_ALWAYS"))
    apple.press("SPACE")
    for _ in range(days):
        apple.run_to("OvernightPhase", within=600)
    apple.press("ESC")
    apple.wait("GAME PAUSED")
    return apple
