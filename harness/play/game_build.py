"""One build of one game: its sides, and its labels.

A game in progress belongs to the build that began it, so a snapshot carries its build along.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Final, Self

from usaaf.disk import Disk
from usaaf.emu.window.named_disk import Floppy
from usaaf.harness.machine.builds import mastered
from usaaf.harness.machine.memory import Symbols
from usaaf.rom import Game
from usaaf.rom.disk_label import LABEL_SECTOR, OWN_PROGRAM, disk_label
from usaaf.rom.games import recipe_with_id

SIDE_NAME: Final = "Side {}"
ONLY_SIDE_NAME: Final = "Game disk"


@dataclass(frozen=True)
class GameBuild:
    """Two are equal if their disks are."""

    name: str  # as in --game
    sides: tuple[bytes, ...]  # sectors in DOS order
    symbols: Symbols = field(compare=False)

    @classmethod
    def of(cls, game: Game) -> Self:
        """From what `build_game` gives."""
        return cls(game.name, game.sides, Symbols.of(game.program))

    @property
    def side_names(self) -> list[str]:
        """What the drives call them."""
        numbered = [SIDE_NAME.format(number) for number, _ in enumerate(self.sides, 1)]
        return numbered if len(numbered) > 1 else [ONLY_SIDE_NAME]

    @property
    def rows(self) -> int | None:
        """The stamp of its tables' rows: a game can move only between builds that share it."""
        return self.symbols.values.get("ROWS_STAMP")

    @property
    def tables(self) -> int | None:
        """The stamp of the tables that it was built with. None if it does not say."""
        return self.symbols.values.get("TABLES_STAMP")

    def floppy(self, side: int) -> Floppy:
        """A fresh copy of side 1 or 2."""
        return Floppy(self.side_names[side - 1], mastered(self.sides[side - 1]).copy())

    @cached_property
    def labels(self) -> list[bytes | None]:
        """Of each side. They tell one build from another."""
        return [label_of(mastered(sectors)) for sectors in self.sides]

    def made_any(self, disks: Iterable[Disk | None]) -> bool:
        """Whether one of these is a side of this very build."""
        return any(disk and label_of(disk) in self.labels for disk in disks)


def label_of(disk: Disk) -> bytes | None:
    """The sector in which one of our disks says what it is."""
    sector = disk.sectors(0).get(LABEL_SECTOR)
    return sector.data if sector else None


def game_of(disk: Disk) -> str | None:
    """The name of the game whose side or save disk this is, if any."""
    label = disk_label(disk)
    recipe = recipe_with_id(label.game_id) if label and label.kind != OWN_PROGRAM else None
    return recipe.name if recipe else None
