"""The sheet of every key."""

from collections.abc import Sequence
from typing import Final

from usaaf.emu.window.bar import Button
from usaaf.emu.window.panels import Section, Sheet
from usaaf.emu.window.window import OTHER_KEYS

GAME_KEYS: Final = [
    Section(
        "Menus and lists",
        [
            ("(K)", "Press the key in brackets, or click its line"),
            ("Return", "End a number; Backspace corrects it"),
            ("Space", "Next page, or go on"),
            ("Esc", "Back one step"),
        ],
    ),
    Section(
        "On the map",
        [
            ("Arrows, click", "Move the cursor"),
            ("1 to 8", "The same, clockwise from north"),
            ("L", "Look: name the square"),
            ("X", "Choose the square"),
        ],
    ),
    Section(
        "During combat",
        [
            ("1 to 9", "Hold the view on a part of the map"),
            ("0", "Follow the fighting"),
            ("Space", "Next message"),
            ("Esc", "Stop the clock"),
            ("F, A", "Skip today's messages; skip them always"),
            ("-, +", "Shorter or longer messages"),
            ("- and +, O", "The length of the delay; the game's sound"),
            ("R, S, H", "Luftwaffe: raids, orders, hand over to the staff"),
        ],
    ),
]


def help_sheet(buttons: Sequence[Button], has_game: bool) -> Sheet:
    keys = {button.key: (button.key_name, button.hint) for button in buttons}
    listed = sorted(
        [*keys.values(), ("F3", "The disks in the drives")], key=lambda k: int(k[0][1:])
    )
    window = [Section("The window", listed), OTHER_KEYS]
    if not has_game:
        return Sheet("Keys", [window])
    foot = "The bottom line of each screen has its keys. Close the window at any time: it resumes."
    return Sheet("Keys", [GAME_KEYS, window], foot)
