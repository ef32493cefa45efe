"""A machine with its labels and disks, which runs until something happens or goes wrong.

`Apple2` adds the verbs of the script language to this.
"""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, Final, NamedTuple

from usaaf import emu
from usaaf.asm import Program
from usaaf.disk import Disk, HardDisk
from usaaf.disk.files import read_medium
from usaaf.disk.formats.image import Medium
from usaaf.emu import CYCLES_PER_FRAME, Core, Machine, Stop
from usaaf.harness.errors import CheckFailed, HarnessError
from usaaf.harness.machine import builds, explain
from usaaf.harness.machine.instruction_counter import InstructionCounter
from usaaf.harness.machine.labels import Labels
from usaaf.rom.recipe import Recipe

DRIVES: Final = (1, 2)
HARD_DRIVE: Final = 0  # in place of a drive's number
SIDES: Final = ("side1", "side2")
BLANK: Final = "blank"
LONGEST_LEG: Final = 6000  # frames; Python hears Ctrl-C only between legs

DiskName = str | Path


class Snapshot(NamedTuple):
    """A machine at one moment, with the disks in and out of its drives."""

    machine: emu.MachineSnapshot
    shelf: dict[DiskName, Medium]  # those in no drive
    inserted: dict[DiskName, int]  # the drive of each of the others
    is_on: bool


class LabelledMachine:
    """Boots, changes disks, takes snapshots and runs, and turns a crash into `CheckFailed`."""

    def __init__(
        self,
        core: Core = "fast",
        disk: Medium | str | Path | None = None,
        rom: str | Path | None = None,
        data_dir: str | Path | None = None,
        strict: bool = False,
        *,
        game: str | Recipe | None = None,
        labels: Program | str | Path | None = None,
        counter: InstructionCounter | None = None,
        boot_prom: str | Path | None = None,
        hard_disk_slot: int = 7,
        **machine_options: Any,
    ) -> None:
        """`game` is U.S.A.A.F. unless named. `disk`, a floppy or a hard disk, replaces its side 1.

        `labels` is that disk's linked program, or a label file. `boot_prom` is a Disk II card's.
        Other keywords (`slot`, `seed`, `drive_speed`...) go to `usaaf.emu.Machine`.
        """
        self._boot_disk = "side1" if disk is None else disk
        machine_options.setdefault("language_card", self._boot_disk not in SIDES)  # as the window
        machine_options.setdefault("romless", self._boot_disk in SIDES or game is not None)
        roms = Path(rom) if rom else None, Path(boot_prom) if boot_prom else None
        self._new_machine = partial(
            builds.new_machine, core, *roms, strict=strict, **machine_options
        )
        self._hard_disk_slot = hard_disk_slot
        self.machine = self._new_machine()
        self.spectators: list[Callable[[Machine], None]] = []  # each is called after every frame
        self.updates_pictures = False  # `compare` rewrites them
        own_disk = None if self._boot_disk in SIDES else partial(self._disk_of, self._boot_disk)
        self._software = builds.Software(game, data_dir, labels, own_disk)
        self._disks: dict[DiskName, Medium] = {}
        self._has_booted = False
        self._first_pc = self.machine.registers.pc
        self._counter = counter or InstructionCounter.shared
        if self._counter:
            self._counter.watch(self, self.machine, self._software.known_labels)

    @property
    def cycles(self) -> int:
        """Since power-on."""
        return self.machine.cycles

    @property
    def is_on(self) -> bool:
        """False until there is a program to run. `call` alone leaves none."""
        return self._has_booted or self.machine.registers.pc != self._first_pc

    @property
    def labels(self) -> Labels:
        """The names of the program that is run."""
        return self._software.labels()

    @property
    def known_labels(self) -> Labels:
        """As `labels`, but someone else's disk is no reason to build the game."""
        return self._software.known_labels()

    def boot(self) -> None:
        """Power on with side 1, or the `disk` given, in drive 1."""
        self.insert(self._boot_disk)
        self._save_counts()
        self._software.follow(())
        self.machine.power_on()
        self._has_booted = True

    def disk(self, what: DiskName) -> Disk:
        """`side1`, `side2`, `blank` or an image file, with all that has been written to it."""
        if isinstance(disk := self._named(what), HardDisk):
            raise HarnessError(f"{what} is a hard disk: `machine.hard_disk` gives it")
        return disk

    def _named(self, what: DiskName) -> Medium:
        name = what if what in (*SIDES, BLANK) else Path(what).resolve()
        if name not in self._disks:
            if isinstance(name, Path):
                self._disks[name] = read_medium(Path(what))
            else:
                self._disks[name] = Disk.blank() if name == BLANK else self._software.side(name)
        self._drives()  # asking for them brings them up to date
        return self._disks[name]

    def insert(self, what: Medium | DiskName | None, drive: int = 1) -> None:
        """Put a disk in a drive, taking it from the other if it is there. None empties it.

        A hard disk goes on its own card instead.
        """
        if drive not in DRIVES:
            raise HarnessError(f"there is no drive {drive}, only 1 and 2")
        disk = None if what is None else self._disk_of(what)
        if isinstance(disk, HardDisk):
            self.machine.attach(disk, self._hard_disk_slot)
            return
        for other, inserted in self._drives().items():
            if inserted is disk and other != drive:
                self.machine.insert(None, other)
        self.machine.insert(disk, drive)

    def _disk_of(self, what: Medium | DiskName) -> Medium:
        return what if isinstance(what, Disk | HardDisk) else self._named(what)

    def _drives(self) -> dict[int, Medium]:
        disks: dict[int, Medium | None] = {drive: self.machine.disk(drive) for drive in DRIVES}
        disks[HARD_DRIVE] = self.machine.hard_disk
        return {drive: disk for drive, disk in disks.items() if disk is not None}

    def snapshot(self) -> Snapshot:
        """The machine and every disk, for `restore`."""
        drive_of = {id(disk): drive for drive, disk in self._drives().items()}
        disks = self._disks.items()
        return Snapshot(
            self.machine.snapshot(),
            {name: disk.copy() for name, disk in disks if id(disk) not in drive_of},
            {name: drive_of[id(disk)] for name, disk in disks if id(disk) in drive_of},
            self.is_on,
        )

    def restore(self, snapshot: Snapshot | emu.MachineSnapshot) -> None:
        """Go back to a snapshot of this or another `Apple2`, or of a bare machine."""
        self._save_counts()
        if isinstance(snapshot, emu.MachineSnapshot):
            self._drives()
            self._software.follow(snapshot.disks)
            snapshot = Snapshot(snapshot, self._disks, {}, is_on=True)
        self.machine.restore(snapshot.machine)
        self._has_booted = snapshot.is_on
        self._disks = {name: disk.copy() for name, disk in snapshot.shelf.items()}
        drives = self._drives()
        self._disks.update({name: drives[drive] for name, drive in snapshot.inserted.items()})

    def copy_of_machine(self) -> Machine:
        """A bare machine in the same state, with disks of its own."""
        copy = self._new_machine()
        copy.restore(self.machine.snapshot())
        return copy

    def advance(
        self,
        cycles: int,
        *,
        until_text: Sequence[str] = (),
        until_key_taken: bool = False,
        until_key_poll: bool = False,
    ) -> Stop:
        """As `Machine.run`, but a fault raises `CheckFailed`.

        The run is made in legs, for spectators and the counter, yet ends on the same cycle as if
        it were one.
        """
        if not self.is_on:
            raise HarnessError("the machine is off: boot it or restore a snapshot first")
        machine = self.machine
        deadline = machine.cycles + cycles
        may_read_text = True  # a leg reads it as it starts: wrong in the middle of a frame
        while True:
            frames = LONGEST_LEG if may_read_text and not self.spectators else 1
            frame_end = (machine.cycles // CYCLES_PER_FRAME + frames) * CYCLES_PER_FRAME
            stop = self._run_leg(
                max(0, min(deadline, frame_end) - machine.cycles),
                until_text=until_text if may_read_text else (),
                until_key_taken=until_key_taken,
                until_key_poll=until_key_poll,
                until_code_overwritten=self._counter is not None,
            )
            if stop.is_fault:
                raise self.fault(stop)
            at_frame_end = machine.cycles >= frame_end
            if at_frame_end:
                for spectator in self.spectators:
                    spectator(machine)
            if stop is Stop.CODE_OVERWRITTEN:
                self._save_counts()
            elif stop is not Stop.TIME:
                return stop
            if machine.cycles >= deadline:
                return Stop.TIME
            may_read_text = at_frame_end or not until_text

    def _run_leg(self, cycles: int, **until: Any) -> Stop:
        """The debugger steps in here. Ending early with `Stop.TIME` only starts another leg."""
        return self.machine.run(cycles, **until)

    def failure(self, reason: str, pc: int | None = None) -> CheckFailed:
        """The error for a failed check, with the screen and the call stack."""
        return CheckFailed(reason, explain.describe_state(self.machine, self.known_labels, pc))

    def fault(self, stop: Stop) -> CheckFailed:
        """The error for a crash."""
        reason = explain.describe_fault(stop, self.machine, self.known_labels)
        return self.failure(reason, self.machine.stop_pc)

    def _save_counts(self, address: int = 0, count: int | None = None) -> None:
        """Call this before overwriting a range of memory, or all of it."""
        if self._counter and (count is None or self.machine.executions[address:][:count].any()):
            self._counter.collect(self.machine, self.known_labels)
