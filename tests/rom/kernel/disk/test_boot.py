"""From power-on to the opening menu."""

import pytest

from support.floppies import scratch
from support.saves import empty_disk
from usaaf.disk import Disk, DiskWarning, read_image, write_image
from usaaf.emu import CYCLES_PER_SECOND
from usaaf.harness import Apple2
from usaaf.rom import build_game

MENU = "PRESS SPACE TO BEGIN"


def booted(**options):
    apple = Apple2(**options)
    apple.boot()
    return apple


def holds(apple, name, start=0):
    area = build_game().program.areas[name]
    return apple.read(area.start, len(area.data))[start:] == area.data[start:]


def test_the_opening_menu_is_up_within_six_seconds():
    apple = booted(strict=True)
    apple.wait(MENU)
    assert apple.cycles <= 6 * CYCLES_PER_SECOND


def test_the_boot_loads_the_whole_resident_program():
    apple = booted(seed=1)
    apple.run_to("Start")
    after_driver = apple.address("__CODE_LOAD__") - apple.address("__DRIVER_TIMED_LOAD__")
    assert holds(apple, "TITLE") and holds(apple, "LOW") and holds(apple, "RESIDENT", after_driver)
    assert apple.machine.motor_on


def test_the_picture_shows_over_empty_text_while_the_rest_loads():
    apple = booted(seed=2)
    apple.run_to("ReadNextFile")
    apple.run_to("ReadNextFile")
    assert holds(apple, "TITLE") and not holds(apple, "LOW")
    picture = apple.machine.picture()
    assert picture[:160].any() and not picture[160:].any()


@pytest.mark.parametrize("extension", ["dsk", "po", "2mg", "nib", "woz"])
def test_side_one_boots_in_every_format(extension, tmp_path):
    write_image(Disk.from_sectors(build_game().side1), tmp_path / f"side1.{extension}")
    apple = booted(disk=tmp_path / f"side1.{extension}")
    apple.wait(MENU, within=6)


@pytest.mark.parametrize(("real", "claimed"), [("po", "dsk"), ("dsk", "po")])
def test_a_side_under_the_wrong_extension_gives_its_order_away(real, claimed, tmp_path):
    write_image(Disk.from_sectors(build_game().side1), tmp_path / f"a.{real}")
    path = (tmp_path / f"a.{real}").rename(tmp_path / f"a.{claimed}")
    with pytest.warns(DiskWarning, match="whatever the name says"):
        assert read_image(path).to_sectors() == build_game().side1


@pytest.mark.parametrize("disk", ["side2", "saves"])
def test_any_other_disk_says_to_boot_side_one_and_then_does(disk):
    apple = booted(disk=empty_disk() if disk == "saves" else disk, slot=5, seed=3, strict=True)
    apple.wait("INSERT SIDE ONE")
    assert [row.strip() for row in apple.screen() if row.strip()] == [
        "PLEASE BOOT SIDE 1 OF THE GAME DISK",
        "INSERT SIDE ONE AND PRESS SPACE",
    ]
    apple.run(1.1)
    assert not apple.machine.motor_on
    apple.machine.strict = False  # it calls the boot PROM
    apple.insert("side1")
    apple.press("SPACE")
    apple.wait(MENU)


def test_a_bad_sector_in_the_boot_is_reported_and_can_be_tried_again():
    track = Apple2().constant("FILE_RESIDENT_TRACK")
    apple = booted(disk=scratch(Disk.from_sectors(build_game().side1), track, 3))
    apple.wait("CANNOT READ SIDE ONE")
    apple.insert("side1")
    apple.press("SPACE")
    apple.run_to("Start")
    apple.wait(MENU)
    assert holds(apple, "LOW")


def test_reset_during_the_boot_boots_again():
    apple = booted()
    apple.run_to("ReadNextFile")
    apple.run(0.3)
    apple.press("RESET")
    apple.wait(MENU)


def test_the_speed_bit_of_a_iigs_is_cleared_at_the_boot_and_after_reset():
    """Bit 7 of $C036, by the Apple IIgs Hardware Reference; its other bits must stay."""
    apple = Apple2()
    apple.boot()
    apple.run_to("SetNormalSpeed")
    apple.wait("PRESS SPACE TO BEGIN")
    apple.press("RESET")
    apple.run_to("SetNormalSpeed")
    assert apple.read("SetNormalSpeed", 8) == bytes.fromhex("AD36C0 297F 8D36C0")
