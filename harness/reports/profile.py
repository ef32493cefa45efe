"""Where the cycles went, by routine."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Final, NamedTuple

import numpy as np

from usaaf.emu import CYCLES_PER_SECOND
from usaaf.harness.machine.explain import short_path
from usaaf.harness.machine.instruction_counter import InstructionCounter

ROWS_SHOWN: Final = 40


class Routine(NamedTuple):
    """A routine's name and where it is."""

    name: str
    area: str = ""
    source: str = ""


UNKNOWN: Final = Routine("(no label)")


@dataclass
class Profile:
    """A routine's cycles are its own, without those of what it calls."""

    cycles: Counter[Routine] = field(default_factory=Counter)
    entries: Counter[Routine] = field(default_factory=Counter)  # runs of its first instruction

    @classmethod
    def of(cls, counter: InstructionCounter) -> "Profile":
        """What a counter has counted."""
        profile = cls(Counter({UNKNOWN: counter.unplaced_cycles}))
        for region, counts in counter.counts.items():
            for offset in np.flatnonzero(counts.executions).tolist():
                routine = UNKNOWN
                if symbol := region.routine_at(region.start + offset):
                    line = region.line_at(symbol.value)
                    source = f"{short_path(line.file)}:{line.line}" if line else ""
                    routine = Routine(symbol.name, region.name, source)
                    if symbol.value == region.start + offset:
                        profile.entries[routine] += int(counts.executions[offset])
                profile.cycles[routine] += int(counts.cycles[offset])
        return profile

    def add(self, other: "Profile") -> None:
        """Add another run's."""
        self.cycles.update(other.cycles)
        self.entries.update(other.entries)

    def rows(self) -> list[dict[str, str | int]]:
        """For --json, the costliest first."""
        return [
            {**routine._asdict(), "cycles": cycles, "entries": self.entries[routine]}
            for routine, cycles in (+self.cycles).most_common()
        ]

    def table(self) -> list[str]:
        """The same, to print."""
        total = self.cycles.total() or 1
        ranked = (+self.cycles).most_common()
        shown = ranked[:ROWS_SHOWN]
        width = max((len(routine.name) for routine, _ in shown), default=0)
        lines = [f"{'Cycles':>15} {'Share':>6} {'Entries':>12}  {'Routine':{width}}  Area"]
        lines += [
            f"{cycles:15,} {cycles / total:6.1%} {self.entries[routine]:12,}"
            f"  {routine.name:{width}}  {routine.area:9} {routine.source}".rstrip()
            for routine, cycles in shown
        ]
        if rest := sum(cycles for _, cycles in ranked[ROWS_SHOWN:]):
            others = len(ranked) - ROWS_SHOWN
            lines.append(f"{rest:15,} {rest / total:6.1%} {'':12}  {others} other routines")
        return [*lines, f"{total:15,} cycles, {total / CYCLES_PER_SECOND:,.2f} s"]
