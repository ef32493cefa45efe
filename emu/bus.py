"""The slow path of a memory access: devices, ROM, watchpoints and the checks of strict mode."""

from typing import Final

from usaaf.emu.devices.block_card import access_block_card
from usaaf.emu.devices.board import (
    COUNTED,
    HOLE,
    IO,
    RAM,
    READ,
    ROM_START,
    UNWRITTEN,
    WATCHED,
    halt,
    marks_at,
    peek,
)
from usaaf.emu.devices.controller import LATCH, UNPORTABLE, access_controller, poll_latch
from usaaf.emu.devices.game_port import game_input_is_high, trigger_paddles
from usaaf.emu.devices.keyboard import clear_strobe, read_key
from usaaf.emu.devices.language_card import switch_card, write_card
from usaaf.emu.devices.screen import floating_bus, set_video_switch
from usaaf.emu.devices.speaker import toggle_speaker
from usaaf.emu.jit import compiled
from usaaf.emu.state import State
from usaaf.emu.stops import Stop

WATCHPOINT: Final = Stop.WATCHPOINT.value
CODE_OVERWRITTEN: Final = Stop.CODE_OVERWRITTEN.value
SCREEN_HOLE: Final = Stop.SCREEN_HOLE.value
UNWRITTEN_READ: Final = Stop.UNWRITTEN_READ.value

# $C0n0-$C0nF, by n
KEY_LATCH: Final = 0
KEY_STROBE: Final = 1
SPEAKER: Final = 3
VIDEO: Final = 5
GAME_INPUTS: Final = 6
PADDLE_TRIGGER: Final = 7
SLOT_0: Final = 8
LAST_BANK_SWITCH: Final = 0xC00B  # on a IIe the odd addresses up to here switch memory away


@compiled
def access_device(m: State, address: int, cycle: int, value: int) -> int:
    """Touch an address in $C0xx, writing `value` or with READ, and return what is on the bus."""
    device = address >> 4 & 15
    if device == SLOT_0 + m.slot:
        latch = access_controller(m, address, cycle, value)
        if not address & 1:
            return latch
    elif device == KEY_LATCH:
        if value == READ:
            return read_key(m, cycle)
        if address & 1 and address <= LAST_BANK_SWITCH:
            halt(m, UNPORTABLE, address)
    elif device == KEY_STROBE:
        clear_strobe(m)
    elif device == SPEAKER:
        toggle_speaker(m, cycle)
    elif device == VIDEO and not address & 8:
        set_video_switch(m, address)
    elif device == GAME_INPUTS:
        high = 0x80 if game_input_is_high(m, address, cycle) else 0
        return floating_bus(m, cycle) & 0x7F | high
    elif device == PADDLE_TRIGGER:
        trigger_paddles(m, cycle)
    elif device == SLOT_0 and m.has_language_card:
        switch_card(m, address, value != READ)
    elif device == SLOT_0 + m.block_slot and m.block_slot:
        return access_block_card(m, address & 15, value)
    return floating_bus(m, cycle)


@compiled
def trapped_read(m: State, address: int, cycle: int) -> int:
    if address == LATCH + 16 * m.slot and m.motor and not (m.q6 or m.q7):
        return poll_latch(m, cycle)  # by far the commonest access
    if m.marks[address & 0xFFFF] & IO:
        return access_device(m, address, cycle, READ)
    halt(m, UNWRITTEN_READ, address)
    return peek(m, address)


@compiled
def trapped_write(m: State, address: int, cycle: int, value: int) -> None:
    address &= 0xFFFF
    marks = marks_at(m, address)
    if marks & RAM:
        m.memory[address] = value
        m.marks[address] = marks & ~UNWRITTEN
    elif marks & IO:
        access_device(m, address, cycle, value)
    elif address >= ROM_START:
        write_card(m, address, value)

    if marks & WATCHED:
        halt(m, WATCHPOINT, address)
    if marks & HOLE and m.booted:
        halt(m, SCREEN_HOLE, address)
    if marks & COUNTED and m.executions[address]:
        halt(m, CODE_OVERWRITTEN, address)
