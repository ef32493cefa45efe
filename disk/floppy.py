"""One side of a floppy, as the drive's head sees it."""

from dataclasses import dataclass, field, replace
from typing import Final, Self

from usaaf.disk.errors import DiskError
from usaaf.disk.nibbles import SECTOR_SIZE
from usaaf.disk.order import DOS_ORDER, TRACK_SIZE, Order
from usaaf.disk.origin import Origin
from usaaf.disk.track import DEFAULT_VOLUME, SECTORS_PER_TRACK, Sector, Track

TRACKS: Final = 35
MOST_TRACKS: Final = 40
QUARTER_TRACKS: Final = 4 * MOST_TRACKS
DISK_SIZE: Final = TRACKS * TRACK_SIZE
BIT_TIMING: Final = 32  # how long a bit lasts, in eighths of a microsecond
BIT_TIMINGS: Final = range(8, 65)  # those that can be meant


@dataclass
class Disk:
    """The track under the head at each quarter-track position, or None where nothing is recorded.

    The head is wider than a quarter track, so positions 4t-1, 4t and 4t+1 share track t.
    """

    tracks: list[Track | None] = field(default_factory=lambda: [None] * QUARTER_TRACKS, repr=False)
    write_protected: bool = False
    bit_timing: int = BIT_TIMING
    origin: Origin | None = field(default=None, repr=False, compare=False)

    @classmethod
    def blank(cls) -> Self:
        """An unformatted disk."""
        return cls()

    @classmethod
    def from_sectors(
        cls, image: bytes, order: Order = DOS_ORDER, volume: int = DEFAULT_VOLUME
    ) -> Self:
        """Format a disk with the 35 to 40 tracks of a sector image."""
        count, rest = divmod(len(image), TRACK_SIZE)
        if rest or not TRACKS <= count <= MOST_TRACKS:
            raise DiskError(f"a disk holds {DISK_SIZE:,} bytes of sectors, not {len(image):,}")
        disk = cls()
        for number in range(count):
            sectors = [order.read(image, number, sector) for sector in range(SECTORS_PER_TRACK)]
            disk.place(4 * number, Track.from_sectors(number, sectors, volume))
        return disk

    def to_sectors(self, order: Order = DOS_ORDER) -> bytes:
        """The sector image, blank tracks as zeros. Raises DiskError rather than lose any data."""
        self.require_whole_tracks()
        image = bytearray(self.track_count() * TRACK_SIZE)
        for number in self.recorded_tracks():
            for sector in self._standard_sectors(number):
                if sector.data is None:
                    raise DiskError(f"track {number}, sector {sector.number} is damaged")
                start = order.offset(number, sector.number)
                image[start : start + SECTOR_SIZE] = sector.data
        return bytes(image)

    def copy(self) -> Self:
        """A disk that can be written without changing this one."""
        copies = {id(track): replace(track) for track in self.tracks if track}
        return replace(self, tracks=[copies.get(id(track)) for track in self.tracks])

    def place(self, quarter: int, track: Track | None) -> None:
        """Record a track at a quarter-track position and on either side of it."""
        for position in range(max(quarter - 1, 0), min(quarter + 2, QUARTER_TRACKS)):
            self.tracks[position] = track

    def sectors(self, number: int) -> dict[int, Sector]:
        """What can be found on a whole track, by physical sector."""
        track = self.tracks[4 * number]
        return track.sectors() if track else {}

    def recorded_tracks(self) -> list[int]:
        """The whole tracks that are not blank."""
        return [n for n, track in enumerate(self.tracks[::4]) if track and not track.is_blank()]

    def track_count(self) -> int:
        """35, or 40 if any track past those is in use."""
        return MOST_TRACKS if max(self.recorded_tracks(), default=0) >= TRACKS else TRACKS

    def require_whole_tracks(self) -> None:
        """Refuse a disk with sectors that can be read only between the tracks.

        What lies a quarter track from a recorded one does not count: a real head would have
        overwritten it, and MAME leaves stale copies there.
        """
        recorded = self.recorded_tracks()
        for quarter, track in enumerate(self.tracks):
            below = quarter // 4
            neighbours = self.tracks[4 * below : 4 * below + 5 : 4]
            if track is None or (quarter % 4 != 2 and round(quarter / 4) in recorded):
                continue
            known = {sector for near in neighbours if near for sector in near.sectors().values()}
            if any(sector.data and sector not in known for sector in track.sectors().values()):
                raise DiskError(f"there is data between tracks, at {quarter / 4}")

    def _standard_sectors(self, number: int) -> list[Sector]:
        found = self.sectors(number)
        if not found:
            raise DiskError(f"track {number} is not in the 16-sector format")
        if missing := set(range(SECTORS_PER_TRACK)) - found.keys():
            raise DiskError(f"track {number} has no sector {min(missing)}")
        if len(found) > SECTORS_PER_TRACK or any(s.track != number for s in found.values()):
            raise DiskError(f"track {number} has sectors with unusual addresses")
        return list(found.values())
