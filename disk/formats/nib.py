"""Nibble images: 6,656 nibbles a track, each track a ring.

There is no specification; the layout is as in CiderPress II's notes on nibble images.
A file does not say which $FFs are syncs, and its tracks are longer than a drive could write. So
reading takes each run of $FF before a field for a gap of syncs, and shortens the gaps until the
track fits one turn. Writing pads the longest gap. A blank track is zeros.
"""

import re
from typing import Final

from usaaf.disk.errors import DiskError
from usaaf.disk.floppy import MOST_TRACKS, Disk
from usaaf.disk.formats.image import Image, Medium, fit_to_tracks, floppy, nearest_size, overlaid
from usaaf.disk.track import ADDRESS_START, SYNC, TRACK_BITS, Track, to_digits, to_nibbles

TRACK_NIBBLES: Final = 6_656
FEWEST_FIELDS: Final = 13  # in a file that is called something else
SHORTEST_GAP: Final = 14  # leaves room to rewrite the sector before it

_NIBBLES_OR_BLANK: Final = bytes([0, *range(0x80, 0x100)])
_GAP: Final = re.compile(rb"(?<!\xff)(\xff{4,}+)(?=\xd5)")


def recognises(data: bytes) -> bool:
    """By its size, and by having fields and little else but nibbles and blank tracks."""
    if nearest_size(data, TRACK_NIBBLES) is None or data.count(b"\xff\xff\xd5") < FEWEST_FIELDS:
        return False
    return len(data.translate(None, _NIBBLES_OR_BLANK)) < len(data) // 8


def decode(data: bytes) -> Image[Disk]:
    """A track of zeros is blank."""
    data, warnings, surplus = fit_to_tracks(data, TRACK_NIBBLES)
    disk = Disk.blank()
    for number, nibbles in enumerate(_tracks(data)):
        if any(nibbles):
            disk.place(4 * number, _to_track(nibbles))
    return Image(disk, "nibbles", warnings, surplus=surplus)


def encode(disk: Medium) -> bytes:
    """Only whole tracks can be kept."""
    return update(bytes(floppy(disk).track_count() * TRACK_NIBBLES), disk)


def update(original: bytes, disk: Medium) -> bytes:
    """A track that has not been written keeps its very nibbles."""
    disk = floppy(disk)
    disk.require_whole_tracks()
    old = fit_to_tracks(original, TRACK_NIBBLES).data.ljust(MOST_TRACKS * TRACK_NIBBLES, b"\0")
    tracks = _tracks(old)
    for number, track in enumerate(disk.tracks[::4]):
        if track is None or track.is_blank():
            tracks[number] = bytes(TRACK_NIBBLES)
        elif not any(tracks[number]) or track != _to_track(tracks[number]):
            tracks[number] = nibbles = _from_track(track)
            if not set(track.sectors().values()) <= set(_to_track(nibbles).sectors().values()):
                raise DiskError(f"track {number} does not fit in {TRACK_NIBBLES:,} nibbles")
    return overlaid(original, b"".join(tracks), TRACK_NIBBLES)


def _tracks(data: bytes) -> list[bytes]:
    return [data[start : start + TRACK_NIBBLES] for start in range(0, len(data), TRACK_NIBBLES)]


def _to_track(nibbles: bytes) -> Track:
    parts = _GAP.split(_from_longest_gap(nibbles))
    fields, gaps = parts[::2], [len(gap) for gap in parts[1::2]]
    room = (TRACK_BITS - 8 * sum(map(len, fields))) // len(SYNC)
    longest = max(gaps, default=0)
    while longest > SHORTEST_GAP and sum(min(gap, longest) for gap in gaps) > room:
        longest -= 1
    pairs = zip(fields, [*gaps, 0], strict=True)
    return Track.from_digits("".join(to_digits(f) + SYNC * min(gap, longest) for f, gap in pairs))


def _from_track(track: Track) -> bytes:
    # Cut the ring before an address field, where the controller is sure to be in step.
    digits = track.digits()
    cut = max((digits + digits).find(to_digits(ADDRESS_START)), 0)
    nibbles = _from_longest_gap(to_nibbles(digits[cut:] + digits[:cut]))
    return nibbles[-TRACK_NIBBLES:].rjust(TRACK_NIBBLES, b"\xff")


def _from_longest_gap(ring: bytes) -> bytes:
    """Turn a ring of nibbles so that it starts with its longest gap."""
    gaps = _GAP.finditer(ring + ring)
    longest = max(gaps, key=lambda gap: len(gap[0]), default=None)
    start = longest.start() % len(ring) if longest else 0
    return ring[start:] + ring[:start]
