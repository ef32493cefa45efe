"""The order of a track's sectors within an image file, and how to tell it from the contents.

A file holds sectors by the numbers that DOS 3.3 or ProDOS gives them, not by the physical numbers
in their address fields. Only the extension says which, and it is often wrong.
"""

from typing import Final, NamedTuple

from usaaf.disk.nibbles import SECTOR_SIZE
from usaaf.disk.track import SECTORS_PER_TRACK

TRACK_SIZE: Final = SECTORS_PER_TRACK * SECTOR_SIZE

# Our own disks have no file system. A sector of track 0 holds this, then its physical number.
ORDER_MARK: Final = b"PHYSICAL"

CATALOG_TRACK: Final = 17
VOLUME_DIRECTORY_BLOCK: Final = 2
CONVINCING: Final = 3  # links; any disk may have one or two by chance


class Order(NamedTuple):
    """A numbering of a track's sectors."""

    name: str
    logical: tuple[int, ...]  # by physical sector

    def offset(self, track: int, physical: int) -> int:
        """Where a sector lies in a file."""
        return track * TRACK_SIZE + self.logical[physical] * SECTOR_SIZE

    def read(self, image: bytes, track: int, physical: int) -> bytes:
        """One sector of a file."""
        start = self.offset(track, physical)
        return image[start : start + SECTOR_SIZE]


DOS_ORDER: Final = Order("DOS", (0, 7, 14, 6, 13, 5, 12, 4, 11, 3, 10, 2, 9, 1, 8, 15))
PRODOS_ORDER: Final = Order("ProDOS", (0, 8, 1, 9, 2, 10, 3, 11, 4, 12, 5, 13, 6, 14, 7, 15))


class Choice(NamedTuple):
    """An order, and the reason for it."""

    order: Order
    why: str


def detect_order(image: bytes, claimed: Order) -> Choice:
    """The order in which the contents make most sense; `claimed` if there is no telling."""
    other = PRODOS_ORDER if claimed == DOS_ORDER else DOS_ORDER
    for_claimed, for_other = _evidence(image, claimed), _evidence(image, other)
    leads = {sign: for_claimed[sign] - for_other[sign] for sign in for_claimed}
    if (lead := sum(leads.values())) <= -CONVINCING:
        return Choice(other, f"{min(leads, key=leads.__getitem__)} reads rightly only this way")
    if lead >= CONVINCING:
        return Choice(claimed, f"{max(leads, key=leads.__getitem__)} reads rightly only this way")
    return Choice(claimed, "taken from the name, since nothing on the disk gives it away")


def makes_sense(image: bytes) -> bool:
    """Whether a catalog, a directory or our mark is where it belongs, in either order."""
    for order in DOS_ORDER, PRODOS_ORDER:
        marks = ((ORDER_MARK + bytes([n]), order.offset(0, n)) for n in range(SECTORS_PER_TRACK))
        is_marked = any(image.startswith(mark, start) for mark, start in marks)
        if is_marked or sum(_directory_evidence(image, order).values()) >= CONVINCING:
            return True
    return False


def is_volume_header(block: bytes) -> bool:
    """Whether this begins a ProDOS volume directory: no block before, and entries of 39 bytes."""
    return block[:2] == b"\0\0" and block[0x23:0x24] == b"\x27" and block[4] > 0xF0


def _is_pascal_header(block: bytes) -> bool:
    """Its first entry covers blocks 0 to 5, and has a name of up to 7 letters."""
    return block[:6] == b"\0\0\6\0\0\0" and 1 <= block[6] <= 7


def _evidence(image: bytes, order: Order) -> dict[str, int]:
    marks = (ORDER_MARK + bytes([n]) in order.read(image, 0, n) for n in range(SECTORS_PER_TRACK))
    ours = {"the mark that usaaf puts on its disks": CONVINCING * sum(marks)}
    return _directory_evidence(image, order) | ours


def _directory_evidence(image: bytes, order: Order) -> dict[str, int]:
    directory = order.read(image, 0, PRODOS_ORDER.logical.index(2 * VOLUME_DIRECTORY_BLOCK))
    return {
        "its DOS 3.3 catalog": _dos_catalog_length(image, order),
        "its ProDOS directory": _prodos_links(image, order)
        + CONVINCING * is_volume_header(directory),
        "its Pascal directory": CONVINCING * _is_pascal_header(directory),
    }


def _dos_catalog_length(image: bytes, order: Order) -> int:
    """How far the chain of DOS 3.3 catalog sectors counts down, one sector at a time."""

    def link(logical: int) -> bytes:
        return order.read(image, CATALOG_TRACK, DOS_ORDER.logical.index(logical))[1:3]

    return sum(link(n) == bytes([CATALOG_TRACK, n - 1]) for n in range(2, SECTORS_PER_TRACK))


def _prodos_links(image: bytes, order: Order) -> int:
    """How many of the four blocks of a ProDOS volume directory name their neighbours."""
    chain = (0, *range(VOLUME_DIRECTORY_BLOCK, VOLUME_DIRECTORY_BLOCK + 4), 0)
    return sum(
        order.read(image, 0, PRODOS_ORDER.logical.index(2 * block))[:4]
        == bytes([before, 0, after, 0])
        for before, block, after in zip(chain, chain[1:], chain[2:], strict=False)
    )
