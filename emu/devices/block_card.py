"""A hard-disk card of our own design. rom/firmware/block_card.s makes it a ProDOS block device.

    $C0n0  write: carry out a ProDOS command; read: its error code, or 0
    $C0n1  write: the unit, whose bit 7 asks for a second drive
    $C0n2  write: the block's low byte, and $C0n3 its high one; read: the same of the disk's size
    $C0n4  read: the next byte of the card's buffer
    $C0n5  write: the next byte of the buffer

Naming a block or giving a command goes back to the buffer's start. A command pauses the run for
the host, which moves one whole block between the buffer and the disk.
"""

from typing import Annotated, Final

from usaaf.emu.devices.board import READ, Board
from usaaf.emu.fields import Address, Byte, Cells, Flag
from usaaf.emu.jit import compiled

BLOCK_SIZE: Final = 512
COMMAND: Final = 0
UNIT: Final = 1
BLOCK_LOW: Final = 2
BLOCK_HIGH: Final = 3
DATA_OUT: Final = 4
DATA_IN: Final = 5


class BlockCard(Board):
    """The card's part of the record."""

    block_slot: Annotated[int, range(8)]  # 0 if there is no card
    block_command: Byte
    block_command_due: Flag
    block_error: Byte
    block_unit: Byte
    block_number: Address
    block_index: Annotated[int, range(BLOCK_SIZE)]
    block_count: int
    block_buffer: Annotated[memoryview, Cells("B", BLOCK_SIZE, saved=True)]


@compiled
def access_block_card(m: BlockCard, register: int, value: int) -> int:
    """Touch a register, writing `value` or with READ, and return what is on the bus."""
    index = m.block_index
    if value == READ:
        if register == DATA_OUT:
            m.block_index = (index + 1) % BLOCK_SIZE
            return m.block_buffer[index]
        if register in (BLOCK_LOW, BLOCK_HIGH):
            return m.block_count >> 8 * (register - BLOCK_LOW) & 0xFF
        return m.block_error
    m.block_index = 0
    if register == DATA_IN:
        m.block_buffer[index] = value
        m.block_index = (index + 1) % BLOCK_SIZE
    elif register == COMMAND:
        m.block_command, m.block_command_due, m.deadline = value, 1, 0
    elif register == UNIT:
        m.block_unit = value
    elif register == BLOCK_LOW:
        m.block_number = m.block_number & 0xFF00 | value
    elif register == BLOCK_HIGH:
        m.block_number = m.block_number & 0x00FF | value << 8
    return value
