"""The screen, computed from memory a frame at a time.

The Apple sends only dots, 560 to a line. A colour set sees every four as one cycle of its colour
carrier, so the pattern of the dots is the colour. `ntsc` decodes them as such a set does, fringes
and all. `color` gives each hi-res dot the colour its programmer meant, and keeps text white.
"""

from functools import cache
from typing import Final, Literal, get_args

import numpy as np
from numpy.typing import NDArray

from usaaf.emu.devices import screen
from usaaf.emu.devices.board import CYCLES_PER_FRAME
from usaaf.emu.devices.screen import COLUMNS, ROWS, Screen, first_text_row, page_start
from usaaf.emu.errors import EmulatorError

Monitor = Literal["color", "ntsc", "green", "amber", "white"]
Bytes = NDArray[np.uint8]
Dots = NDArray[np.int32]  # the 14 dots of each cell, the leftmost in bit 0

MONITORS: Final[tuple[Monitor, ...]] = get_args(Monitor)
WIDTH: Final = 560
HEIGHT: Final = 192
CELL_DOTS: Final = 14
CELL_LINES: Final = 8
CHARSET_SIZE: Final = 256 * CELL_LINES
FLASH_CYCLES: Final = 16 * CYCLES_PER_FRAME

PHOSPHORS: Final = {"green": (51, 255, 102), "amber": (255, 176, 0), "white": (255, 255, 255)}
BLACK, VIOLET, BLUE, ORANGE, GREEN, WHITE = 0, 3, 6, 9, 12, 15
PALETTE: Final = np.array(  # the lo-res colours, each numbered by its four dots
    [
        *((0, 0, 0), (200, 20, 90), (60, 40, 210), (235, 60, 255)),
        *((0, 130, 70), (128, 128, 128), (20, 140, 255), (180, 175, 255)),
        *((110, 90, 0), (255, 106, 30), (160, 160, 160), (255, 150, 200)),
        *((20, 245, 60), (225, 225, 70), (110, 255, 205), (255, 255, 255)),
    ],
    np.uint8,
)
NTSC_REACH: Final = 4  # dots on either side that colour a dot
NTSC_SHARPNESS: Final = 28

_ROW_OFFSETS: Final = np.array([screen.row_offset(row) for row in range(ROWS)])
_TEXT_CELLS: Final = _ROW_OFFSETS[:, None] + np.arange(COLUMNS)
_HIRES_CELLS: Final = (_TEXT_CELLS[:, None] + 1024 * np.arange(8)[:, None]).reshape(HEIGHT, COLUMNS)
_ODD_COLUMN: Final = np.arange(COLUMNS, dtype=np.int32) & 1
_DOUBLED: Final = np.array(
    [sum(3 << 2 * dot for dot in range(7) if byte >> dot & 1) for byte in range(256)], np.int32
)
_ASCII: Final = bytes((code + 0x20 & 0x3F) + 0x20 for code in range(256))


def text_rows(m: Screen) -> list[str]:
    page, first = page_start(m, screen.TEXT_PAGE), first_text_row(m)
    shown = bytes(m.memory[page : page + screen.TEXT_PAGE]).translate(_ASCII).decode()
    starts = map(screen.row_offset, range(first, ROWS))
    return [" " * COLUMNS] * first + [shown[start : start + COLUMNS] for start in starts]


def glyphs_of(text: str) -> bytes | None:
    """The low six bits of the screen codes that spell a text, or None if no row could show it."""
    if len(text) > COLUMNS or not all(" " <= character <= "_" for character in text):
        return None
    return bytes(ord(character) & 0x3F for character in text)


def _shown(m: Screen) -> tuple[Bytes, Bytes]:
    """The bytes of the graphics and of the text below them, a row of the array to each row."""
    memory, first = np.asarray(m.memory), first_text_row(m)
    cells = memory[page_start(m, screen.TEXT_PAGE) :].take(_TEXT_CELLS)
    if not m.video_mode & screen.HIRES:
        return cells[:first], cells[first:]
    lines = _HIRES_CELLS[: first * CELL_LINES]
    return memory[page_start(m, screen.HIRES_PAGE) :].take(lines), cells[first:]


def video_key(m: Screen) -> bytes:
    return b"".join(part.tobytes() for part in _shown(m)) + bytes([first_text_row(m)])


def _beside(cells: Dots, columns: int) -> Dots:
    """For each cell, its neighbour to the left (-1) or right (1); nothing beyond the edges."""
    return np.pad(cells, ((0, 0), (1, 1)))[:, 1 + columns : 1 + columns + COLUMNS]


def _hires_dots(lines: Bytes) -> Dots:
    """Bit 7 delays a byte by one dot, and the last dot before it fills the gap."""
    dots = _DOUBLED.take(lines)
    delayed = dots << 1 & 0x3FFF | _beside(dots, -1) >> 13
    return np.where(lines & 0x80, delayed, dots)


def _lores_colors(rows: Bytes) -> Bytes:
    blocks: Bytes = np.stack([rows & 15, rows >> 4], axis=1).reshape(-1, COLUMNS)
    return blocks.repeat(CELL_LINES // 2, axis=0)


def _lores_dots(rows: Bytes) -> Dots:
    return _lores_colors(rows).astype(np.int32) * 0x1111 >> 2 * _ODD_COLUMN & 0x3FFF


@cache
def _monochrome_table(monitor: str) -> Bytes:
    lit = np.arange(128)[:, None] >> np.arange(7) & 1
    return (lit[..., None] * PHOSPHORS[monitor]).astype(np.uint8).reshape(128, -1)


def _monochrome(dots: Dots, monitor: str) -> Bytes:
    return _monochrome_table(monitor).take(np.stack([dots & 0x7F, dots >> 7], axis=-1), axis=0)


@cache
def _ntsc_table() -> Bytes:
    """The colour of a dot, by its place in the carrier's cycle and the dots within reach.

    Each run of four dots nearby votes for its colour, the nearest most, which is what a set's
    narrow colour filter comes to. Brightness has a wider filter, so the dot itself sharpens it.
    """
    span = 2 * NTSC_REACH + 1
    phase, window = np.divmod(np.arange(4 << span), 1 << span)
    weights = np.array([1, 3, 6, 6, 3, 1]) / 20
    colors = np.zeros((4 << span, 3))
    for first, weight in enumerate(weights):
        turned = (window >> first & 15) << (phase + first - NTSC_REACH) % 4
        colors += weight * PALETTE[(turned | turned >> 4) & 15]
    left, own, right = (window >> place & 1 for place in (0, NTSC_REACH, 2 * NTSC_REACH))
    sharpened = colors + NTSC_SHARPNESS * (2 * own - left - right)[:, None]
    return np.array(np.clip(sharpened, 0, 255).round(), np.uint8)


def _ntsc(dots: Dots) -> Bytes:
    span = 2 * NTSC_REACH + 1
    before = _beside(dots, -1) >> CELL_DOTS - NTSC_REACH
    after = _beside(dots, 1) & (1 << NTSC_REACH) - 1
    run = before | dots << NTSC_REACH | after << CELL_DOTS + NTSC_REACH
    windows = (run[..., None] >> np.arange(CELL_DOTS, dtype=np.int32)).reshape(-1, WIDTH)
    windows &= (1 << span) - 1
    windows |= (np.arange(WIDTH, dtype=np.int32) & 3) << span
    return _ntsc_table().take(windows, axis=0)


@cache
def _crisp_table() -> Bytes:
    """A byte's pixels, by odd column, bit 7, and its seven dots with two more on either side."""
    index = np.arange(1 << 13)[:, None]
    far_left, left, own, right, far_right = (index >> np.arange(7) + n & 1 for n in range(5))
    odd = (index >> 12) + np.arange(7) & 1
    colors = np.array([[VIOLET, GREEN], [BLUE, ORANGE]])
    lit = np.where(left | right, WHITE, colors[index >> 11 & 1, odd])
    between_two_of_a_color = left & right & ~far_left & ~far_right
    dark = np.where(between_two_of_a_color, colors[index >> 11 & 1, 1 - odd], BLACK)
    return PALETTE[np.where(own, lit, dark).repeat(2, axis=1)].reshape(1 << 13, -1)


def _crisp(lines: Bytes) -> Bytes:
    cells = lines.astype(np.int32)
    dots = _beside(cells, -1) >> 5 & 3 | (cells & 0x7F) << 2 | (_beside(cells, 1) & 3) << 9
    return _crisp_table().take(dots | cells >> 7 << 11 | _ODD_COLUMN << 12, axis=0)


class Video:
    """Draws with a character set: 8 lines for each screen code, bit 6 leftmost, never inverted."""

    def __init__(self, charset: bytes) -> None:
        if len(charset) != CHARSET_SIZE:
            raise EmulatorError(
                f"a character set must be {CHARSET_SIZE:,} bytes, not {len(charset):,}"
            )
        leftmost_first = np.unpackbits(np.frombuffer(charset, np.uint8)[:, None], axis=1)[:, 1:]
        lines = np.packbits(leftmost_first, axis=1, bitorder="little").reshape(256, CELL_LINES)
        self._glyphs = [_DOUBLED[lines], _DOUBLED[lines]]  # by the phase of the flash
        self._glyphs[False][:0x40] ^= 0x3FFF
        self._glyphs[True][:0x80] ^= 0x3FFF

    def picture(self, m: Screen, monitor: Monitor, flash: bool | None) -> Bytes:
        """The screen as RGB, 192 lines of 560 dots."""
        if monitor not in MONITORS:
            raise EmulatorError(f"the monitors are {', '.join(MONITORS)}, not {monitor!r}")
        if flash is None:
            flash = m.cycles // FLASH_CYCLES % 2 == 1
        graphics, text = _shown(m)
        letters = self._glyphs[flash].take(text, axis=0).transpose(0, 2, 1).reshape(-1, COLUMNS)
        hires = m.video_mode & screen.HIRES
        if m.video_mode & screen.TEXT:  # the Apple sends no colour burst
            parts = [_monochrome(letters, monitor if monitor in PHOSPHORS else "white")]
        elif monitor == "color":
            top = _crisp(graphics) if hires else PALETTE[_lores_colors(graphics)].repeat(14, axis=1)
            parts = [top, _monochrome(letters, "white")]
        else:
            dots = np.vstack([_hires_dots(graphics) if hires else _lores_dots(graphics), letters])
            parts = [_ntsc(dots) if monitor == "ntsc" else _monochrome(dots, monitor)]
        return np.concatenate([part.reshape(-1, WIDTH, 3) for part in parts])
