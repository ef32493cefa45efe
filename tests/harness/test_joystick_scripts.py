"""The joystick in scripts and recordings."""

from pathlib import Path

import pytest

from usaaf.harness import Apple2
from usaaf.harness.script.recorder import Recorder

READER = """
        .org    $6000
:       ldx     #0
        jsr     $FB1E           ; the monitor's PREAD
        sty     across
        lda     #40
        jsr     $FCA8           ; WAIT, for the other timer to run out
        inx
        jsr     $FB1E
        sty     down
        lda     #40
        jsr     $FCA8
        lda     $C062
        and     #$80
        sta     button
        bit     $C000
        jmp     :-
across: .byte   0
down:   .byte   0
button: .byte   0
"""
OWN = ("--disk", "stick.dsk", "--source", "stick.s")


@pytest.fixture
def run(usaaf):
    Path("stick.s").write_text(READER)
    usaaf("asm", "stick.s", "-o", "stick.bin")
    usaaf("disk", "make", "stick.bin", "--at", "0x6000", "-o", "stick.dsk")

    def run(lines):
        Path("stick.keys").write_text(lines)
        return usaaf("run", "stick.keys", *OWN)

    return run


def test_a_program_reads_what_the_script_does_to_the_stick(run):
    moves = (
        "joystick left\nexpect across = 0\njoystick 200 50\nexpect across = 200\nexpect down = 50"
    )
    buttons = "joystick button 1 down\nexpect button = 128\nJOYSTICK BUTTON 1 UP\nexpect button = 0"
    assert run(f"boot\nsettle\n{moves}\n{buttons}\n").err == ""


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("joystick 256 0", "from 0 to 255"),
        ("joystick button 3 down", "from 0 to 2"),
        ("joystick 1", "a position"),
    ],
)
def test_a_slip_is_named(run, line, cause):
    status, _, err = run(f"boot\n{line}\n")
    assert (status, cause in err) == (2, True)


def test_a_recording_replays_the_stick(run):
    apple = Apple2(disk="stick.dsk")
    recorder = Recorder(Path("played.keys"), apple.machine)
    apple.boot()
    recorder.boot()
    apple.run(5)
    apple.joystick(10, 240)
    apple.button(1)
    recorder.joystick()
    apple.run(1)
    recorder.close()
    checks = "expect across = 10\nexpect down = 240\nexpect button = 128\n"
    assert run(f'include "played.keys"\n{checks}').err == ""
