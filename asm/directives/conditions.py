"""Conditional assembly."""

from collections.abc import Callable
from functools import partial
from typing import Final

from usaaf.asm.assembly import Assembly, Statement
from usaaf.asm.directives.dialect import PROCESSOR_WORDS
from usaaf.asm.errors import SourceError
from usaaf.asm.macros import expand_defines
from usaaf.asm.syntax import Parser, Syntax
from usaaf.asm.token_functions import TOKEN_FUNCTIONS, expand_token_functions
from usaaf.asm.tokens import END, UNREADABLE, Tokens, check_readable


def _is_processor(name: str, parser: Parser) -> Syntax:
    return parser.dialect.processor == name


# What each .if tests, and the answer that it wants.
_TESTS: Final[dict[str, tuple[Callable[[Parser], Syntax], bool]]] = {
    ".if": (Parser.expression, True),
    ".ifdef": (lambda parser: (".defined", parser.name()), True),
    ".ifndef": (lambda parser: (".defined", parser.name()), False),
    ".ifref": (lambda parser: (".referenced", parser.name()), True),
    ".ifnref": (lambda parser: (".referenced", parser.name()), False),
    ".ifconst": (lambda parser: (".const", parser.expression()), True),
    ".ifnconst": (lambda parser: (".const", parser.expression()), False),
    ".ifblank": (lambda parser: len(parser.rest()), False),
    ".ifnblank": (lambda parser: len(parser.rest()), True),
    **{
        f".if{word}": (partial(_is_processor, name), True) for word, name in PROCESSOR_WORDS.items()
    },
}
_OPENERS: Final = frozenset(_TESTS)
CONDITIONALS: Final = _OPENERS | {".elseif", ".else", ".endif"}


def _if(directive: str, parser: Parser) -> Statement:
    read, wanted = _TESTS[directive]
    condition = read(parser)

    def run(assembly: Assembly) -> None:
        holds = bool(assembly.constant(condition)) == wanted
        assembly.reader.conditions.append((assembly.site(), False))
        if not holds:
            _skip(assembly, is_settled=False)

    return run


def _skip(assembly: Assembly, is_settled: bool) -> None:
    """Pass over lines up to the next branch that may be taken, or the .endif."""
    frame = assembly.reader.frame
    depth = 0
    for tokens, number in frame.lines:
        if tokens[0] not in CONDITIONALS:
            if tokens[0][0] == "." and tokens[0] not in assembly.reader.keywords:
                frame.number = number  # it may be a misspelt .else
                raise SourceError(f"'{tokens[0]}' is not a directive")
            if tokens[0][0] == UNREADABLE:
                frame.number = number
                check_readable(tokens)
            if CONDITIONALS.isdisjoint(tokens):
                continue
            tokens = _from_conditional(tokens)
        directive = tokens[0]
        if directive in _OPENERS:
            depth += 1
        elif depth:
            depth -= directive == ".endif"
        else:
            frame.number = number
            if directive != ".elseif" and len(tokens) > 1:
                raise Parser(tokens, 1).expected("the end of the line")
            if directive == ".endif":
                _endif(assembly)
                return
            _next_branch(assembly, directive)
            if not is_settled and (directive == ".else" or _holds(assembly, tokens[1:])):
                return
    raise SourceError(f"this condition has no .endif in its {frame.kind}")


def _from_conditional(tokens: Tokens) -> Tokens:
    return next(tokens[index:] for index, token in enumerate(tokens) if token in CONDITIONALS)


def _holds(assembly: Assembly, tokens: Tokens) -> bool:
    """Work out an .elseif."""
    tokens = expand_defines((".elseif", *tokens), assembly.defines, assembly.reader.spend)
    if not TOKEN_FUNCTIONS.isdisjoint(tokens):
        tokens = expand_token_functions(tokens, assembly.constant)
    parser = Parser(tokens, 1, assembly.dialect)
    condition = parser.expression()
    parser.expect(END)
    return bool(assembly.constant(condition))


def _next_branch(assembly: Assembly, directive: str) -> None:
    conditions = assembly.reader.conditions
    if not conditions:
        raise SourceError(f"{directive} has no .if")
    site, is_past_else = conditions[-1]
    if is_past_else:
        raise SourceError(f"{directive} cannot follow .else")
    conditions[-1] = (site, directive == ".else")


def _leave_branch(directive: str, assembly: Assembly) -> None:
    _next_branch(assembly, directive)
    _skip(assembly, is_settled=True)


def _elseif(parser: Parser) -> Statement:
    parser.rest()  # reached from a branch that was taken, so never worked out
    return partial(_leave_branch, ".elseif")


def _endif(assembly: Assembly) -> None:
    if not assembly.reader.conditions:
        raise SourceError(".endif has no .if")
    assembly.reader.conditions.pop()


DIRECTIVES: Final[dict[str, Callable[[Parser], Statement]]] = {
    **{directive: partial(_if, directive) for directive in _TESTS},
    ".elseif": _elseif,
    ".else": lambda _: partial(_leave_branch, ".else"),
    ".endif": lambda _: _endif,
}
