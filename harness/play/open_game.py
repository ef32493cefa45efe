"""One game's share of the window: its folder, its place, its guide and its side panel."""

import tempfile
from collections.abc import Callable
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path

from usaaf.emu import Machine
from usaaf.emu.window.console import MachineConsole
from usaaf.emu.window.gallery import Gallery
from usaaf.emu.window.settings import Settings
from usaaf.harness.play import folders
from usaaf.harness.play.guide import Guide
from usaaf.harness.play.map_side import MapSide
from usaaf.harness.play.running_game import RunningGame
from usaaf.harness.play.update import Update


class OpenGame:
    """It holds a window folder until it is closed, and changes nothing in the machine by itself."""

    def __init__(
        self,
        console: MachineConsole,
        settings: Settings,
        new_machine: Callable[[], Machine],
        name: str,
        data_dir: Path | None,
        kind: str,
    ) -> None:
        """`kind` is that of the window folder."""
        self._undo = ExitStack()
        folder = self._claim_folder(console, name, kind)
        self.running = RunningGame(console, name, data_dir, folder, new_machine)
        self._undo.callback(self.running.history.close)
        self.guide = Guide(settings, self.running)
        self.update = Update(self.running)
        self.map = MapSide(self.running)

    def _claim_folder(self, console: MachineConsole, name: str, kind: str) -> Path:
        try:
            return self._undo.enter_context(folders.claim_window_folder(name, kind))
        except OSError as error:
            console.warnings.append(
                f"Nothing can be kept in {folders.home()}: {error.strerror or error}.\n"
                f"Set {folders.HOME_VARIABLE} to a folder that can be written."
            )
            temporary = self._undo.enter_context(tempfile.TemporaryDirectory(prefix="usaaf-"))
            return Path(temporary, f"{kind}-1")

    @cached_property
    def cards(self) -> Gallery:
        """They take a moment to draw."""
        return Gallery(self.running.hosted.cards(self.running.data_dir))

    def release(self) -> None:
        """Let go of the folder, writing nothing more to it."""
        self.update.cancel()
        self._undo.close()
