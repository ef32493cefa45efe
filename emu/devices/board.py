"""What every device shares: memory, the registers, the clock, and a way to end a run.

Each address has marks. An access takes the slow path through the bus only if one of the
address's marks is among the traps now set for that kind of access.
"""

from typing import Annotated, Final

from usaaf.emu.fields import Address, Byte, Cells, Cycle, Flag
from usaaf.emu.jit import inlined

CYCLES_PER_SECOND: Final = 1_020_484
CYCLES_PER_FRAME: Final = 17_030

STACK: Final = 0x0100
IO_START: Final = 0xC000
SLOTS_START: Final = 0xC100
ROM_START: Final = 0xD000
MONITOR_START: Final = 0xF800
MEMORY_END: Final = 0x10000

RAM: Final = 1 << 0
IO: Final = 1 << 1
ROM: Final = 1 << 2  # the slots' too
UNWRITTEN: Final = 1 << 3
HOLE: Final = 1 << 4
WATCHED: Final = 1 << 5
BREAKPOINT: Final = 1 << 6
COUNTED: Final = 1 << 7  # has been executed while counting
IDLE: Final = 1 << 8  # may be in a loop that only passes time
RETURN: Final = 1 << 9  # where a routine called by the host returns to
MONITOR: Final = 1 << 10  # in a monitor whose entries are known
NO_ENTRY: Final = 1 << 11  # in that monitor, but no place for a program to enter it

READ: Final = -1  # in place of a value written


class Board:
    """The processor's and memory's part of the record."""

    a: Byte
    x: Byte
    y: Byte
    p: Byte
    sp: Byte
    pc: Address
    cycles: Cycle
    booted: Flag  # the firmware has handed over to a program in RAM

    deadline: int  # the processor runs until this cycle, and then the scheduler has its turn
    stop: int  # why the run must end, or 0
    stop_address: int
    stop_pc: int
    wanted_stops: int  # a bit for each reason that is to end the run
    read_traps: int
    write_traps: int
    execute_traps: int
    counting: int
    in_monitor: int  # where the processor was when the scheduler last looked

    memory: Annotated[memoryview, Cells("B", MEMORY_END, saved=True)]  # as the processor sees it
    marks: Annotated[memoryview, Cells("H", MEMORY_END)]
    executions: Annotated[memoryview, Cells("q", MEMORY_END)]
    cycles_spent: Annotated[memoryview, Cells("q", MEMORY_END)]


@inlined
def peek(m: Board, address: int) -> int:
    return m.memory[address & 0xFFFF]


@inlined
def peek_word(m: Board, address: int) -> int:
    return peek(m, address) | peek(m, address + 1) << 8


@inlined
def marks_at(m: Board, address: int) -> int:
    return m.marks[address & 0xFFFF]


@inlined
def wants(m: Board, reason: int) -> bool:
    return m.wanted_stops >> reason & 1 != 0


@inlined
def halt(m: Board, reason: int, address: int) -> None:
    """End the run after this instruction, if the reason is wanted. Faults outrank the rest."""
    if wants(m, reason) and reason > m.stop:
        m.stop = reason
        m.stop_address = address
        m.deadline = 0


@inlined
def count_execution(m: Board, address: int, cycles: int) -> None:
    m.executions[address & 0xFFFF] += 1
    m.cycles_spent[address & 0xFFFF] += cycles
    m.marks[address & 0xFFFF] |= COUNTED
