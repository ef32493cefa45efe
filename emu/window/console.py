"""A machine as someone sitting at it has it: keys typed ahead, and named disks in its drives."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Final

from usaaf.disk import DiskError
from usaaf.emu import CYCLES_PER_FRAME, CYCLES_PER_SECOND, Machine, Snapshot, Stop
from usaaf.emu.window.floppy import Floppy

DRIVES: Final = (1, 2)
LONGEST_WRITE: Final = 60 * CYCLES_PER_SECOND  # formatting a whole disk takes about half


class ConsoleListener:
    """Is told of each event just after the machine has had it."""

    def powered_on(self) -> None: ...
    def restored(self) -> None: ...
    def was_reset(self) -> None: ...
    def took_key(self, code: int) -> None: ...
    def took_disk(self, floppy: Floppy | None, drive: int) -> None: ...


class Console:
    def __init__(self, machine: Machine, refuge: Path) -> None:
        """`refuge` is a folder for a written disk that its own folder will not take."""
        self.machine = machine
        self.refuge = refuge
        self.drives: dict[int, Floppy | None] = dict.fromkeys(DRIVES)
        self.listener = ConsoleListener()
        self.attend: Callable[[], None] = lambda: None  # before each key, and after each run
        self.warnings: list[str] = []  # for the window to show
        self.fault: Stop | None = None
        self.keys_taken = 0  # of those typed
        self._typed: deque[Iterator[int]] = deque()
        self._unstored: list[Floppy] = []

    # Keys

    def type(self, codes: Iterable[int]) -> None:
        """Each code is drawn only when the program asks for a key, so a generator may look."""
        self._typed.append(iter(codes))

    @property
    def has_keys(self) -> bool:
        return bool(self._typed)

    def drop_keys(self) -> None:
        self._typed.clear()

    def press(self, code: int) -> None:
        """Latch a key now, ahead of those typed."""
        if self.machine.offer_key(code):
            self.listener.took_key(code)

    @property
    def wants_key(self) -> bool:
        """Whether the program has just looked at an empty keyboard."""
        machine = self.machine
        recently = max(0, machine.cycles - CYCLES_PER_FRAME)
        return machine.last_key_poll >= recently and not machine.key_waiting

    def _feed_key(self) -> None:
        while self._typed and not self.machine.key_waiting:
            if (code := next(self._typed[0], None)) is None:
                self._typed.popleft()
            else:
                self.press(code)
                self.keys_taken += 1

    # Running

    def run(self, cycles: int) -> None:
        """Run for this long, or until the disk stops or the processor halts."""
        machine = self.machine
        end = machine.cycles + cycles
        while machine.cycles < end and not self.fault:
            stop = machine.run(
                end - machine.cycles, until_key_poll=self.has_keys, until_motor_stops=True
            )
            if stop.is_fault:
                self.fault = stop
            if self.fault or not machine.motor_on:
                self.store_disks()
            self.attend()
            if stop is Stop.KEY_POLL:
                self._feed_key()
            elif stop is Stop.MOTOR_STOPPED:
                break

    def power_on(self) -> None:
        self.finish_writing()
        self.machine.power_on()
        self._begin_again()
        self.listener.powered_on()

    def reset(self) -> None:
        self.machine.reset()
        self._begin_again()
        self.listener.was_reset()

    def restore(self, snapshot: Snapshot, drives: Mapping[int, Floppy | None]) -> None:
        """The drives get `drives`, not the snapshot's copies, so no file is rolled back."""
        self.finish_writing()
        self.machine.restore(snapshot)
        for drive in DRIVES:
            floppy = self.drives[drive] = drives[drive]
            self.machine.insert(floppy.disk if floppy else None, drive)
        self._begin_again()
        self.listener.restored()

    def _begin_again(self) -> None:
        self.fault = None
        self.drop_keys()

    # Disks

    def insert(self, floppy: Floppy | None, drive: int = 1) -> None:
        """Put a disk in a drive, taking it out of the other if it is there."""
        self.finish_writing()
        for other, inserted in self.drives.items():
            is_same = floppy and inserted and (floppy.path or floppy) == (inserted.path or inserted)
            if is_same and other != drive:
                self._put(None, other)
        self._put(floppy, drive)
        if floppy and floppy.warnings:
            self.warnings.extend(floppy.warnings)
            floppy.warnings = ()

    def _put(self, floppy: Floppy | None, drive: int) -> None:
        self.machine.insert(floppy.disk if floppy else None, drive)
        self.drives[drive] = floppy
        self.listener.took_disk(floppy, drive)

    @property
    def may_be_writing(self) -> bool:
        """Whether a disk that has a file is turning, and could be written."""
        floppy = self.drives[self.machine.selected_drive]
        if not floppy or not floppy.path or floppy.disk.write_protected:
            return False
        return self.machine.motor_on and not self.fault

    def finish_writing(self) -> None:
        """Let such a disk stop, so that no file gets half of what was meant for it."""
        if self.may_be_writing:
            self.machine.run(LONGEST_WRITE, until_motor_stops=True)
        self.store_disks()

    def store_disks(self) -> None:
        """Write back the disks that were written. One that fails is tried again with the next."""
        written = {id(disk) for disk in self.machine.take_written_disks()}
        if fresh := [f for f in self.drives.values() if f and id(f.disk) in written]:
            self._unstored = list(dict.fromkeys([*self._unstored, *fresh]))
            self.retry_disks()

    def retry_disks(self) -> None:
        for floppy in list(self._unstored):
            try:
                if news := floppy.store(self.refuge):
                    self.warnings.append(news)
                self._unstored.remove(floppy)
            except DiskError as error:
                self.warnings.append(str(error))

    def is_stored(self, floppy: Floppy) -> bool:
        return floppy not in self._unstored
