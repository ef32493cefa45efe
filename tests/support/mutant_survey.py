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


def pytest_addoption(parser):
    parser.addoption("--survey", metavar="FILE", type=Path)


def pytest_configure(config):
    config.pluginmanager.register(Survey(config.option.survey))


class Survey:
    """A test is not credited with code that ran for a snapshot which an earlier test made."""

    def __init__(self, file):
        from usaaf.harness.machine.instruction_counter import InstructionCounter

        self.file, self.tests, self.failed = file, {}, set()
        self.counter = InstructionCounter.shared = InstructionCounter()
        self.machines = []
        watch = self.counter.watch

        def watch_and_note(owner, machine, labels):
            watch(owner, machine, labels)
            self.machines.append((weakref.ref(owner), weakref.ref(machine), labels))

        self.counter.watch = watch_and_note

    def pytest_runtest_logstart(self):
        self.began = time.process_time()

    def pytest_runtest_logreport(self, report):
        if not report.passed:
            self.failed.add(report.nodeid)

    def pytest_runtest_logfinish(self, nodeid):
        seconds = time.process_time() - self.began
        self.machines = [entry for entry in self.machines if entry[0]()]
        for _, machine, labels in self.machines:
            if (alive := machine()) is not None:
                self.counter.collect(alive, labels())
        lines = set()
        for region, counts in self.counter.counts.items():
            places = places_in(region)
            lines |= {places.get(offset) for offset in counts.executions.nonzero()[0].tolist()}
            counts.executions[:] = 0
        self.tests[nodeid] = {"seconds": seconds, "lines": sorted(lines - {None})}

    def pytest_sessionfinish(self):
        passed = {test: facts for test, facts in self.tests.items() if test not in self.failed}
        self.file.write_text(json.dumps(passed))


@cache
def places_in(region):
    return {
        line.address - region.start: f"{short(line.file)}:{line.line}"
        for line in region.instructions
        if short(line.file).startswith("rom/games/")
    }


if __name__ == "__main__":
    made = defaultdict(str)
    for line in build_game(game=sys.argv[1]).program.lines:
        made[f"{short(line.file)}:{line.line}"] += line.data.hex()
    print(json.dumps(made))
