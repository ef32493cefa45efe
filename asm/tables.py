"""A program's symbols and lines, kept packed until read, so that it links and loads fast."""

import marshal
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, TypeVar, overload

from usaaf.asm.errors import place
from usaaf.asm.module import RELOCATED, Mark
from usaaf.asm.program import Line, Symbol

Row = TypeVar("Row")
SymbolRow = tuple[str, int, str | None, bool, bool, int, bool]
LineChunk = tuple[str, int, list[str], bytes, bytes]  # area, address, files, marks, data


class _Packed(Sequence[Row]):
    def __init__(self, content: Any) -> None:
        self._packed = marshal.dumps(content)

    @abstractmethod
    def _unpack(self, content: Any) -> Iterator[Row]: ...

    @cached_property
    def _rows(self) -> list[Row]:
        return list(self._unpack(marshal.loads(self._packed)))

    @overload
    def __getitem__(self, index: int) -> Row: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Row]: ...
    def __getitem__(self, index: int | slice) -> Row | Sequence[Row]:
        return self._rows[index]

    def __len__(self) -> int:
        return len(self._rows)

    def __iter__(self) -> Iterator[Row]:
        return iter(self._rows)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and self._rows == list(other)

    def __getstate__(self) -> dict[str, bytes]:
        return {"_packed": self._packed}


class SymbolList(_Packed[Symbol]):
    """A program's symbols."""

    def _unpack(self, content: list[SymbolRow]) -> Iterator[Symbol]:
        return map(Symbol._make, content)


class LineTable(_Packed[Line]):
    """A program's lines."""

    def _unpack(self, content: list[LineChunk]) -> Iterator[Line]:
        for area, base, files, marks, data in content:
            for offset, size, site, is_instruction, origin in _merged(marshal.loads(marks)):
                address = base + offset if origin == RELOCATED else origin
                file, line = place(files, site)
                yield Line(
                    area, address, size, file, line, is_instruction, data[offset : offset + size]
                )


def _merged(marks: list[Mark]) -> list[Mark]:
    """Join the items of data that one line lays down. Each instruction stays apart."""
    merged: list[Mark] = []
    for mark in marks:
        _, size, site, is_instruction, _ = mark
        if merged and not is_instruction and merged[-1][2:4] == (site, False):
            offset, before, _, _, origin = merged[-1]
            merged[-1] = (offset, before + size, site, False, origin)
        elif size:
            merged.append(mark)
    return merged


def first_site(marks: bytes) -> int:
    """Where a section's first bytes come from, or else the top of its module."""
    return next((int(mark[2]) for mark in marshal.loads(marks)), 1)
