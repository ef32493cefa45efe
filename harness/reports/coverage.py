"""Which 6502 instructions have run, by source line and routine."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Final, NamedTuple

from usaaf.harness.files import check_output, write_file
from usaaf.harness.machine.explain import short_path
from usaaf.harness.machine.instruction_counter import InstructionCounter

MISSES_SHOWN: Final = 8  # for each file

Row = tuple[str, int, int, str, int]  # an Instruction and its count: plain, to cross processes


class Instruction(NamedTuple):
    """Named by its source, so that it is the same in every program that it is linked into."""

    file: str
    line: int
    ordinal: int  # within the line: a macro makes several
    routine: str


class Coverage:
    """How often each instruction ran, by source line."""

    def __init__(self) -> None:
        self.counts: Counter[Instruction] = Counter()

    @classmethod
    def of(cls, counter: InstructionCounter, wanted: Callable[[Path], bool]) -> "Coverage":
        """What a counter has counted, in the files that are wanted."""
        coverage = cls()
        resolved = cache(lambda file: str(Path(file).resolve()) if wanted(Path(file)) else "")
        for region, counts in counter.counts.items():
            ordinals: Counter[tuple[str, int]] = Counter()
            for line in region.instructions:
                if file := resolved(line.file):
                    routine = region.routine_at(line.address)
                    name = routine.name if routine else ""
                    instruction = Instruction(file, line.line, ordinals[file, line.line], name)
                    ordinals[file, line.line] += 1
                    offset = line.address - region.start
                    coverage.counts[instruction] += int(counts.executions[offset])
        return coverage

    def rows(self) -> list[Row]:
        """In a form that can pass between processes."""
        return [(*instruction, count) for instruction, count in self.counts.items()]

    def add(self, rows: Iterable[Row]) -> None:
        """Add another's `rows`."""
        for file, line, ordinal, routine, count in rows:
            self.counts[Instruction(file, line, ordinal, routine)] += count

    @property
    def percent(self) -> float:
        """The share of the instructions that ran."""
        return 100 * len(+self.counts) / len(self.counts) if self.counts else 0.0

    def _by_file(self) -> dict[str, list[Instruction]]:
        return {file: list(own) for file, own in groupby(sorted(self.counts), lambda i: i.file)}

    def table(self) -> list[str]:
        """A row for each file, with the routines that never ran and the other lines missed."""
        files = {short_path(file): own for file, own in self._by_file().items()}
        width = max(len(name) for name in ["Total", *files])
        lines = [f"{'File':{width}}  Instructions  Missed   Cover  Not run"]
        for name, own in [*files.items(), ("Total", list(self.counts))]:
            missed = sum(not self.counts[instruction] for instruction in own)
            cover = 1 - missed / len(own) if own else 0
            misses = self._misses(own) if name in files else []
            if len(misses) > MISSES_SHOWN:
                misses[MISSES_SHOWN:] = [f"and {len(misses) - MISSES_SHOWN} more"]
            row = f"{name:{width}}  {len(own):12}  {missed:6}  {cover:6.1%}  {', '.join(misses)}"
            lines.append(row.rstrip())
        return lines

    def _misses(self, own: list[Instruction]) -> list[str]:
        entered = {instruction.routine for instruction in own if self.counts[instruction]}
        misses = []
        for (routine, ran), run in groupby(own, lambda i: (i.routine, self.counts[i] > 0)):
            if not ran:
                first, *others = (instruction.line for instruction in run)
                span = f"{first}-{others[-1]}" if others and others[-1] > first else str(first)
                misses.append(routine if routine and routine not in entered else span)
        return list(dict.fromkeys(misses))

    def lcov(self) -> str:
        """A line counts as often as its least-run instruction."""
        records = []
        for file, own in self._by_file().items():
            lines: dict[int, list[int]] = defaultdict(list)
            routines: dict[str, list[Instruction]] = defaultdict(list)
            for instruction in own:
                lines[instruction.line].append(self.counts[instruction])
                if instruction.routine:
                    routines[instruction.routine].append(instruction)
            entries = {
                name: self.counts[body[0]] or int(any(self.counts[i] for i in body))
                for name, body in routines.items()
            }
            records += [
                f"SF:{file}",
                *(f"FN:{body[0].line},{name}" for name, body in routines.items()),
                *(f"FNDA:{count},{name}" for name, count in entries.items()),
                f"FNF:{len(entries)}",
                f"FNH:{sum(count > 0 for count in entries.values())}",
                *(f"DA:{line},{min(counts)}" for line, counts in lines.items()),
                f"LF:{len(lines)}",
                f"LH:{sum(min(counts) > 0 for counts in lines.values())}",
                "end_of_record",
            ]
        return "".join(f"{record}\n" for record in records)


def clear_lcov(path: Path) -> None:
    """Empty an earlier run's lcov file, and refuse a file of any other kind."""
    check_output(path, "an lcov file", (b"SF:", b"TN:"))
    if path.exists():
        write_file(path, b"")
