"""Running, and the many ways to stop."""

import pytest

from support.machines import CORES, load, new_machine, running
from usaaf.emu import CYCLES_PER_FRAME, Frame, Stop
from usaaf.rom.firmware.entries import LACKING

pytestmark = pytest.mark.parametrize("core", CORES)

SHOW_OK_LATE = """
    ldx #100 | slow: dey | bne slow | dex | bne slow
    lda #$CF | sta $07F6 | lda #$0B | sta $07F7 | end: jmp end"""


def test_a_run_ends_at_the_first_instruction_boundary_after_its_time(core):
    machine = running("loop: jmp loop", core=core)
    assert (machine.run(100_000), machine.cycles) == (Stop.TIME, 100_002)
    assert (machine.run(0), machine.cycles) == (Stop.TIME, 100_002)


def test_awaited_text_stops_the_run_at_the_end_of_its_frame_in_any_style(core):
    machine = running(SHOW_OK_LATE, core=core)
    assert machine.run(10**6, until_text=["NEVER", "OK"]) == Stop.TEXT
    assert machine.cycles // CYCLES_PER_FRAME == 8  # 100 laps of 1,284 cycles end in frame 7
    assert machine.text()[23].endswith("OK")
    shown_at = machine.cycles
    assert (machine.run(10**6, until_text="OK"), machine.cycles) == (Stop.TEXT, shown_at)


@pytest.mark.parametrize(
    ("switches", "address", "found"),
    [
        ([0xC050, 0xC053], 0x0650, True),
        ([0xC050, 0xC053], 0x05D0, False),
        ([0xC050, 0xC052], 0x0650, False),
        ([0xC055], 0x0400, False),
        ([0xC055], 0x0A00, True),
        ([], 0x0427, False),
        ([], 0x0478, False),
    ],
)
def test_only_text_that_shows_within_one_row_is_found(core, switches, address, found):
    machine = running("loop: jmp loop", origin=0x1000, core=core)
    machine.write(address, b"\xcf\xcb")
    for switch in switches:
        machine.poke(switch, 0)
    assert (machine.run(10, until_text="OK") == Stop.TEXT) == found


def test_text_that_no_screen_can_show_is_never_found(core):
    machine = running("loop: jmp loop", core=core)
    machine.write(0x0400, b"\xaf\xab")  # "/+" shares its low six bits with "ok"
    assert machine.run(10, until_text=["ok", "é", "@" * 41]) == Stop.TIME


def test_a_run_can_stop_at_an_empty_poll_and_again_when_the_key_is_taken(core):
    machine = running("nop | poll: lda $C000 | bpl poll | sta $C010 | end: jmp end", core=core)
    assert machine.run(1000, until_key_poll=True) == Stop.KEY_POLL
    assert (machine.cycles, machine.last_key_poll) == (6, 5)
    assert machine.offer_key(ord("A"))
    assert not machine.offer_key(ord("B"))
    assert machine.run(1000, until_key_poll=True, until_key_taken=True) == Stop.KEY_TAKEN
    assert (machine.registers.a, machine.key_waiting) == (0xC1, False)


def test_a_breakpoint_is_reported_once_on_every_pass(core):
    machine = running("loop: inx | nop | jmp loop", core=core)
    machine.set_breakpoint(0x0801)
    for lap in 1, 2, 3:
        assert machine.run(10**5) == Stop.BREAKPOINT
        assert (machine.registers.pc, machine.registers.x) == (0x0801, lap)
    machine.set_breakpoint(0x0801, on=False)
    assert machine.run(100) == Stop.TIME


def test_a_breakpoint_is_not_missed_when_another_stop_lands_on_it(core):
    machine = running("lda $C000 | end: jmp end", core=core)
    machine.set_breakpoint(0x0803)
    assert machine.run(100, until_key_poll=True) == Stop.KEY_POLL
    assert (machine.run(100), machine.cycles) == (Stop.BREAKPOINT, 4)


def test_a_step_runs_an_instruction_that_has_a_breakpoint(core):
    machine = running("inx | inx | inx | inx", core=core)
    machine.set_breakpoint(0x0800)
    assert (machine.step(3), machine.registers.x) == (Stop.TIME, 3)


def test_a_watchpoint_names_the_writer_and_the_address(core):
    machine = running("lda $1001 | sta $0FFF | inc $1001 | nop", core=core)
    machine.set_watchpoint(0x1000, 2)
    assert machine.run(100) == Stop.WATCHPOINT
    assert (machine.stop_pc, machine.stop_address, machine.peek(0x1001)) == (0x0806, 0x1001, 1)


@pytest.mark.parametrize(
    ("source", "stop", "culprit"),
    [
        ("nop | brk", Stop.BRK, 0x0801),
        ("nop | deeper: jsr deeper", Stop.STACK_OVERFLOW, 0x0801),
        ("nop | rts", Stop.STACK_UNDERFLOW, 0x0801),
        ("jmp $E000", Stop.NEEDS_BASIC, 0xE000),
    ],
)
def test_a_crash_stops_the_run_at_once(core, source, stop, culprit):
    machine = running(source, core=core)
    assert (machine.run(10_000), machine.stop_pc, stop.is_fault) == (stop, culprit, True)


def test_a_stack_left_to_chance_may_wrap_until_the_program_places_it(core):
    machine = running("pla | pha | ldx #$FF | txs | pla", core=core, seed=1)
    assert (machine.run(100), machine.stop_pc) == (Stop.STACK_UNDERFLOW, 0x0805)


@pytest.mark.parametrize(
    ("source", "stop", "address"),
    [
        ("jsr $FF58", Stop.ROM_CALL, 0xFF58),
        (".byte $1A", Stop.BAD_OPCODE, 0x0800),
        ("sta $0477 | sta $07F8", Stop.SCREEN_HOLE, 0x07F8),
        ("sta $1000 | lda $1000 | lda $1001", Stop.UNWRITTEN_READ, 0x1001),
        ("sta $10 | lda ($10),y", Stop.UNWRITTEN_READ, 0x11),
        ("inc $20", Stop.UNWRITTEN_READ, 0x20),
        ("sta $C000 | sta $C00C | sta $C003", Stop.UNPORTABLE_SWITCH, 0xC003),
        ("lda $C0ED | lda $C0EF", Stop.UNPORTABLE_SWITCH, 0xC0EF),
    ],
)
def test_strict_mode_stops_what_is_otherwise_let_pass(core, source, stop, address):
    source += " | end: jmp end"
    strict = running(source, core=core, strict=True, romless=True)
    assert (strict.run(100), strict.stop_address) == (stop, address)
    assert running(source, core=core).run(100) == Stop.TIME


def test_strict_mode_lets_an_ordinary_program_use_the_monitor(core):
    source = "jsr $FB2F | jsr $FE89 | jsr $FE93 | jsr $FE84 | jsr $FC58 | jsr $FD0C | jsr $FDED"
    machine = running(source + " | lda $1000", core=core, strict=True, seed=3)
    machine.poke(0xC010, 0)
    assert machine.run(100_000, until_key_poll=True) == Stop.KEY_POLL  # $4E was never set
    machine.offer_key(ord("K"))
    assert (machine.run(1000), machine.stop_address) == (Stop.UNWRITTEN_READ, 0x1000)
    assert machine.text()[0].startswith("K ")


@pytest.mark.parametrize("opcode", [b"\x20", b"\x4c"], ids=["jsr", "jmp"])
def test_every_routine_that_our_monitor_lacks_stops_the_run_at_its_door(core, opcode):
    machine = running("nop", core=core, traps=False)
    for address in LACKING:
        load(machine, "nop").write(0x0800, opcode + address.to_bytes(2, "little"))
        assert (machine.run(100), machine.stop_address) == (Stop.MISSING_ROUTINE, address)
        assert machine.run(100) == Stop.MISSING_ROUTINE


def test_a_programs_own_output_routine_may_return_into_the_monitor(core):
    source = "lda #<out | sta $36 | lda #>out | sta $37 | lda #$5A | jsr $FDDA | brk"
    machine = running(source + " | out: inc $1000 | rts", core=core)
    assert (machine.run(1000), machine.peek(0x1000)) == (Stop.BRK, 2)


def test_a_users_own_monitor_may_be_entered_anywhere(core):
    rom = (b"\x60" * 0x7FC).ljust(0x800, b"\xf8")
    assert running("jsr $F85F | brk", core=core, rom=rom, entries=()).run(100) == Stop.BRK


def test_strict_mode_stops_a_jump_into_memory_never_written(core):
    machine = running("jmp $3000", core=core, strict=True, seed=2)
    assert (machine.run(100), machine.stop_pc) == (Stop.UNWRITTEN_READ, 0x3000)


def test_strict_mode_lets_the_firmware_run_after_reset_and_for_a_reboot(core):
    machine = running("jmp $C600", core=core, strict=True, romless=True)
    assert machine.run(30_000) == Stop.TIME
    load(machine, "end: jmp end").run(10)
    machine.reset()
    assert machine.run(30_000) == Stop.TIME


def test_counters_give_the_executions_and_cycles_of_each_address(core):
    machine = running("ldx #200 | loop: dex | bne loop | brk", core=core)
    machine.counting = True
    machine.run(10_000)
    assert list(machine.executions[0x0800:0x0806]) == [1, 0, 200, 200, 0, 0]
    assert list(machine.cycles_spent[0x0800:0x0806]) == [2, 0, 400, 599, 0, 0]
    assert machine.cycles_spent.sum() == machine.cycles


def test_overwriting_counted_code_stops_the_run_until_the_counters_are_cleared(core):
    machine = running("lda #$A9 | again: sta $0900 | sta $0800 | jmp again", core=core)
    machine.counting = True
    assert machine.run(100, until_code_overwritten=True) == Stop.CODE_OVERWRITTEN
    assert machine.stop_address == 0x0800
    machine.executions.fill(0)
    assert machine.run(100, until_code_overwritten=True) == Stop.TIME


def test_a_call_returns_registers_and_leaves_the_program_as_it_was(core):
    machine = running("loop: jmp loop | clc | adc #5 | inx | dey | rts", core=core)
    machine.run(10)
    before = machine.registers
    call = machine.call(0x0803, a=250, x=1, y=0)
    assert call == (Stop.RETURNED, 255, 2, 255, 0xB0, 14)
    assert (machine.registers, machine.call_stack()) == (before, [])


def test_a_call_that_does_not_return_is_left_where_it_is(core):
    machine = running("nop | loop: jmp loop", core=core)
    assert machine.call(0x0801, cycles=1000).stop == Stop.TIME
    assert machine.call_stack() == [Frame(0x0800, 0x0801)]


def test_a_started_routine_runs_on_and_then_the_machine_idles(core):
    machine = running("sta $1000 | rts", core=core, strict=True)
    machine.start(0x0800, a=9)
    assert (machine.run(1000, until_key_poll=True), machine.peek(0x1000)) == (Stop.KEY_POLL, 9)
    assert machine.run(100_000) == Stop.TIME


@pytest.mark.parametrize(
    "trick",
    [
        "jsr inline | .byte 0 | jmp on | inline: pla | clc | adc #1 | pha | rts",
        "jsr inline | .byte 0 | jmp on | inline: pla | tax | pla | sta $11 | inx | inx"
        " | stx $10 | jmp ($10)",
        "jsr outer | jmp on | outer: jsr inner | brk | inner: pla | pla | rts",
        "lda #>(on-1) | pha | lda #<(on-1) | pha | rts",
        "tsx | jsr outer | brk | outer: jsr inner | inner: txs | pha | pha | pha | jmp on",
    ],
)
def test_the_call_stack_survives_tricks_with_return_addresses(core, trick):
    source = f"jsr first | last: brk | on: jsr last | first: {trick}"
    machine = running(source, core=core)
    assert (machine.run(1000), machine.stop_pc) == (Stop.BRK, 0x0803)
    assert machine.call_stack() == [Frame(0x0800, 0x0807), Frame(0x0804, 0x0803)]


def test_the_core_can_be_changed_in_a_running_machine(core):
    source = "loop: inc $10 | adc $10 | sta $1000,x | inx | jmp loop"
    steady, changing = running(source, core=core), running(source, core=core)
    for next_core in CORES * 2:
        changing.core = next_core
        changing.run(5000)
        assert changing.core == next_core
    steady.run(changing.cycles)
    assert changing.snapshot() == steady.snapshot()


def test_a_seed_decides_all_that_power_on_leaves_undefined(core):
    first, again, other = (new_machine(core=core, seed=seed).snapshot() for seed in (1, 1, 2))
    assert first == again
    assert first.arrays["memory"][:0xC000] != other.arrays["memory"][:0xC000]
    many = [new_machine(core=core, seed=seed).snapshot().numbers for seed in range(8)]
    for name in "sp", "a", "p", "key", "video_mode", "buttons", "head", "other_head":
        assert len({numbers[name] for numbers in many}) > 2, name
