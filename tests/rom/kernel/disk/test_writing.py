"""The writer, the formatter and the checksum, against independent readers."""

import random
import zlib

import pytest

from support.floppies import floptool, pattern_disk
from support.game import new_game
from support.saves import empty_disk
from usaaf.disk import Disk, read_image, write_image


@pytest.fixture
def apple():
    apple = new_game()
    apple.load_area("SAVING")
    apple.call("PrepareChecksums")
    return apple


def spin(apple, disk):
    apple.insert(disk)
    apple.call("StartDrive", a=0)
    apple.run(1)


def fill_buffer(apple, pages):
    data = random.Random(pages).randbytes(256 * pages)
    apple.write("save_buffer", data)
    return apple.address("save_buffer") >> 8, data


def test_the_checksum_is_crc_32(apple):
    page, data = fill_buffer(apple, 3)
    apple.call("ChecksumPages", a=page, x=3)
    assert apple.number("crc", 4) == zlib.crc32(data)
    apple.write("save_buffer", b"123456789")
    apple.call("ChecksumBytes", a=page, y=9)
    assert apple.number("crc", 4) == 0xCBF43926


@pytest.mark.rule("1.4b")
def test_floptool_reads_a_formatted_disk_as_the_one_that_export_writes(apple, tmp_path):
    disk = pattern_disk()
    spin(apple, disk)
    assert not apple.call("FormatSaveDisk", within=30).carry
    write_image(apple.machine.disk(), tmp_path / "saves.woz")
    sectors = floptool(tmp_path / "saves.woz", tmp_path / "saves.dsk").read_bytes()
    assert sectors == empty_disk().to_sectors()


@pytest.mark.parametrize("extension", ["dsk", "po", "2mg", "nib", "woz"])
def test_pages_are_written_to_a_disk_of_any_format_and_nothing_else_changes(
    apple, extension, tmp_path
):
    path = tmp_path / f"saves.{extension}"
    write_image(empty_disk(), path)
    spin(apple, path)
    page, data = fill_buffer(apple, 17)
    apple.poke("disk_track", 33)
    assert not apple.call("WritePages", a=page, y=17).carry
    write_image(apple.disk(path), path)

    disk, expected = read_image(path), empty_disk()
    for track in (32, 33, 34):
        for number, sector in expected.sectors(track).items():
            index = 15 * (track - 33) + number
            is_written = number < 15 and 0 <= index < 17
            contents = data[256 * index :][:256] if is_written else sector.data
            assert disk.sectors(track)[number].data == contents


@pytest.mark.parametrize("disk", ["side1", "side2", "foreign", "blank"])
def test_pages_are_never_written_to_a_disk_that_is_not_a_save_disk(apple, disk):
    spin(apple, {"foreign": pattern_disk(), "blank": Disk.blank()}.get(disk, disk))
    apple.poke("disk_track", 5)
    assert apple.call("WritePages", a=0x08, y=1).carry
    assert not apple.machine.take_written_disks()
