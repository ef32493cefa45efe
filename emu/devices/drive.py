"""The mechanism of the two Disk II drives: the motor and the head's stepper.

Only the selected drive has power. Its head travels at a finite speed towards the magnets that are
on, so steps that come too fast are lost, and it reads noise until it has settled. Then the run
pauses for the host to put the bits of that track in the record.
"""

from typing import Annotated, Final

from usaaf.emu.devices.board import CYCLES_PER_SECOND, Board
from usaaf.emu.fields import NEVER, Cycle, Flag
from usaaf.emu.jit import compiled, inlined

QUARTER_TRACKS: Final = 160
QUARTER_CYCLES: Final = 2_000  # to cross a quarter track; DOS allows 2.8 ms at its fastest
READ_SETTLE_CYCLES: Final = 3_000  # from the head's arriving; some loaders allow only 4 ms
WRITE_SETTLE_CYCLES: Final = CYCLES_PER_SECOND // 100
RUN_ON_CYCLES: Final = CYCLES_PER_SECOND
TURN_CYCLES: Final = CYCLES_PER_SECOND // 5  # 300 rpm
INNERMOST: Final = (QUARTER_TRACKS - 1) * QUARTER_CYCLES

# Where each set of magnets pulls, in quarter tracks; the pattern repeats every eight.
BALANCED: Final = 8
PULL: Final = bytes([BALANCED, 0, 2, 1, 4, BALANCED, 3, 2, 6, 7, BALANCED, 0, 5, 6, 4, BALANCED])

Travel = Annotated[int, range(INNERMOST + 1)]  # a head's place, in cycles of travel from track 0


class Drives(Board):
    """The drives' part of the record."""

    turn_cycles: Annotated[int, range(TURN_CYCLES // 2, 2 * TURN_CYCLES + 1)]
    spin_up_cycles: Cycle
    drive: Flag  # 0 is drive 1
    phases: Annotated[int, range(16)]
    motor: Flag
    motor_stops_at: Cycle
    readable_at: Cycle  # reading tolerates a slow disk
    up_to_speed_at: Cycle  # writing does not, nor a head that still rings
    head: Travel
    other_head: Travel
    head_target: Travel
    head_moved_at: Cycle
    head_steps: int  # pulls on the head, those against its stop too
    track_due: Cycle  # when to fetch the track, or NEVER once it is under the head


@inlined
def quarter_track(m: Drives) -> int:
    return (m.head + QUARTER_CYCLES // 2) // QUARTER_CYCLES


@inlined
def move_head(m: Drives, cycle: int) -> None:
    reach = cycle - m.head_moved_at
    m.head += max(-reach, min(reach, m.head_target - m.head))
    m.head_moved_at = cycle


@inlined
def _call_scheduler(m: Drives, cycle: int) -> None:
    m.deadline = min(m.deadline, cycle)


@compiled
def aim_head(m: Drives, cycle: int) -> None:
    """Send the head where the magnets now pull it."""
    move_head(m, cycle)
    quarter = quarter_track(m)
    pull = PULL[m.phases & 15]
    if m.motor and pull != BALANCED:
        offset = (pull - quarter + 4 & 7) - 4
        if offset != -4:  # a magnet dead opposite pulls neither way
            quarter += offset
    if quarter * QUARTER_CYCLES != m.head_target and quarter != quarter_track(m):
        m.head_steps += 1
    m.head_target = max(0, min(INNERMOST, quarter * QUARTER_CYCLES))
    if m.head_target != m.head:
        arrival = cycle + abs(m.head_target - m.head)
        m.track_due = arrival + READ_SETTLE_CYCLES
        m.up_to_speed_at = max(m.up_to_speed_at, arrival + WRITE_SETTLE_CYCLES)
        _call_scheduler(m, m.track_due)


@inlined
def set_phase(m: Drives, phase: int, on: int, cycle: int) -> None:
    m.phases = m.phases & ~(1 << phase) | on << phase
    aim_head(m, cycle)


@inlined
def _spin_up(m: Drives, cycle: int) -> None:
    m.readable_at = cycle + m.spin_up_cycles * 3 // 4
    m.up_to_speed_at = cycle + m.spin_up_cycles


@inlined
def set_motor(m: Drives, on: int, cycle: int) -> None:
    if on:
        m.motor_stops_at = NEVER
        if not m.motor:
            m.motor = 1
            _spin_up(m, cycle)
            aim_head(m, cycle)
    elif m.motor and m.motor_stops_at == NEVER:
        m.motor_stops_at = cycle + RUN_ON_CYCLES
        _call_scheduler(m, m.motor_stops_at)


@inlined
def stop_motor(m: Drives, cycle: int) -> None:
    m.motor = 0
    m.motor_stops_at = NEVER
    aim_head(m, cycle)


@inlined
def select_drive(m: Drives, drive: int, cycle: int) -> None:
    if drive == m.drive:
        return
    move_head(m, cycle)
    m.drive = drive
    m.head, m.other_head = m.other_head, m.head
    m.head_target = m.head
    m.track_due = cycle
    _call_scheduler(m, cycle)
    _spin_up(m, cycle)
    aim_head(m, cycle)
