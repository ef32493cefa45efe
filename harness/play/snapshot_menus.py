"""The menus of named snapshots and of rewind points."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from usaaf.emu.window.paint import Action
from usaaf.emu.window.panels import Item, Menu
from usaaf.harness.play import folders
from usaaf.harness.play.running_game import RunningGame
from usaaf.harness.play.window_snapshot import SUFFIX, title_of


def named_menu(running: RunningGame, open_one: Callable[[Path], object], take: Action) -> Menu:
    """The newest first, under the item that takes another."""

    def items() -> list[Item]:
        paths = folders.snapshots(running.name).glob(f"*{SUFFIX}")
        return [Item("Take a snapshot...", take, running.title)] + [
            Item(path.stem, partial(open_one, path), title_of(path), remove=path.unlink)
            for path in sorted(paths, key=written_at, reverse=True)
        ]

    return Menu("Snapshots", items, "Choose one to go back to it. Delete removes it.")


def rewind_menu(running: RunningGame, open_one: Callable[[Path], object]) -> Menu:
    """This window's points, the newest first, and then where other windows have got to."""

    def items() -> list[Item]:
        return [
            Item(title_of(path), partial(open_one, path), _when(path), remove=path.unlink)
            for path in running.history.points()
        ] + [
            Item(title_of(path), partial(open_one, path), "Another window")
            for path in running.history.places_elsewhere()
        ]

    menu = Menu("Rewind", items, "The start of each turn will be listed.")
    if menu.items:
        menu.foot = "The game that you leave is listed here too, so this can be undone."
    return menu


def written_at(path: Path) -> float:
    """When a file was written, or 0 if it has gone."""
    with suppress(OSError):
        return path.stat().st_mtime
    return 0


def _when(path: Path) -> str:
    then = time.localtime(written_at(path))
    return time.strftime("%H:%M" if then[:3] == time.localtime()[:3] else "%d %b, %H:%M", then)
