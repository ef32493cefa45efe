"""The whole Apple II+, as its users see it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from usaaf.disk import Disk
from usaaf.emu.stops import Stop

Core = Literal["fast", "py65"]
Monitor = Literal["color", "ntsc", "green", "amber", "white"]
CYCLES_PER_SECOND = 1_020_484
CYCLES_PER_FRAME = 17_030


class Registers(NamedTuple):
    a: int
    x: int
    y: int
    p: int
    sp: int
    pc: int


class Frame(NamedTuple):
    """One JSR that has not returned."""

    caller: int  # address of the JSR
    routine: int  # where it went


class Call(NamedTuple):
    """How `Machine.call` ended. The cycles include the routine's RTS, not a JSR."""

    stop: Stop
    a: int
    x: int
    y: int
    p: int
    cycles: int


class Snapshot:
    """A machine and its disks at one moment."""

    def to_bytes(self) -> bytes:
        raise NotImplementedError

    @classmethod
    def from_bytes(cls, data: bytes, name: str = "snapshot") -> "Snapshot":
        raise NotImplementedError


class Machine:
    """An Apple II+ with one Disk II card. It is switched on, and has run no cycle yet.

    `rom` is 2K ($F800) or 12K ($D000). With a `seed`, all that power-on leaves undefined is
    random. `traps` makes BRK and a wrapping stack stop a run. `strict` adds the strict stops.
    """

    core: Core  # may be set at any time
    skip_idle: bool  # may be set at any time
    strict: bool  # may be set at any time
    traps: bool  # may be set at any time
    counting: bool  # keep `executions` and `cycles_spent`; may be set at any time
    ram: NDArray[np.uint8]  # live view of the 48K, for reading
    executions: NDArray[np.int64]  # live, 65,536 long: instructions begun at each address
    cycles_spent: NDArray[np.int64]  # live, 65,536 long: their cycles. Zero both yourself
    registers: Registers  # may be set
    cycles: int  # since power-on
    skipped_cycles: int
    stop_address: int  # the address written or read by the access that ended the last run
    stop_pc: int  # the instruction to blame for the last stop
    key_waiting: bool  # a key is in the latch, not yet taken
    last_key_poll: int  # cycle of the last read of an empty keyboard, or -1
    motor_on: bool  # a disk is turning (the second of run-on included)
    selected_drive: int  # 1 or 2

    def __init__(
        self,
        *,
        rom: bytes,
        boot_prom: bytes,
        charset: bytes,
        core: Core = "fast",
        slot: int = 6,
        strict: bool = False,
        traps: bool = True,
        seed: int | None = None,
        language_card: bool = False,
        drive_speed: float = 1.0,
        spin_up: float = 0.4,
        skip_idle: bool = True,
    ) -> None:
        raise NotImplementedError

    def power_on(self) -> None:
        """Switch off and on. The disks stay in, with what was written; `cycles` restarts."""
        raise NotImplementedError

    def reset(self) -> None:
        """Press RESET."""
        raise NotImplementedError

    def run(
        self,
        cycles: int,
        *,
        until_text: str | Sequence[str] = (),
        until_key_taken: bool = False,
        until_key_poll: bool = False,
        until_motor_stops: bool = False,
        until_code_overwritten: bool = False,
    ) -> Stop:
        """Run to the first instruction boundary `cycles` or more from now, or an earlier stop.

        Text (any of up to 8, each within one row) is looked for at the start and at each
        frame's end. A breakpoint on the very first instruction is passed over.
        """
        raise NotImplementedError

    def step(self, count: int = 1) -> Stop:
        """Run `count` instructions."""
        raise NotImplementedError

    def call(
        self, address: int, a: int = 0, x: int = 0, y: int = 0, p: int = 0, cycles: int = 10**7
    ) -> Call:
        """Run a subroutine. If it returns, the interrupted program's registers are put back."""
        raise NotImplementedError

    def start(self, address: int, a: int = 0, x: int = 0, y: int = 0, p: int = 0) -> None:
        """Enter a subroutine, for `run` to carry on. On return it idles, polling the keyboard."""
        raise NotImplementedError

    def peek(self, address: int) -> int:
        """Read a byte without touching any switch."""
        raise NotImplementedError

    def poke(self, address: int, value: int) -> None:
        raise NotImplementedError

    def read(self, address: int, count: int) -> bytes:
        raise NotImplementedError

    def write(self, address: int, data: bytes) -> None:
        raise NotImplementedError

    def offer_key(self, code: int) -> bool:
        """Latch an ASCII code, unless the last key is still waiting."""
        raise NotImplementedError

    def set_breakpoint(self, address: int, on: bool = True) -> None:
        raise NotImplementedError

    def set_watchpoint(self, address: int, count: int = 1, on: bool = True) -> None:
        """Stop after any write to these addresses."""
        raise NotImplementedError

    def call_stack(self) -> list[Frame]:
        """The calls in progress, outermost first."""
        raise NotImplementedError

    def insert(self, disk: Disk | None, drive: int = 1) -> None:
        """Put a disk in a drive, or empty it. Writes go into that very `Disk` object."""
        raise NotImplementedError

    def disk(self, drive: int = 1) -> Disk | None:
        """The disk in a drive, brought up to date with all that has been written."""
        raise NotImplementedError

    def take_written_disks(self) -> list[Disk]:
        """The disks written since the last time of asking, up to date, ejected ones too."""
        raise NotImplementedError

    def text(self) -> list[str]:
        """The 24 rows of 40 characters; rows hidden by graphics are spaces."""
        raise NotImplementedError

    def picture(self, monitor: Monitor = "color", flash: bool | None = None) -> NDArray[np.uint8]:
        """The screen as RGB, shape (192, 560, 3): double the rows to show it.

        `flash` fixes the phase of flashing text (True: inverse); by default the clock does.
        """
        raise NotImplementedError

    def video_key(self) -> bytes:
        """The mode and all bytes on show: equal keys mean equal pictures, flashing aside."""
        raise NotImplementedError

    def take_speaker_toggles(self) -> NDArray[np.int64]:
        """The cycles at which the speaker has flipped since the last time of asking."""
        raise NotImplementedError

    def snapshot(self) -> Snapshot:
        raise NotImplementedError

    def restore(self, snapshot: Snapshot) -> None:
        """Go back. The drives get fresh copies of the snapshot's disks: see `disk`."""
        raise NotImplementedError
