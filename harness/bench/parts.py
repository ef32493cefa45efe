"""The parts of the benchmark, each of which can be run alone."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Final, NamedTuple

from usaaf.harness.bench import saving
from usaaf.harness.bench.host import assembler, commands, machine, processor, scaling
from usaaf.harness.games import NAMES, hosted_game
from usaaf.harness.reports.figure import Figure


class Part(NamedTuple):
    """A table of figures."""

    title: str
    measure: Callable[[Path], Iterable[Figure]]  # given a folder to work in
    needs_fast_core: bool = True  # or it would take hours, or measure the wrong thing


def _waits_of(name: str) -> Part:
    game = hosted_game(name)
    return Part(f"{game.title} on a 1 MHz Apple II", lambda _: game.waits())


PARTS: Final = {
    **{name: _waits_of(name) for name in NAMES},
    "saving": Part("Saving on a 1 MHz Apple II", lambda _: saving.measure()),
    "processor": Part("The processor", processor.measure),
    "machine": Part("The whole machine", machine.measure),
    "frames": Part("The picture", machine.measure_frames, needs_fast_core=False),
    "commands": Part("Whole processes, warm", commands.measure_games),
    "first": Part("The first start", commands.measure_first_start),
    "build": Part("Building the game", commands.measure_builds, needs_fast_core=False),
    "assembler": Part("The assembler", assembler.measure, needs_fast_core=False),
    "scaling": Part("Ten times the input", scaling.measure),
}
