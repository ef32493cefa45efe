"""An ordinary line: a label, then an instruction, a directive or a macro call."""

from collections.abc import Callable
from functools import cache, partial
from typing import Final

from usaaf.asm.assembly import Assembly, Grammar, Statement
from usaaf.asm.dialect import Dialect, outside_subset
from usaaf.asm.directives import DIRECTIVES, UNSUPPORTED
from usaaf.asm.directives.checks import do_nothing
from usaaf.asm.directives.expansion import parse_macro_call
from usaaf.asm.errors import SourceError
from usaaf.asm.grammar import grammar
from usaaf.asm.instructions import parse_instruction
from usaaf.asm.syntax import FUNCTION_WORDS, Name, Parser, Syntax
from usaaf.asm.token_functions import TOKEN_FUNCTIONS
from usaaf.asm.tokens import END, FIRST_COLUMN, NAME_START, SYMBOL_START, describe

KEYWORDS: Final = frozenset((*DIRECTIVES, *UNSUPPORTED, *TOKEN_FUNCTIONS, *FUNCTION_WORDS))
_DEFINERS: Final = frozenset((":", "=", ":=", ".set"))
_REGISTERS: Final = ("%a", "%x", "%y", "%a:", "%z:", "%f:")


def _line(parser: Parser) -> Statement:
    may_be_label = parser.accept(FIRST_COLUMN) and parser.token[0] in SYMBOL_START
    if may_be_label and not (
        _defines_a_name(parser) or parser.token.lower() in parser.dialect.opcodes
    ):
        return _macro_or(_label_without_colon, parser)
    if parser.token == ":":
        parser.take()
        return partial(_unnamed_label, _named_line(parser))
    return _named_line(parser)


def _label_without_colon(parser: Parser) -> Statement:
    return partial(_label, parser.name(), _operation(parser))


def _macro_or(otherwise: Callable[[Parser], Statement], parser: Parser) -> Statement:
    """What a line means depends on whether its first word is a macro when it is reached."""
    first, tokens = parser.token, parser.rest()

    @cache
    def parse_as(is_call: bool) -> Statement:
        line = Parser(tokens, 0, parser.dialect)
        statement = parse_macro_call(line.take(), line) if is_call else otherwise(line)
        line.expect(END)
        return statement

    return lambda assembly: parse_as(first in assembly.macros)(assembly)


def _instruction(parser: Parser) -> Statement:
    return parse_instruction(parser.take().lower(), parser)


def _named_line(parser: Parser) -> Statement:
    if not _defines_a_name(parser):
        return _operation(parser)
    if parser.dialect.reserves(parser.token):
        raise SourceError(f"'{parser.token}' is an instruction, so it cannot be defined")
    name, definer = parser.name(), parser.take()
    if definer == ":":
        return partial(_label, name, _operation(parser))
    return partial(_assignment, name, definer, parser.expression())


def _defines_a_name(parser: Parser) -> bool:
    tokens, position = parser.tokens, parser.position
    if parser.token[0] in SYMBOL_START:
        position += 1
    elif parser.token != "::":
        return False
    while tokens[position] == "::":
        position += 2
    return tokens[position] in _DEFINERS


def _operation(parser: Parser) -> Statement:
    if parser.token.lower() in parser.dialect.opcodes:
        is_reserved = parser.dialect.reserves(parser.token)
        return _instruction(parser) if is_reserved else _macro_or(_instruction, parser)
    token = parser.take()
    if token[0] in NAME_START:
        return parse_macro_call(token, parser)
    if token == "*" and "pc_assignment" in parser.dialect.features:
        parser.expect("=")
        return DIRECTIVES[".org"](parser)
    if token in DIRECTIVES:
        return DIRECTIVES[token](parser)
    if token == END:
        return do_nothing
    if token in UNSUPPORTED:
        raise outside_subset(f"'{token}'")
    if token[0] == ".":
        raise SourceError(f"'{token}' is not a directive")
    if token in _REGISTERS:
        raise SourceError(f"{describe(token)} is reserved for addressing, so it cannot be defined")
    if token == "*":
        raise SourceError("a line cannot begin with '*': use .org for an address, ; for a comment")
    raise SourceError(f"a statement cannot begin with {describe(token)}")


def _check_not_macro(name: Name, assembly: Assembly) -> None:
    if name in assembly.macros:
        raise SourceError(f"'{name}' is a macro, so it cannot be defined as a symbol")


def _unnamed_label(rest: Statement, assembly: Assembly) -> None:
    assembly.symbols.unnamed_entry(1).node = assembly.here()
    assembly.symbols.unnamed_count += 1
    rest(assembly)


def _label(name: Name, rest: Statement, assembly: Assembly) -> None:
    _check_not_macro(name, assembly)
    entry, segment = assembly.label(name), assembly.segment
    start = len(segment.data)
    rest(assembly)
    entry.length = len(segment.data) - start


def _assignment(name: Name, definer: str, value: Syntax, assembly: Assembly) -> None:
    _check_not_macro(name, assembly)
    if definer == "=":
        assembly.define(name, assembly.bind(value))
    elif definer == ":=":
        assembly.define(name, assembly.bind(value)).is_label = True
    else:
        assembly.define(name, assembly.constant(value), is_variable=True)


@cache
def ordinary_line(dialect: Dialect) -> Grammar:
    return grammar(_line, dialect)
