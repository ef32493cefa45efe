"""Skipping idle time must change nothing but the time that the host takes."""

import random

import pytest

from support.lockstep import Lockstep
from support.machines import CORES, running
from usaaf.emu import Stop

WAITS = {
    "key": "loop: lda $C000 | bpl loop | brk",
    "key, counting": "loop: inc $4E | bne poll | inc $4F | poll: bit $C000 | bpl loop | brk",
    "key, counting in X": "loop: inx | lda $C000 | bpl loop | brk",
    "key or time": "loop: bit $C000 | bmi end | dey | bne loop | dex | bne loop | end: brk",
    "delay": "loop: lda #0 | jsr $FCA8 | jmp loop",
    "delay across a page": "jmp loop | .res $FC | loop: dex | bne loop | iny | jmp loop",
    "delay to a sign": "start: ldx #$7F | loop: dex | nop | bpl loop | jmp start",
    "halt": "loop: jmp loop",
}
WORK = {
    "a tone": "loop: bit $C030 | dex | bne loop | jmp loop",
    "a sum": "loop: adc #3 | dex | bne loop | jmp loop",
    "decimal": "sed | sec | loop: sbc #1 | bne loop | lda #$99 | jmp loop",
    "changing itself": "loop: inc poll+1 | poll: bit $C000 | jmp loop",
    "counting in ROM": "loop: inc $F800 | jmp loop",
}


def beside_a_plodder(source, core, **options):
    skipping = running(source, core=core, **options)
    return Lockstep(skipping, running(source, skip_idle=False, **options), stride=100_003)


@pytest.mark.parametrize("core", CORES)
@pytest.mark.parametrize("name", WAITS)
def test_a_wait_is_mostly_skipped_and_ends_in_the_same_state(core, name):
    both = beside_a_plodder(WAITS[name], core)
    both.run(400_000)
    both.offer_key(ord("K"))
    both.run(1000)
    assert both.first.skipped_cycles > 300_000
    assert both.second.skipped_cycles == 0


@pytest.mark.parametrize("name", WORK)
def test_a_loop_that_does_anything_else_is_not_skipped(name):
    both = beside_a_plodder(WORK[name], "fast")
    both.run(400_000)
    assert both.first.skipped_cycles == 0


def test_breakpoints_and_watchpoints_still_stop_a_loop_known_to_be_idle():
    machine = running(WAITS["key, counting"])
    machine.run(100_000)
    machine.set_watchpoint(0x4E)
    assert (machine.run(15), machine.run(15)) == (Stop.WATCHPOINT, Stop.WATCHPOINT)
    machine.set_watchpoint(0x4E, on=False)
    machine.set_breakpoint(0x0809)
    began = machine.cycles
    assert [machine.run(10**6) for _ in range(3)] == [Stop.BREAKPOINT] * 3
    assert machine.cycles - began < 60


def test_random_loops_of_the_instructions_that_waits_use_are_skipped_faithfully():
    pieces = [
        *(b"\xca", b"\x88", b"\xe8", b"\xc8", b"\xea", b"\x38", b"\xe9\x01"),
        *(b"\xe6\x10", b"\xc6\x10", b"\xee\x00\x10", b"\xad\x00\xc0", b"\x2c\x00\xc0"),
    ]
    chance = random.Random(1)
    skipped = 0
    for _ in range(400):
        code, starts = bytearray(), []
        for _ in range(chance.randint(1, 4)):
            starts.append(len(code))
            code += chance.choice(pieces)
            if chance.random() < 0.6:
                back = chance.choice(starts) - len(code) - 2
                code += bytes([chance.choice(b"\x10\x30\xd0\xf0"), back & 0xFF])
        both = beside_a_plodder("nop", "fast")
        both.write(0x0800, code + b"\x4c\x00\x08")
        both.run(chance.randrange(60_000, 120_000))
        skipped += both.first.skipped_cycles > 0
    assert skipped > 100
