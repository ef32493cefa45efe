"""The whole machine playing days of the game, beside MAME and a real Apple II; and its picture."""

import time
from collections.abc import Iterator
from pathlib import Path
from typing import Final, NamedTuple

from usaaf.disk import write_image
from usaaf.emu import CYCLES_PER_SECOND, MONITORS, Core
from usaaf.harness.bench.host.mame import II_PLUS, Mame
from usaaf.harness.bench.host.processes import find_program
from usaaf.harness.errors import CheckFailed
from usaaf.harness.games import hosted_game
from usaaf.harness.games.interface import OPENING_MENU, Setup
from usaaf.harness.machine.apple2 import Apple2, Snapshot
from usaaf.harness.machine.driving import disk_wanted, run_until
from usaaf.harness.machine.labelled_machine import SIDES
from usaaf.harness.reports.figure import Figure, rounded

GAME: Final = "usaaf"
SETUP: Final = Setup("campaign-3", 1)
SKIP_MESSAGES: Final = "A"
NIGHT: Final = "OVERNIGHT ACTIVITY"
DAYS: Final = 3
TARGET: Final = 50
TRIES: Final = 3
FRAMES: Final = 100
BESIDE_MAME: Final = "Whole machine, days of the game with their loads, beside MAME"


class Pace(NamedTuple):
    """The speed of a run."""

    times_real: float
    seconds: float  # emulated
    skipped: float  # share of the cycles

    def __str__(self) -> str:
        return f"{rounded(self.times_real)} times real time"


def second_morning() -> Snapshot:
    """The first day is left out, since it has the boot and the turning of the disk."""
    apple, game = Apple2(game=GAME), hosted_game(GAME)
    game.begin(apple, SETUP)
    game.play_turn(apple)
    return apple.snapshot()


def pace(start: Snapshot, core: Core, days: int, skip_idle: bool = True) -> Pace:
    """How fast our machine plays some days."""
    apple, game = Apple2(core, game=GAME, skip_idle=skip_idle), hosted_game(GAME)
    apple.restore(start)
    first_cycle, began = apple.cycles, time.process_time()
    for _ in range(days):
        game.play_turn(apple)
    cpu_seconds, cycles = time.process_time() - began, apple.cycles - first_cycle
    seconds = cycles / CYCLES_PER_SECOND
    return Pace(seconds / cpu_seconds, seconds, apple.machine.skipped_cycles / cycles)


def mame_pace(program: str, seconds: float, folder: Path) -> Pace:
    """The same days, from the first night on."""
    sides = {name: folder / f"{name}.dsk" for name in SIDES}
    for name, path in sides.items():
        write_image(Apple2(game=GAME).disk(name), path)
    with Mame(program, II_PLUS, sides["side1"], folder, GAME) as mame:
        mame.wait(OPENING_MENU)
        mame.type(hosted_game(GAME).opening_keys(SETUP))
        mame.settle()
        mame.insert(sides[disk_wanted(mame.status) or "side2"])
        mame.type(" " + SKIP_MESSAGES)
        mame.wait(NIGHT)
        began = mame.cpu_time()
        mame.run(seconds)
        cpu_seconds = mame.cpu_time() - began
        if mame.read("days_played", 1)[0] < DAYS:
            raise CheckFailed(f"MAME did not play {DAYS} days", mame.text())
    return Pace(seconds / cpu_seconds, seconds, 0)


def measure(folder: Path) -> Iterator[Figure]:
    """Both cores, and MAME if it is installed."""
    start = second_morning()
    fast = max(pace(start, "fast", DAYS) for _ in range(TRIES))
    in_full = max(pace(start, "fast", DAYS, skip_idle=False) for _ in range(TRIES))
    note = (
        f"{fast}, with {fast.skipped:.0%} of the cycles skipped (the drive's delay loops);"
        f" {in_full} with none"
    )
    if program := find_program("mame"):
        theirs = mame_pace(program, fast.seconds, folder)
        ratio, note = fast.times_real / theirs.times_real, f"{note}; MAME {theirs}"
        yield Figure(BESIDE_MAME, ratio, "times", note, at_least=TARGET)
    else:
        yield Figure(BESIDE_MAME, None, "times", f"MAME is not installed. {note}", at_least=TARGET)

    slow, slow_in_full = pace(start, "py65", 1), pace(start, "py65", 1, skip_idle=False)
    note = f"{slow.skipped:.0%} of the cycles skipped; {slow_in_full} with none"
    what = "Whole machine on the py65 core, a day of the game, beside a real Apple II"
    yield Figure(what, slow.times_real, "times", note, at_least=1)


def measure_frames(_: Path) -> Iterator[Figure]:
    """The battle map over four rows of text, with both changed before each frame."""
    apple = Apple2(game=GAME)
    hosted_game(GAME).begin(apple, SETUP)
    run_until(apple, lambda: "(F)AST" in "".join(apple.machine.text()), "no combat began")
    machine, costs = apple.machine, {}
    for monitor in MONITORS:
        machine.picture(monitor)  # builds its tables
        began = time.process_time()
        for frame in range(FRAMES):
            for address in 0x2000, 0x0650:
                machine.poke(address, frame)
            machine.picture(monitor)
        costs[monitor] = (time.process_time() - began) / FRAMES * 1000
    note = ", ".join(f"{monitor} {cost:.2f}" for monitor, cost in costs.items())
    what = "Drawing a changed frame, on the slowest monitor"
    yield Figure(what, max(costs.values()), "ms", note, at_most=2)
