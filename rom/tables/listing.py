"""Writes tables as the text of an assembly include file."""

from collections.abc import Iterable, Sequence
from typing import Final

BYTES_A_LINE: Final = 32
NAMES_A_BLOCK: Final = 8


class Listing:
    """Constants, labels and bytes: data, never instructions."""

    def __init__(self) -> None:
        self._lines = ["; Made from the game's data: edit that, not this."]

    def __str__(self) -> str:
        return "\n".join([*self._lines, ""])

    def constant(self, name: str, value: int) -> None:
        """Define a constant."""
        self._lines.append(f"{name} = {value}")

    def label(self, name: str) -> None:
        """Export a label for what follows."""
        self._lines += [f".global {name}", f"{name}:"]

    def address(self, name: str) -> None:
        """The address of a label."""
        self._lines.append(f".addr {name}")

    def split_addresses(self, name: str, labels: Sequence[str]) -> None:
        """Two tables, `name_low` and `name_high`, of the halves of some labels' addresses."""
        for half, directive in (("low", ".lobytes"), ("high", ".hibytes")):
            self.label(f"{name}_{half}")
            self._lines.append(f"{directive} {','.join(labels)}")

    def data(self, values: Iterable[int]) -> None:
        """Bytes, with no label."""
        data = bytes(values)
        for start in range(0, len(data), BYTES_A_LINE):
            self._lines.append(".byte " + ",".join(map(str, data[start : start + BYTES_A_LINE])))

    def table(self, name: str, values: Iterable[int]) -> None:
        """Bytes under an exported label."""
        self.label(name)
        self.data(values)

    def names(self, name: str, texts: Iterable[str]) -> None:
        """A run of names for the kernel's PrintName, each after its length."""
        self.table(name, b"".join(bytes([len(text)]) + text.encode("ascii") for text in texts))

    def names_in_blocks(self, name: str, texts: Sequence[str]) -> None:
        """The addresses of runs of 8 names, so that a late one is soon found; then the runs."""
        starts = range(0, len(texts), NAMES_A_BLOCK)
        self.label(name)
        for start in starts:
            self.address(f"{name}_{start}")
        for start in starts:
            self.names(f"{name}_{start}", texts[start : start + NAMES_A_BLOCK])
