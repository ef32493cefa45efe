"""Directives that lay down bytes."""

from collections.abc import Callable
from functools import partial
from math import lcm
from typing import Final

from usaaf.asm.assembly import Assembly, Statement
from usaaf.asm.errors import SourceError
from usaaf.asm.module import BYTE, DOUBLE_WORD, FAR_ADDRESS, WORD
from usaaf.asm.syntax import Parser, Syntax, ascii_bytes, unary

LARGEST_ALIGNMENT: Final = 0x10000

Item = bytes | Syntax  # a string or a value


def _emitting(kind: int, items: list[Item]) -> Statement:
    numbers = [item for item in items if isinstance(item, int) and not item >> 8 * kind]
    if len(numbers) == len(items):
        data = b"".join(number.to_bytes(kind, "little") for number in numbers)
        return lambda assembly: assembly.emit(data)

    def run(assembly: Assembly) -> None:
        for item in items:
            if isinstance(item, bytes):
                assembly.emit(item.translate(assembly.charmap))
            else:
                assembly.emit_value(kind, assembly.bind(item))

    return run


def _byte(parser: Parser) -> Statement:
    def item() -> Item:
        return ascii_bytes(parser.string()) if parser.token[0] == '"' else parser.expression()

    return _emitting(BYTE, parser.separated(item))


def _values(kind: int, parser: Parser) -> Statement:
    return _emitting(kind, [*parser.separated(parser.expression)])


def _parts(kind: int, function: str, parser: Parser) -> Statement:
    values = parser.separated(parser.expression)
    return _emitting(kind, [unary(function, value) for value in values])


def _asciiz(parser: Parser) -> Statement:
    return _emitting(BYTE, [*map(ascii_bytes, parser.separated(parser.string)), 0])


def _optional_value(parser: Parser) -> Syntax | None:
    return parser.expression() if parser.accept(",") else None


def _pad(assembly: Assembly, count: int, filler: Syntax | None) -> None:
    if filler is None:
        assembly.reserve(count)
    else:
        assembly.emit(bytes([assembly.bounded(filler, "the fill byte", 0, 0xFF)]) * count)


def _res(parser: Parser) -> Statement:
    count, filler = parser.expression(), _optional_value(parser)
    return lambda assembly: _pad(assembly, assembly.bounded(count, "the size", 0, 0xFFFF), filler)


def _align(parser: Parser) -> Statement:
    boundary, filler = parser.expression(), _optional_value(parser)

    def run(assembly: Assembly) -> None:
        segment = assembly.segment
        alignment = assembly.bounded(boundary, "the alignment", 1, LARGEST_ALIGNMENT)
        segment.alignment = lcm(segment.alignment, alignment)
        if segment.alignment > LARGEST_ALIGNMENT:
            raise SourceError(f"the segment's alignments combine to over {LARGEST_ALIGNMENT}")
        _pad(assembly, -len(segment.data) % alignment, filler)

    return run


def _incbin(parser: Parser) -> Statement:
    name, first, length = parser.string(), _optional_value(parser), _optional_value(parser)

    def run(assembly: Assembly) -> None:
        data = assembly.reader.sources.data(assembly.reader.find(name))
        start = assembly.bounded(first or 0, "the offset", 0, len(data))
        count = -1 if length is None else assembly.constant(length)
        if start + count > len(data):
            raise SourceError(f'"{name}" has only {len(data) - start} bytes from offset {start}')
        assembly.emit(data[start:] if count < 0 else data[start : start + count])

    return run


def _charmap(parser: Parser) -> Statement:
    character = parser.expression()
    parser.expect(",")
    code = parser.expression()

    def run(assembly: Assembly) -> None:
        index = assembly.bounded(character, "the character", 0, 0xFF)
        assembly.charmap[index] = assembly.bounded(code, "the code", 0, 0xFF)

    return run


def _literal(parser: Parser) -> Statement:
    """As .byte, with strings left untranslated."""

    def item() -> list[Item]:
        return [*ascii_bytes(parser.string())] if parser.token[0] == '"' else [parser.expression()]

    return _emitting(BYTE, [part for parts in parser.separated(item) for part in parts])


def _pop_charmap(assembly: Assembly) -> None:
    if not assembly.pushed_charmaps:
        raise SourceError(".popcharmap has no .pushcharmap")
    assembly.charmap = assembly.pushed_charmaps.pop()


DIRECTIVES: Final[dict[str, Callable[[Parser], Statement]]] = {
    ".byte": _byte,
    ".word": partial(_values, WORD),
    ".addr": partial(_values, WORD),
    ".faraddr": partial(_values, FAR_ADDRESS),
    ".dword": partial(_values, DOUBLE_WORD),
    ".dbyt": partial(_parts, WORD, "swap"),
    ".lobytes": partial(_parts, BYTE, ".lobyte"),
    ".hibytes": partial(_parts, BYTE, ".hibyte"),
    ".bankbytes": partial(_parts, BYTE, ".bankbyte"),
    ".asciiz": _asciiz,
    ".res": _res,
    ".align": _align,
    ".incbin": _incbin,
    ".literal": _literal,
    ".charmap": _charmap,
    ".pushcharmap": lambda _: (
        lambda assembly: assembly.pushed_charmaps.append(assembly.charmap.copy())
    ),
    ".popcharmap": lambda _: _pop_charmap,
}
