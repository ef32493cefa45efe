"""The key latch: $C000-$C00F reads it, $C010-$C01F clears its strobe.

The hardware holds one key, so typed-ahead keys wait outside the machine
and enter only when the program has taken the last one.
"""

from typing import Final

from usaaf.emu.devices.board import Board, halt
from usaaf.emu.fields import Byte, Cycle
from usaaf.emu.jit import inlined
from usaaf.emu.stops import Stop

KEYBOARD: Final = 0xC000
KEY_STROBE: Final = 0xC010
STROBE: Final = 0x80
KEY_POLL: Final = Stop.KEY_POLL.value
KEY_TAKEN: Final = Stop.KEY_TAKEN.value


class Keyboard(Board):
    """The keyboard's part of the record."""

    key: Byte
    last_key_poll: Cycle
    key_was_read: int
    keys_read: int


def offer_key(m: Keyboard, code: int) -> bool:
    """Latch an ASCII code, unless the last key is still waiting."""
    if m.key & STROBE:
        return False
    m.key, m.key_was_read = code & 0x7F | STROBE, 0
    return True


@inlined
def read_key(m: Keyboard, cycle: int) -> int:
    if m.key & STROBE:
        m.keys_read += 1 - m.key_was_read
        m.key_was_read = 1
    else:
        m.last_key_poll = cycle
        halt(m, KEY_POLL, KEYBOARD)
    return m.key


@inlined
def clear_strobe(m: Keyboard) -> None:
    if m.key & STROBE:
        m.key ^= STROBE
        halt(m, KEY_TAKEN, KEY_STROBE)
