"""Opening a morning briefing, and reading its screens as a player does."""

import re

from support.game import new_game

LIST_ROWS = slice(3, 20)


def open_briefing(apple, side):
    apple.load_area("BRIEFING")
    apple.start(f"{side.capitalize()}Briefing")
    apple.expect(f"{side.upper()} MORNING BRIEFING")
    return apple


def briefing(side, **conditions):
    """A new game in which a human has this side, at its briefing's menu."""
    return open_briefing(new_game(players=side, **conditions), side)


def lines(apple, rows=slice(None)):
    """The rows that hold anything, with each run of spaces closed up."""
    return [" ".join(row.split()) for row in apple.screen()[rows] if row.strip()]


def listed(apple):
    """The rows of every page of the list on the screen, which is left at its last page."""
    rows = lines(apple, LIST_ROWS)
    while (page := re.search(r"(\d+)/(\d+) *$", apple.screen()[23])) and page[1] != page[2]:
        apple.press("SPACE")
        rows += lines(apple, LIST_ROWS)
    return rows
