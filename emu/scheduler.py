"""What happens between the processor's bursts, the same for both cores.

A core runs `while next_burst(m)`: at least one instruction, and on until `m.deadline` or an
address whose marks are among `m.execute_traps`.
"""

from typing import Final

from usaaf.emu.bus import CODE_OVERWRITTEN, SCREEN_HOLE, UNWRITTEN_READ
from usaaf.emu.devices.board import (
    BREAKPOINT,
    COUNTED,
    CYCLES_PER_FRAME,
    HOLE,
    IDLE,
    IO,
    MONITOR,
    MONITOR_START,
    NO_ENTRY,
    RAM,
    RETURN,
    ROM,
    ROM_START,
    SLOTS_START,
    STACK,
    UNWRITTEN,
    WATCHED,
    halt,
    marks_at,
    peek,
    wants,
)
from usaaf.emu.devices.controller import turn_disk
from usaaf.emu.devices.drive import move_head, stop_motor
from usaaf.emu.devices.screen import shows_awaited_text
from usaaf.emu.idle import skip_idle_loop, suspect_idling
from usaaf.emu.jit import compiled, inlined
from usaaf.emu.opcodes import CYCLES
from usaaf.emu.state import State
from usaaf.emu.stops import Stop

JSR: Final = 0x20

# Two stops for the host's help, which the machine's user never sees.
BLOCK_DUE: Final = 14
TRACK_DUE: Final = 15

TIME: Final = Stop.TIME.value
TEXT: Final = Stop.TEXT.value
MOTOR_STOPPED: Final = Stop.MOTOR_STOPPED.value
RETURNED: Final = Stop.RETURNED.value
AT_BREAKPOINT: Final = Stop.BREAKPOINT.value
BRK: Final = Stop.BRK.value
BAD_OPCODE: Final = Stop.BAD_OPCODE.value
ROM_CALL: Final = Stop.ROM_CALL.value
NEEDS_BASIC: Final = Stop.NEEDS_BASIC.value
MISSING_ROUTINE: Final = Stop.MISSING_ROUTINE.value


@inlined
def _set_traps(m: State) -> None:
    m.read_traps = IO
    m.write_traps = IO | ROM | UNWRITTEN | WATCHED
    m.execute_traps = BREAKPOINT | RETURN | (0 if m.booted else RAM)
    if m.booted and wants(m, ROM_CALL):
        m.execute_traps |= ROM
    m.execute_traps |= RAM if m.in_monitor else MONITOR  # to notice each way across
    if m.booted and wants(m, UNWRITTEN_READ):
        m.read_traps |= UNWRITTEN
        m.execute_traps |= UNWRITTEN
    if wants(m, SCREEN_HOLE):
        m.write_traps |= HOLE
    if wants(m, CODE_OVERWRITTEN):
        m.write_traps |= COUNTED
    if m.skipping:
        m.execute_traps |= IDLE


@inlined
def _has_returned(m: State) -> bool:
    """Whether an RTS has just come back to a JSR, as a program's output routine does to COUT's."""
    pulled = peek(m, STACK + (m.sp - 1 & 0xFF)) | peek(m, STACK + m.sp) << 8
    return pulled + 1 == m.pc and peek(m, m.pc - 3) == JSR


@inlined
def _check_address(m: State, marks: int) -> None:
    """Act on the marks of the instruction about to run."""
    if marks & RAM:
        m.booted = 1
        if marks & UNWRITTEN:
            halt(m, UNWRITTEN_READ, m.pc)
    elif marks & RETURN:
        halt(m, RETURNED, m.pc)
    elif m.pc >= ROM_START and m.booted and not m.card_readable:
        halt(m, ROM_CALL, m.pc)
    elif m.pc == SLOTS_START + 256 * (m.slot - 1) and wants(m, ROM_CALL):
        m.booted = 0  # the program is booting another disk
    if marks & NO_ENTRY and not (m.in_monitor or m.card_readable or _has_returned(m)):
        halt(m, MISSING_ROUTINE, m.pc)
    else:
        m.in_monitor = marks & MONITOR
    if marks & BREAKPOINT and m.reported_break != m.cycles:
        halt(m, AT_BREAKPOINT, m.pc)
        if m.stop == AT_BREAKPOINT:
            m.reported_break = m.cycles


@inlined
def _check_clock(m: State) -> None:
    if m.cycles >= m.motor_stops_at:
        turn_disk(m, m.cycles)
        stop_motor(m, m.cycles)
        halt(m, MOTOR_STOPPED, m.pc)
    if not m.stop and m.cycles >= m.frame_end:
        m.frame_end = (m.cycles // CYCLES_PER_FRAME + 1) * CYCLES_PER_FRAME
        if shows_awaited_text(m):
            halt(m, TEXT, m.pc)
        if m.skipping:
            suspect_idling(m)
    if not m.stop and m.cycles >= m.until:
        halt(m, TIME, m.pc)


@compiled
def next_burst(m: State) -> bool:
    """Do what is due at this instruction boundary, and say whether the processor goes on."""
    if m.stop:
        return False
    m.stop_pc = m.pc
    if m.block_command_due:
        m.stop = BLOCK_DUE
        return False
    if m.cycles >= m.track_due:
        turn_disk(m, m.cycles)
        move_head(m, m.cycles)
        m.stop = TRACK_DUE
        return False
    _check_address(m, marks_at(m, m.pc))
    if not m.stop:
        _check_clock(m)
    if m.stop:
        return False
    _set_traps(m)
    m.deadline = min(m.until, m.frame_end, m.track_due, m.motor_stops_at)
    if marks_at(m, m.pc) & m.execute_traps == IDLE and not skip_idle_loop(m):
        m.marks[m.pc] ^= IDLE
    return True


@compiled
def refuses_opcode(m: State, opcode: int, pc: int) -> bool:
    """Whether the processor must stop short of a BRK or an undocumented opcode."""
    if opcode == 0:
        halt(m, BRK, pc)
    elif ROM_START <= pc < MONITOR_START and not (m.has_basic or m.card_readable):
        halt(m, NEEDS_BASIC, pc)
    elif m.documented_only or not CYCLES[opcode]:
        halt(m, BAD_OPCODE, pc)
    return m.stop != 0
