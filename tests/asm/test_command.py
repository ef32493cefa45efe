"""`usaaf asm`, and the examples of its page in the docs."""

import re
import shlex
from pathlib import Path

import pytest

from support.outside import PROJECT
from usaaf.harness.cli import exit_status

HELLO = bytes.fromhex("a2 00 bd 10 08 f0 08 09 80 20 ed fd e8 d0 f3 60") + b"HELLO\0"


def example(language):
    page = (PROJECT / "docs/programmers/assembler.md").read_text(encoding="utf-8")
    return re.search(f"```{language}\\b[^\n]*\n(.*?)```", page, re.DOTALL)[1]


def run(arguments):
    return exit_status(["asm", *shlex.split(arguments)])


@pytest.fixture(autouse=True)
def folder(workshop, monkeypatch):
    monkeypatch.chdir(workshop.folder)
    workshop.write("hello.s", example("asm"))


def test_the_first_program_of_the_docs_builds_with_its_listing_and_labels():
    assert run(example("sh").removeprefix("usaaf asm")) == 0
    assert Path("hello.bin").read_bytes() == HELLO
    listing = Path("hello.lst").read_text()
    assert "0802  BD 10 08         6  next:   lda     text,x\n" in listing
    assert '0810  48 45 4C 4C     15  text:   .asciiz "HELLO"\n0814  4F 00\n' in listing
    assert "al 000802 .Hello::next\n" in Path("hello.lbl").read_text()


def test_a_linker_file_include_folders_and_defines_are_used(workshop):
    workshop.write("include/values.inc", ".byte ONE, TWO, <THREE, FOUR")
    workshop.write("main.s", '.include "values.inc"\n.data\n.word *')
    workshop.write(
        "two.cfg",
        'MEMORY { M: start = 0, size = 9; N: start = $300, size = 9, file = "%O.2"; }'
        "SEGMENTS { CODE: load = M; DATA: load = N; }",
    )
    assert (
        run("main.s -C two.cfg -I include -D ONE=$10 -D TWO=0x20 -D THREE=-1 -D FOUR -o out") == 0
    )
    assert Path("out").read_bytes() == b"\x10\x20\xff\x00"
    assert Path("out.2").read_bytes() == b"\x00\x03"


def test_an_assembly_error_exits_1_and_keeps_the_old_output(workshop, capsys):
    workshop.write("bad.s", "nop\nlda missing")
    workshop.write("out", "old")
    assert run("bad.s -o out") == 1
    assert capsys.readouterr().err == "bad.s:2: error: 'missing' is not defined\n    lda missing\n"
    assert Path("out").read_text() == "old"


def test_a_warning_is_shown_and_the_output_still_written(workshop, capsys):
    workshop.write("main.s", '.warning "take care"\nnop')
    assert run("main.s -o out") == 0
    assert capsys.readouterr().err == "main.s:1: warning: take care\n"
    assert Path("out").read_bytes() == b"\xea"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("absent.s -o out", "absent.s"),
        ("binary -o out", "binary is not a text file"),
        ("hello.s -o out -D 1st=1", "'1st'"),
        ("hello.s -o out -D N=ten", "'ten' is not a number"),
        ("hello.s -o hello.s", "it is also an input"),
        ("hello.s -o out --listing out", "it is also another output"),
        ("hello.s -o out --labels absent/labels", "there is no folder absent"),
    ],
)
def test_bad_usage_exits_2_and_writes_nothing(workshop, capsys, arguments, cause):
    workshop.write("binary", HELLO)
    assert run(arguments) == 2
    assert cause in capsys.readouterr().err
    assert not Path("out").exists()
    assert Path("hello.s").read_text() == example("asm")
