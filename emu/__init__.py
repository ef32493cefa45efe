"""An Apple II+ with a Disk II. It gets its firmware as bytes and knows nothing of any program."""

from usaaf.emu.cores.native import compile_in_background, fast_core_ready
from usaaf.emu.devices.board import CYCLES_PER_FRAME, CYCLES_PER_SECOND
from usaaf.emu.errors import EmulatorError
from usaaf.emu.machine import Call, Core, Frame, Machine, Registers
from usaaf.emu.snapshot import Snapshot
from usaaf.emu.stops import Stop
from usaaf.emu.video import MONITORS, Monitor

__all__ = [
    "CYCLES_PER_FRAME",
    "CYCLES_PER_SECOND",
    "MONITORS",
    "Call",
    "Core",
    "EmulatorError",
    "Frame",
    "Machine",
    "Monitor",
    "Registers",
    "Snapshot",
    "Stop",
    "compile_in_background",
    "fast_core_ready",
]
