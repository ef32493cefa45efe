"""The game port: three buttons at $C061-$C063, and four paddles at $C064-$C067.

A joystick is paddles 0 (across) and 1 (down). Touching $C070 starts each paddle's timer that has
run out, and the paddle reads high until it runs out again. With nothing plugged in it never does.
"""

from typing import Annotated, Final

from usaaf.emu.fields import NEVER, Cells
from usaaf.emu.jit import inlined

PADDLES: Final = 4
BUTTONS: Final = 3
CENTRE: Final = 128
UNPLUGGED: Final = 256  # in place of a position
STEP_CYCLES: Final = 11  # the monitor's loop, which counts a position
FIRST_PADDLE: Final = 4  # of the eight input lines


class GamePort:
    """The game port's part of the record."""

    buttons: Annotated[int, range(1 << BUTTONS)]
    paddles: Annotated[memoryview, Cells("H", PADDLES, saved=True)]
    paddle_ends: Annotated[memoryview, Cells("q", PADDLES, saved=True)]


@inlined
def trigger_paddles(m: GamePort, cycle: int) -> None:
    """Start the timers."""
    for paddle in range(PADDLES):
        position = m.paddles[paddle]
        if cycle >= m.paddle_ends[paddle]:
            m.paddle_ends[paddle] = (
                cycle + STEP_CYCLES * position if position < UNPLUGGED else NEVER
            )


@inlined
def game_input_is_high(m: GamePort, address: int, cycle: int) -> bool:
    """Bit 7 of $C060-$C06F."""
    line = address & 7
    if line >= FIRST_PADDLE:
        return cycle < m.paddle_ends[line - FIRST_PADDLE]
    return (m.buttons << 1) >> line & 1 != 0  # line 0 is the cassette
