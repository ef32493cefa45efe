"""What opens over the picture: menus, messages, a question and a sheet of keys.

The machine stands still while one is open.
"""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations, pairwise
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
    """A card that takes the keys and the mouse until it is closed."""

    title = ""
    foot = ""
    is_open = True
    dims_the_picture = True

    def draw(self, painter: Painter, room: FRect) -> None:
        """`room` is the window above its bar."""
        raise NotImplementedError

    def stroke(self, stroke: Stroke) -> None:
        """A key was pressed."""

    def wheel(self, steps: int) -> None:
        """The wheel was turned: upwards, if `steps` is positive."""

    def drag(self, by: tuple[float, float]) -> None:
        """The pointer was dragged, by so many pixels."""

    def close(self) -> None:
        """The window takes it away before the next frame."""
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
    """A line of a menu. `remove` is what Delete does to it."""

    label: str
    action: Action
    detail: str = ""
    stays_open: bool = False
    remove: Action | None = None


class Menu(Panel):
    """A list to choose from."""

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
        """As many items as there is room for."""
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
        if painter.target(row, lambda: self.choose(number)) or number == self.chosen:
            painter.fill(row, paint.LIT if number == self.chosen else paint.RAISED, paint.CORNER)
        words = row.inflate(-20, 0)
        detail = "Delete again to remove it" if number == self._doomed else item.detail
        painter.text(detail, words, 13, paint.GOLD if item.stays_open else paint.FAINT, "right")
        words.width -= painter.width(detail, 13) + 12
        painter.text(item.label, words)

    def choose(self, number: int) -> None:
        """Do what an item does."""
        self.chosen, item = number, self.items[number]
        self.is_open = item.stays_open
        item.action()
        if self.is_open:
            self.items = self._list()

    def stroke(self, stroke: Stroke) -> None:
        """The arrows move, Return chooses, and Delete, pressed twice, removes."""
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
            self.choose(self.chosen)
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
        """Move the choice."""
        self.chosen = max(0, min(self.chosen - steps, len(self.items) - 1))
        self._doomed = None


class DriveMenu(Menu):
    """The disks for one drive. An image that is dropped while it is open goes into that drive."""

    def __init__(self, drive: int, items: Callable[[], Sequence[Item]]) -> None:
        foot = f"A disk image that you drop on the window now goes into drive {drive}."
        super().__init__(f"Drive {drive}", items, foot)
        self.drive = drive


class Message(Panel):
    """Some paragraphs, which scroll if they are long, and perhaps buttons under them."""

    WIDTH: Final = 520
    LINE: Final = paint.BODY * paint.LEADING
    BUTTONS_HEIGHT: Final = 50

    def __init__(self, title: str, text: str, buttons: Sequence[tuple[str, Action]] = ()) -> None:
        """Return presses the first button. Any of them closes the message."""
        self.title, self.text, self.buttons = title, text, buttons
        self._scrolled = 0.0  # in points

    def draw(self, painter: Painter, room: FRect) -> None:
        """In the middle of the room."""
        below = self.BUTTONS_HEIGHT * bool(self.buttons)
        height = painter.height(self.text, self.WIDTH)
        box = self.frame(painter, room, self.WIDTH, height + below)
        box.height -= below
        hidden = max(0.0, painter.height(self.text, box.width) - box.height - 1)
        self.foot = "The wheel or the arrows show more." if hidden else ""
        self._scrolled = max(0.0, min(self._scrolled, hidden))
        painter.surface.set_clip(painter.pixels(box.inflate(8, 0)))
        painter.paragraph(self.text, box.move(0, -self._scrolled))
        painter.surface.set_clip(None)
        if hidden:
            share = box.height / (box.height + hidden)
            thumb = FRect(box.right + 12, box.y + self._scrolled * share, 4, box.height * share)
            painter.fill(thumb, paint.FAINT, 2)
        place = FRect(box.x, box.bottom + 16, 0, 34)
        for number, (label, action) in enumerate(self.buttons):
            place.width = painter.width(label) + 32
            painter.button(label, place, partial(self._press, action), is_main=number == 0)
            place.x += place.width + 8

    def _press(self, action: Action) -> None:
        self.close()
        action()

    def stroke(self, stroke: Stroke) -> None:
        """Return goes on, and the arrows scroll."""
        moves = {pygame.K_UP: 1, pygame.K_DOWN: -1, pygame.K_PAGEUP: 6, pygame.K_PAGEDOWN: -6}
        if stroke.key in moves:
            self.wheel(moves[stroke.key])
        elif stroke.key in ENTER_KEYS and not stroke.is_repeat:
            self._press(self.buttons[0][1] if self.buttons else self.close)

    def wheel(self, steps: int) -> None:
        """Scroll."""
        self._scrolled -= 3 * self.LINE * steps


class Question(Panel):
    """Asks for a line of text. Typing replaces the suggestion."""

    foot = "Type a name, or keep this one. Return goes on."

    def __init__(self, title: str, suggestion: str, accept: Callable[[str], object]) -> None:
        self.title = title
        self._suggestion, self._accept = suggestion, accept
        self._answer = ""

    def draw(self, painter: Painter, room: FRect) -> None:
        """A field, and a button."""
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
        """Edit the answer, or finish."""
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
    """Keys that belong together."""

    heading: str
    keys: Sequence[tuple[str, str]]  # each with what it does


class Sheet(Panel):
    """Sections of keys, in as many columns as the room calls for."""

    LINE: Final = 19
    COLUMN: Final = 400
    KEY_WIDTH: Final = 96

    def __init__(self, title: str, sections: Sequence[Section], foot: str = "") -> None:
        self.title, self.foot, self.sections = title, foot, sections

    def _columns(self, count: int) -> list[Sequence[Section]]:
        """The sections in order, split where that leaves the longest column shortest."""
        sections = self.sections
        splits = (
            [sections[start:end] for start, end in pairwise((0, *cuts, len(sections)))]
            for cuts in combinations(range(1, len(sections)), min(count, len(sections)) - 1)
        )
        return min(splits, key=lambda columns: max(map(_lines, columns)))

    def draw(self, painter: Painter, room: FRect) -> None:
        """The lines close up if the room is short."""
        columns = self._columns(max(2, min(3, int((room.width - 16) // self.COLUMN))))
        lines = max(map(_lines, columns))
        box = self.frame(painter, room, self.COLUMN * len(columns), lines * self.LINE)
        width, height = box.width / len(columns), box.height / lines
        size = min(13, round(height * 0.85))
        for number, column in enumerate(columns):
            line = FRect(box.x + number * width, box.y, width - 10, height)
            for heading, keys in column:
                painter.text(heading.upper(), line, 11, paint.FAINT)
                for key, meaning in keys:
                    line.y += height
                    painter.text(key, line, size, paint.GOLD)
                    indent = max(self.KEY_WIDTH, painter.width(key, size) + 8)
                    painter.text(
                        meaning, FRect(line.x + indent, line.y, line.w - indent, height), size
                    )
                line.y += 1.5 * height


def _lines(column: Sequence[Section]) -> float:
    return sum(len(section.keys) + 1.5 for section in column) - 0.5
