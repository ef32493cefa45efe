"""From the command line's options to a running window, and back."""

import hashlib
import shlex
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Final

from usaaf.disk.files import is_read_only
from usaaf.emu import Core, Monitor, compile_in_background, fast_core_ready
from usaaf.emu.window.console import Console
from usaaf.emu.window.floppy import Floppy
from usaaf.emu.window.renderer import Renderer
from usaaf.emu.window.settings import SWITCH, Setting, Settings
from usaaf.harness.errors import HarnessError
from usaaf.harness.machine.builds import new_machine
from usaaf.harness.play import folders
from usaaf.harness.play.game_window import GameWindow
from usaaf.harness.play.recording import Recording
from usaaf.harness.play.running_game import RunningGame
from usaaf.harness.play.window_snapshot import WindowSnapshot
from usaaf.harness.script.recorder import Recorder
from usaaf.rom import build_game

TITLE: Final = "U.S.A.A.F."
GAME_SETTINGS: Final = {
    "turn_disk": Setting(True, SWITCH),
    "guide": Setting("offer", ("offer", "on", "off")),
}


@dataclass(frozen=True)
class Options:
    disk: Path | None = None
    disk2: Path | None = None
    rom: Path | None = None
    core: Core = "fast"
    speed: float | None = None
    monitor: Monitor | None = None
    scale: int | None = None
    record: Path | None = None
    data_dir: Path | None = None
    snapshot: Path | None = None

    @property
    def folder_kind(self) -> str:
        """A look at another disk or at other data must not displace the game in progress."""
        if self.disk or self.snapshot:
            return "other"
        if self.data_dir:
            return f"data-{hashlib.sha256(bytes(self.data_dir.resolve())).hexdigest()[:8]}"
        return "game"

    @property
    def replay_flags(self) -> str:
        flags = {"--disk": self.disk, "--rom": self.rom, "--data": self.data_dir}
        return " ".join(f"{flag} {shlex.quote(str(path))}" for flag, path in flags.items() if path)


def play(options: Options) -> None:
    with open_window(options) as window:
        window.run()


@contextmanager
def open_window(options: Options) -> Iterator[GameWindow]:
    """However the block ends, the disks are written back and the place is kept."""
    first, second = (Floppy.open(path) if path else None for path in (options.disk, options.disk2))
    window_snapshot = WindowSnapshot.read(options.snapshot) if options.snapshot else None
    if options.record:
        _check_recording(options.record)
    settings = Settings(folders.settings_file(), GAME_SETTINGS)
    settings.override(speed=options.speed, monitor=options.monitor, scale=options.scale)
    if first or window_snapshot:
        settings.override(guide="off")

    with ExitStack() as undo:
        renderer = Renderer(TITLE, settings, has_note=settings["guide"] != "off")
        undo.callback(renderer.close)
        build = cache(partial(build_game, options.data_dir))

        def prepare() -> Console:
            machine = new_machine("py65", options.rom, traps=False, language_card=bool(first))
            if options.core == "fast" and fast_core_ready():
                machine.core = "fast"
            if not first:
                build()
            return Console(machine, folders.home())

        console = renderer.wait_for(prepare, "Preparing the disks")
        running = RunningGame(console, _window_folder(options, console, undo), build)
        window = GameWindow(renderer, running, options.data_dir)
        if options.core != console.machine.core:
            window.take_up_fast_core(compile_in_background())
        window.shelf = [floppy.path for floppy in (first, second) if floppy and floppy.path]
        if options.record:
            recorder = Recorder(options.record, console.machine, options.replay_flags)
            undo.callback(recorder.close)
            console.listener = Recording(recorder, running, first)

        _begin(window, first, window_snapshot)
        if settings.complaint:
            print(f"usaaf: {settings.complaint}", file=sys.stderr)
            window.say(settings.complaint)
        if second:
            console.insert(second, 2)
        undo.callback(_close, running)
        yield window


def _check_recording(path: Path) -> None:
    if path.exists():
        raise HarnessError(f"{path} exists: record under another name, or delete it")
    if is_read_only(path.parent):
        raise HarnessError(f"{path}: the folder is read-only")


def _window_folder(options: Options, console: Console, undo: ExitStack) -> Path:
    try:
        window_folder, lock = folders.claim_window_folder(options.folder_kind)
        undo.enter_context(lock)
    except OSError as error:
        window_folder = Path(
            undo.enter_context(tempfile.TemporaryDirectory(prefix="usaaf-")), "game-1"
        )
        console.warnings.append(
            f"Nothing can be kept in {folders.home()}: {error.strerror}.\n"
            f"Set {folders.HOME_VARIABLE} to a folder that can be written."
        )
    return window_folder


def _begin(
    window: GameWindow, first: Floppy | None, window_snapshot: WindowSnapshot | None
) -> None:
    running = window.running
    if window_snapshot or first:
        running.history.shelve_place()
    if window_snapshot:
        running.restore(window_snapshot)
        if first:
            running.console.insert(first)
    elif first:
        running.boot(first)
    elif not running.resume():
        running.start_afresh()
    elif running.progress or not running.game_build:
        is_current = running.game_build in (None, running.today)
        older = "" if is_current else ", on the version that began it"
        window.say(f"Resumed at {running.title}{older}. F2 starts afresh.")


def _close(running: RunningGame) -> None:
    running.console.warnings.clear()
    running.close()
    for warning in running.console.warnings:
        print(f"usaaf: {warning}", file=sys.stderr)
