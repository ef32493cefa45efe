"""What reading a file gives, and what the headerless formats share."""

from typing import Final, NamedTuple

from usaaf.disk.errors import DiskError
from usaaf.disk.floppy import MOST_TRACKS, TRACKS, Disk

SIZE_TOLERANCE: Final = 255  # old transfer programs pad or clip a file, by less than a sector


class Image(NamedTuple):
    disk: Disk
    description: str  # the format, in words
    warnings: tuple[str, ...] = ()


def nearest_size(data: bytes, track_size: int) -> int | None:
    """The size of 35 to 40 whole tracks, if the data is within a few bytes of one."""
    sizes = (count * track_size for count in range(TRACKS, MOST_TRACKS + 1))
    return next((size for size in sizes if abs(len(data) - size) <= SIZE_TOLERANCE), None)


def fit_to_tracks(data: bytes, track_size: int) -> tuple[bytes, tuple[str, ...]]:
    """Pad or clip the data to whole tracks, with a warning if that changed it."""
    size = nearest_size(data, track_size)
    if size is None:
        usual = TRACKS * track_size
        trouble = "cut off" if len(data) < usual else "too long"
        raise DiskError(
            f"not a 5.25-inch disk image, or {trouble}: "
            f"{len(data):,} bytes where {usual:,} are expected"
        )
    extra = len(data) - size
    amount = f"{abs(extra)} byte{'s' * (abs(extra) != 1)}"
    if extra > 0:
        return data[:size], (f"the image is {amount} too long; the excess is ignored",)
    if extra < 0:
        return data.ljust(size, b"\0"), (f"the image is {amount} short; zeros fill the end",)
    return data, ()
