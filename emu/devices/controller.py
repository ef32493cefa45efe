"""The Disk II card: sixteen switches, and the sequencer between its latch and the disk's bits.

    Q7  Q6
    off off  read: bits shift into the latch, which holds a whole nibble for about 7.5 cycles
    off on   sense write protection, which also puts the sequencer in a known state
    on  off  write: a bit leaves the latch every 4 cycles
    on  on   write, but at each of those moments load the latch from whatever is on the bus

The disk is turned lazily: each access first catches up with the bits that have passed.
"""

from typing import Annotated, Final

from usaaf.emu.devices.board import halt
from usaaf.emu.devices.drive import QUARTER_TRACKS, Drives, select_drive, set_motor, set_phase
from usaaf.emu.fields import NEVER, Byte, Cells, Cycle, Flag
from usaaf.emu.jit import compiled, inlined
from usaaf.emu.stops import Stop

MOST_TRACK_BITS: Final = 0x20000
BIT_CYCLES: Final = 4
TICKS: Final = 1024  # to a cycle: a bit being read lasts no whole number of cycles
HOLD_TICKS: Final = 7 * TICKS // 2  # a nibble outlasts the next one's first bit by this much
FRAMING_BITS: Final = 4096  # more than a sector, so older bits cannot matter to the latch
NOISE_BITS: Final = 16
MOST_ZEROS: Final = 2  # after these the amplifier turns up its gain and hears noise
PHASE_1: Final = 2  # the drive wires this magnet to its write-protect switch
READ: Final = -1  # in place of a value written
UNPORTABLE: Final = Stop.UNPORTABLE_SWITCH.value


class Controller(Drives):
    slot: Annotated[int, range(1, 8)]
    q6: Flag
    q7: Flag
    latch: Byte
    next_nibble_begun: Flag
    zeros: Annotated[int, range(MOST_ZEROS + 1)]
    noise: Annotated[int, range(2**31)]
    bit_began: Annotated[int, range(NEVER * TICKS)]  # in ticks
    next_write: Cycle

    track_drive: Flag  # where the track in the record came from
    track_quarter: Annotated[int, range(QUARTER_TRACKS)]
    track_size: Annotated[int, range(1, MOST_TRACK_BITS + 1)]
    bit_position: Annotated[int, range(MOST_TRACK_BITS)]
    bit_ticks: int
    track_written: int
    has_disk: int
    protected: int
    track: Annotated[memoryview, Cells("B", MOST_TRACK_BITS)]  # a bit to a byte


@inlined
def _noise_byte(m: Controller) -> int:
    m.noise = (m.noise * 1103515245 + 12345) & 0x7FFFFFFF
    return m.noise >> 23


@inlined
def _is_protected(m: Controller) -> bool:
    return m.protected != 0 or m.phases & PHASE_1 != 0


@inlined
def _read_bits(m: Controller, count: int, readable: bool) -> None:
    latch, begun, zeros = m.latch, m.next_nibble_begun, m.zeros
    position, size = m.bit_position, m.track_size
    for _ in range(count):
        bit = m.track[position & (MOST_TRACK_BITS - 1)] & 1 if readable else 0
        position += 1
        if position >= size:
            position = 0
        zeros = (zeros + 1) * (1 - bit)
        if zeros > MOST_ZEROS:
            zeros = MOST_ZEROS
            bit = _noise_byte(m) >> 7
        if latch < 0x80:
            latch = latch << 1 | bit
        elif begun:
            latch, begun = 2 | bit, 0
        else:
            begun = bit
    m.latch, m.next_nibble_begun, m.zeros, m.bit_position = latch, begun, zeros, position


@inlined
def _read_until(m: Controller, cycle: int) -> None:
    count = (cycle * TICKS - m.bit_began) // m.bit_ticks
    if count > 0:
        m.bit_began += count * m.bit_ticks
        readable = m.track_due == NEVER and cycle >= m.readable_at
        heard = FRAMING_BITS if readable else NOISE_BITS
        if count > heard:
            m.bit_position = (m.bit_position + count - heard) % m.track_size
            count = heard
        _read_bits(m, count, readable)
    if m.q6:
        m.latch = 0xFF if _is_protected(m) else 0
        m.next_nibble_begun = 0


@compiled
def _write_bit(m: Controller) -> None:
    if m.has_disk and m.track_due == NEVER and not _is_protected(m):
        byte = m.latch if m.next_write >= m.up_to_speed_at else _noise_byte(m)
        m.track[m.bit_position & (MOST_TRACK_BITS - 1)] = byte >> 7
        m.track_written = 1
    m.bit_position = (m.bit_position + 1) % m.track_size
    m.next_write += BIT_CYCLES


@compiled
def _write_until(m: Controller, cycle: int) -> None:
    overwritten = (cycle - m.next_write) // BIT_CYCLES - m.track_size
    if overwritten > 0:
        m.bit_position = (m.bit_position + overwritten) % m.track_size
        m.next_write += overwritten * BIT_CYCLES
    while m.next_write < cycle:
        m.latch = _noise_byte(m) if m.q6 else m.latch << 1 & 0xFF
        _write_bit(m)
    m.bit_began = cycle * TICKS


@compiled
def turn_disk(m: Controller, cycle: int) -> None:
    """Catch up with all that has passed under the head."""
    if not m.motor:
        m.bit_began = cycle * TICKS
        m.next_write = cycle
    elif m.q7:
        _write_until(m, cycle)
    else:
        _read_until(m, cycle)


@compiled
def _set_switch(m: Controller, switch: int, on: int, cycle: int, value: int) -> None:
    was_loading = m.q6 and m.q7
    if switch < 4:
        set_phase(m, switch, on, cycle)
    elif switch == 4:
        set_motor(m, on, cycle)
    elif switch == 5:
        select_drive(m, on, cycle)
    elif switch == 6:
        m.q6 = on
    else:
        if on and not m.q7:
            # Only from sensing does the sequencer start in step with an indexed store.
            m.next_write = cycle + (1 if m.q6 else 3)
        m.q7 = on

    if m.q6 and m.q7:
        if not m.motor:  # a IIc or IIgs takes this as setting its controller's mode
            halt(m, UNPORTABLE, 0xC080 + 16 * m.slot + 2 * switch + on)
        elif was_loading and value != READ and m.next_write == cycle:
            m.latch = value
            _write_bit(m)


@compiled
def access_controller(m: Controller, address: int, cycle: int, value: int) -> int:
    """Touch a switch, writing `value` or with READ, and return the latch."""
    turn_disk(m, cycle)
    if address & 15 != 0x0C or m.q6:  # polling the latch changes no switch
        _set_switch(m, address >> 1 & 7, address & 1, cycle, value)
    if m.next_nibble_begun and not m.q7 and cycle * TICKS - m.bit_began >= HOLD_TICKS:
        return 1
    return m.latch
