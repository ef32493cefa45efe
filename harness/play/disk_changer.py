"""Puts in the disk that the game asks for, as its status block names it."""

from collections.abc import Callable
from typing import Final

from usaaf.emu.window.console import DRIVES, MachineConsole
from usaaf.emu.window.named_disk import Floppy
from usaaf.harness.machine.status import Status, Wanted
from usaaf.harness.play.game_build import GameBuild
from usaaf.rom.disk_label import SAVE_DISK

MOST_ANSWERS: Final = 4  # with no key from the player between them; then it is not helping
SPACE: Final = ord(" ")
NEWS_ROW: Final = 20  # the kernel's STATUS_ROW


class DiskChanger:
    """Call `answer` whenever the machine has run."""

    def __init__(self, console: MachineConsole, save_disk: Callable[[], Floppy | None]) -> None:
        """`save_disk` gives None if there is none that can be used."""
        self.console = console
        self.news = ""  # what the game said beside its last request, which nobody had time to read
        self._save_disk = save_disk
        self._answers = 0
        self._keys_taken = 0

    def answer(self, build: GameBuild, status: Status) -> None:
        """If the game is asking for a disk, put it in and press SPACE."""
        console = self.console
        if console.keys_taken != self._keys_taken:
            self._keys_taken, self._answers = console.keys_taken, 0
        is_asked = status.wanted is not Wanted.NOTHING and status.drive in DRIVES
        if not (is_asked and console.wants_key) or self._answers >= MOST_ANSWERS:
            return
        if status.disk == SAVE_DISK:
            floppy = self._save_disk()
        elif 1 <= status.disk <= len(build.sides):
            floppy = build.floppy(status.disk)
        else:
            return
        console.insert(floppy, status.drive)
        if floppy is None:
            self._answers = MOST_ANSWERS
            return
        self.news = console.machine.text()[NEWS_ROW].strip()
        self._answers += 1
        console.press(SPACE)

    def forget_answers(self) -> None:
        """The machine has been restarted or restored, so what failed before may work now."""
        self._answers = 0
