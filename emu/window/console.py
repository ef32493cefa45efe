"""A machine as someone sitting at it has it: keys typed ahead, a joystick, and named disks."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Final, NamedTuple

from usaaf.disk import DiskError
from usaaf.emu import CYCLES_PER_FRAME, CYCLES_PER_SECOND, Machine, MachineSnapshot, Stop
from usaaf.emu.window.named_disk import Floppy, HardDiskImage, open_named_disk

DRIVES: Final = (1, 2)
LONGEST_WRITE: Final = 60 * CYCLES_PER_SECOND  # formatting a whole disk takes less than half
HARD_DISK_REST: Final = CYCLES_PER_SECOND // 2  # with no block written; then a write is over
CENTRE: Final = 128
NOT_YET: Final = -1  # in place of a key's code: ask again in a frame
MOST_DELAYS: Final = 600  # of those in a row, while other keys wait behind


class Joystick(NamedTuple):
    """Where the stick is, from 0 to 255 each way, and which of its two buttons are down."""

    across: int = CENTRE
    down: int = CENTRE
    buttons: tuple[bool, bool] = (False, False)


class ConsoleListener:
    """Is told of each event just after the machine has had it."""

    def powered_on(self) -> None:
        """The machine was switched off and on."""

    def restored(self) -> None:
        """The machine was put back to a snapshot."""

    def was_reset(self) -> None:
        """RESET was pressed."""

    def took_key(self, code: int) -> None:
        """A key was latched."""

    def took_disk(self, floppy: Floppy | None, drive: int) -> None:
        """A drive got a disk, or was emptied."""

    def moved_joystick(self, joystick: Joystick) -> None:
        """The stick or one of its buttons moved."""


class MachineConsole:
    """Runs the machine, feeds it keys as it asks for them, and keeps its disks' files current."""

    def __init__(self, machine: Machine, spare_folder: Path) -> None:
        """`spare_folder` is for a written disk that its own folder will not take."""
        self.machine = machine
        self.spare_folder = spare_folder
        self.drives: dict[int, Floppy | None] = dict.fromkeys(DRIVES)
        self.hard_disk: HardDiskImage | None = None
        self.joystick = Joystick()
        self.listener = ConsoleListener()
        self.after_run: Callable[[], None] = lambda: None  # so also just before each key
        self.after_move: Callable[[Path, Path], None] = lambda old, new: None  # of a disk's file
        self.warnings: list[str] = []  # for the window to show
        self.fault: Stop | None = None
        self.is_held = False  # `after_run` may set it, to stop the machine at that very point
        self.keys_taken = 0  # of those typed
        self._typed: deque[Iterator[int]] = deque()
        self._delays = 0
        self._unstored: list[Floppy | HardDiskImage] = []
        self._block_written_at: int | None = None  # while a write to the hard disk goes on

    # Keys and the joystick

    def type(self, codes: Iterable[int]) -> None:
        """Each code is drawn only when the program asks for a key, so a generator may look."""
        self._typed.append(iter(codes))

    @property
    def has_keys(self) -> bool:
        """Whether any typed keys are still to be given to the program."""
        return bool(self._typed)

    def drop_keys(self) -> None:
        """Forget those keys."""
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

    def _feed_key(self) -> bool:
        """False if the next key is not to be typed yet."""
        while self._typed and not self.machine.key_waiting:
            if (code := next(self._typed[0], None)) is None:
                self._typed.popleft()
                self._delays = 0
            elif code != NOT_YET:
                self.press(code)
                self.keys_taken += 1
                self._delays = 0
            else:
                self._delays += 1
                if self._delays > MOST_DELAYS and len(self._typed) > 1:
                    self._typed.popleft()
                return False
        return True

    def move_joystick(self, joystick: Joystick) -> None:
        """Set paddles 0 and 1, and buttons 0 and 1."""
        if joystick != self.joystick:
            self.joystick = joystick
            self._set_game_port()
            self.listener.moved_joystick(joystick)

    def _set_game_port(self) -> None:
        across, down, buttons = self.joystick
        for number, position in enumerate((across, down)):
            self.machine.set_paddle(number, position)
            self.machine.set_button(number, buttons[number])

    # Running

    def run(self, cycles: int) -> None:
        """Run for this long, or until the disk stops, the processor halts or it is held."""
        machine = self.machine
        end = machine.cycles + cycles
        is_delayed = False
        while machine.cycles < end and not (self.fault or self.is_held):
            stop = machine.run(
                min(end - machine.cycles, CYCLES_PER_FRAME) if is_delayed else end - machine.cycles,
                until_key_poll=self.has_keys and not is_delayed,
                until_motor_stops=True,
            )
            if stop.is_fault:
                self.fault = stop
            if self.fault or not machine.motor_on:
                self._store_disks()
            self.after_run()
            is_asked = stop is Stop.KEY_POLL and not self.is_held
            is_delayed = is_asked and not self._feed_key()
            if stop is Stop.MOTOR_STOPPED:
                break

    def power_on(self) -> None:
        """Switch off and on."""
        self.finish_writing()
        self.machine.power_on()
        self._begin_again()
        self.listener.powered_on()

    def reset(self) -> None:
        """Press RESET."""
        self.machine.reset()
        self._begin_again()
        self.listener.was_reset()

    def restore(
        self,
        snapshot: MachineSnapshot,
        drives: Mapping[int, Floppy | None],
        hard_disk: HardDiskImage | None = None,
        any_rom: bool = False,
    ) -> None:
        """The machine gets these disks, not the snapshot's copies, so no file is rolled back.

        With `any_rom`, a snapshot that was made with a user's ROM makes do with the machine's.
        """
        self.finish_writing()
        self.machine.restore(snapshot, any_rom=any_rom)
        for drive in DRIVES:
            floppy = self.drives[drive] = drives[drive]
            self.machine.insert(floppy.disk if floppy else None, drive)
        self.attach(hard_disk)
        self._set_game_port()
        self._begin_again()
        self.listener.restored()

    def _begin_again(self) -> None:
        self.fault, self.is_held = None, False
        self.drop_keys()

    # Disks

    def open_disk(self, path: Path, name: str = "") -> Floppy | HardDiskImage:
        """The disk in a file, with all that was written to it, even if the file lacks that yet."""
        self.finish_writing()
        waiting = (named for named in self._unstored if named.path == path.resolve())
        return next(waiting, None) or open_named_disk(path, name)

    def insert(self, floppy: Floppy | None, drive: int = 1) -> None:
        """Put a disk in a drive, taking it out of the other if it is there."""
        self.finish_writing()
        for other, inserted in self.drives.items():
            is_same = floppy and inserted and (floppy.path or floppy) == (inserted.path or inserted)
            if is_same and other != drive:
                self._put(None, other)
        self._put(floppy, drive)
        self._pass_on_warnings(floppy)

    def _put(self, floppy: Floppy | None, drive: int) -> None:
        self.machine.insert(floppy.disk if floppy else None, drive)
        self.drives[drive] = floppy
        self.listener.took_disk(floppy, drive)

    def attach(self, hard_disk: HardDiskImage | None) -> None:
        """Fit a hard disk, which then boots before the floppies, or take it away."""
        if self.hard_disk and self._block_written_at is not None:
            self.finish_writing()
        self.machine.attach(hard_disk.disk if hard_disk else None)
        self.hard_disk = hard_disk
        self._pass_on_warnings(hard_disk)

    def _pass_on_warnings(self, named: Floppy | HardDiskImage | None) -> None:
        if named:
            self.warnings.extend(named.warnings)
            named.warnings = ()

    @property
    def may_be_writing(self) -> bool:
        """Whether a disk that has a file is in use, and could be half written."""
        return not self.fault and (self._block_written_at is not None or self._floppy_may_change)

    @property
    def _floppy_may_change(self) -> bool:
        floppy = self.drives[self.machine.selected_drive]
        is_writable = floppy and floppy.path and not floppy.disk.write_protected
        return bool(is_writable) and self.machine.motor_on

    def finish_writing(self) -> None:
        """Let such a disk come to rest, so that no file gets half of what was meant for it."""
        machine = self.machine
        if not self.fault and self._floppy_may_change:
            machine.run(LONGEST_WRITE, until_motor_stops=True)
        self._store_disks()
        for _ in range(LONGEST_WRITE // HARD_DISK_REST):
            if self.fault or self._block_written_at is None:
                break
            machine.run(HARD_DISK_REST)
            self._store_disks()
        self._store_disks(is_final=True)

    def _store_disks(self, is_final: bool = False) -> None:
        written = {id(disk) for disk in self.machine.take_written_disks()}
        fresh: list[Floppy | HardDiskImage] = [
            floppy for floppy in self.drives.values() if floppy and id(floppy.disk) in written
        ]
        if self.hard_disk:
            now = self.machine.cycles
            if id(self.hard_disk.disk) in written:
                self._block_written_at = now
            then = self._block_written_at
            if then is not None and (is_final or self.fault or now - then >= HARD_DISK_REST):
                self._block_written_at = None
                fresh.append(self.hard_disk)
        if fresh:
            self._unstored = list(dict.fromkeys([*self._unstored, *fresh]))
            self.retry_disks()

    def retry_disks(self, quietly: bool = False) -> None:
        """Write back each disk whose file is behind. `quietly` tells of no further failure."""
        for named in list(self._unstored):
            old = named.path
            try:
                news = named.store(self.spare_folder)
            except DiskError as error:
                if not quietly:
                    self.warnings.append(str(error))
                continue
            self._unstored.remove(named)
            self.warnings += [news] if news else []
            if old and named.path and named.path != old:
                self.after_move(old, named.path)

    @property
    def unstored_names(self) -> list[str]:
        """Of the disks whose files lack something that was written to them."""
        return [named.name for named in self._unstored]

    def is_stored(self, floppy: Floppy) -> bool:
        """Whether its file has all that the program has finished writing to it."""
        return floppy not in self._unstored
