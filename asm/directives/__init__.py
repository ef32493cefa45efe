"""The directives. Each reads the rest of its line and returns what to do for it."""

from collections.abc import Callable
from typing import Final

from usaaf.asm.assembly import Statement
from usaaf.asm.directives import (
    checks,
    conditions,
    data,
    dialect,
    expansion,
    names,
    records,
    segments,
)
from usaaf.asm.syntax import Parser

DIRECTIVES: Final[dict[str, Callable[[Parser], Statement]]] = {
    **checks.DIRECTIVES,
    **conditions.DIRECTIVES,
    **data.DIRECTIVES,
    **dialect.DIRECTIVES,
    **expansion.DIRECTIVES,
    **names.DIRECTIVES,
    **records.DIRECTIVES,
    **segments.DIRECTIVES,
}

# What else ca65 knows, so that it can be refused by name rather than as a misspelling.
UNSUPPORTED: Final = frozenset((".forceword",))
