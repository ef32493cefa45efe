"""`usaaf disk`."""

import gzip
from pathlib import Path

import pytest

from support.archives import WRAPPERS
from support.floppies import pattern, pattern_disk, scratch, vector
from usaaf.disk import read_image, write_image
from usaaf.harness import Apple2
from usaaf.rom.bootable import program_on

# lda #'A' | $80; sta $0400; rts
PROGRAM = bytes.fromhex("a9c1 8d0004 60")


def test_convert_writes_the_format_that_the_name_asks_for(usaaf):
    Path("IN.NIB.gz").write_bytes(gzip.compress(vector("pattern.nib").read_bytes(), 1))
    assert usaaf("disk", "convert", "IN.NIB.gz", "out.po") == (0, "", "")
    assert Path("out.po").read_bytes() == vector("pattern.po").read_bytes()


def test_convert_does_not_pass_on_the_mode_of_a_read_only_file(usaaf):
    write_image(pattern_disk(), "in.dsk")
    Path("in.dsk").chmod(0o444)
    assert usaaf("disk", "convert", "in.dsk", "out.woz").status == 0
    assert not read_image("out.woz").write_protected


def test_convert_replaces_a_file_only_when_forced(usaaf):
    Path("out.dsk").write_text("mine")
    refused = usaaf("disk", "convert", vector("pattern.po"), "out.dsk")
    assert refused == (2, "", "usaaf: out.dsk exists; --force replaces it\n")
    assert Path("out.dsk").read_text() == "mine"
    assert usaaf("disk", "convert", vector("pattern.po"), "out.dsk", "--force").status == 0
    assert Path("out.dsk").read_bytes() == pattern()


@pytest.mark.parametrize(
    ("name", "warning"),
    [
        ("files-virtualii.woz", "unformatted tracks became zeros: 0-2"),
        ("pattern-volume-17.nib", "does not keep the volume number, 17"),
        ("pattern-locked.2mg", "does not keep write protection"),
    ],
)
def test_convert_warns_of_what_the_new_format_cannot_keep(usaaf, name, warning):
    status, _, err = usaaf("disk", "convert", vector(name), "out.dsk")
    assert status == 0
    assert warning in err


def test_convert_refuses_in_one_line_to_lose_a_sector(usaaf):
    write_image(scratch(pattern_disk(), 3, 9), "in.woz")
    status, _, err = usaaf("disk", "convert", "in.woz", "out.dsk")
    assert (status, err.count("\n")) == (2, 1)
    assert "track 3, sector 9 is damaged" in err
    assert not Path("out.dsk").exists()


def test_info_describes_an_image_and_its_damage(usaaf):
    disk = scratch(scratch(pattern_disk(), 3, 0), 4, 0)
    disk.write_protected = True
    disk.place(4 * 20, None)
    write_image(disk, "a.woz")
    assert usaaf("disk", "info", "a.woz").out.splitlines() == [
        "format     WOZ 2",
        "protected  yes",
        "volume     254",
        "tracks     0-19, 21-34",
        "sectors    542 readable",
        "trouble    sectors are damaged or missing on track 3-4",
    ]


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("files-virtualii.do", "its DOS 3.3 catalog"),
        ("pattern.dsk", "taken from the name"),
        ("pattern-locked.2mg", "the 2mg header"),
    ],
)
def test_info_says_why_it_chose_an_order(usaaf, name, why):
    assert f"\norder      {why}" in usaaf("disk", "info", vector(name)).out


def test_info_names_a_hard_disks_volume_and_its_wrapper(usaaf):
    header = b"\0\0\3\0\xf4WORK".ljust(0x23, b"\0") + b"\x27\x0d\0\0\6\0\x40\x06"
    Path("a.hdv.gz").write_bytes(gzip.compress((bytes(1024) + header).ljust(819_200, b"\0")))
    assert usaaf("disk", "info", "a.hdv.gz").out.splitlines() == [
        "format     blocks in gzip",
        "contents   the ProDOS volume /WORK",
        "protected  no",
        "blocks     1,600",
    ]


def test_convert_takes_a_wrapper_off(usaaf):
    Path("in.dsk").write_bytes(WRAPPERS["MacBinary II"](pattern(), "IN.DSK"))
    assert usaaf("disk", "convert", "in.dsk", "out.dsk") == (0, "", "")
    assert Path("out.dsk").read_bytes() == pattern()


@pytest.mark.parametrize("wrapper", [*WRAPPERS, "DOS 3.3"])
def test_make_takes_a_program_out_of_its_wrapper(usaaf, wrapper):
    wrap = WRAPPERS.get(wrapper, lambda data, _: b"\x00\x60\x06\x00" + data)
    Path("a.bin").write_bytes(wrap(PROGRAM, "A"))
    assert usaaf("disk", "make", "a.bin", "--at", "0x6000", "-o", "a.dsk") == (0, "", "")
    assert program_on(read_image("a.dsk")) == (PROGRAM, 0x6000)


def test_info_passes_on_a_warning(usaaf):
    Path("a.dsk").write_bytes(pattern() + b"\0\0")
    assert "warning: a.dsk: the image is 2 bytes too long" in usaaf("disk", "info", "a.dsk").err


@pytest.mark.parametrize("address", ["0x6000", "$6000", "24576"])
def test_make_gives_a_disk_that_runs_the_program(usaaf, address):
    Path("a.bin").write_bytes(PROGRAM)
    assert usaaf("disk", "make", "a.bin", "--at", address, "-o", "a.dsk") == (0, "", "")
    apple = Apple2(disk="a.dsk")
    apple.boot()
    apple.run_to(0x6000)
    assert apple.screen()[0].startswith("A")


def test_make_replaces_its_own_disk_but_no_other(usaaf):
    Path("a.bin").write_bytes(PROGRAM)
    Path("mine.dsk").write_bytes(pattern())
    make = ("disk", "make", "a.bin", "--at", "0x300", "-o")
    assert usaaf(*make, "a.dsk").status == usaaf(*make, "a.dsk").status == 0
    assert "--force replaces it" in usaaf(*make, "mine.dsk").err
    assert Path("mine.dsk").read_bytes() == pattern()


@pytest.mark.parametrize(
    ("address", "message"),
    [("000", "not an address"), ("C000", "not an address"), ("0xBFFF", "a.bin: the program is 6")],
)
def test_make_refuses_a_bad_address(usaaf, address, message):
    Path("a.bin").write_bytes(PROGRAM)
    status, _, err = usaaf("disk", "make", "a.bin", "--at", address, "-o", "a.dsk")
    assert status == 2
    assert message in err
