"""Working out, at link time, the values that modules left open."""

from collections.abc import Sequence
from typing import NamedTuple

from usaaf.asm.arithmetic import LINKER_BINARY, UNARY
from usaaf.asm.errors import TOO_DEEP, SourceError
from usaaf.asm.module import Value


class Unit:
    """A module or the linker file, as the home of values."""

    def __init__(self, exports: "Exports", definitions: Sequence[Value] = ()) -> None:
        self.exports = exports
        self.definitions = list(definitions)
        self.bases: dict[str, int] = {}  # where its part of each segment runs

    def evaluate(self, value: Value) -> int:
        """As `value_of`, with an error for one that nests too deep."""
        try:
            return self.value_of(value)
        except RecursionError:
            raise SourceError(TOO_DEEP) from None

    def value_of(self, value: Value) -> int:
        """The number that a value stands for."""
        if isinstance(value, str):
            return self.exports.value_of(value)
        if isinstance(value, int):
            return value
        operator = value[0]
        if operator == "@":
            if value[1] not in self.bases:
                raise SourceError(f"segment '{value[1]}' has no address at this point")
            offset: int = value[2]
            return self.bases[value[1]] + offset
        if operator == "definition":
            result = self.definitions[value[1]] = self.value_of(self.definitions[value[1]])
            return result
        left = self.value_of(value[1])
        if len(value) == 2:
            return UNARY[operator](left)
        if operator in ("&&", "||") and bool(left) == (operator == "||"):
            return int(bool(left))
        return LINKER_BINARY[operator](left, self.value_of(value[2]))


class Provider(NamedTuple):
    """Who exports a name, and as what."""

    unit: Unit
    value: Value
    address_size: int
    file: str
    line: int


class Exports:
    """The names that modules share."""

    def __init__(self) -> None:
        self.providers: dict[str, Provider] = {}
        self._known: dict[str, int] = {}
        self._open: set[str] = set()

    def add(self, name: str, provider: Provider) -> None:
        """Refuse a name that is exported twice."""
        first = self.providers.setdefault(name, provider)
        if first is not provider:
            raise SourceError(f"'{name}' is already exported, at {first.file}:{first.line}")

    def value_of(self, name: str) -> int:
        """Worked out once, when first wanted."""
        if name not in self._known:
            if name not in self.providers:
                raise SourceError(f"'{name}' has no value at this point")
            if name in self._open:
                raise SourceError(f"'{name}' is defined in terms of itself")
            self._open.add(name)
            try:
                provider = self.providers[name]
                self._known[name] = provider.unit.value_of(provider.value)
            finally:
                self._open.remove(name)
        return self._known[name]
