"""Whether time and memory grow faster than the input, from our size to ten times that."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Final

from usaaf.harness.bench.host.commands import BOOT_SCRIPT
from usaaf.harness.bench.host.processes import Cost, cost_of_usaaf
from usaaf.harness.bench.host.processor import WORKLOAD
from usaaf.harness.reports.figure import Figure
from usaaf.rom.build import sources

FACTOR: Final = 10
MOST_GROWTH: Final = 11  # of the time, for that
SCRIPT_LINES: Final = 5000  # more than all our scripts together
COPIES_A_MODULE: Final = {1: 10, FACTOR: 30}  # so that modules grow in both size and number
TRIES: Final = 2


def assemble_lines(folder: Path, lines: int, copies: int) -> Cost:
    """Copies of the workload, in overlays that each call the next."""
    text = WORKLOAD.read_text(encoding="ascii")
    count = max(1, round(lines / copies / text.count("\n")))
    files = [folder / f"part{number}.s" for number in range(count)]
    for number, path in enumerate(files):
        links = f".global Part{number}, Part{(number + 1) % count}\n"
        entry = f'.segment "S{number}"\nPart{number}: jmp Part{(number + 1) % count}\n'
        path.write_text(links + entry + f".scope\n{text}.endscope\n" * copies, encoding="ascii")
    areas = "".join(f"M{n}: start = $800, size = $3800, file = %O;\n" for n in range(count))
    segments = "".join(f"S{n}: load = M{n};\n" for n in range(count))
    config = folder / "parts.cfg"
    config.write_text(f"MEMORY {{\n{areas}}}\nSEGMENTS {{\n{segments}}}\n", encoding="ascii")
    return cost_of_usaaf("asm", *files, "-C", config, "-o", folder / "parts.bin", tries=TRIES)


def run_lines(folder: Path, lines: int) -> Cost:
    script = folder / "long.keys"
    script.write_text(BOOT_SCRIPT + 'press 4\nexpect "HANDICAP"\n' * (lines // 2), encoding="ascii")
    return cost_of_usaaf("run", script, tries=TRIES)


def growth(what: str, lines: int, cost_at: Callable[[int], Cost]) -> Iterator[Figure]:
    start_up, small, large = (cost_at(factor) for factor in (0, 1, FACTOR))
    before, after = (cost.cpu_seconds - start_up.cpu_seconds for cost in (small, large))
    sizes = f"{lines:,} and {lines * FACTOR:,} lines"
    note = f"{sizes}: {before:.2f} and {after:.2f} s of CPU, start-up aside"
    yield Figure(f"{what} time", after / before, "times", note, at_most=MOST_GROWTH)
    if small.megabytes and large.megabytes:
        note = f"{small.megabytes:.0f} and {large.megabytes:.0f} MB at the peak"
        yield Figure(f"{what} memory", large.megabytes / small.megabytes, "times", note, FACTOR)


def measure(folder: Path) -> Iterator[Figure]:
    lines = sum(path.read_bytes().count(b"\n") for path in sources())
    yield from growth(
        "Assembly",
        lines,
        lambda factor: assemble_lines(folder, lines * factor, COPIES_A_MODULE.get(factor, 1)),
    )
    yield from growth("Script", SCRIPT_LINES, lambda n: run_lines(folder, SCRIPT_LINES * n))
