"""The disks in the drives, and the passing of one track at a time to and from the record."""

from typing import Final

from usaaf.disk import Disk, Track
from usaaf.disk.floppy import BIT_TIMING
from usaaf.emu.devices.controller import BIT_CYCLES, MOST_TRACK_BITS, TICKS, turn_disk
from usaaf.emu.devices.drive import TURN_CYCLES, quarter_track
from usaaf.emu.errors import EmulatorError
from usaaf.emu.fields import NEVER
from usaaf.emu.state import State

NOMINAL_BITS: Final = TURN_CYCLES // BIT_CYCLES
# A track this near the nominal length was written by a real drive, and passes in one turn.
# Any other length is an accident of its image format, and passes at the nominal rate.
PLAUSIBLE_BITS: Final = range(NOMINAL_BITS * 965 // 1000, NOMINAL_BITS * 1035 // 1000)


def _bits_in_a_turn(size: int, bit_timing: int) -> int:
    if size * bit_timing // BIT_TIMING in PLAUSIBLE_BITS:
        return size
    return NOMINAL_BITS * BIT_TIMING // bit_timing


def check_disk(disk: Disk | None) -> None:
    """Refuse a disk that no drive could turn."""
    for track in disk.tracks if disk else ():
        if track and track.bit_count > MOST_TRACK_BITS:
            raise EmulatorError(f"a track of {track.bit_count:,} bits is too long for a Disk II")


class Disks:
    """The two floppies. Only the track under the selected head is in the record."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.inserted: list[Disk | None] = [None, None]
        self._written: dict[int, Disk] = {}

    def insert(self, disk: Disk | None, drive: int) -> None:
        """Change the disk in drive 0 or 1."""
        check_disk(disk)
        if drive == self.state.track_drive:
            self.cut_off()
        self.inserted[drive] = disk
        if drive == self.state.track_drive:
            self.load_track()

    def cut_off(self) -> None:
        """Keep all that has been written up to this very cycle."""
        turn_disk(self.state, self.state.cycles)
        self.store_track()

    def follow_head(self) -> None:
        """Swap the record's track for the one at which the head has arrived."""
        m = self.state
        self.store_track()
        m.track_drive, m.track_quarter, m.track_due = m.drive, quarter_track(m), NEVER
        self.load_track()

    def load_track(self) -> None:
        """Copy the track into the record, keeping the disk's angle."""
        m = self.state
        disk = self.inserted[m.track_drive]
        track = disk.tracks[m.track_quarter] if disk else None
        if disk and track and track.bit_count:
            size, bits, timing = track.bit_count, track.bits, disk.bit_timing
        else:
            # What this drive can write in one turn.
            size, bits, timing = m.turn_cycles // BIT_CYCLES, b"", BIT_TIMING
        length = (size + 7) // 8
        m.track[:length] = bits[:length].ljust(length, b"\0")
        m.bit_position = m.bit_position * size // m.track_size % size
        m.track_size = size
        m.bit_ticks = m.turn_cycles * TICKS // _bits_in_a_turn(size, timing)
        m.has_disk, m.track_written = int(disk is not None), 0
        self.sense_protection()

    def sense_protection(self) -> None:
        """Look at the notch, which the disk's owner may cover at any time."""
        disk = self.inserted[self.state.track_drive]
        self.state.protected = int(disk is not None and disk.write_protected)

    def store_track(self) -> None:
        """Copy the track back to its disk, if it has been written."""
        m = self.state
        disk = self.inserted[m.track_drive]
        if disk and m.track_written:
            bits = bytes(m.track[: (m.track_size + 7) // 8])
            if track := disk.tracks[m.track_quarter]:
                track.bits, track.bit_count = bits, m.track_size
            else:
                disk.place(m.track_quarter, Track(bits, m.track_size))
            self._written[id(disk)] = disk
        m.track_written = 0

    def take_written(self) -> list[Disk]:
        """The disks written since the last time of asking."""
        self.store_track()
        written, self._written = self._written, {}
        return list(written.values())
