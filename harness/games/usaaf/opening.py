"""The keys of the game's opening menu."""

from typing import Final

PLAYERS: Final = ("usaaf", "luftwaffe", "two", "computer")  # in the menu's order
LAST_GAME_NUMBER: Final = 65535


def opening_keys(
    phase: int = 2, players: str = "usaaf", handicap: int = 3, delay: int = 1, number: int = 1943
) -> str:
    """What sets these conditions on a fresh opening menu."""
    presses = {
        "3": PLAYERS.index(players),
        "4": (handicap - 3) % 5,
        "5": (delay - 5) % 9,
        "6": (phase - 2) % 3,
    }
    return "".join(key * count for key, count in presses.items()) + f"G{number}\n"
