"""What is wrong, outside the subset or past a limit is refused with its place and cause."""

import pytest

from support.cc65 import Cc65Error

# A "|" with spaces round it starts a new line. Each is: source, line, cause.
WRONG = [
    ("lda missing", 1, "'missing' is not defined"),
    ("n = 1 | n = 2", 2, "already defined, at main.s:1"),
    ("lda #256", 1, "256 does not fit in a byte"),
    (".byte -1", 1, "-1 does not fit in a byte"),
    (".word later | later = $10000", 1, "does not fit in a word"),
    ("here: lda #here", 1, "take < or >"),
    ("bne far | .res 130 | far:", 1, "3 bytes too far"),
    ("back: .res 127 | bne back", 2, "1 byte too far"),
    (".import far | bne far", 2, "use jmp"),
    ("stx $1234,x", 1, "'stx' has no zp,x or abs,x mode"),
    ("lda ($1234),y", 1, "needs an address in zero page"),
    ("lda (1+2)*3", 1, "indirect"),
    ("lda 1,z", 1, "expected x or y"),
    ("lda $10000", 1, "over $FFFF"),
    ("nop 1", 1, "takes no operand"),
    ("lda", 1, "expected a value"),
    ("start", 1, "a label needs a colon"),
    ("x = 1", 1, "reserved"),
    ("inc: nop", 1, "is an instruction"),
    ("* = $800", 1, "use .org"),
    (".bite 1", 1, "'.bite' is not a directive"),
    (".byte 1 2", 1, "expected the end of the line but found '2'"),
    ('.byte "open', 1, "no closing quote"),
    (".byte 'ab'", 1, "single quotes hold one character"),
    (".byte 0x10", 1, "write 255, $FF"),
    (".byte $100000000", 1, "32 bits"),
    (".byte 1/0", 1, "division by zero"),
    ("p = q + 1 | q = p + 1 | .byte p", 2, "in terms of itself"),
    (".res later | later = 1", 1, "'later' is not defined above"),
    ("N = 1 | .proc P | .res N | .endproc", 3, "write ::N"),
    ("here: .if here | .endif", 1, "only the linker"),
    ("lda P::in | .proc P | in: | .endproc", 1, "no scope 'P'"),
    ("n: | .proc P | nop | .endproc | jmp P::n", 5, "'n' is not defined"),
    (".byte .sizeof(nothing)", 1, "size of 'nothing'"),
    ("@early: nop", 1, "needs an ordinary label"),
    ("one: bne @on | N = 1 | @on:", 1, "'@on' is not defined between"),
    ("bne :+", 1, "unnamed labels below"),
    ("bne :-", 1, "unnamed labels above"),
    ("nop | .proc P | nop", 2, "no .endproc"),
    (".scope | .endproc", 2, "cannot close a .scope"),
    ("nop | .if 1 | nop", 2, "no .endif"),
    ("nop | .if 0 | nop", 2, "no .endif"),
    (".if 1 | .else | .else | .endif", 3, "cannot follow .else"),
    (".if 0 | .esle | nop | .endif", 2, "'.esle' is not a directive"),
    (".endif", 1, "no .if"),
    (".macro m | nop", 1, "no .endmacro"),
    (".macro m p | .endmacro | m 1, 2", 3, "at most 1"),
    (".macro m p | .endmacro | m {1", 3, "no closing '}'"),
    (".popseg", 1, "no .pushseg"),
    ('.segment "S": zp | .segment "S": abs', 2, "was zero page and now absolute"),
    (".import n | n = 1", 2, "both imported and defined"),
    (".export n", 1, "'n' is not defined"),
    (".globalzp n | .global n", 2, "declared zero page"),
    ('.include "absent.inc"', 1, 'no file "absent.inc"'),
    ('.incbin "main.s", 0, 999', 1, "has only"),
    ('.error "stop here"', 1, "stop here"),
    ('.assert later = 1, error, "no good" | later = 2', 1, "no good"),
    ('nop | .assert * = 0, error, "at link time"', 2, "at link time"),
    (".enum | .byte 1 | .endenum", 2, "a name or .endenum"),
    (".struct S | field .tag S | .endstruct", 2, "finished .struct"),
    ("stz 1", 1, 'it needs .setcpu "65C02"'),
    ("lda ($12)", 1, "on a 65C02 it has"),
    (".feature colour", 1, "is not a feature"),
    ("lda [1],y", 1, 'it needs .setcpu "65816"'),
    (".macpack absent", 1, "give its asminc folder with -I"),
    (".popcpu", 1, "has no .pushcpu"),
    (".feature labels_without_colons |  indented", 2, "neither an instruction nor a macro"),
    (".autoimport + | jsr pushax", 2, "cc65's object libraries"),
]
OUTSIDE_THE_SUBSET = [
    ('.setcpu "sweet16"', '"sweet16"'),
    (".p4510", '"4510"'),
    (".import n: far", "'far'"),
    (".dword .time", "'.time'"),
    ('.byte .sprintf("%f", 1)', "'%f'"),
]
PAST_A_LIMIT = {
    "include depth": '.include "main.s"',
    "macro depth": ".macro m\nm\n.endmacro\nm",
    "scope depth": ".scope\n" * 100,
    "nested repeats": ".repeat 60000\n.repeat 60000\n.endrepeat\n.endrepeat",
    "a macro that calls itself twice": (".macro m n\n.if n\nm n-1\nm n-1\n.endif\n.endmacro\nm 60"),
    "an argument that doubles": ".macro m p\nm {p p}\n.endmacro\nm 1",
    "a string that doubles": '.macro m p\nm .concat(p, p)\n.endmacro\nm "x"',
    "defines that double": ".define p " + "q " * 200 + "\n.define r " + "p " * 200,
    "brackets": ".byte " + "(" * 1000 + "1" + ")" * 1000,
    "prefixes": ".byte " + "-" * 1000 + "1",
    "operators": ".byte n" + "+n" * 1000,
    "segments": '.repeat 300, n\n.segment .sprintf("S%d", n)\n.endrepeat',
    "lines": "\n" * 500_001,
    "a long line": ";" * 100_001,
    "output": ".repeat 1000\n.res $FFFF\n.endrepeat",
}


@pytest.mark.parametrize(("source", "line", "cause"), WRONG)
def test_an_error_gives_file_line_cause_and_the_source_line(workshop, source, line, cause):
    lines = source.split(" | ")
    heading, quote = workshop.error("\n".join(lines)).split("\n")[:2]
    assert heading.startswith(f"main.s:{line}: error: ")
    assert cause in heading
    assert quote.strip() == lines[line - 1].strip()


@pytest.mark.parametrize("source", [source for source, _, _ in WRONG])
def test_cc65_refuses_it_too(workshop, source):
    with pytest.raises(Cc65Error):
        workshop.reference(source.replace(" | ", "\n") + "\n")


@pytest.mark.parametrize(("source", "name"), OUTSIDE_THE_SUBSET)
def test_what_is_outside_the_subset_is_refused_by_name(workshop, source, name):
    heading = workshop.error(source).split("\n")[0]
    assert name in heading
    assert "outside the subset" in heading


@pytest.mark.parametrize("source", PAST_A_LIMIT.values(), ids=PAST_A_LIMIT)
def test_a_runaway_source_is_stopped_at_a_stated_limit(workshop, source):
    assert "over the limit of" in workshop.error(source)


def test_a_repeat_count_has_a_limit(workshop):
    assert "from 0 to 65536" in workshop.error(".repeat 65537\n.endrepeat")


def test_a_define_that_names_itself_is_refused(workshop):
    assert "in terms of itself" in workshop.error(".define p p\n.byte p")


def test_a_very_long_chain_of_forward_definitions_is_refused(workshop):
    chain = "".join(f"n{index} = n{index + 1} + 1\n" for index in range(5000))
    assert "too many levels" in workshop.error(chain + "n5000 = 0")


def test_symbols_that_double_at_each_step_are_worked_out_once_each(workshop):
    chain = "".join(f"n{index + 1} = n{index} | n{index}\n" for index in range(100))
    assert workshop.bytes(f"n0:\n{chain}.word n100") == b"\x00\x10"


def test_an_error_in_a_macro_shows_the_call_the_body_and_the_include(workshop):
    workshop.write("inner.inc", ".macro load value\n  lda #value\n.endmacro\nload 300\n")
    assert workshop.error('nop\n.include "inner.inc"').split("\n") == [
        "inner.inc:4: error: 300 does not fit in a byte (0 to 255); '<' takes the low byte",
        "    load 300",
        "main.s:2: note: included from here",
        '    .include "inner.inc"',
        "inner.inc:2: note: in macro 'load'",
        "    lda #value",
    ]


def test_one_build_reports_the_errors_of_every_module(workshop):
    message = workshop.error("lda one\nlda two", "lda #256")
    assert [line.split(": ")[0] for line in message.split("\n")[::2]] == [
        "main.s:1",
        "main.s:2",
        "other1.s:1",
    ]


def test_a_flood_of_errors_is_cut_short(workshop):
    message = workshop.error("".join(f"lda n{index}\n" for index in range(100)))
    assert message.count("error: ") == 20
