"""The commands that people wait for, each as a whole process, by its CPU time."""

import shutil
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Final

from usaaf import asm, disk, rom
from usaaf.harness.bench.host.processes import Cost, cost_of_module, cost_of_usaaf
from usaaf.harness.machine.apple2 import Apple2
from usaaf.harness.reports.figure import Figure

BOOT_SCRIPT: Final = 'boot\nwait "PRESS SPACE TO BEGIN"\n'
MENU_SCRIPT: Final = BOOT_SCRIPT + 'press 3\nexpect "SOLITAIRE AS LUFTWAFFE"\n'  # the README's
EDITED: Final = "games/usaaf/combat/flak.s"
COMPILER: Final = "usaaf.emu.cores.compiler"
TRIES: Final = 3


def timed(what: str, cost: Cost, at_most: float | None) -> Figure:
    return Figure(what, cost.cpu_seconds, "s of CPU", f"{cost.seconds:.2f} s by the clock", at_most)


def measure_games(folder: Path) -> Iterator[Figure]:
    Apple2().boot()  # warms the caches
    script = folder / "boot.keys"
    script.write_text(BOOT_SCRIPT, encoding="ascii")
    yield timed("`usaaf run`, boot to menu", cost_of_usaaf("run", script, tries=TRIES), 1.5)
    short = cost_of_usaaf("sim", "--phase", "3", "--short", tries=TRIES)
    yield timed("`usaaf sim --phase 3 --short`", short, 5)
    campaign = cost_of_usaaf("sim", "--phase", "1", "--campaign")
    yield timed("`usaaf sim --phase 1 --campaign`", campaign, 8.2)
    yield Figure("That campaign's peak memory", campaign.megabytes, "MB", at_most=400)


def measure_builds(folder: Path) -> Iterator[Figure]:
    """Builds a copy of the packages, with a cache of its own."""
    copy = folder / "usaaf"
    for package in asm, disk, rom:
        source = Path(package.__path__[0])
        shutil.copytree(source, copy / source.name)
    (copy / "__init__.py").touch()

    def build(cache: str) -> Cost:
        places = {"PYTHONPATH": str(folder), "XDG_CACHE_HOME": str(folder / cache)}
        return cost_of_module("usaaf.rom", environment=places)

    def edit(line: str, *files: Path) -> None:
        for path in files:
            with path.open("a", encoding="utf-8") as file:
                file.write(line)

    full, again = [], []
    for attempt in range(TRIES):
        edit("# edited\n", copy / "asm" / "__init__.py")  # where XDG_CACHE_HOME means nothing
        full.append(build(f"cache{attempt}"))
        edit("        nop\n", copy / "rom" / EDITED)
        again.append(build(f"cache{attempt}"))
    yield timed("A full build of both sides, from the CSV files", min(full), 3)
    yield timed("A build after editing one overlay's file", min(again), 1)


def measure_first_start(folder: Path) -> Iterator[Figure]:
    """With an empty cache, which only Linux lets a variable move."""
    what = "`usaaf run menu.keys` on an empty cache, building the game"
    if sys.platform != "linux":
        yield Figure(what, None, "s", "it needs XDG_CACHE_HOME", at_most=5)
        return
    script = folder / "menu.keys"
    script.write_text(MENU_SCRIPT, encoding="ascii")
    empty = {"XDG_CACHE_HOME": str(folder / "first")}
    yield timed(what, cost_of_module("usaaf.harness", "run", script, environment=empty), 5)
    cost_of_module(COMPILER, environment=empty)  # waits for the one that the command left running
    empty = {"XDG_CACHE_HOME": str(folder / "second")}
    yield timed("Compiling the fast core, once", cost_of_module(COMPILER, environment=empty), 15)
