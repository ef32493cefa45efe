"""The end of a module: settle its names, fill in what is now known, and leave the rest."""

import marshal
from collections.abc import Iterator
from typing import Final

from usaaf.asm.assembly import Assembly, Segment
from usaaf.asm.errors import TOO_DEEP, SourceError, place
from usaaf.asm.module import (
    BRANCH,
    Assertion,
    Export,
    Fixup,
    Import,
    Module,
    Named,
    Section,
    Value,
    encode,
)
from usaaf.asm.study import study
from usaaf.asm.symbols import (
    ABSOLUTE,
    EXPORT,
    GLOBAL,
    IMPORT,
    MADE_UP,
    SIZE_NAMES,
    ZERO_PAGE,
    Entry,
    Node,
)

_SIGN_32: Final = 1 << 31
_BITS_32: Final = (1 << 32) - 1


def finish(assembly: Assembly) -> Module:
    finisher = _Finisher(assembly)
    try:
        return finisher.module()
    except SourceError as error:
        finisher.error(finisher.site, str(error))
    except RecursionError:
        finisher.error(finisher.site, TOO_DEEP)
    raise assembly.findings.failure()


class _Finisher:
    def __init__(self, assembly: Assembly) -> None:
        self.assembly = assembly
        self.site = 0  # of what is being worked out
        self.definitions: list[Value] = []
        self.values: dict[Entry, Value] = {}
        self.exports: dict[str, Export] = {}
        self.imports: dict[str, Import] = {}
        self.constants: dict[str, int] = {}
        self.names: list[Named] = []

    def error(self, site: int, cause: str) -> None:
        self.assembly.findings.error(*place(self.assembly.reader.files, site), cause)

    def module(self) -> Module:
        assembly = self.assembly
        self._settle_names()
        assembly.findings.raise_errors()
        for scope in assembly.symbols.scopes:
            for entry in scope.entries.values():
                if entry.node is not None and not entry.is_alias:
                    self._list(scope.prefix + entry.name, entry, entry.node)
                elif entry.used_at and entry.sharing == IMPORT:
                    self.imports[entry.name] = (entry.address_size, entry.used_at)
        sections = {name: self._section(part) for name, part in assembly.segments.items()}
        assertions = list(self._open_assertions())
        for node, self.site in assembly.guesses:
            if study(node)[1] == ZERO_PAGE:
                cause = "this address is in zero page, but that was not known here: it is absolute"
                assembly.warn(cause, self.site)
        assembly.findings.raise_errors()
        return Module(
            files=assembly.reader.files,
            inputs=assembly.reader.inputs,
            sections=sections,
            definitions=self.definitions,
            exports=self.exports,
            imports=self.imports,
            assertions=assertions,
            constants=self.constants,
            names=self.names,
            warnings=assembly.findings.warnings,
            table_entries=assembly.table_entries,
        )

    def _settle_names(self) -> None:
        symbols = self.assembly.symbols
        for scope in symbols.scopes:  # outer ones come first
            for entry in scope.entries.values():
                if entry.node is None:
                    if entry.sharing == GLOBAL:
                        entry.sharing = IMPORT
                    elif entry.sharing != IMPORT:
                        self._look_outwards(entry)
        for entry in symbols.cheap:
            if entry.node is None:
                cause = "is not defined between the ordinary symbols above and below"
                self.error(entry.used_at, f"'{entry.written}' {cause}")
        for entry in symbols.unnamed.values():
            if entry.node is None:
                self.error(entry.used_at, "there are not that many unnamed labels below this line")

    def _look_outwards(self, entry: Entry) -> None:
        scope = entry.scope.parent if entry.scope and not entry.is_pinned else None
        while scope:
            outer = scope.entries.get(entry.name)
            if outer and not outer.is_alias and (outer.node is not None or outer.sharing == IMPORT):
                break
            scope = scope.parent
        if not (scope and outer):
            if self.assembly.imports_unknown_names and entry.sharing != EXPORT:
                entry.sharing, entry.address_size = IMPORT, ABSOLUTE
            else:
                self.error(entry.used_at, f"'{entry.written}' is not defined")
            return
        if entry.sharing == EXPORT and outer.sharing != EXPORT:
            self.site = entry.used_at
            outer.share(EXPORT, entry.export_size, 0)
        outer.used_at = outer.used_at or entry.used_at
        entry.node, entry.is_alias, entry.address_size = outer, True, 0

    def _list(self, name: str, entry: Entry, node: Node) -> None:
        is_exported = entry.sharing == EXPORT
        if isinstance(node, int) and not (is_exported or entry.is_label or entry.length):
            if MADE_UP not in name and not entry.is_variable:
                self.constants[name] = node
            return
        self.site = entry.defined_at
        constant, _ = study(entry)
        value = self._lower(entry) if constant is None else constant
        if is_exported:
            self._export(entry, value)
        if MADE_UP not in name:
            length = entry.length or 0
            flags = (entry.is_label, entry.is_proc, length, is_exported)
            self.names.append((name, value, entry.segment, *flags))

    def _export(self, entry: Entry, value: Value) -> None:
        if entry.name in self.exports:
            self.error(self.site, f"'{entry.name}' is exported from two scopes")
        if entry.export_size and entry.address_size > entry.export_size:
            actual, stated = SIZE_NAMES[entry.address_size], SIZE_NAMES[entry.export_size]
            self.assembly.warn(f"'{entry.name}' is {actual} but exported as {stated}", self.site)
        if isinstance(value, int):
            value &= _BITS_32  # ld65 reads an exported constant as unsigned
        self.exports[entry.name] = (value, entry.export_size, self.site)

    def _section(self, segment: Segment) -> Section:
        fixups: list[Fixup] = []
        for offset, kind, node, self.site in segment.fixups:
            constant, size = study(node)
            if constant is not None:
                try:
                    data = encode(kind, constant)
                    segment.data[offset : offset + len(data)] = data
                except SourceError as error:
                    self.error(self.site, str(error))
            elif size > (ZERO_PAGE if kind == BRANCH else kind):
                self.error(self.site, _too_wide(kind, size))
            else:
                fixups.append((offset, kind, self._lower(node), self.site))
        data, marks = bytes(segment.data), marshal.dumps(segment.marks)
        return Section(segment.address_size, segment.alignment, data, segment.gaps, fixups, marks)

    def _open_assertions(self) -> Iterator[Assertion]:
        for node, is_fatal, cause, site in self.assembly.assertions:
            self.site = site
            holds, _ = study(node)
            if holds is None:
                yield self._lower(node), is_fatal, cause, self.site
            elif not holds and is_fatal:
                self.error(self.site, cause)
            elif not holds:
                self.assembly.warn(cause, self.site)

    def _lower(self, node: Node) -> Value:
        """The same expression in the linker's terms."""
        if isinstance(node, Entry):
            if node not in self.values:
                self.values[node] = self._lower_entry(node)
            return self.values[node]
        if isinstance(node, int):
            return ((node + _SIGN_32) & _BITS_32) - _SIGN_32  # as ld65 reads a number
        if node[0] == "@":
            return ("@", node[1].name, node[2])
        return (node[0], *map(self._lower, node[1:]))

    def _lower_entry(self, entry: Entry) -> Value:
        if entry.node is None:
            return entry.name
        value = self._lower(entry.node)
        if not isinstance(value, tuple) or value[0] in ("@", "definition"):
            return value
        self.definitions.append(value)  # so that it is worked out once, however often it is used
        return ("definition", len(self.definitions) - 1)


def _too_wide(kind: int, size: int) -> str:
    if kind == BRANCH:
        return "a branch cannot leave its module's part of the segment; use jmp"
    if kind == ZERO_PAGE:
        return (
            f"a byte is needed, but this value is {SIZE_NAMES[size]}: "
            "take < or > of it, or declare it zero page"
        )
    return "a number in this value is negative or too wide: take .loword() of it"
