"""What every kind of line has in common: token functions first, and each parsed only once."""

from collections.abc import Callable
from functools import lru_cache
from typing import Final

from usaaf.asm.assembly import Assembly, Grammar, Statement
from usaaf.asm.dialect import PLAIN, Dialect
from usaaf.asm.syntax import Parser, Syntax
from usaaf.asm.token_functions import TOKEN_FUNCTIONS, expand_token_functions
from usaaf.asm.tokens import END, Tokens, check_readable

_KEEP_THEIR_TOKENS: Final = (".define", ".elseif")


class _NeedsSymbolsError(Exception):
    """The line may mean something else each time that it is met."""


def _literal(syntax: Syntax) -> int:
    if not isinstance(syntax, int):
        raise _NeedsSymbolsError
    return syntax


def grammar(parse: Callable[[Parser], Statement], dialect: Dialect = PLAIN) -> Grammar:
    @lru_cache(maxsize=1 << 16)
    def statement(tokens: Tokens) -> Statement:
        check_readable(tokens)
        if not TOKEN_FUNCTIONS.isdisjoint(tokens) and tokens[0] not in _KEEP_THEIR_TOKENS:
            try:
                return statement(expand_token_functions(tokens, _literal))
            except _NeedsSymbolsError:
                return lambda assembly: run_afresh(assembly, tokens)
        parser = Parser(tokens, 0, dialect)
        result = parse(parser)
        if parser.token != END:
            raise parser.expected("the end of the line")
        return result

    def run_afresh(assembly: Assembly, tokens: Tokens) -> None:
        statement(expand_token_functions(tokens, assembly.constant))(assembly)

    return statement
