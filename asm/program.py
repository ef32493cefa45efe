"""What the linker makes: the bytes, and where each came from."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple


class Area(NamedTuple):
    """A MEMORY area of the linker file."""

    name: str
    start: int
    size: int
    used: int  # bytes taken, those that are only reserved included
    data: bytes  # what it puts in its file
    file: str  # "%O" for the main output, "" for none


class Symbol(NamedTuple):
    """A label or constant. One that several modules define alike is listed once."""

    name: str  # with its scopes: "Proc::local"
    value: int
    area: str | None  # where a label lies when it runs
    is_label: bool
    is_proc: bool
    size: int  # as .sizeof gives it; 0 if it has none
    exported: bool


class Line(NamedTuple):
    """Bytes made by one source line. Within a macro, that is the line that called it."""

    area: str
    address: int
    size: int
    file: str
    line: int
    is_instruction: bool
    data: bytes = b""  # as linked; zeros where it only reserves


@dataclass(frozen=True)
class Program:
    """A linked program."""

    areas: dict[str, Area]
    files: dict[str, bytes]  # by the text of `file =`; "%O" is the main output
    symbols: Sequence[Symbol]
    lines: Sequence[Line]
    warnings: Sequence[str]
    inputs: Sequence[str] = ()  # every file that went into it
