"""Marks for the functions that serve both cores.

A marked function stays plain Python, which is how the py65 core runs it. The fast core's compiler
compiles the same source, so it must keep to what numba takes: integers and the machine's fields.
Compiled, an array's cell is unsigned and turns sums into floats unless it is first masked.
"""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

F = TypeVar("F", bound=Callable[..., object])


class Marked(NamedTuple):
    function: Callable[..., object]
    source: Callable[..., object]  # what is compiled in its place
    inline: bool


MARKED: list[Marked] = []


def inlined(function: F) -> F:
    """Compile a function into its callers."""
    MARKED.append(Marked(function, function, inline=True))
    return function


def compiled(function: F) -> F:
    """Compile a function apart, to keep what is rare out of the processor's loop."""
    MARKED.append(Marked(function, function, inline=False))
    return function


def compiled_as(source: F) -> Callable[[F], F]:
    """Compile `source` in place of a function that is written to be quick as plain Python."""

    def mark(function: F) -> F:
        MARKED.append(Marked(function, source, inline=False))
        return function

    return mark
