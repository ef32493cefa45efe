"""Linking: areas, overlays, shared names, and what a Program tells."""

import pickle

import pytest

from usaaf.asm import Area, Symbol, assemble, link

OVERLAYS = """
# Two overlays take turns above the resident part.
SYMBOLS { TOP: type = export, value = $0900; SPARE: type = weak, value = 1; }
MEMORY {
    ZP:   start = $10, size = $10, file = "";
    MAIN: start = $0800, size = TOP - $0800, define = yes;
    ONE:  start = TOP, size = 8, file = "one.bin", fill = yes, fillval = $FF;
    TWO:  start = TOP, size = 2 * (3 + 1), file = "two.bin";
}
SEGMENTS {
    ZEROPAGE: load = ZP, type = zp;
    CODE:     load = MAIN, type = ro;
    BSS:      load = MAIN, type = bss, define = yes;
    FIRST:    load = ONE;
    SECOND:   load = TWO, offset = 2;
    UNUSED:   load = TWO, optional = yes;
}
"""
MAIN = """\
.global First, Second, unused, __BSS_SIZE__
.globalzp count
LIMIT = 5
.macro call routine
        jsr routine
        .byte LIMIT, <__BSS_SIZE__
.endmacro
.proc Start
again:  call First
        inc count
.endproc
.bss
buffer: .res 4
"""
OTHER = """\
.global First, Second
.globalzp count
LIMIT = 5
.zeropage
count:  .res 1
.segment "FIRST"
First:  jmp Second
.segment "SECOND"
Second: rts
"""
SIMPLE = "MEMORY { M: start = $800, size = 4; }\nSEGMENTS { CODE: load = M; }\n"


@pytest.fixture
def program(workshop):
    return workshop.program(MAIN, OTHER, config=OVERLAYS)


def test_overlays_share_addresses_and_go_to_their_own_files(program):
    assert program.files == {
        "%O": bytes.fromhex("20 00 09 05 04 e6 10"),
        "one.bin": bytes.fromhex("4c 02 09 ff ff ff ff ff"),
        "two.bin": bytes.fromhex("00 00 60"),
    }
    assert not program.warnings


def test_ld65_writes_the_same_files(workshop):
    assert workshop.agree(MAIN, OTHER, config=OVERLAYS)


def test_an_area_counts_reserved_bytes_as_used(program):
    assert program.areas["MAIN"] == Area("MAIN", 0x800, 0x100, 11, program.files["%O"], "%O")
    assert program.areas["ZP"] == Area("ZP", 0x10, 0x10, 1, b"", "")


def test_symbols_have_their_scopes_areas_and_sizes(program):
    for symbol in (
        Symbol("Start", 0x800, "MAIN", True, True, 7, False),
        Symbol("Start::again", 0x800, "MAIN", True, False, 0, False),
        Symbol("buffer", 0x807, "MAIN", True, False, 4, False),
        Symbol("Second", 0x902, "TWO", True, False, 1, True),
        Symbol("LIMIT", 5, None, False, False, 0, False),
        Symbol("__MAIN_LAST__", 0x80B, None, False, False, 0, True),
    ):
        assert program.symbols.count(symbol) == 1


def test_the_bytes_of_a_macro_belong_to_the_line_that_called_it(program):
    assert [
        (line.address, line.size, line.line, line.is_instruction)
        for line in program.lines
        if line.file.endswith("main.s")
    ] == [(0x800, 3, 9, True), (0x803, 2, 9, False), (0x805, 2, 10, True), (0x807, 4, 13, False)]


def test_a_line_under_org_has_the_address_that_it_runs_at(workshop):
    assert workshop.program(".org $300\nnop\nnop").lines[1].address == 0x301


def test_a_program_survives_pickling(program):
    assert pickle.loads(pickle.dumps(program)) == program


def test_a_module_can_be_linked_twice_at_different_addresses(workshop):
    module = assemble(workshop.write("main.s", "next = * + 2\n.word next"))
    assert link([module]).files["%O"] == b"\x02\x10"
    assert link([module], workshop.write("low.cfg", SIMPLE)).files["%O"] == b"\x02\x08"


def test_a_flat_binary_takes_any_segment_and_puts_bss_last(workshop):
    assert workshop.bytes('.bss\nend: .res 9\n.segment "OWN"\n.word end') == b"\x02\x10"


def test_a_segment_can_load_in_one_area_and_run_in_another(workshop):
    config = """MEMORY { ROM: start = $F000, size = 99; RAM: start = $300, size = 9, file = ""; }
                SEGMENTS { CODE: load = ROM, run = RAM, define = yes; }"""
    source = ".import __CODE_LOAD__\n.word *, __CODE_LOAD__"
    assert workshop.bytes(source, config=config) == b"\x00\x03\x00\xf0"


@pytest.mark.parametrize(
    ("sources", "message"),
    [
        ([".res 7"], "layout.cfg:1: error: area 'M' overflows by 3 bytes: it has 4 for CODE 7"),
        ([".import n\njmp n"], "main.s:2: error: no module exports 'n'"),
        ([".export n = 1", ".export n = 1"], "other1.s:1: error: 'n' is already exported, at main"),
        ([".data\nnop"], "main.s:2: error: segment 'DATA' is not among the SEGMENTS"),
        ([".importzp n\nlda n", ".export n = 256"], "main.s:2: error: 256 does not fit in a byte"),
        (['.segment "S": zp', '.segment "S"'], "other1.s:1: error: segment 'S' is absolute here"),
        (
            [".import q\n.export p = q\n.word p", ".import p\n.export q = p"],
            "main.s:3: error: 'q' is defined in terms of itself",
        ),
    ],
)
def test_a_link_error_names_its_place_and_ld65_refuses_too(workshop, sources, message):
    assert workshop.error(*sources, config=SIMPLE).startswith(message)
    assert not workshop.agree(*(source + "\n" for source in sources), config=SIMPLE)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (", size = 4", "", "1: error: 'size' is missing"),
        ("size = 4", "size = 4, size = 5", "1: error: 'size' is given twice"),
        ("size = 4", "size = 4, colour = 5", "1: error: expected one of start, size"),
        ("size = 4", "size = 4, bank = 1", "1: error: 'bank' is outside the subset"),
        ("size = 4", "size = NOWHERE", "1: error: 'NOWHERE' has no value"),
        ("size = 4", "size = 4 / 0", "1: error: division by zero"),
        ("size = 4", "size = $FFFFFFFF, fill = yes", "1: error: the output is over the limit"),
        ("size = 4", "size = " + "(" * 999, "1: error: the expression nests over the limit"),
        pytest.param("MEMORY", " " * 200_000, "1: error: the file is over the limit", id="long"),
        ("load = M", "load = N", "2: error: expected an area from MEMORY above but found 'N'"),
        ("load = M", "load = M, type = overwrite", "2: error: 'overwrite' is outside the subset"),
        ("load = M", "load = M, start = $7FE", "2: error: segment 'CODE' cannot start at $07FE"),
        ("load = M", "load = M, align = 2, offset = 2", "2: error: a segment takes only one of"),
        ("load = M; }", "load = M;", "2: error: expected a name but the file ends"),
        ("SEGMENTS", "FORMATS", "2: error: 'FORMATS' is outside the subset"),
    ],
)
def test_a_fault_in_the_linker_file_names_its_line(workshop, old, new, message):
    assert workshop.error("nop", config=SIMPLE.replace(old, new)).startswith(
        f"layout.cfg:{message}"
    )


def test_an_import_of_the_wrong_address_size_is_warned_of(workshop):
    (warning,) = workshop.program(".import n\nlda n", ".exportzp n = 1").warnings
    assert "'n' is imported as absolute but exported as zero page" in warning
