"""Symbols and scopes, by ca65's rules.

The rule that surprises: a name used inside a scope is taken to be that scope's own, perhaps
defined further down. Only at the end of the module does it fall back on an outer one.
"""

from collections.abc import Iterator
from typing import Any, Final

from usaaf.asm.errors import SourceError
from usaaf.asm.syntax import Name

# Address sizes.
UNKNOWN: Final = 0
ZERO_PAGE: Final = 1
ABSOLUTE: Final = 2
FAR: Final = 3
LONG: Final = 4
SIZE_NAMES: Final = ("of no stated size", "zero page", "absolute", "far", "long")

# How a symbol is shared. GLOBAL becomes EXPORT if the module defines it, or else IMPORT.
PRIVATE: Final = 0
GLOBAL: Final = 1
IMPORT: Final = 2
EXPORT: Final = 3

MADE_UP: Final = "#"  # in names that the assembler invents, and so no source can spell


class Entry:
    """A symbol. Most keep these defaults, which makes the many in include files cheap."""

    node: "Node | None" = None  # its definition
    address_size = UNKNOWN
    export_size = UNKNOWN
    sharing = PRIVATE
    used_at = 0  # a site
    defined_at = 0
    length: int | None = None  # for .sizeof
    segment = ""  # where a label stands
    is_label = False
    is_proc = False
    is_variable = False
    is_pinned = False  # first named from outside its finished scope, so never an outer one
    is_alias = False  # turned out to mean a symbol of an outer scope
    cheap: "dict[str, Entry] | None" = None  # the @labels that follow it
    study: Any = None  # kept by study.py

    def __init__(self, name: str, scope: "Scope | None") -> None:
        self.name = name
        self.scope = scope

    @property
    def written(self) -> str:
        """The name as it stands in the source."""
        return self.name.partition(MADE_UP)[0]

    def share(self, sharing: int, size: int, segment_size: int) -> None:
        """Apply .global, .import or .export. `size` is the address size it states, if any."""
        if self.is_variable:
            raise SourceError(f"'{self.name}' is a .set variable, which cannot be shared")
        defined = self.node is not None
        if sharing == IMPORT or self.sharing == IMPORT:
            if defined or EXPORT in (sharing, self.sharing):
                raise SourceError(f"'{self.name}' cannot be both imported and defined here")
            if self.sharing:
                self._check_size(self.address_size, size or segment_size)
            self.sharing, self.address_size = IMPORT, size or segment_size
            return
        if self.sharing and not (defined and (sharing == EXPORT or not size)):
            self._check_size(self.export_size, size)
        if defined:
            if sharing == EXPORT or not self.sharing:
                self.export_size = size or self.address_size
            self.sharing = EXPORT
            return
        if sharing == GLOBAL and not self.sharing:
            self.address_size = size or segment_size
        self.export_size = size
        self.sharing = max(sharing, self.sharing)

    def _check_size(self, before: int, now: int) -> None:
        if before != now:
            raise SourceError(
                f"'{self.name}' was declared {SIZE_NAMES[before]} and now {SIZE_NAMES[now]}"
            )


# An expression with its names bound: a number, a symbol, (operator, operand...), or
# ("@", segment, offset).
Node = int | Entry | tuple[Any, ...]


class Scope:
    """The symbols and inner scopes of a .proc, .scope, .enum or .struct."""

    def __init__(self, name: str, parent: "Scope | None") -> None:
        self.name = name
        self.parent = parent
        self.entries: dict[str, Entry] = {}
        self.children: dict[str, Scope] = {}
        self.prefix: str = f"{parent.prefix}{name}::" if parent else ""
        self.length: int | None = None
        self.is_record = False

    def outwards(self) -> Iterator["Scope"]:
        """This scope, then each that holds it."""
        scope: Scope | None = self
        while scope:
            yield scope
            scope = scope.parent

    def find(self, name: str) -> Entry | None:
        """The nearest symbol of this name, defined or merely mentioned."""
        scope: Scope | None = self
        while scope:
            if name in scope.entries:
                return scope.entries[name]
            scope = scope.parent
        return None

    def find_scope(self, name: str) -> "Scope | None":
        """The nearest scope of this name."""
        return next((s.children[name] for s in self.outwards() if name in s.children), None)


class SymbolTable:
    """All the scopes of a module, and its cheap and unnamed labels."""

    def __init__(self) -> None:
        self.root = self.scope = Scope("", None)
        self.scopes = [self.root]
        self.cheap: list[Entry] = []
        self.last: Entry | None = None  # the latest definition, which owns the @labels
        self.unnamed: dict[int, Entry] = {}
        self.unnamed_count = 0

    def entry(self, name: Name) -> Entry:
        """The symbol that a name means here, made if it is new."""
        if isinstance(name, tuple):
            return self._scoped_entry(self.scope_of(name), name[-1])
        if name[0] == "@":
            return self._cheap_entry(name)
        scope = self.scope
        entry = scope.entries.get(name)
        if entry is None:
            entry = scope.entries[name] = Entry(name, scope)
        return entry

    def _scoped_entry(self, scope: Scope, name: str) -> Entry:
        if name not in scope.entries:
            scope.entries[name] = Entry(name, scope)
            scope.entries[name].is_pinned = scope not in self.scope.outwards()
        return scope.entries[name]

    def _cheap_entry(self, name: str) -> Entry:
        labels = self._cheap_labels(name)
        if name not in labels:
            labels[name] = Entry(name, None)
            self.cheap.append(labels[name])
        return labels[name]

    def _cheap_labels(self, name: str) -> dict[str, Entry]:
        if self.last is None:
            raise SourceError(f"'{name}' needs an ordinary label before it")
        if self.last.cheap is None:
            self.last.cheap = {}
        return self.last.cheap

    def existing(self, name: Name) -> Entry | None:
        """The symbol that a name means here, if it has been mentioned."""
        if isinstance(name, tuple):
            return self.scope_of(name).entries.get(name[-1])
        if name[0] == "@":
            return self._cheap_labels(name).get(name)
        return self.scope.find(name)

    def existing_scope(self, name: Name) -> Scope | None:
        """The scope that a name means here, if it has begun."""
        if isinstance(name, tuple):
            return self.scope_of(name).children.get(name[-1])
        return self.scope.find_scope(name)

    def scope_of(self, path: tuple[str, ...]) -> Scope:
        """The scope that holds the last name of a path."""
        scope = self.scope.find_scope(path[1]) if path[1] else self.root
        for step in path[2:-1]:
            scope = scope and scope.children.get(step)
        if scope is None:
            name = "::".join(path[1:-1])
            raise SourceError(f"there is no scope '{name}' above this line")
        return scope

    def size_of(self, name: Name) -> int:
        """As .sizeof."""
        found = self.existing_scope(name) or self.existing(name)
        if found is None or found.length is None:
            shown = name if isinstance(name, str) else "::".join(name[1:])
            raise SourceError(f"the size of '{shown}' is not known here")
        return found.length

    def unnamed_entry(self, steps: int) -> Entry:
        """The unnamed label that many ahead, or behind if negative."""
        index = self.unnamed_count + (steps - 1 if steps > 0 else steps)
        if index < 0:
            raise SourceError("there are not that many unnamed labels above this line")
        if index not in self.unnamed:
            self.unnamed[index] = Entry(":" + "+" * steps, None)
        return self.unnamed[index]

    def enter(self, name: str) -> Scope:
        """Begin a scope within this one."""
        name = name or f"{MADE_UP}{len(self.scopes)}"
        if name in self.scope.children:
            raise SourceError(f"there is already a scope '{name}'")
        scope = self.scope.children[name] = Scope(name, self.scope)
        self.scopes.append(scope)
        self.scope = scope
        return scope

    def leave(self, length: int | None) -> None:
        """End it, and note its size."""
        self.scope.length = length
        if length is not None:
            self.last = Entry("", None)  # ca65 keeps the size in a symbol, which ends @labels
        self.scope = self.scope.parent or self.root
