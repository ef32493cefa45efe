"""The tables of constructors, destructors and interruptors that a linker file's CONDES asks for."""

import marshal
from collections.abc import Iterator, Sequence

from usaaf.asm.config import Config
from usaaf.asm.module import WORD, Export, Module, Section
from usaaf.asm.symbols import ABSOLUTE


def constructor_tables(modules: Sequence[Module], config: Config) -> Iterator[Module]:
    """A module for each. As in ld65, a table that nothing imports is left out."""
    imported = {name for module in modules for name in module.imports} | config.symbols.keys()
    for kind, rule in config.tables.items():
        entries = [
            entry[1:] for module in modules for entry in module.table_entries if entry[0] == kind
        ]
        names = [name for _, name in sorted(entries, reverse=rule.order == "decreasing")]
        site = rule.line
        imports = {rule.needs: (ABSOLUTE, site)} if rule.needs and names else {}
        sections: dict[str, Section] = {}
        exports: dict[str, Export] = {}
        if rule.label in imported:
            size = WORD * len(names)
            fixups = [(WORD * index, WORD, name, site) for index, name in enumerate(names)]
            marks = marshal.dumps([(0, size, site, False, -1)])
            sections[rule.segment] = Section(ABSOLUTE, 1, bytes(size), [], [*fixups], marks)
            exports[rule.label] = (("@", rule.segment, 0), ABSOLUTE, site)
            if rule.count:
                exports[rule.count] = (len(names), 0, site)
        yield Module([config.file], {}, sections, [], exports, imports, [], {}, [], [], [])
