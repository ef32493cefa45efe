"""The small devices, and what a machine refuses to be built from."""

import pytest

from support.machines import CORES, load, new_machine, running
from usaaf.emu import CYCLES_PER_FRAME, EmulatorError, Stop

both_cores = pytest.mark.parametrize("core", CORES)


def after(source, **options):
    machine = running(source, **options)
    assert machine.run(1000) == Stop.BRK
    return machine


@both_cores
def test_a_key_stays_in_the_latch_after_its_strobe_is_cleared(core):
    machine = running("ldx $C000 | bit $C010 | ldy $C00F", core=core)
    machine.offer_key(ord("Q"))
    machine.run(100)
    assert (machine.registers.x, machine.registers.y) == (0xD1, 0x51)


def test_the_speaker_hands_over_each_toggle_once_and_keeps_the_latest():
    machine = running("loop: bit $C030 | jmp loop")
    machine.run(21)
    assert list(machine.take_speaker_toggles()) == [3, 10, 17]
    assert len(machine.take_speaker_toggles()) == 0
    machine.run(7 * 100_000)
    toggles = machine.take_speaker_toggles()
    assert toggles[-1] == machine.cycles - 4
    assert set(toggles[1:] - toggles[:-1]) == {7}


@both_cores
def test_the_monitor_reads_each_paddle_where_it_was_set(core):
    machine = running("end: jmp end", core=core)
    for positions in (0, 1, 128, 255), (254, None, 17, 0):
        for number, position in enumerate(positions):
            machine.set_paddle(number, position)
        assert machine.paddles == positions
        for number, position in enumerate(positions):
            machine.run(3000)  # as on an Apple, the timers must run out between readings
            assert machine.call(0xFB1E, x=number).y == (255 if position is None else position)


@both_cores
def test_buttons_read_high_while_pressed_and_the_stick_outlasts_power_on(core):
    machine = new_machine(core=core)
    machine.set_button(1, True)
    machine.set_paddle(0, 9)
    machine.power_on()
    load(machine, "lda $C061 | ldx $C062 | ldy $C063").step(3)
    assert [value >> 7 for value in machine.registers[:3]] == [0, 1, 0]
    assert (machine.buttons, machine.paddles) == ((False, True, False), (9, 128, 128, 128))


@both_cores
def test_a_key_that_is_cleared_unseen_does_not_count_as_read(core):
    machine = running("bit $C010 | lda $C000 | lda $C000", core=core)
    for count in 0, 1, 1:
        machine.offer_key(ord("A"))
        machine.step()
        assert machine.keys_read == count


@both_cores
def test_a_48k_machine_has_only_rom_above_its_switches(core):
    machine = after("lda $C083 | lda $C083 | lda #7 | sta $F800 | lda $F800", core=core)
    assert machine.registers.a == new_machine().peek(0xF800) != 7


@both_cores
def test_the_language_card_has_two_banks_and_a_common_part(core):
    source = """
        lda $C08B | lda $C08B | lda #1 | sta $D000 | sta $E000
        lda $C083 | lda $C083 | lda #2 | sta $D000 | sta $FFFF
        lda $C088 | ldx $D000 | ldy $FFFF | lda $C080 | lda $D000"""
    machine = after(source, core=core, language_card=True)
    assert (machine.registers[:3], machine.peek(0xE000)) == ((2, 1, 2), 1)
    machine.poke(0xC082, 0)
    assert machine.read(0xD000, 0x3000) == new_machine().read(0xD000, 0x3000)


@both_cores
@pytest.mark.parametrize(
    ("switching", "written"),
    [
        ("lda $C081 | lda $C081", True),
        ("lda $C081", False),
        ("sta $C081 | sta $C081", False),
        ("lda $C081 | lda $C081 | lda $C082", False),
    ],
)
def test_the_language_card_takes_writes_only_after_two_odd_reads(core, switching, written):
    source = f"lda $C082 | {switching} | lda #9 | sta $E000 | lda $C080 | lda $E000"
    assert (after(source, core=core, language_card=True).registers.a == 9) == written


@both_cores
@pytest.mark.parametrize(("line", "column"), [(1, 0), (9, 39), (100, 17), (191, 5)])
def test_an_empty_address_reads_as_the_byte_being_shown(core, line, column):
    machine = running("loop: jmp loop | .res 13 | lda $C0A0", core=core)
    for switch in 0xC050, 0xC052, 0xC057:
        machine.poke(switch, 0)
    machine.poke(
        0x2000 + 1024 * (line % 8) + 128 * (line // 8 % 8) + 40 * (line // 64) + column, 99
    )
    start = 65 * line + 25 + column - 3
    machine.run(next(at for at in range(start, 10**6, CYCLES_PER_FRAME) if at % 3 == 0))
    load(machine, "lda $C0A0").step()
    assert machine.registers.a == 99


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"rom": bytes(4096)}, r"a ROM must be 12,288 bytes .* not 4,096"),
        ({"boot_prom": b""}, "a boot PROM must be 256 bytes, not 0"),
        ({"charset": bytes(512)}, "a character set must be 2,048 bytes, not 512"),
        ({"slot": 0}, "from 1 to 7, not 0"),
        ({"core": "z80"}, "the cores are fast and py65, not 'z80'"),
        ({"drive_speed": 0}, "speed must be from 0.5 to 2, not 0"),
        ({"spin_up": -1}, "spin-up must take from 0 to 60 seconds, not -1"),
    ],
)
def test_a_machine_that_cannot_be_built_says_why(options, complaint):
    with pytest.raises(EmulatorError, match=complaint):
        new_machine(**options)


@pytest.mark.parametrize(
    ("action", "complaint"),
    [
        (lambda machine: machine.read(0xFFFF, 2), "do not lie within"),
        (lambda machine: machine.peek(-1), "do not lie within"),
        (lambda machine: machine.poke(0, 256), "from 0 to 255, not 256"),
        (lambda machine: machine.insert(None, 3), "the drives are 1 and 2, not 3"),
        (lambda machine: machine.set_paddle(4, 0), "the paddles are 0 to 3, not 4"),
        (lambda machine: machine.set_paddle(0, 256), "from 0 to 255, not 256"),
        (lambda machine: machine.set_button(3, True), "the buttons are 0 to 2, not 3"),
        (lambda machine: machine.picture("sepia"), "the monitors are color, ntsc"),
        (lambda machine: machine.run(1, until_text=["A"] * 33), "at most 32 texts"),
    ],
)
def test_a_request_that_makes_no_sense_says_why(action, complaint):
    with pytest.raises(EmulatorError, match=complaint):
        action(new_machine())


def test_a_users_own_rom_fills_the_top_12k_and_is_started_by_its_reset_vector():
    rom = bytearray(b"\xea" * 0x3000)
    rom[0x2FFC:0x2FFE] = b"\x00\xe0"
    machine = new_machine(rom=rom)
    assert (machine.run(20), machine.registers.pc) == (Stop.TIME, 0xE00A)
