"""The game port: three buttons at $C061-$C063, and paddles, left at their centre, from $C064.

Touching $C070 starts the paddles' timers, and each reads high until its timer runs out.
"""

from typing import Annotated, Final

from usaaf.emu.fields import Cycle
from usaaf.emu.jit import inlined

CENTRE_CYCLES: Final = 128 * 11  # the monitor counts a paddle's position in 11-cycle steps
FIRST_PADDLE: Final = 4


class GamePort:
    buttons: Annotated[int, range(8)]
    paddles_end: Cycle


@inlined
def trigger_paddles(m: GamePort, cycle: int) -> None:
    if cycle >= m.paddles_end:
        m.paddles_end = cycle + CENTRE_CYCLES


@inlined
def game_input_is_high(m: GamePort, address: int, cycle: int) -> bool:
    line = address & 7
    if line >= FIRST_PADDLE:
        return cycle < m.paddles_end
    return (m.buttons << 1) >> line & 1 != 0  # line 0 is the cassette
