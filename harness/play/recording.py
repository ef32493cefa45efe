"""`--record`: passes what happens at the console to a script recorder."""

from usaaf.emu.window.console import Witness
from usaaf.emu.window.floppy import Floppy
from usaaf.harness.play.evening import Evening
from usaaf.harness.script.recorder import Recorder


class Recording(Witness):
    def __init__(self, recorder: Recorder, evening: Evening, boot_disk: Floppy | None) -> None:
        """`boot_disk` is the one named on the command line, which a script's `boot` inserts."""
        self._recorder, self._evening, self._boot_disk = recorder, evening, boot_disk
        self._has_begun = False

    def _side_name(self, floppy: Floppy | None) -> str | None:
        """A replay has today's sides. Any other disk is copied beside the script."""
        evening = self._evening
        if floppy and not floppy.path and evening.edition and evening.edition == evening.today:
            return {"Side 1": "side1", "Side 2": "side2"}.get(floppy.name)
        return None

    def powered_on(self) -> None:
        first, second = self._evening.console.drives.values()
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
