"""A WOZ track that is kept as flux: each byte is the time to the next one bit.

The specification is the FLUX chunk of Applesauce's "WOZ 2.1 Disk Image Reference".
Oddities met: MAME 0.251 counts in ticks of 150 ns where 125 are specified, so a bit's length is
taken from the track's, which is one turn. It also sometimes cuts one time in two at the track's
ends, and nothing but the sectors can tell whether it has.
"""

from typing import Final

from usaaf.disk.track import TRACK_BITS, Track

CARRY: Final = 255  # this byte adds to the next


def to_track(data: bytes) -> Track | None:
    """The bits, or None if there are too few to time."""
    times, elapsed = [], 0
    for byte in data:
        elapsed += byte
        if byte != CARRY and elapsed:
            times.append(elapsed)
            elapsed = 0
    if len(times) < 2:
        return None
    joined = [times[-1] + times[0], *times[1:-1]]
    return max(_from_times(times), _from_times(joined), key=_whole_sectors)


def _from_times(times: list[int]) -> Track:
    cell = sum(times) / TRACK_BITS
    digits = {time: "1".zfill(round(time / cell)) for time in set(times)}
    return Track.from_digits("".join(map(digits.__getitem__, times)))


def _whole_sectors(track: Track) -> int:
    return sum(sector.data is not None for sector in track.sectors().values())
