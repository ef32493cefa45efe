import pytest

from usaaf import asm
from usaaf.disk import Disk
from usaaf.emu import CYCLES_PER_FRAME, CYCLES_PER_SECOND
from usaaf.harness import Apple2, CheckFailed, HarnessError
from usaaf.harness.machine import builds
from usaaf.harness.machine.instruction_counter import InstructionCounter


def failure_of(action, *arguments, **options):
    with pytest.raises(CheckFailed) as caught:
        action(*arguments, **options)
    return caught.value


def stack_of(failure):
    return [line.split()[1] for line in failure.details if line.startswith("  $")]


def test_typed_keys_all_arrive_even_while_the_program_is_busy(apple):
    apple.type("WDE")
    apple.press("SPACE")
    apple.press("Z")
    assert [row.rstrip() for row in apple.screen()[:2]] == ["AWAKE", "WE Z"]


@pytest.mark.parametrize(
    ("key", "code"),
    [("RETURN", 0x8D), ("esc", 0x9B), ("LEFT", 0x88), ("RIGHT", 0x95), ("Ctrl-c", 0x83)],
)
def test_named_keys_have_the_keyboard_s_codes(apple, key, code):
    apple.press(key)
    apple.settle()
    assert apple.peek("SECOND_ROW") == code


def test_wait_catches_text_shown_for_a_tenth_of_a_second_within_a_frame(apple):
    start = apple.snapshot()
    apple.press("F")
    for _ in range(2):
        apple.run_to("Print::done")
    shown = apple.cycles
    apple.restore(start)
    apple.press("F")
    assert apple.wait("NEVER", "flash") == "flash"
    assert 0 <= apple.cycles - shown <= CYCLES_PER_FRAME


def test_wait_gives_up_after_its_time(apple):
    before = apple.cycles
    failure = failure_of(apple.wait, "NEVER", within=3)
    assert failure.reason == '"NEVER" did not appear within 3 s'
    assert apple.cycles - before == pytest.approx(3 * CYCLES_PER_SECOND, abs=7)
    assert f"|{'READY':40}|" in failure.details


def test_a_key_that_is_never_taken_fails(apple):
    apple.press("H")
    failure = failure_of(apple.press, "SPACE")
    assert failure.reason == "the program did not take SPACE within 60 s"
    assert stack_of(failure)[0] == "Hang"


def test_expect_lets_the_screen_settle_first(apple):
    apple.press("F")
    apple.expect("AFTER")
    apple.expect_not("FLASH")
    assert failure_of(apple.expect, "FLASH").reason == '"FLASH" is not on the screen'
    assert failure_of(apple.expect_not, "AFTER").reason == '"AFTER" is on the screen'


def test_a_screen_that_never_settles_is_read_after_five_seconds(apple):
    apple.press("H")
    before = apple.cycles
    apple.expect("READY")
    assert apple.cycles - before == pytest.approx(5 * CYCLES_PER_SECOND, abs=7)


def test_a_brk_is_reported_at_once_with_the_stack_in_the_right_overlay(apple, sample):
    apple.type("1B")
    before = apple.cycles
    failure = failure_of(apple.wait, "NEVER")
    assert apple.cycles - before < CYCLES_PER_FRAME
    assert failure.reason == "BRK at Break"
    assert [name.partition("+")[0] for name in stack_of(failure)] == [
        "Break",
        "Crash",
        "RunCrash",
        "Start",
    ]
    assert f"sample.s:{sample.line_of('jsr Break')}  jsr Break" in str(failure)


def test_a_bad_opcode_is_reported_as_that(apple):
    apple.press("X")
    assert failure_of(apple.run, 1).reason == "undocumented opcode $02 at BadOpcode"


def test_a_stack_overflow_is_reported_with_its_recursion_folded(apple):
    apple.press("O")
    failure = failure_of(apple.run, 1)
    assert failure.reason == "stack overflow at Recurse"
    assert len(stack_of(failure)) <= 3
    assert "times)" in str(failure)


def test_a_call_returns_registers_flags_and_cycles(apple):
    result = apple.call("Add", a=200, x=99, carry=True)
    assert (result.ay, result.x, result.carry, result.zero) == (300, 99, True, False)
    assert result.cycles == 3 + 2 + 3 + 2 + 2 + 6


def test_the_program_goes_on_after_a_call(apple):
    apple.call("Increment")
    apple.type("I1")
    apple.expect("FIRST")
    assert apple.number("count") == 2


def test_a_call_that_never_returns_fails(apple):
    assert failure_of(apple.call, "Hang", within=1).reason == "Hang did not return within 1 s"


def test_routines_run_with_no_disk_once_their_areas_are_loaded(sample):
    apple = sample.apple()
    apple.load_area("MAIN")
    apple.load_area("FIRST")
    apple.call("First")
    assert apple.read("TOP_ROW", 5) == bytes(c | 0x80 for c in b"FIRST")
    apple.screen()
    assert apple.cycles < 1000, "reading the screen must not start a boot"
    assert "it belongs to SECOND" in failure_of(apple.call, "Second").reason


def test_a_started_routine_takes_keys_and_then_idles(apple):
    apple.poke("timing", 0)
    apple.poke("ticks", 6)
    apple.start("GetKey")
    apple.press("I")
    apple.run(1)
    assert (apple.peek("timing"), apple.peek("count")) == (7, 0)


def test_run_to_passes_over_another_overlay_at_the_same_address(apple):
    assert apple.address("First") == apple.address("Second")
    apple.press("1")
    assert "Second was not reached" in failure_of(apple.run_to, "Second", within=1).reason
    apple.press("2")
    apple.run_to("Second")
    assert apple.machine.registers.pc == 0x3000


def test_memory_is_read_and_set_by_label(apple):
    apple.write("count", [0x34, 0x12])
    apple.poke("count", -1, index=1)
    assert apple.read("count", 2) == b"\x34\xff"
    assert apple.constant("ANSWER") == 42
    with pytest.raises(HarnessError, match="did you mean count"):
        apple.peek("Cuont")
    with pytest.raises(HarnessError, match="256 does not fit"):
        apple.poke("count", 256)


def test_a_snapshot_brings_back_memory_time_and_the_disks_outside_the_drives(apple):
    apple.insert("blank", drive=2)
    apple.insert(None, drive=2)
    snapshot, cycles = apple.snapshot(), apple.cycles
    apple.type("II")
    apple.disk("blank").tracks[:] = Disk.from_sectors(bytes(143_360)).tracks
    apple.restore(snapshot)
    assert (apple.peek("count"), apple.cycles) == (0, cycles)
    assert apple.disk("blank").tracks == Disk.blank().tracks


def test_a_disk_is_in_one_drive_at_a_time(apple):
    apple.insert("blank", drive=2)
    apple.insert("blank")
    assert apple.machine.disk(2) is None
    assert apple.machine.disk(1) is apple.disk("blank")


def test_keys_for_a_machine_that_is_off_are_refused(sample):
    with pytest.raises(HarnessError, match="the machine is off"):
        sample.apple().wait("READY")


def test_a_label_file_serves_a_user_s_disk_and_the_game_is_never_built(
    sample, tmp_path, monkeypatch
):
    monkeypatch.setattr(builds, "standard_game", lambda: pytest.fail("the game was built"))
    (tmp_path / "sample.lbl").write_text("al 000084 .count\r\nal 003000 .Overlay\r\n")
    for labels, place in [(tmp_path / "sample.lbl", "Overlay+23"), (None, "$3017")]:
        apple = Apple2(disk=sample.disk, labels=labels)
        apple.boot()
        apple.type("IB")
        assert failure_of(apple.run, 1).reason == f"BRK at {place}"
        assert apple.peek("count" if labels else 0x84) == 1


def test_watching_and_counting_change_no_cycle(sample):
    def play(apple):
        apple.boot()
        for key, text in [("1", "FIRST"), ("2", "OTHER"), ("F", "FLASH")]:
            apple.press(key)
            apple.wait(text)
        return apple.cycles, apple.peek("timing")

    watched, frames = sample.apple(), []
    watched.spectators.append(lambda machine: frames.append(machine.cycles // CYCLES_PER_FRAME))
    assert play(sample.apple()) == play(watched) == play(sample.apple(counter=InstructionCounter()))
    assert frames == list(range(1, len(frames) + 1))


def test_code_that_org_moves_out_of_its_area_keeps_its_labels_and_lines(tmp_path):
    source = tmp_path / "moved.s"
    source.write_text(".org $6000\n.proc Outer\njsr Inner\n.endproc\n.org $300\nInner: brk\n")
    apple = Apple2(labels=asm.build([source]), counter=InstructionCounter())
    apple.write(0x6000, [0x20, 0x00, 0x03])
    apple.write(0x0300, [0x00])
    failure = failure_of(apple.call, "Outer")
    assert stack_of(failure)[:2] == ["Inner", "Outer"]
    assert "moved.s:3  jsr Inner" in str(failure)
