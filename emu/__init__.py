"""An Apple II+ with a Disk II. It gets its firmware as bytes and knows nothing of any program.

`__all__` is what later releases keep. The names imported `as` themselves serve the harness.
"""

from usaaf.emu.devices.board import CYCLES_PER_FRAME as CYCLES_PER_FRAME
from usaaf.emu.devices.board import CYCLES_PER_SECOND
from usaaf.emu.errors import EmulatorError
from usaaf.emu.machine import Core as Core
from usaaf.emu.machine import Frame as Frame
from usaaf.emu.machine import Machine
from usaaf.emu.machine import Registers as Registers
from usaaf.emu.snapshot import MachineSnapshot as MachineSnapshot
from usaaf.emu.stops import Stop
from usaaf.emu.video import MONITORS as MONITORS
from usaaf.emu.video import Monitor as Monitor

__all__ = ["CYCLES_PER_SECOND", "EmulatorError", "Machine", "Stop"]
