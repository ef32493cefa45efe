"""The Disk II card: sixteen switches, and the sequencer between its latch and the disk's bits.

    Q7  Q6
    off off  read: bits shift into the latch, which holds a whole nibble until the next has two bits
    off on   sense write protection, which also puts the sequencer in a known state
    on  off  write: a bit leaves the latch every 4 cycles
    on  on   write, but at each of those moments load the latch from whatever is on the bus

The disk is turned lazily: each access first catches up with the bits that have passed.
"""

from typing import Annotated, Final

from usaaf.emu.devices.board import READ, halt
from usaaf.emu.devices.drive import QUARTER_TRACKS, Drives, select_drive, set_motor, set_phase
from usaaf.emu.fields import NEVER, Byte, Cells, Cycle, Flag
from usaaf.emu.jit import compiled, inlined
from usaaf.emu.stops import Stop

MOST_TRACK_BITS: Final = 0x20000
BIT_CYCLES: Final = 4
TICKS: Final = 1024  # to a cycle: a bit being read lasts no whole number of cycles
FRAMING_BITS: Final = 4096  # more than a sector, so older bits cannot matter to the latch
NOISE_BITS: Final = 16
MOST_ZEROS: Final = 3  # after these the amplifier turns up its gain and hears noise
PHASE_1: Final = 2  # the drive wires this magnet to its write-protect switch
LATCH: Final = 0xC08C  # plus 16 times the slot
UNPORTABLE: Final = Stop.UNPORTABLE_SWITCH.value

# By the latest bits, from the last one bit before a run of up to 8: the zeros that they end in.
NOISY: Final = 0xFF  # in place of that count, if there are too many zeros anywhere
ENDING_ZEROS: Final = bytes(
    NOISY if "0" * (MOST_ZEROS + 1) in digits else len(digits) - len(digits.rstrip("0"))
    for digits in map("{:b}".format, range(2 << MOST_ZEROS + 8))
)


class Controller(Drives):
    """The card's part of the record."""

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
    track: Annotated[memoryview, Cells("B", MOST_TRACK_BITS // 8 + 1)]  # high bit first


@inlined
def _noise_byte(m: Controller) -> int:
    m.noise = (m.noise * 1103515245 + 12345) & 0x7FFFFFFF
    return m.noise >> 23


@inlined
def _is_protected(m: Controller) -> bool:
    return m.protected != 0 or m.phases & PHASE_1 != 0


@compiled
def _read_bits(m: Controller, count: int, readable: bool) -> None:
    """The sequencer's reading, a bit at a time."""
    latch, begun, zeros = m.latch, m.next_nibble_begun, m.zeros
    position, size = m.bit_position, m.track_size
    for _ in range(count):
        bit = m.track[position >> 3] >> (~position & 7) & 1 if readable else 0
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
def _read_run(m: Controller, count: int) -> None:
    """The same as `_read_bits` for up to 8 readable bits, but all at once if none is noise."""
    position, latch, begun = m.bit_position, m.latch, m.next_nibble_begun
    pair = m.track[position >> 3] << 8 | m.track[(position >> 3) + 1]
    bits = (pair << (position & 7) & 0xFFFF) >> 16 - count
    zeros = ENDING_ZEROS[1 << m.zeros + count | bits]
    is_whole = latch >> 7
    if zeros == NOISY or position + count >= m.track_size or begun > is_whole:
        _read_bits(m, count, True)
        return
    nibble = latch * is_whole
    growing = (begun if is_whole else latch) << count | bits
    if growing >= 0x80:
        spare = growing.bit_length() - 8
        nibble, growing = growing >> spare, growing & (1 << spare) - 1
    holds = nibble != 0 and growing < 2
    m.latch, m.next_nibble_begun = nibble if holds else growing, growing if holds else 0
    m.zeros, m.bit_position = zeros, position + count


@compiled
def _read_many(m: Controller, count: int, readable: bool) -> None:
    heard = FRAMING_BITS if readable else NOISE_BITS
    if count > heard:
        m.bit_position = (m.bit_position + count - heard) % m.track_size
        count = heard
    if not readable:
        _read_bits(m, count, False)
        return
    while count > 0:
        _read_run(m, min(count, 8))
        count -= 8


@inlined
def _read_until(m: Controller, cycle: int) -> None:
    count = (cycle * TICKS - m.bit_began) // m.bit_ticks
    if count > 0:
        m.bit_began += count * m.bit_ticks
        readable = m.track_due == NEVER and cycle >= m.readable_at
        if readable and count <= 8:
            _read_run(m, count)
        else:
            _read_many(m, count, readable)
    if m.q6:
        m.latch = 0xFF if _is_protected(m) else 0
        m.next_nibble_begun = 0


@compiled
def _write_bit(m: Controller) -> None:
    if m.has_disk and m.track_due == NEVER and not _is_protected(m):
        byte = m.latch if m.next_write >= m.up_to_speed_at else _noise_byte(m)
        at, shift = m.bit_position >> 3, m.bit_position & 7
        m.track[at] = m.track[at] & ~(0x80 >> shift) | (byte & 0x80) >> shift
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
    if address & 15 != LATCH & 15 or m.q6:  # polling the latch changes no switch
        _set_switch(m, address >> 1 & 7, address & 1, cycle, value)
    return m.latch


@inlined
def poll_latch(m: Controller, cycle: int) -> int:
    """What `access_controller` comes to for a read of LATCH, with the motor on and Q6, Q7 off."""
    _read_until(m, cycle)
    return m.latch
