"""The fast core's processor. It runs only compiled, so only `compiler` imports it.

`step` is written once for any instruction. `run_from` calls it with constants for each opcode, and
the compiler reduces each call to the few lines which that opcode needs.
"""

from copy import copy
from enum import IntEnum, auto
from typing import Final

from usaaf.emu.bus import access_device, trapped_read, trapped_write
from usaaf.emu.devices.board import (
    IO,
    IO_START,
    READ,
    STACK,
    count_execution,
    marks_at,
    peek,
    peek_word,
)
from usaaf.emu.devices.stack import enter_call, leave_calls, place_stack, stack_wrapped
from usaaf.emu.jit import inlined, rarely
from usaaf.emu.opcodes import INSTRUCTIONS, UNDOCUMENTED, Mode
from usaaf.emu.scheduler import next_burst, refuses_opcode
from usaaf.emu.state import State

IRQ_VECTOR: Final = 0xFFFE
CARRY: Final = 0x01
ZERO: Final = 0x02
INTERRUPT: Final = 0x04
DECIMAL: Final = 0x08
ALWAYS_SET: Final = 0x30
OVERFLOW: Final = 0x40
NEGATIVE: Final = 0x80
EVERY_MARK: Final = 0xFFFF
BURST_OVER: Final = 0x100  # in place of an opcode


class Op(IntEnum):
    """The operations, in runs that `execute` tells apart by their first member."""

    LDA, LDX, LDY, ADC, SBC, AND, ORA, EOR, CMP, CPX, CPY, BIT = range(12)
    LAX, LAS, ANC, ALR, ARR, SBX, SKIP = range(12, 19)
    STA, STX, STY, SAX = range(19, 23)
    ASL, LSR, ROL, ROR, INC, DEC = range(23, 29)
    SLO, SRE, RLA, RRA, ISC, DCP = range(29, 35)
    BPL, BMI, BVC, BVS, BCC, BCS, BNE, BEQ = range(35, 43)
    TAX, TAY, TSX, TXA, TYA, INX, INY, DEX, DEY = range(43, 52)
    CLC, SEC, CLI, SEI, CLV, CLD, SED, NOP = range(52, 60)
    PHA, PHP, PLA, PLP, TXS, JMP, JSR, RTS, RTI, BRK = range(60, 70)
    REFUSED = auto()


# SLO to DCP change memory as ASL to DEC do, and then do these with the result.
SECOND_HALVES: Final = bytes([Op.ORA, Op.EOR, Op.AND, Op.ADC, Op.SBC, Op.CMP])


class Registers:
    """The processor while it runs, which the compiler keeps in the host's registers."""

    a: int
    x: int
    y: int
    pc: int
    cycles: int  # at the end of this instruction
    carry: int
    nonzero: int  # the last result
    sign: int  # in bit 7
    other_flags: int
    start: int  # of this instruction


@inlined
def status(r: Registers) -> int:
    return r.other_flags | ALWAYS_SET | r.carry | r.sign & NEGATIVE | (0 if r.nonzero else ZERO)


@inlined
def set_status(r: Registers, p: int) -> None:
    r.other_flags = p & (OVERFLOW | DECIMAL | INTERRUPT)
    r.carry = p & CARRY
    r.sign = p
    r.nonzero = ~p & ZERO


@inlined
def set_flag(r: Registers, flag: int, on: int) -> None:
    r.other_flags = r.other_flags & ~flag | (flag if on else 0)


@inlined
def result(r: Registers, value: int) -> int:
    r.sign = r.nonzero = value & 0xFF
    return value & 0xFF


@inlined
def read(m: State, r: Registers, address: int, cycles_left: int) -> int:
    if rarely(marks_at(m, address) & m.read_traps):
        return trapped_read(m, address, r.cycles - cycles_left)
    return peek(m, address)


@inlined
def write(m: State, r: Registers, address: int, value: int) -> None:
    if rarely(marks_at(m, address) & m.write_traps):
        trapped_write(m, address, r.cycles - 1, value)
    else:
        m.memory[address & 0xFFFF] = value


@inlined
def push(m: State, r: Registers, value: int) -> None:
    if rarely(m.sp == 0):
        stack_wrapped(m, True)
    write(m, r, STACK + m.sp, value & 0xFF)
    m.sp = m.sp - 1 & 0xFF


@inlined
def pull(m: State, r: Registers) -> int:
    if rarely(m.sp == 0xFF):
        stack_wrapped(m, False)
    m.sp = m.sp + 1 & 0xFF
    return read(m, r, STACK + m.sp, 1)


@inlined
def push_word(m: State, r: Registers, value: int) -> None:
    push(m, r, value >> 8)
    push(m, r, value)


@inlined
def pull_word(m: State, r: Registers) -> int:
    low = pull(m, r)
    return low | pull(m, r) << 8


@inlined
def pointer(m: State, r: Registers, address: int) -> int:
    """A pointer's second byte comes from the same page as its first."""
    low = read(m, r, address, 1)
    return low | read(m, r, address & 0xFF00 | address + 1 & 0xFF, 1) << 8


@inlined
def indexed(m: State, r: Registers, base: int, index: int, op: int) -> int:
    """Add an index. Before it carries into the high byte, the processor reads what it has."""
    address = base + index & 0xFFFF
    crossed = (base & 0xFF) + index >> 8
    if op < Op.STA:
        r.cycles += crossed
    if rarely(base & 0xFF00 == IO_START) and (crossed or op >= Op.STA):
        early = IO_START | address & 0xFF
        if marks_at(m, early) & IO:
            access_device(m, early, r.cycles - (4 if op >= Op.ASL else 2), READ)
    return address


@inlined
def operand_address(m: State, r: Registers, mode: int, op: int) -> int:
    byte, word = peek(m, r.start + 1), peek_word(m, r.start + 1)
    if mode == Mode.ZERO_PAGE:
        return byte
    if mode == Mode.ZERO_PAGE_X:
        return byte + r.x & 0xFF
    if mode == Mode.ZERO_PAGE_Y:
        return byte + r.y & 0xFF
    if mode == Mode.ABSOLUTE_X:
        return indexed(m, r, word, r.x, op)
    if mode == Mode.ABSOLUTE_Y:
        return indexed(m, r, word, r.y, op)
    if mode == Mode.INDIRECT_X:
        return pointer(m, r, byte + r.x & 0xFF)
    if mode == Mode.INDIRECT_Y:
        return indexed(m, r, pointer(m, r, byte), r.y, op)
    if mode == Mode.INDIRECT:
        return pointer(m, r, word)
    return word


@inlined
def add(r: Registers, value: int) -> None:
    total = r.a + value + r.carry
    set_flag(r, OVERFLOW, (r.a ^ total) & (value ^ total) & 0x80)
    r.carry = total >> 8
    r.a = result(r, total)


@inlined
def add_decimal(r: Registers, value: int) -> None:
    """Z follows the binary sum, and N and V the sum with only its low digit adjusted."""
    r.nonzero = r.a + value + r.carry & 0xFF
    low = (r.a & 0x0F) + (value & 0x0F) + r.carry
    total = (r.a & 0xF0) + (value & 0xF0) + (low if low < 10 else 0x10 | low + 6 & 0x0F)
    r.sign = total
    set_flag(r, OVERFLOW, (r.a ^ total) & (value ^ total) & 0x80)
    r.carry = 1 if total >= 0xA0 else 0
    r.a = total + 0x60 * r.carry & 0xFF


@inlined
def subtract_decimal(r: Registers, value: int) -> None:
    """All the flags follow the binary difference."""
    low = (r.a & 0x0F) - (value & 0x0F) + r.carry - 1
    total = (r.a & 0xF0) - (value & 0xF0) + (low if low >= 0 else (low - 6 & 0x0F) - 0x10)
    add(r, value ^ 0xFF)
    r.a = (total if total >= 0 else total - 0x60) & 0xFF


@inlined
def use_operand(r: Registers, op: int, value: int) -> None:
    if op == Op.LDA:
        r.a = result(r, value)
    elif op == Op.LDX:
        r.x = result(r, value)
    elif op == Op.LDY:
        r.y = result(r, value)
    elif op <= Op.SBC:
        if not rarely(r.other_flags & DECIMAL):
            add(r, value if op == Op.ADC else value ^ 0xFF)
        elif op == Op.ADC:
            add_decimal(r, value)
        else:
            subtract_decimal(r, value)
    elif op <= Op.EOR:
        r.a = result(
            r, r.a & value if op == Op.AND else r.a | value if op == Op.ORA else r.a ^ value
        )
    elif op <= Op.CPY:
        register = r.a if op == Op.CMP else r.x if op == Op.CPX else r.y
        r.carry = 1 if register >= value else 0
        result(r, register - value)
    else:
        r.nonzero = r.a & value
        r.sign = value
        set_flag(r, OVERFLOW, value & OVERFLOW)


@inlined
def and_then_rotate(r: Registers, value: int) -> None:
    """ARR, which goes through the adder, and so has a decimal mode."""
    both = r.a & value
    r.a = result(r, both >> 1 | r.carry << 7)
    set_flag(r, OVERFLOW, (both ^ r.a) & OVERFLOW)
    r.carry = both >> 7
    if r.other_flags & DECIMAL:
        if both & 0x0F >= 5:
            r.a = r.a & 0xF0 | r.a + 6 & 0x0F
        r.carry = 1 if both >= 0x50 else 0
        r.a = r.a + 0x60 * r.carry & 0xFF


@inlined
def use_operand_oddly(m: State, r: Registers, op: int, value: int) -> None:
    """The undocumented instructions that only read. SKIP does nothing with what it reads."""
    if op == Op.LAX:
        r.a = r.x = result(r, value)
    elif op == Op.LAS:
        r.a = r.x = m.sp = result(r, value & m.sp)
    elif op == Op.ANC:
        r.a = result(r, r.a & value)
        r.carry = r.a >> 7
    elif op == Op.ALR:
        r.a = modified(r, Op.LSR, r.a & value)
    elif op == Op.ARR:
        and_then_rotate(r, value)
    elif op == Op.SBX:
        r.carry = 1 if r.a & r.x >= value else 0
        r.x = result(r, (r.a & r.x) - value)


@inlined
def modified(r: Registers, op: int, value: int) -> int:
    if op >= Op.INC:
        return result(r, value + 1 if op == Op.INC else value - 1)
    carry = r.carry if op >= Op.ROL else 0
    if op == Op.ASL or op == Op.ROL:
        r.carry = value >> 7
        return result(r, value << 1 | carry)
    r.carry = value & 1
    return result(r, value >> 1 | carry << 7)


@inlined
def modify_memory(m: State, r: Registers, op: int, address: int) -> None:
    value = read(m, r, address, 3)
    if rarely(marks_at(m, address) & IO):
        access_device(m, address, r.cycles - 2, value)  # the old value is written back first
    value = modified(r, op if op < Op.SLO else op - Op.SLO + Op.ASL, value)
    write(m, r, address, value)
    if op >= Op.SLO:
        use_operand(r, SECOND_HALVES[op - Op.SLO], value)


@inlined
def branch(m: State, r: Registers, op: int) -> None:
    if op <= Op.BMI:
        is_set = r.sign & NEGATIVE != 0
    elif op <= Op.BVS:
        is_set = r.other_flags & OVERFLOW != 0
    elif op <= Op.BCS:
        is_set = r.carry != 0
    else:
        is_set = r.nonzero == 0
    if is_set == (op - Op.BPL & 1 != 0):
        target = r.pc + (peek(m, r.start + 1) ^ 0x80) - 0x80 & 0xFFFF
        r.cycles += 2 if (target ^ r.pc) & 0xFF00 else 1
        r.pc = target


@inlined
def set_register(m: State, r: Registers, op: int) -> None:
    if op == Op.TAX:
        r.x = result(r, r.a)
    elif op == Op.TAY:
        r.y = result(r, r.a)
    elif op == Op.TSX:
        r.x = result(r, m.sp)
    elif op == Op.TXA:
        r.a = result(r, r.x)
    elif op == Op.TYA:
        r.a = result(r, r.y)
    elif op == Op.INX:
        r.x = result(r, r.x + 1)
    elif op == Op.INY:
        r.y = result(r, r.y + 1)
    elif op == Op.DEX:
        r.x = result(r, r.x - 1)
    else:
        r.y = result(r, r.y - 1)


@inlined
def change_flag(r: Registers, op: int) -> None:
    if op <= Op.SEC:
        r.carry = 1 if op == Op.SEC else 0
    elif op <= Op.SEI:
        set_flag(r, INTERRUPT, op == Op.SEI)
    elif op == Op.CLV:
        set_flag(r, OVERFLOW, 0)
    elif op <= Op.SED:
        set_flag(r, DECIMAL, op == Op.SED)


@inlined
def use_stack(m: State, r: Registers, op: int) -> None:
    if op == Op.PHA:
        push(m, r, r.a)
    elif op == Op.PHP:
        push(m, r, status(r))
    elif op == Op.PLA:
        r.a = result(r, pull(m, r))
    elif op == Op.PLP:
        set_status(r, pull(m, r))
    else:
        m.sp = r.x
        place_stack(m, m.sp)


@inlined
def jump(m: State, r: Registers, op: int, address: int) -> None:
    if op == Op.JMP:
        r.pc = address
    elif op == Op.JSR:
        sp = m.sp
        push_word(m, r, r.start + 2)
        r.pc = address & 0xFF | peek(m, r.start + 2) << 8  # read last, so a push may change it
        enter_call(m, sp, r.start, r.pc)
    elif op == Op.RTS:
        r.pc = pull_word(m, r) + 1 & 0xFFFF
        leave_calls(m, m.sp)
    elif op == Op.RTI:
        set_status(r, pull(m, r))
        r.pc = pull_word(m, r)
    else:
        push_word(m, r, r.start + 2)
        push(m, r, status(r))
        set_flag(r, INTERRUPT, 1)
        r.pc = peek_word(m, IRQ_VECTOR)


@inlined
def execute(
    m: State, r: Registers, op: int, mode: int, size: int, cycles: int, is_suspect: bool
) -> None:
    if is_suspect and refuses_opcode(m, peek(m, r.start), r.start):
        return
    r.pc = r.start + size & 0xFFFF
    r.cycles += cycles
    address = operand_address(m, r, mode, op)
    if op < Op.STA:
        value = address & 0xFF if mode == Mode.IMMEDIATE else read(m, r, address, 1)
        if op < Op.LAX:
            use_operand(r, op, value)
        else:
            use_operand_oddly(m, r, op, value)
    elif op == Op.SAX:
        write(m, r, address, r.a & r.x)
    elif op < Op.ASL:
        write(m, r, address, r.a if op == Op.STA else r.x if op == Op.STX else r.y)
    elif op < Op.BPL and mode == Mode.IMPLIED:
        r.a = modified(r, op, r.a)
    elif op < Op.BPL:
        modify_memory(m, r, op, address)
    elif op < Op.TAX:
        branch(m, r, op)
    elif op < Op.CLC:
        set_register(m, r, op)
    elif op < Op.PHA:
        change_flag(r, op)
    elif op < Op.JMP:
        use_stack(m, r, op)
    elif op <= Op.BRK:
        jump(m, r, op, address)


@inlined
def step(
    m: State, r: Registers, op: int, mode: int, size: int, cycles: int, is_suspect: bool
) -> int:
    """Run one instruction, and give the opcode of the next."""
    r.start = r.pc
    execute(m, r, op, mode, size, cycles, is_suspect)
    if rarely(r.cycles >= m.deadline) or rarely(marks_at(m, r.pc) & m.execute_traps):
        m.stop_pc = r.start
        return BURST_OVER
    return peek(m, r.pc)


@inlined
def put_away(m: State, r: Registers) -> None:
    m.a, m.x, m.y, m.p, m.pc, m.cycles = r.a, r.x, r.y, status(r), r.pc, r.cycles


def _constants(opcode: int) -> tuple[int, ...]:
    instruction = INSTRUCTIONS.get(opcode) or UNDOCUMENTED.get(opcode)
    if instruction is None:
        return Op.REFUSED, Mode.IMPLIED, 0, 0, True
    name, mode, cycles = instruction
    op = Op.SKIP if name == "NOP" and mode != Mode.IMPLIED else Op[name]
    return op, mode, instruction.size, cycles, op == Op.BRK or opcode in UNDOCUMENTED


CASES: Final = [_constants(opcode) for opcode in range(BURST_OVER)]


def run_from(opcode: int, m: State, r: Registers) -> None:
    """Run a burst, on a copy of the registers. `compiler` writes this as threaded code."""
    r = copy(r)
    while opcode != BURST_OVER:
        op, mode, size, cycles, is_suspect = CASES[opcode]
        opcode = step(m, r, op, mode, size, cycles, bool(is_suspect))
    put_away(m, r)


@inlined
def run(m: State, r: Registers) -> None:
    """Run the machine until something stops it."""
    while next_burst(m):
        traps = m.execute_traps
        if m.counting:
            m.execute_traps = EVERY_MARK  # so that each instruction comes back here
        while True:
            r.a, r.x, r.y, r.pc, r.cycles = m.a, m.x, m.y, m.pc & 0xFFFF, m.cycles
            set_status(r, m.p)
            run_from(peek(m, r.pc), m, r)
            if m.counting and m.cycles > r.cycles:
                count_execution(m, r.pc, m.cycles - r.cycles)
            if m.cycles >= m.deadline or marks_at(m, m.pc) & traps:
                break
        m.execute_traps = traps
