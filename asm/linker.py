"""Joining modules into a program."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Final

from usaaf.asm.config import FLAT, Config, flat_config, read_config
from usaaf.asm.constructors import constructor_tables
from usaaf.asm.errors import Findings, SourceError, count_of, place
from usaaf.asm.layout import JoinedSegment, Layout, Part
from usaaf.asm.module import Module, encode
from usaaf.asm.program import Area, Program
from usaaf.asm.symbols import SIZE_NAMES, ZERO_PAGE
from usaaf.asm.tables import LineTable, SymbolList, SymbolRow, first_site
from usaaf.asm.values import Exports, Provider, Unit

# What cc65's libraries give to its stock linker files, and to the code that its compiler writes.
CC65_LIBRARY_NAME: Final = re.compile(
    r"__(EXEHDR|STARTUP|CALLIRQ|OVERLAYADDR)__|_[a-z]\w*|(c_)?sp|sreg|reg(save|bank)|(ptr|tmp)[1-4]"
    r"|(dec|inc)sp\d|(push|pop)e?ax?\w{0,4}|tos\w+|(ld|st)e?ax\w+|bool\w\w\w?|(add|sub)ysp"
)


def link(
    modules: Sequence[Module],
    config: Path | None = None,
    *,
    start: int | None = None,
    defines: Mapping[str, int] = {},
) -> Program:
    """Link by an ld65 configuration file or, with none, into one flat binary.

    `start` is the file's %S, and `defines` replace its weak symbols and supply its imports.
    """
    rules = read_config(config, start) if config else _flat(modules, start)
    for name, value in defines.items():
        if name in rules.symbols and rules.symbols[name].type != "export":
            rules.symbols[name] = replace(rules.symbols[name], type="weak", value=value)
    return _Linker([*modules, *constructor_tables(modules, rules)], rules).program()


def _flat(modules: Sequence[Module], start: int | None) -> Config:
    sizes = {name: s.address_size for module in modules for name, s in module.sections.items()}
    return flat_config(sizes, [name for name, size in sizes.items() if size == ZERO_PAGE], start)


def _first_use(part: Part) -> tuple[str, int]:
    return place(part.module.files, first_site(part.section.marks))


class _Linker:
    def __init__(self, modules: Sequence[Module], config: Config) -> None:
        self.config = config
        self.findings = Findings()
        self.exports = Exports()
        self.units = [(module, Unit(self.exports, module.definitions)) for module in modules]
        self.segments: dict[str, JoinedSegment] = {}
        self.layout = Layout(config, self.segments, Unit(self.exports), self.findings)

    def program(self) -> Program:
        for module, unit in self.units:
            self.findings.warnings += module.warnings
            self._join(module, unit)
        self._add_config_symbols()
        self._check_segments()
        self.findings.raise_errors()
        self.layout.place()
        self._check_imports()
        self.findings.raise_errors()
        self._fix_up()
        self._check_assertions()
        self.findings.raise_errors()
        areas, files = {}, dict[str, bytes]()
        for placed in self.layout.areas:
            rule = placed.rule
            data = placed.data(self.config) if rule.file else b""
            areas[rule.name] = Area(
                rule.name, placed.start, placed.size, placed.used, data, rule.file
            )
            if rule.file:
                files[rule.file] = files.get(rule.file, b"") + data
        symbols = SymbolList(list(dict.fromkeys(self._symbols())))
        warnings = tuple(dict.fromkeys(self.findings.warnings))
        return Program(areas, files, symbols, self._lines(), warnings, self._inputs())

    def _inputs(self) -> tuple[str, ...]:
        files = {file for module, _ in self.units for file, found in module.inputs.items() if found}
        return tuple(sorted(files if self.config.file == FLAT else {*files, self.config.file}))

    def _export(self, name: str, provider: Provider) -> None:
        try:
            self.exports.add(name, provider)
        except SourceError as error:
            self.findings.error(provider.file, provider.line, str(error))

    def _join(self, module: Module, unit: Unit) -> None:
        for name, section in module.sections.items():
            if name not in self.segments:
                self.segments[name] = JoinedSegment()
            joined = self.segments[name]
            joined.add(module, unit, section)
            first = joined.parts[0]
            if first.section.address_size != section.address_size:
                cause = (
                    f"segment '{name}' is {SIZE_NAMES[section.address_size]} here but "
                    f"{SIZE_NAMES[first.section.address_size]} in {first.module.files[0]}"
                )
                self.findings.error(*_first_use(joined.parts[-1]), cause)
        for name, (value, size, site) in module.exports.items():
            self._export(name, Provider(unit, value, size, *place(module.files, site)))

    def _add_config_symbols(self) -> None:
        for name, rule in self.config.symbols.items():
            is_wanted = rule.type == "weak" and name not in self.exports.providers
            if rule.type == "export" or is_wanted:
                where = self.config.file, rule.line
                self._export(name, Provider(self.layout.unit, rule.value, rule.addrsize, *where))
                self.layout.defined.append(name)

    def _check_segments(self) -> None:
        for name, joined in self.segments.items():
            rule = self.config.segments.get(name)
            for part in joined.parts:
                if part.data and rule is None:
                    cause = f"segment '{name}' is not among the SEGMENTS of {self.config.file}"
                    self.findings.error(*_first_use(part), cause)
                    break
                if rule and rule.type in ("bss", "zp") and (part.section.fixups or any(part.data)):
                    cause = f"segment '{name}' is of type {rule.type}, so its data is dropped"
                    self.findings.warn(*_first_use(part), cause)
        for name, rule in self.config.segments.items():
            if name not in self.segments and not rule.optional:
                cause = f"no module has a segment '{name}'"
                self.findings.warn(self.config.file, rule.line, cause)

    def _check_imports(self) -> None:
        providers = self.exports.providers
        missing: dict[str, list[tuple[str, int]]] = {}
        for module, _ in self.units:
            for name, (size, site) in module.imports.items():
                if name not in providers:
                    missing.setdefault(name, []).append(place(module.files, site))
                elif providers[name].address_size not in (size, 0):
                    provider = providers[name]
                    cause = (
                        f"'{name}' is imported as {SIZE_NAMES[size]} but exported as "
                        f"{SIZE_NAMES[provider.address_size]} by {provider.file}"
                    )
                    self.findings.warn(*place(module.files, site), cause)
        for name, rule in self.config.symbols.items():
            if name not in providers:
                missing.setdefault(name, []).append((self.config.file, rule.line))
        for name, (first, *others) in missing.items():
            also = f" (also used by {count_of(len(others), 'other module')})" if others else ""
            if CC65_LIBRARY_NAME.fullmatch(name):
                also += "; if it is in cc65's object libraries, that needs ld65"
            self.findings.error(*first, f"no module exports '{name}'{also}")

    def _fix_up(self) -> None:
        for name, joined in self.segments.items():
            rule = self.config.segments.get(name)
            if rule and rule.type not in ("bss", "zp") and self.config.areas[rule.load].file:
                for part in joined.parts:
                    if part.section.fixups:
                        part.data = self._fixed(part)

    def _fixed(self, part: Part) -> bytes:
        data, evaluate = bytearray(part.data), part.unit.evaluate
        for offset, kind, value, site in part.section.fixups:
            try:
                patch = encode(kind, evaluate(value))
                data[offset : offset + len(patch)] = patch
            except SourceError as error:
                self.findings.error(*place(part.module.files, site), str(error))
        return bytes(data)

    def _check_assertions(self) -> None:
        for module, unit in self.units:
            for condition, is_fatal, cause, site in module.assertions:
                try:
                    if not unit.evaluate(condition):
                        report = self.findings.error if is_fatal else self.findings.warn
                        report(*place(module.files, site), cause)
                except SourceError as error:
                    self.findings.error(*place(module.files, site), str(error))

    def _symbols(self) -> Iterator[SymbolRow]:
        """Every symbol that has a value. One that nothing uses may have none, harmlessly."""
        areas = {name: rule.run for name, rule in self.config.segments.items()}
        constants: dict[tuple[str, int], None] = {}
        for module, unit in self.units:
            constants.update(dict.fromkeys(module.constants.items()))
            for name, value, segment, is_label, is_proc, size, is_exported in module.names:
                try:
                    number = unit.evaluate(value)
                except SourceError:
                    continue
                yield name, number, areas.get(segment), is_label, is_proc, size, is_exported
        for name, number in constants:
            yield name, number, None, False, False, 0, False
        for name in self.layout.defined:
            with suppress(SourceError):
                yield name, self.layout.unit.evaluate(name), None, False, False, 0, True

    def _lines(self) -> LineTable:
        return LineTable(
            [
                (rule.run, part.unit.bases[name], part.module.files, part.section.marks, part.data)
                for name, rule in self.config.segments.items()
                if name in self.segments
                for part in self.segments[name].parts
                if part.data
            ]
        )
