"""Carries a game in progress from the build that began it over to today's."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from usaaf.disk import DiskError
from usaaf.harness.errors import HarnessError
from usaaf.harness.machine.status import Wanted
from usaaf.harness.play import first_release
from usaaf.harness.play.loading import saved_game
from usaaf.harness.play.running_game import RunningGame

WaitFor = Callable[[Callable[[], Any], str], Any]  # does slow work, with words to show meanwhile


class Update:
    """Call `follow` whenever the machine has run, and `carry_over` when it says that it is due."""

    def __init__(self, running: RunningGame) -> None:
        self._running = running
        self.is_awaited = False  # the game is on an older build, and is to leave it
        self.needs_consent = False  # it may have been begun with other tables
        self._is_kept = False
        self._watched: int | None = None

    def begin(self, source: Path) -> None:
        """The game has just been restored from this snapshot."""
        running, build = self._running, self._running.build
        self.cancel()
        if (
            build is None
            or running.memory is None
            or build == running.today
            or running.console.hard_disk
        ):
            return
        self.is_awaited = True
        self._is_kept = source != running.history.resume_file
        if first_release.made(build):
            is_own = source.parent.parent == running.history.folder.parent
            is_usual = source.parent.name.startswith("game-") and is_own
            has_own_tables = is_usual or first_release.has_own_tables(build)
            self.needs_consent = bool(running.data_dir) or not has_own_tables
            # With the computer in both seats, it passes its chances to save without stopping.
            self._watched = running.memory.constant("phase")
            running.machine.set_watchpoint(self._watched)
        else:
            self.needs_consent = running.is_readable and build.tables != running.today.tables

    def cancel(self) -> None:
        """Let the game stay on the build that it has."""
        self.is_awaited = self.needs_consent = False
        if self._watched is not None:
            self._running.machine.set_watchpoint(self._watched, on=False)
            self._watched = None

    @property
    def question(self) -> str:
        """What to ask, if it needs the player's consent."""
        data_dir = self._running.data_dir
        tables = f"the tables now in {data_dir}" if data_dir else "the game's own tables"
        if self._running.status:
            return (
                f"This game was begun with other figures than {tables} have. "
                "Carry it over to those?\n\nLeft as it is, it goes on with its own."
            )
        return (
            f"This game may have been begun with other tables than {tables}. "
            "Carry it over to those, and to the present version?\n\n"
            "If rows have been added, moved or removed since, that would scramble it. "
            "Left as it is, it goes on with its own disks, which you change with *F3*."
        )

    @property
    def is_due(self) -> bool:
        """Whether the older game can be saved now, or is no longer in progress."""
        return self.is_awaited and (not self._running.has_begun or self._can_be_saved)

    @property
    def _can_be_saved(self) -> bool:
        running = self._running
        build, memory, status = running.build, running.memory, running.status
        if build is None or memory is None or running.console.may_be_writing:
            return False
        if first_release.made(build):
            floppy = running.console.drives[1]
            has_side_two = floppy is not None and floppy.name == build.side_names[-1]
            return first_release.can_be_saved(memory, has_side_two)
        if status is None or status.wanted is Wanted.NOTHING or status.disk:
            return False
        return status.wanted is Wanted.HAND_OVER or memory.prompt in running.hosted.save_prompts

    def carry_over(self, wait_for: WaitFor) -> str:
        """The older game stays on Rewind, and goes on if this fails. Gives what to say."""
        running, memory = self._running, self._running.memory
        self.cancel()
        if memory is None or not running.has_begun:
            running.start_afresh()
            return ""
        saved = saved_game(memory)
        try:
            loaded = wait_for(lambda: running.load_unseen(saved), "Updating your game")
            if not self._is_kept:
                running.history.add("left", running.snapshot(f"{running.title}, before the update"))
                running.history.flush()
                if running.history.is_failing:
                    raise HarnessError("there is no room to keep it as it was")
        except (HarnessError, DiskError) as error:
            by_hand = running.status is None
            raise HarnessError(
                f"This game cannot be carried over to the present version: {error}.\n"
                "It goes on with the version that began it."
                + " When it asks for a disk, choose that with *F3*."
                * by_hand
            ) from None
        running.take_up(loaded)
        running.keep_place()
        return "Your game has been carried over to the present version."
