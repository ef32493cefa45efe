"""The whole machine as one numpy record, gathered from what each device declares.

Compiled code works on the record itself. Python works on a `State`, whose arrays are views of the
record and whose numbers are plain attributes, copied in and out around each compiled run.
"""

import struct
from operator import attrgetter
from typing import Final, get_args, get_type_hints

import numpy as np

from usaaf.emu.devices.block_card import BlockCard
from usaaf.emu.devices.controller import Controller
from usaaf.emu.devices.game_port import GamePort
from usaaf.emu.devices.keyboard import Keyboard
from usaaf.emu.devices.language_card import LanguageCard
from usaaf.emu.devices.screen import Screen
from usaaf.emu.devices.speaker import Speaker
from usaaf.emu.devices.stack import Stack
from usaaf.emu.fields import Cells, Flag


class State(BlockCard, Controller, GamePort, Keyboard, LanguageCard, Screen, Speaker, Stack):
    """Every device's fields, and the scheduler's."""

    has_basic: Flag
    until: int  # the cycle at which this run ends
    frame_end: int
    reported_break: int  # the cycle of the last breakpoint reported, which is then passed over
    documented_only: int  # even a stable undocumented opcode stops the run
    skipping: int
    skipped_cycles: int

    def __init__(self) -> None:
        self.record = np.zeros(1, RECORD)
        self.address = self.record.ctypes.data
        self._bytes = self.record.view(np.uint8).data
        self.pull()
        for name, cells in ARRAYS.items():
            setattr(self, name, self.record[name][0].data.cast("B").cast(cells.code))

    def push(self) -> None:
        """Copy the numbers into the record."""
        _PACKING.pack_into(self._bytes, 0, *_get_numbers(self))

    def pull(self) -> None:
        """Copy the numbers out of the record."""
        vars(self).update(zip(NUMBERS, _PACKING.unpack_from(self._bytes), strict=True))


_NOTES: Final = {
    name: (*get_args(hint), None, None)[1]
    for name, hint in get_type_hints(State, include_extras=True).items()
}
ARRAYS: Final = {name: note for name, note in _NOTES.items() if isinstance(note, Cells)}
NUMBERS: Final = [name for name in _NOTES if name not in ARRAYS]
SAVED_ARRAYS: Final = [name for name, cells in ARRAYS.items() if cells.saved]
SAVED_NUMBERS: Final = {name: note for name, note in _NOTES.items() if isinstance(note, range)}

RECORD: Final = np.dtype(
    [(name, "q") for name in NUMBERS]
    + [(name, cells.code, (cells.count,)) for name, cells in ARRAYS.items()],
    align=True,
)
_PACKING: Final = struct.Struct(f"{len(NUMBERS)}q")
_get_numbers: Final = attrgetter(*NUMBERS)
