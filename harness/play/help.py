"""The sheet of every key."""

from collections.abc import Sequence

from usaaf.emu.window.bar import Button
from usaaf.emu.window.panels import Section, Sheet
from usaaf.emu.window.window import OTHER_KEYS
from usaaf.harness.games.interface import HostedGame


def help_sheet(buttons: Sequence[Button], game: HostedGame | None) -> Sheet:
    """The game's keys, if one is running, and then the window's."""
    keys = [(button.key_name, button.hint) for button in buttons]
    keys.append(("F3", "The disks in the drives"))
    if game:
        keys.append(("PgUp", "Write a turn file, to play by mail"))
    keys.sort(key=lambda key: int(key[0][1:]) if key[0].startswith("F") else 99)
    window = [Section("The window", keys), OTHER_KEYS]
    if game is None:
        return Sheet("Keys", window)
    foot = "The bottom line of each screen has its keys. Close the window at any time: it resumes."
    return Sheet("Keys", [*(Section(*group) for group in game.help), *window], foot)
