"""The block card and its firmware, called as the ProDOS 8 Technical Reference says."""

import random

import pytest

from support.lockstep import Lockstep
from support.machines import CORES, assembled, new_machine, running
from usaaf.disk import Disk, HardDisk
from usaaf.emu import CYCLES_PER_SECOND, EmulatorError, MachineSnapshot, Stop

STATUS, READ, WRITE, FORMAT = range(4)
IO_ERROR, NO_DEVICE, WRITE_PROTECTED = 0x27, 0x28, 0x2B
BUFFER = 0x20F0
NEW = bytes(range(256)) + b"\x55" * 256


def hard_disk(start=b"", blocks=1600):
    return HardDisk.from_blocks(start + random.Random(1).randbytes(512 * blocks - len(start)))


def attached(disk, slot=7, **options):
    machine = running("end: jmp end", **options)
    machine.attach(disk, slot)
    return machine


def driver(machine, command, block=0, unit=0x70):
    """Leave the parameters, and give the driver's address."""
    machine.write(0x42, bytes([command, unit, 0xF0, 0x20, *block.to_bytes(2, "little")]))
    page = 0xC000 + 16 * (unit & 0x70)
    return page + machine.peek(page + 0xFF)


@pytest.mark.parametrize("slot", [1, 2, 5, 7])
def test_block_0_is_booted_from_any_slot(slot):
    disk = hard_disk(b"\x01\xea")
    machine = new_machine(seed=slot, strict=True, slot=1 if slot > 1 else 6)
    machine.attach(disk, slot)
    if slot == 1:  # as PR#1 does
        machine.registers = machine.registers._replace(pc=0xC100)
    machine.set_breakpoint(0x0801)
    assert machine.run(CYCLES_PER_SECOND) == Stop.BREAKPOINT
    assert machine.read(0x0800, 512) == disk.read(0)
    assert machine.registers.x == machine.peek(0x43) == 16 * slot


def test_a_hard_disk_with_no_boot_block_leaves_the_boot_to_the_floppy():
    machine = new_machine()
    machine.attach(HardDisk.from_blocks(bytes(1024)))
    machine.insert(Disk.from_sectors(b"\x01\xea".ljust(143_360, b"\0")))
    machine.power_on()
    machine.set_breakpoint(0x0801)
    assert (machine.run(5 * CYCLES_PER_SECOND), machine.registers.x) == (Stop.BREAKPOINT, 0x60)


@pytest.mark.parametrize("core", CORES)
def test_blocks_are_read_and_written_and_the_parameters_are_kept(core):
    disk = hard_disk()
    expected, machine = disk.copy(), attached(disk, core=core)
    call = machine.call(driver(machine, READ, 1599))
    assert (call.a, call.p & 1, machine.read(BUFFER, 512)) == (0, 0, disk.read(1599))
    assert machine.take_written_disks() == []

    machine.write(BUFFER, NEW)
    call = machine.call(driver(machine, WRITE, 0x123))
    expected.write(0x123, NEW)
    assert (call.a, call.p & 1, disk) == (0, 0, expected)
    assert machine.read(0x42, 6) == b"\x02\x70\xf0\x20\x23\x01"
    assert [id(written) for written in machine.take_written_disks()] == [id(disk)]


@pytest.mark.parametrize(("blocks", "reported"), [(1600, 1600), (0x10000, 0xFFFF)])
def test_status_gives_the_size(blocks, reported):
    machine = attached(HardDisk([bytes(512)] * blocks))
    call = machine.call(driver(machine, STATUS))
    assert (call.a, call.p & 1, call.x + 256 * call.y) == (0, 0, reported)


@pytest.mark.parametrize(
    ("command", "block", "unit", "error"),
    [
        (READ, 1600, 0x70, IO_ERROR),
        (READ, 0, 0xF0, NO_DEVICE),
        (WRITE, 0, 0x70, WRITE_PROTECTED),
        (FORMAT, 0, 0x70, WRITE_PROTECTED),
        (9, 0, 0x70, IO_ERROR),
    ],
)
def test_a_command_that_fails_gives_its_code_and_changes_nothing(command, block, unit, error):
    disk = hard_disk()
    disk.write_protected = True
    machine = attached(disk)
    machine.write(BUFFER, NEW)
    call = machine.call(driver(machine, command, block, unit))
    assert (call.a, call.p & 1, machine.read(BUFFER, 512)) == (error, 1, NEW)
    assert disk.blocks == hard_disk().blocks


def test_a_power_cut_leaves_a_block_old_or_new_and_a_run_can_stop_at_the_change():
    disk = hard_disk()
    machine, old = attached(disk), disk.read(5)
    machine.write(BUFFER, NEW)
    machine.start(driver(machine, WRITE, 5))
    began = machine.snapshot()
    assert (machine.run(10**5, until_block_written=True), machine.stop_address) == (
        Stop.BLOCK_WRITTEN,
        5,
    )
    taken = machine.cycles
    for cycles, left in (taken // 2, old), (taken - 8, old), (taken, NEW):
        machine.restore(began)
        machine.run(cycles)
        machine.power_on()
        assert machine.hard_disk.read(5) == left


def test_a_snapshot_taken_mid_block_goes_on_in_step_on_the_other_core():
    program = assembled(".byte 1 | inc $42 | inc $46 | lda $C7FF | sta go+1 | go: jsr $C700 | brk")
    machine, other = new_machine(), new_machine(core="py65")
    machine.attach(hard_disk(program, blocks=3))
    machine.set_watchpoint(0x0900)
    assert machine.run(CYCLES_PER_SECOND) == Stop.WATCHPOINT
    machine.set_watchpoint(0x0900, on=False)
    other.restore(MachineSnapshot.from_bytes(machine.snapshot().to_bytes()))
    assert Lockstep(machine, other, stride=999).run(50_000) == Stop.BRK
    assert other.hard_disk == machine.hard_disk
    assert other.hard_disk.read(1) == other.read(0x0800, 512)


def test_the_card_needs_a_free_slot_and_leaves_it_empty_when_taken_out():
    machine = attached(hard_disk(blocks=1))
    with pytest.raises(EmulatorError, match="a free slot from 1 to 7, not 6"):
        machine.attach(machine.hard_disk, 6)
    machine.attach(None)
    assert machine.read(0xC700, 256) == bytes(256)
