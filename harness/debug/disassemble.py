"""Instructions in memory as text, with labels for their operands."""

from typing import Final

from py65.devices.mpu6502 import MPU

from usaaf.emu import Machine
from usaaf.harness.machine.explain import source_text
from usaaf.harness.machine.labels import Labels, Place

# For each of py65's addressing modes: the operand's length, and how it is written.
MODES: Final = {
    "imp": (0, ""),
    "acc": (0, "a"),
    "imm": (1, "#{}"),
    "zpg": (1, "{}"),
    "zpx": (1, "{},x"),
    "zpy": (1, "{},y"),
    "inx": (1, "({},x)"),
    "iny": (1, "({}),y"),
    "rel": (1, "{}"),
    "abs": (2, "{}"),
    "abx": (2, "{},x"),
    "aby": (2, "{},y"),
    "ind": (2, "({})"),
}
UNDOCUMENTED: Final = "???"
DATA_SHOWN: Final = 8


def disassemble(address: int, machine: Machine, labels: Labels) -> tuple[str, int]:
    """One line, and its length in bytes. What the source lays out as data is shown as data."""
    place = labels.place(address, machine)
    mnemonic, mode = MPU.disassemble[machine.peek(address)]
    length = 1 + MODES[mode][0]
    line = place.line
    is_data = line is not None and not line.is_instruction
    if line and is_data:
        length = min(line.address + line.size - address, DATA_SHOWN)
    data = bytes(machine.peek(address + offset & 0xFFFF) for offset in range(length))
    if is_data or mnemonic == UNDOCUMENTED:
        return f"${address:04X}  {'':8}  .byte {', '.join(f'${b:02X}' for b in data)}", length
    value = int.from_bytes(data[1:], "little", signed=mode == "rel")
    if mode == "rel":
        value = address + length + value & 0xFFFF
    operand = f"${value:02X}" if length == 2 and mode != "rel" else f"${value:04X}"
    if mode != "imm" and length > 1:
        operand = operand_name(value, place, machine, labels) or operand
    text = f"{mnemonic.lower()} {MODES[mode][1].format(operand)}".rstrip()
    return f"${address:04X}  {data.hex(' ').upper():8}  {text}", length


def operand_name(address: int, user: Place, machine: Machine, labels: Labels) -> str | None:
    """A label that the instruction's own source line names, or else one at or round the address."""
    source = source_text(user.line)
    loaded = labels.region_at(address, machine)
    names = []
    for region in labels.regions:
        label = region.label_at(address) if region.start <= address < region.end else None
        if not label or address >= label.value + max(label.size, 1):
            continue
        if not region.line_at(address) or region is loaded:
            offset = address - label.value
            is_named = label.name.rpartition("::")[2] in source
            names.append((is_named, f"{label.name}+{offset}" if offset else label.name))
    return max(names)[1] if names else None
