"""An Apple II+ with a Disk II."""

from usaaf.emu.errors import EmulatorError
from usaaf.emu.machine import (
    CYCLES_PER_FRAME,
    CYCLES_PER_SECOND,
    Call,
    Core,
    Frame,
    Machine,
    Monitor,
    Registers,
    Snapshot,
)
from usaaf.emu.stops import Stop

__all__ = [
    "CYCLES_PER_FRAME",
    "CYCLES_PER_SECOND",
    "Call",
    "Core",
    "EmulatorError",
    "Frame",
    "Machine",
    "Monitor",
    "Registers",
    "Snapshot",
    "Stop",
]
