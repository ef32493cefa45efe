"""What `mutants.py` must learn from inside its copy of the project.

As a pytest plugin, this notes the source lines that each test runs. As a program, it builds the
game that it is given and prints the bytes that each source line makes.
"""

import json
import sys
import time
import weakref
from collections import defaultdict
from functools import cache
from pathlib import Path

from usaaf.rom import build_game


@cache
def short(file):
    path = Path(file).resolve()
    return str(path.relative_to(Path.cwd())) if path.is_relative_to(Path.cwd()) else path.name


@cache
def places_in(region):
    return {
        line.address - region.start: f"{short(line.file)}:{line.line}"
        for line in region.instructions
        if short(line.file).startswith("rom/games/")
    }


def pytest_addoption(parser):
    parser.addoption("--survey", metavar="FILE", type=Path)


def pytest_configure(config):
    config.pluginmanager.register(Survey(config.option.survey))


class Survey:
    """Tests share snapshots, so one that restores a snapshot is credited with what led to it."""

    def __init__(self, file):
        from usaaf.harness import Apple2  # here, so that a mere build need not load the emulator
        from usaaf.harness.machine.instruction_counter import InstructionCounter

        self.file, self.tests, self.failed = file, {}, set()
        self.machines, self.lines = [], set()
        self.counter = InstructionCounter.shared = InstructionCounter()
        watch, snapshot, restore = self.counter.watch, Apple2.snapshot, Apple2.restore
        led_to = {}

        def noting_watch(owner, machine, labels):
            watch(owner, machine, labels)
            self.machines.append((weakref.ref(machine), labels))

        def noting_snapshot(apple, *arguments):
            made = snapshot(apple, *arguments)
            led_to[id(made)] = frozenset(self.lines_so_far())
            return made

        def noting_restore(apple, made):
            self.lines |= led_to.get(id(made), set())
            restore(apple, made)

        self.counter.watch = noting_watch
        Apple2.snapshot, Apple2.restore = noting_snapshot, noting_restore

    def lines_so_far(self):
        self.machines = [entry for entry in self.machines if entry[0]() is not None]
        for machine, labels in self.machines:
            if (alive := machine()) is not None:
                self.counter.collect(alive, labels())
        for region, counts in self.counter.counts.items():
            self.lines.update(map(places_in(region).get, counts.executions.nonzero()[0].tolist()))
            counts.executions[:] = 0
        return self.lines - {None}

    def pytest_runtest_logstart(self):
        self.began, self.lines = time.process_time(), set()

    def pytest_runtest_logreport(self, report):
        if not report.passed:
            self.failed.add(report.nodeid)

    def pytest_runtest_logfinish(self, nodeid):
        seconds = time.process_time() - self.began
        self.tests[nodeid] = {"seconds": seconds, "lines": sorted(self.lines_so_far())}

    def pytest_sessionfinish(self):
        passed = {test: facts for test, facts in self.tests.items() if test not in self.failed}
        self.file.write_text(json.dumps(passed))


if __name__ == "__main__":
    made = defaultdict(str)
    for line in build_game(game=sys.argv[1]).program.lines:
        made[f"{short(line.file)}:{line.line}"] += line.data.hex()
    print(json.dumps(made))
