"""How often each instruction ran, and for how many cycles, overlay by overlay.

The machine counts by address. Before anything overwrites code that has run, its counts are moved
here, to the area whose instructions match the opcodes at the addresses that ran.
"""

import weakref
from collections.abc import Callable
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

from usaaf.emu import Machine
from usaaf.harness.machine.labels import Labels
from usaaf.harness.machine.regions import ADDRESSES, Region


class Counts:
    """The counts of one area, by offset from its start."""

    def __init__(self, region: Region) -> None:
        size = region.end - region.start
        self.executions = np.zeros(size, np.int64)
        self.cycles = np.zeros(size, np.int64)
        self.is_instruction = np.full(size, not region.lines)  # a label file cannot tell
        for line in region.instructions:
            self.is_instruction[line.address - region.start] = True


class InstructionCounter:
    """The counts of any number of machines."""

    shared: ClassVar["InstructionCounter | None"] = (
        None  # if set, every new `Apple2` counts into it
    )

    def __init__(self) -> None:
        self.counts: dict[Region, Counts] = {}
        self.unplaced_cycles = 0  # spent in code that no linked area holds
        self._last_calls: list[Callable[[], object]] = []

    def watch(self, owner: object, machine: Machine, labels: Callable[[], Labels]) -> None:
        """Count a machine until its owner goes, or until `finish`."""
        machine.counting = True
        labels()  # any build must happen now, not in the middle of a garbage collection
        self._last_calls.append(weakref.finalize(owner, lambda: self.collect(machine, labels())))

    def finish(self) -> None:
        """Collect what is left in every machine that is still watched."""
        while self._last_calls:
            self._last_calls.pop()()

    def collect(self, machine: Machine, labels: Labels) -> None:
        """Move the machine's counts here."""
        for region in labels.regions:
            if region not in self.counts:
                self.counts[region] = Counts(region)
        ran = np.flatnonzero(machine.executions)
        if not len(ran):
            return
        opcodes = np.frombuffer(machine.read(0, ADDRESSES), np.uint8)[ran]
        unplaced = np.ones(len(ran), bool)
        for region, fits in self._likeliest_first(machine, labels, ran, opcodes):
            addresses = ran[fits & unplaced]
            counts = self.counts[region]
            counts.executions[addresses - region.start] += machine.executions[addresses]
            counts.cycles[addresses - region.start] += machine.cycles_spent[addresses]
            unplaced &= ~fits
        self.unplaced_cycles += int(machine.cycles_spent[ran[unplaced]].sum())
        machine.executions[ran] = 0
        machine.cycles_spent[ran] = 0

    def _likeliest_first(
        self, machine: Machine, labels: Labels, ran: NDArray[np.intp], opcodes: NDArray[np.uint8]
    ) -> list[tuple[Region, NDArray[np.bool_]]]:
        """The areas that seem to have run, each with the addresses of `ran` that fit it."""
        ranked = []
        for region in labels.regions:
            end = region.start + len(region.data) if len(region.data) else region.end
            inside = (ran >= region.start) & (ran < min(end, region.end))
            if not inside.any():
                continue
            offsets = ran[inside] - region.start
            fit = self.counts[region].is_instruction[offsets]
            if len(region.data):
                # The write that stopped the machine has already replaced one opcode.
                replaced = ran[inside] == machine.stop_address
                fit &= (region.data[offsets] == opcodes[inside]) | replaced
            fits = inside.copy()
            fits[inside] = fit
            if fit.mean() >= 0.5:
                ranked.append(((float(fit.mean()), region.likeness(machine)), region, fits))
        ranked.sort(key=lambda entry: entry[0], reverse=True)
        return [(region, fits) for _, region, fits in ranked]
