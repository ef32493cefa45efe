"""The video switches at $C050-$C057, and what the video circuit reads from memory."""

from typing import Annotated, Final

from usaaf.emu.devices.board import Board, peek
from usaaf.emu.fields import Cells
from usaaf.emu.jit import compiled, inlined

TEXT: Final = 1
MIXED: Final = 2
PAGE_2: Final = 4
HIRES: Final = 8

ROWS: Final = 24
COLUMNS: Final = 40
FIRST_MIXED_ROW: Final = 20
TEXT_PAGE: Final = 0x0400
HIRES_PAGE: Final = 0x2000
CYCLES_PER_LINE: Final = 65
LINES_PER_FRAME: Final = 262

MOST_AWAITED: Final = 32


class Screen(Board):
    """The video circuit's part of the record."""

    video_mode: Annotated[int, range(16)]
    awaited_count: int
    awaited_lengths: Annotated[memoryview, Cells("B", MOST_AWAITED)]
    awaited_glyphs: Annotated[memoryview, Cells("B", MOST_AWAITED * COLUMNS)]


@inlined
def set_video_switch(m: Screen, address: int) -> None:
    switch = 1 << (address >> 1 & 3)
    m.video_mode = m.video_mode | switch if address & 1 else m.video_mode & ~switch


@inlined
def page_start(m: Screen, first_page: int) -> int:
    return 2 * first_page if m.video_mode & PAGE_2 else first_page


@inlined
def row_offset(row: int) -> int:
    return 128 * (row & 7) + COLUMNS * (row >> 3)


@inlined
def first_text_row(m: Screen) -> int:
    if m.video_mode & TEXT:
        return 0
    return FIRST_MIXED_ROW if m.video_mode & MIXED else ROWS


@compiled
def floating_bus(m: Screen, cycle: int) -> int:
    """The byte last fetched for the screen, which is what an address with no device reads as."""
    across = max(cycle % CYCLES_PER_LINE - 1, 0)
    line = cycle // CYCLES_PER_LINE % LINES_PER_FRAME
    if line > 0xFF:
        line -= LINES_PER_FRAME - 0x100
    offset = across & 7 | (13 + (across >> 3) + 5 * (line >> 6) & 15) << 3 | (line >> 3 & 7) << 7
    in_text = m.video_mode & TEXT or (m.video_mode & MIXED and line & 0xA0 == 0xA0)
    if m.video_mode & HIRES and not in_text:
        return peek(m, page_start(m, HIRES_PAGE) + 1024 * (line & 7) + offset)
    return peek(m, page_start(m, TEXT_PAGE) + offset)


@compiled
def shows_awaited_text(m: Screen) -> bool:
    for text in range(m.awaited_count):
        first = text * COLUMNS
        length = m.awaited_lengths[text]
        for row in range(first_text_row(m), ROWS):
            start = page_start(m, TEXT_PAGE) + row_offset(row)
            for address in range(start, start + COLUMNS - length + 1):
                same = 0
                while (
                    same < length
                    and m.memory[address + same & 0xFFFF] & 0x3F == m.awaited_glyphs[first + same]
                ):
                    same += 1
                if same == length:
                    return True
    return False
