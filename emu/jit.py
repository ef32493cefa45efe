"""Marks for the functions that serve both cores.

A marked function stays plain Python, which is how the py65 core runs it. The fast core is the
same source translated, so it must keep to what `cores/translator.py` takes.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

F = TypeVar("F", bound=Callable[..., object])


class Marked(NamedTuple):
    """How to compile a function."""

    source: Callable[..., Any]  # what is compiled in its place
    inline: bool


MARKED: dict[object, Marked] = {}


def inlined(function: F) -> F:
    """Compile a function into its callers."""
    MARKED[function] = Marked(function, inline=True)
    return function


def compiled(function: F) -> F:
    """Compile a function apart, to keep what is rare out of the processor's loop."""
    MARKED[function] = Marked(function, inline=False)
    return function


def compiled_as(source: F) -> Callable[[F], F]:
    """Compile `source` in place of a function that is written to be quick as plain Python."""

    def mark(function: F) -> F:
        MARKED[function] = Marked(source, inline=False)
        return function

    return mark


def rarely(condition: int) -> bool:
    """A condition, with the hint that the code it guards belongs out of the way."""
    return bool(condition)
