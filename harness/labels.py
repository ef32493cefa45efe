"""From names to addresses and back, where several overlays share the same addresses.

The emulator cannot know which overlay is loaded, so memory is compared with each one's bytes.
"""

import difflib
import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Final, NamedTuple

import numpy as np

from usaaf.asm import Area, Line, Program, Symbol
from usaaf.asm.text import read_text
from usaaf.emu import Machine
from usaaf.harness.errors import HarnessError

NEARBY: Final = 32  # bytes compared on each side of an address
ENOUGH_ALIKE: Final = 0.5  # variables and patched operands differ; other code differs far more
LABEL_LINE: Final = re.compile(r"al\s+(?:C:)?([0-9A-F]{1,8})\s+\.?(\S+)", re.IGNORECASE)
LABEL_FILE_AREA: Final = "RAM"
LABEL_REACH: Final = 0x400  # further than this, the label before an address is not its routine


class Region:
    """One linked area, with its routines and source lines in order of address."""

    def __init__(self, area: Area, program: Program) -> None:
        self.area = area
        self.program = program
        self.name = area.name
        self.start = area.start
        self.end = area.start + area.used
        self.data = np.frombuffer(area.data, np.uint8)

    @cached_property
    def lines(self) -> list[Line]:
        own = (line for line in self.program.lines if line.area == self.name and line.size)
        return sorted(own, key=lambda line: line.address)

    @cached_property
    def instructions(self) -> list[Line]:
        return [line for line in self.lines if line.is_instruction]

    @cached_property
    def labels(self) -> list[Symbol]:
        """Where several share an address, the best name comes last."""
        own = (s for s in self.program.symbols if s.is_label and s.area == self.name)
        return sorted(own, key=lambda s: (s.value, s.is_proc, s.size > 0, s.exported))

    @cached_property
    def _routines(self) -> list[Symbol]:
        """Each outermost `.proc`, and the plain labels that lie in none."""
        return [s for s in self.labels if not re.search("::|@|^__", s.name) or s.is_proc]

    def line_at(self, address: int) -> Line | None:
        index = bisect_right(self.lines, address, key=lambda line: line.address) - 1
        if index >= 0 and address < self.lines[index].address + self.lines[index].size:
            return self.lines[index]
        return None

    def routine_at(self, address: int) -> Symbol | None:
        """The innermost `.proc` round an address, or else the last plain label before it."""
        end = bisect_right(self._routines, address, key=lambda symbol: symbol.value)
        for index in reversed(range(end)):
            symbol = self._routines[index]
            if symbol.is_proc and address < symbol.value + symbol.size:
                return symbol
            if symbol.is_proc and "::" not in symbol.name:
                break
        if end and address - self._routines[end - 1].value < LABEL_REACH:
            return self._routines[end - 1]
        return None

    def label_at(self, address: int) -> Symbol | None:
        """The last label of any kind at or before an address."""
        end = bisect_right(self.labels, address, key=lambda symbol: symbol.value)
        return self.labels[end - 1] if end else None

    def likeness(self, machine: Machine, start: int = 0, end: int = 0x10000) -> float:
        """The share of its bytes within a range that memory holds now."""
        start, end = max(start, self.start), min(end, self.start + len(self.data))
        if start >= end:
            return ENOUGH_ALIKE  # it has no bytes here to go by
        memory = np.frombuffer(machine.read(start, end - start), np.uint8)
        same = np.count_nonzero(memory == self.data[start - self.start : end - self.start])
        return int(same) / (end - start)

    def holds(self, address: int, data: bytes) -> bool:
        offset = address - self.start
        return offset >= 0 and self.area.data[offset : offset + len(data)] == data


class Place(NamedTuple):
    """An address, as a programmer would put it."""

    address: int
    region: Region | None = None

    @property
    def name(self) -> str:
        routine = self.region.routine_at(self.address) if self.region else None
        if routine is None:
            return f"${self.address:04X}"
        offset = self.address - routine.value
        return f"{routine.name}+{offset}" if offset else routine.name

    @property
    def line(self) -> Line | None:
        return self.region.line_at(self.address) if self.region else None


class Labels:
    """The symbols and source lines of a program, then those of the firmware under it."""

    def __init__(self, programs: Sequence[Program]) -> None:
        self.programs = programs
        self.regions = [
            Region(area, program)
            for program in programs
            for area in program.areas.values()
            if area.used
        ]
        self._found: dict[str, tuple[int, Region | None]] = {}

    @cached_property
    def _by_name(self) -> dict[str, dict[int, list[Symbol]]]:
        """The symbols of each name, by the index of their program."""
        table: dict[str, dict[int, list[Symbol]]] = defaultdict(lambda: defaultdict(list))
        for index, program in enumerate(self.programs):
            for symbol in program.symbols:
                table[symbol.name][index].append(symbol)
        return table

    def __contains__(self, name: str) -> bool:
        return name.rpartition("/")[2] in self._by_name

    def find(self, name: str, machine: Machine) -> tuple[int, Region | None]:
        """The value and area of `name` or `AREA/name`.

        Of namesakes, an exported one counts, or else the one whose overlay is in memory.
        """
        if name in self._found:
            return self._found[name]
        choices = self._namesakes(name)
        if len(choices) == 1:
            self._found[name] = choices[0]
            return choices[0]
        loaded = [
            (value, region)
            for value, region in choices
            if region and self.region_at(value, machine) is region
        ]
        if len(loaded) == 1:
            return loaded[0]
        listed = ", ".join(
            f"{region.name}/{name} at ${value:04X}" if region else f"{name} = {value}"
            for value, region in choices
        )
        raise HarnessError(f"{name} has several meanings: {listed}")

    def _namesakes(self, name: str) -> list[tuple[int, Region | None]]:
        area, _, bare = name.rpartition("/")
        for index, symbols in self._by_name.get(bare, {}).items():
            symbols = [symbol for symbol in symbols if not area or symbol.area == area]
            symbols = [symbol for symbol in symbols if symbol.exported] or symbols
            regions = {r.name: r for r in self.regions if r.program is self.programs[index]}
            if symbols:
                return list(dict.fromkeys((s.value, regions.get(s.area or "")) for s in symbols))
        by_case = {known.lower(): known for known in self._by_name}
        close = difflib.get_close_matches(bare.lower()[:80], by_case, n=1)
        hint = f"; did you mean {by_case[close[0]]}?" if close else ""
        raise HarnessError(f"no label or constant is named {name}{hint}")

    def region(self, name: str) -> Region:
        for region in self.regions:
            if region.name == name:
                return region
        known = ", ".join(region.name for region in self.regions if len(region.data))
        raise HarnessError(f"no area is named {name}: there are {known}")

    def region_at(self, address: int, machine: Machine) -> Region | None:
        """The area whose bytes are in memory at this address now."""
        near = (address - NEARBY, address + NEARBY)
        scored = [
            (region.likeness(machine, *near), region.likeness(machine), -index, region)
            for index, region in enumerate(self.regions)
            if region.start <= address < region.end
        ]
        if not scored:
            return None
        alike_nearby, alike_in_all, _, region = max(scored)
        only_one = len(scored) == 1 and alike_in_all >= ENOUGH_ALIKE
        return region if only_one or alike_nearby >= ENOUGH_ALIKE else None

    def place(self, address: int, machine: Machine) -> Place:
        return Place(address, self.region_at(address, machine))


def read_label_file(path: Path) -> Program:
    """Read the labels that `usaaf asm --labels` and `ld65 -Ln` write. They give no source lines."""
    symbols = []
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if match := LABEL_LINE.fullmatch(line.strip()):
            value = int(match[1], 16)
            symbols.append(Symbol(match[2], value, LABEL_FILE_AREA, True, False, 0, False))
        elif line.strip():
            raise HarnessError(f'{path}:{number}: expected a label such as "al 000800 .start"')
    area = Area(LABEL_FILE_AREA, 0, 0xC000, 0xC000, b"", "")
    return Program({area.name: area}, {}, symbols, [], [])
