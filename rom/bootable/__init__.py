"""A disk that boots someone's own program."""

from functools import cache
from pathlib import Path
from struct import Struct
from typing import Final

from usaaf import asm
from usaaf.disk import Disk, DiskError, HardDisk
from usaaf.disk.nibbles import SECTOR_SIZE
from usaaf.disk.track import SECTORS_PER_TRACK
from usaaf.rom.disk_label import LABEL_SECTOR, LABEL_SIGNATURE, OWN_PROGRAM
from usaaf.rom.master import Side

LOADER: Final = Path(__file__).with_name("loader.s")
LOWEST_ADDRESS: Final = 0x0200  # above the stack
RAM_END: Final = 0xC000
LABEL: Final = LABEL_SIGNATURE + bytes([OWN_PROGRAM])
PLACING: Final = Struct("<HH")  # after the label: the address and the length

# As in loader.s.
LOWEST_READ: Final = 0x0900
SECTOR_ORDER: Final = (*range(0, SECTORS_PER_TRACK, 2), *range(1, SECTORS_PER_TRACK, 2))


def bootable_disk(binary: bytes, address: int) -> Disk:
    """A disk that loads `binary` at `address` and calls it there."""
    if not binary:
        raise DiskError("the program is empty")
    if not LOWEST_ADDRESS <= address < RAM_END:
        raise DiskError(f"a program loads between $0200 and $BFFF, not at ${address:04X}")
    read_address = max(address, LOWEST_READ)
    if len(binary) > (room := RAM_END - read_address):
        raise DiskError(
            f"the program is {len(binary):,} bytes, but only {room:,} can load at ${address:04X}"
        )
    loader = asm.build([LOADER], defines={"ADDRESS": address, "LENGTH": len(binary)})
    side = Side(loader.files["%O"])
    side.put(0, LABEL_SECTOR, LABEL + PLACING.pack(address, len(binary)))
    pages = bytes(read_address % SECTOR_SIZE) + binary
    for start in range(0, len(pages), SECTOR_SIZE):
        side.put(*_sector_of(start), pages[start:])
    return Disk.from_sectors(bytes(side.image))


def program_on(disk: Disk | HardDisk) -> tuple[bytes, int] | None:
    """The binary and the address that `bootable_disk` was given; None for any other disk."""
    if isinstance(disk, HardDisk):
        return None
    sectors = cache(disk.sectors)

    def read(track: int, number: int) -> bytes:
        sector = sectors(track).get(number)
        return sector.data if sector and sector.data else bytes(SECTOR_SIZE)

    label = read(0, LABEL_SECTOR)
    if not label.startswith(LABEL):
        return None
    address, length = PLACING.unpack_from(label, len(LABEL))
    skipped = max(address, LOWEST_READ) % SECTOR_SIZE
    pages = (read(*_sector_of(start)) for start in range(0, skipped + length, SECTOR_SIZE))
    return b"".join(pages)[skipped : skipped + length], address


def _sector_of(offset: int) -> tuple[int, int]:
    track, turn = divmod(offset // SECTOR_SIZE, SECTORS_PER_TRACK)
    return 1 + track, SECTOR_ORDER[turn]
