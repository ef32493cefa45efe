"""Our assembler beside ca65 and ld65, on U.S.A.A.F.'s source."""

import re
import shutil
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Final

from usaaf.harness.bench.host.processes import Cost, cost_of, find_program
from usaaf.harness.errors import CheckFailed
from usaaf.harness.reports.figure import Figure
from usaaf.rom import games
from usaaf.rom.build import include_dirs, sources

WHAT: Final = ("Assembling and linking it all", "After editing one file")
TRIES: Final = 3
OUR_BUILD: Final = """
import sys
from pathlib import Path
from usaaf.asm import build
cache, config, *paths = map(Path, sys.argv[1:])
folders = [path for path in paths if path.is_dir()]
build([path for path in paths if path.is_file()], config, include_dirs=folders, cache=cache)
"""


def _checked(*command: str | Path) -> Cost:
    cost = cost_of(*command)
    if cost.status:
        raise CheckFailed(f"{command[0]} failed", cost.output.splitlines())
    return cost


def measure(folder: Path) -> Iterator[Figure]:
    """In CPU time, as whole processes. cc65 assembles again only what was edited, as make would."""
    ca65, ld65 = find_program("ca65"), find_program("ld65")
    if ca65 is None or ld65 is None:
        yield from (Figure(what, None, "times cc65", "ca65 is not installed") for what in WHAT)
        return
    files, folders, config = sources(), include_dirs(), games.recipe().config
    edited = folder / "edited.s"
    shutil.copy(original := max(files, key=lambda file: file.stat().st_size), edited)
    files = [edited if file == original else file for file in files]
    folders = [*folders, original.parent]
    objects = {file: folder / f"{number}.o" for number, file in enumerate(files)}
    local_config = folder / config.name  # so that ld65 writes in this folder
    local_config.write_text(
        re.sub(
            r'file = "(?=\w)', f'file = "{folder.as_posix()}/', config.read_text(encoding="utf-8")
        ),
        encoding="utf-8",
    )

    def ours(cache: str) -> float:
        words = (folder / cache, config, *files, *folders)
        return _checked(sys.executable, "-P", "-c", OUR_BUILD, *words).cpu_seconds

    def theirs(stale: Sequence[Path]) -> float:
        searched = [word for path in folders for word in ("-I", str(path))]
        costs = [_checked(ca65, *searched, "-o", objects[file], file) for file in stale]
        costs.append(_checked(ld65, "-C", local_config, "-o", folder / "out", *objects.values()))
        return sum(cost.cpu_seconds for cost in costs)

    cold, again = [], []
    for attempt in range(TRIES):
        cold.append((ours(f"cache{attempt}"), theirs(files)))
        with edited.open("a", encoding="utf-8") as file:
            file.write("; edited\n")
        again.append((ours(f"cache{attempt}"), theirs([edited])))
    for what, timings in zip(WHAT, (cold, again), strict=True):
        own, other = map(min, zip(*timings, strict=True))
        yield Figure(what, own / other, "times cc65", f"{own:.2f} and {other:.2f} s of CPU")
