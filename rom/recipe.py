"""How a game is built: what its folder's `__init__.py` says of it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Final

ROM: Final = Path(__file__).resolve().parent
TITLE_LENGTH: Final = 17

MakeTables = Callable[[Path | None], Mapping[str, str]]


@dataclass(frozen=True)
class Recipe:
    """A game's folder holds `game.cfg`, `files.inc`, `data/`, and `.s` files at any depth.

    `make_tables` takes a user's data folder, or None, and gives the text of each include file
    that it makes from the data, by file name. It should import Pillow only when called.
    """

    name: str  # as in --game
    id: int  # on its disks' labels; no two games share one
    title: str  # in capitals, as the Apple prints it
    make_tables: MakeTables
    sides: int = 1  # of the game disk
    libraries: Sequence[str] = ()  # folders of rom/lib
    without: Sequence[str] = ()  # of the kernel's "list.s" and "menu.s", those it never calls
    save_pages: int = 20  # room for the state block in a save; fixed for good once released
    row_tables: Sequence[str] = ()  # tables whose rows the state knows by number; () for all
    path: Path | None = None  # its folder, if that is not rom/games/NAME

    def __post_init__(self) -> None:
        printable = all(" " <= letter <= "Z" and letter != '"' for letter in self.title)
        if not printable or not 1 <= len(self.title) <= TITLE_LENGTH:
            raise ValueError(f"a title is 1 to {TITLE_LENGTH} capitals, not {self.title!r}")
        if self.sides not in (1, 2):
            raise ValueError(f"a game disk has 1 or 2 sides, not {self.sides}")
        if not 0 <= self.id <= 255:
            raise ValueError(f"a game's id is from 0 to 255, not {self.id}")
        for library in self.libraries:
            if not (ROM / "lib" / library).is_dir():
                raise ValueError(f"there is no library named {library}")

    @property
    def folder(self) -> Path:
        """Where the game's own source and data are."""
        return self.path or ROM / "games" / self.name

    @property
    def config(self) -> Path:
        """Its linker file."""
        return self.folder / "game.cfg"

    @property
    def source_folders(self) -> list[Path]:
        """The kernel, the libraries and the game, in the order in which they are linked."""
        return [ROM / "kernel", *(ROM / "lib" / name for name in self.libraries), self.folder]
