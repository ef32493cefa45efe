"""The 16K language card, switched at $C080-$C08F, which can stand in for the ROM.

Its last 8K go at $E000, and either of its first two 4K banks at $D000. Whatever is to be read
is copied into the processor's memory, so that reading costs nothing extra.
"""

from typing import Annotated, Final

from usaaf.emu.devices.board import MEMORY_END, ROM_START, Board
from usaaf.emu.fields import Cells, Flag
from usaaf.emu.jit import compiled, compiled_as, inlined

BANK_SIZE: Final = 0x1000
COMMON_START: Final = ROM_START + BANK_SIZE
ROM_SIZE: Final = MEMORY_END - ROM_START
CARD_SIZE: Final = ROM_SIZE + BANK_SIZE


class LanguageCard(Board):
    """The card's part of the record."""

    has_language_card: Flag
    card_bank_1: Flag
    card_readable: Flag
    card_writable: Flag
    card_primed: Flag  # the first of the two reads that allow writing has come
    card_ram: Annotated[memoryview, Cells("B", CARD_SIZE, saved=True)]  # bank 1, bank 2, the rest
    rom: Annotated[memoryview, Cells("B", ROM_SIZE, saved=True)]


def _show_byte_by_byte(m: Board, address: int, source: memoryview, start: int, size: int) -> None:
    for offset in range(size):
        m.memory[address + offset & 0xFFFF] = source[start + offset & 0xFFFF]


@compiled_as(_show_byte_by_byte)
def _show(m: Board, address: int, source: memoryview, start: int, size: int) -> None:
    m.memory[address : address + size] = source[start : start + size]


@inlined
def _card_offset(m: LanguageCard, address: int) -> int:
    in_bank_1 = m.card_bank_1 and address < COMMON_START
    return address - ROM_START + (0 if in_bank_1 else BANK_SIZE)


@compiled
def switch_card(m: LanguageCard, address: int, writing: bool) -> None:
    was_readable, was_bank_1 = m.card_readable, m.card_bank_1
    odd = address & 1
    m.card_bank_1 = address >> 3 & 1
    m.card_readable = 1 if odd == address >> 1 & 1 else 0
    if not odd:
        m.card_writable = 0
    elif m.card_primed and not writing:
        m.card_writable = 1
    m.card_primed = 0 if writing else odd

    if m.card_readable and not (was_readable and was_bank_1 == m.card_bank_1):
        _show(m, ROM_START, m.card_ram, _card_offset(m, ROM_START), BANK_SIZE)
        _show(m, COMMON_START, m.card_ram, 2 * BANK_SIZE, 2 * BANK_SIZE)
    elif was_readable and not m.card_readable:
        _show(m, ROM_START, m.rom, 0, ROM_SIZE)


@inlined
def write_card(m: LanguageCard, address: int, value: int) -> None:
    if m.card_writable:
        m.card_ram[_card_offset(m, address) & (CARD_SIZE - 1)] = value
        if m.card_readable:
            m.memory[address] = value
