"""`--record`: passes what happens at the console to a script recorder."""

from usaaf.emu.window.console import ConsoleListener, Joystick
from usaaf.emu.window.named_disk import Floppy, HardDiskImage
from usaaf.harness.machine.labelled_machine import SIDES
from usaaf.harness.play.game_build import label_of
from usaaf.harness.play.running_game import RunningGame
from usaaf.harness.script.recorder import Recorder


class Recording(ConsoleListener):
    """Nothing is written until the machine has been switched on or restored."""

    def __init__(
        self, recorder: Recorder, running: RunningGame, boot_disk: Floppy | HardDiskImage | None
    ) -> None:
        """`boot_disk` is the one named on the command line, which a script's `boot` inserts."""
        self._recorder, self._running, self._boot_disk = recorder, running, boot_disk
        self._has_begun = False

    def _side_name(self, floppy: Floppy | None) -> str | None:
        """A replay has today's sides. Any other disk is copied beside the script."""
        running = self._running
        if floppy is None or floppy.path or not (running.build and running.build == running.today):
            return None
        label, labels = label_of(floppy.disk), running.today.labels
        return SIDES[labels.index(label)] if label in labels else None

    def powered_on(self) -> None:
        """The first time, a script can simply boot."""
        console = self._running.console
        first, second = console.drives.values()
        if self._boot_disk:
            is_usual = self._boot_disk in (first, console.hard_disk)
        else:
            is_usual = self._side_name(first) == SIDES[0]
        if is_usual and not self._has_begun:
            self._has_begun = True
            self._recorder.boot()
            if second:
                self.took_disk(second, 2)
        else:
            self.restored()

    def restored(self) -> None:
        """The script gets a snapshot."""
        self._has_begun = True
        self._recorder.restore()

    def was_reset(self) -> None:
        """Pass it on."""
        self._recorder.reset()

    def took_key(self, code: int) -> None:
        """Pass it on."""
        self._recorder.key(code)

    def took_disk(self, floppy: Floppy | None, drive: int) -> None:
        """Pass it on."""
        if self._has_begun:
            self._recorder.insert(floppy.disk if floppy else None, drive, self._side_name(floppy))

    def moved_joystick(self, joystick: Joystick) -> None:
        """As the machine now has it."""
        if self._has_begun:
            self._recorder.joystick()
