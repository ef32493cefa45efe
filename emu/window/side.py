"""What stands beside the picture: a side panel, a note, or both, and the room that each gets."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from pygame import FRect

from usaaf.emu.window import paint
from usaaf.emu.window.paint import Action, Painter

NOTE_WIDTH: Final = 280  # in a column of its own
NOTE_HEIGHT: Final = 152  # under the side panel
SIDE_WIDTH: Final = 560
LEAST_SIDE_WIDTH: Final = 400
LEAST_SIDE_BY_A_NOTE: Final = 500
WIDEST_SIDE: Final = 1.5  # times its height


class Side:
    """A panel beside the picture. Unlike one over it, it lets the machine run."""

    @property
    def look(self) -> object:
        """It is drawn again when this changes, and after any event."""
        return None

    def draw(self, painter: Painter, box: FRect) -> None:
        """Fill the box."""
        raise NotImplementedError

    def wheel(self, steps: int) -> None:
        """The wheel was turned over it."""

    def drag(self, by: tuple[float, float]) -> None:
        """The pointer was dragged over it, by so many pixels."""


@dataclass(frozen=True)
class Note:
    """A few lines beside the picture. The first of several buttons is the suggested one."""

    caption: str
    title: str
    text: str
    buttons: Sequence[tuple[str, Action]] = field(default=(), compare=False)


class Columns(NamedTuple):
    """The room beside the picture, in points."""

    width: float
    side: FRect | None
    note: FRect | None


def usual_width(has_side: bool, has_note: bool) -> int:
    """The room that they would like."""
    return SIDE_WIDTH * has_side + NOTE_WIDTH * has_note


def share_out(above: FRect, spare: float, has_side: bool, has_note: bool) -> Columns:
    """`above` is the window less its bar, and `spare` the width that the picture has no use for."""
    width: float = NOTE_WIDTH * has_note
    if has_side:
        width = max(LEAST_SIDE_WIDTH, min(spare, WIDEST_SIDE * above.height + width))
    whole = FRect(above.right - width, 0, width, above.height)
    if not (has_side and has_note):
        return Columns(width, whole if has_side else None, whole if has_note else None)
    if width >= LEAST_SIDE_BY_A_NOTE + NOTE_WIDTH:
        note = FRect(whole.x, 0, NOTE_WIDTH, whole.height)
        return Columns(width, FRect(note.right, 0, width - NOTE_WIDTH, whole.height), note)
    note = FRect(whole.x, whole.bottom - NOTE_HEIGHT, width, NOTE_HEIGHT)
    return Columns(width, FRect(whole.x, 0, width, note.y), note)


def draw_note(painter: Painter, box: FRect, note: Note) -> None:
    """Upright in a column, or lying under the side panel."""
    if box.height > box.width:
        _draw_upright(painter, box, note)
    else:
        _draw_lying(painter, box, note)


def _draw_upright(painter: Painter, box: FRect, note: Note) -> None:
    painter.fill(box, paint.GROUND)
    painter.fill(FRect(box.right - 1, box.y, 1, box.height), paint.RAISED)
    inner = box.inflate(-40, -36)
    painter.text(note.caption, FRect(inner.topleft, (inner.width, 16)), paint.SMALL, paint.FAINT)
    title = FRect(inner.x, inner.y + 20, inner.width, 30)
    painter.text(note.title, title, paint.HEADING, bold=True)
    words = FRect(inner.x, inner.y + 62, inner.width, inner.height - 82 - 42 * len(note.buttons))
    bottom = painter.paragraph(note.text, words, painter.size_to_fit(note.text, words))
    place = FRect(inner.x, bottom + 20, inner.width, 34)
    if len(note.buttons) == 1:
        place.bottom = inner.bottom
    for number, (label, action) in enumerate(note.buttons):
        painter.button(label, place, action, is_main=number == 0 and len(note.buttons) > 1)
        place.y += 42


def _draw_lying(painter: Painter, box: FRect, note: Note) -> None:
    painter.fill(box, paint.GROUND)
    card = box.inflate(-12, -8)
    painter.fill(card.inflate(2, 2), paint.LIT, 9)
    painter.fill(card, paint.GROUND, 8)
    inner = card.inflate(-24, -16)
    right = inner.right
    for number, (label, action) in reversed(list(enumerate(note.buttons))):
        width = painter.width(label, paint.BODY - 1) + 20
        is_main = number == 0 and len(note.buttons) > 1
        painter.button(label, FRect(right - width, inner.y, width, 26), action, is_main)
        right -= width + 6
    painter.text(note.title, FRect(inner.x, inner.y, right - inner.x, 26), 16, bold=True)
    words = FRect(inner.x, inner.y + 32, inner.width, inner.height - 30)
    painter.paragraph(note.text, words, painter.size_to_fit(note.text, words, paint.BODY - 1))
