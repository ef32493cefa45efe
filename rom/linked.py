"""A linked game's constants and bytes, by the names that the kernel exports."""

from typing import ClassVar, Final

from usaaf.asm import Program

MEMORY_SIZE: Final = 0x10000


class Linked:
    """An index of one program's symbols."""

    _last: ClassVar["Linked | None"] = None

    def __init__(self, program: Program) -> None:
        self.program = program
        self.areas = program.areas
        self.symbols = {symbol.name: symbol for symbol in program.symbols if symbol.exported}
        self._members = {s.name: s for s in program.symbols if "::" in s.name and not s.is_label}

    @classmethod
    def of(cls, program: Program) -> "Linked":
        """The index of a program, made again only if another has been asked for since."""
        linked = cls._last
        if linked is None or linked.program is not program:
            linked = cls._last = cls(program)
        return linked

    def value(self, name: str) -> int:
        """A constant, or the address of a label."""
        return self.symbols[name].value

    def member(self, name: str) -> range:
        """The offsets of the bytes of a structure's member, such as `Label::kind`."""
        symbol = self._members[name]
        return range(symbol.value, symbol.value + symbol.size)

    def table(self, name: str) -> bytes:
        """The bytes at a label, as many as the constant NAME_SIZE says."""
        symbol = self.symbols[name]
        return self.read([str(symbol.area)], symbol.value, self.value(f"{name.upper()}_SIZE"))

    def read(self, areas: list[str], address: int, length: int) -> bytes:
        """Memory as it is with only these areas loaded."""
        memory = bytearray(MEMORY_SIZE)
        for area in (self.areas[name] for name in areas):
            memory[area.start : area.start + len(area.data)] = area.data
        return bytes(memory[address : address + length])

    def wrong_boot_sector(self) -> bytes:
        """The boot sector of a disk that does not boot."""
        return self.table("wrong_boot")
