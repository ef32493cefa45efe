"""The disks in the drives, and the passing of one track at a time to and from the record."""

from typing import Final

import numpy as np

from usaaf.disk import Disk, Track
from usaaf.emu.devices.controller import BIT_CYCLES, MOST_TRACK_BITS, TICKS, turn_disk
from usaaf.emu.devices.drive import TURN_CYCLES, quarter_track
from usaaf.emu.errors import EmulatorError
from usaaf.emu.fields import NEVER
from usaaf.emu.state import State

NOMINAL_BITS: Final = TURN_CYCLES // BIT_CYCLES
# A track this near the nominal length was written by a real drive, and passes in one turn.
# Any other length is an accident of its image format, and passes at the nominal rate.
PLAUSIBLE_BITS: Final = range(NOMINAL_BITS * 965 // 1000, NOMINAL_BITS * 1035 // 1000)


def check_disk(disk: Disk | None) -> None:
    for track in disk.tracks if disk else ():
        if track and track.bit_count > MOST_TRACK_BITS:
            raise EmulatorError(f"a track of {track.bit_count:,} bits is too long for a Disk II")


class Disks:
    def __init__(self, state: State) -> None:
        self.state = state
        self.inserted: list[Disk | None] = [None, None]
        self._bits = np.asarray(state.track)
        self._written: dict[int, Disk] = {}

    def insert(self, disk: Disk | None, drive: int) -> None:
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
        m = self.state
        self.store_track()
        m.track_drive, m.track_quarter, m.track_due = m.drive, quarter_track(m), NEVER
        self.load_track()

    def load_track(self) -> None:
        m = self.state
        disk = self.inserted[m.track_drive]
        track = disk.tracks[m.track_quarter] if disk else None
        if track and track.bit_count:
            size = track.bit_count
            self._bits[:size] = np.unpackbits(np.frombuffer(track.bits, np.uint8), count=size)
        else:
            size = m.turn_cycles // BIT_CYCLES  # what this drive can write in one turn
            self._bits[:size] = 0
        m.bit_position = m.bit_position * size // m.track_size % size
        m.track_size = size
        m.bit_ticks = m.turn_cycles * TICKS // (size if size in PLAUSIBLE_BITS else NOMINAL_BITS)
        m.has_disk, m.track_written = int(disk is not None), 0
        self.sense_protection()

    def sense_protection(self) -> None:
        disk = self.inserted[self.state.track_drive]
        self.state.protected = int(disk is not None and disk.write_protected)

    def store_track(self) -> None:
        m = self.state
        disk = self.inserted[m.track_drive]
        if disk and m.track_written:
            bits = np.packbits(self._bits[: m.track_size]).tobytes()
            if track := disk.tracks[m.track_quarter]:
                track.bits, track.bit_count = bits, m.track_size
            else:
                disk.place(m.track_quarter, Track(bits, m.track_size))
            self._written[id(disk)] = disk
        m.track_written = 0

    def take_written(self) -> list[Disk]:
        self.store_track()
        written, self._written = self._written, {}
        return list(written.values())
