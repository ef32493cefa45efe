"""Directives that check and report, and those that change nothing here."""

from collections.abc import Callable
from typing import Final

from usaaf.asm.assembly import Assembly, Statement
from usaaf.asm.errors import SourceError
from usaaf.asm.syntax import Parser

_IS_FATAL: Final = {
    **dict.fromkeys(("warn", "warning", "ldwarn", "ldwarning"), False),
    **dict.fromkeys(("error", "lderror"), True),
}


def _assert(parser: Parser) -> Statement:
    condition = parser.expression()
    parser.expect(",")
    if parser.token.lower() not in _IS_FATAL:
        raise parser.expected("error or warning")
    is_fatal = _IS_FATAL[parser.take().lower()]
    cause = parser.string() if parser.accept(",") else "the assertion fails"

    def run(assembly: Assembly) -> None:
        assembly.assertions.append((assembly.bind(condition), is_fatal, cause, assembly.site()))

    return run


def _error(parser: Parser) -> Statement:
    cause = parser.string()

    def run(_: Assembly) -> None:
        raise SourceError(cause)

    return run


def _warning(parser: Parser) -> Statement:
    cause = parser.string()
    return lambda assembly: assembly.warn(cause)


def _out(parser: Parser) -> Statement:
    text = parser.string()
    return lambda _: print(text)


def _ignored(parser: Parser) -> Statement:
    parser.rest()
    return do_nothing


def do_nothing(_: Assembly) -> None:
    pass


DIRECTIVES: Final[dict[str, Callable[[Parser], Statement]]] = {
    ".assert": _assert,
    ".error": _error,
    ".fatal": _error,
    ".warning": _warning,
    ".out": _out,
    **dict.fromkeys((".dbg", ".fileopt", ".fopt"), _ignored),  # for cc65's debugger
    **dict.fromkeys((".debuginfo", ".list", ".listbytes", ".pagelength"), _ignored),
}
