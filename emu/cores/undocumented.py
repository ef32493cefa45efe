"""The stable undocumented instructions for py65, made of its own documented ones."""

from collections.abc import Callable
from typing import Any, Final

from usaaf.emu.opcodes import Instruction, Mode

ADDRESSERS: Final = {
    Mode.IMPLIED: "ProgramCounter",
    Mode.IMMEDIATE: "ProgramCounter",
    Mode.ZERO_PAGE: "ZeroPageAddr",
    Mode.ZERO_PAGE_X: "ZeroPageXAddr",
    Mode.ZERO_PAGE_Y: "ZeroPageYAddr",
    Mode.ABSOLUTE: "AbsoluteAddr",
    Mode.ABSOLUTE_X: "AbsoluteXAddr",
    Mode.ABSOLUTE_Y: "AbsoluteYAddr",
    Mode.INDIRECT_X: "IndirectXAddr",
    Mode.INDIRECT_Y: "IndirectYAddr",
}

# Each of these changes memory as the first does, and then gives the result to the second.
PAIRS: Final = {
    "SLO": ("opASL", "opORA"),
    "RLA": ("opROL", "opAND"),
    "SRE": ("opLSR", "opEOR"),
    "RRA": ("opROR", "opADC"),
    "DCP": ("opDECR", "opCMPR"),
    "ISC": ("opINCR", "opSBC"),
}


def handler(instruction: Instruction) -> Callable[[Any], None]:
    """What py65 calls for the instruction, with its program counter past the opcode."""
    name = instruction.name

    def run(cpu: Any) -> None:
        address = getattr(cpu, ADDRESSERS[instruction.mode])()
        if name == "SAX":
            cpu.memory[address] = cpu.a & cpu.x
        elif name in PAIRS:
            a, cpu.a = cpu.a, cpu.ByteAt(address)
            getattr(cpu, PAIRS[name][0])(None)  # with no address, py65 works on A
            value, cpu.a = cpu.a, a
            cpu.memory[address] = value
            _apply(cpu, PAIRS[name][1], value, *[a] * (name == "DCP"))
        elif instruction.mode != Mode.IMPLIED:
            _use(cpu, name, cpu.ByteAt(address))
        cpu.pc += instruction.size - 1

    return run


def _apply(cpu: Any, operation: str, value: int, *arguments: int) -> None:
    """Run one of py65's operations on a value that is already fetched."""
    cpu.ByteAt = lambda _: value
    try:
        getattr(cpu, operation)(cpu.ProgramCounter, *arguments)
    finally:
        del cpu.ByteAt


def _use(cpu: Any, name: str, value: int) -> None:
    if name in ("LAX", "LAS"):
        if name == "LAS":
            value = cpu.sp = value & cpu.sp
        cpu.a = cpu.x = value
        cpu.FlagsNZ(value)
    elif name == "SBC":
        _apply(cpu, "opSBC", value)
    elif name == "SBX":
        _apply(cpu, "opCMPR", value, cpu.a & cpu.x)
        cpu.x = (cpu.a & cpu.x) - value & 0xFF
    elif name != "NOP":
        _apply(cpu, "opAND", value)
        if name == "ANC":
            cpu.p = cpu.p & ~cpu.CARRY | cpu.a >> 7
        elif name == "ALR":
            cpu.opLSR(None)
        else:
            _finish_arr(cpu)


def _finish_arr(cpu: Any) -> None:
    high, low = divmod(cpu.a, 16)
    cpu.opROR(None)
    carry, overflow = cpu.a >> 6 & 1, (cpu.a ^ cpu.a << 1) & cpu.OVERFLOW
    if cpu.p & cpu.DECIMAL:
        if low + low % 2 > 5:
            cpu.a = cpu.a & 0xF0 | cpu.a + 6 & 0x0F
        if carry := int(high + high % 2 > 5):
            cpu.a = cpu.a + 0x60 & 0xFF
    cpu.p = cpu.p & ~(cpu.CARRY | cpu.OVERFLOW) | carry | overflow
