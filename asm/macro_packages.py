"""The macros that .macpack brings. They assemble to the same bytes as ca65's."""

from typing import Final

from usaaf.asm.dialect import IGNORE_CASE, Dialect, Spelling
from usaaf.asm.opcodes import INSTRUCTION_SETS, PROCESSORS
from usaaf.asm.sources import Lines, split_lines

_OPPOSITES: Final = (("eq", "ne"), ("cs", "cc"), ("mi", "pl"), ("vs", "vc"))

# Short only for a label of this segment that is already known to be in reach behind.
_LONG_BRANCH: Final = """
.macro j{0} target
    .if .match(target, 0) || (!(.def(target) && .const(* - (target)) && * - (target) <= 125))
        b{1} * + 5
        jmp target
    .else
        b{0} target
    .endif
.endmacro
"""
_ARITHMETIC: Final = """
.macro {0} operand, index
        {1}
    .if .paramcount = 2
        {2} operand, index
    .else
        {2} operand
    .endif
.endmacro
"""
_RENAMED_BRANCH: Final = """
.macro {0} target
        {1} target
.endmacro
"""
_DOUBLE_BRANCHES: Final = """
.macro bgt target
        .local equal
        beq equal
        bcs target
equal:
.endmacro
.macro ble target
        beq target
        bcc target
.endmacro
"""
_SCREEN_CODES: Final = """
.macro scrcode first, i2, i3, i4, i5, i6, i7, i8, i9
    .ifnblank first
        .if .match({first}, "")
            .repeat .strlen(first), index
                .byte .strat(first, index) + $80
            .endrepeat
        .elseif .match(.left(1, {first}), 0) || .match(.left(1, {first}), 'a')
            .byte first + $80
        .else
            .error "scrcode takes strings, characters and numbers"
        .endif
        scrcode i2, i3, i4, i5, i6, i7, i8, i9
    .endif
.endmacro
"""
_OTHER_PROCESSORS: Final = {
    "NONE": 1,
    "SWEET16": 0x40,
    "HUC6280": 0x9A,
    "4510": 0x21A,
}
_PACKAGES: Final = {
    "longbranch": [_LONG_BRANCH.format(*p) for pair in _OPPOSITES for p in (pair, pair[::-1])],
    "generic": [
        _ARITHMETIC.format("add", "clc", "adc"),
        _ARITHMETIC.format("sub", "sec", "sbc"),
        _RENAMED_BRANCH.format("bge", "bcs"),
        _RENAMED_BRANCH.format("blt", "bcc"),
        _RENAMED_BRANCH.format("bnz", "bne"),
        _RENAMED_BRANCH.format("bze", "beq"),
        _DOUBLE_BRANCHES,
    ],
    "cpu": [
        *(f"CPU_ISET_{name} = {bit}\n" for name, bit in INSTRUCTION_SETS.items()),
        *(f"CPU_{name} = {processor.number}\n" for name, processor in PROCESSORS.items()),
        *(f"CPU_{name} = {number}\n" for name, number in _OTHER_PROCESSORS.items()),
    ],
    "apple2": [_SCREEN_CODES],
}


def package_lines(name: str, dialect: Dialect) -> Lines | None:
    if name not in _PACKAGES:
        return None
    return split_lines("".join(_PACKAGES[name]), name, Spelling(dialect.features & {IGNORE_CASE}))
