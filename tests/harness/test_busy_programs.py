"""Checks and keys are not misled by a program that is still at work."""

import pytest

from usaaf import asm
from usaaf.harness import Apple2, CheckFailed
from usaaf.rom.bootable import bootable_disk

PROGRAM = """
        .org    $6000
        jsr     $FC58
        lda     #'A' | $80
        sta     $400
        {before}
work:   {glance}
        ldx     #0
:       dex                     ; 1,280 cycles
        bne     :-
        inc     count
        bne     work
        inc     count+1
        lda     count+1
        cmp     #{thirds}       ; of a second
        bne     work
        lda     #'Z' | $80
        sta     $401
        inc     done
        {after}
count:  .word   0
done:   .byte   0
key:    .byte   0
"""
AWAIT_KEY = ": lda $C000\n bpl :-\n sta $C010\n sta key\n jmp :-"
HALT = "jmp *"


@pytest.fixture
def start(tmp_path):
    def start(seconds, after=AWAIT_KEY, glance="", before=""):
        source = tmp_path / "busy.s"
        source.write_text(
            PROGRAM.format(thirds=3 * seconds, after=after, glance=glance, before=before)
        )
        program = asm.build([source])
        apple = Apple2(disk=bootable_disk(program.files["%O"], 0x6000), labels=program)
        apple.boot()
        apple.run_to("work")
        return apple

    return start


@pytest.mark.parametrize("after", [AWAIT_KEY, HALT], ids=["asks", "halts"])
@pytest.mark.parametrize("glance", ["", "bit $C000"], ids=["deaf", "glancing at the keys"])
def test_expect_not_sees_what_comes_after_twenty_seconds_of_work(start, after, glance):
    with pytest.raises(CheckFailed, match=r'"AZ" (is on the screen|appears)'):
        start(20, after, glance).expect_not("AZ")
    start(20, after, glance).expect_not("AY")


def test_expect_and_a_check_of_memory_wait_for_the_work_too(start):
    start(20).expect("AZ")
    apple = start(20)
    assert apple.finish()
    assert apple.peek("done") == 1


def test_expect_not_does_not_vouch_for_a_program_that_works_on_and_on(start):
    apple = start(80)
    apple.expect("A")
    with pytest.raises(CheckFailed, match="still busy after 60 s"):
        apple.expect_not("AZ")


@pytest.mark.parametrize(
    "clearing", ["bit $C010", "sta $C010", "lda $C010\n bit $C000\n sta $C010"]
)
def test_a_key_is_not_lost_to_a_program_that_clears_the_keyboard_before_it_asks(start, clearing):
    apple = start(1, after=f"{clearing}\n{AWAIT_KEY}")
    apple.press("Q")
    apple.settle()
    assert apple.peek("key") == ord("Q") | 0x80
