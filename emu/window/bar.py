"""The bar of drives and buttons below the picture, and the note beside it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Final

import pygame
from pygame import FRect

from usaaf.emu.window import paint
from usaaf.emu.window.paint import Action, Painter

BAR_HEIGHT: Final = 52
NOTICE_HEIGHT: Final = 26
NOTE_WIDTH: Final = 280
GAP: Final = 5
DRIVE_SHARE: Final = 1.4  # of a button's width
WIDEST_BUTTON: Final = 96


@dataclass(frozen=True)
class Button:
    key: int
    label: str
    hint: str
    action: Action = field(compare=False)
    is_lit: bool = False

    @property
    def key_name(self) -> str:
        return pygame.key.name(self.key).upper()


@dataclass(frozen=True)
class Drive:
    caption: str
    disk_name: str
    is_turning: bool
    action: Action = field(compare=False)


@dataclass(frozen=True)
class Note:
    """A few lines beside the picture. The first of its buttons is the suggested one."""

    caption: str
    title: str
    text: str
    buttons: Sequence[tuple[str, Action]] = field(default=(), compare=False)


def draw_bar(
    painter: Painter, box: FRect, drives: Sequence[Drive], buttons: Sequence[Button]
) -> None:
    painter.fill(box, paint.GROUND)
    step = min((box.width - 3 * GAP) / (len(buttons) + DRIVE_SHARE * len(drives)), WIDEST_BUTTON)
    cell = FRect(box.x + GAP, box.y + GAP, step * DRIVE_SHARE - GAP, box.height - 2 * GAP)
    for drive in drives:
        is_under_pointer = painter.target(cell, drive.action, "Change the disk in this drive.")
        painter.fill(cell, paint.LIT if is_under_pointer else paint.BLACK, paint.CORNER)
        painter.dot(cell.x + 14, cell.centery, 4.5, paint.RED if drive.is_turning else paint.UNLIT)
        words = FRect(cell.x + 26, cell.y, cell.width - 30, cell.height)
        _two_lines(painter, words, drive.disk_name, drive.caption, paint.INK, "left")
        cell.x += step * DRIVE_SHARE
    cell.update(box.right - step * len(buttons), cell.y, step - GAP, cell.height)
    for button in buttons:
        is_under_pointer = painter.target(cell, button.action, button.hint)
        painter.fill(cell, paint.LIT if is_under_pointer else paint.RAISED, paint.CORNER)
        colour = paint.GOLD if button.is_lit else paint.INK
        _two_lines(painter, cell, button.label, button.key_name, colour, "centre")
        cell.x += step


def _two_lines(
    painter: Painter, box: FRect, upper: str, lower: str, colour: paint.Colour, align: paint.Align
) -> None:
    painter.text(upper, FRect(box.x, box.y + 4, box.width, 19), 13, colour, align)
    painter.text(lower, FRect(box.x, box.y + 22, box.width, 15), 11, paint.FAINT, align)


def draw_note(painter: Painter, box: FRect, note: Note) -> None:
    painter.fill(box, paint.GROUND)
    inner = box.inflate(-40, -36)
    painter.text(note.caption, FRect(inner.topleft, (inner.width, 16)), paint.SMALL, paint.FAINT)
    title = FRect(inner.x, inner.y + 20, inner.width, 30)
    painter.text(note.title, title, paint.HEADING, bold=True)
    bottom = painter.paragraph(note.text, inner.move(0, 62))
    place = FRect(inner.x, bottom + 20, inner.width, 34)
    if len(note.buttons) == 1:
        place.bottom = inner.bottom
    for number, (label, action) in enumerate(note.buttons):
        painter.button(label, place, action, is_main=number == 0 and len(note.buttons) > 1)
        place.y += 42
