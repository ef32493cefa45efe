"""The report of the game that a window was last left at, made with no window."""

from pathlib import Path

import numpy as np

from usaaf.harness.errors import HarnessError
from usaaf.harness.games import hosted_game
from usaaf.harness.games.journal import Journal
from usaaf.harness.games.report import report_of
from usaaf.harness.machine.memory import Memory, UnknownLabelError
from usaaf.harness.play import first_release, folders
from usaaf.harness.play.history import FINISHED, RESUME
from usaaf.harness.play.window_snapshot import WindowSnapshot


def report_of_last_game(name: str, data_dir: Path | None) -> bytes:
    """Of the game in progress or, if there is none, of the last that was finished."""
    game = hosted_game(name, data_dir)
    for file in (RESUME, FINISHED):
        paths = folders.window_folders(name).glob(f"{folders.kind_of_window(data_dir)}-*/{file}")
        for path in sorted(paths, key=lambda path: path.stat().st_mtime_ns, reverse=True):
            snapshot = WindowSnapshot.read(path)
            if snapshot.build is None:
                continue
            memory = Memory(np.frombuffer(snapshot.machine.ram, np.uint8), snapshot.build.symbols)
            journal = Journal.from_bytes(snapshot.journal) if snapshot.journal else Journal()
            try:
                is_started = memory.status or first_release.made(snapshot.build)
                if is_started and game.progress(memory):
                    return report_of(game, memory, journal, snapshot.match.own_seat)
            except (UnknownLabelError, KeyError):
                raise HarnessError(
                    "the game in progress is still on an older version: "
                    "play it to the next chance to save, where it is carried over"
                ) from None
    raise HarnessError(f"no game of {game.title} has been played in the window yet")
