import json
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from usaaf.emu import CYCLES_PER_FRAME


def test_print_writes_the_screen_and_success_is_status_0(run_sample):
    status, out, err = run_sample('type "WELL"\nprint')
    assert (status, err) == (0, "")
    assert out.startswith("READY\nWELL\n" + "\n" * 22 + "passed test.keys")


def test_json_is_one_object_a_line_even_with_print(run_sample):
    result = json.loads(run_sample("press 1\nprint", "--json").out)
    assert (result["script"], result["passed"]) == ("test.keys", True)
    assert result["screen"] == ["FIRST".ljust(40)] + [" " * 40] * 23
    assert result["cycles"] > 1_000_000


def test_a_failure_shows_the_line_the_screen_and_the_stack(run_sample):
    Path("_inner.keys").write_text('press B\nwait "DONE"  # it crashes first\n')
    status, _, err = run_sample('include "_inner.keys"')
    assert status == 1
    assert err.split("\n")[:3] == [
        "_inner.keys:2: BRK at Break",
        '    wait "DONE"  # it crashes first',
        "  included at test.keys:3",
    ]
    assert "|OOPS " in err
    assert "jsr Crash" in err


def test_a_crash_after_the_last_key_fails_the_script(run_sample):
    assert run_sample("press B").status == 1


def test_a_failure_leaves_a_snapshot_that_a_script_can_start_from(run_sample, usaaf, sample):
    run_sample('type "II1"\nexpect "NEVER"')
    Path("resume.keys").write_text(
        'restore "usaaf-failures/test.snapshot"\nexpect "FIRST"\npress I\nexpect count = 3'
    )
    assert usaaf("run", "resume.keys", *sample.options).status == 0


def test_memory_is_checked_and_set_by_label(run_sample):
    script = """poke word count = $12FF
        press I
        expect word count = $1300
        expect count+1 >= 19
        expect count!=1
        poke count = -2
        expect count = -2
        expect count = ANSWER"""
    status, _, err = run_sample(script)
    assert status == 1
    assert err.startswith("test.keys:10: count is 254, expected ANSWER (42)")


def test_update_writes_a_picture_and_compare_then_marks_what_differs(run_sample):
    assert "there is no ready.png yet" in run_sample('compare "ready.png"').err
    assert "wrote ready.png" in run_sample('compare "ready.png"', "--update").out
    assert "wrote" not in run_sample('compare "ready.png"', "--update").out
    assert run_sample('run 0.3s\ncompare "ready.png"').status == 0

    status, _, err = run_sample('press Z\ncompare "ready.png"')
    marked = (np.asarray(Image.open("usaaf-failures/test-diff.png")) == (255, 0, 0)).all(axis=2)
    assert status == 1
    assert f"{marked.sum()} pixels differ from ready.png" in err
    assert marked[16:32, :16].sum() == marked.sum() > 0  # the first cell of the second row


def test_a_gif_shows_each_screen_for_as_long_as_it_lasted(run_sample):
    run_sample("run 1s\npress 1\nrun 1.5s\npress 2", "--gif", "run.gif")
    with Image.open("run.gif") as gif:
        gif.seek(gif.n_frames - 2)
        assert gif.size == (560, 384)
        assert gif.info["duration"] == pytest.approx(1500, abs=150)


def test_watch_shows_the_run_at_true_speed_and_ends_if_the_window_closes(run_sample, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    unwatched = run_sample("press 1", "--json")
    monkeypatch.setattr("time.sleep", (naps := []).append)
    assert run_sample("press 1", "--json", "--watch") == unwatched
    assert len(naps) == json.loads(unwatched.out)["cycles"] // CYCLES_PER_FRAME

    import pygame

    monkeypatch.setattr("time.sleep", lambda _: pygame.event.post(pygame.Event(pygame.QUIT)))
    assert run_sample("press 1", "--watch").status == 130


def test_a_folder_runs_in_parallel_in_order_and_makes_a_junit_report(usaaf, sample):
    Path("suite/deep").mkdir(parents=True)
    Path("suite/_start.keys").write_text('boot\nwait "READY"')
    Path("suite/a.keys").write_text('include "_start.keys"\npress 1\nexpect "FIRST"')
    Path("suite/deep/B.KEYS").write_text('include "..\\_start.keys"\nexpect "FIRST"')
    status, out, _ = usaaf("run", "suite", "-j2", "--junit", "junit.xml", *sample.options)
    assert status == 1
    assert [line.split()[0] for line in out.splitlines()] == ["passed", "failed", "1"]
    suite = ElementTree.parse("junit.xml").find("testsuite")
    assert (suite.get("tests"), suite.get("failures")) == ("2", "1")
    assert '"FIRST" is not on the screen' in suite.find("testcase/failure").get("message")


def test_the_profile_gives_each_overlay_its_own_cycles(run_sample):
    result = json.loads(run_sample('type "12121"', "--profile", "--json").out)
    rows = {row["name"]: (row["area"], row["entries"], row["cycles"]) for row in result["profile"]}
    assert rows["First"] == ("FIRST", 3, 3 * (2 + 10 * 5 - 1 + 6 + 6))
    assert rows["Second"] == ("SECOND", 2, 2 * (6 + 6))
    assert sum(row["cycles"] for row in result["profile"]) == result["cycles"]
    assert "GetKey" in run_sample("", "--profile").out


def test_coverage_tells_overlays_apart_and_names_what_never_ran(run_sample, sample):
    out = run_sample('type "11I"', "--coverage", "--lcov", "lcov.info").out
    records = Path("lcov.info").read_text().splitlines()
    assert records[0] == f"SF:{sample.source}"
    for text, count in [("ldx #10", 2), ('print "OTHER"', 0), ("inc count+1", 0)]:
        assert f"DA:{sample.line_of(text)},{count}" in records
    assert {"FNDA:2,First", "FNDA:0,Second"} <= set(records)
    assert "RunSecond, RunCrash" in out


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ('insert "gone.dsk"', "test.keys:3: gone.dsk: No such file"),
        ("expect nothing_such = 1", "test.keys:3: no label or constant is named nothing_such"),
        ("poke count = 256", "test.keys:3: 256 does not fit in 8 bits"),
        ("expect $FFFF+1 = 0", "outside memory"),
        ('restore "test.keys"', "test.keys:3: test.keys"),
        ('restore "gone.snapshot"', "test.keys:3: gone.snapshot: No such"),
        ('screenshot "test.keys/a.png"', "test.keys:3: test.keys"),
        ("prss A", "test.keys:3: unknown command 'prss'; did you mean press?"),
    ],
)
def test_bad_input_is_one_line_and_status_2(run_sample, lines, message):
    status, _, err = run_sample(lines)
    assert status == 2
    assert message in err
    assert err.count("\n") == 1


def test_a_reference_that_is_no_screenshot_is_bad_input(run_sample):
    Path("text.png").write_text("not a picture")
    Image.new("RGB", (280, 192)).save("small.png")
    assert "damaged, or not a picture" in run_sample('compare "text.png"').err
    assert "280 x 192 pixels" in run_sample('compare "small.png"').err


def test_a_rom_of_the_wrong_size_is_named(run_sample):
    Path("my.rom").write_bytes(bytes(100))
    status, _, err = run_sample("", "--rom", "my.rom")
    assert (status, err.count("\n")) == (2, 1)
    assert err.startswith("usaaf: my.rom: ")


def test_an_empty_folder_or_script_is_bad_input_and_no_pass(usaaf):
    assert usaaf("run", ".") == (2, "", "usaaf: there is no .keys file in .\n")
    Path("empty.keys").write_text("# to be written")
    assert usaaf("run", ".") == (2, "", "usaaf: empty.keys holds no commands\n")


@pytest.mark.parametrize("junit", [("--junit", "junit.xml"), ("--junit=junit.xml",)])
def test_a_misspelt_option_leaves_no_green_report(run_sample, junit):
    assert run_sample("", *junit).status == 0
    assert run_sample("", "--stirct", *junit).status == 2
    assert ElementTree.parse("junit.xml").find("testsuite").get("errors") == "1"
