"""Skipping the passes of a loop that only waits, with the same cycles and state as running them.

One pass is followed on paper. It may poll an empty keyboard, branch on what it has just found,
and step one counter: X, Y, A (by SBC #1) or a byte of memory. Every pass then goes the same way
until the counter's flags change, so those passes come down to a sum. The last of them is left for
the processor to run, which puts the flags and A right.
"""

from typing import Final

from usaaf.emu.devices.board import IDLE, UNWRITTEN, marks_at, peek, peek_word, wants
from usaaf.emu.devices.keyboard import KEY_POLL, KEYBOARD, STROBE
from usaaf.emu.jit import compiled, inlined
from usaaf.emu.opcodes import CYCLES, LENGTHS
from usaaf.emu.state import State

LONGEST_PASS: Final = 12  # instructions
CARRY: Final = 0x01
DECIMAL: Final = 0x08
UNKNOWN: Final = -1

NO_COUNTER: Final = -1  # any other counter is an address, or one of these
IN_A: Final = -2
IN_X: Final = -3
IN_Y: Final = -4

BIT_ABS: Final = 0x2C
LDA_ABS: Final = 0xAD
JMP_ABS: Final = 0x4C
NOP: Final = 0xEA
SBC_IMM: Final = 0xE9
INX: Final = 0xE8
INY: Final = 0xC8
DEX: Final = 0xCA
DEY: Final = 0x88
INC_ZP: Final = 0xE6
INC_ABS: Final = 0xEE
DEC_ZP: Final = 0xC6
DEC_ABS: Final = 0xCE
BPL: Final = 0x10
BMI: Final = 0x30
BNE: Final = 0xD0
BEQ: Final = 0xF0


@inlined
def _branch_target(m: State, pc: int) -> int:
    return pc + 2 + (peek(m, pc + 1) ^ 0x80) - 0x80 & 0xFFFF


@inlined
def suspect_idling(m: State) -> None:
    """Mark the top of the loop that the program seems to be in, to be looked at on each pass."""
    pc = m.pc
    for _ in range(LONGEST_PASS):
        opcode = peek(m, pc)
        if opcode == JMP_ABS:
            m.marks[peek_word(m, pc + 1)] |= IDLE
            return
        if opcode & 0x1F == BPL and peek(m, pc + 1) >= 0x80:  # any branch, going back
            m.marks[_branch_target(m, pc)] |= IDLE
            return
        pc += LENGTHS[opcode]


@inlined
def _counter_stepped(m: State, pc: int) -> int:
    """The counter that an instruction steps."""
    opcode = peek(m, pc)
    if opcode in (INX, DEX):
        return IN_X
    if opcode in (INY, DEY):
        return IN_Y
    if opcode in (INC_ZP, DEC_ZP):
        return peek(m, pc + 1)
    if opcode in (INC_ABS, DEC_ABS):
        return peek_word(m, pc + 1)
    if opcode == SBC_IMM and peek(m, pc + 1) == 1 and m.p & (CARRY | DECIMAL) == CARRY and m.a:
        return IN_A
    return NO_COUNTER


@inlined
def _stepped(m: State, counter: int, amount: int) -> int:
    if counter >= 0:
        return peek(m, counter) + amount & 0xFF
    return (m.a if counter == IN_A else m.x if counter == IN_X else m.y) + amount & 0xFF


@inlined
def _skip_passes(m: State, period: int, counter: int, step: int, sign_matters: bool) -> None:
    passes = (m.deadline - m.cycles) // period
    if counter != NO_COUNTER:
        first = _stepped(m, counter, step)
        if step > 0:
            last = 0x7F if sign_matters and first < 0x80 else 0xFF
        else:
            last = 0x80 if sign_matters and first >= 0x80 else 0x01
        passes = min(passes, abs(last - first) + 1)
    if passes < 2:
        return
    m.cycles += (passes - 1) * period
    m.skipped_cycles += (passes - 1) * period
    value = _stepped(m, counter, (passes - 1) * step)
    if counter == IN_A:
        m.a = value
    elif counter == IN_X:
        m.x = value
    elif counter == IN_Y:
        m.y = value
    elif counter != NO_COUNTER:
        m.memory[counter & 0xFFFF] = value


@compiled
def skip_idle_loop(m: State) -> bool:
    """Skip what can be skipped of a loop through the program counter. False if it is none."""
    pc = lowest = highest = m.pc
    period = step = 0
    counter = NO_COUNTER
    negative = zero = UNKNOWN
    flags_are_counters = sign_matters = loads_a = False
    for _ in range(LONGEST_PASS):
        opcode = peek(m, pc)
        following = pc + LENGTHS[opcode] & 0xFFFF
        period += CYCLES[opcode]
        if opcode in (BPL, BMI, BNE, BEQ):
            flag = zero if opcode >= BNE else negative
            if flag == UNKNOWN:
                return False
            sign_matters = sign_matters or (flags_are_counters and opcode < BNE)
            if flag == opcode >> 5 & 1:
                target = _branch_target(m, pc)
                period += 2 if (target ^ following) & 0xFF00 else 1
                following = target
        elif opcode == JMP_ABS:
            following = peek_word(m, pc + 1)
        elif opcode in (LDA_ABS, BIT_ABS) and peek_word(m, pc + 1) == KEYBOARD:
            if m.key & STROBE or wants(m, KEY_POLL):
                return False
            negative, zero, flags_are_counters = 0, UNKNOWN, False
            loads_a = loads_a or opcode == LDA_ABS
        elif opcode != NOP:
            if counter != NO_COUNTER:
                return False
            counter = _counter_stepped(m, pc)
            step = 1 if opcode in (INX, INY, INC_ZP, INC_ABS) else -1
            if counter == NO_COUNTER:
                return False
            value = _stepped(m, counter, step)
            if value in (0x00, 0xFF):
                return True  # this pass may well be the odd one out
            negative, zero, flags_are_counters = value >> 7, 0, True

        pc = following
        if pc == m.pc:
            if counter == IN_A and loads_a:
                return False
            if counter >= 0 and (
                lowest <= counter <= highest + 2
                or marks_at(m, counter) & (m.write_traps | UNWRITTEN)
            ):
                return False
            _skip_passes(m, period, counter, step, sign_matters)
            return True
        if marks_at(m, pc) & m.execute_traps:
            return False
        lowest, highest = min(lowest, pc), max(highest, pc)
    return False
