"""The functions that yield tokens, and so are worked out before a line is parsed."""

import re
from collections.abc import Callable
from typing import Final

from usaaf.asm import limits
from usaaf.asm.dialect import outside_subset
from usaaf.asm.errors import SourceError
from usaaf.asm.syntax import Parser, Syntax
from usaaf.asm.tokens import SYMBOL_START, Tokens, string_token

Evaluate = Callable[[Syntax], int]

_IDENTIFIER: Final = re.compile(r"@?[A-Za-z_][A-Za-z0-9_]*")
_CONVERSION: Final = re.compile(r"%([-+ #0]*)([0-9]{0,4})((?:\.[0-9]{0,4})?)(.?)")


def expand_token_functions(tokens: Tokens, evaluate: Evaluate) -> Tokens:
    """Work from the right, so that a function's arguments hold no other function."""
    calls = [index for index, token in enumerate(tokens) if token in TOKEN_FUNCTIONS]
    if len(calls) > limits.EXPRESSION_OPERATORS:
        raise SourceError(f"the line is over the limit of {limits.EXPRESSION_OPERATORS} functions")
    for index in reversed(calls):
        parser = Parser(tokens, index + 1)
        parser.expect("(")
        result = _FUNCTIONS[tokens[index]](parser, evaluate)
        parser.expect(")")
        tokens = tokens[:index] + result + parser.rest()
    return tokens


def _count(parser: Parser, evaluate: Evaluate) -> int:
    count = max(0, evaluate(parser.expression()))
    parser.expect(",")
    return count


def _left(parser: Parser, evaluate: Evaluate) -> Tokens:
    count = _count(parser, evaluate)
    return parser.token_list(")")[:count]


def _right(parser: Parser, evaluate: Evaluate) -> Tokens:
    count = _count(parser, evaluate)
    return parser.token_list(")")[-count:][:count]


def _mid(parser: Parser, evaluate: Evaluate) -> Tokens:
    start, count = _count(parser, evaluate), _count(parser, evaluate)
    if start > 100:  # ca65 would silently start from 0
        raise outside_subset("'.mid' from beyond token 100")
    return parser.token_list(")")[start : start + count]


def _concat(parser: Parser, _: Evaluate) -> Tokens:
    text = ""
    for part in parser.separated(parser.string):
        text = string_token(text + part)[1:]
    return (string_token(text),)


def _ident(parser: Parser, _: Evaluate) -> Tokens:
    name = parser.string()
    if not _IDENTIFIER.fullmatch(name):
        raise SourceError(f'"{name[:40]}" cannot be a name')
    return (name,)


def _string(parser: Parser, evaluate: Evaluate) -> Tokens:
    if parser.token[0] in SYMBOL_START or parser.token == "::":
        name = parser.name()
        return (string_token(name if isinstance(name, str) else "::".join(name[1:])),)
    return (string_token(str(evaluate(parser.expression()))),)


def _sprintf(parser: Parser, evaluate: Evaluate) -> Tokens:
    def convert(match: re.Match[str]) -> str:
        flags, _, precision, conversion = match.groups()
        if match[0] == "%%":
            return "%"
        signs = set(flags) & {"+", " "}
        if (
            conversion not in set("diuoxXcs")
            or "#" in flags
            or (signs and conversion not in "di")
            or (precision and conversion != "s")
        ):
            raise outside_subset(f"the format '{match[0]}'")
        parser.expect(",")
        if conversion == "s":
            return match[0] % parser.string()
        value = evaluate(parser.expression())
        if conversion == "c" and not 0 < value < 128:
            raise SourceError(f"%c needs an ASCII code, not {value}")
        return match[0] % (value if conversion in "di" else value % (1 << 64))

    return (string_token(_CONVERSION.sub(convert, parser.string())),)


_FUNCTIONS: Final[dict[str, Callable[[Parser, Evaluate], Tokens]]] = {
    ".left": _left,
    ".right": _right,
    ".mid": _mid,
    ".concat": _concat,
    ".ident": _ident,
    ".string": _string,
    ".sprintf": _sprintf,
}
TOKEN_FUNCTIONS: Final = frozenset(_FUNCTIONS)
