"""The parts of the benchmark, each of which can be run alone."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Final, NamedTuple

from usaaf.harness.bench.host import commands, machine, processor, scaling
from usaaf.harness.games.usaaf.bench import whole
from usaaf.harness.reports.figure import Figure


class Part(NamedTuple):
    title: str
    measure: Callable[[Path], Iterable[Figure]]  # given a folder to work in
    needs_fast_core: bool = True  # or it would take hours, or measure the wrong thing


PARTS: Final = {
    "game": Part("The game on a 1 MHz Apple II", lambda _: whole.time_campaigns().figures()),
    "processor": Part("The processor", processor.measure),
    "machine": Part("The whole machine", machine.measure),
    "frames": Part("The picture", machine.measure_frames, needs_fast_core=False),
    "commands": Part("Whole processes, warm", commands.measure_games),
    "build": Part("Building the game", commands.measure_builds, needs_fast_core=False),
    "scaling": Part("Ten times the input", scaling.measure),
    "compile": Part("The first start", commands.measure_compile),
}
