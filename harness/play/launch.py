"""From the command line's options to a running window, and back."""

import shlex
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Final, NamedTuple

from usaaf.disk.files import is_read_only
from usaaf.emu import Core, Monitor
from usaaf.emu.window.console import MachineConsole
from usaaf.emu.window.named_disk import Floppy, HardDiskImage, as_floppy, open_named_disk
from usaaf.emu.window.pace import Pace
from usaaf.emu.window.renderer import Renderer
from usaaf.emu.window.settings import SWITCH, Setting, Settings
from usaaf.harness.errors import HarnessError
from usaaf.harness.games import NAMES, hosted_game
from usaaf.harness.machine.builds import new_machine
from usaaf.harness.play import by_mail, folders, guide
from usaaf.harness.play.game_build import game_of
from usaaf.harness.play.game_window import GameWindow
from usaaf.harness.play.open_game import OpenGame
from usaaf.harness.play.recording import Recording
from usaaf.harness.play.turn_file import TurnFile, read_turn_file
from usaaf.harness.play.window_snapshot import WindowSnapshot
from usaaf.harness.script.recorder import Recorder
from usaaf.rom.games import DEFAULT

GAME_SETTINGS: Final = {
    "game": Setting(DEFAULT, NAMES),
    "turn_disk": Setting(True, SWITCH),
    "side_panel": Setting(True, SWITCH),
    **{guide.setting_name(name): guide.SETTING for name in NAMES},
}


@dataclass(frozen=True)
class Options:
    """Those of `usaaf play`."""

    game: str | None = None
    disk: Path | None = None
    disk2: Path | None = None
    rom: Path | None = None
    boot_prom: Path | None = None
    core: Core = "fast"
    speed: float | None = None
    monitor: Monitor | None = None
    scale: int | None = None
    record: Path | None = None
    data_dir: Path | None = None
    snapshot: Path | None = None
    turn: Path | None = None

    def replay_flags(self, game: str) -> str:
        """Those that a recording needs to be run with."""
        flags = {
            "--game": game if game != DEFAULT and not self.disk else None,
            "--disk": self.disk,
            "--rom": self.rom,
            "--boot-prom": self.boot_prom,
            "--data": self.data_dir,
        }
        return " ".join(f"{flag} {shlex.quote(str(it))}" for flag, it in flags.items() if it)


class Files(NamedTuple):
    """What the options name, read and checked before any window opens."""

    boot: Floppy | HardDiskImage | None
    second: Floppy | None
    snapshot: WindowSnapshot | None
    turn: TurnFile | None

    @classmethod
    def read(cls, options: Options) -> "Files":
        """The error names the first that is bad."""
        if options.turn and (options.disk or options.snapshot):
            raise HarnessError("--turn goes with neither --disk nor --snapshot")
        files = cls(
            open_named_disk(options.disk) if options.disk else None,
            as_floppy(open_named_disk(options.disk2)) if options.disk2 else None,
            WindowSnapshot.read(options.snapshot) if options.snapshot else None,
            read_turn_file(options.turn) if options.turn else None,
        )
        if options.game and files.game not in (None, options.game):
            path = options.turn or options.snapshot or options.disk
            raise HarnessError(f"{path} is of the game {files.game}, not of {options.game}")
        if files.turn and options.turn:
            by_mail.check_turn(files.turn, options.turn, options.data_dir)
        return files

    @property
    def game(self) -> str | None:
        """The one that they belong to, if any."""
        if self.turn:
            return self.turn.game
        if self.snapshot and self.snapshot.build:
            return self.snapshot.build.name
        disks = self.snapshot.machine.disks if self.snapshot else ()
        disks += (self.boot.disk,) if isinstance(self.boot, Floppy) else ()
        return next(filter(None, (game_of(disk) for disk in disks if disk)), None)

    @property
    def is_a_look(self) -> bool:
        """Whether it is a look at something else, which must not displace the game in progress."""
        return bool(self.boot or self.snapshot)


def play(options: Options) -> None:
    """Until the user closes the window."""
    with open_window(options) as window:
        window.run()


@contextmanager
def open_window(
    options: Options, clock: Callable[[], float] = time.perf_counter
) -> Iterator[GameWindow]:
    """However the block ends, the disks are written back and the place is kept."""
    files = Files.read(options)
    if options.record:
        _check_recording(options.record)
    settings = Settings(folders.settings_file(), GAME_SETTINGS)
    settings.override(speed=options.speed, monitor=options.monitor, scale=options.scale)
    is_plain = not (files.is_a_look or options.data_dir)
    name = options.game or files.game or (settings["game"] if is_plain else DEFAULT)
    if files.is_a_look:
        settings.override(**{guide.setting_name(name): "off"})

    with ExitStack() as undo:
        is_game = not files.is_a_look or files.game is not None
        has_note = settings[guide.setting_name(name)] != "off"
        title = hosted_game(name).title
        renderer = Renderer(title, settings, is_game and settings["side_panel"], has_note)
        undo.callback(renderer.close)
        make_machine = partial(
            new_machine,
            options.core,
            options.rom,
            prom_file=options.boot_prom,
            traps=False,
            language_card=bool(files.boot),
        )
        console = MachineConsole(renderer.wait_for(make_machine, "Switching on"), folders.home())

        def open_game(wanted: str, kind: str) -> OpenGame:
            data_dir = options.data_dir if wanted == name else None
            kind = kind or folders.kind_of_window(data_dir)
            return OpenGame(console, settings, make_machine, wanted, data_dir, kind)

        first = open_game(name, folders.OTHER_KIND if files.is_a_look else "")
        window = GameWindow(renderer, console, Pace(clock), open_game, first)
        undo.callback(lambda: window.game.release())
        if is_game:
            renderer.wait_for(lambda: first.running.today, "Preparing the disks")
        if options.record:
            recorder = Recorder(options.record, console.machine, options.replay_flags(name))
            undo.callback(recorder.close)
            console.listener = Recording(recorder, first.running, files.boot)

        _begin(window, options, files)
        if settings.complaint:
            print(f"usaaf: {settings.complaint}", file=sys.stderr)
            window.say(settings.complaint)
        undo.callback(_close, window)
        yield window


def _check_recording(path: Path) -> None:
    if path.exists():
        raise HarnessError(f"{path} exists: record under another name, or delete it")
    if is_read_only(path.parent):
        raise HarnessError(f"{path}: the folder is read-only")


def _begin(window: GameWindow, options: Options, files: Files) -> None:
    running, console = window.running, window.console
    window.image_files = [disk.path for disk in (files.boot, files.second) if disk and disk.path]
    floppy = files.boot if isinstance(files.boot, Floppy) else None
    if files.snapshot and options.snapshot:
        running.restore(files.snapshot)
        window.game.update.begin(options.snapshot)
    if isinstance(files.boot, HardDiskImage):
        console.attach(files.boot)
    if not files.is_a_look:
        window.resume()
    elif not files.snapshot:
        running.boot(floppy)
    elif floppy:
        console.insert(floppy)
    if files.is_a_look:
        running.history.shelve_place()
    if files.turn and options.turn:
        window.mail.take_up(files.turn, options.turn)
    if files.second:
        console.insert(files.second, 2)


def _close(window: GameWindow) -> None:
    window.console.warnings.clear()
    window.running.close()
    for warning in window.console.warnings:
        print(f"usaaf: {warning}", file=sys.stderr)
