"""Directives that change the language: the processor, features, and how names are spelt."""

from collections.abc import Callable
from functools import partial
from typing import Final

from usaaf.asm.assembly import Assembly, Statement
from usaaf.asm.dialect import IGNORE_CASE
from usaaf.asm.errors import SourceError
from usaaf.asm.syntax import Parser
from usaaf.asm.tokens import END

MOST_PUSHED: Final = 8  # as ca65
PROCESSOR_WORDS: Final = {  # as in .p02 and .ifp02
    **{"p02": "6502", "p02x": "6502X", "psc02": "65SC02", "pc02": "65C02", "p816": "65816"},
    **{"pwc02": "W65C02", "pce02": "65CE02", "p4510": "4510", "p45gs02": "45GS02"},
    **{"p6280": "HuC6280", "pm740": "M740", "psweet16": "sweet16", "pdtv": "6502DTV"},
}
_SWITCHES: Final = {"+": True, "on": True, "-": False, "off": False}


def _switch(parser: Parser) -> bool:
    """`on` or `+`, which may be left out; `off` or `-`."""
    if parser.token in (END, ","):
        return True
    if parser.token.lower() not in _SWITCHES:
        raise parser.expected("on, off, + or -")
    return _SWITCHES[parser.take().lower()]


def _set_features(changes: list[tuple[str, bool]], assembly: Assembly) -> None:
    for name, is_on in changes:
        assembly.speak(assembly.dialect.with_feature(name, is_on))


def _feature(parser: Parser) -> Statement:
    return partial(
        _set_features, parser.separated(lambda: (parser.word().lower(), _switch(parser)))
    )


def _set_processor(name: str, assembly: Assembly) -> None:
    assembly.speak(assembly.dialect.for_processor(name))


def _processor(name: str, _: Parser) -> Statement:
    return partial(_set_processor, name)


def _push_processor(assembly: Assembly) -> None:
    if len(assembly.pushed_processors) == MOST_PUSHED:
        raise SourceError(f".pushcpu nests over the limit of {MOST_PUSHED} levels")
    assembly.pushed_processors.append(assembly.dialect.processor)


def _pop_processor(assembly: Assembly) -> None:
    if not assembly.pushed_processors:
        raise SourceError(".popcpu has no .pushcpu")
    _set_processor(assembly.pushed_processors.pop(), assembly)


def _local_character(parser: Parser) -> Statement:
    if parser.token not in ("'@", "'?"):
        raise parser.expected("'@' or '?'")
    mark = parser.take()[1]
    return lambda assembly: assembly.speak(assembly.dialect._replace(cheap_mark=mark))


def _setting(attribute: str, parser: Parser) -> Statement:
    is_on = _switch(parser)
    return lambda assembly: setattr(assembly, attribute, is_on)


def _register_size(register: str, bits: int, parser: Parser) -> Statement:
    if bits > 8 and parser.dialect.processor != "65816":
        raise SourceError('only a 65816 has wide registers: it needs .setcpu "65816"')
    return lambda assembly: assembly.register_sizes.update({register: bits // 8})


DIRECTIVES: Final[dict[str, Callable[[Parser], Statement]]] = {
    ".feature": _feature,
    ".case": lambda parser: partial(_set_features, [(IGNORE_CASE, not _switch(parser))]),
    ".linecont": lambda parser: partial(_set_features, [("line_continuations", _switch(parser))]),
    ".localchar": _local_character,
    ".autoimport": partial(_setting, "imports_unknown_names"),
    ".smart": partial(_setting, "is_smart"),
    **{f".{r}{bits}": partial(_register_size, r, bits) for r in "ai" for bits in (8, 16)},
    ".setcpu": lambda parser: partial(_set_processor, parser.string()),
    **{f".{word}": partial(_processor, name) for word, name in PROCESSOR_WORDS.items()},
    ".pushcpu": lambda _: _push_processor,
    ".popcpu": lambda _: _pop_processor,
}
