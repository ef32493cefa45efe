"""Plain sector images: .dsk and .do in DOS order, .po in ProDOS order.

There is no header: 4,096 bytes a track, and no volume number or write protection.
"""

from usaaf.disk.floppy import Disk
from usaaf.disk.formats.image import Image, fit_to_tracks, nearest_size
from usaaf.disk.order import TRACK_SIZE, Order, detect_order


def recognises(data: bytes) -> bool:
    return nearest_size(data, TRACK_SIZE) is not None


def decode(data: bytes, claimed: Order) -> Image:
    data, warnings = fit_to_tracks(data, TRACK_SIZE)
    order = detect_order(data, claimed)
    if order != claimed:
        warnings += (f"the sectors are in {order.name} order, whatever the name says",)
    return Image(Disk.from_sectors(data, order), f"sectors in {order.name} order", warnings)


def encode(disk: Disk, order: Order) -> bytes:
    return disk.to_sectors(order)
