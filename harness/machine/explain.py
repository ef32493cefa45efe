"""Says where a machine is: its screen, its registers and its call stack by source line."""

from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import Final

from usaaf.asm import Line
from usaaf.asm.text import TextError, read_text
from usaaf.emu import Frame, Machine, Stop
from usaaf.harness.machine.labels import Labels, Place
from usaaf.harness.machine.regions import ENOUGH_ALIKE
from usaaf.rom.firmware.entries import LACKING

JSR: Final = 0x20
DEEPEST_STACK: Final = 24  # lines shown

FAULTS: Final = {
    Stop.BAD_OPCODE: "undocumented opcode ${opcode:02X}",
    Stop.SCREEN_HOLE: "write to the screen hole ${address:04X}",
    Stop.UNWRITTEN_READ: "read of {variable}, which nothing has written,",
}


def describe_fault(stop: Stop, machine: Machine, labels: Labels) -> str:
    if stop is Stop.NEEDS_BASIC:
        return f"jump to ${machine.stop_pc:04X}; {stop.description}"
    if stop is Stop.MISSING_ROUTINE:
        return missing_routine(machine.stop_address)
    what = FAULTS.get(stop, stop.description).format(
        opcode=machine.peek(machine.stop_pc),
        address=machine.stop_address,
        variable=describe_address(machine.stop_address, machine, labels),
    )
    where = labels.place(machine.stop_pc, machine).name
    return f"{what} at {where}"


def missing_routine(address: int) -> str:
    """Our monitor has only some of Apple's routines."""
    name = f" ({LACKING[address]})" if address in LACKING else ""
    return (
        f"the built-in monitor has no routine at ${address:04X}{name}: "
        "pass an Apple II+ ROM with --rom"
    )


def describe_address(address: int, machine: Machine, labels: Labels) -> str:
    """The data that stopped the machine: `$0812 (pool+3)`.

    Overlays share variables' addresses too. The guilty source line may tell which is meant.
    """
    names = []
    for region in labels.regions:
        label = region.label_at(address) if region.start <= address < region.end else None
        if label and region.likeness(machine) >= ENOUGH_ALIKE and not label.name.startswith("__"):
            offset = address - label.value
            names.append(f"{label.name}+{offset}" if offset else label.name)
    source = source_text(labels.place(machine.stop_pc, machine).line)
    names = [name for name in names if name.partition("+")[0] in source] or names
    return f"${address:04X} ({' or '.join(names)})" if names else f"${address:04X}"


def describe_state(machine: Machine, labels: Labels, pc: int | None = None) -> list[str]:
    return [
        *framed(machine.text()),
        describe_processor(machine),
        "6502 call stack, innermost first:",
        *describe_stack(machine, labels, pc),
    ]


def framed(rows: list[str]) -> list[str]:
    """The screen in a box, with long runs of empty rows cut short."""
    edge = f"+{'-' * len(rows[0])}+"
    lines = [edge]
    for row, run in groupby(rows):
        count = len(list(run))
        if count > 3 and not row.strip():
            lines.append(f":{f'({count} rows without text)':^{len(row)}}:")
        else:
            lines += [f"|{row}|"] * count
    return [*lines, edge]


def describe_processor(machine: Machine) -> str:
    pc = machine.registers.pc
    return f"PC=${pc:04X} {describe_registers(machine)} after {machine.cycles:,} cycles"


def describe_registers(machine: Machine) -> str:
    a, x, y, p, sp, _ = machine.registers
    flags = "".join(name if p & 0x80 >> bit else "." for bit, name in enumerate("NV..DIZC"))
    return f"A=${a:02X} X=${x:02X} Y=${y:02X} S=${sp:02X} {flags}"


def describe_stack(machine: Machine, labels: Labels, pc: int | None = None) -> list[str]:
    places = [labels.place(machine.registers.pc if pc is None else pc, machine)]
    places += [caller_place(frame, machine, labels) for frame in reversed(machine.call_stack())]
    width = max(len(place.name) for place in places)
    lines = []
    for place, run in groupby(places):
        count = len(list(run))
        name = "" if place.name.startswith("$") else place.name
        repeats = f"  ({count} times)" if count > 1 else ""
        text = f"  ${place.address:04X}  {name:{width}}  {describe_line(place.line)}"
        lines.append(text.rstrip() + repeats)
    if len(lines) > DEEPEST_STACK:
        half = DEEPEST_STACK // 2
        lines[half:-half] = [f"  ... {len(lines) - 2 * half} more"]
    return lines


def caller_place(frame: Frame, machine: Machine, labels: Labels) -> Place:
    """Where a JSR stands, even if its overlay has been replaced since."""
    place = labels.place(frame.caller, machine)
    jsr = bytes([JSR, *frame.routine.to_bytes(2, "little")])
    if machine.read(frame.caller, len(jsr)) != jsr:
        for region in labels.regions:
            if region.holds(frame.caller, jsr):
                return Place(frame.caller, region)
    return place


def describe_line(line: Line | None) -> str:
    return f"{short_path(line.file)}:{line.line}  {source_text(line)}" if line else ""


def source_text(line: Line | None) -> str:
    source = source_lines(line.file)[line.line - 1 : line.line] if line else []
    return " ".join("".join(source).split())


@lru_cache(maxsize=64)
def source_lines(file: str) -> list[str]:
    try:
        return read_text(Path(file)).split("\n")
    except TextError:
        return []


def short_path(file: str | Path) -> str:
    """Relative to the working folder, if it lies within it."""
    path = Path(file).resolve()
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)
