"""The whole Apple II+, as its users see it."""

from collections.abc import Callable, Sequence
from typing import Final, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from usaaf.disk import Disk
from usaaf.emu import power, video
from usaaf.emu.bus import trapped_write
from usaaf.emu.cores import native
from usaaf.emu.cores.reference import Processor
from usaaf.emu.devices import board, keyboard, screen, speaker, stack
from usaaf.emu.devices.board import CYCLES_PER_FRAME, IO_START, MEMORY_END
from usaaf.emu.disks import Disks
from usaaf.emu.errors import EmulatorError
from usaaf.emu.fields import NEVER
from usaaf.emu.scheduler import TRACK_DUE
from usaaf.emu.snapshot import Snapshot, capture, copy_disks, put_back
from usaaf.emu.state import State
from usaaf.emu.stops import Stop

Core = Literal["fast", "py65"]

SLICE_CYCLES: Final = 100_000_000  # Python hears Ctrl-C only between slices of a long run
POLL_FOR_EVER: Final = bytes([0x2C, 0x00, 0xC0, 0x4C, *power.IDLE_RETURN.to_bytes(2, "little")])


def _bits(*stops: Stop) -> int:
    return sum(1 << stop for stop in stops)


ALWAYS: Final = _bits(
    Stop.TIME, Stop.TEXT, Stop.RETURNED, Stop.BREAKPOINT, Stop.WATCHPOINT
) | _bits(Stop.BAD_OPCODE, Stop.NEEDS_BASIC)
TRAPS: Final = _bits(Stop.BRK, Stop.STACK_OVERFLOW, Stop.STACK_UNDERFLOW)
STRICT: Final = _bits(Stop.ROM_CALL, Stop.SCREEN_HOLE, Stop.UNWRITTEN_READ, Stop.UNPORTABLE_SWITCH)
STOPS: Final = {stop.value: stop for stop in Stop}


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


class Machine:
    """An Apple II+ with one Disk II card. It is switched on, and has run no cycle yet.

    `rom` is 2K ($F800) or 12K ($D000). With a `seed`, all that power-on leaves undefined is
    random. `traps` makes BRK and a wrapping stack stop a run. `strict` adds the strict stops.
    `drive_speed` is a factor of 300 rpm, and `spin_up` is in seconds.

    `core`, `strict`, `traps`, `skip_idle` and `counting` may be set at any time. While `counting`,
    nothing is skipped, and `executions` and `cycles_spent` add up the instructions begun at each
    address; they are the caller's to zero. `ram` is a live view of the 48K, for reading.
    """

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
        spin_up: float = 0.5,
        skip_idle: bool = True,
    ) -> None:
        self._hardware = power.Hardware(
            bytes(rom), bytes(boot_prom), slot, language_card, drive_speed, spin_up, seed
        )
        self._video = video.Video(charset)
        self._state = m = State()
        self._disks = Disks(m)
        self._reference = Processor(m)
        self._native: Callable[[int], None] | None = None
        self.core = core
        self.strict, self.traps, self.skip_idle, self.counting = strict, traps, skip_idle, False
        self.ram: NDArray[np.uint8] = np.asarray(m.memory)[:IO_START]
        self.executions: NDArray[np.int64] = np.asarray(m.executions)
        self.cycles_spent: NDArray[np.int64] = np.asarray(m.cycles_spent)
        self._marks = np.asarray(m.marks)
        power.mark_addresses(m)
        self.power_on()

    @property
    def core(self) -> Core:
        """The core in use. Setting "fast" may compile it, and leaves "py65" without numba."""
        return "fast" if self._native else "py65"

    @core.setter
    def core(self, core: Core) -> None:
        if core not in ("fast", "py65"):
            raise EmulatorError(f"the cores are fast and py65, not {core!r}")
        self._native = native.load() if core == "fast" else None

    def power_on(self) -> None:
        """Switch off and on. The disks stay in, with what was written; `cycles` restarts."""
        self._disks.cut_off()
        power.switch_on(self._state, self._hardware)
        self._disks.follow_head()
        self._forget_the_past()

    def reset(self) -> None:
        """Press RESET."""
        self._disks.cut_off()
        power.reset(self._state)

    def _forget_the_past(self) -> None:
        m = self._state
        m.toggle_count = m.skipped_cycles = 0
        m.reported_break = -1

    # Running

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

        Text (any of up to 32, each within one row) is looked for at the start and at each
        frame's end. A breakpoint that has just been reported is passed over.
        """
        self._await([until_text] if isinstance(until_text, str) else until_text)
        wanted = (
            until_key_taken << Stop.KEY_TAKEN
            | until_key_poll << Stop.KEY_POLL
            | until_motor_stops << Stop.MOTOR_STOPPED
            | until_code_overwritten << Stop.CODE_OVERWRITTEN
        )
        return self._run(int(cycles), wanted)

    def _await(self, texts: Sequence[str]) -> None:
        m = self._state
        if len(texts) > screen.MOST_AWAITED:
            raise EmulatorError(f"at most {screen.MOST_AWAITED} texts can be awaited at once")
        possible = [glyphs for glyphs in map(video.glyphs_of, texts) if glyphs is not None]
        for number, glyphs in enumerate(possible):
            start = number * screen.COLUMNS
            m.awaited_glyphs[start : start + len(glyphs)] = glyphs
            m.awaited_lengths[number] = len(glyphs)
        m.awaited_count = len(possible)

    def _run(self, cycles: int, wanted: int = 0) -> Stop:
        m = self._state
        m.wanted_stops = ALWAYS | wanted | TRAPS * self.traps | STRICT * self.strict
        m.counting = self.counting
        m.skipping = self.skip_idle and not self.counting
        frame = m.cycles // CYCLES_PER_FRAME
        m.frame_end = m.cycles if m.awaited_count else (frame + 1) * CYCLES_PER_FRAME
        self._disks.sense_protection()
        end = min(m.cycles + cycles, NEVER - 1)
        while True:
            m.stop = 0
            m.until = min(end, m.cycles + SLICE_CYCLES)
            if self._native:
                m.push()
                self._native(m.address)
                m.pull()
            else:
                self._reference.run()
            if m.stop == TRACK_DUE:
                self._disks.follow_head()
            elif m.stop != Stop.TIME or m.cycles >= end:
                m.awaited_count = m.wanted_stops = 0
                return STOPS[m.stop]

    def step(self, count: int = 1) -> Stop:
        """Run `count` instructions, the first even if it has a breakpoint."""
        self._state.reported_break = self.cycles
        stop = Stop.TIME
        for _ in range(count):
            if (stop := self._run(1)) != Stop.TIME:
                break
        return stop

    def call(
        self, address: int, a: int = 0, x: int = 0, y: int = 0, p: int = 0, cycles: int = 10**7
    ) -> Call:
        """Run a subroutine. If it returns, the interrupted program's registers are put back."""
        m = self._state
        interrupted = m.a, m.x, m.y, m.p, m.sp, m.pc, m.booted
        began = m.cycles
        self._enter(address, a, x, y, p, power.CALL_RETURN)
        outcome = Call(self._run(cycles), m.a, m.x, m.y, m.p, m.cycles - began)
        if outcome.stop is Stop.RETURNED:
            m.a, m.x, m.y, m.p, m.sp, m.pc, m.booted = interrupted
        return outcome

    def start(self, address: int, a: int = 0, x: int = 0, y: int = 0, p: int = 0) -> None:
        """Enter a subroutine, for `run` to carry on. On return it idles, polling the keyboard."""
        self._state.memory[power.IDLE_RETURN : power.IDLE_RETURN + 6] = POLL_FOR_EVER
        self._enter(address, a, x, y, p, power.IDLE_RETURN)

    def _enter(self, address: int, a: int, x: int, y: int, p: int, way_back: int) -> None:
        m = self._state
        stack.enter_call(m, m.sp, m.pc, address & 0xFFFF)
        for byte in divmod(way_back - 1, 256):
            self.poke(board.STACK + m.sp, byte)
            m.sp = m.sp - 1 & 0xFF
        self.registers = Registers(a, x, y, p, m.sp, address)

    # The processor

    @property
    def registers(self) -> Registers:
        m = self._state
        return Registers(m.a, m.x, m.y, m.p, m.sp, m.pc)

    @registers.setter
    def registers(self, registers: Registers) -> None:
        m = self._state
        a, x, y, p, sp, pc = map(int, registers)
        m.a, m.x, m.y, m.sp, m.pc = a & 0xFF, x & 0xFF, y & 0xFF, sp & 0xFF, pc & 0xFFFF
        m.p = p & 0xFF | power.ALWAYS_SET

    @property
    def cycles(self) -> int:
        """Cycles since power-on."""
        return self._state.cycles

    @property
    def skipped_cycles(self) -> int:
        """How many of the cycles since power-on or `restore` were idle, and skipped."""
        return self._state.skipped_cycles

    @property
    def stop_address(self) -> int:
        """The address read or written by the access that ended the last run."""
        return self._state.stop_address

    @property
    def stop_pc(self) -> int:
        """The instruction to blame for the last stop."""
        return self._state.stop_pc

    def call_stack(self) -> list[Frame]:
        """The calls in progress, outermost first."""
        m = self._state
        sp = -1 if m.stop == Stop.STACK_OVERFLOW else m.sp  # it has wrapped round
        live = (depth for depth in range(m.call_depth) if m.call_sp[depth] > sp)
        return [Frame(m.call_site[depth], m.call_target[depth]) for depth in live]

    def set_breakpoint(self, address: int, on: bool = True) -> None:
        self._mark(address, 1, board.BREAKPOINT, on)

    def set_watchpoint(self, address: int, count: int = 1, on: bool = True) -> None:
        """Stop after any write to these addresses."""
        self._mark(address, count, board.WATCHED, on)

    def watch_only(self, watched: NDArray[np.bool_]) -> None:
        """Replace every watchpoint, given a flag for each of the 65,536 addresses."""
        self._mark(0, MEMORY_END, board.WATCHED, False)
        self._marks[:MEMORY_END][watched] |= board.WATCHED

    def forget(self, address: int, count: int) -> None:
        """Let strict mode take this RAM as never written, though its bytes stay."""
        self._mark(address, count, board.UNWRITTEN, True)

    def _mark(self, address: int, count: int, mark: int, on: bool) -> None:
        marks = self._marks[_span(address, count)]
        marks &= 0xFFFF ^ mark
        marks |= mark * on

    # Memory

    def peek(self, address: int) -> int:
        """Read a byte without touching any switch."""
        return self._state.memory[_span(address, 1)][0]

    def poke(self, address: int, value: int) -> None:
        """Write a byte as the processor would, so that switches act and ROM stays as it is."""
        m = self._state
        if not 0 <= value <= 0xFF:
            raise EmulatorError(f"a byte is from 0 to 255, not {value}")
        trapped_write(m, int(_span(address, 1).start), m.cycles, int(value))

    def read(self, address: int, count: int) -> bytes:
        return bytes(self._state.memory[_span(address, count)])

    def write(self, address: int, data: bytes) -> None:
        span = _span(address, len(data))
        if span.stop <= IO_START:
            self._state.memory[span] = bytes(data)
            self._marks[span] &= 0xFFFF ^ board.UNWRITTEN
        else:
            for offset, byte in enumerate(data):
                self.poke(address + offset, byte)

    # Keys, picture and sound

    def offer_key(self, code: int) -> bool:
        """Latch an ASCII code, unless the last key is still waiting."""
        return keyboard.offer_key(self._state, code)

    @property
    def key_waiting(self) -> bool:
        """Whether a key is in the latch, not yet taken."""
        return self._state.key >= keyboard.STROBE

    @property
    def last_key_poll(self) -> int:
        """The cycle of the last read of an empty keyboard, or -1."""
        return self._state.last_key_poll

    def text(self) -> list[str]:
        """The 24 rows of 40 characters; rows hidden by graphics are spaces."""
        return video.text_rows(self._state)

    def picture(
        self, monitor: video.Monitor = "color", flash: bool | None = None
    ) -> NDArray[np.uint8]:
        """The screen as RGB, shape (192, 560, 3): double the rows to show it.

        `flash` fixes the phase of flashing text (True: inverse); by default the clock does.
        """
        return self._video.picture(self._state, monitor, flash)

    def video_key(self) -> bytes:
        """The mode and all bytes on show: equal keys mean equal pictures, flashing aside."""
        return video.video_key(self._state)

    def take_speaker_toggles(self) -> NDArray[np.int64]:
        """The cycles at which the speaker has flipped since the last time of asking."""
        m = self._state
        latest = np.arange(max(m.toggle_count - speaker.RING_SIZE, 0), m.toggle_count)
        m.toggle_count = 0
        return np.asarray(m.toggles, np.int64).take(latest, mode="wrap")

    # Disks

    def insert(self, disk: Disk | None, drive: int = 1) -> None:
        """Put a disk in a drive, or empty it. Writes go into that very `Disk` object."""
        self._disks.insert(disk, _drive_index(drive))

    def disk(self, drive: int = 1) -> Disk | None:
        """The disk in a drive, brought up to date with all that has been written."""
        self._disks.store_track()
        return self._disks.inserted[_drive_index(drive)]

    def take_written_disks(self) -> list[Disk]:
        """The disks written since the last time of asking, up to date, ejected ones too."""
        return self._disks.take_written()

    @property
    def motor_on(self) -> bool:
        """Whether a disk is turning, the second of running on included."""
        return bool(self._state.motor)

    @property
    def selected_drive(self) -> int:
        return self._state.drive + 1

    # Snapshots

    def snapshot(self) -> Snapshot:
        self._disks.store_track()
        return capture(self._state, self._disks.inserted)

    def restore(self, snapshot: Snapshot) -> None:
        """Go back. The drives get fresh copies of the snapshot's disks: see `disk`."""
        self._disks.store_track()
        put_back(self._state, snapshot)
        self._disks.inserted = copy_disks(snapshot.disks)
        self._disks.load_track()
        self._forget_the_past()


def _span(address: int, count: int) -> slice:
    if not 0 <= address <= address + count <= MEMORY_END:
        raise EmulatorError(f"{count} bytes at {address:#06x} do not lie within $0000-$FFFF")
    return slice(address, address + count)


def _drive_index(drive: int) -> int:
    if drive not in (1, 2):
        raise EmulatorError(f"the drives are 1 and 2, not {drive}")
    return drive - 1
