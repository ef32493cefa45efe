"""2IMG (.2mg, .2img): a 64-byte header, then sectors in either order, nibbles or blocks.

The specification is "2IMG Universal Disk Image Format", as CiderPress II's notes restate it.
Oddities met: some writers give version 0, and some leave the data's length 0 in a ProDOS-order
image and give only its count of blocks. A comment and the creator's own data may follow the disk.
"""

import struct
from typing import Final, NamedTuple

from usaaf.disk.errors import DiskError
from usaaf.disk.floppy import DISK_SIZE, Disk
from usaaf.disk.formats import blocks, nib, sectors
from usaaf.disk.formats.image import Image, Medium, fit_to_tracks, floppy, overlaid
from usaaf.disk.hard_disk import BLOCK_SIZE, HardDisk
from usaaf.disk.order import DOS_ORDER, PRODOS_ORDER, TRACK_SIZE
from usaaf.disk.track import DEFAULT_VOLUME

SIGNATURE: Final = b"2IMG"
CREATOR: Final = b"USAF"
VERSION: Final = 1
HEADER: Final = struct.Struct("<4s4sHH9I16s")
DOS_KIND, PRODOS_KIND, NIBBLE_KIND = range(3)
ORDERS: Final = {DOS_KIND: DOS_ORDER, PRODOS_KIND: PRODOS_ORDER}
LOCKED: Final = 1 << 31
HAS_VOLUME: Final = 1 << 8  # in the low byte of the flags


class Header(NamedTuple):
    """Its fields, in order."""

    signature: bytes = SIGNATURE
    creator: bytes = CREATOR
    size: int = HEADER.size
    version: int = VERSION
    kind: int = DOS_KIND
    flags: int = 0
    blocks: int = 0
    offset: int = HEADER.size
    length: int = 0
    comment_offset: int = 0
    comment_length: int = 0
    creator_offset: int = 0
    creator_length: int = 0
    reserved: bytes = b""

    @property
    def volume(self) -> int:
        """The number in the sectors' addresses."""
        return self.flags & 0xFF if self.flags & HAS_VOLUME else DEFAULT_VOLUME


def recognises(data: bytes) -> bool:
    """By its signature."""
    return data.startswith(SIGNATURE)


def _parts(data: bytes) -> tuple[Header, bytes]:
    if not recognises(data):
        raise DiskError("not a 2mg image: it does not start with 2IMG")
    if len(data) < HEADER.size:
        raise DiskError("the image is cut off within its header")
    header = Header(*HEADER.unpack_from(data))
    if header.version > VERSION:
        raise DiskError(f"2mg version {header.version} is newer than this program")
    if header.kind > NIBBLE_KIND:
        raise DiskError(f"the 2mg header names an unknown kind of data, {header.kind}")
    if header.offset < HEADER.size:
        raise DiskError("the 2mg header is damaged: its data would overlap it")
    length = header.length or header.blocks * BLOCK_SIZE
    body = data[header.offset : header.offset + length]
    if length > DISK_SIZE and len(body) < length:
        raise DiskError(f"the image is cut off: {len(body):,} bytes where {length:,} are expected")
    return header, body


def _is_hard_disk(header: Header, body: bytes) -> bool:
    if header.kind != PRODOS_KIND or sectors.recognises(body):
        return False
    return blocks.outgrows_a_floppy(body) or blocks.recognises(body)


def decode(data: bytes) -> Image[Medium]:
    """The header is trusted for the order."""
    header, body = _parts(data)
    image: Image[Medium]
    if header.kind == NIBBLE_KIND:
        image = nib.decode(body)
    elif _is_hard_disk(header, body):
        image = blocks.decode(body)
    else:
        order = ORDERS[header.kind]
        body, warnings, surplus = fit_to_tracks(body, TRACK_SIZE)
        disk = Disk.from_sectors(body, order, header.volume)
        why = "the 2mg header says so"
        image = Image(disk, f"sectors in {order.name} order", warnings, why, surplus)
    image.disk.write_protected = bool(header.flags & LOCKED)
    return image._replace(description=f"2mg, {image.description}")


def _flagged(header: Header, disk: Medium) -> Header:
    flags = header.flags & ~LOCKED | LOCKED * disk.write_protected
    first = disk.sectors(0).get(0) if isinstance(disk, Disk) else None
    if first and first.volume != header.volume and header.kind != NIBBLE_KIND:
        flags = flags & ~0xFF | HAS_VOLUME | first.volume
    return header._replace(flags=flags)


def encode(disk: Medium) -> bytes:
    """A floppy goes in DOS order."""
    if isinstance(disk, HardDisk):
        header, body = Header(kind=PRODOS_KIND, blocks=len(disk.blocks)), disk.to_blocks()
    else:
        header, body = Header(), disk.to_sectors()
    return HEADER.pack(*_flagged(header, disk)._replace(length=len(body))) + body


def update(original: bytes, disk: Medium) -> bytes:
    """Keeps the header, the kind of data and all that follows it."""
    header, old = _parts(original)
    if header.kind == NIBBLE_KIND:
        new = nib.update(old, disk)
    elif _is_hard_disk(header, old):
        new = blocks.update(old, disk)
    else:
        new = overlaid(old, floppy(disk).to_sectors(ORDERS[header.kind]), TRACK_SIZE)
    end = header.offset + len(old)
    if growth := len(new) - len(old):
        header = header._replace(
            length=len(new),
            blocks=header.blocks and len(new) // BLOCK_SIZE,
            comment_offset=header.comment_offset + growth * (header.comment_offset >= end),
            creator_offset=header.creator_offset + growth * (header.creator_offset >= end),
        )
    start = HEADER.pack(*_flagged(header, disk)) + original[HEADER.size : header.offset]
    return start + new + original[end:]
