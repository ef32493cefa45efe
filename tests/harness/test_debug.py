import io
from pathlib import Path

import pytest


@pytest.fixture
def debug(usaaf, sample, monkeypatch):
    """Types commands at the debugger, and gives what it printed before and after each."""

    def converse(script, commands, *options):
        if script.endswith(".snapshot"):
            path = script
        else:
            Path(path := "test.keys").write_text(f'boot\nwait "READY"\n{script}')
        monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(commands) + "\n"))
        status, out, err = usaaf("debug", path, *sample.options, *options)
        assert (status, err) == (0, "")
        before, *answers = out.split("(usaaf) ")
        return [before, *(answer.partition("\n")[2] for answer in answers[:-1])]

    return converse


def test_a_breakpoint_on_a_label_waits_for_its_own_overlay(debug):
    paused, screen, end = debug('type "12"\nexpect "OTHER"', ["screen", "continue"], "-b", "Second")
    assert "Breakpoint 1, Second\nSecond  " in paused
    assert "jsr Print" in paused
    assert "|FIRST" in screen
    assert "test.keys has passed" in end


def test_a_breakpoint_on_a_source_line_shows_its_source_and_callers(debug, sample):
    line = sample.line_of("jsr Break")
    commands = [f"break sample.s:{line}", "c", "list", "where"]
    _, _, paused, source, stack = debug("press B", commands)
    assert "Crash+9" in paused
    assert f"> {line:4}          jsr     Break" in source
    assert [row.split()[1] for row in stack.splitlines()][:2] == ["Crash+9", "RunCrash+3"]


def test_a_watchpoint_names_the_writer_and_the_value(debug):
    commands = ["watch count 2", "c", "memory count 2", "delete", "c"]
    *_, paused, memory, _, end = debug('type "III"', commands, "-b", "Obey")
    assert "Watchpoint 2: Increment wrote 1 to $0084 (count)" in paused
    assert memory.split() == ["$0084", "01", "00", "1", "0"]
    assert "has passed" in end


def test_step_enters_a_call_and_next_passes_over_it_and_its_inline_text(debug):
    _, over, back = debug("press 2", ["next", ""], "-b", "Second")
    assert over.startswith("Second+9 ")
    assert back.startswith("Start+")
    _, into, three = debug("press 2", ["step", "step 3"], "-b", "Second")
    assert into.startswith("Print ")
    assert three.startswith("Print+4 ")


def test_finish_runs_to_the_caller(debug):
    assert debug("press 1", ["finish"], "-b", "Load")[1].startswith("RunFirst+5 ")


def test_disassembly_has_labels_and_shows_inline_text_as_data(debug):
    _, first, increment = debug("press 1", ["d First 6", "d Increment 3"], "-b", "First")
    assert [line[19:] for line in first.splitlines()[1:]] == [
        "ldx #$0A",
        "dex",
        "bne First+2",
        "jsr Print",
        ".byte $46, $49, $52, $53, $54, $00",
        "rts",
    ]
    assert "inc count+1" in increment


def test_a_failure_s_snapshot_opens_at_the_crash(debug, run_sample):
    run_sample("press B")
    opened, stack = debug("usaaf-failures/test.snapshot", ["bt"])
    assert opened.startswith("Break ")
    assert "Crash+9" in stack


def test_script_commands_work_at_the_prompt_and_can_hit_breakpoints(debug):
    answers = debug("", ["c", "b Increment", "press I", "r", "c", "expect count = 2"])
    assert "Breakpoint 1, Increment" in answers[3]
    assert "PC=$0" in answers[4]
    assert answers[6].startswith("count is 1, expected 2")


def test_slips_at_the_prompt_are_explained_and_the_debugger_goes_on(debug):
    slips = ["frob", "b Nowhere", "b sample.s:9999", "memory", "m $10000", "delete 7", "help"]
    assert [answer.split("\n")[0][:30] for answer in debug("", slips)[1:]] == [
        "Unknown command 'frob': `help`",
        "no label or constant is named ",
        "there is no instruction at or ",
        "Usage: memory WHERE [COUNT]: s",
        "$10000 is not between 0 and 65",
        "there is no breakpoint 7",
        "b  break [WHERE]              ",
    ]
