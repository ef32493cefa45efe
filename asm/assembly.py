"""The state of one module while its lines are assembled."""

from collections.abc import Callable
from typing import Final

from usaaf.asm import limits
from usaaf.asm.arithmetic import BINARY, UNARY
from usaaf.asm.dialect import PLAIN, Dialect
from usaaf.asm.errors import Findings, SourceError, place
from usaaf.asm.macros import Define, Macro
from usaaf.asm.module import BRANCH, BYTE, RELOCATED, WORD, Mark, TableEntry, encode
from usaaf.asm.opcodes import INSTRUCTION_SETS
from usaaf.asm.reader import Reader
from usaaf.asm.study import size_of_number, study, undefined_entries
from usaaf.asm.symbols import ABSOLUTE, EXPORT, GLOBAL, IMPORT, ZERO_PAGE, Entry, Node, SymbolTable
from usaaf.asm.syntax import Name, Syntax
from usaaf.asm.tokens import Tokens

Statement = Callable[["Assembly"], None]  # a parsed line
Grammar = Callable[[Tokens], Statement]

# Later releases of ca65 know these without `.macpack cpu`.
_BUILT_IN: Final = {f"CPU_ISET_{name}": bit for name, bit in INSTRUCTION_SETS.items()}
STANDARD_SEGMENTS: Final = ("CODE", "RODATA", "BSS", "DATA", "ZEROPAGE", "NULL")


class Segment:
    """A module's part of one segment, as it fills."""

    def __init__(self, name: str, address_size: int) -> None:
        self.name = name
        self.address_size = address_size
        self.alignment = 1
        self.origin = RELOCATED  # while another is in use, if each has an .org of its own
        self.data = bytearray()
        self.gaps: list[tuple[int, int]] = []
        self.fixups: list[tuple[int, int, Node, int]] = []  # offset, kind, value, site
        self.marks: list[Mark] = []


class Block:
    """An open .proc, .scope, .enum, .struct or .union."""

    def __init__(self, directive: str, site: int) -> None:
        self.directive = directive
        self.site = site


class Assembly:
    """Symbols, segments and macros, and the ways in which a line may change them."""

    def __init__(self, reader: Reader, grammar_of: Callable[[Dialect], Grammar]) -> None:
        self.reader = reader
        self.site = reader.site
        self.dialect = PLAIN
        self._grammar_of = grammar_of
        self.grammar = grammar_of(PLAIN)  # .enum and .struct have their own
        self.pushed_processors: list[str] = []
        self.register_sizes = {"a": BYTE, "i": BYTE}  # a 65816's accumulator and indexes
        self.is_smart = False  # REP and SEP change them
        self.imports_unknown_names = False
        self.table_entries: list[TableEntry] = []
        self._forces_range = False
        self.findings = Findings()
        self.symbols = SymbolTable()
        self.blocks: list[Block] = []
        self.macros: dict[str, Macro] = {}
        self.defines: dict[str, Define] = {}
        self.macro_serial = 0
        self.segments = {
            name: Segment(name, ZERO_PAGE if name == "ZEROPAGE" else ABSOLUTE)
            for name in STANDARD_SEGMENTS
        }
        self.segment = self.segments["CODE"]
        self.pushed_segments: list[Segment] = []
        self.origin = RELOCATED  # under .org, the address of the next byte
        self.room = limits.OUTPUT_BYTES
        self.charmap = bytearray(range(256))
        self.pushed_charmaps: list[bytearray] = []
        self.assertions: list[tuple[Node, bool, str, int]] = []
        self.guesses: list[tuple[Node, int]] = []  # operands made absolute for want of a size

    def speak(self, dialect: Dialect) -> None:
        """Read the lines that follow in this dialect."""
        self.dialect, self.grammar = dialect, self._grammar_of(dialect)
        self._forces_range = "force_range" in dialect.features
        self.reader.respell(dialect.spelling)

    def enter(self, segment: Segment) -> None:
        """Send the bytes that follow there."""
        if "org_per_seg" in self.dialect.features:
            self.segment.origin = self.origin
            self.origin = segment.origin
        self.segment = segment

    def warn(self, cause: str, site: int = 0) -> None:
        """About the line being read, unless another site is given."""
        self.findings.warn(*place(self.reader.files, site or self.site()), cause)

    def here(self) -> Node:
        """The address of the next byte."""
        if self.origin == RELOCATED:
            return ("@", self.segment, len(self.segment.data))
        return self.origin

    def bind(self, syntax: Syntax) -> Node:
        """Look up an expression's names, and fold what is plainly constant."""
        if isinstance(syntax, str):
            return _BUILT_IN.get(syntax) or self._use(syntax)
        if isinstance(syntax, int):
            return syntax
        operator = syntax[0]
        if operator in BINARY:
            left, right = self.bind(syntax[1]), self.bind(syntax[2])
            if isinstance(left, int) and isinstance(right, int):
                return BINARY[operator](left, right)
            return (operator, left, right)
        if operator in UNARY:
            operand = self.bind(syntax[1])
            return UNARY[operator](operand) if isinstance(operand, int) else (operator, operand)
        if operator == "::":
            return _BUILT_IN.get(syntax[-1]) or self._use(syntax)
        return _FUNCTIONS[operator](self, *syntax[1:])

    def _use(self, name: Name) -> Node:
        entry = self.symbols.entry(name)
        if not entry.used_at:
            entry.used_at = self.site()
        node = entry.node
        return node if isinstance(node, int) else entry

    def constant(self, syntax: Syntax) -> int:
        """The value of an expression that must be known by now."""
        node = self.bind(syntax)
        value = node if isinstance(node, int) else study(node)[0]
        if value is None:
            raise SourceError(f"a constant is needed here, but {_why_not_constant(node)}")
        return value

    def bounded(self, syntax: Syntax, what: str, least: int, most: int) -> int:
        """A constant from `least` to `most`. `what` names it in the error."""
        value = self.constant(syntax)
        if not least <= value <= most:
            raise SourceError(f"{what} must be from {least} to {most}, not {value}")
        return value

    def define(self, name: Name, node: Node, size: int = 0, is_variable: bool = False) -> Entry:
        """Give a symbol its value. Only a variable may get another."""
        entry = self.symbols.entry(name)
        if entry.node is not None and not (is_variable and entry.is_variable):
            first = "{}:{}".format(*place(self.reader.files, entry.defined_at))
            where = f"at {first}" if entry.defined_at else "on the command line"
            raise SourceError(f"'{entry.written}' is already defined, {where}")
        if not size:
            size = size_of_number(node) if isinstance(node, int) else study(node)[1]
        if entry.sharing:
            if entry.sharing == IMPORT:
                raise SourceError(f"'{entry.name}' cannot be both imported and defined here")
            if is_variable:
                raise SourceError(f"'{entry.name}' is shared, so it cannot be a .set variable")
            entry.sharing = EXPORT
            entry.export_size = entry.export_size or size
        if is_variable:
            if entry.node is None and entry.used_at:
                entry = self._keep_first_value(entry, node, size)
            entry.is_variable = True
        entry.node = node
        entry.address_size = size
        entry.defined_at = self.site()
        if entry.scope:
            self.symbols.last = entry
        return entry

    def _keep_first_value(self, entry: Entry, node: Node, size: int) -> Entry:
        """Lines above a variable's first .set get that value, whatever it becomes later."""
        if entry.scope is None:
            raise SourceError(f"'{entry.written}' is used before its first .set")
        entry.node, entry.address_size = node, size
        successor = entry.scope.entries[entry.name] = Entry(entry.name, entry.scope)
        successor.used_at = entry.used_at
        return successor

    def label(self, name: Name, size: int = 0) -> Entry:
        """Define a symbol as the address of the next byte."""
        if not size and self.origin == RELOCATED:
            size = self.segment.address_size
        entry = self.define(name, self.here(), size)
        entry.is_label = True
        entry.segment = self.segment.name
        return entry

    def emit(self, data: bytes, is_instruction: bool = False) -> None:
        """Add bytes to the segment."""
        size, segment = len(data), self.segment
        self.room -= size
        if self.room < 0:
            raise SourceError(f"the module is over the limit of {limits.OUTPUT_BYTES >> 20} MB")
        segment.marks.append((len(segment.data), size, self.site(), is_instruction, self.origin))
        segment.data += data
        if self.origin != RELOCATED:
            self.origin += size

    def emit_value(self, kind: int, node: Node, opcode: bytes = b"") -> None:
        """Add an opcode, if any, and a value, which is filled in later if it is not yet known."""
        if self._forces_range and kind != BRANCH:
            node = _cut_to(kind, node)
        if isinstance(node, int):
            data = encode(kind, node)
        else:
            offset = len(self.segment.data) + len(opcode)
            self.segment.fixups.append((offset, kind, node, self.site()))
            data = bytes(1 if kind == BRANCH else kind)
        self.emit(opcode + data, bool(opcode))

    def reserve(self, count: int) -> None:
        """Add bytes that the linker fills as it likes."""
        self.segment.gaps.append((len(self.segment.data), count))
        self.emit(bytes(count))


def _cut_to(size: int, node: Node) -> Node:
    if isinstance(node, int):
        return node % (1 << 8 * size)
    return ({BYTE: ".lobyte", WORD: ".loword"}[size], node) if size <= WORD else node


def _why_not_constant(node: Node) -> str:
    for entry in undefined_entries(node, set()):
        name = entry.written
        if entry.sharing in (GLOBAL, IMPORT):
            return f"'{name}' is imported, or not yet defined"
        for scope in entry.scope.outwards() if entry.scope else ():
            if name in scope.entries and scope.entries[name].node is not None:
                return (
                    f"'{name}' might yet be defined in this scope; "
                    f"write ::{scope.prefix}{name} for the outer one"
                )
        return f"'{name}' is not defined above this line"
    return "only the linker will know this value"


def _character_at(assembly: Assembly, text: bytes, index: Syntax) -> int:
    return assembly.charmap[text[assembly.bounded(index, "the index", 0, len(text) - 1)]]


def _unnamed(assembly: Assembly, steps: int) -> Node:
    entry = assembly.symbols.unnamed_entry(steps)
    entry.used_at = entry.used_at or assembly.site()
    return entry if entry.node is None else entry.node


def _is_defined(assembly: Assembly, name: Name) -> int:
    entry = assembly.symbols.existing(name)
    return int(entry is not None and entry.node is not None)


def _is_referenced(assembly: Assembly, name: Name) -> int:
    entry = assembly.symbols.existing(name)
    return int(entry is not None and entry.used_at != 0)


_FUNCTIONS: Final[dict[str, Callable[..., Node]]] = {
    "here": Assembly.here,
    "character": lambda assembly, code: assembly.charmap[code],
    "unnamed": _unnamed,
    ".strat": _character_at,
    ".const": lambda assembly, syntax: int(study(assembly.bind(syntax))[0] is not None),
    ".defined": _is_defined,
    ".referenced": _is_referenced,
    ".definedmacro": lambda assembly, name: int(name in assembly.macros),
    "register size": lambda assembly, register: 8 * assembly.register_sizes[register],
    ".addrsize": lambda assembly, name: assembly.symbols.entry(name).address_size,
    ".sizeof": lambda assembly, name: assembly.symbols.size_of(name),
}
