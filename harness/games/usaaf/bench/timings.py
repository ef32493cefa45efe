"""What the game is timed on, and the longest and mean time of each."""

from dataclasses import dataclass
from enum import Enum
from typing import Final

from usaaf.emu import CYCLES_PER_SECOND
from usaaf.harness.reports.figure import Figure


class Wait(Enum):
    """Its description, the most seconds allowed, and whether that is for the mean."""

    BOOT = "Power-on to the opening menu", 6
    LOAD = "Loading a phase", 2.5
    NIGHT = "From the end of combat to the next briefing", 5
    PAGE = "A key to a complete menu or list page", 0.1
    BOARD = "A key to the raid board, or to the gruppen that can meet a raid", 0.15
    MAP = "A whole map view", 0.2
    ROUTES = "The day's routes on that view, drawn only while no key is waiting", None
    STEP = "A cursor step that does not scroll", 0.01
    DESCRIPTION = "That step and the description of its square", 0.02
    CHART = "A key to a complete graph", None
    MEAN_PULSE = "A combat pulse, on average", 0.25, True
    PULSE = "A combat pulse, at worst", 1
    MELEE = "A pulse with every unit fighting", 3
    PLAN = "A computer player's plan", 3
    DAY = "A day, computer against computer, on average", 30, True

    def __init__(self, what: str, limit: float | None, is_mean: bool = False) -> None:
        self.what, self.limit, self.is_mean = what, limit, is_mean


# In seconds: what is aimed for, where that is less than the limit that the tests hold the game to.
TARGETS: Final = {Wait.NIGHT: 3, Wait.DAY: 10}


@dataclass
class Record:
    """The times of one kind of wait, in cycles, and where the longest was."""

    count: int = 0
    total: int = 0
    longest: int = -1
    where: str = ""


class Timings(dict[Wait, Record]):
    """What has been timed so far."""

    def note(self, wait: Wait, cycles: int, where: str = "") -> None:
        """Add one time."""
        record = self.setdefault(wait, Record())
        record.count += 1
        record.total += cycles
        if cycles > record.longest:
            record.longest, record.where = cycles, where

    def figure(self, wait: Wait) -> Figure:
        """The longest or the mean time, beside its limit."""
        record = self[wait]
        if wait.is_mean:
            cycles, notes = record.total // record.count, [f"mean of {record.count:,}"]
        else:
            cycles, notes = record.longest, [record.where]
            if record.count > 1:
                notes.insert(0, f"worst of {record.count:,}")
        note = "; ".join(filter(None, [f"{cycles:,} cycles", *notes]))
        return Figure(wait.what, cycles / CYCLES_PER_SECOND, "s", note, at_most=wait.limit)

    def figures(self) -> list[Figure]:
        """One for each kind of wait that was timed."""
        return [self.figure(wait) for wait in Wait if wait in self]

    def beside_targets(self) -> list[Figure]:
        """The same, held to TARGETS."""
        targets = {wait.what: seconds for wait, seconds in TARGETS.items()}
        figures = self.figures()
        return [each._replace(at_most=targets.get(each.what, each.at_most)) for each in figures]
