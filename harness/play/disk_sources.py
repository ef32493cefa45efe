"""From the disks in the machine to what a snapshot says of them, and back."""

from contextlib import suppress

from usaaf.disk import DiskError
from usaaf.emu import EmulatorError
from usaaf.emu.window.console import DRIVES, MachineConsole
from usaaf.emu.window.named_disk import Floppy, HardDiskImage, Medium
from usaaf.harness.errors import HarnessError
from usaaf.harness.play.save_disk import SaveDisk
from usaaf.harness.play.window_snapshot import Source, WindowSnapshot


def sources_of(
    console: MachineConsole, save_disk: SaveDisk
) -> tuple[tuple[Source | None, Source | None], Source | None]:
    """Those of the two drives, and that of the hard disk."""
    first, second = (
        Source(floppy.name, bool(floppy.path), floppy.path, save_disk.is_this(floppy))
        if floppy
        else None
        for floppy in console.drives.values()
    )
    hard = console.hard_disk
    return (first, second), Source(hard.name, bool(hard.path), hard.path) if hard else None


def disks_for(
    snapshot: WindowSnapshot, console: MachineConsole, save_disk: SaveDisk
) -> tuple[dict[int, Floppy | None], HardDiskImage | None]:
    """A disk that has a file comes from that file, as it is now. Else its copy serves."""

    def from_file(source: Source) -> Floppy | HardDiskImage | None:
        with suppress(HarnessError, EmulatorError, DiskError, OSError):
            if source.is_save_disk:
                return save_disk.floppy()
            return console.open_disk(source.path) if source.path else None
        return None

    drives: dict[int, Floppy | None] = dict.fromkeys(DRIVES)
    for drive, source, copy in zip(DRIVES, snapshot.drives, snapshot.machine.disks, strict=True):
        if source and copy:
            found = from_file(source)
            drives[drive] = (
                found if isinstance(found, Floppy) else Floppy(source.name, _stand_in(copy, source))
            )
    source, blocks = snapshot.hard_disk, snapshot.machine.hard_disk
    if source is None or blocks is None:
        return drives, None
    found = from_file(source)
    if isinstance(found, HardDiskImage):
        return drives, found
    return drives, HardDiskImage(source.name, _stand_in(blocks, source))


def _stand_in(disk: Medium, source: Source) -> Medium:
    copy = disk.copy()
    copy.write_protected |= source.has_file  # what was written to it would be kept nowhere
    return copy
