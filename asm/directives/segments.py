"""Directives that choose where bytes go."""

from collections.abc import Callable
from functools import partial
from typing import Final

from usaaf.asm import limits
from usaaf.asm.assembly import STANDARD_SEGMENTS, Assembly, Segment, Statement
from usaaf.asm.dialect import outside_subset
from usaaf.asm.errors import SourceError
from usaaf.asm.module import RELOCATED
from usaaf.asm.symbols import ABSOLUTE, SIZE_NAMES, UNKNOWN, ZERO_PAGE
from usaaf.asm.syntax import Parser

MOST_PUSHED: Final = 16  # as ca65
_ADDRESS_SIZES: Final = {
    **dict.fromkeys(("zp", "zeropage", "direct"), ZERO_PAGE),
    **dict.fromkeys(("abs", "absolute", "near"), ABSOLUTE),
    "default": UNKNOWN,
}


def optional_address_size(parser: Parser) -> int:
    if not parser.accept(":"):
        return UNKNOWN
    word = parser.token.lower()
    if word in ("far", "long", "dword"):
        raise outside_subset(f"the address size '{word}'")
    if word not in _ADDRESS_SIZES:
        raise parser.expected("zeropage or absolute")
    parser.take()
    return _ADDRESS_SIZES[word]


def _switch(name: str, size: int, assembly: Assembly) -> None:
    if name not in assembly.segments:
        if len(assembly.segments) == limits.SEGMENTS:
            raise SourceError(f"the module is over the limit of {limits.SEGMENTS} segments")
        assembly.segments[name] = Segment(name, size or ABSOLUTE)
    assembly.enter(assembly.segments[name])
    before = assembly.segment.address_size
    if size and size != before:
        raise SourceError(f'segment "{name}" was {SIZE_NAMES[before]} and now {SIZE_NAMES[size]}')


def _segment(parser: Parser) -> Statement:
    name = parser.string()
    if not (name.isascii() and name.isidentifier()):
        raise SourceError(f'"{name}" cannot name a segment: use letters, digits and _')
    return partial(_switch, name, optional_address_size(parser))


def _standard_segment(name: str, _: Parser) -> Statement:
    return partial(_switch, name, UNKNOWN)


def _push(assembly: Assembly) -> None:
    if len(assembly.pushed_segments) == MOST_PUSHED:
        raise SourceError(f".pushseg nests over the limit of {MOST_PUSHED} levels")
    assembly.pushed_segments.append(assembly.segment)


def _pop(assembly: Assembly) -> None:
    if not assembly.pushed_segments:
        raise SourceError(".popseg has no .pushseg")
    assembly.enter(assembly.pushed_segments.pop())


def _org(parser: Parser) -> Statement:
    address = parser.expression()

    def run(assembly: Assembly) -> None:
        assembly.origin = assembly.bounded(address, "the address", 0, 0xFFFFFF)

    return run


def _reloc(assembly: Assembly) -> None:
    assembly.origin = RELOCATED


DIRECTIVES: Final[dict[str, Callable[[Parser], Statement]]] = {
    ".segment": _segment,
    **{f".{name.lower()}": partial(_standard_segment, name) for name in STANDARD_SEGMENTS[:-1]},
    ".pushseg": lambda _: _push,
    ".popseg": lambda _: _pop,
    ".org": _org,
    ".reloc": lambda _: _reloc,
}
