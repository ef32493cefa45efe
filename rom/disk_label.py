"""Tells whose a disk is by its label, with no game built. kernel/disk/layout.inc is the model."""

from struct import Struct
from typing import Final, NamedTuple

from usaaf.disk import Disk

LABEL_SIGNATURE: Final = b"A2K\x1a"
LABEL_SECTOR: Final = 15
LABEL: Final = Struct("<4sB4sB18p")
SIDE_ONE, SIDE_TWO, SAVE_DISK = 1, 2, 4
OWN_PROGRAM: Final = 8  # a disk from `usaaf disk make`, labelled on track 0 alone
KIND_NAMES: Final = {
    SIDE_ONE: "side 1 of the game",
    SIDE_TWO: "side 2 of the game",
    SAVE_DISK: "saved games",
    OWN_PROGRAM: "a program, from `usaaf disk make`",
}
FIRST_GAME: Final = "U.S.A.A.F."  # whose first disks had no title


class DiskLabel(NamedTuple):
    """What one of our disks says of itself."""

    kind: int  # one of KIND_NAMES
    build: bytes  # of a save disk, the first byte is the version of its layout
    game_id: int
    title: str


def parse_label(sector: bytes) -> DiskLabel | None:
    """None unless these bytes begin with one of our labels."""
    signature, kind, build, game_id, title = LABEL.unpack_from(sector)
    if signature != LABEL_SIGNATURE or kind not in KIND_NAMES:
        return None
    printable = "".join(chr(code) if 32 <= code < 127 else "?" for code in title)
    return DiskLabel(kind, build, game_id, printable or FIRST_GAME)


def disk_label(disk: Disk) -> DiskLabel | None:
    """The first label that can be read; None for anyone else's disk."""
    for track in disk.recorded_tracks():
        label = disk.sectors(track).get(LABEL_SECTOR)
        if label and label.data:
            return parse_label(label.data)
    return None


def disk_kind(disk: Disk, game_id: int | None = None) -> int | None:
    """One of KIND_NAMES. None for anyone else's disk, or given an id, for another game's."""
    label = disk_label(disk)
    return label.kind if label and game_id in (None, label.game_id) else None
