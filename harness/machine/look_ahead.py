"""What a busy program is going to do, found on a copy of the machine so that nothing changes."""

from typing import Final

from usaaf.emu import CYCLES_PER_FRAME, CYCLES_PER_SECOND, Machine, Stop

LONGEST_HALT: Final = 4  # instructions in a loop that does nothing
LONGEST_KEY_LOOP: Final = 200  # cycles between the polls of a program that only waits for a key
GLANCE: Final = CYCLES_PER_SECOND // 10
DRAWING_TIME: Final = 60 * CYCLES_PER_FRAME


def cycles_of_work(copy: Machine, most: int) -> int | None:
    """How long until it looks for a key, halts or crashes. None if that is over `most`."""
    began = copy.cycles
    while copy.cycles - began < most:
        worked = copy.cycles - began
        if _has_halted(copy):
            return worked
        if copy.run(GLANCE, until_key_poll=True) is not Stop.TIME:
            return copy.cycles - began
    return None


def rows_after_work(copy: Machine, most: int) -> list[str]:
    """The screen when a program that only glances at the keyboard has come to wait for a key.

    One that goes on changing its picture is an animation, and gives its screen as it is now.
    """
    rows, picture, deadline = copy.text(), copy.video_key(), copy.cycles + most
    while copy.cycles < deadline:
        if _is_waiting_for_key(copy) or _has_halted(copy):
            return copy.text()
        if copy.run(GLANCE).is_fault:
            break
        if copy.video_key() != picture:
            deadline = min(deadline, copy.cycles + DRAWING_TIME)
    return rows


def _is_waiting_for_key(copy: Machine) -> bool:
    return all(copy.run(LONGEST_KEY_LOOP, until_key_poll=True) is Stop.KEY_POLL for _ in range(2))


def _has_halted(copy: Machine) -> bool:
    """Whether it goes round a short loop that changes nothing, such as `jmp *`."""
    registers, ram = copy.registers, copy.ram.tobytes()
    for _ in range(LONGEST_HALT):
        copy.step()
        if copy.registers == registers:
            return not copy.motor_on and copy.ram.tobytes() == ram
    return False
