"""A machine snapshot's file, which docs/programmers/emulator.md describes member by member.

It is a zip archive. Version 2 added the paddles, the hard disk, a floppy's bit timing and the
hashes that stand for a user's ROMs.
"""

import io
import json
import re
import zipfile
from collections.abc import Mapping
from typing import Any, Final, NamedTuple

import numpy as np

from usaaf.disk import Disk, DiskError, HardDisk, Track, archives
from usaaf.disk.floppy import BIT_TIMING, BIT_TIMINGS
from usaaf.disk.hard_disk import BLOCK_SIZE, MOST_BLOCKS
from usaaf.emu.devices.board import IO_START
from usaaf.emu.devices.controller import MOST_TRACK_BITS
from usaaf.emu.devices.drive import QUARTER_TRACKS
from usaaf.emu.devices.game_port import CENTRE, PADDLES
from usaaf.emu.errors import EmulatorError
from usaaf.emu.fields import NEVER
from usaaf.emu.state import ARRAYS, SAVED_ARRAYS, SAVED_NUMBERS

FORMAT: Final = "usaaf snapshot"
VERSION: Final = 2
INDEX: Final = "snapshot.json"
HARD_DISK: Final = "hard_disk.bin"
UNWRITTEN_RAM: Final = "unwritten_ram"  # a bit for each address, high bit first
ROM: Final = "rom"
BOOT_PROM: Final = "boot_prom"
LARGEST_MEMBER: Final = QUARTER_TRACKS * MOST_TRACK_BITS // 8
DAMAGE: Final = (*archives.DAMAGE, DiskError, LookupError, TypeError)


class Parts(NamedTuple):
    """The fields of a `MachineSnapshot`."""

    numbers: dict[str, int]
    arrays: dict[str, bytes]
    disks: tuple[Disk | None, ...]
    hard_disk: HardDisk | None
    withheld: Mapping[str, str]


def encode(parts: Parts) -> bytes:
    """The file, of the present version."""
    members = {f"{name}.bin": data for name, data in parts.arrays.items()}
    drives = []
    for drive, disk in enumerate(parts.disks, 1):
        description, members[f"drive{drive}.bin"] = _describe(disk)
        drives.append(description)
    if parts.hard_disk:
        members[HARD_DISK] = parts.hard_disk.to_blocks()
    index = {
        "format": FORMAT,
        "version": VERSION,
        "numbers": parts.numbers,
        "drives": drives,
        "hard_disk": parts.hard_disk and {"write_protected": parts.hard_disk.write_protected},
        "withheld": parts.withheld,
    }
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, data in {INDEX: json.dumps(index).encode(), **members}.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 1)
    return file.getvalue()


def decode(data: bytes, name: str) -> Parts:
    """Read a file of any version, checking all of it. `name` is what an error calls it."""
    try:
        archive = archives.open_zip(data)
        index = json.loads(_member(archive, INDEX))
        if index["format"] != FORMAT:
            raise ValueError
        newer = index["version"] > VERSION
    except DAMAGE:
        raise EmulatorError(f"{name} is not a snapshot, or is cut short") from None
    if newer:
        raise EmulatorError(
            f"{name} is a snapshot of version {index['version']}, "
            f"and this usaaf reads up to version {VERSION}"
        )
    try:
        added = _upgrade_version_1(index) if index["version"] == 1 else {}
        first, second = index["drives"]
        return Parts(
            _numbers(index["numbers"]),
            _arrays(archive, added),
            (_disk(first, archive, "drive1.bin"), _disk(second, archive, "drive2.bin")),
            _hard_disk(index["hard_disk"], archive),
            _withheld(index["withheld"]),
        )
    except DAMAGE as error:
        raise EmulatorError(f"{name} is a damaged snapshot ({error})") from None


def _upgrade_version_1(index: Any) -> dict[str, bytes]:
    """Add what it lacks to the index, and give the arrays that it lacks."""
    index["hard_disk"], index["withheld"] = None, {}
    index["numbers"] |= {name: 0 for name in SAVED_NUMBERS if name.startswith("block_")}
    for drive in filter(None, index["drives"]):
        drive["bit_timing"] = BIT_TIMING
    return {
        "paddles": np.full(PADDLES, CENTRE, "H").tobytes(),
        "paddle_ends": np.full(PADDLES, index["numbers"]["paddles_end"], "q").tobytes(),
        "block_buffer": bytes(BLOCK_SIZE),
    }


def _describe(disk: Disk | None) -> tuple[dict[str, object] | None, bytes]:
    if disk is None:
        return None, b""
    tracks = {id(track): track for track in disk.tracks if track}
    order = {key: number for number, key in enumerate(tracks)}
    description: dict[str, object] = {
        "write_protected": disk.write_protected,
        "bit_timing": disk.bit_timing,
        "bit_counts": [track.bit_count for track in tracks.values()],
        "quarter_tracks": [order.get(id(track)) for track in disk.tracks],
    }
    return description, b"".join(t.bits[: (t.bit_count + 7) // 8] for t in tracks.values())


def _member(archive: zipfile.ZipFile, name: str) -> bytes:
    return archives.read_member(archive, name, LARGEST_MEMBER)


def _in_range(name: str, value: object, values: range) -> int:
    if type(value) is not int or value not in values:
        raise ValueError(f"{name} is missing or out of range")
    return value


def _numbers(stored: Any) -> dict[str, int]:
    stored = dict(stored)
    numbers = {name: _in_range(name, stored.get(name), ok) for name, ok in SAVED_NUMBERS.items()}
    _in_range("cycles", numbers["cycles"], range(max(numbers["head_moved_at"], 0), NEVER // 2))
    return numbers


def _arrays(archive: zipfile.ZipFile, added: dict[str, bytes]) -> dict[str, bytes]:
    sizes = {
        name: ARRAYS[name].count * np.dtype(ARRAYS[name].code).itemsize for name in SAVED_ARRAYS
    }
    arrays = {}
    for name, size in {**sizes, UNWRITTEN_RAM: IO_START // 8}.items():
        arrays[name] = added.get(name) or _member(archive, f"{name}.bin")
        if len(arrays[name]) != size:
            raise ValueError(f"{name} has the wrong size")
    return arrays


def _disk(description: Any, archive: zipfile.ZipFile, member: str) -> Disk | None:
    if description is None:
        return None
    bits = io.BytesIO(_member(archive, member))
    tracks = []
    for count in description["bit_counts"][:QUARTER_TRACKS]:
        size = (_in_range("a track's length", count, range(MOST_TRACK_BITS + 1)) + 7) // 8
        data = bits.read(size)
        if len(data) != size:
            raise ValueError(f"{member} is cut short")
        tracks.append(Track(data, count))
    places = description["quarter_tracks"]
    if len(places) != QUARTER_TRACKS:
        raise ValueError(f"a disk has {len(places)} quarter tracks")
    placed = [None if number is None else tracks[number] for number in places]
    timing = _in_range("a disk's bit timing", description["bit_timing"], BIT_TIMINGS)
    return Disk(placed, bool(description["write_protected"]), timing)


def _hard_disk(description: Any, archive: zipfile.ZipFile) -> HardDisk | None:
    if description is None:
        return None
    disk = HardDisk.from_blocks(archives.read_member(archive, HARD_DISK, MOST_BLOCKS * BLOCK_SIZE))
    disk.write_protected = bool(description["write_protected"])
    return disk


def _withheld(stored: Any) -> dict[str, str]:
    for name, digest in dict(stored).items():
        if name not in (ROM, BOOT_PROM) or not re.fullmatch("[0-9a-f]{64}", digest):
            raise ValueError("a ROM's hash is wrong")
    return dict(stored)
