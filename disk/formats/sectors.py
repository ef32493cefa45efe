"""Plain sector images: .dsk and .do in DOS order, .po in ProDOS order.

There is no header: 4,096 bytes a track, and no volume number or write protection. Nor is there a
specification; the layout is as in CiderPress II's notes on "unadorned" images. Oddities met: the
extension often names the wrong order, and a file may have a few more blocks or tracks than 35.
"""

from typing import Final

from usaaf.disk.errors import DiskError
from usaaf.disk.floppy import DISK_SIZE, Disk
from usaaf.disk.formats.image import Image, Medium, fit_to_tracks, floppy, nearest_size, overlaid
from usaaf.disk.hard_disk import HardDisk
from usaaf.disk.order import PRODOS_ORDER, TRACK_SIZE, Order, detect_order, makes_sense

BOOT_MARK: Final = 1  # how nearly every boot sector begins, on a disk with a catalog or without


def recognises(data: bytes) -> bool:
    """By its size alone."""
    return nearest_size(data, TRACK_SIZE) is not None


def decode(data: bytes, order: Order) -> Image[Disk]:
    """`order` is the one that the name claims."""
    _refuse_header(data)
    data, warnings, surplus = fit_to_tracks(data, TRACK_SIZE)
    found, why = detect_order(data, order)
    if found != order:
        warnings += (f"the sectors are in {found.name} order, whatever the name says",)
    disk = Disk.from_sectors(data, found)
    return Image(disk, f"sectors in {found.name} order", warnings, why, surplus)


def _refuse_header(data: bytes) -> None:
    """The excess of a long file is taken to be at its end, which would shift every sector."""
    excess = len(data) - DISK_SIZE
    if not 0 < excess < TRACK_SIZE or makes_sense(data):
        return
    if makes_sense(data[excess:]) or data[0] != BOOT_MARK == data[excess]:
        raise DiskError(f"the image begins with a header of {excess:,} bytes, of no known wrapper")


def encode(disk: Medium, order: Order) -> bytes:
    """A hard disk's blocks are in ProDOS order too."""
    if isinstance(disk, HardDisk) and order == PRODOS_ORDER:
        return disk.to_blocks()
    return floppy(disk).to_sectors(order)


def update(original: bytes, disk: Medium, order: Order) -> bytes:
    """In the order that the file has, unless the new contents would no longer give that away."""
    found = detect_order(original, order).order
    data = floppy(disk).to_sectors(found)
    if detect_order(data, order).order != found:
        data = floppy(disk).to_sectors(order)
    return overlaid(original, data, TRACK_SIZE)
