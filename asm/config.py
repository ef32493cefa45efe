"""Reading ld65 configuration files."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Final

from usaaf.asm import limits
from usaaf.asm.errors import AssemblyError, SourceError, message
from usaaf.asm.module import TABLE_KINDS, Value
from usaaf.asm.symbols import ABSOLUTE, ZERO_PAGE
from usaaf.asm.syntax import Parser, binary, unary
from usaaf.asm.text import read_text
from usaaf.asm.tokens import DIGITS, END, NAME_START, describe_character, number

MAIN_OUTPUT: Final = "%O"
FLAT: Final = "flat binary"  # in messages, for the linker file that was not given
DEFAULT_START: Final = 0x1000  # %S, as with ld65 -t none

_WORD: Final = re.compile(r'\#.*|["\u201c\u201d][^"\u201c\u201d]*["\u201c\u201d]|[$%]?\w+|\S', re.A)


@dataclass
class MemoryRule:
    """An entry of MEMORY."""

    name: str
    line: int
    start: Value
    size: Value
    file: str = MAIN_OUTPUT
    type: str = "rw"
    define: bool = False
    fill: bool = False
    fillval: int = 0


@dataclass
class SegmentRule:
    """An entry of SEGMENTS."""

    name: str
    line: int
    load: str
    run: str
    type: str = "ro"
    define: bool = False
    optional: bool = False
    align: int | None = None
    align_load: int | None = None
    start: int | None = None
    offset: int | None = None
    fillval: int | None = None


@dataclass
class SymbolRule:
    """An entry of SYMBOLS."""

    name: str
    line: int
    type: str
    value: Value = 0
    addrsize: int = ABSOLUTE


@dataclass
class TableRule:
    """A CONDES."""

    line: int
    segment: str
    label: str
    count: str = ""
    order: str = "increasing"
    needs: str = ""  # a symbol that must be linked in if the table has entries


@dataclass
class Config:
    """A whole linker file."""

    file: str
    areas: dict[str, MemoryRule] = field(default_factory=dict)
    segments: dict[str, SegmentRule] = field(default_factory=dict)
    symbols: dict[str, SymbolRule] = field(default_factory=dict)
    tables: dict[int, TableRule] = field(default_factory=dict)


def read_config(path: Path, start: int | None = None) -> Config:
    """`start` is %S, whatever the file's STARTADDRESS says."""
    return _ConfigParser(read_text(Path(path)), str(path), start).config()


def flat_config(segments: Iterable[str], zero_page: Collection[str], start: int | None) -> Config:
    """One binary: the segments of `ld65 -t none` in its order, with any others before BSS."""
    config = Config(FLAT)
    config.areas["ZP"] = MemoryRule("ZP", 0, 0x80, 0x80, file="")
    config.areas["MAIN"] = MemoryRule(
        "MAIN", 0, DEFAULT_START if start is None else start, limits.OUTPUT_BYTES
    )
    names = ["STARTUP", "LOWCODE", "ONCE", "CODE", "RODATA", "DATA", *segments]
    for name in sorted(dict.fromkeys(names), key=lambda name: name == "BSS"):
        area, kind = (
            ("ZP", "zp") if name in zero_page else ("MAIN", "bss" if name == "BSS" else "rw")
        )
        config.segments[name] = SegmentRule(
            name, 0, area, area, kind, optional=True, define=name == "BSS"
        )
    return config


def _outside_subset(what: str) -> SourceError:
    return SourceError(f"{what} is outside the subset of ld65 that this linker takes")


class _ConfigParser(Parser):
    def __init__(self, text: str, file: str, start: int | None) -> None:
        if len(text) > limits.CONFIG_LENGTH:
            cause = f"the file is over the limit of {limits.CONFIG_LENGTH:,} characters"
            raise AssemblyError(message(file, 1, "error", cause))
        self.result = Config(file)
        self.default_start = DEFAULT_START
        self.given_start = start
        self.numbers: list[int] = []  # each token's line
        super().__init__(list(self._scan(text)))

    def _scan(self, text: str) -> Iterator[str]:
        for line, content in enumerate(text.replace("\xa0", " ").split("\n"), start=1):
            for word in _WORD.findall(content):
                if word[0] != "#":
                    self.numbers.append(line)
                    try:
                        yield self._spelling(word)
                    except SourceError as error:
                        raise self._error(line, error) from None

    @staticmethod
    def _spelling(word: str) -> str:
        if word[0] in '"\u201c\u201d':
            if len(word) == 1:
                raise SourceError("the string has no closing quote")
            return '"' + word[1:-1]
        if word[0] in DIGITS or word[0] == "$":
            return str(number(word))
        if word[0] in NAME_START or word in ("%O", "%S", *"{}():;,=+-*/"):
            return word
        raise SourceError(f"{describe_character(word[0])} has no meaning in a linker file")

    def _error(self, line: int, error: SourceError) -> AssemblyError:
        return AssemblyError(message(self.result.file, line, "error", str(error)))

    def _line(self) -> int:
        return self.numbers[min(self.position, len(self.numbers) - 1)]

    def expected(self, what: str) -> SourceError:
        if self.token == END:
            return SourceError(f"expected {what} but the file ends")
        return super().expected(what)

    def config(self) -> Config:
        blocks = {
            "memory": self._area,
            "segments": self._segment,
            "symbols": self._symbol,
            "features": self._feature,
            "files": self._file,
        }
        try:
            while self.token != END:
                read = blocks[self._choice(*blocks, refused=("formats",))]
                self.expect("{")
                while not self.accept("}"):
                    read()
                    self.expect(";")
        except SourceError as error:
            raise self._error(self._line(), error) from None
        return self.result

    def _choice(self, *words: str, refused: tuple[str, ...] = ()) -> str:
        if self.token.lower() in refused:
            raise _outside_subset(f"'{self.token}'")
        if self.token.lower() not in words:
            raise self.expected(f"one of {', '.join(words)}")
        return self.take().lower()

    def _attributes(self, required: str, **readers: Callable[[], Any]) -> dict[str, Any]:
        self.expect(":")
        found: dict[str, Any] = {}
        while self.token[0] in NAME_START:
            attribute = self._choice(*readers, refused=("bank",))
            if attribute in found:
                raise SourceError(f"'{attribute}' is given twice")
            self.accept("=")
            found[attribute] = readers[attribute]()
            self.accept(",")
        if self.token != ";":
            raise self.expected("';'")
        for attribute in required.split():
            if attribute not in found:
                raise SourceError(f"'{attribute}' is missing")
        return found

    def _new_name(self, taken: Collection[str]) -> tuple[str, int]:
        if self.token in taken:
            raise SourceError(f"'{self.token}' is listed twice")
        line = self._line()
        return self.word(), line

    def _area(self) -> None:
        name, line = self._new_name(self.result.areas)
        attributes = self._attributes(
            "start size",
            start=self._sum,
            size=self._sum,
            file=self._file_name,
            type=lambda: self._choice("ro", "rw"),
            define=self._boolean,
            fill=self._boolean,
            fillval=lambda: self._number(0, 0xFF),
        )
        self.result.areas[name] = MemoryRule(name, line, **attributes)

    def _segment(self) -> None:
        name, line = self._new_name(self.result.segments)
        attributes = self._attributes(
            "load",
            load=self._area_name,
            run=self._area_name,
            type=lambda: self._choice("ro", "rw", "bss", "zp", refused=("overwrite",)),
            define=self._boolean,
            optional=self._boolean,
            align=lambda: self._number(1, 0x10000),
            align_load=lambda: self._number(1, 0x10000),
            start=lambda: self._number(1, 0x1000000),
            offset=lambda: self._number(1, 0x1000000),
            fillval=lambda: self._number(0, 0xFF),
        )
        if len(attributes.keys() & {"align", "start", "offset"}) > 1:
            raise SourceError("a segment takes only one of align, start and offset")
        rule = SegmentRule(name, line, **{"run": attributes["load"], **attributes})
        if rule.type != "ro" and self.result.areas[rule.run].type == "ro":
            raise SourceError(f"segment '{name}' is writable, but area '{rule.run}' is not")
        self.result.segments[name] = rule

    def _symbol(self) -> None:
        name, line = self._new_name(self.result.symbols)
        sizes = {"zp": ZERO_PAGE, "zeropage": ZERO_PAGE, "abs": ABSOLUTE, "absolute": ABSOLUTE}
        attributes = self._attributes(
            "type",
            type=lambda: self._choice("export", "import", "weak"),
            value=self._sum,
            addrsize=lambda: sizes[self._choice(*sizes, refused=("far", "long", "dword"))],
        )
        if ("value" in attributes) == (attributes["type"] == "import"):
            raise SourceError("an export or weak symbol takes a value, and an import none")
        self.result.symbols[name] = SymbolRule(name, line, **attributes)

    def _feature(self) -> None:
        line = self._line()
        if self._choice("startaddress", "condes") == "condes":
            return self._table(line)
        attributes = self._attributes("default", default=lambda: self._number(0, 0xFFFFFF))
        self.default_start = attributes["default"]
        return None

    def _table(self, line: int) -> None:
        attributes = self._attributes(
            "type segment label",
            type=lambda: TABLE_KINDS[self._choice(*TABLE_KINDS)],
            order=lambda: self._choice("increasing", "decreasing"),
            **dict.fromkeys(("segment", "label", "count", "import"), self.word),
        )
        kind, needs = attributes.pop("type"), attributes.pop("import", "")
        if kind in self.result.tables:
            raise SourceError("there is already a CONDES of this type")
        self.result.tables[kind] = TableRule(line, needs=needs, **attributes)

    def _file(self) -> None:
        self._file_name()
        self._attributes("", format=lambda: self._choice("bin", "binary", refused=("o65", "atari")))

    def _file_name(self) -> str:
        return MAIN_OUTPUT if self.accept(MAIN_OUTPUT) else self.string()

    def _area_name(self) -> str:
        if self.token not in self.result.areas:
            raise self.expected("an area from MEMORY above")
        return self.take()

    def _boolean(self) -> bool:
        return self._choice("yes", "no", "true", "false") in ("yes", "true")

    def _number(self, least: int, most: int) -> int:
        value = self._sum()
        if not isinstance(value, int):
            raise SourceError("a constant is needed here")
        if not least <= value <= most:
            raise SourceError(f"the value must be from {least} to {most}, not {value}")
        return value

    # ld65 has only + - * / and brackets.
    def _sum(self) -> Value:
        def chain(operators: tuple[str, str], read: Callable[[], Value]) -> Value:
            value = read()
            while self.token in operators:
                self.count_operator()
                value = binary(self.take(), value, read())
            return value

        def factor() -> Value:
            if self.token in ("+", "-"):
                is_negative, value = self.take() == "-", self.nested(factor)
                return unary("negate", value) if is_negative else value
            if self.accept("("):
                value = self.nested(total)
                self.expect(")")
                return value
            if self.accept("%S"):
                return self.default_start if self.given_start is None else self.given_start
            if self.token[0] in DIGITS:
                return int(self.take())
            if self.token[0] not in NAME_START:
                raise self.expected("a value")
            symbol = self.result.symbols.get(self.token)
            name = self.take()
            is_known = symbol and symbol.type == "export" and isinstance(symbol.value, int)
            return symbol.value if symbol and is_known else name

        def total() -> Value:
            return chain(("+", "-"), lambda: chain(("*", "/"), factor))

        self.operators = 0
        return total()
