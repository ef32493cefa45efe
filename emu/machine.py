"""The whole Apple II+, as its users see it."""

from collections.abc import Collection, Sequence
from typing import Final, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from usaaf.disk import Disk, HardDisk
from usaaf.emu import power, video
from usaaf.emu.block_drive import BlockDrive
from usaaf.emu.bus import trapped_write
from usaaf.emu.cores import native
from usaaf.emu.cores.reference import Processor
from usaaf.emu.devices import board, game_port, keyboard, screen, speaker, stack
from usaaf.emu.devices.board import CYCLES_PER_FRAME, IO_START, MEMORY_END, SLOTS_START
from usaaf.emu.devices.drive import QUARTER_CYCLES
from usaaf.emu.disks import Disks
from usaaf.emu.errors import EmulatorError
from usaaf.emu.fields import NEVER
from usaaf.emu.scheduler import BLOCK_DUE, TRACK_DUE
from usaaf.emu.snapshot import MachineSnapshot, capture, copy_disks, put_back
from usaaf.emu.state import State
from usaaf.emu.stops import Stop

Core = Literal["fast", "py65"]

SLICE_CYCLES: Final = 100_000_000  # Python hears Ctrl-C only between slices of a long run
WAITING_CYCLES: Final = 30_000  # on py65, between looks for the compiled core
POLL_FOR_EVER: Final = bytes([0x2C, 0x00, 0xC0, 0x4C, *power.IDLE_RETURN.to_bytes(2, "little")])


def _bits(*stops: Stop) -> int:
    return sum(1 << stop for stop in stops)


ALWAYS: Final = _bits(
    Stop.TIME, Stop.TEXT, Stop.RETURNED, Stop.BREAKPOINT, Stop.WATCHPOINT
) | _bits(Stop.BAD_OPCODE, Stop.NEEDS_BASIC, Stop.MISSING_ROUTINE)
TRAPS: Final = _bits(Stop.BRK, Stop.STACK_OVERFLOW, Stop.STACK_UNDERFLOW)
STRICT: Final = _bits(Stop.SCREEN_HOLE, Stop.UNWRITTEN_READ, Stop.UNPORTABLE_SWITCH)
FIRMWARE_MAY: Final = (Stop.SCREEN_HOLE, Stop.UNWRITTEN_READ)
STOPS: Final = {stop.value: stop for stop in Stop}


class Registers(NamedTuple):
    """The processor between two instructions."""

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
    random. `traps` makes BRK and a wrapping stack stop a run. `strict` adds the strict stops,
    among them any call into ROM if the program is meant to be `romless`. `entries` are the only
    addresses at which a 2K monitor may be entered. `block_rom` is the hard-disk card's firmware.
    `drive_speed` is a factor of 300 rpm, and `spin_up` is in seconds.

    `core`, `strict`, `romless`, `traps`, `skip_idle` and `counting` may be set at any time. While
    `counting`, nothing is skipped, and `executions` and `cycles_spent` add up the instructions
    begun at each address; they are the caller's to zero. `ram` is a live view of the 48K, to read.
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
        romless: bool = False,
        traps: bool = True,
        seed: int | None = None,
        language_card: bool = False,
        drive_speed: float = 1.0,
        spin_up: float = 0.5,
        skip_idle: bool = True,
        entries: Collection[int] = (),
        block_rom: bytes = b"",
    ) -> None:
        firmware = bytes(rom), bytes(boot_prom), bytes(block_rom), frozenset(entries)
        self._hardware = power.Hardware(*firmware, slot, language_card, drive_speed, spin_up, seed)
        self._video = video.Video(charset)
        self._state = m = State()
        self._disks = Disks(m)
        self._reference = Processor(m)
        self._block_drive = BlockDrive(m)
        self._choose_core(core, wait=False)
        self.romless = romless
        self.strict, self.traps, self.skip_idle, self.counting = strict, traps, skip_idle, False
        self.ram: NDArray[np.uint8] = np.asarray(m.memory)[:IO_START]
        self.executions: NDArray[np.int64] = np.asarray(m.executions)
        self.cycles_spent: NDArray[np.int64] = np.asarray(m.cycles_spent)
        self._marks = np.asarray(m.marks)
        power.mark_addresses(m)
        np.asarray(m.paddles).fill(game_port.CENTRE)
        self.power_on()

    @property
    def core(self) -> Core:
        """The core in use.

        A machine made with "fast" runs on py65 until that core is compiled, and then changes over.
        Setting "fast" waits for the compiler. Without llvmlite it stays "py65".
        """
        return "fast" if self._native else "py65"

    @core.setter
    def core(self, core: Core) -> None:
        self._choose_core(core, wait=True)

    def _choose_core(self, core: Core, wait: bool) -> None:
        if core not in ("fast", "py65"):
            raise EmulatorError(f"the cores are fast and py65, not {core!r}")
        self._native: native.Runner | None = None
        if core == "fast":
            self._native = native.load() if wait else native.offer()
        self._awaits_native = core == "fast" and not self._native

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
        until_block_written: bool = False,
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
            | until_block_written << Stop.BLOCK_WRITTEN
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
        m.wanted_stops |= (self.strict and self.romless) << Stop.ROM_CALL
        m.documented_only, m.counting = self.strict, self.counting
        m.skipping = self.skip_idle and not self.counting
        frame = m.cycles // CYCLES_PER_FRAME
        m.frame_end = m.cycles if m.awaited_count else (frame + 1) * CYCLES_PER_FRAME
        self._disks.sense_protection()
        end = min(m.cycles + cycles, NEVER - 1)
        while True:
            m.stop = 0
            m.until = min(end, m.cycles + (WAITING_CYCLES if self._awaits_native else SLICE_CYCLES))
            if self._native:
                m.push()
                self._native(m.address)
                m.pull()
            else:
                self._run_slowly()
            if not self._goes_on(end):
                m.awaited_count = m.wanted_stops = 0
                return STOPS[m.stop]

    def _run_slowly(self) -> None:
        m = self._state
        before = m.cycles - m.skipped_cycles
        self._reference.run()
        if self._awaits_native:
            self._native = native.offer(m.cycles - m.skipped_cycles - before)
            self._awaits_native = not self._native

    def _goes_on(self, end: int) -> bool:
        """Do what the core has stopped for, if that is the host's to do."""
        m = self._state
        if m.stop == TRACK_DUE:
            self._disks.follow_head()
            return True
        if m.stop == BLOCK_DUE:
            if self._block_drive.obey() and board.wants(m, Stop.BLOCK_WRITTEN):
                m.stop, m.stop_address = Stop.BLOCK_WRITTEN, m.block_number
            return m.stop == BLOCK_DUE
        if m.stop in FIRMWARE_MAY:  # the holes are its own, and it counts in bytes never set
            return m.stop_pc >= SLOTS_START and not m.card_readable
        return m.stop == Stop.TIME and m.cycles < end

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
        interrupted = m.a, m.x, m.y, m.p, m.sp, m.pc, m.booted, m.in_monitor
        began = m.cycles
        self._enter(address, a, x, y, p, power.CALL_RETURN)
        outcome = Call(self._run(cycles), m.a, m.x, m.y, m.p, m.cycles - began)
        if outcome.stop is Stop.RETURNED:
            m.a, m.x, m.y, m.p, m.sp, m.pc, m.booted, m.in_monitor = interrupted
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
        m.in_monitor = 0

    # The processor

    @property
    def registers(self) -> Registers:
        """The processor's registers, which may be set."""
        m = self._state
        return Registers(m.a, m.x, m.y, m.p, m.sp, m.pc)

    @registers.setter
    def registers(self, registers: Registers) -> None:
        m = self._state
        a, x, y, p, sp, pc = map(int, registers)
        m.a, m.x, m.y, m.sp, m.pc = a & 0xFF, x & 0xFF, y & 0xFF, sp & 0xFF, pc & 0xFFFF
        m.p = p & 0xFF | power.ALWAYS_SET
        m.in_monitor = 1  # the host may go where it likes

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
        """Stop before the instruction at this address."""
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
        """Read bytes without touching any switch."""
        return bytes(self._state.memory[_span(address, count)])

    def write(self, address: int, data: bytes) -> None:
        """Write bytes. Those above RAM go as by `poke`."""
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
    def keys_read(self) -> int:
        """How many keys the program has read so far, as opposed to clearing them unseen."""
        return self._state.keys_read

    @property
    def last_key_poll(self) -> int:
        """The cycle of the last read of an empty keyboard, or -1."""
        return self._state.last_key_poll

    @property
    def paddles(self) -> tuple[int | None, ...]:
        """The position of each of the four paddles, or None where none is plugged in."""
        return tuple(at if at < game_port.UNPLUGGED else None for at in self._state.paddles)

    def set_paddle(self, number: int, position: int | None) -> None:
        """Turn paddle 0 to 3 to a position from 0 to 255, or unplug it. A joystick is 0 and 1."""
        m = self._state
        if number not in range(game_port.PADDLES):
            raise EmulatorError(f"the paddles are 0 to {game_port.PADDLES - 1}, not {number}")
        if position is not None and position not in range(game_port.UNPLUGGED):
            raise EmulatorError(f"a paddle's position is from 0 to 255, not {position}")
        m.paddles[number] = game_port.UNPLUGGED if position is None else int(position)
        if position is not None and m.paddle_ends[number] == NEVER:
            m.paddle_ends[number] = 0

    @property
    def buttons(self) -> tuple[bool, ...]:
        """Whether each of the three buttons is pressed."""
        return tuple(bool(self._state.buttons >> n & 1) for n in range(game_port.BUTTONS))

    def set_button(self, number: int, pressed: bool) -> None:
        """Press button 0 to 2, or let it go."""
        if number not in range(game_port.BUTTONS):
            raise EmulatorError(f"the buttons are 0 to {game_port.BUTTONS - 1}, not {number}")
        self._state.buttons = self._state.buttons & ~(1 << number) | bool(pressed) << number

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

    def attach(self, disk: HardDisk | None, slot: int = 7) -> None:
        """Fit the block card with this disk, or take it out. Writes go into that very object.

        The monitor boots from the highest slot that has a card.
        """
        m = self._state
        if disk and not self._hardware.block_rom:
            raise EmulatorError("this machine has no firmware for a hard-disk card")
        if disk and (slot not in range(1, 8) or slot == m.slot):
            raise EmulatorError(f"the hard disk needs a free slot from 1 to 7, not {slot}")
        if m.block_slot:
            power.fit_card(m, m.block_slot, b"")
        m.block_slot = slot if disk else 0
        if disk:
            power.fit_card(m, slot, self._hardware.block_rom)
        self._block_drive.connect(disk)

    @property
    def hard_disk(self) -> HardDisk | None:
        """The disk on the block card."""
        return self._block_drive.disk

    def take_written_disks(self) -> list[Disk | HardDisk]:
        """The disks written since the last time of asking, up to date, ejected ones too."""
        return [*self._disks.take_written(), *self._block_drive.take_written()]

    @property
    def motor_on(self) -> bool:
        """Whether a disk is turning, the second of running on included."""
        return bool(self._state.motor)

    @property
    def selected_drive(self) -> int:
        """1 or 2."""
        return self._state.drive + 1

    @property
    def head_position(self) -> int:
        """The quarter track at which the selected drive's head is, or is heading for."""
        return self._state.head_target // QUARTER_CYCLES

    @property
    def head_steps(self) -> int:
        """How often the magnets have pulled a head so far, against its stop too."""
        return self._state.head_steps

    # Snapshots

    def snapshot(self) -> MachineSnapshot:
        """The machine as it is now, with a copy of each disk."""
        self._disks.store_track()
        return capture(self._state, self._disks.inserted, self.hard_disk)

    def restore(self, snapshot: MachineSnapshot, any_rom: bool = False) -> None:
        """Go back. The drives get fresh copies of the snapshot's disks: see `disk`.

        A file holds only the hash of a user's ROM, so this machine must have the same one,
        unless the program is known to run on `any_rom`.
        """
        snapshot = snapshot.fitted_with(self._hardware.rom, self._hardware.boot_prom, any_rom)
        self._disks.store_track()
        put_back(self._state, snapshot)
        power.mark_entries(self._state, self._hardware)
        self._disks.inserted = copy_disks(snapshot.disks)
        self._disks.load_track()
        self._block_drive.connect(snapshot.hard_disk and snapshot.hard_disk.copy())
        self._forget_the_past()


def _span(address: int, count: int) -> slice:
    if not 0 <= address <= address + count <= MEMORY_END:
        raise EmulatorError(f"{count} bytes at {address:#06x} do not lie within $0000-$FFFF")
    return slice(address, address + count)


def _drive_index(drive: int) -> int:
    if drive not in (1, 2):
        raise EmulatorError(f"the drives are 1 and 2, not {drive}")
    return drive - 1
