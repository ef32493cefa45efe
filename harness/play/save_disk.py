"""The user's save disk for one game: making it, sharing it, and following it when it moves."""

from collections.abc import Callable
from pathlib import Path
from typing import Final

from usaaf.asm import Program
from usaaf.disk import DiskError
from usaaf.disk.files import encode_image, open_image, rewritten, write_atomically
from usaaf.emu import EmulatorError
from usaaf.emu.window.console import MachineConsole
from usaaf.emu.window.named_disk import Floppy, as_floppy
from usaaf.harness.errors import HarnessError
from usaaf.harness.files import write_file
from usaaf.harness.play import folders
from usaaf.rom.save_disk import put_save, read_saves, save_disk_with

NAME: Final = "Save disk"


class SharedFloppy(Floppy):
    """A save disk. If two windows save at the same moment, its file gets both their games."""

    def __init__(self, opened: Floppy, program: Callable[[], Program]) -> None:
        super().__init__(opened.name, opened.disk, opened.path, opened.digest, opened.warnings)
        self._program = program
        self._as_stored = opened.disk.copy()

    def store(self, spare_folder: Path) -> str:
        """As any disk, noting which games its file has been given."""
        news = super().store(spare_folder)
        self._as_stored = self.disk.copy()
        return news

    def merge_into(self, path: Path) -> str:
        """A game goes into a free slot if the other window has just used its own."""
        program, merged, news = self._program(), open_image(path).disk, ""
        try:
            before, ours = read_saves(program, self._as_stored), read_saves(program, self.disk)
            theirs = read_saves(program, merged)
        except DiskError:
            return super().merge_into(path)
        for slot, save in enumerate(ours):
            if save is None or save == before[slot]:
                continue
            if theirs[slot] != before[slot]:
                if None not in theirs:
                    return super().merge_into(path)
                news = f"Another window has just saved game {slot + 1}, so this one is game "
                slot = theirs.index(None)
                news += f"{slot + 1}."
            put_save(program, merged, slot, save)
            theirs[slot] = save
        write_atomically(path, rewritten(path, merged))
        return news


class SaveDisk:
    """It is read afresh whenever it goes into a drive, since another window may have saved."""

    def __init__(self, console: MachineConsole, game: str, program: Callable[[], Program]) -> None:
        """`program` gives the game's, which says how its save disk is laid out."""
        self._console, self._game, self._program = console, game, program
        self._chosen: Path | None = None  # for this window alone
        self._floppy: Floppy | None = None

    @property
    def file(self) -> Path:
        """Where it is now."""
        return self._chosen or folders.save_disk_file(self._game)

    def files(self) -> list[Path]:
        """It, and the others in the game's folder."""
        own = folders.game_folder(self._game).glob("saves*.woz")
        return sorted({path.resolve() for path in (self.file, *own)}, key=lambda path: path.stem)

    def use(self, path: Path) -> None:
        """One in the game's own folder is used from now on; any other until the window closes."""
        self._chosen = path.resolve()
        if self._chosen.parent == folders.game_folder(self._game).resolve():
            self._use_everywhere(self._chosen)

    def follow_move(self, old: Path, new: Path) -> None:
        """Some disk has had to move to another file."""
        if old == self._chosen:
            self._chosen = new
        elif self._floppy and self._floppy.path == new:
            self._use_everywhere(new)

    def _use_everywhere(self, path: Path) -> None:
        try:
            folders.set_save_disk_file(self._game, path)
            self._chosen = None
        except HarnessError:
            self._chosen = path

    def floppy(self) -> Floppy:
        """The first use makes the file."""
        self._console.finish_writing()  # which may move it
        path = self.file
        if not path.exists():
            with folders.lock(path.parent):
                if not path.exists():
                    write_file(path, encode_image(save_disk_with(self._program(), []), path))
        floppy = as_floppy(self._console.open_disk(path, NAME))
        is_known = isinstance(floppy, SharedFloppy) or not self._console.is_stored(floppy)
        self._floppy = floppy if is_known else SharedFloppy(floppy, self._program)
        return self._floppy

    def floppy_or_warning(self) -> Floppy | None:
        """If it cannot be used, the user is told why."""
        try:
            return self.floppy()
        except (DiskError, EmulatorError, HarnessError, OSError) as error:
            self._console.warnings.append(
                f"The save disk cannot be used: {error}\n"
                "It has been left as it is. A snapshot (*F5*) also keeps your game."
            )
            return None

    def is_this(self, floppy: Floppy | None) -> bool:
        """Whether a disk in a drive is the save disk."""
        if floppy is None or floppy.path is None:
            return False
        return floppy is self._floppy or floppy.path == self.file.resolve()

    def follow_other_windows(self) -> None:
        """Take in what they have saved. The game notices, and lists the games again.

        The drive runs on for a second after a read, so a turning disk is changed too, provided
        that the game is waiting for a key.
        """
        console = self._console
        for drive, floppy in console.drives.items():
            if not (floppy and floppy.path and console.wants_key and self.is_this(floppy)):
                continue
            is_behind = floppy.is_stale or floppy.path != self.file.resolve()
            if is_behind and console.is_stored(floppy):
                console.insert(self.floppy_or_warning(), drive)
