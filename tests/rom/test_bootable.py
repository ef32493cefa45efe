"""Disks that boot a user's own program."""

import random

import pytest

from usaaf.disk import DiskError
from usaaf.harness import Apple2
from usaaf.rom.bootable import bootable_disk

RTS = b"\x60"


@pytest.mark.parametrize(
    ("address", "length"),
    [
        (0x0200, 1),
        (0x0300, 0xD0),
        (0x0801, 5000),
        (0x0900, 0xB700),
        (0x0800, 0xB700),
        (0x60F1, 4096),
        (0xBFFF, 1),
    ],
)
def test_a_program_is_loaded_whole_and_called_with_the_slot_in_x(address, length):
    binary = RTS + random.Random(length).randbytes(length - 1)
    apple = Apple2(disk=bootable_disk(binary, address), slot=5, seed=length, drive_speed=1.03)
    apple.boot()
    apple.run_to(0x0100)
    apple.run_to(address)
    assert apple.read(address, length) == binary
    assert apple.machine.registers.x == 0x50
    apple.run(1.1)
    assert apple.settle()
    assert not apple.machine.motor_on


@pytest.mark.parametrize(
    ("address", "length", "message"),
    [
        (0x6000, 0, "empty"),
        (0x01FF, 1, r"between \$0200 and \$BFFF, not at \$01FF"),
        (0xC000, 1, "between"),
        (0xBF00, 257, "257 bytes, but only 256"),
        (0x0800, 0xB701, "only 46,848"),
    ],
)
def test_a_program_that_cannot_load_is_refused(address, length, message):
    with pytest.raises(DiskError, match=message):
        bootable_disk(bytes(length), address)
