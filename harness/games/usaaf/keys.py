"""The game's part of the sheet of keys."""

from typing import Final

from usaaf.harness.games.interface import KeyGroup

HELP: Final = (
    KeyGroup(
        "Menus and lists",
        [
            ("(K)", "Press the key in brackets, or click its line"),
            ("Return", "End a number; Backspace corrects it"),
            ("Space", "Next page, or go on"),
            ("Esc", "Back one step"),
        ],
    ),
    KeyGroup(
        "On the map",
        [
            ("Arrows, click", "Move the cursor; so do 1 to 8, from north"),
            ("L, X", "Name the square; choose it"),
        ],
    ),
    KeyGroup(
        "During combat",
        [
            ("1 to 9, 0", "Hold the view on a part of the map; let it follow"),
            ("Space, Esc", "Next message; stop the clock"),
            ("F, A", "Skip today's messages; skip them always"),
            ("-, +", "Shorter or longer messages"),
            ("O", "The game's sound"),
        ],
    ),
    KeyGroup(
        "The Luftwaffe in combat",
        [
            ("W", "Watch: stop the clock for each raid"),
            ("B", "Raid board: a letter, then how many gruppen"),
            ("R, S", "Examine raids on the map; situation room"),
            ("H", "Hand today over to the staff"),
        ],
    ),
)
