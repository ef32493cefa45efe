"""Turns the disk when the game asks, and looks after the user's save disk."""

import re
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from typing import Final

from usaaf.disk import Disk, DiskError
from usaaf.disk.files import encode_image
from usaaf.emu import EmulatorError
from usaaf.emu.window.console import Console
from usaaf.emu.window.floppy import Floppy, digest_of
from usaaf.emu.window.locks import lock
from usaaf.harness.errors import HarnessError
from usaaf.harness.files import write_file
from usaaf.harness.play.game_build import GameBuild

SIDE_PROMPT: Final = re.compile(r" *INSERT SIDE (ONE|TWO) AND PRESS SPACE")
SAVE_PROMPT: Final = re.compile(r"INSERT SAVE DISK IN DRIVE ([12])")
SIDE_NUMBERS: Final = {"ONE": 1, "TWO": 2}
MOST_ANSWERS: Final = 4  # with no key from the player between them; then it is not helping
SPACE: Final = ord(" ")


class DiskChanger:
    def __init__(
        self, console: Console, save_file: Path, empty_save_disk: Callable[[], bytes]
    ) -> None:
        self.console = console
        self.save_file = save_file
        self._empty_save_disk = empty_save_disk
        self._answers = 0
        self._keys_taken = 0
        self.news = ""  # what the game said beside its last request, which nobody had time to read

    def save_disk(self) -> Floppy:
        """As its file is now, since another window may have saved. The first use makes the file."""
        self.console.finish_writing()
        path = self.save_file
        if not path.exists():
            with lock(path.parent / "lock"):
                if not path.exists():
                    write_file(path, encode_image(Disk.from_sectors(self._empty_save_disk()), path))
        return Floppy.open(path, "Save disk")

    def is_save_disk(self, floppy: Floppy | None) -> bool:
        return floppy is not None and floppy.path == self.save_file.resolve()

    def follow_other_windows(self) -> None:
        """Take in what they have saved. The game notices, and lists the games again."""
        console = self.console
        for drive, floppy in console.drives.items():
            if floppy and self.is_save_disk(floppy) and console.is_stored(floppy):
                is_stale = digest_of(self.save_file) != floppy.digest
                if is_stale and not console.machine.motor_on:
                    self._insert_save_disk(drive)

    def answer(self, game_build: GameBuild | None) -> None:
        """If the game is asking for a disk, put it in and press SPACE."""
        console = self.console
        if console.keys_taken != self._keys_taken:
            self._keys_taken, self._answers = console.keys_taken, 0
        if self._answers >= MOST_ANSWERS or not console.wants_key:
            return
        rows = console.machine.text()
        for above, row in pairwise(rows):
            if game_build and (asked := SIDE_PROMPT.match(row)):
                console.insert(game_build.floppy(SIDE_NUMBERS[asked[1]]))
            elif asked := SAVE_PROMPT.match(row):
                if not self._insert_save_disk(int(asked[1])):
                    self._answers = MOST_ANSWERS
                    return
            else:
                continue
            self.news = above.strip()
            self._answers += 1
            console.press(SPACE)
            return

    def wake(self) -> None:
        self._answers = 0

    def _insert_save_disk(self, drive: int) -> bool:
        try:
            self.console.insert(self.save_disk(), drive)
        except (DiskError, EmulatorError, HarnessError, OSError) as error:
            self.console.warnings.append(
                f"The save disk cannot be used: {error}\n"
                "It has been left as it is. A snapshot (*F5*) also keeps your game."
            )
            self.console.insert(None, drive)
            return False
        return True
