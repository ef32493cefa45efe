"""One build of the game: its two sides, and where it keeps the variables that the window reads.

A game in progress belongs to the build that began it, so a snapshot carries its game_build along.
"""

import datetime
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Final, NamedTuple, Self

from usaaf.disk import Disk
from usaaf.emu import Machine
from usaaf.emu.window.floppy import Floppy
from usaaf.rom import Game
from usaaf.rom.master import LABEL_SECTOR, SIDE_ONE, SIDE_TWO

SIDES: Final = (SIDE_ONE, SIDE_TWO)
VARIABLES: Final = (
    *("cursor_x", "cursor_y", "view_x", "view_y", "game_status", "game_number", "humans"),
    *("phase", "month", "day_of_month", "days_played"),
)
PHASES: Final = (  # as in rom/games/usaaf/state.inc
    *("Luftwaffe briefing", "morning", "USAAF briefing", "target assignment", "deployment"),
    *("noon", "combat", "night", "verdict"),
)
SEATS: Final = {0x80: "USAAF", 0x40: "Luftwaffe", 0xC0: "two players", 0: "both computer"}
FIRST_MONTH: Final = 1943 * 12 + 7  # August


class Progress(NamedTuple):
    """How far a game has got."""

    number: int
    seat: str
    days_played: int
    date: datetime.date
    phase: str

    @property
    def day(self) -> str:
        return f"{self.date.day} {self.date:%b %Y}"

    @property
    def game(self) -> str:
        return f"{self.seat}, game {self.number}"


@dataclass(frozen=True)
class GameBuild:
    sides: Mapping[int, bytes]  # sectors in DOS order
    addresses: Mapping[str, int]

    @classmethod
    def of(cls, game: Game) -> Self:
        symbols = sorted(game.program.symbols, key=lambda symbol: symbol.exported)
        addresses = {symbol.name: symbol.value for symbol in symbols if symbol.name in VARIABLES}
        return cls({SIDE_ONE: game.side1, SIDE_TWO: game.side2}, addresses)

    @cached_property
    def _disks(self) -> dict[int, Disk]:
        return {side: Disk.from_sectors(sectors) for side, sectors in self.sides.items()}

    def floppy(self, side: int) -> Floppy:
        return Floppy(f"Side {side}", self._disks[side].copy())

    def made_any(self, disks: Iterable[Disk | None]) -> bool:
        """Whether one of these is a side of this very build."""
        own = {_label(disk) for disk in self._disks.values()}
        return any(disk and _label(disk) in own for disk in disks)

    def peek(self, machine: Machine, name: str, size: int = 1) -> int | None:
        """None if this build has no such variable."""
        if name not in self.addresses:
            return None
        return int.from_bytes(machine.read(self.addresses[name], size), "little")

    def progress(self, machine: Machine) -> Progress | None:
        """None before a game has begun."""
        if not self.peek(machine, "game_status"):
            return None
        number, days = (self.peek(machine, name, 2) or 0 for name in ("game_number", "days_played"))
        humans, phase, month, day = (
            self.peek(machine, name) or 0 for name in ("humans", "phase", "month", "day_of_month")
        )
        year, month = divmod(FIRST_MONTH + month, 12)
        try:
            date = datetime.date(year, month + 1, day)
            return Progress(number, SEATS[humans], days, date, PHASES[phase])
        except (ValueError, LookupError):  # something else is in memory
            return None


def _label(disk: Disk) -> bytes | None:
    sector = disk.sectors(0).get(LABEL_SECTOR)
    return sector.data if sector else None
