"""Lays the linked program out on the two sides of the game disk, and makes an empty save disk.

Where everything goes is decided in 6502 source, and read here from the program's own tables:
`boot_sectors` in kernel/disk/boot.s and the directory in usaaf/overlays.s.
"""

import zlib
from typing import Final, NamedTuple

from usaaf.asm import Program
from usaaf.disk.floppy import DISK_SIZE, TRACKS, Disk
from usaaf.disk.nibbles import SECTOR_SIZE
from usaaf.disk.order import DOS_ORDER, ORDER_MARK

# As in kernel/disk/disk.inc.
LABEL_SIGNATURE: Final = b"A2K\x1a"
LABEL_SECTOR: Final = 15
PAGES_A_TRACK: Final = 15
SIDE_ONE, SIDE_TWO, SAVE_DISK = 1, 2, 4
MARKED_SECTOR: Final = 1  # of track 0
OWN_PROGRAM: Final = 8  # a disk from `usaaf disk make`, labelled on track 0 alone
KIND_NAMES: Final = {
    SIDE_ONE: "side 1 of the game",
    SIDE_TWO: "side 2 of the game",
    SAVE_DISK: "saved games",
    OWN_PROGRAM: "a program, from `usaaf disk make`",
}

# As in kernel/disk/saves.inc.
SAVE_DISK_VERSION: Final = 1
DIRECTORY_TRACKS: Final = (1, 2)
DIRECTORY_CHECKSUM: Final = 252


class File(NamedTuple):
    track: int
    sides: int
    data: bytes


class Side:
    """A disk being filled, by physical sector."""

    def __init__(self, boot_sector: bytes) -> None:
        self.image = bytearray(DISK_SIZE)
        self.put(0, 0, boot_sector)
        self.put(0, MARKED_SECTOR, ORDER_MARK + bytes([MARKED_SECTOR]))

    def put(self, track: int, sector: int, data: bytes) -> None:
        start = DOS_ORDER.offset(track, sector)
        self.image[start : start + SECTOR_SIZE] = data[:SECTOR_SIZE].ljust(SECTOR_SIZE, b"\0")

    def put_file(self, first_track: int, data: bytes) -> None:
        for page, start in enumerate(range(0, len(data), SECTOR_SIZE)):
            track, sector = divmod(page, PAGES_A_TRACK)
            self.put(first_track + track, sector, data[start:])

    def label(self, kind: int, build: bytes = b"") -> None:
        for track in range(TRACKS):
            self.put(track, LABEL_SECTOR, LABEL_SIGNATURE + bytes([kind]) + build)


class Linked:
    """A program's bytes, by the names that it exports."""

    def __init__(self, program: Program) -> None:
        self.areas = program.areas
        self.symbols = {symbol.name: symbol for symbol in program.symbols if symbol.exported}

    def value(self, name: str) -> int:
        return self.symbols[name].value

    def table(self, name: str, length: int) -> bytes:
        symbol = self.symbols[name]
        return self.read(str(symbol.area), symbol.value, length)

    def read(self, area_name: str, address: int, length: int) -> bytes:
        area = self.areas[area_name]
        return area.data[address - area.start :][:length]

    def wrong_boot_sector(self) -> bytes:
        return self.table("wrong_boot_sector", self.value("WRONG_BOOT_SIZE"))

    def files(self) -> list[File]:
        """The directory's rows. The constant FILE_COMBAT_TRACK and its like describe each."""
        return [self._file(area) for area in self.areas if f"FILE_{area}_TRACK" in self.symbols]

    def _file(self, area: str) -> File:
        track, page, length, kinds = (
            self.value(f"FILE_{area}_{column}") for column in ("TRACK", "PAGE", "LENGTH", "KINDS")
        )
        memory = bytearray(0x10000)
        heads = [head for head in self.areas if f"FILE_{area}_WITH_{head}" in self.symbols]
        for part in (self.areas[name] for name in (*heads, area)):
            memory[part.start : part.start + len(part.data)] = part.data
        return File(track, kinds, bytes(memory[page << 8 : page + length << 8]))


def master(program: Program) -> tuple[bytes, ...]:
    """Each side, as a sector image in DOS order."""
    linked = Linked(program)
    sides = {SIDE_ONE: _booting_side(linked), SIDE_TWO: Side(linked.wrong_boot_sector())}
    build = zlib.crc32(b"".join(area.data for area in program.areas.values())).to_bytes(4, "little")
    for kind, side in sides.items():
        for file in linked.files():
            if file.sides & kind:
                side.put_file(file.track, file.data)
        side.label(kind, build)
    return tuple(bytes(side.image) for side in sides.values())[: linked.value("GAME_SIDES")]


def empty_save_disk(program: Program) -> bytes:
    """The sector image of a save disk as the game initializes it."""
    side = Side(Linked(program).wrong_boot_sector())
    side.label(SAVE_DISK, bytes([SAVE_DISK_VERSION]))
    entries = bytes(DIRECTORY_CHECKSUM)
    for track in DIRECTORY_TRACKS:
        side.put(track, 0, entries + zlib.crc32(entries).to_bytes(4, "little"))
    return bytes(side.image)


def disk_kind(disk: Disk) -> int | None:
    """One of KIND_NAMES, by the first label that can be read; None for anyone else's disk."""
    for track in disk.recorded_tracks():
        label = disk.sectors(track).get(LABEL_SECTOR)
        if label and label.data:
            kind = label.data[len(LABEL_SIGNATURE)]
            return kind if label.data.startswith(LABEL_SIGNATURE) and kind in KIND_NAMES else None
    return None


def _booting_side(linked: Linked) -> Side:
    """Track 0 holds what the boot PROM reads: the boot itself, then the driver."""
    side = Side(linked.areas["BOOT"].data)
    count = linked.value("BOOT_READS")
    reads = zip(linked.table("boot_sectors", count), linked.table("boot_pages", count), strict=True)
    for sector, page in reads:
        for area in (linked.areas["BOOT"], linked.areas["RESIDENT"]):
            if area.start <= page << 8 < area.start + area.size:
                side.put(0, sector, linked.read(area.name, page << 8, SECTOR_SIZE))
    return side
