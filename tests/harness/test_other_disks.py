"""Other people's disks and firmware, from the command line."""

from pathlib import Path

import pytest

from support.archives import mac_binary, unzipped
from support.machines import assembled
from usaaf.disk import HardDisk, write_image
from usaaf.harness import Apple2
from usaaf.rom import build_firmware

SAY_OK = "jsr $FC58 | lda #$CF | jsr $FDED | lda #$CB | jsr $FDED | jsr $FD0C"


@pytest.fixture
def boots(usaaf):
    """Run a boot sector, which is to show OK."""

    def run(source, *options, name="a.dsk", size=143_360):
        Path(name).write_bytes(assembled(f".byte 1 | {source}").ljust(size, b"\0"))
        Path("ok.keys").write_text('boot\nwait "OK" within 5s\n')
        return usaaf("run", "ok.keys", "--disk", name, *options)

    return run


@pytest.mark.parametrize("name", ["a.hdv", "a.po"])
def test_a_hard_disk_boots(boots, name):
    assert boots(SAY_OK, name=name, size=819_200).status == 0


def test_strict_mode_lets_a_users_program_call_the_monitor_but_not_one_of_our_games(boots):
    assert boots(SAY_OK, "--strict").status == 0
    assert Apple2(strict=True).machine.romless


def test_only_strict_mode_refuses_a_stable_undocumented_opcode(boots):
    source = f".byte $1A, $C2, 0 | {SAY_OK}"
    assert boots(source).status == 0
    assert "undocumented opcode $1A at $0801" in boots(source, "--strict").err


@pytest.mark.parametrize("call", ["jsr", "jmp"])
def test_a_routine_that_our_monitor_lacks_is_named_before_it_can_do_harm(boots, call):
    status, _, err = boots(f"{call} $FE36 | {SAY_OK}")
    assert status == 1
    assert "no routine at $FE36 (VERIFY): pass an Apple II+ ROM with --rom" in err


def test_a_users_own_boot_prom_is_used_even_from_a_wrapper(boots):
    prom = build_firmware().boot_prom[:-2] + b"\x99\0"
    Path("p5.bin").write_bytes(mac_binary(prom, "P5"))
    source = f"wrong: lda $C6FE | cmp #$99 | bne wrong | {SAY_OK}"
    assert (boots(source, "--boot-prom", "p5.bin").status, boots(source).status) == (0, 1)
    Path("p5.bin").write_bytes(prom[1:])
    assert "p5.bin: a boot PROM must be 256 bytes" in boots(source, "--boot-prom", "p5.bin").err


def test_a_hard_disk_keeps_what_was_written_across_a_boot_and_goes_back_with_a_snapshot(tmp_path):
    count = ".byte 1 | inc $09FF | inc $42 | lda $C7FF | sta go+1 | go: jsr $C700 | jsr $FD0C"
    write_image(HardDisk.from_blocks(assembled(count).ljust(1024, b"\0")), tmp_path / "a.hdv")
    apple = Apple2(disk=tmp_path / "a.hdv")

    def boots_counted():
        apple.boot()
        apple.run(1)
        return apple.machine.hard_disk.read(0)[-1]

    assert boots_counted() == 1
    snapshot = apple.snapshot()
    assert (boots_counted(), boots_counted()) == (2, 3)
    apple.restore(snapshot)
    assert boots_counted() == 2


def test_a_wrapped_script_is_unwrapped_and_a_wrapped_source_is_refused_by_name(boots, usaaf):
    boots(SAY_OK)
    Path("mac.keys").write_bytes(mac_binary(b'boot\rwait "OK"\r', "ok.keys"))
    assert usaaf("run", "mac.keys", "--disk", "a.dsk").status == 0
    Path("a.s").write_bytes(mac_binary(b"nop\r", "a.s"))
    refusal = (2, "", "usaaf: a.s: the file is in MacBinary; unpack it first\n")
    assert (
        usaaf("asm", "a.s", "-o", "a.bin") == usaaf("run", "ok.keys", "--source", "a.s") == refusal
    )


def test_a_snapshot_made_with_a_users_rom_leaves_it_out_and_asks_for_it(boots, usaaf):
    boots(SAY_OK)
    Path("a.rom").write_bytes(b"PRIVATE!" * 1280 + build_firmware().monitor)
    Path("take.keys").write_text('boot\nwait "OK"\nsnapshot "a.snapshot"\n')
    Path("back.keys").write_text('restore "a.snapshot"\nexpect "OK"\n')
    assert usaaf("run", "take.keys", "--disk", "a.dsk", "--rom", "a.rom").status == 0
    assert b"PRIVATE!" not in b"".join(unzipped(Path("a.snapshot").read_bytes()).values())
    assert usaaf("run", "back.keys", "--disk", "a.dsk", "--rom", "a.rom").status == 0
    status, _, err = usaaf("run", "back.keys", "--disk", "a.dsk")
    assert (status, "pass the same file with --rom" in err) == (2, True)
