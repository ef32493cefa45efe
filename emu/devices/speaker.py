"""The speaker: each access to $C030-$C03F flips its cone. A ring keeps the latest times."""

from typing import Annotated, Final

from usaaf.emu.fields import Cells
from usaaf.emu.jit import inlined

RING_SIZE: Final = 0x8000  # over a second of the highest audible note


class Speaker:
    """The speaker's part of the record."""

    toggle_count: int
    toggles: Annotated[memoryview, Cells("q", RING_SIZE)]


@inlined
def toggle_speaker(m: Speaker, cycle: int) -> None:
    m.toggles[m.toggle_count & (RING_SIZE - 1)] = cycle
    m.toggle_count += 1
