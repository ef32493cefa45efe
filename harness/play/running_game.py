"""One game in one window, apart from how it is shown: which build runs, and keeping its place."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Final

from msgspec.structs import replace

from usaaf.disk import Disk, DiskError
from usaaf.emu import EmulatorError, Machine
from usaaf.emu.window.console import MachineConsole
from usaaf.emu.window.named_disk import Floppy, free_names
from usaaf.harness.errors import HarnessError
from usaaf.harness.files import write_file
from usaaf.harness.games import hosted_game
from usaaf.harness.games.interface import HostedGame, Progress
from usaaf.harness.games.journal import Journal
from usaaf.harness.machine.memory import Memory, UnknownLabelError
from usaaf.harness.machine.status import Status, Wanted
from usaaf.harness.play import disk_sources, first_release, folders
from usaaf.harness.play.disk_changer import DiskChanger
from usaaf.harness.play.game_build import GameBuild, game_of
from usaaf.harness.play.history import History, Kind
from usaaf.harness.play.loading import Loaded, load_unseen
from usaaf.harness.play.match import Match
from usaaf.harness.play.save_disk import SaveDisk
from usaaf.harness.play.window_snapshot import SUFFIX, WindowSnapshot
from usaaf.rom import Game, build_game
from usaaf.rom.save_disk import SavedGame

REFUSALS: Final = (HarnessError, EmulatorError, DiskError, OSError)
UNSAFE_IN_A_NAME: Final = re.compile(r"[^\w ,()-]+")
OPENING_MENU: Final = "Opening menu"
BETWEEN_QUESTIONS: Final = (Wanted.NOTHING, Wanted.HAND_OVER)


class RunningGame:
    """Call `follow` whenever the machine has run. Another program may stand in the game's place."""

    def __init__(
        self,
        console: MachineConsole,
        name: str,
        data_dir: Path | None,
        window_folder: Path,
        new_machine: Callable[[], Machine],
    ) -> None:
        """`new_machine` gives another like the console's."""
        self.console, self.machine = console, console.machine
        self.name, self.data_dir = name, data_dir
        self.build: GameBuild | None = None  # that is running; None for another program
        self.memory: Memory | None = None  # by that build's labels
        self.is_readable = False  # whether today's Python understands that build
        self.journal, self.match = Journal(), Match()
        self.history = History(window_folder, console.warnings)
        self.save_disk = SaveDisk(console, name, lambda: self.game.program)
        self.disk_changer = DiskChanger(console, self.save_disk.floppy_or_warning)
        self.changes_disks = True
        self._new_machine = new_machine
        self._marked: tuple[int, int] | None = None  # the game and turn last made a rewind point
        self._handed_to: int | None = None  # the seat of the last hand-over
        self._is_end_kept = False
        self._kept: object = None  # how things stood when the place was last kept

    @cached_property
    def game(self) -> Game:
        """As it is built today. Someone else's disk may never need it."""
        return build_game(self.data_dir, game=self.name)

    @cached_property
    def today(self) -> GameBuild:
        """The build of that game."""
        return GameBuild.of(self.game)

    @property
    def hosted(self) -> HostedGame:
        """What the host may ask of it."""
        return hosted_game(self.name, self.data_dir)

    # How things stand

    @property
    def status(self) -> Status | None:
        """What the game waits for."""
        return self.memory.status if self.memory else None

    @property
    def progress(self) -> Progress | None:
        """None before a game has begun."""
        if not (self.build and self.memory and (self.status or first_release.made(self.build))):
            return None
        try:
            return self.hosted.progress(self.memory)
        except UnknownLabelError:
            return None

    @property
    def has_begun(self) -> bool:
        """Whether a game is in progress. A build that cannot be read is taken to have one."""
        if self.build and self.memory and first_release.made(self.build):
            return first_release.has_begun(self.memory)
        try:
            return bool(self.memory and self.status and self.hosted.progress(self.memory))
        except UnknownLabelError:
            return True

    @property
    def is_at_hand_over(self) -> bool:
        """Whether the game waits for the next player to take the keyboard."""
        status = self.status
        return status is not None and status.wanted is Wanted.HAND_OVER

    @property
    def secrets_of(self) -> int | None:
        """The seat, if the screen is for only one of several players."""
        now, status = self.progress, self.status
        is_shared = not (now and status) or len(now.humans) < 2 or self.is_at_hand_over
        return None if is_shared or status is None else status.seat

    @property
    def title(self) -> str:
        """A line that says where the game is."""
        if now := self.progress:
            return self._title_of(now, now.phase)
        disk = self.console.hard_disk or self.console.drives[1]
        return OPENING_MENU if self.build else disk.name if disk else "No disk"

    def _title_of(self, now: Progress, when: str) -> str:
        seats = [self.hosted.seats[seat] for seat in sorted(now.humans)]
        players = f"{len(seats)} players" if len(seats) > 1 else "".join(seats) or "computer"
        return f"{now.caption}{when and ', '}{when} ({players}, game {now.number})"

    # Following the machine

    def follow(self) -> None:
        """Change disks, keep the journal, and make a rewind point of each new turn."""
        console, status = self.console, self.status
        if console.has_keys:
            self.save_disk.follow_other_windows()
        if not (self.build and self.memory and status):
            return
        if self.changes_disks:
            self.disk_changer.answer(self.build, status)
        now = self.progress
        if now is None:
            self._marked, self._is_end_kept, self.match = None, False, Match()
            return
        if self.is_readable:
            try:
                self.journal.follow(self.hosted, self.memory)
            except UnknownLabelError:
                self.is_readable = False
        self._note_seat(status)
        if not (now.is_changing or console.may_be_writing):
            self._mark(now, status)

    def _note_seat(self, status: Status) -> None:
        """A seat is played here once it has had the keyboard, not for a question out of turn."""
        seat, seats = status.seat, self.match.seats
        if status.wanted is Wanted.HAND_OVER:
            self._handed_to = seat
        is_asked = status.wanted not in BETWEEN_QUESTIONS and not status.disk
        has_keyboard = seat == self._handed_to or not seats
        if is_asked and has_keyboard and seat is not None and seat not in seats:
            self.match = replace(self.match, seats=seats | {seat})

    def _mark(self, now: Progress, status: Status) -> None:
        if now.is_over:
            if not self._is_end_kept and status.wanted is not Wanted.NOTHING:
                self._is_end_kept = True
                self.history.keep_finished(self.snapshot())
        elif (now.number, now.turn) != self._marked:
            when = "as loaded" if self._marked is None and now.turn > 1 else "start of the turn"
            self._marked = now.number, now.turn
            self.history.add("day", self.snapshot(self._title_of(now, when)))

    # Starting

    def run_build(self, build: GameBuild | None) -> None:
        """Read the machine's memory as this build's from now on, or as another program's."""
        self.build, self._kept = build, None
        self.memory = Memory(self.machine.ram, build.symbols) if build else None
        self.is_readable = build is not None and build.rows == self.today.rows
        self.disk_changer.forget_answers()
        status = self.status
        self._handed_to = status.seat if status and self.is_at_hand_over else None

    def boot(self, floppy: Floppy | None) -> None:
        """Switch on with this in drive 1."""
        self.console.insert(floppy)
        disks = [floppy.disk if floppy and not self.console.hard_disk else None]
        is_same = self.build and self.build.made_any(disks)
        self.run_build(self.build if is_same else self._build_of(disks))
        self.journal, self.match = Journal(), Match()
        self._marked, self._is_end_kept = None, False
        self.console.power_on()

    def start_afresh(self) -> None:
        """Boot today's build."""
        self.console.attach(None)
        self.build = self.today
        self.boot(self.today.floppy(1))

    def resume(self) -> bool:
        """Go on from where this window was left, if it was."""
        path = self.history.resume_file
        if not path.exists():
            return False
        try:
            self.restore(WindowSnapshot.read(path))
        except REFUSALS as error:
            aside = next(free_names(path.parent, "unreadable", SUFFIX))
            with suppress(OSError):
                path.rename(aside)
            self.console.warnings.append(
                f"Your last game cannot be resumed: {error}\n"
                f"It is kept as {aside}. Rewind (*F6*) has the start of each turn."
            )
            return False
        return True

    def _build_of(self, disks: list[Disk | None]) -> GameBuild | None:
        is_game = any(disk and game_of(disk) == self.name for disk in disks)
        return self.today if is_game and self.today.made_any(disks) else None

    # Saved games

    def load_unseen(self, saved: SavedGame) -> Loaded:
        """Have today's build load a game, with no change to the one in the window."""
        return load_unseen(self._new_machine(), self.game, self.today, self.hosted, saved)

    def take_up(self, loaded: Loaded) -> None:
        """Go on from that game. The journal and the match are the caller's to set."""
        self.console.restore(loaded.snapshot, {1: loaded.side, 2: self.console.drives[2]})
        self.run_build(self.today)
        self._is_end_kept = False

    # Snapshots

    def snapshot(self, title: str = "") -> WindowSnapshot:
        """The window as it is, once any write to a disk is over."""
        self.console.finish_writing()
        drives, hard_disk = disk_sources.sources_of(self.console, self.save_disk)
        return WindowSnapshot(
            self.machine.snapshot(),
            self.build,
            drives,
            title or self.title,
            hard_disk,
            self.journal.to_bytes(),
            self.secrets_of,
            self.match,
        )

    def restore(self, snapshot: WindowSnapshot) -> None:
        """Go to a snapshot of this game or of another program. The games need no certain ROM."""
        build = snapshot.build or self._build_of(list(snapshot.machine.disks))
        drives, hard_disk = disk_sources.disks_for(snapshot, self.console, self.save_disk)
        self.console.restore(snapshot.machine, drives, hard_disk, any_rom=build is not None)
        self.run_build(self.today if build and build == self.today else build)
        self.journal = Journal.from_bytes(snapshot.journal) if snapshot.journal else Journal()
        self.match = snapshot.match
        now = self.progress
        self._marked = (now.number, now.turn - now.is_changing) if now else None
        self._is_end_kept = False

    def place_to_leave(self) -> WindowSnapshot | None:
        """A snapshot for Rewind of what is about to be replaced, unless that is an opening menu."""
        is_at_opening = self.build and not self.has_begun
        return None if is_at_opening else self.snapshot(f"{self.title}, as you left it")

    def leave(self) -> None:
        """Make a rewind point, for good, of a game that is about to be replaced."""
        if place := self.place_to_leave():
            self.history.add("left", place)

    def go_to(self, snapshot: WindowSnapshot, is_own: bool) -> None:
        """Restore it, and keep what it replaces. `is_own` if it is one of this window's points."""
        place, before = self.place_to_leave(), self.progress
        self.restore(snapshot)
        now = self.progress
        is_same = before and now and (before.number, before.humans) == (now.number, now.humans)
        kind: Kind = "rewound" if is_own and is_same else "left"
        if place:
            self.history.add(kind, place)

    def save_as(self, name: str) -> Path:
        """A name that is taken gets a number, so no snapshot is ever replaced."""
        stem = UNSAFE_IN_A_NAME.sub("-", name).strip("- ") or "snapshot"
        path = next(free_names(folders.snapshots(self.name), stem, SUFFIX))
        write_file(path, self.snapshot().to_bytes())
        return path

    def keep_place(self) -> None:
        """Unless nothing has happened. The clock alone is not news."""
        console = self.console
        state = self.machine.ram.tobytes(), [*console.drives.values()], self.match
        if (state != self._kept or self.history.is_failing) and not console.may_be_writing:
            self._kept = state
            self.history.keep_place(self.snapshot())

    def close(self) -> None:
        """Write the disks back, and keep the place."""
        self.console.finish_writing()
        self.console.retry_disks()
        self.history.keep_place(self.snapshot())
        self.history.close()
