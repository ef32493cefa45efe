"""A running game's RAM, read by label. Nothing here can change it."""

from collections.abc import Mapping
from functools import cached_property
from itertools import pairwise
from typing import Final, Self

import numpy as np
from numpy.typing import NDArray

from usaaf.asm import Program
from usaaf.harness.errors import HarnessError
from usaaf.harness.machine import status
from usaaf.harness.machine.status import Status

RAM_END: Final = 0xC000
TEXT_PAGE: Final = 0x400
TEXT_COLUMNS: Final = 40
ROW_STARTS: Final = [TEXT_PAGE + row % 8 * 0x80 + row // 8 * TEXT_COLUMNS for row in range(24)]
TO_ASCII: Final = bytes((code & 0x3F ^ 0x20) + 0x20 for code in range(256))
LOADED_OVERLAYS: Final = ("outer_overlay", "inner_overlay")


class UnknownLabelError(HarnessError):
    """The build in memory has no such label: it may be an older one."""


class Symbols:
    """One build's labels and constants, by name."""

    def __init__(self, values: Mapping[str, int], sizes: Mapping[str, int] | None = None) -> None:
        self.values = values
        self.sizes = sizes or {}  # of the arrays in the state block

    @classmethod
    def of(cls, program: Program) -> Self:
        """Among namesakes the exported one wins. Names local to a routine are left out."""
        symbols = sorted(program.symbols, key=lambda symbol: symbol.exported)
        values = {symbol.name: symbol.value for symbol in symbols if "::" not in symbol.name}
        state = {s.name: s.value for s in symbols if s.area == "STATE" and s.name in values}
        starts = sorted(set(state.values()))
        ends = dict(pairwise(starts))
        return cls(values, {name: ends.get(start, start) - start for name, start in state.items()})

    @cached_property
    def prompts(self) -> Mapping[int, str]:
        """The name of each `PROMPT_` constant, less that prefix, by its number."""
        named = self.values.items()
        return {n: name.removeprefix("PROMPT_") for name, n in named if name.startswith("PROMPT_")}


class Memory:
    """A view that follows the machine as it runs. `copy` keeps one moment."""

    def __init__(self, ram: NDArray[np.uint8], symbols: Symbols) -> None:
        self._ram = ram
        self.symbols = symbols

    def copy(self) -> "Memory":
        """Memory as it is now, whatever the machine does later."""
        return Memory(self._ram[:RAM_END].copy(), self.symbols)

    def constant(self, name: str) -> int:
        """The value of a constant, or the address of a label."""
        try:
            return self.symbols.values[name]
        except KeyError:
            raise UnknownLabelError(f"this build of the game has no {name}") from None

    def peek(self, label: str, index: int = 0) -> int:
        """The byte `index` places after a label."""
        return int(self._ram[self.constant(label) + index])

    def read(self, label: str, count: int, index: int = 0) -> bytes:
        """`count` bytes, from `index` places after a label."""
        start = self.constant(label) + index
        return self._ram[start : start + count].tobytes()

    def array(self, label: str) -> NDArray[np.int64]:
        """A copy of one of the state block's arrays, which runs up to the next label."""
        start = self.constant(label)
        return self._ram[start : start + self.symbols.sizes[label]].astype(np.int64)

    def number(self, label: str, size: int = 2, signed: bool = False) -> int:
        """A number of several bytes, low byte first."""
        return int.from_bytes(self.read(label, size), "little", signed=signed)

    def overlay(self, name: str) -> Self | None:
        """This memory, for reading an overlay's labels, or None if that overlay is not loaded."""
        number = self.constant(f"OVERLAY_{name}")
        return self if any(self.peek(label) == number for label in LOADED_OVERLAYS) else None

    @property
    def state(self) -> bytes:
        """The block that a saved game holds."""
        return self.read("state_start", self.constant("state_end") - self.constant("state_start"))

    @property
    def status(self) -> Status | None:
        """What the game waits for. None until it has started."""
        return Status.parse(self._ram[status.ADDRESS : status.ADDRESS + status.SIZE].tobytes())

    @property
    def prompt(self) -> str | None:
        """The name of the question on the screen, less its `PROMPT_`."""
        now = self.status
        return self.symbols.prompts.get(now.prompt) if now else None

    def row(self, number: int) -> str:
        """A row of the text page, from 0 to 23, whether or not a picture hides it."""
        start = ROW_STARTS[number]
        return self._ram[start : start + TEXT_COLUMNS].tobytes().translate(TO_ASCII).decode()
