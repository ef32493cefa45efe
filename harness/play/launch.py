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
from usaaf.emu.window.settings import SWITCH, Setting, Settings
from usaaf.emu.window.stage import Stage
from usaaf.harness.builds import new_machine
from usaaf.harness.errors import HarnessError
from usaaf.harness.play import folders
from usaaf.harness.play.evening import Evening
from usaaf.harness.play.game_window import GameWindow
from usaaf.harness.play.moment import Moment
from usaaf.harness.play.recording import Recording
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
    def desk_kind(self) -> str:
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
    moment = Moment.read(options.snapshot) if options.snapshot else None
    if options.record:
        _check_recording(options.record)
    settings = Settings(folders.settings_file(), GAME_SETTINGS)
    settings.override(speed=options.speed, monitor=options.monitor, scale=options.scale)
    if first or moment:
        settings.override(guide="off")

    with ExitStack() as undo:
        stage = Stage(TITLE, settings, has_note=settings["guide"] != "off")
        undo.callback(stage.close)
        build = cache(partial(build_game, options.data_dir))

        def prepare() -> Console:
            machine = new_machine("py65", options.rom, traps=False, language_card=bool(first))
            if options.core == "fast" and fast_core_ready():
                machine.core = "fast"
            if not first:
                build()
            return Console(machine, folders.home())

        console = stage.wait_for(prepare, "Preparing the disks")
        evening = Evening(console, _desk(options, console, undo), build)
        window = GameWindow(stage, evening, options.data_dir)
        if options.core != console.machine.core:
            window.take_up_fast_core(compile_in_background())
        window.shelf = [floppy.path for floppy in (first, second) if floppy and floppy.path]
        if options.record:
            recorder = Recorder(options.record, console.machine, options.replay_flags)
            undo.callback(recorder.close)
            console.witness = Recording(recorder, evening, first)

        _begin(window, first, moment)
        if settings.complaint:
            print(f"usaaf: {settings.complaint}", file=sys.stderr)
            window.say(settings.complaint)
        if second:
            console.insert(second, 2)
        undo.callback(_close, evening)
        yield window


def _check_recording(path: Path) -> None:
    if path.exists():
        raise HarnessError(f"{path} exists: record under another name, or delete it")
    if is_read_only(path.parent):
        raise HarnessError(f"{path}: the folder is read-only")


def _desk(options: Options, console: Console, undo: ExitStack) -> Path:
    try:
        desk, lock = folders.claim_desk(options.desk_kind)
        undo.enter_context(lock)
    except OSError as error:
        desk = Path(undo.enter_context(tempfile.TemporaryDirectory(prefix="usaaf-")), "game-1")
        console.warnings.append(
            f"Nothing can be kept in {folders.home()}: {error.strerror}.\n"
            f"Set {folders.HOME_VARIABLE} to a folder that can be written."
        )
    return desk


def _begin(window: GameWindow, first: Floppy | None, moment: Moment | None) -> None:
    evening = window.evening
    if moment or first:
        evening.history.shelve_place()
    if moment:
        evening.restore(moment)
        if first:
            evening.console.insert(first)
    elif first:
        evening.boot(first)
    elif not evening.resume():
        evening.start_afresh()
    elif evening.progress or not evening.edition:
        is_current = evening.edition in (None, evening.today)
        older = "" if is_current else ", on the version that began it"
        window.say(f"Resumed at {evening.title}{older}. F2 starts afresh.")


def _close(evening: Evening) -> None:
    evening.console.warnings.clear()
    evening.close()
    for warning in evening.console.warnings:
        print(f"usaaf: {warning}", file=sys.stderr)
