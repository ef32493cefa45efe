"""The directives. Each reads the rest of its line and returns what to do for it."""

from collections.abc import Callable
from typing import Final

from usaaf.asm.assembly import Statement
from usaaf.asm.directives import checks, conditions, data, expansion, names, records, segments
from usaaf.asm.syntax import Parser

DIRECTIVES: Final[dict[str, Callable[[Parser], Statement]]] = {
    **checks.DIRECTIVES,
    **conditions.DIRECTIVES,
    **data.DIRECTIVES,
    **expansion.DIRECTIVES,
    **names.DIRECTIVES,
    **records.DIRECTIVES,
    **segments.DIRECTIVES,
}

# What else ca65 knows, so that it can be refused by name rather than as a misspelling.
UNSUPPORTED: Final = frozenset(
    f".{name}"
    for names in (
        "a16 a8 i16 i8 smart p4510 p816 pc02 psc02 ifp02 ifp4510 ifp816 ifpc02 ifpsc02",
        "autoimport case feature linecont localchar pushcpu popcpu forceword",
        "condes constructor destructor interruptor dbg fileopt fopt",
    )
    for name in names.split()
)
