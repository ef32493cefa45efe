"""The guided first day."""

from usaaf.emu.window.bar import Note
from usaaf.emu.window.settings import Settings
from usaaf.harness.play.evening import Evening


class Guide:
    def __init__(self, settings: Settings, evening: Evening) -> None:
        self._settings, self._evening = settings, evening

    def toggle(self) -> None: ...

    def note(self) -> Note | None:
        return None
