"""A machine and its disks at one moment, in memory and as a file.

The file is a zip archive. `snapshot.json` gives the format's name and version, each number of the
machine by name, and for each drive null or a disk: its protection, the bit count of each distinct
track, and which of those lies at each quarter track. `NAME.bin` holds each array, little-endian,
and `driveN.bin` the bits of those tracks, each padded to a whole byte.
"""

import io
import json
import zipfile
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Final, Self

import numpy as np

from usaaf.disk import Disk, DiskError, Track, archives
from usaaf.emu.devices.board import IO_START, UNWRITTEN
from usaaf.emu.devices.controller import MOST_TRACK_BITS
from usaaf.emu.devices.drive import QUARTER_TRACKS
from usaaf.emu.errors import EmulatorError
from usaaf.emu.fields import NEVER
from usaaf.emu.state import ARRAYS, SAVED_ARRAYS, SAVED_NUMBERS, State

FORMAT: Final = "usaaf snapshot"
VERSION: Final = 1
INDEX: Final = "snapshot.json"
LARGEST_MEMBER: Final = QUARTER_TRACKS * MOST_TRACK_BITS // 8
UNWRITTEN_RAM: Final = "unwritten_ram"  # a bit for each address, high bit first
DAMAGE: Final = (*archives.DAMAGE, DiskError, LookupError, TypeError)


@dataclass(frozen=True)
class Snapshot:
    """Everything that the program in a machine could tell apart, disks included."""

    numbers: dict[str, int]
    arrays: dict[str, bytes]
    disks: tuple[Disk | None, ...]

    def to_bytes(self) -> bytes:
        members = {f"{name}.bin": data for name, data in self.arrays.items()}
        drives = []
        for drive, disk in enumerate(self.disks, 1):
            description, members[f"drive{drive}.bin"] = _describe(disk)
            drives.append(description)
        index = {"format": FORMAT, "version": VERSION, "numbers": self.numbers, "drives": drives}
        file = io.BytesIO()
        with zipfile.ZipFile(file, "w") as archive:
            for name, data in {INDEX: json.dumps(index).encode(), **members}.items():
                archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 1)
        return file.getvalue()

    @classmethod
    def from_bytes(cls, data: bytes, name: str = "snapshot") -> Self:
        """Read a snapshot, checking all of it. `name` is what an error calls it."""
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
            first, second = index["drives"]
            disks = _disk(first, archive, "drive1.bin"), _disk(second, archive, "drive2.bin")
            return cls(_numbers(index["numbers"]), _arrays(archive), disks)
        except DAMAGE as error:
            raise EmulatorError(f"{name} is a damaged snapshot ({error})") from None


def copy_disks(disks: Sequence[Disk | None]) -> list[Disk | None]:
    return [disk.copy() if disk else None for disk in disks]


def capture(m: State, disks: list[Disk | None]) -> Snapshot:
    arrays = {name: bytes(getattr(m, name)) for name in SAVED_ARRAYS}
    arrays[UNWRITTEN_RAM] = np.packbits(np.asarray(m.marks)[:IO_START] & UNWRITTEN != 0).tobytes()
    numbers = {name: int(getattr(m, name)) for name in SAVED_NUMBERS}
    return Snapshot(numbers, arrays, tuple(copy_disks(disks)))


def put_back(m: State, snapshot: Snapshot) -> None:
    vars(m).update(snapshot.numbers)
    for name in SAVED_ARRAYS:
        getattr(m, name).cast("B")[:] = snapshot.arrays[name]
    marks = np.asarray(m.marks)[:IO_START]
    marks &= 0xFFFF ^ UNWRITTEN
    marks |= np.unpackbits(np.frombuffer(snapshot.arrays[UNWRITTEN_RAM], np.uint8)) * UNWRITTEN


def _describe(disk: Disk | None) -> tuple[dict[str, object] | None, bytes]:
    if disk is None:
        return None, b""
    tracks = {id(track): track for track in disk.tracks if track}
    order = {key: number for number, key in enumerate(tracks)}
    description: dict[str, object] = {
        "write_protected": disk.write_protected,
        "bit_counts": [track.bit_count for track in tracks.values()],
        "quarter_tracks": [order.get(id(track)) for track in disk.tracks],
    }
    return description, b"".join(t.bits[: (t.bit_count + 7) // 8] for t in tracks.values())


def _member(archive: zipfile.ZipFile, name: str) -> bytes:
    with archive.open(name) as member:
        data = member.read(LARGEST_MEMBER + 1)
    if len(data) > LARGEST_MEMBER:
        raise ValueError(f"{name} is too large")
    return data


def _in_range(name: str, value: object, values: range) -> int:
    if type(value) is not int or value not in values:
        raise ValueError(f"{name} is missing or out of range")
    return value


def _numbers(stored: Any) -> dict[str, int]:
    stored = dict(stored)
    numbers = {name: _in_range(name, stored.get(name), ok) for name, ok in SAVED_NUMBERS.items()}
    _in_range("cycles", numbers["cycles"], range(max(numbers["head_moved_at"], 0), NEVER // 2))
    return numbers


def _arrays(archive: zipfile.ZipFile) -> dict[str, bytes]:
    sizes = {
        name: ARRAYS[name].count * np.dtype(ARRAYS[name].code).itemsize for name in SAVED_ARRAYS
    }
    arrays = {}
    for name, size in {**sizes, UNWRITTEN_RAM: IO_START // 8}.items():
        arrays[name] = _member(archive, f"{name}.bin")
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
    return Disk(placed, bool(description["write_protected"]))
