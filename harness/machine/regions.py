"""A program's code and variables, as they lie in memory when it runs."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import Final

import numpy as np
from numpy.typing import NDArray

from usaaf.asm import Area, Line, Program, Symbol
from usaaf.emu import Machine

ADDRESSES: Final = 0x10000
ENOUGH_ALIKE: Final = 0.5  # variables and patched operands differ; other code differs far more
SURELY_ALIKE: Final = 0.95  # of opcodes, which are seldom patched
LABEL_REACH: Final = 0x400  # further than this, the label before an address is not its routine


class Region:
    """A linked area, or a part of one that runs elsewhere, with its routines and source lines."""

    def __init__(self, area: Area, program: Program, lines: list[Line]) -> None:
        self.area = area
        self.program = program
        self.name = area.name
        self.start = area.start
        self.end = area.start + area.used
        self.data = np.frombuffer(area.data, np.uint8)
        self.lines = sorted(lines, key=lambda line: line.address)

    @cached_property
    def instructions(self) -> list[Line]:
        """The lines that are code and not data."""
        return [line for line in self.lines if line.is_instruction]

    @cached_property
    def labels(self) -> list[Symbol]:
        """Where several share an address, the best name comes last."""
        own = (s for s in self.program.symbols if s.is_label and s.area == self.name)
        own = (s for s in own if self.start <= s.value <= self.end)
        return sorted(own, key=lambda s: (s.value, s.is_proc, s.size > 0, s.exported))

    @cached_property
    def _routines(self) -> list[Symbol]:
        """Each outermost `.proc`, and the plain labels that lie in none."""
        return [s for s in self.labels if not re.search("::|@|^__", s.name) or s.is_proc]

    def line_at(self, address: int) -> Line | None:
        """The source line that made this byte."""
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

    def likeness(self, machine: Machine, start: int = 0, end: int = ADDRESSES) -> float:
        """The share of its bytes within a range that memory holds now."""
        start, end = max(start, self.start), min(end, self.start + len(self.data))
        if start >= end:
            return ENOUGH_ALIKE  # it has no bytes here to go by
        memory = np.frombuffer(machine.read(start, end - start), np.uint8)
        same = np.count_nonzero(memory == self.data[start - self.start : end - self.start])
        return int(same) / (end - start)

    def code_likeness(self, machine: Machine) -> float:
        """The share of its opcodes that memory holds now."""
        if not len(self._opcode_offsets):
            return 0
        offsets = self._opcode_offsets
        memory = np.frombuffer(machine.read(self.start, int(offsets[-1]) + 1), np.uint8)
        return float((memory[offsets] == self.data[offsets]).mean())

    @cached_property
    def _opcode_offsets(self) -> NDArray[np.intp]:
        offsets = np.array([line.address - self.start for line in self.instructions], np.intp)
        return offsets[offsets < len(self.data)]

    def holds(self, address: int, data: bytes) -> bool:
        """Whether these are the linked bytes at that address."""
        offset = address - self.start
        return offset >= 0 and self.area.data[offset : offset + len(data)] == data


def regions_of(program: Program) -> Iterator[Region]:
    """One for each area, and one for each run of lines that `.org` or `run =` puts elsewhere."""
    lines_by_area = defaultdict(list)
    for line in program.lines:
        if line.size and line.address + line.size <= ADDRESSES:
            lines_by_area[line.area].append(line)
    for area in program.areas.values():
        in_place: list[Line] = []
        runs: list[list[Line]] = []
        for line in lines_by_area[area.name]:
            if runs and line.address == runs[-1][-1].address + runs[-1][-1].size:
                runs[-1].append(line)
            elif is_in_place(line, area):
                in_place.append(line)
            else:
                runs.append([line])
        if area.used and (in_place or not runs):
            yield Region(area, program, in_place)
        for run in runs:
            data = b"".join(line.data for line in run)
            moved = Area(area.name, run[0].address, len(data), len(data), data, area.file)
            yield Region(moved, program, run)


def is_in_place(line: Line, area: Area) -> bool:
    offset = line.address - area.start
    if not 0 <= offset <= area.used - line.size:
        return False
    return area.data[offset : offset + line.size] == line.data or not any(line.data)
