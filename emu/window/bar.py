"""The bar of drives and buttons below the picture."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Final

import pygame
from pygame import FRect

from usaaf.emu.window import paint
from usaaf.emu.window.paint import Action, Painter

BAR_HEIGHT: Final = 52
NOTICE_HEIGHT: Final = 26
GAP: Final = 5
DRIVE_SHARE: Final = 1.4  # of a button's width
WIDEST_BUTTON: Final = 96
KEY_NAMES: Final = {
    pygame.K_HOME: "Home",
    pygame.K_END: "End",
    pygame.K_PAGEUP: "PgUp",
    pygame.K_PAGEDOWN: "PgDn",
}


@dataclass(frozen=True)
class Button:
    """A control, and the key that does the same."""

    key: int
    label: str
    hint: str
    action: Action = field(compare=False)
    is_lit: bool = False

    @property
    def key_name(self) -> str:
        """As it is written on the key."""
        return KEY_NAMES.get(self.key) or pygame.key.name(self.key).upper()


@dataclass(frozen=True)
class Drive:
    """A drive's light and its disk."""

    caption: str
    disk_name: str
    is_turning: bool
    action: Action = field(compare=False)


def draw_bar(
    painter: Painter, box: FRect, drives: Sequence[Drive], buttons: Sequence[Button]
) -> None:
    """The drives from the left, and the buttons from the right."""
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
    size = next((size for size in (13, 12, 11) if painter.width(upper, size) < box.width - 2), 10)
    painter.text(upper, FRect(box.x, box.y + 4, box.width, 19), size, colour, align)
    painter.text(lower, FRect(box.x, box.y + 22, box.width, 15), 11, paint.FAINT, align)
