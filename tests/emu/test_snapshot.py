import io
import json
import random
import zipfile
from pathlib import Path

import pytest

from support.archives import unzipped, zipped
from support.lockstep import Lockstep, differences
from support.machines import assembled, new_machine, running
from usaaf.disk import Disk, HardDisk
from usaaf.emu import EmulatorError, MachineSnapshot, Stop

FROZEN = Path(__file__).parent / "samples" / "version-1.snapshot"
FROZEN_2 = FROZEN.with_name("version-2.snapshot")


def booting():
    """A machine in slot 5, partway through reading a boot sector that will show OK."""
    program = assembled(".byte 1 | lda #$CF | sta $0400 | lda #$CB | sta $0401 | end: jmp end")
    machine = new_machine(slot=5, seed=7, drive_speed=1.02, language_card=True)
    machine.insert(Disk.from_sectors(program.ljust(143_360, b"\0")))
    machine.insert(Disk(write_protected=True), 2)
    machine.set_watchpoint(0x0310)
    assert machine.run(10**7) == Stop.WATCHPOINT
    machine.set_watchpoint(0x0310, on=False)
    return machine


def altered(data, change):
    members = unzipped(data)
    index = json.loads(members["snapshot.json"])
    change(index, members)
    members["snapshot.json"] = json.dumps(index)
    return zipped(members)


def test_a_snapshot_taken_mid_sector_goes_on_in_another_machine_as_if_never_stopped():
    original, other = booting(), new_machine(core="py65")
    other.restore(MachineSnapshot.from_bytes(original.snapshot().to_bytes()))
    assert Lockstep(original, other).run(100_000, until_text="OK") == Stop.TEXT


def test_the_frozen_sample_still_resumes():
    machine = new_machine()
    machine.restore(MachineSnapshot.from_bytes(FROZEN.read_bytes()))
    assert machine.run(100_000, until_text="OK") == Stop.TEXT
    assert (machine.registers.x, machine.disk(2).write_protected) == (0x50, True)
    assert machine.disk(1).to_sectors()[:3] == b"\x01\xa9\xcf"


def test_version_1_gets_a_centred_joystick_and_no_hard_disk():
    machine = new_machine()
    machine.set_paddle(0, 3)
    machine.attach(HardDisk.from_blocks(bytes(512)))
    machine.restore(MachineSnapshot.from_bytes(FROZEN.read_bytes()))
    assert (machine.paddles, machine.hard_disk, machine.peek(0xC701)) == ((128,) * 4, None, 0)


def test_the_frozen_sample_of_version_2_still_resumes_with_its_joystick_and_hard_disk():
    machine = new_machine()
    machine.restore(MachineSnapshot.from_bytes(FROZEN_2.read_bytes()))
    assert machine.run(100_000, until_text="OK") == Stop.TEXT
    assert (machine.paddles[:2], machine.hard_disk.read(1)[:4]) == ((40, None), b"KEPT")
    assert machine.disk(2).bit_timing == 28


@pytest.mark.parametrize(
    ("part", "size", "flag"),
    [("rom", 0x3000, "--rom"), ("rom", 0x800, "--rom"), ("boot_prom", 256, "--boot-prom")],
)
def test_a_file_holds_a_hash_in_place_of_a_users_rom(part, size, flag):
    private = {part: random.Random(size).randbytes(size), "entries": ()}
    original = running("end: jmp end", **private)
    data = original.snapshot().to_bytes()
    members = b"".join(unzipped(data).values())
    assert not any(private[part][at : at + 16] in members for at in range(0, size - 16, 64))

    snapshot, same, plain = MachineSnapshot.from_bytes(data), new_machine(**private), new_machine()
    assert snapshot.to_bytes() == data
    same.restore(snapshot)
    assert same.snapshot() == original.snapshot()
    with pytest.raises(EmulatorError, match=f"pass the same file with {flag}$"):
        plain.restore(snapshot)
    assert plain.snapshot() == new_machine().snapshot()
    plain.restore(snapshot, any_rom=True)
    assert plain.read(0xC100, 0x3F00) == new_machine().read(0xC100, 0x3F00)
    assert plain.registers == original.registers


def test_a_version_1_file_with_a_users_rom_opens_whole_and_is_written_again_without_it():
    rom = random.Random(1).randbytes(0x3000)

    def fit(index, members):
        index["numbers"]["has_basic"] = 1
        members.update({"rom.bin": rom, "memory.bin": members["memory.bin"][:0xD000] + rom})

    machine = new_machine()
    machine.restore(MachineSnapshot.from_bytes(altered(FROZEN.read_bytes(), fit)))
    assert machine.read(0xD000, 0x3000) == rom
    assert rom[:16] not in b"".join(unzipped(machine.snapshot().to_bytes()).values())


def test_our_firmware_of_any_release_goes_with_its_snapshot():
    for data in FROZEN.read_bytes(), new_machine().snapshot().to_bytes():
        assert (
            MachineSnapshot.from_bytes(MachineSnapshot.from_bytes(data).to_bytes()).withheld == {}
        )


@pytest.mark.parametrize("method", [zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA])
def test_a_member_that_unpacks_to_too_much_is_refused_however_it_was_packed(method):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, data in unzipped(FROZEN.read_bytes()).items():
            is_bomb = name == "memory.bin"
            archive.writestr(name, bytes(3_000_000) if is_bomb else data, method * is_bomb)
    with pytest.raises(EmulatorError, match=r"memory\.bin is too large|unusual compression"):
        MachineSnapshot.from_bytes(file.getvalue())


def test_a_snapshot_is_not_changed_by_what_the_machine_does_next():
    machine = running("lda $C0E9 | lda $C0ED | lda $C0EF | end: jmp end", spin_up=0)
    machine.insert(Disk.from_sectors(bytes(143_360)))
    snapshot = machine.snapshot()
    stored = snapshot.to_bytes()
    for _ in range(2):
        machine.run(10_000)
        machine.reset()
        assert machine.disk() != snapshot.disks[0]
        machine.restore(snapshot)
        assert machine.snapshot().to_bytes() == snapshot.to_bytes() == stored


def test_a_snapshot_remembers_what_was_never_written_but_not_breakpoints():
    machine = running("lda $1000 | lda $1001", strict=True)
    machine.poke(0x1000, 1)
    snapshot = machine.snapshot()
    machine.poke(0x1001, 1)
    machine.set_breakpoint(0x0803)
    machine.restore(snapshot)
    assert machine.run(100) == Stop.BREAKPOINT
    assert (machine.run(100), machine.stop_address) == (Stop.UNWRITTEN_READ, 0x1001)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (lambda index, _: index.update(version=3), "of version 3, and this usaaf reads up to"),
        (lambda index, _: index.update(format="other"), "is not a snapshot"),
        (lambda index, _: index["numbers"].pop("pc"), "pc is missing or out of range"),
        (lambda index, _: index["numbers"].update(sp=256), "sp is missing or out of range"),
        (lambda index, _: index["numbers"].update(a="1"), "a is missing or out of range"),
        (lambda index, _: index["numbers"].update(cycles=5), "cycles is missing or out of range"),
        (lambda index, _: index["drives"][0].update(bit_counts=[]), "damaged snapshot"),
        (lambda _, files: files.update({"memory.bin": b"short"}), "memory has the wrong size"),
        (lambda _, files: files.update({"drive1.bin": b""}), "drive1.bin is cut short"),
        (lambda _, files: files.update({"rom.bin": bytes(3_000_000)}), "rom.bin is too large"),
        (lambda _, files: files.update({f"{n}": b"" for n in range(10_001)}), "is not a snapshot"),
        (lambda _, files: files.pop("rom.bin"), "damaged snapshot"),
    ],
)
def test_a_snapshot_that_is_wrong_is_refused_by_name(change, complaint):
    with pytest.raises(EmulatorError, match=f"^evening.snapshot .*{complaint}"):
        MachineSnapshot.from_bytes(altered(FROZEN.read_bytes(), change), "evening.snapshot")


def test_a_damaged_file_is_refused_or_else_unharmed():
    data = FROZEN.read_bytes()
    whole = MachineSnapshot.from_bytes(data)
    chance = random.Random(1)
    for _ in range(300):
        at = chance.choice([chance.randrange(len(data)), len(data) - chance.randrange(1, 700)])
        rest = chance.choice([b"", chance.randbytes(1) + data[at + 1 :]])
        try:
            assert MachineSnapshot.from_bytes(data[:at] + rest) == whole
        except EmulatorError as error:
            assert "\n" not in str(error)


def test_lockstep_notices_a_register_a_byte_and_a_disk():
    first, second = new_machine(), new_machine()
    second.poke(0x1234, 5)
    second.registers = second.registers._replace(x=1)
    second.insert(Disk.blank())
    found = differences(first, second)
    assert {"x: 0 and 1", "memory[$1234]: $00 and $05", "the disks"} <= set(found)
    with pytest.raises(AssertionError, match="out of step"):
        Lockstep(first, second).run(10)
