"""Disks to test with, and ways to damage them."""

import hashlib
import subprocess
from functools import cache

from support.outside import program, shared_file
from usaaf.disk import Disk, Track

DATA_START = "110101011010101010101101"
ADDRESS_START = "110101011010101010010110"
FLOPTOOL_FORMATS = {
    ".dsk": "a2_16sect_dos",
    ".po": "a2_16sect_prodos",
    ".nib": "a2_nib",
    ".woz": "woz",
}


def vector(name):
    return shared_file(f"vectors/disks/{name}")


@cache
def pattern():
    """A sector image in which every sector names itself."""
    names = (bytes([track, sector]) for track in range(35) for sector in range(16))
    return b"".join(name + hashlib.shake_128(name).digest(254) for name in names)


@cache
def _pattern_disk():
    return Disk.from_sectors(pattern())


def pattern_disk():
    return _pattern_disk().copy()


def address_digits(track, sector):
    values = (254, track, sector)
    return ADDRESS_START + "".join(f"{v >> 1 | 0xAA:08b}{v | 0xAA:08b}" for v in values)


def scratch(disk, track, sector, field="data"):
    """Wipe a few nibbles of a physical sector's data or address."""
    digits = disk.tracks[4 * track].digits()
    start = digits.index(address_digits(track, sector))
    digits = digits[start:] + digits[:start]
    start = digits.index(DATA_START) + 800 if field == "data" else 0
    disk.place(4 * track, Track.from_digits(digits[:start] + "0" * 40 + digits[start + 40 :]))
    return disk


def floptool(source, target):
    formats = FLOPTOOL_FORMATS[source.suffix], FLOPTOOL_FORMATS[target.suffix]
    command = [program("floptool"), "flopconvert", *formats, source, target]
    subprocess.run(command, check=True, capture_output=True)
    return target
