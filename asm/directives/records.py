""".enum, .struct and .union, whose lines have grammars of their own."""

from collections.abc import Callable
from functools import cache, partial
from typing import Final

from usaaf.asm.arithmetic import wrap
from usaaf.asm.assembly import Assembly, Block, Grammar, Statement
from usaaf.asm.directives import conditions
from usaaf.asm.directives.checks import do_nothing
from usaaf.asm.directives.expansion import parse_macro_call
from usaaf.asm.directives.names import close_block, open_block
from usaaf.asm.errors import SourceError
from usaaf.asm.grammar import grammar
from usaaf.asm.symbols import Entry, Node
from usaaf.asm.syntax import Name, Parser, Syntax
from usaaf.asm.tokens import END, FIRST_COLUMN, NAME_START

LARGEST_MEMBER: Final = 0xFFFFFF
_WIDTHS: Final = {
    ".byte": 1,
    ".res": 1,
    ".word": 2,
    ".addr": 2,
    ".dbyt": 2,
    ".faraddr": 3,
    ".dword": 4,
}


class Record(Block):
    """An open .enum, .struct or .union."""

    def __init__(self, directive: str, name: str, assembly: Assembly) -> None:
        super().__init__(directive, assembly.site())
        self.name = name
        self.outer_grammar = assembly.grammar
        self.base: Node = 0  # the last value that an .enum stated
        self.offset = 0  # of the next member
        self.length = 0
        self.member: Entry | None = None  # the one that this record is, within another

    def add(self, member: Entry | None, length: int) -> None:
        """Make room for a member."""
        if member:
            member.length = length
        if self.directive == ".union":
            self.length = max(self.length, length)
        else:
            self.length += length
            self.offset += length


def _current(assembly: Assembly) -> Record:
    record = assembly.blocks[-1]
    assert isinstance(record, Record)  # these grammars are in force only within one
    return record


def _open(directive: str, name: str, lines: Grammar, assembly: Assembly) -> None:
    open_block(assembly, Record(directive, name, assembly))
    assembly.grammar = lines
    if name:
        assembly.symbols.enter(name).is_record = directive != ".enum"


def _close(directive: str, assembly: Assembly) -> None:
    record = close_block(assembly, directive, Record)
    assembly.grammar = record.outer_grammar
    if record.name:
        assembly.symbols.leave(None if directive == ".enum" else record.length)
    if assembly.grammar is _STRUCT_LINE:
        _current(assembly).add(record.member, record.length)


def _record_line(parse_member: Callable[[Parser], Statement], parser: Parser) -> Statement:
    """A condition, a macro call or a member."""
    parser.accept(FIRST_COLUMN)
    first = parser.token
    if first == END:
        return do_nothing
    if first in conditions.DIRECTIVES:
        return conditions.DIRECTIVES[parser.take()](parser)
    if first[0] not in NAME_START:
        return parse_member(parser)
    tokens = parser.rest()

    @cache
    def parse_as(is_call: bool) -> Statement:
        line = Parser(tokens)
        statement = parse_macro_call(line.take(), line) if is_call else parse_member(line)
        line.expect(END)
        return statement

    return lambda assembly: parse_as(first in assembly.macros)(assembly)


def _enum_member(parser: Parser) -> Statement:
    if parser.accept(".endenum"):
        return partial(_close, ".enum")
    if parser.token[0] not in NAME_START:
        raise parser.expected("a name or .endenum")
    name = parser.take()
    value = parser.expression() if parser.accept("=") else None

    def run(assembly: Assembly) -> None:
        record = _current(assembly)
        if value is not None:
            record.base, record.offset = assembly.bind(value), 0
        node = record.base
        if record.offset:
            node = (
                wrap(node + record.offset) if isinstance(node, int) else ("+", node, record.offset)
            )
        assembly.define(name, node)
        record.offset += 1

    return run


def _struct_member(parser: Parser) -> Statement:
    if parser.accept(".org"):
        return partial(_move_members, parser.expression())
    if parser.token in (".endstruct", ".endunion"):
        return partial(_close, "." + parser.take().removeprefix(".end"))
    name = parser.optional_word()
    if parser.token in (".struct", ".union"):
        return partial(_inner_record, name, parser.take(), parser.optional_word())
    if parser.token not in (*_WIDTHS, ".tag"):
        raise parser.expected("storage such as .byte, .word, .res or .tag")
    storage = parser.take()
    tag = parser.name() if storage == ".tag" else None
    count: Syntax = parser.expression() if parser.token != END or storage == ".res" else 1

    def run(assembly: Assembly) -> None:
        record = _current(assembly)
        member = assembly.define(name, record.offset) if name else None
        width = _record_length(assembly, tag) if tag else _WIDTHS[storage]
        most = LARGEST_MEMBER // max(width, 1)
        record.add(member, width * assembly.bounded(count, "the count", 1, most))

    return run


def _move_members(address: Syntax, assembly: Assembly) -> None:
    _current(assembly).offset = assembly.bounded(address, "the address", 0, 0xFFFFFF)


def _inner_record(member_name: str, directive: str, name: str, assembly: Assembly) -> None:
    offset = _current(assembly).offset
    member = assembly.define(member_name, offset) if member_name else None
    _open(directive, name, _STRUCT_LINE, assembly)
    record = _current(assembly)
    record.member, record.offset = member, 0 if name else offset


def _record_length(assembly: Assembly, name: Name) -> int:
    scope = assembly.symbols.existing_scope(name)
    if scope is None or not scope.is_record or scope.length is None:
        raise SourceError(".tag needs the name of a finished .struct or .union")
    return scope.length


def _tag(parser: Parser) -> Statement:
    name = parser.name()
    return lambda assembly: assembly.reserve(_record_length(assembly, name))


def _opening(directive: str, lines: Grammar, parser: Parser) -> Statement:
    return partial(_open, directive, parser.optional_word(), lines)


_ENUM_LINE: Final = grammar(partial(_record_line, _enum_member))
_STRUCT_LINE: Final = grammar(partial(_record_line, _struct_member))

DIRECTIVES: Final[dict[str, Callable[[Parser], Statement]]] = {
    ".enum": partial(_opening, ".enum", _ENUM_LINE),
    ".struct": partial(_opening, ".struct", _STRUCT_LINE),
    ".union": partial(_opening, ".union", _STRUCT_LINE),
    ".endenum": lambda _: partial(_close, ".enum"),
    ".endstruct": lambda _: partial(_close, ".struct"),
    ".endunion": lambda _: partial(_close, ".union"),
    ".tag": _tag,
}
