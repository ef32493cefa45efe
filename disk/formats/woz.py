"""WOZ: every bit of every track. Versions 1 and 2 are read, and 2 is written.

After a 12-byte header come chunks: INFO, TMAP (a track's index for each quarter track) and TRKS.
Version 2.1 adds FLUX, a second map, of tracks that are kept as the times between their one bits.

Oddities met: a checksum of 0 means that none was computed; a file may have no tracks at all; MAME
maps whole tracks only, and keeps every track that it has written to as flux.
"""

import struct
import zlib
from collections.abc import Callable
from typing import Final

from usaaf.disk.errors import DiskError
from usaaf.disk.floppy import QUARTER_TRACKS, Disk
from usaaf.disk.formats import flux
from usaaf.disk.formats.image import Image
from usaaf.disk.track import Track

SIGNATURES: Final = {b"WOZ1": 1, b"WOZ2": 2}
TEXT_MODE_TRAP: Final = b"\xff\n\r\n"  # a transfer as text would change these
HEADER: Final = struct.Struct("<4s4sI")
CHUNK: Final = struct.Struct("<4sI")
# version, disk type, protected, synchronised, cleaned, creator, sides, boot format, bit timing,
# hardware, RAM, blocks in the largest track
INFO: Final = struct.Struct("<5B32s3B3H14x")
TRACK_ENTRY: Final = struct.Struct("<HHI")  # first block, blocks, bits
WOZ1_TRACK: Final = struct.Struct("<6646sHH6x")  # bits, bytes used, bits used

FIVE_INCH: Final = 1
UNKNOWN: Final = 0
BIT_TIMING: Final = 32  # in eighths of a microsecond
NO_TRACK: Final = 0xFF
BLOCK_SIZE: Final = 512
FIRST_BLOCK: Final = 3
MOST_BITS: Final = 131_072  # in a track: well over two turns
CREATOR: Final = b"usaaf".ljust(32)


def recognises(data: bytes) -> bool:
    return data[:4] in SIGNATURES


def decode(data: bytes) -> Image:
    if not recognises(data):
        raise DiskError("not a WOZ image: it does not start with WOZ1 or WOZ2")
    if len(data) < HEADER.size:
        raise DiskError("the image is cut off within its header")
    signature, trap, checksum = HEADER.unpack_from(data)
    if trap != TEXT_MODE_TRAP:
        raise DiskError("the WOZ header is damaged, perhaps by a transfer as text")
    chunks = _chunks(data)
    if checksum not in (0, zlib.crc32(data[HEADER.size :])):
        raise DiskError("the WOZ checksum is wrong: the file is damaged")
    info, track_map = _chunk(chunks, b"INFO", INFO.size), _chunk(chunks, b"TMAP", QUARTER_TRACKS)
    _, disk_type, protected, *_ = INFO.unpack_from(info)
    if disk_type != FIVE_INCH:
        raise DiskError("the image is not a 5.25-inch disk")
    version, table = SIGNATURES[signature], _chunk(chunks, b"TRKS", 0)
    tracks = _mapped(track_map, lambda index: _track(version, data, table, index))
    if version > 1 and b"FLUX" in chunks:
        flux_map = _chunk(chunks, b"FLUX", QUARTER_TRACKS)
        timed = _mapped(flux_map, lambda index: _flux_track(data, table, index))
        tracks = [first or second for first, second in zip(timed, tracks, strict=True)]
    return Image(Disk(tracks, bool(protected)), f"WOZ {version}")


def encode(disk: Disk) -> bytes:
    tracks = list({id(track): track for track in disk.tracks if track}.values())
    indexes = {id(track): index for index, track in enumerate(tracks)}
    entries, bits, largest = b"", b"", 0
    for track in tracks:
        blocks = -(-len(track.bits) // BLOCK_SIZE)
        entries += TRACK_ENTRY.pack(FIRST_BLOCK + len(bits) // BLOCK_SIZE, blocks, track.bit_count)
        bits += track.bits.ljust(blocks * BLOCK_SIZE, b"\0")
        largest = max(largest, blocks)
    drive = (2, FIVE_INCH, disk.write_protected, False, True)
    chunks = {
        b"INFO": INFO.pack(*drive, CREATOR, 1, UNKNOWN, BIT_TIMING, UNKNOWN, UNKNOWN, largest),
        b"TMAP": bytes(indexes.get(id(track), NO_TRACK) for track in disk.tracks),
        b"TRKS": entries.ljust(QUARTER_TRACKS * TRACK_ENTRY.size, b"\0") + bits,
    }
    body = b"".join(CHUNK.pack(name, len(chunk)) + chunk for name, chunk in chunks.items())
    return HEADER.pack(b"WOZ2", TEXT_MODE_TRAP, zlib.crc32(body)) + body


def _chunks(data: bytes) -> dict[bytes, bytes]:
    chunks = {}
    position = HEADER.size
    while position + CHUNK.size <= len(data):
        name, size = CHUNK.unpack_from(data, position)
        if not name.isalnum():
            break  # padding
        position += CHUNK.size + size
        if position > len(data):
            raise DiskError(f"the image is cut off within its {name.decode()} chunk")
        chunks[name] = data[position - size : position]
    return chunks


def _chunk(chunks: dict[bytes, bytes], name: bytes, least_size: int) -> bytes:
    if name not in chunks or len(chunks[name]) < least_size:
        raise DiskError(f"the image is cut off or damaged: it has no whole {name.decode()} chunk")
    return chunks[name]


def _mapped(track_map: bytes, read: Callable[[int], Track | None]) -> list[Track | None]:
    indexes = track_map[:QUARTER_TRACKS]
    tracks = {index: read(index) for index in set(indexes) - {NO_TRACK}}
    return [tracks.get(index) for index in indexes]


def _entry(version: int, data: bytes, table: bytes, index: int) -> tuple[bytes, int]:
    """The bytes set aside for a track, and its count of bits or of flux timings."""
    entry = WOZ1_TRACK if version == 1 else TRACK_ENTRY
    if index >= min(len(table) // entry.size, QUARTER_TRACKS):
        raise DiskError(f"the WOZ track map names track {index}, which is not in the file")
    fields = entry.unpack_from(table, index * entry.size)
    if version == 1:
        return fields[0], fields[2]
    first, blocks, count = fields
    return data[first * BLOCK_SIZE : (first + blocks) * BLOCK_SIZE], count


def _track(version: int, data: bytes, table: bytes, index: int) -> Track | None:
    bits, bit_count = _entry(version, data, table, index)
    if bit_count > min(8 * len(bits), MOST_BITS):
        raise DiskError(f"WOZ track {index} claims {bit_count:,} bits, more than it can hold")
    return Track(bits[: -(-bit_count // 8)], bit_count) if bit_count else None


def _flux_track(data: bytes, table: bytes, index: int) -> Track | None:
    times, count = _entry(2, data, table, index)
    if count > min(len(times), MOST_BITS):
        raise DiskError(f"WOZ track {index} claims more flux than it can hold")
    return flux.to_track(times[:count])
