"""The monitor's routines, called at their customary addresses."""

import subprocess
from pathlib import Path

import pytest

from support.machines import load, new_machine
from support.outside import program
from usaaf.emu import CYCLES_PER_SECOND, Stop
from usaaf.rom import build_firmware, firmware
from usaaf.rom.firmware.entries import LACKING, PROVIDED

PLOT, HLINE, VLINE, CLRSCR, SETCOL, SCRN = 0xF800, 0xF819, 0xF828, 0xF832, 0xF864, 0xF871
PRNTAX, PRBLNK, PRBL2, PREAD, SETTXT, SETGR = 0xF941, 0xF948, 0xF94A, 0xFB1E, 0xFB39, 0xFB40
TABV, SETPWRC, BASCALC, CLREOP, HOME, CLREOL = 0xFB5B, 0xFB6F, 0xFBC1, 0xFC42, 0xFC58, 0xFC9C
WAIT, RDKEY, GETLN, CROUT, PRBYTE, COUT = 0xFCA8, 0xFD0C, 0xFD6A, 0xFD8E, 0xFDDA, 0xFDED
MOVE, SETINV, SETNORM, PRERR, BELL = 0xFE2C, 0xFE80, 0xFE84, 0xFF2D, 0xFF3A
RESTORE, SAVE, UP, SCROLL = 0xFF3F, 0xFF4A, 0xFC1A, 0xFC70
COLUMN, ROW = 0x24, 0x25


@pytest.fixture
def apple():
    machine = new_machine(seed=1)
    machine.set_breakpoint(0xC600)
    assert machine.run(CYCLES_PER_SECOND) == Stop.BREAKPOINT
    machine.set_breakpoint(0xC600, on=False)
    load(machine, "end: jmp end").call(HOME)
    return machine


def say(apple, text):
    for character in text:
        call = apple.call(COUT, ord(character) | 0x80, 1, 2)
        assert call[:4] == (Stop.RETURNED, ord(character) | 0x80, 1, 2)


def type_keys(apple, keys):
    for key in keys:
        apple.offer_key(ord(key))
        assert apple.run(10**5, until_key_taken=True) == Stop.KEY_TAKEN
    apple.run(10**4)


def rows(apple):
    return [row.rstrip() for row in apple.text()]


def test_wait_takes_exactly_its_documented_time(apple):
    for a in range(1, 256):
        call = apple.call(WAIT, a)
        assert (call.a, call.cycles + 6) == (0, (5 * a * a + 27 * a + 26) // 2)


def test_bascalc_finds_every_row(apple):
    for row in range(24):
        apple.call(BASCALC, row)
        address = 0x0400 + 128 * (row % 8) + 40 * (row // 8)
        assert apple.read(0x28, 2) == address.to_bytes(2, "little")


def test_text_wraps_and_obeys_return_line_feed_and_backspace(apple):
    say(apple, "A" * 39 + "BC\bD\nE\rF\b\bG")
    assert rows(apple)[:4] == ["A" * 39 + "B", "D", " E".ljust(39) + "G", "F"]


def test_only_the_window_scrolls(apple):
    say(apple, "TOP\rLEFT\r\r\rBELOW")
    apple.write(0x20, bytes([5, 4, 1, 4]))
    apple.call(HOME)
    say(apple, "1\r2\r3\r456789")
    assert rows(apple)[:5] == ["TOP", "LEFT 3", "     4567", "     89", "BELOW"]


@pytest.mark.parametrize(
    ("routine", "left"), [(CLREOL, ["ONE", "T", "SIX"]), (CLREOP, ["ONE", "T", ""])]
)
def test_clearing_starts_at_the_cursor_and_leaves_it_there(apple, routine, left):
    say(apple, "ONE\rTWO\rSIX")
    apple.call(TABV, 1)
    apple.poke(COLUMN, 1)
    apple.call(routine)
    assert rows(apple)[:3] == left
    say(apple, "O")
    assert rows(apple)[1] == "TO"


def test_the_cursor_moves_up_no_further_than_the_top_and_scroll_works_alone(apple):
    say(apple, "A\rB")
    apple.call(UP)
    apple.call(UP)
    say(apple, "C")
    assert rows(apple)[:2] == ["AC", "B"]
    apple.call(SCROLL)
    assert rows(apple)[:2] == ["B", ""]


def test_inverse_text_lasts_until_setnorm(apple):
    apple.call(SETINV)
    say(apple, "A")
    apple.call(SETNORM)
    say(apple, "A")
    assert apple.read(0x0400, 2) == b"\x01\xc1"


def test_numbers_spaces_and_errors_are_printed(apple):
    apple.call(PRBYTE, 0x9A)
    apple.call(PRBLNK)
    apple.call(PRNTAX, 0x0F, 0xB1)
    apple.call(PRBL2, x=1)
    apple.call(PRERR)
    apple.call(CROUT)
    assert (rows(apple)[0], apple.peek(ROW)) == ("9A   0FB1 ERR", 1)


def test_output_goes_through_the_hook(apple):
    load(apple, "sta $1000 | rts")
    apple.write(0x36, b"\x00\x08")
    say(apple, "H")
    assert (apple.peek(0x1000), rows(apple)[0]) == (0xC8, "")


def test_the_bell_is_a_tenth_of_a_second_at_one_kilohertz(apple):
    apple.take_speaker_toggles()
    call = apple.call(BELL)
    toggles = apple.take_speaker_toggles()
    assert call.cycles / CYCLES_PER_SECOND == pytest.approx(0.1, rel=0.1)
    assert CYCLES_PER_SECOND / (toggles[2] - toggles[0]) == pytest.approx(1000, rel=0.1)


def test_rdkey_flashes_a_cursor_and_counts_until_a_key_comes(apple):
    counted = apple.read(0x4E, 2)
    apple.start(RDKEY)
    apple.run(10_000)
    assert apple.peek(0x0400) == 0x60
    type_keys(apple, "K")
    assert (apple.registers.a, apple.peek(0x0400)) == (0xCB, 0xA0)
    assert apple.read(0x4E, 2) != counted


def test_getln_prompts_echoes_and_lets_a_line_be_corrected(apple):
    apple.poke(0x33, ord(">") | 0x80)
    apple.start(GETLN)
    type_keys(apple, "NO\x18CUT\b\bA\x15\r")
    assert (apple.registers.x, apple.read(0x0200, 4)) == (3, b"\xc3\xc1\xd4\x8d")
    assert rows(apple)[:2] == [">NO", ">CAT"]


def test_lores_lines_are_drawn_read_back_and_cleared(apple):
    def lit():
        blocks = ((x, y) for x in range(40) for y in range(40))
        return {(x, y): color for x, y in blocks if (color := apple.call(SCRN, y, y=x).a)}

    apple.call(SETGR)
    apple.call(SETCOL, 9)
    apple.write(0x2C, bytes([4, 32]))
    apple.call(HLINE, 7, y=2)
    apple.call(VLINE, 30, y=39)
    apple.call(SETCOL, 0x16)
    apple.call(PLOT, 6, y=3)
    orange = [(2, 7), (3, 7), (4, 7), (39, 30), (39, 31), (39, 32)]
    assert lit() == {(3, 6): 6} | dict.fromkeys(orange, 9)
    assert (apple.peek(0x0583), apple.peek(0x22)) == (0x96, 20)
    apple.call(CLRSCR)
    assert (lit(), apple.peek(0x07F7)) == ({}, 0)
    apple.call(SETTXT)
    assert (apple.peek(0x22), rows(apple)[0]) == (0, "@" * 40)


def test_a_paddle_at_rest_reads_as_its_centre(apple):
    assert apple.call(PREAD, x=1).y == pytest.approx(128, abs=1)


def test_move_copies_up_to_and_including_the_last_byte(apple):
    apple.write(0x10FE, b"MOVED")
    apple.write(0x20FF, b".....")
    apple.write(0x3C, b"\xfe\x10\x01\x11")
    apple.write(0x42, b"\xff\x20")
    apple.call(MOVE)
    assert apple.read(0x20FF, 5) == b"MOVE."


def test_restore_brings_back_what_save_kept(apple):
    apple.call(SAVE, 1, 2, 3, p=0xC1)
    assert apple.call(RESTORE)[1:5] == (1, 2, 3, 0xF1)


@pytest.mark.parametrize(("sealed", "goes_to"), [(True, 0x0800), (False, 0xC600)])
def test_reset_goes_through_a_sealed_vector_and_otherwise_boots(apple, sealed, goes_to):
    apple.write(0x03F2, b"\x00\x08")
    if sealed:
        apple.call(SETPWRC)
        assert apple.peek(0x03F4) == 0x08 ^ 0xA5
    apple.poke(0xC0E9, 0)
    apple.set_breakpoint(0x0800)
    apple.set_breakpoint(0xC600)
    apple.reset()
    assert not apple.motor_on
    assert (apple.run(CYCLES_PER_SECOND), apple.registers.pc) == (Stop.BREAKPOINT, goes_to)


def test_a_brk_is_reported_and_a_key_boots_again(apple):
    apple.traps = False
    load(apple, "nop | brk").run(10**5)
    assert "BRK AT 0801" in rows(apple)
    type_keys(apple, " ")
    assert apple.run(10**5, until_text="STARTING FROM DISK") == Stop.TEXT


def test_with_no_disk_card_it_says_so():
    machine = new_machine(boot_prom=bytes(256))
    assert machine.run(CYCLES_PER_SECOND, until_text="NO DISK CARD") == Stop.TEXT


def test_software_takes_the_machine_for_a_ii_plus(apple):
    assert (apple.peek(0xFBB3), apple.peek(0xFB1E), apple.peek(0xFF58)) == (0xEA, 0xAD, 0x60)


def test_the_64_characters_differ_stand_apart_and_serve_every_style():
    charset = build_firmware().charset
    glyphs = [charset[8 * code : 8 * code + 8] for code in range(256)]
    assert glyphs == glyphs[:64] * 4
    assert len(set(glyphs)) == 64
    assert glyphs[ord(" ")] == bytes(8)
    assert not any(line & 0b1100_0001 for line in charset)


def test_cc65_builds_the_same_firmware(tmp_path):
    source = Path(firmware.__file__).parent
    for name in "monitor", "boot_prom":
        subprocess.run(
            [program("ca65"), source / f"{name}.s", "-o", tmp_path / f"{name}.o"], check=True
        )
    link = [program("ld65"), "-C", source / "firmware.cfg", "-o", "monitor"]
    subprocess.run([*link, "monitor.o", "boot_prom.o"], cwd=tmp_path, check=True)
    assert (tmp_path / "monitor").read_bytes() == build_firmware().monitor
    assert (tmp_path / "boot_prom").read_bytes() == build_firmware().boot_prom


def test_the_machine_gives_its_name_where_prodos_1_looks_for_it(apple):
    assert apple.read(0xFB09, 8) == bytes(ord(letter) | 0x80 for letter in "APPLE ][")


def test_vidout_shows_a_code_whatever_the_style_and_obeys_a_return(apple):
    apple.call(SETINV)
    for code in 0xC1, 0x8D, 0xC2:
        apple.call(0xFBFD, code)
    assert (apple.peek(0x0400), apple.peek(0x0480)) == (0xC1, 0xC2)


def test_every_routine_that_is_listed_starts_at_an_instruction():
    starts = {line.address for line in build_firmware().program.lines if line.size <= 3}
    assert PROVIDED.keys() <= starts
    assert not PROVIDED.keys() & LACKING.keys()
