"""`--record`: passes what happens at the console to a script recorder."""

from usaaf.emu.window.console import ConsoleListener
from usaaf.emu.window.floppy import Floppy
from usaaf.harness.play.running_game import RunningGame
from usaaf.harness.script.recorder import Recorder


class Recording(ConsoleListener):
    def __init__(self, recorder: Recorder, running: RunningGame, boot_disk: Floppy | None) -> None:
        """`boot_disk` is the one named on the command line, which a script's `boot` inserts."""
        self._recorder, self._running, self._boot_disk = recorder, running, boot_disk
        self._has_begun = False

    def _side_name(self, floppy: Floppy | None) -> str | None:
        """A replay has today's sides. Any other disk is copied beside the script."""
        running = self._running
        if (
            floppy
            and not floppy.path
            and running.game_build
            and running.game_build == running.today
        ):
            return {"Side 1": "side1", "Side 2": "side2"}.get(floppy.name)
        return None

    def powered_on(self) -> None:
        first, second = self._running.console.drives.values()
        is_usual = (
            first is self._boot_disk if self._boot_disk else self._side_name(first) == "side1"
        )
        if is_usual and not self._has_begun:
            self._has_begun = True
            self._recorder.boot()
            if second:
                self.took_disk(second, 2)
        else:
            self.restored()

    def restored(self) -> None:
        self._has_begun = True
        self._recorder.restore()

    def was_reset(self) -> None:
        self._recorder.reset()

    def took_key(self, code: int) -> None:
        self._recorder.key(code)

    def took_disk(self, floppy: Floppy | None, drive: int) -> None:
        if self._has_begun:
            self._recorder.insert(floppy.disk if floppy else None, drive, self._side_name(floppy))
