"""How a machine is put together, and what switching it on and pressing RESET do to it."""

import random
from dataclasses import dataclass
from typing import Final

import numpy as np

from usaaf.emu.devices import board, drive, screen
from usaaf.emu.devices.board import (
    CYCLES_PER_SECOND,
    IO_START,
    MEMORY_END,
    MONITOR_START,
    ROM_START,
    SLOTS_START,
)
from usaaf.emu.devices.language_card import CARD_SIZE, ROM_SIZE
from usaaf.emu.errors import EmulatorError
from usaaf.emu.fields import NEVER
from usaaf.emu.state import SAVED_ARRAYS, SAVED_NUMBERS, State

MONITOR_SIZE: Final = 0x800
PROM_SIZE: Final = 0x100
RESET_VECTOR: Final = 0xFFFC
NO_ROM: Final = b"\x02"  # an opcode that halts
ALWAYS_SET: Final = 0x30
INTERRUPTS_OFF: Final = 0x04
HALF_TRACKS: Final = 70
POWER_UP_BYTE: Final = 0x03F4  # tells the monitor that the machine was on already
POWER_UP_KEY: Final = 0xA5

# Two places for routines that the host calls to return to, where no card has its ROM.
CALL_RETURN: Final = 0xCFE0
IDLE_RETURN: Final = 0xCFF0


@dataclass(frozen=True)
class Hardware:
    """What a machine is made of."""

    rom: bytes
    boot_prom: bytes
    block_rom: bytes
    entries: frozenset[int]
    slot: int
    language_card: bool
    drive_speed: float
    spin_up: float
    seed: int | None

    def __post_init__(self) -> None:
        if len(self.rom) not in (MONITOR_SIZE, ROM_SIZE):
            raise EmulatorError(
                f"a ROM must be {ROM_SIZE:,} bytes (an Apple II+'s $D000-$FFFF) or "
                f"{MONITOR_SIZE:,} (a monitor alone), not {len(self.rom):,}"
            )
        if len(self.boot_prom) != PROM_SIZE:
            raise EmulatorError(
                f"a boot PROM must be {PROM_SIZE} bytes, not {len(self.boot_prom):,}"
            )
        if self.slot not in range(1, 8):
            raise EmulatorError(f"the disk card goes in a slot from 1 to 7, not {self.slot}")
        if not 0.5 <= self.drive_speed <= 2:
            raise EmulatorError(f"a drive's speed must be from 0.5 to 2, not {self.drive_speed}")
        if not 0 <= self.spin_up <= 60:
            raise EmulatorError(f"spin-up must take from 0 to 60 seconds, not {self.spin_up}")


def mark_addresses(m: State) -> None:
    """Say what lies at each address."""
    marks = np.asarray(m.marks)
    marks[:IO_START] = board.RAM
    marks[IO_START:SLOTS_START] = board.IO
    marks[SLOTS_START:] = board.ROM
    marks[screen.TEXT_PAGE : 2 * screen.TEXT_PAGE].reshape(8, 128)[:, 120:] |= board.HOLE
    marks[CALL_RETURN] |= board.RETURN


def mark_entries(m: State, hardware: Hardware) -> None:
    """Say where the monitor may be entered, unless a snapshot has brought another one."""
    marks = np.asarray(m.marks)[MONITOR_START:MEMORY_END]
    marks &= 0xFFFF ^ (board.MONITOR | board.NO_ENTRY)
    if hardware.entries and m.rom[-MONITOR_SIZE:] == hardware.rom:
        marks |= board.MONITOR | board.NO_ENTRY
        marks[np.fromiter(hardware.entries, int) - MONITOR_START] ^= board.NO_ENTRY
    m.in_monitor = int(m.pc >= MONITOR_START)


def fit_card(m: State, slot: int, rom: bytes) -> None:
    """Put a card's ROM in its slot's page. With none, the slot is empty."""
    start = IO_START + PROM_SIZE * slot
    m.memory[start : start + PROM_SIZE] = rom.ljust(PROM_SIZE, b"\0")


def switch_on(m: State, hardware: Hardware) -> None:
    """Start afresh. Only the heads and what is plugged in stay as they were."""
    heads = (m.other_head, m.head) if m.drive else (m.head, m.other_head)
    paddles, buttons, block_slot = bytes(m.paddles), m.buttons, m.block_slot
    for name, values in SAVED_NUMBERS.items():
        setattr(m, name, max(values.start, 0))
    for name in SAVED_ARRAYS:
        np.asarray(getattr(m, name)).fill(0)
    np.asarray(m.marks)[:IO_START] |= board.UNWRITTEN
    m.head, m.other_head = heads
    m.paddles.cast("B")[:], m.buttons, m.block_slot = paddles, buttons, block_slot
    m.motor_stops_at, m.last_key_poll = NEVER, -1
    m.stack_placed = int(hardware.seed is None)
    m.video_mode = screen.TEXT

    m.slot = hardware.slot
    m.turn_cycles = round(drive.TURN_CYCLES / hardware.drive_speed)
    m.spin_up_cycles = round(hardware.spin_up * CYCLES_PER_SECOND)
    m.has_language_card = m.card_writable = int(hardware.language_card)
    m.has_basic = int(len(hardware.rom) == ROM_SIZE)
    m.memory[ROM_START:] = m.rom[:] = hardware.rom.rjust(ROM_SIZE, NO_ROM)
    if m.block_slot:
        fit_card(m, m.block_slot, hardware.block_rom)
    fit_card(m, hardware.slot, hardware.boot_prom)

    if hardware.seed is not None:
        _leave_to_chance(m, random.Random(hardware.seed))
    m.head_target = m.head
    reset(m)
    mark_entries(m, hardware)


def _leave_to_chance(m: State, chance: random.Random) -> None:
    m.memory[:IO_START] = chance.randbytes(IO_START)
    if m.memory[POWER_UP_BYTE] == m.memory[POWER_UP_BYTE - 1] ^ POWER_UP_KEY:
        m.memory[POWER_UP_BYTE] ^= 1  # or one seed in 256 would never boot
    m.card_ram[:] = chance.randbytes(CARD_SIZE)
    m.a, m.x, m.y, m.p, m.sp, m.key, m.latch = chance.randbytes(7)
    m.video_mode, m.buttons, m.noise = (chance.getrandbits(bits) for bits in (4, 3, 31))
    m.head, m.other_head = (2 * drive.QUARTER_CYCLES * chance.randrange(HALF_TRACKS) for _ in "12")
    m.track_size = m.turn_cycles // 4
    m.bit_position = chance.randrange(m.track_size)


def reset(m: State) -> None:
    """The RESET line reaches the processor and the disk card, but not the language card."""
    m.pc = board.peek_word(m, RESET_VECTOR)
    m.sp = m.sp - 3 & 0xFF
    m.p |= ALWAYS_SET | INTERRUPTS_OFF
    m.booted = m.call_depth = 0
    m.in_monitor = 1
    m.phases = m.q6 = m.q7 = 0
    drive.stop_motor(m, m.cycles)
    drive.select_drive(m, 0, m.cycles)
