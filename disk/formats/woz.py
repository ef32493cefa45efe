"""WOZ: every bit of every track. Versions 1 and 2 are read and updated; a new file is of version 2.

The specifications are Applesauce's "WOZ 1.0" and "WOZ 2.1 Disk Image Reference".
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
from usaaf.disk.floppy import BIT_TIMING, BIT_TIMINGS, QUARTER_TRACKS, Disk
from usaaf.disk.formats import flux
from usaaf.disk.formats.image import Image, Medium, floppy
from usaaf.disk.track import Track

SIGNATURES: Final = {b"WOZ1": 1, b"WOZ2": 2}
TEXT_MODE_TRAP: Final = b"\xff\n\r\n"  # a transfer as text would change these
HEADER: Final = struct.Struct("<4s4sI")
WORD: Final = struct.Struct("<H")
CHUNK: Final = struct.Struct("<4sI")
# version, disk type, protected, synchronised, cleaned, creator, sides, boot format, bit timing,
# hardware, RAM, blocks in the largest track
INFO: Final = struct.Struct("<5B32s3B3H14x")
TRACK_ENTRY: Final = struct.Struct("<HHI")  # first block, blocks, bits
WOZ1_BYTES: Final = 6646
WOZ1_TRACK: Final = struct.Struct(f"<{WOZ1_BYTES}sHH6s")  # bits, bytes used, bits used, splice
NO_SPLICE: Final = b"\xff\xff"
PROTECTED_AT: Final = 2  # offsets within INFO
LARGEST_TRACK_AT: Final = 44
FLUX_BLOCK_AT: Final = 46

FIVE_INCH: Final = 1
UNKNOWN: Final = 0
NO_TRACK: Final = 0xFF
BLOCK_SIZE: Final = 512
FIRST_BLOCK: Final = 3
MOST_BITS: Final = 131_072  # in a track: well over two turns
MOST_CHUNKS: Final = 1000
CREATOR: Final = b"usaaf".ljust(32)


def recognises(data: bytes) -> bool:
    """By its signature."""
    return data[:4] in SIGNATURES


def decode(data: bytes) -> Image[Disk]:
    """Flux outranks bits where a track has both."""
    if not recognises(data):
        raise DiskError("not a WOZ image: it does not start with WOZ1 or WOZ2")
    if len(data) < HEADER.size:
        raise DiskError("the image is cut off within its header")
    signature, trap, checksum = HEADER.unpack_from(data)
    if trap != TEXT_MODE_TRAP:
        raise DiskError("the WOZ header is damaged, perhaps by a transfer as text")
    chunks = {name: data[span] for name, span in _spans(data).items()}
    if checksum not in (0, zlib.crc32(data[HEADER.size :])):
        raise DiskError("the WOZ checksum is wrong: the file is damaged")
    info, track_map = _chunk(chunks, b"INFO", INFO.size), _chunk(chunks, b"TMAP", QUARTER_TRACKS)
    info_version, disk_type, protected, *_, timing, _, _, _ = INFO.unpack_from(info)
    if disk_type != FIVE_INCH:
        raise DiskError("the image is not a 5.25-inch disk; convert a 3.5-inch one to .po first")
    version, table = SIGNATURES[signature], _chunk(chunks, b"TRKS", 0)
    tracks = _mapped(track_map, lambda index: _track(version, data, table, index))
    if version > 1 and b"FLUX" in chunks:
        flux_map = _chunk(chunks, b"FLUX", QUARTER_TRACKS)
        timed = _mapped(flux_map, lambda index: _flux_track(data, table, index))
        tracks = [first or second for first, second in zip(timed, tracks, strict=True)]
    timing = timing if info_version > 1 and timing in BIT_TIMINGS else BIT_TIMING
    return Image(Disk(tracks, bool(protected), timing), f"WOZ {version}")


def encode(disk: Medium) -> bytes:
    """A new file."""
    disk = floppy(disk)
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
        b"INFO": INFO.pack(*drive, CREATOR, 1, UNKNOWN, disk.bit_timing, 0, 0, largest),
        b"TMAP": bytes(indexes.get(id(track), NO_TRACK) for track in disk.tracks),
        b"TRKS": entries.ljust(QUARTER_TRACKS * TRACK_ENTRY.size, b"\0") + bits,
    }
    body = b"".join(CHUNK.pack(name, len(chunk)) + chunk for name, chunk in chunks.items())
    return HEADER.pack(b"WOZ2", TEXT_MODE_TRAP, zlib.crc32(body)) + body


def update(original: bytes, disk: Medium) -> bytes:
    """Change the tracks that differ, in their own places if they fit, and leave all else."""
    disk, old = floppy(disk), decode(original).disk
    if (disk.tracks, disk.write_protected) == (old.tracks, old.write_protected):
        return original
    editor = _Editor(original)
    if disk.write_protected != old.write_protected:
        editor.data[editor.start(b"INFO") + PROTECTED_AT] = disk.write_protected
    changed = [at for at, track in enumerate(disk.tracks) if track != old.tracks[at]]
    editor.replace({quarter: disk.tracks[quarter] for quarter in changed})
    body = bytes(editor.data[HEADER.size :])
    data = HEADER.pack(original[:4], TEXT_MODE_TRAP, zlib.crc32(body)) + body
    if decode(data).disk.tracks != disk.tracks:  # as when a track lies outside its chunk
        raise DiskError("the WOZ file's table of tracks is damaged")
    return data


class _Editor:
    """A file that `decode` has accepted, while it is being changed."""

    def __init__(self, original: bytes) -> None:
        self.data = bytearray(original)
        self.version = SIGNATURES[original[:4]]

    def start(self, name: bytes) -> int:
        """Where a chunk's contents are now."""
        return int(_spans(self.data)[name].start)

    def replace(self, tracks: dict[int, Track | None]) -> None:
        """Record these tracks, by quarter track."""
        names = (
            [b"TMAP", b"FLUX"] if self.version > 1 and b"FLUX" in _spans(self.data) else [b"TMAP"]
        )
        maps = [self.data[self.start(name) :][:QUARTER_TRACKS] for name in names]
        former = {quarter: min(each[quarter] for each in maps) for quarter in tracks}
        for each in maps:
            for quarter in tracks:
                each[quarter] = NO_TRACK
        placed: dict[int, int] = {}
        for quarter, track in tracks.items():
            if track and id(track) not in placed:
                placed[id(track)] = self._free_index(former[quarter], set(b"".join(maps)))
                (self._store_1 if self.version == 1 else self._store_2)(placed[id(track)], track)
            maps[0][quarter] = placed.get(id(track), NO_TRACK)
        for name, each in zip(names, maps, strict=True):
            self.data[self.start(name) : self.start(name) + QUARTER_TRACKS] = each

    def _free_index(self, former: int, taken: set[int]) -> int:
        """The track's old one if no other quarter track still uses it, or else an empty one."""
        table = self.data[_spans(self.data)[b"TRKS"]]
        size = (WOZ1_TRACK if self.version == 1 else TRACK_ENTRY).size
        if self.version > 1 and len(table) < QUARTER_TRACKS * size:
            raise DiskError("the WOZ file's table of tracks is cut short")
        empty = [at for at in range(QUARTER_TRACKS) if not any(table[at * size : (at + 1) * size])]
        for index in former, *empty, *range(QUARTER_TRACKS):
            if index < QUARTER_TRACKS and index not in taken:
                return index
        raise DiskError("the WOZ file has no room for another track")

    def _extend_tracks(self, size: int) -> None:
        span = _spans(self.data)[b"TRKS"]
        self.data[span.stop : span.stop] = bytes(size)
        CHUNK.pack_into(self.data, span.start - CHUNK.size, b"TRKS", span.stop - span.start + size)

    def _store_1(self, index: int, track: Track) -> None:
        if len(track.bits) > WOZ1_BYTES:
            raise DiskError("a track is too long for a WOZ of version 1")
        span = _spans(self.data)[b"TRKS"]
        at = span.start + index * WOZ1_TRACK.size
        splice = (
            WOZ1_TRACK.unpack_from(self.data, at)[3]
            if at + WOZ1_TRACK.size <= span.stop
            else NO_SPLICE
        )
        self._extend_tracks(max(at + WOZ1_TRACK.size - span.stop, 0))
        WOZ1_TRACK.pack_into(self.data, at, track.bits, len(track.bits), track.bit_count, splice)

    def _store_2(self, index: int, track: Track) -> None:
        span, info = _spans(self.data)[b"TRKS"], self.start(b"INFO")
        at = span.start + index * TRACK_ENTRY.size
        first, blocks, _ = TRACK_ENTRY.unpack_from(self.data, at)
        needed = -(-len(track.bits) // BLOCK_SIZE)
        table = self.data[span.start : span.start + QUARTER_TRACKS * TRACK_ENTRY.size]
        entries = TRACK_ENTRY.iter_unpack(table)
        users = sum(start < first + blocks and first < start + size for start, size, _ in entries)
        is_within = span.start + len(table) <= first * BLOCK_SIZE <= span.stop - blocks * BLOCK_SIZE
        if needed > blocks or users > 1 or not is_within:
            first, blocks = -(-span.stop // BLOCK_SIZE), needed
            self._extend_tracks((first + blocks) * BLOCK_SIZE - span.stop)
            (flux_block,) = WORD.unpack_from(self.data, info + FLUX_BLOCK_AT)
            if flux_block and b"FLUX" in _spans(self.data):
                WORD.pack_into(self.data, info + FLUX_BLOCK_AT, self.start(b"FLUX") // BLOCK_SIZE)
        if first + blocks > 0xFFFF:
            raise DiskError("the WOZ file has no room for another track")
        (largest,) = WORD.unpack_from(self.data, info + LARGEST_TRACK_AT)
        WORD.pack_into(self.data, info + LARGEST_TRACK_AT, max(largest, needed))
        TRACK_ENTRY.pack_into(self.data, at, first, blocks, track.bit_count)
        self.data[first * BLOCK_SIZE : first * BLOCK_SIZE + len(track.bits)] = track.bits


def _spans(data: bytes | bytearray) -> dict[bytes, slice]:
    """Where the contents of each chunk lie."""
    spans: dict[bytes, slice] = {}
    position = HEADER.size
    for _ in range(MOST_CHUNKS):
        if position + CHUNK.size > len(data):
            break
        name, size = CHUNK.unpack_from(data, position)
        if not name.isalnum():
            break  # padding
        position += CHUNK.size + size
        if position > len(data):
            raise DiskError(f"the image is cut off within its {name.decode()} chunk")
        spans[name] = slice(position - size, position)
    return spans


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
    if count and first < FIRST_BLOCK:
        raise DiskError(f"WOZ track {index} claims to lie within the file's header")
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
