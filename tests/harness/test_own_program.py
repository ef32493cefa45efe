"""A user's own program, from `usaaf asm` through `disk make` to `run`, `debug` and pytest."""

import gzip
import io
import subprocess
import sys
from pathlib import Path

import pytest

from usaaf import asm
from usaaf.harness import Apple2, HarnessError
from usaaf.rom.bootable import bootable_disk, program_on

COUNTER = """
        .org    $6000
Main:   ldx     #0
        lda     #$AA
:       sta     buffer,x
        inx
        bne     :-
:       lda     $C000
        bpl     :-
        sta     $C010
        jsr     Count
        jmp     :-
buffer: .res    256
Count:  inc     product
        rts
product: .byte  0               ; the game has a `product` too
"""
OWN = ("--disk", "own.dsk", "--source", "own.s")


@pytest.fixture
def make(usaaf):
    def make(source=COUNTER, *options, at="0x6000"):
        Path("own.s").write_text(source)
        Path("own.keys").write_text("boot\npress SPACE\nexpect product = 1\n")
        assert usaaf("asm", "own.s", "-o", "own.bin", *options).status == 0
        assert usaaf("disk", "make", "own.bin", "--at", at, "-o", "own.dsk").status == 0

    return make


@pytest.fixture
def run_pytest(tmp_path):
    def run(settings, *options):
        Path("pytest.ini").write_text(f"[pytest]\nusaaf_disk = own.dsk\n{settings}")
        plugin = ["-p", "usaaf.harness.plugin", "-p", "no:hypothesispytest"]
        command = [sys.executable, "-m", "pytest", *plugin, *options]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout

    return run


@pytest.mark.parametrize(("address", "size"), [(0x0300, 1), (0x6080, 5000), (0x0900, 46_848)])
def test_a_made_disk_gives_back_its_program(address, size):
    binary = bytes(index % 251 for index in range(size))
    assert program_on(bootable_disk(binary, address)) == (binary, address)


def test_a_disk_older_than_its_source_is_refused(make, usaaf):
    make()
    assert usaaf("run", "own.keys", *OWN).status == 0
    Path("edited.s").write_text(COUNTER.replace("inc ", "dec "))
    status, _, err = usaaf("run", "own.keys", "--disk", "own.dsk", "--source", "edited.s")
    assert status == 2
    assert "own.dsk does not hold the program that edited.s gives now" in err


def test_a_disk_made_for_another_address_is_refused(make, usaaf):
    make(at="6000")
    assert "loads at $1770, but own.s is assembled for $6000" in usaaf("run", "own.keys", *OWN).err


def test_the_games_labels_do_not_answer_for_another_program(make, usaaf, monkeypatch):
    make()
    advice = "no label or constant is named product; give your program's --source or --labels"
    assert advice in usaaf("run", "own.keys", "--disk", "own.dsk").err
    Path("keep.keys").write_text('boot\npress SPACE\nsnapshot "own.snapshot"\n')
    usaaf("run", "keep.keys", "--disk", "own.dsk")
    monkeypatch.setattr("sys.stdin", io.StringIO("m product 1\n"))
    assert advice in usaaf("debug", "own.snapshot").out


def test_an_exported_side_keeps_the_games_labels():
    game = Apple2()
    assert Apple2(disk=game.disk("side1")).address("product") == game.address("product")


def test_a_label_beside_a_filled_buffer_is_reached(make, usaaf, monkeypatch):
    make()
    monkeypatch.setattr("sys.stdin", io.StringIO("list own.s:3\nm 0x6000 1\n"))
    out = usaaf("debug", "own.keys", *OWN, "-b", "Count").out
    assert "Breakpoint 1, Count" in out
    assert ">    3  Main:" in out
    assert "$6000  A2" in out


def test_a_register_must_fit_in_a_byte(apple):
    with pytest.raises(HarnessError, match="300 does not fit in a byte"):
        apple.call("Increment", a=300)


def test_sources_take_include_folders_and_constants(make, usaaf, run_pytest):
    Path("inc").mkdir()
    Path("inc/keys.inc").write_text("STROBE = $C010\n")
    source = '.include "keys.inc"' + COUNTER.replace("$C010", "STROBE").replace("$AA", "FILL")
    options = ("-I", "inc", "-D", "FILL=0xAA")
    make(source, *options)
    assert usaaf("run", "own.keys", *OWN, *options).status == 0
    settings = "usaaf_source = own.s\nusaaf_include_dir = inc\n"
    assert "1 passed" in run_pytest(settings + "usaaf_define = FILL=$AA")
    unbuilt = run_pytest(settings)
    assert "FILL" in unbuilt
    assert ".py:" not in unbuilt


def test_pytest_updates_a_python_tests_picture_and_explains_empty_coverage(make, run_pytest):
    make()
    Path("test_own.py").write_text("def test_it(apple2):\n    apple2.compare('own.png')\n")
    out = run_pytest("", "test_own.py", "--usaaf-update", "--cov6502=.")
    assert "1 passed" in out
    assert Path("own.png").exists()
    assert "set usaaf_source" in out


def test_another_disk_has_the_language_card_that_the_window_gives_it(make, usaaf):
    probe = "bit $C08B\nbit $C08B\nlda #42\nsta $D000\n"
    make(COUNTER.replace("Main: ", probe + "Main: "))
    Path("own.keys").write_text("boot\npress SPACE\nexpect $D000 = 42\n")
    assert usaaf("run", "own.keys", *OWN).status == 0


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ('expect not "ERROR"', "has run nothing"),
        ('insert "own.dsk"\nboot', "name your own with --disk"),
    ],
)
def test_a_script_that_would_test_nothing_of_the_program_is_refused(make, usaaf, script, cause):
    make()
    Path("own.keys").write_text(script)
    status, _, err = usaaf("run", "own.keys")
    assert status == 2
    assert cause in err


def test_a_routine_that_our_monitor_lacks_is_named(make, usaaf):
    make(COUNTER.replace("Main: ", "jsr $FE1F\njsr $F85F\nMain: "))
    assert "monitor has no routine at $F85F" in usaaf("run", "own.keys", *OWN).err


@pytest.mark.parametrize("victim", ["hello.s", "GAME.KEYS", "saves.woz", "side1.dsk"])
@pytest.mark.parametrize("slip", ["-o {}", "-o own.bin --listing {}"])
def test_a_forgotten_name_costs_no_file(usaaf, victim, slip):
    Path("own.s").write_text(COUNTER)
    Path(victim).write_text("precious")
    status, _, err = usaaf("asm", *slip.format(victim).split(), "own.s")
    assert (status, Path(victim).read_text()) == (2, "precious")
    assert f"cannot write {victim}" in err


@pytest.mark.parametrize(
    ("rest", "other", "warning"),
    [
        ("", "rts", "other.s:1: warning: this is assembled for $1003, but loads at $6003"),
        (
            ".org $6100\nrts",
            "",
            "own.s:4: warning: this is assembled for $6100, but loads at $6003",
        ),
        (".bss\n.res 1\n.rodata\n.byte 1", "", "assembled for $6004, but loads at $6003"),
        (".rodata\n.byte 1\n.bss\n.res 9", "", None),
    ],
)
def test_code_that_will_load_away_from_its_org_is_warned_of(usaaf, rest, other, warning):
    Path("own.s").write_text(f".org $6000\njmp *\n{rest}\n")
    Path("other.s").write_text(f"{other}\n")
    status, _, err = usaaf("asm", "own.s", "other.s", "-o", "own.bin")
    assert status == 0
    assert warning in err if warning else not err


def test_a_flat_program_can_clear_its_bss(tmp_path):
    source = tmp_path / "own.s"
    source.write_text(
        ".import __BSS_RUN__, __BSS_SIZE__\n.word __BSS_RUN__, __BSS_SIZE__\n"
        ".bss\n.res 7\n.end start\n"
    )
    assert asm.build([source]).files["%O"] == bytes([0x04, 0x10, 7, 0])


@pytest.mark.parametrize("from_ld65", [False, True])
def test_a_stale_disk_is_refused_with_a_label_file_too(make, usaaf, from_ld65):
    def run():
        labels = Path("own.lbl")
        if from_ld65:
            lines = labels.read_text().splitlines(keepends=True)
            labels.write_text("".join(line for line in lines if "__BINARY" not in line))
        return usaaf("run", "own.keys", "--disk", "own.dsk", "--labels", labels)

    make(COUNTER, "--labels", "own.lbl")
    assert run().status == 0
    Path("own.s").write_text(COUNTER.replace("inc     product", "dec     product"))
    binary = "own.bin" if from_ld65 else "another.bin"
    assert usaaf("asm", "own.s", "-o", binary, "--labels", "own.lbl").status == 0
    assert (run().status, "own.dsk does not hold the program" in run().err) == (2, True)


@pytest.mark.parametrize(
    ("script", "options"),
    [("bot\n", ()), ("boot\n", ("--data", "absent")), ("boot\n", ("--rom", "absent.rom"))],
)
def test_a_run_that_cannot_start_leaves_no_green_report(make, usaaf, script, options):
    make()
    reports = ("--junit", "report.xml", "--lcov", "lcov.info")
    assert usaaf("run", "own.keys", *OWN, *reports).status == 0
    assert 'errors="0"' in Path("report.xml").read_text()
    Path("own.keys").write_text(script)
    assert usaaf("run", "own.keys", *OWN, *options, *reports).status == 2
    assert 'errors="1"' in Path("report.xml").read_text()
    assert Path("lcov.info").read_text() == ""


def test_a_wrapped_script_or_label_file_is_unwrapped_and_a_wrapped_source_is_refused(make, usaaf):
    make(COUNTER, "--labels", "own.lbl")
    for path in map(Path, ("own.keys", "own.lbl", "own.s")):
        path.write_bytes(gzip.compress(path.read_bytes()))
    assert usaaf("run", "own.keys", "--disk", "own.dsk", "--labels", "own.lbl").status == 0
    assert "own.s: the file is in gzip" in usaaf("asm", "own.s", "-o", "own.bin").err
    Path("own.keys").write_bytes(b"\x4e\xf5\x46\xe9\x6c\xe5" + bytes(99))
    assert "a ShrinkIt archive" in usaaf("run", "own.keys").err
