"""2IMG (.2mg): a 64-byte header, then sectors in either order, or nibbles.

Oddities met: some writers give version 0, and some leave the data's length 0 in a ProDOS-order
image and give only its count of blocks. A comment may follow the data.
"""

import struct
from typing import Final

from usaaf.disk.errors import DiskError
from usaaf.disk.floppy import Disk
from usaaf.disk.formats import nib
from usaaf.disk.formats.image import Image, fit_to_tracks
from usaaf.disk.order import DOS_ORDER, PRODOS_ORDER, TRACK_SIZE
from usaaf.disk.track import DEFAULT_VOLUME

SIGNATURE: Final = b"2IMG"
CREATOR: Final = b"USAF"
VERSION: Final = 1
# signature, creator, header size, version, kind, flags, blocks, data offset, data length
HEADER: Final = struct.Struct("<4s4sHHIIIII32x")
DOS_KIND, PRODOS_KIND, NIBBLE_KIND = range(3)
LOCKED: Final = 1 << 31
HAS_VOLUME: Final = 1 << 8  # in the low byte of the flags
BLOCK_SIZE: Final = 512


def recognises(data: bytes) -> bool:
    return data.startswith(SIGNATURE)


def decode(data: bytes) -> Image:
    if not recognises(data):
        raise DiskError("not a 2mg image: it does not start with 2IMG")
    if len(data) < HEADER.size:
        raise DiskError("the image is cut off within its header")
    _, _, _, version, kind, flags, blocks, offset, length = HEADER.unpack_from(data)
    if version > VERSION:
        raise DiskError(f"2mg version {version} is newer than this program")
    body = data[offset : offset + (length or blocks * BLOCK_SIZE)]
    if kind == NIBBLE_KIND:
        disk, contents, warnings = nib.decode(body)
    elif kind in (DOS_KIND, PRODOS_KIND):
        order = DOS_ORDER if kind == DOS_KIND else PRODOS_ORDER
        body, warnings = fit_to_tracks(body, TRACK_SIZE)
        volume = flags & 0xFF if flags & HAS_VOLUME else DEFAULT_VOLUME
        disk, contents = Disk.from_sectors(body, order, volume), f"sectors in {order.name} order"
    else:
        raise DiskError(f"the 2mg header names an unknown kind of data, {kind}")
    disk.write_protected = bool(flags & LOCKED)
    return Image(disk, f"2mg, {contents}", warnings)


def encode(disk: Disk) -> bytes:
    body = disk.to_sectors()
    flags = LOCKED * disk.write_protected
    first = disk.sectors(0).get(0)
    if first and first.volume != DEFAULT_VOLUME:
        flags |= HAS_VOLUME | first.volume
    size = HEADER.size
    header = HEADER.pack(SIGNATURE, CREATOR, size, VERSION, DOS_KIND, flags, 0, size, len(body))
    return header + body
