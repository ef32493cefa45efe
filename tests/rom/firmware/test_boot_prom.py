"""The boot, against what a genuine monitor and PROM are known to leave behind."""

import random

import pytest

from support.lockstep import Lockstep
from support.machines import CORES, assembled, new_machine
from usaaf.disk import Disk
from usaaf.emu import CYCLES_PER_SECOND, Stop
from usaaf.rom import build_firmware

LOGICAL = [0, 7, 14, 6, 13, 5, 12, 4, 11, 3, 10, 2, 9, 1, 8, 15]  # of each physical sector
TURN = CYCLES_PER_SECOND / 5


def image(start):
    return start + random.Random(1).randbytes(143_360 - len(start))


def sector(data, physical):
    return data[256 * LOGICAL[physical] :][:256]


def booted(data, **options):
    machine = new_machine(strict=True, **options)
    machine.insert(Disk.from_sectors(data))
    machine.set_breakpoint(0x0801)
    assert machine.run(10 * CYCLES_PER_SECOND) == Stop.BREAKPOINT
    return machine


@pytest.mark.parametrize("slot", range(1, 8))
def test_the_boot_sector_is_entered_in_the_genuine_state_from_any_slot(slot):
    data = image(b"\x01")
    machine = booted(data, slot=slot, seed=slot, drive_speed=0.96 + slot / 100)
    a, x, y, p, _, _ = machine.registers
    assert machine.read(0x0800, 256) == data[:256]
    assert (a, x, y, p & 0x09) == (1, 16 * slot, 0, 0x01)
    assert [machine.peek(at) for at in (0x2B, 0x3D, 0x26, 0x27, 0x41)] == [x, 1, 0x00, 0x09, 0]
    assert (machine.motor_on, machine.selected_drive) == (True, 1)
    assert machine.snapshot().numbers["phases"] == 0b0001


def test_the_decode_table_is_left_where_boot_sectors_use_it():
    def valid(nibble):
        bits = f"{nibble & 0x7F:07b}"
        return "11" in bits and sum(bits[at : at + 2] == "00" for at in range(6)) <= 1

    machine = booted(image(b"\x01"))
    nibbles = filter(valid, range(0x96, 0x100))
    assert [machine.peek(0x02D6 + nibble) for nibble in nibbles] == list(range(64))


def test_the_prom_writes_nowhere_but_its_own_variables_and_buffers():
    machine = new_machine(seed=1)
    machine.insert(Disk.from_sectors(image(b"\x01")))
    for address in 0xC600, 0x0801:
        before = machine.ram.copy()
        machine.set_breakpoint(address)
        assert machine.run(10**7) == Stop.BREAKPOINT
    allowed = {0x26, 0x27, 0x2B, 0x3C, 0x3D, 0x40, 0x41}
    allowed |= {*range(0x100, 0x200), *range(0x300, 0x356), *range(0x36C, 0x3D6)}
    assert set((machine.ram != before).nonzero()[0]) <= allowed | set(range(0x800, 0x900))


def test_a_boot_takes_as_long_as_a_genuine_one_and_each_further_sector_a_turn():
    one, five = (booted(image(bytes([count]))).cycles for count in (1, 5))
    recalibration = 81 * (5 * 86 * 86 + 27 * 86 + 26) / 2
    bell = 0.1 * CYCLES_PER_SECOND
    assert recalibration + bell < one < recalibration + bell + 1.5 * TURN
    assert five - one == pytest.approx(4 * (TURN + TURN / 16), rel=0.01)


def test_the_first_byte_says_how_many_physical_sectors_to_read():
    data = image(b"\x03")
    assert booted(data).read(0x0800, 0x400) == b"".join(
        [*(sector(data, physical) for physical in range(3)), bytes(256)]
    )


def test_a_boot_sector_can_call_the_prom_again_for_any_sector():
    program = ".byte 1 | lda #$40 | sta $27 | lda #13 | sta $3D | jmp $C65C"
    data = image(assembled(program))
    machine = booted(data)
    assert machine.run(CYCLES_PER_SECOND) == Stop.BREAKPOINT
    assert machine.read(0x4000, 256) == sector(data, 13)
    assert (machine.peek(0x27), machine.peek(0x3D), machine.registers.x) == (0x41, 14, 0x60)


@pytest.mark.parametrize("fault", ["another track", "a bad checksum"])
def test_the_prom_never_takes_a_wrong_sector_and_never_gives_up(fault):
    disk = Disk.from_sectors(image(b"\x01"))
    if fault == "another track":
        disk.place(0, disk.tracks[4])
    else:
        track = disk.tracks[0]
        track.bits = track.bits[:200] + b"\xff\xff" + track.bits[202:]
        assert disk.sectors(0)[0].data is None
    machine = new_machine()
    machine.insert(disk)
    machine.set_breakpoint(0x0801)
    assert machine.run(5 * CYCLES_PER_SECOND) == Stop.TIME


def test_the_prom_has_the_signature_of_a_16_sector_card():
    prom = build_firmware().boot_prom
    assert (prom[1:8:2], prom[0xFF]) == (b"\x20\x00\x03\x3c", 0)


def test_a_copy_of_the_reader_can_be_patched_by_offset_as_prodos_does():
    """Our own start and end round $Cn5E-$CnEA, with its seven branches sent to them."""
    start, end = 0x0900, 0x098D  # where $Cn5E and $CnEB come to lie
    before = "fail: sec | rts | retry: dey | beq fail | clc | field: php | again: nop"
    labels = {"retry": start - 6, "field": start - 2, "again": start - 1, "wrong track": end + 4}
    patches = {0x65: "again", 0xA2: "wrong track", 0xA4: "field"}
    patches |= dict.fromkeys([0x7B, 0x81, 0x9C, 0xD3], "retry")
    reader = bytearray(build_firmware().boot_prom[0x5E:0xEB])
    for offset, label in patches.items():
        assert reader[offset - 0x5E] & 0x1F == 0x10
        reader[offset - 0x5E + 1] = labels[label] - (start + offset - 0x5E + 2) & 0xFF
    data = image(b"\x01")
    machine = booted(data)
    machine.write(
        start - 8, assembled(before) + reader + assembled("ldx $2B | clc | rts | lda #7 | rts")
    )
    machine.write(0x26, b"\x00\x40")
    machine.poke(0x3D, 9)
    assert machine.call(labels["retry"], x=0x60).stop == Stop.RETURNED
    assert machine.read(0x4000, 256) == sector(data, 9)
    machine.poke(0x41, 5)
    assert machine.call(labels["retry"], x=0x60)[:2] == (Stop.RETURNED, 7)
    assert machine.peek(0x40) == 0


def test_the_two_cores_boot_in_lockstep():
    both = Lockstep(*(new_machine(core=core, seed=4, strict=True) for core in CORES))
    both.insert(Disk.from_sectors(image(b"\x02")))
    both.set_breakpoint(0x0801)
    assert both.run(5 * CYCLES_PER_SECOND) == Stop.BREAKPOINT
