"""What opens over the picture: menus, messages, a question and a sheet of keys.

The machine stands still while one is open.
"""

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

import pygame
from pygame import FRect

from usaaf.emu.window import paint
from usaaf.emu.window.keyboard import Stroke, clipboard
from usaaf.emu.window.paint import Action, Painter

MARGIN: Final = 22
TITLE_HEIGHT: Final = 58
FOOT_HEIGHT: Final = 40
ROW_HEIGHT: Final = 32
LONGEST_ANSWER: Final = 48
ENTER_KEYS: Final = (pygame.K_RETURN, pygame.K_KP_ENTER)


class Panel:
    title = ""
    foot = ""
    is_open = True
    dims_the_picture = True

    def draw(self, painter: Painter, room: FRect) -> None:
        raise NotImplementedError

    def stroke(self, stroke: Stroke) -> None: ...
    def wheel(self, steps: int) -> None: ...
    def drag(self, by: tuple[float, float]) -> None: ...

    def close(self) -> None:
        self.is_open = False

    def frame(self, painter: Painter, room: FRect, width: float, height: float) -> FRect:
        """Draw the card, and give the room inside it: as asked for, if the window allows."""
        if self.dims_the_picture:
            painter.dim(room)
        painter.target(room, self.close)
        card = FRect(0, 0, width + 2 * MARGIN, height + TITLE_HEIGHT + FOOT_HEIGHT)
        card.center = room.center
        card = card.clip(room.inflate(-16, -16))
        painter.target(card, lambda: None)
        painter.fill(card.inflate(2, 2), paint.LIT, 11)
        painter.fill(card, paint.GROUND, 10)
        x, width = card.x + MARGIN, card.width - 2 * MARGIN
        painter.text(self.title, FRect(x, card.y + 14, width - 90, 30), paint.HEADING, bold=True)
        painter.button("Close  Esc", FRect(x + width - 86, card.y + 15, 86, 28), self.close)
        foot = FRect(x, card.bottom - FOOT_HEIGHT, width, FOOT_HEIGHT)
        painter.text(self.foot, foot, paint.SMALL, paint.FAINT)
        return FRect(x, card.y + TITLE_HEIGHT, width, foot.y - card.y - TITLE_HEIGHT)


class Item(NamedTuple):
    label: str
    action: Action
    detail: str = ""
    stays_open: bool = False
    remove: Action | None = None


class Menu(Panel):
    def __init__(self, title: str, items: Callable[[], Sequence[Item]], foot: str = "") -> None:
        """`items` is asked again after each choice."""
        self.title, self.foot = title, foot
        self._list = items
        self.items = items()
        self.chosen = 0
        self._first = 0
        self._rows = 1
        self._doomed: int | None = None  # Delete has been pressed on it once

    def draw(self, painter: Painter, room: FRect) -> None:
        box = self.frame(painter, room, 520, ROW_HEIGHT * max(len(self.items), 1))
        self._rows = max(1, int((box.height + 1) // ROW_HEIGHT))
        self._first = max(min(self._first, self.chosen), self.chosen - self._rows + 1)
        row = FRect(box.x - 8, box.y, box.width + 16, ROW_HEIGHT - 2)
        for number in range(self._first, min(self._first + self._rows, len(self.items))):
            self._draw_item(painter, row, number)
            row.y += ROW_HEIGHT
        if len(self.items) > self._rows:
            each = box.height / len(self.items)
            thumb = FRect(box.right + 12, box.y + each * self._first, 4, each * self._rows)
            painter.fill(thumb, paint.FAINT, 2)

    def _draw_item(self, painter: Painter, row: FRect, number: int) -> None:
        item = self.items[number]
        if painter.target(row, lambda: self._choose(number)) or number == self.chosen:
            painter.fill(row, paint.LIT if number == self.chosen else paint.RAISED, paint.CORNER)
        words = row.inflate(-20, 0)
        detail = "Delete again to remove it" if number == self._doomed else item.detail
        painter.text(detail, words, 13, paint.GOLD if item.stays_open else paint.FAINT, "right")
        words.width -= painter.width(detail, 13) + 12
        painter.text(item.label, words)

    def _choose(self, number: int) -> None:
        self.chosen, item = number, self.items[number]
        self.is_open = item.stays_open
        item.action()
        if self.is_open:
            self.items = self._list()

    def stroke(self, stroke: Stroke) -> None:
        moves = {
            pygame.K_UP: -1,
            pygame.K_DOWN: 1,
            pygame.K_PAGEUP: -self._rows,
            pygame.K_PAGEDOWN: self._rows,
            pygame.K_HOME: -len(self.items),
            pygame.K_END: len(self.items),
        }
        if stroke.key in moves:
            self.wheel(-moves[stroke.key])
        elif not self.items or stroke.is_repeat:
            return
        elif stroke.key in ENTER_KEYS or stroke.text == " ":
            self._choose(self.chosen)
        elif stroke.key in (pygame.K_DELETE, pygame.K_BACKSPACE):
            self._remove()

    def _remove(self) -> None:
        if remove := self.items[self.chosen].remove:
            if self._doomed != self.chosen:
                self._doomed = self.chosen
                return
            remove()
            self.items = self._list()
            self.wheel(0)

    def wheel(self, steps: int) -> None:
        self.chosen = max(0, min(self.chosen - steps, len(self.items) - 1))
        self._doomed = None


class Message(Panel):
    def __init__(self, title: str, text: str) -> None:
        self.title, self.text = title, text

    def draw(self, painter: Painter, room: FRect) -> None:
        lines = len(painter.wrap(self.text, 480))
        box = self.frame(painter, room, 480, lines * paint.BODY * paint.LEADING - 16)
        painter.paragraph(self.text, box)

    def stroke(self, stroke: Stroke) -> None:
        if stroke.key in ENTER_KEYS:
            self.close()


class Question(Panel):
    """Asks for a line of text. Typing replaces the suggestion."""

    foot = "Type a name, or keep this one. Return goes on."

    def __init__(self, title: str, suggestion: str, accept: Callable[[str], object]) -> None:
        self.title = title
        self._suggestion, self._accept = suggestion, accept
        self._answer = ""

    def draw(self, painter: Painter, room: FRect) -> None:
        box = self.frame(painter, room, 520, 38)
        painter.button("OK", FRect(box.right - 86, box.y, 86, 38), self._finish, is_main=True)
        box.width -= 96
        painter.fill(box, paint.BLACK, paint.CORNER)
        words = box.inflate(-20, 0)
        colour = paint.INK if self._answer else paint.FAINT
        painter.text(self._answer or self._suggestion, words, colour=colour)
        caret = min(words.x + painter.width(self._answer), words.right)
        painter.fill(FRect(caret, box.y + 9, 1.5, 20), paint.GOLD)

    def stroke(self, stroke: Stroke) -> None:
        if stroke.key in ENTER_KEYS and not stroke.is_repeat:
            self._finish()
        elif stroke.key == pygame.K_BACKSPACE:
            self._answer = self._answer[:-1]
        else:
            typed = " ".join(clipboard().split()) if stroke.is_paste else stroke.text
            self._answer = (self._answer + typed)[:LONGEST_ANSWER]

    def _finish(self) -> None:
        self.close()
        self._accept(self._answer.strip() or self._suggestion)


class Section(NamedTuple):
    heading: str
    keys: Sequence[tuple[str, str]]  # each with what it does


class Sheet(Panel):
    """Columns of keys."""

    LINE: Final = 19
    COLUMN: Final = 388
    KEY_WIDTH: Final = 96

    def __init__(self, title: str, columns: Sequence[Sequence[Section]], foot: str = "") -> None:
        self.title, self.foot, self.columns = title, foot, columns

    def draw(self, painter: Painter, room: FRect) -> None:
        lines = max(sum(len(part.keys) + 1.5 for part in column) for column in self.columns) - 0.5
        box = self.frame(painter, room, self.COLUMN * len(self.columns), lines * self.LINE)
        width, height = box.width / len(self.columns), box.height / lines
        for number, column in enumerate(self.columns):
            line = FRect(box.x + number * width, box.y, width - 10, height)
            for heading, keys in column:
                painter.text(heading.upper(), line, 11, paint.FAINT)
                for key, meaning in keys:
                    line.y += height
                    painter.text(key, line, 13, paint.GOLD)
                    rest = FRect(line.x + self.KEY_WIDTH, line.y, line.w - self.KEY_WIDTH, height)
                    painter.text(meaning, rest, 13)
                line.y += 1.5 * height
