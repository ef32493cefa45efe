"""The reference core: py65 on the machine's bus, in plain Python.

py65 1.2.0 is corrected here: DEC absolute takes 6 cycles, an operand wraps at $FFFF, JSR reads
its last byte after pushing, and an opcode that jams or is unstable halts. It is also given the
stable undocumented opcodes and the dummy accesses that a device would notice, and each access to
a device gets its cycle within the instruction.
"""

from collections.abc import Callable
from typing import Final

from py65.devices.mpu6502 import MPU

from usaaf.emu.bus import access_device, trapped_read, trapped_write
from usaaf.emu.cores import undocumented
from usaaf.emu.devices.board import IO, READ, STACK, count_execution, peek, peek_word
from usaaf.emu.devices.stack import enter_call, leave_calls, place_stack, stack_wrapped
from usaaf.emu.opcodes import LENGTHS, UNDOCUMENTED
from usaaf.emu.scheduler import next_burst, refuses_opcode
from usaaf.emu.state import State

DEC_ABSOLUTE: Final = 0xCE
JSR: Final = 0x20
RTS: Final = 0x60
TXS: Final = 0x9A
ALWAYS_SET: Final = 0x30  # the two bits of P that are no flags
MODIFIERS: Final = {"ASL", "LSR", "ROL", "ROR", "INC", "DEC"}
MODIFIES: Final = [name in MODIFIERS for name, _ in MPU.disassemble]
CYCLES: Final[list[int]] = [6 if op == DEC_ABSOLUTE else n for op, n in enumerate(MPU.cycletime)]
SUSPECT: Final = [not (opcode and cycles) for opcode, cycles in enumerate(CYCLES)]
CROSSING_COSTS: Final[list[int]] = list(MPU.extracycles)
for _opcode, _instruction in UNDOCUMENTED.items():
    MODIFIES[_opcode] = _instruction.name in undocumented.PAIRS
    CYCLES[_opcode] = _instruction.cycles
    CROSSING_COSTS[_opcode] = int(not MODIFIES[_opcode])


class Processor(MPU):  # type: ignore[misc]
    """py65 reads through `ByteAt` and writes to `self.memory`, which is this object."""

    pc: int
    sp: int
    p: int

    def __init__(self, state: State) -> None:
        super().__init__(memory=self)
        self.state = state
        self.bytes = state.memory
        self.marks = state.marks
        self.start = self.opcode = self.last_read = 0
        self.handlers: list[Callable[[Processor], None]] = list(MPU.instruct)
        for opcode, instruction in UNDOCUMENTED.items():
            self.handlers[opcode] = undocumented.handler(instruction)
        self.handlers[JSR] = Processor._jsr
        self.handlers[RTS] = Processor._rts
        self.handlers[TXS] = Processor._txs

    def run(self) -> None:
        """Run the machine until something stops it."""
        m = self.state
        while next_burst(m):
            self.a, self.x, self.y, self.sp, self.pc = m.a, m.x, m.y, m.sp, m.pc
            self.p = m.p | ALWAYS_SET
            self._burst()
            m.a, m.x, m.y, m.sp, m.pc = self.a, self.x, self.y, self.sp, self.pc
            m.p = self.p | ALWAYS_SET
            m.stop_pc = self.start

    def _burst(self) -> None:
        m, memory, marks, handlers = self.state, self.bytes, self.marks, self.handlers
        traps, counting, crossing_costs = m.execute_traps, m.counting, CROSSING_COSTS
        self.read_traps, self.write_traps = m.read_traps, m.write_traps
        pc, cycles = self.pc, m.cycles
        while True:
            self.start = pc
            self.opcode = opcode = memory[pc]
            length = CYCLES[opcode]
            if SUSPECT[opcode] and refuses_opcode(m, opcode, pc):
                break
            self.pc = pc + 1 & 0xFFFF
            self.excycles = 0
            self.addcycles = crossing_costs[opcode]
            self.end = cycles = cycles + length
            handlers[opcode](self)
            cycles += self.excycles
            if counting:
                count_execution(m, pc, length + self.excycles)
            pc = self.pc & 0xFFFF
            if cycles >= m.deadline or marks[pc] & traps:
                break
        self.pc, m.cycles = pc, cycles

    def _read_cycle(self) -> int:
        return self.end + self.excycles - (3 if MODIFIES[self.opcode] else 1)

    def ByteAt(self, address: int) -> int:  # noqa: N802
        """Read through the bus."""
        if self.marks[address] & self.read_traps and not self._is_operand(address):
            self.last_read = trapped_read(self.state, address, self._read_cycle())
            return self.last_read
        return self.bytes[address]

    def _is_operand(self, address: int) -> bool:
        return address - self.start & 0xFFFF < LENGTHS[self.opcode]

    def WordAt(self, address: int) -> int:  # noqa: N802
        """Read an operand or a vector, wrapping at $FFFF."""
        return self.bytes[address] | self.bytes[address + 1 & 0xFFFF] << 8

    def __setitem__(self, address: int, value: int) -> None:
        if not self.marks[address] & self.write_traps:
            self.bytes[address] = value
            return
        if MODIFIES[self.opcode] and self.marks[address] & IO:
            access_device(self.state, address, self.end - 2, self.last_read)
        trapped_write(self.state, address, self.end - 1, value)

    def _with_dummy_read(self, address: int, index: int) -> int:
        """Before the index has carried into the high byte, the processor reads what it has."""
        if self.excycles or not self.addcycles:
            early = address - index & 0xFF00 | address & 0xFF
            if self.marks[early] & IO:
                access_device(self.state, early, self._read_cycle() - 1, READ)
        return address

    def AbsoluteXAddr(self) -> int:  # noqa: N802
        """As py65's, with the dummy read."""
        return self._with_dummy_read(MPU.AbsoluteXAddr(self), self.x)

    def AbsoluteYAddr(self) -> int:  # noqa: N802
        """As py65's, with the dummy read."""
        return self._with_dummy_read(MPU.AbsoluteYAddr(self), self.y)

    def IndirectYAddr(self) -> int:  # noqa: N802
        """As py65's, with the dummy read."""
        return self._with_dummy_read(MPU.IndirectYAddr(self), self.y)

    def stPush(self, value: int) -> None:  # noqa: N802
        """Push, noticing a wrap."""
        if self.sp == 0:
            stack_wrapped(self.state, True)
        self[STACK + self.sp] = value & 0xFF
        self.sp = self.sp - 1 & 0xFF

    def stPop(self) -> int:  # noqa: N802
        """Pull, noticing a wrap."""
        if self.sp == 0xFF:
            stack_wrapped(self.state, False)
        self.sp = self.sp + 1 & 0xFF
        return self.ByteAt(STACK + self.sp)

    def _jsr(self) -> None:
        sp, low = self.sp, peek(self.state, self.pc)
        self.stPushWord(self.pc + 1 & 0xFFFF)
        self.pc = peek_word(self.state, self.pc) & 0xFF00 | low
        enter_call(self.state, sp, self.start, self.pc)

    def _rts(self) -> None:
        MPU.instruct[RTS](self)
        leave_calls(self.state, self.sp)

    def _txs(self) -> None:
        MPU.instruct[TXS](self)
        place_stack(self.state, self.sp)
