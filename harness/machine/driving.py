"""Running a game that keeps a status block, and changing its disks when it asks."""

from collections.abc import Callable
from typing import Final

from usaaf.emu import CYCLES_PER_FRAME, Stop
from usaaf.harness.machine import status
from usaaf.harness.machine.apple2 import PATIENCE, Apple2, to_cycles
from usaaf.harness.machine.labelled_machine import BLANK, SIDES
from usaaf.harness.machine.status import Status, Wanted

LONGEST_PHASE: Final = 3600  # seconds
MOST_REQUESTS: Final = 4  # in a row; after that the game is refusing the disk


def disk_wanted(now: Status | None) -> str | None:
    """`side1`, `side2`, or `blank` for the save disk, if the game is waiting for one."""
    if now is None or not now.disk or now.wanted is Wanted.NOTHING:
        return None
    return SIDES[now.disk - 1] if now.disk <= len(SIDES) else BLANK


def serve_disk(apple: Apple2) -> bool:
    """If the game is asking for a disk, put it in and press SPACE. Says whether it was."""
    now = apple.memory.status
    if now is None or (name := disk_wanted(now)) is None:
        return False
    apple.insert(name, now.drive)
    apple.press("SPACE")
    return True


def run_to_question(apple: Apple2, within: float = PATIENCE) -> Status:
    """Run until the game waits for a player, changing disks on the way."""
    for _ in range(MOST_REQUESTS):
        deadline = apple.cycles + to_cycles(within)
        while True:
            stop = apple.advance(deadline - apple.cycles, until_key_poll=True)
            now = apple.memory.status
            if stop is Stop.KEY_POLL and now and now.wanted is not Wanted.NOTHING:
                break
            if apple.cycles >= deadline:
                raise apple.failure(f"the game asked nothing within {within:,g} s")
        if not serve_disk(apple):
            return now
    raise apple.failure("the game refuses the disk that it asks for")


def type_with_disks(apple: Apple2, keys: str) -> None:
    """Type each key when the game looks for one, unless it is asking for a disk."""
    for key in keys:
        for _ in range(MOST_REQUESTS):
            apple.advance(to_cycles(PATIENCE), until_key_poll=True)
            if not serve_disk(apple):
                break
        apple.press(key)


def run_until(apple: Apple2, is_done: Callable[[], bool], complaint: str) -> None:
    """Run until something is true at the end of a frame, changing disks on the way."""
    deadline = apple.cycles + to_cycles(PATIENCE)
    while not is_done():
        if apple.cycles > deadline:
            raise apple.failure(f"{complaint} within {PATIENCE} s")
        apple.advance(CYCLES_PER_FRAME)
        serve_disk(apple)


def run_until_written(apple: Apple2, label: str) -> None:
    """Run until the game writes to a byte, changing disks on the way."""
    address, deadline = apple.address(label), apple.cycles + to_cycles(LONGEST_PHASE)
    serve_disk(apple)
    if (now := apple.memory.status) and now.disk:
        _serve_coming_disk(apple)
    watched = (address, status.DISK_ADDRESS)
    try:
        while True:
            for byte in watched:
                apple.machine.set_watchpoint(byte)
            if apple.advance(deadline - apple.cycles) is not Stop.WATCHPOINT:
                raise apple.failure(f"{label} did not change within {LONGEST_PHASE:,} s")
            if apple.machine.stop_address == address:
                return
            if apple.peek(status.DISK_ADDRESS):
                apple.machine.set_watchpoint(status.DISK_ADDRESS, on=False)
                _serve_coming_disk(apple)
    finally:
        for byte in watched:
            apple.machine.set_watchpoint(byte, on=False)


def _serve_coming_disk(apple: Apple2) -> None:
    """The game names the disk a little before it waits for the key."""
    apple.advance(to_cycles(PATIENCE), until_key_poll=True)
    serve_disk(apple)
