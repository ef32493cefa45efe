"""The choice among the games: beside the opening menu, and over the picture on a key."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final, NamedTuple

from pygame import FRect

from usaaf.emu.window import paint
from usaaf.emu.window.paint import Action, Painter
from usaaf.emu.window.panels import Item, Menu
from usaaf.emu.window.side import Side
from usaaf.harness.games import NAMES, hosted_game
from usaaf.harness.play import folders
from usaaf.harness.play.history import RESUME
from usaaf.harness.play.running_game import OPENING_MENU
from usaaf.harness.play.window_snapshot import title_of

CARD_HEIGHT: Final = 104
GAP: Final = 8
FOOT: Final = "Each game keeps its own place, so you can change at any time."


class Choice(NamedTuple):
    """One game on offer."""

    title: str
    summary: str
    place: str  # where it was left, if it is in progress
    is_running: bool
    choose: Action


def choices(running: str | None, choose: Callable[[str], object]) -> list[Choice]:
    """Every game, the default first."""
    return [
        Choice(
            hosted_game(name).title,
            hosted_game(name).summary,
            "" if name == running else _place_of(name),
            name == running,
            partial(choose, name),
        )
        for name in NAMES
    ]


def _place_of(name: str) -> str:
    path = folders.window_folders(name) / f"{folders.USUAL_KIND}-1" / RESUME
    title = title_of(path) if path.exists() else OPENING_MENU
    return "" if title == OPENING_MENU else f"Resume at {title.partition(',')[0]}"


def _draw_cards(
    painter: Painter, box: FRect, games: Sequence[Choice], actions: Sequence[Action], lit: int
) -> None:
    card = FRect(box.topleft, (box.width, min(CARD_HEIGHT, (box.height + GAP) / len(games)) - GAP))
    for number, (game, action) in enumerate(zip(games, actions, strict=True)):
        is_under_pointer = painter.target(card, action)
        if number == lit:
            painter.fill(card.inflate(3, 3), paint.GOLD, paint.CORNER + 1)
        painter.fill(card, paint.LIT if is_under_pointer else paint.RAISED, paint.CORNER)
        inner = card.inflate(-28, -14)
        heading = FRect(inner.topleft, (inner.width, 24))
        painter.text(game.title, heading, 17, bold=True)
        state = "In the drive" if game.is_running else game.place
        painter.text(state, heading, paint.SMALL, paint.GOLD, "right")
        words = FRect(inner.x, heading.bottom + 2, inner.width, inner.height - 22)
        size = painter.size_to_fit(game.summary, words, 13)
        painter.paragraph(game.summary, words, size, paint.FAINT)
        card.y += card.height + GAP


class GameList(Side):
    """It has the side panel's place until a game begins."""

    def __init__(self, games: Sequence[Choice]) -> None:
        self.games = games

    def draw(self, painter: Painter, box: FRect) -> None:
        """A card for each game."""
        painter.fill(box, paint.GROUND)
        inner = box.inflate(-32, -20)
        painter.text("Choose a game", FRect(inner.topleft, (inner.width, 32)), 20, bold=True)
        cards = FRect(inner.x, inner.y + 40, inner.width, inner.height - 58)
        running = next(number for number, game in enumerate(self.games) if game.is_running)
        _draw_cards(painter, cards, self.games, [game.choose for game in self.games], running)
        foot = FRect(
            inner.x, min(cards.bottom, cards.y + CARD_HEIGHT * len(self.games)), inner.w, 24
        )
        painter.text(FOOT, foot, paint.SMALL, paint.FAINT)


class GameMenu(Menu):
    """The same cards, for the keyboard too."""

    def __init__(self, games: Sequence[Choice]) -> None:
        super().__init__("Games", lambda: [Item(game.title, game.choose) for game in games], FOOT)
        self._games = games
        self.chosen = next((number for number, game in enumerate(games) if game.is_running), 0)

    def draw(self, painter: Painter, room: FRect) -> None:
        """In the middle of the room."""
        box = self.frame(painter, room, 520, CARD_HEIGHT * len(self._games) - GAP)
        actions = [partial(self.choose, number) for number, _ in enumerate(self._games)]
        _draw_cards(painter, box, self._games, actions, self.chosen)
