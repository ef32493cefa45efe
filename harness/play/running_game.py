"""A sitting at the game, apart from how it is shown: which build runs, and keeping its place."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Final

from usaaf.disk import Disk, DiskError
from usaaf.emu import EmulatorError
from usaaf.emu.window.console import DRIVES, Console
from usaaf.emu.window.floppy import Floppy, free_names
from usaaf.harness.errors import HarnessError
from usaaf.harness.files import write_file
from usaaf.harness.play import folders
from usaaf.harness.play.disk_changer import DiskChanger
from usaaf.harness.play.game_build import GameBuild, Progress
from usaaf.harness.play.history import History
from usaaf.harness.play.window_snapshot import SUFFIX, Source, WindowSnapshot
from usaaf.rom import Game
from usaaf.rom.master import SIDE_ONE, SIDE_TWO, disk_kind, empty_save_disk

REFUSALS: Final = (HarnessError, EmulatorError, DiskError, OSError)
END_OF_DAY: Final = ("night", "verdict")
UNSAFE_IN_A_NAME: Final = re.compile(r"[^\w ,()-]+")


class RunningGame:
    def __init__(self, console: Console, window_folder: Path, build: Callable[[], Game]) -> None:
        """`build` gives today's game. Someone else's disk may never need it."""
        self.console, self.machine = console, console.machine
        self._build = build
        self.game_build: GameBuild | None = None  # of the game that is running
        self.history = History(window_folder, console.warnings)
        self.disk_changer = DiskChanger(
            console, folders.save_disk_file(), lambda: empty_save_disk(build().program)
        )
        self.turns_the_disk = True
        self._marked: tuple[int, int] | None = None  # the game and day last made a rewind point
        self._kept: object = None  # how things stood when the place was last kept
        console.attend = self._attend

    @cached_property
    def today(self) -> GameBuild:
        return GameBuild.of(self._build())

    @property
    def progress(self) -> Progress | None:
        return self.game_build.progress(self.machine) if self.game_build else None

    @property
    def title(self) -> str:
        if now := self.progress:
            return f"{now.day}, {now.phase} ({now.game})"
        floppy = self.console.drives[1]
        return "Opening menu" if self.game_build else floppy.name if floppy else "No disk"

    def _attend(self) -> None:
        if self.console.has_keys:
            self.disk_changer.follow_other_windows()
        if self.turns_the_disk:
            self.disk_changer.answer(self.game_build)
        now = self.progress
        if now is None:
            self._marked = None
        elif now.phase in END_OF_DAY or self.console.may_be_writing:
            return
        elif self._day_of(now) != self._marked:
            self._marked = self._day_of(now)
            when = "as loaded" if now.phase == "noon" else "start of the day"
            self.history.add("day", self.window_snapshot(f"{now.day}, {when} ({now.game})"))

    @staticmethod
    def _day_of(progress: Progress) -> tuple[int, int]:
        return progress.number, progress.days_played

    # Starting

    def boot(self, floppy: Floppy | None) -> None:
        """Switch on with this in drive 1."""
        self.console.insert(floppy)
        if floppy is None or not (self.game_build and self.game_build.made_any([floppy.disk])):
            self.game_build = self._build_of([floppy.disk if floppy else None])
        self.console.power_on()
        self.disk_changer.wake()

    def start_afresh(self) -> None:
        self.game_build = self.today
        self.boot(self.today.floppy(SIDE_ONE))

    def resume(self) -> bool:
        """Go on from where this window was left, unless at an older build's opening menu."""
        path = self.history.resume_file
        if not path.exists():
            return False
        try:
            window_snapshot = WindowSnapshot.read(path)
        except REFUSALS as error:
            aside = next(free_names(path.parent, "unreadable", SUFFIX))
            with suppress(OSError):
                path.rename(aside)
            self.console.warnings.append(
                f"Your last game cannot be resumed: {error}\n"
                f"It is kept as {aside}. Rewind (*F6*) has the start of each day."
            )
            return False
        self.restore(window_snapshot)
        return self.progress is not None or self.game_build in (None, self.today)

    def _build_of(self, disks: list[Disk | None]) -> GameBuild | None:
        is_game = any(disk and disk_kind(disk) in (SIDE_ONE, SIDE_TWO) for disk in disks)
        return self.today if is_game and self.today.made_any(disks) else None

    # Snapshots

    def window_snapshot(self, title: str = "") -> WindowSnapshot:
        self.console.finish_writing()
        sources = tuple(
            Source(floppy.name, floppy.path, self.disk_changer.is_save_disk(floppy))
            if floppy
            else None
            for floppy in self.console.drives.values()
        )
        return WindowSnapshot(
            self.machine.snapshot(), self.game_build, sources, title or self.title
        )

    def restore(self, window_snapshot: WindowSnapshot) -> None:
        self.console.finish_writing()
        drives = {
            drive: self._floppy_for(source, disk)
            for drive, source, disk in zip(
                DRIVES, window_snapshot.sources, window_snapshot.snapshot.disks, strict=True
            )
        }
        game_build = window_snapshot.game_build or self._build_of(
            list(window_snapshot.snapshot.disks)
        )
        self.console.restore(window_snapshot.snapshot, drives)
        self.game_build = game_build
        now = self.progress
        self._marked = self._day_of(now) if now and now.phase not in END_OF_DAY else None
        self.disk_changer.wake()

    def _floppy_for(self, source: Source | None, copy: Disk | None) -> Floppy | None:
        """A disk that has a file comes from that file, as it is now."""
        if source is None or copy is None:
            return None
        if source.path is None:
            return Floppy(source.name, copy.copy())
        try:
            return (
                self.disk_changer.save_disk() if source.is_save_disk else Floppy.open(source.path)
            )
        except REFUSALS:
            stand_in = copy.copy()
            stand_in.write_protected = True  # what was written to it would be kept nowhere
            return Floppy(source.name, stand_in)

    def leave(self) -> None:
        """Make a rewind point of a game that is about to be replaced."""
        if self.progress or not self.game_build:
            self.history.add("left", self.window_snapshot(f"{self.title}, as you left it"))

    def go_to(self, window_snapshot: WindowSnapshot) -> None:
        self.leave()
        self.restore(window_snapshot)

    def save_as(self, name: str) -> Path:
        """A name that is taken gets a number, so no snapshot is ever replaced."""
        stem = UNSAFE_IN_A_NAME.sub("-", name).strip("- ") or "snapshot"
        path = next(free_names(folders.snapshots(), stem, SUFFIX))
        write_file(path, self.window_snapshot().to_bytes())
        return path

    def keep_place(self) -> None:
        """Unless nothing has happened. The clock alone is not news."""
        state = self.machine.ram.tobytes(), [*self.console.drives.values()]
        if state != self._kept and not self.console.may_be_writing:
            self._kept = state
            self.history.keep_place(self.window_snapshot())

    def close(self) -> None:
        self.console.finish_writing()
        self.console.retry_disks()
        self.history.keep_place(self.window_snapshot())
        self.history.close()
