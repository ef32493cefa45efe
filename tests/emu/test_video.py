"""Pictures, against the hardware's rules for dots and colours."""

import numpy as np
import pytest

from support.machines import new_machine, running
from usaaf.emu import CYCLES_PER_SECOND, MONITORS

COLORS = {
    (0, 0, 0): ".",
    (255, 255, 255): "W",
    (235, 60, 255): "V",
    (20, 245, 60): "G",
    (20, 140, 255): "B",
    (255, 106, 30): "O",
}
GRAPHICS, TEXT, FULL, MIXED, PAGE_1, PAGE_2, LORES, HIRES = range(0xC050, 0xC058)


def showing(*switches):
    machine = new_machine()
    for switch in switches:
        machine.poke(switch, 0)
    return machine


def hires_line(data, monitor):
    machine = showing(GRAPHICS, HIRES)
    machine.write(0x2000, bytes(data))
    return machine.picture(monitor)[0]


def spelled(pixels):
    return "".join(COLORS[tuple(pixel)] for pixel in pixels)


@pytest.mark.parametrize(
    ("data", "dots"),
    [
        ([0x01], "V........."),
        ([0x02], ".G........"),
        ([0x81], "B........."),
        ([0x82], ".O........"),
        ([0x00, 0x01], ".......G.."),
        ([0x06], ".WW......."),
        ([0x40, 0x01], "......WW.."),
        ([0x85], "BBB......."),
        ([0xC0, 0x82], "......BBB."),
        ([0x1B], "WW.WW....."),
    ],
)
def test_the_crisp_monitor_colours_dots_by_place_and_neighbours(data, dots):
    assert spelled(hires_line(data, "color")[:20:2]) == dots


@pytest.mark.parametrize(
    ("data", "dots"),
    [
        ([0x01], "WW.............."),
        ([0x81], ".WW............."),
        ([0x40, 0x80], "............WWW."),
        ([0xC0, 0x00], ".............W.."),
        ([0xC0, 0x80], ".............WW."),
    ],
)
def test_bit_7_delays_a_byte_by_half_a_dot(data, dots):
    assert spelled(hires_line(data, "white")[:16]) == dots


@pytest.mark.parametrize("monitor", ["color", "ntsc"])
@pytest.mark.parametrize(
    ("pair", "color"),
    [
        (b"\x55\x2a", "V"),
        (b"\x2a\x55", "G"),
        (b"\xd5\xaa", "B"),
        (b"\xaa\xd5", "O"),
        (b"\x7f\xff", "W"),
    ],
)
def test_a_field_of_one_hires_colour_is_solid(monitor, pair, color):
    assert set(spelled(hires_line(pair * 20, monitor)[8:-8])) == {color}


@pytest.mark.parametrize("monitor", ["color", "ntsc"])
@pytest.mark.parametrize(("number", "color"), [(3, "V"), (6, "B"), (9, "O"), (12, "G"), (15, "W")])
def test_a_lores_byte_is_two_blocks_in_the_colours_that_hires_shares(monitor, number, color):
    machine = showing(GRAPHICS, LORES)
    machine.write(0x0400, bytes([number << 4]) * 40)
    picture = machine.picture(monitor)
    assert [set(spelled(picture[y, 8:-8])) for y in (3, 4, 7, 8)] == [
        {"."},
        {color},
        {color},
        {"."},
    ]


def test_the_sixteen_lores_colours_differ():
    machine = showing(GRAPHICS, LORES)
    machine.write(0x0400, bytes(range(16)))
    assert len({tuple(pixel) for pixel in machine.picture()[0, :224]}) == 16


@pytest.mark.parametrize(("page", "start"), [(PAGE_1, 0x2000), (PAGE_2, 0x4000)])
def test_each_hires_line_comes_from_its_own_place_in_the_page_on_show(page, start):
    machine = showing(GRAPHICS, HIRES, page)
    for y in range(192):
        machine.poke(start + 1024 * (y % 8) + 128 * (y // 8 % 8) + 40 * (y // 64) + y % 40, 0x7F)
    lit = machine.picture("white")[:, ::14, 0]
    assert [list(np.flatnonzero(line)) for line in lit] == [[y % 40] for y in range(192)]


def test_text_reads_the_same_in_every_style_and_graphics_hide_it():
    machine = new_machine()
    for row in range(24):
        machine.write(0x0400 + 128 * (row % 8) + 40 * (row // 8), b"\x01\x42\xc3\xa0\x31\x7f\xe1")
    assert {row[:7] for row in machine.text()} == {"ABC 1?!"}
    machine.poke(GRAPHICS, 0)
    assert machine.text() == [" " * 40] * 24
    machine.poke(MIXED, 0)
    assert [row[0] for row in machine.text()] == [" "] * 20 + ["A"] * 4


def test_a_letter_is_drawn_leftmost_bit_first_and_inverse_and_flashing_reverse_it():
    machine = new_machine()
    machine.write(0x0400, b"\xcc\x0c\x4c")  # L
    top_lines = [spelled(machine.picture(flash=flash)[0, :42:2]) for flash in (False, True)]
    assert top_lines == [".W.....W.WWWWW.W.....", ".W.....W.WWWWWW.WWWWW"]


def test_text_flashes_about_twice_a_second():
    machine = running("loop: jmp loop")
    machine.poke(0x0400, 0x60)
    lit = []
    for _ in range(100):
        machine.run(CYCLES_PER_SECOND // 20)
        lit.append(machine.picture()[0, 0, 0] > 0)
    assert 18 <= np.count_nonzero(np.diff(lit)) <= 22


def test_text_under_graphics_has_fringes_only_on_the_ntsc_monitor():
    machine = showing(GRAPHICS, HIRES, MIXED)
    machine.write(0x0650, b"\xcd" * 40)

    def has_color(monitor):
        return np.ptp(machine.picture(monitor)[160:], axis=2).any()

    assert (has_color("color"), has_color("ntsc")) == (False, True)
    machine.poke(TEXT, 0)
    assert not has_color("ntsc")


@pytest.mark.parametrize("monitor", MONITORS)
def test_every_mode_gives_a_whole_picture_which_changes_only_with_its_key(monitor):
    machine = new_machine(seed=3)
    pictures = {}
    for mode in range(16):
        for switch in range(4):
            machine.poke(GRAPHICS + 2 * switch + (mode >> switch & 1), 0)
        picture = machine.picture(monitor)
        assert (picture.shape, picture.dtype) == ((192, 560, 3), np.uint8)
        assert pictures.setdefault(machine.video_key(), picture.tobytes()) == picture.tobytes()
    assert len(set(pictures.values())) == len(pictures) == 10


def test_green_and_amber_monitors_have_one_colour_each():
    machine = new_machine(seed=3)
    (_, green), (_, amber) = (
        np.unique(machine.picture(monitor)[:8].reshape(-1, 3), axis=0)
        for monitor in ("green", "amber")
    )
    assert green[1] > 2 * max(int(green[0]), int(green[2]))
    assert amber[0] > amber[1] > amber[2]
