"""What reading a file gives, and what the headerless formats share."""

from typing import Final, Generic, NamedTuple, TypeVar

from usaaf.disk.errors import DiskError
from usaaf.disk.floppy import MOST_TRACKS, TRACKS, Disk
from usaaf.disk.hard_disk import HardDisk

SIZE_TOLERANCE: Final = 255  # old transfer programs pad or clip a file, by less than a sector
UNIT: Final = 256  # a file may have whole sectors past its last whole track
MOST_STORED_TRACKS: Final = 48  # some imaging programs go on past the last that a drive can reach

Medium = Disk | HardDisk
Kind_co = TypeVar("Kind_co", bound=Medium, covariant=True)


class Image(NamedTuple, Generic[Kind_co]):
    """A disk, and what was learnt in reading it."""

    disk: Kind_co
    description: str  # the format, in words
    warnings: tuple[str, ...] = ()
    why_this_order: str = ""
    surplus: int = 0  # bytes of tracks that no drive can reach, unless they are all zero


class Fitted(NamedTuple):
    """A file's contents as whole tracks."""

    data: bytes
    warnings: tuple[str, ...] = ()
    surplus: int = 0


def floppy(disk: Medium) -> Disk:
    """For the formats that cannot hold a hard disk."""
    if isinstance(disk, HardDisk):
        raise DiskError("this format cannot hold a hard disk")
    return disk


def nearest_size(data: bytes, track_size: int) -> int | None:
    """The size of the whole tracks that the data stands for, if it could be a floppy's."""
    count = (len(data) + SIZE_TOLERANCE) // track_size
    if len(data) - count * track_size > SIZE_TOLERANCE:
        count = count + 1 if count >= TRACKS and len(data) % UNIT == 0 else 0
    return count * track_size if TRACKS <= count <= MOST_STORED_TRACKS else None


def fit_to_tracks(data: bytes, track_size: int) -> Fitted:
    """Pad or clip the data to 35 to 40 whole tracks, with a warning if that changed it."""
    size = nearest_size(data, track_size)
    if size is None:
        usual = TRACKS * track_size
        trouble = "cut off" if len(data) < usual else "too long"
        raise DiskError(
            f"not a 5.25-inch disk image, or {trouble}: "
            f"{len(data):,} bytes where {usual:,} are expected"
        )
    if size > (most := MOST_TRACKS * track_size):
        warning = f"the image has {size // track_size} tracks; a drive reaches {MOST_TRACKS}"
        return Fitted(data[:most], (warning,), len(data[most:]) * any(data[most:]))
    extra = len(data) - size
    amount = f"{abs(extra)} byte{'s' * (abs(extra) != 1)}"
    if extra > 0:
        return Fitted(data[:size], (f"the image is {amount} too long; the excess is ignored",))
    if extra < -SIZE_TOLERANCE:
        warning = f"the image ends within track {size // track_size - 1}; zeros fill the rest"
        return Fitted(data.ljust(size, b"\0"), (warning,))
    if extra < 0:
        return Fitted(
            data.ljust(size, b"\0"), (f"the image is {amount} short; zeros fill the end",)
        )
    return Fitted(data)


def overlaid(original: bytes, tracks: bytes, track_size: int) -> bytes:
    """A file with new tracks. It keeps its length and any excess, unless it must grow."""
    held = min(len(fit_to_tracks(original, track_size).data), len(original))
    if any(tracks[held:]):
        needed = -(-len(tracks.rstrip(b"\0")) // track_size) * track_size
        return tracks[:needed] + original[held:]
    return tracks[:held].ljust(held, b"\0") + original[held:]
