"""A machine and its disks at one moment.

People share snapshots, so a file holds only the hash of a user's ROM or boot PROM. Our own
firmware is stored whole, since a later release's may differ.
"""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Final, Self

import numpy as np

from usaaf.disk import Disk, HardDisk
from usaaf.emu import snapshot_file
from usaaf.emu.devices.board import IO_START, ROM_START, UNWRITTEN
from usaaf.emu.devices.language_card import ROM_SIZE
from usaaf.emu.errors import EmulatorError
from usaaf.emu.power import MONITOR_SIZE, NO_ROM, PROM_SIZE
from usaaf.emu.snapshot_file import BOOT_PROM, ROM, UNWRITTEN_RAM
from usaaf.emu.state import SAVED_ARRAYS, SAVED_NUMBERS, State

# What every release of our firmware holds, and Apple's does not.
OUR_MONITOR_SAYS: Final = b"STOPPED. PRESS A KEY TO START AGAIN"
OUR_PROM_BEGINS: Final = b"\xe0\x20\xa0\x00\xa2\x03"

VERSION: Final = snapshot_file.VERSION
NAMES: Final = {ROM: ("ROM", "--rom"), BOOT_PROM: ("boot PROM", "--boot-prom")}


@dataclass(frozen=True)
class MachineSnapshot:
    """Everything that the program in a machine could tell apart, disks included."""

    numbers: dict[str, int]
    arrays: dict[str, bytes]
    disks: tuple[Disk | None, ...]
    hard_disk: HardDisk | None = None
    withheld: Mapping[str, str] = field(default_factory=dict)  # the SHA-256 of each ROM left out

    @property
    def ram(self) -> bytes:
        """The 48K."""
        return self.arrays["memory"][:IO_START]

    def to_bytes(self) -> bytes:
        """The file."""
        private = self._users_roms()
        shared = self._with({name: bytes(len(data)) for name, data in private.items()})
        withheld = {name: _digest(data) for name, data in private.items()} | dict(self.withheld)
        return snapshot_file.encode(
            snapshot_file.Parts(shared.numbers, shared.arrays, self.disks, self.hard_disk, withheld)
        )

    @classmethod
    def from_bytes(cls, data: bytes, name: str = "snapshot") -> Self:
        """Read a file of any version, checking all of it. `name` is what an error calls it."""
        return cls(*snapshot_file.decode(data, name))

    def fitted_with(self, rom: bytes, boot_prom: bytes, any_rom: bool = False) -> Self:
        """With these in place of the ROMs that were left out, if they are the same ones."""
        fitted = {ROM: rom, BOOT_PROM: boot_prom}
        for name, digest in self.withheld.items():
            if digest != _digest(fitted[name]) and not any_rom:
                what, flag = NAMES[name]
                raise EmulatorError(
                    f"the snapshot was made with a {what} that it does not hold "
                    f"(SHA-256 {digest[:12]}...): pass the same file with {flag}"
                )
        return replace(self._with({name: fitted[name] for name in self.withheld}), withheld={})

    @property
    def _prom_span(self) -> slice:
        start = IO_START + PROM_SIZE * self.numbers["slot"]
        return slice(start, start + PROM_SIZE)

    def _users_roms(self) -> dict[str, bytes]:
        rom = self.arrays[ROM][0 if self.numbers["has_basic"] else -MONITOR_SIZE :]
        prom = self.arrays["memory"][self._prom_span]
        roms = {ROM: rom} if len(rom) > MONITOR_SIZE or OUR_MONITOR_SAYS not in rom else {}
        return roms if prom.startswith(OUR_PROM_BEGINS) else roms | {BOOT_PROM: prom}

    def _with(self, roms: Mapping[str, bytes]) -> Self:
        if not roms:
            return self
        numbers, arrays = dict(self.numbers), dict(self.arrays)
        memory = bytearray(arrays["memory"])
        if ROM in roms:
            numbers["has_basic"] = int(len(roms[ROM]) == ROM_SIZE)
            arrays[ROM] = roms[ROM].rjust(ROM_SIZE, NO_ROM)
            if not numbers["card_readable"]:
                memory[ROM_START:] = arrays[ROM]
        if BOOT_PROM in roms:
            memory[self._prom_span] = roms[BOOT_PROM]
        return replace(self, numbers=numbers, arrays=arrays | {"memory": bytes(memory)})


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def copy_disks(disks: Sequence[Disk | None]) -> list[Disk | None]:
    """A copy of each disk that there is."""
    return [disk.copy() if disk else None for disk in disks]


def capture(m: State, disks: list[Disk | None], hard_disk: HardDisk | None) -> MachineSnapshot:
    """Copy the state out of the record."""
    arrays = {name: bytes(getattr(m, name)) for name in SAVED_ARRAYS}
    arrays[UNWRITTEN_RAM] = np.packbits(np.asarray(m.marks)[:IO_START] & UNWRITTEN != 0).tobytes()
    numbers = {name: int(getattr(m, name)) for name in SAVED_NUMBERS}
    return MachineSnapshot(
        numbers, arrays, tuple(copy_disks(disks)), hard_disk and hard_disk.copy()
    )


def put_back(m: State, snapshot: MachineSnapshot) -> None:
    """Copy the state into the record. The disks are the caller's to insert."""
    vars(m).update(snapshot.numbers)
    for name in SAVED_ARRAYS:
        getattr(m, name).cast("B")[:] = snapshot.arrays[name]
    marks = np.asarray(m.marks)[:IO_START]
    marks &= 0xFFFF ^ UNWRITTEN
    marks |= np.unpackbits(np.frombuffer(snapshot.arrays[UNWRITTEN_RAM], np.uint8)) * UNWRITTEN
