"""An assembled module: what the linker needs, in plain values that load fast from a cache."""

from dataclasses import dataclass
from typing import Any, Final, NamedTuple

from usaaf.asm.errors import SourceError, count_of

# A value left for the linker: a number, an import's name, (operator, operand...),
# ("@", segment, offset), or ("definition", index into Module.definitions).
Value = int | str | tuple[Any, ...]

# What a fixup writes. The first four are their widths in bytes.
BYTE: Final = 1
WORD: Final = 2
FAR_ADDRESS: Final = 3
DOUBLE_WORD: Final = 4
BRANCH: Final = 5

RELOCATED: Final = -1  # the origin of bytes that are not under .org

# The tables that the linker can gather, as a source or a linker file names them.
TABLE_KINDS: Final = {"constructor": 0, "destructor": 1, "interruptor": 2} | {
    str(number): number for number in range(7)
}

Fixup = tuple[int, int, Value, int]  # offset, kind, value, site
Mark = tuple[int, int, int, bool, int]  # offset, size, site, is it an instruction, origin
Assertion = tuple[Value, bool, str, int]  # condition, is it fatal, message, site
Export = tuple[Value, int, int]  # value, address size, site
Import = tuple[int, int]  # address size, site of its first use
TableEntry = tuple[int, int, str]  # the kind of table, the priority, an exported name
Named = tuple[str, Value, str, bool, bool, int, bool]  # as Symbol, with a segment for the area


class Section(NamedTuple):
    """A module's part of one segment."""

    address_size: int
    alignment: int
    data: bytes
    gaps: list[tuple[int, int]]  # offset and size of what is only reserved
    fixups: list[Fixup]
    marks: bytes  # a list of Mark, marshalled: few links ever read it


@dataclass(frozen=True)
class Module:
    """One assembled source file, ready for `link`. Its fields are not public."""

    files: list[str]  # the source first; sites index this
    inputs: dict[str, bytes | None]  # the hash of every file it depends on
    sections: dict[str, Section]
    definitions: list[Value]
    exports: dict[str, Export]
    imports: dict[str, Import]
    assertions: list[Assertion]
    constants: dict[str, int]  # the private ones without a size, which includes bring by hundreds
    names: list[Named]  # all other symbols
    warnings: list[str]
    table_entries: list[TableEntry]


def encode(kind: int, value: int) -> bytes:
    """The bytes of a fixup. Raises SourceError if the value does not fit."""
    if kind == BRANCH:
        if not -128 <= value <= 127:
            excess = value - 127 if value > 0 else -128 - value
            raise SourceError(f"the branch is {count_of(excess, 'byte')} too far")
        return bytes((value & 0xFF,))
    if value >> 8 * kind:
        room = ("a byte", "a word", "three bytes", "four bytes")[kind - 1]
        hint = "; '<' takes the low byte" if kind == BYTE else ""
        raise SourceError(f"{value} does not fit in {room} (0 to {(1 << 8 * kind) - 1}){hint}")
    return value.to_bytes(kind, "little")
