"""The status block: eight bytes of RAM in which a game says what it waits for.

The host only reads them, and answers with keys and disks. rom/kernel/status.s is the other end.
"""

from enum import IntEnum
from typing import Final, NamedTuple, Self

ADDRESS: Final = 0x03E8
DISK_ADDRESS: Final = ADDRESS + 6
SIZE: Final = 8
MARK: Final = b"\xa2\x01"  # the second byte is the block's version
NONE: Final = 0xFF


class Wanted(IntEnum):
    """The input that the game waits for."""

    NOTHING = 0
    KEY = 1
    SPACE = 2
    YES_OR_NO = 3
    NUMBER = 4
    MENU = 5
    MAP = 6
    HAND_OVER = 7  # SPACE, from the next player


class Status(NamedTuple):
    """What the block says."""

    game_id: int
    seat: int | None  # who may see the screen, or None if all may; at a hand-over, who is next
    prompt: int  # one of the game's PROMPT_ constants
    wanted: Wanted
    disk: int  # the kind of disk wanted, or 0
    drive: int  # where it is wanted: 1 or 2

    @classmethod
    def parse(cls, block: bytes) -> Self | None:
        """None if the program in memory keeps no status block."""
        game_id, seat, prompt, wanted, disk, drive = block[len(MARK) : SIZE]
        if not block.startswith(MARK) or wanted > max(Wanted):
            return None
        return cls(game_id, None if seat == NONE else seat, prompt, Wanted(wanted), disk, drive)
