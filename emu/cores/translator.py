"""Translates the marked functions (see `jit`) into LLVM's assembly language.

They keep to a small part of Python, with Python's meaning as long as numbers fit in 64 bits:

- Parameters are `int`, `bool`, a `memoryview` of bytes, or a record. Any other name is a local
  integer or a constant of the module. A constant `bytes` may be indexed, but no index is checked.
- Statements are assignment, `if`, `while`, `for` over a `range` of step 1, `break`, `continue`
  and `return`.
- Expressions use the integer operators but `**`, with positive divisors; comparisons, `in` a
  tuple, `and`, `or`, `not` and `if else`; `min`, `max`, `abs`, `bit_length` and marked functions.
"""

import ast
import inspect
from collections.abc import Callable, Iterable, Mapping
from functools import cache, reduce
from itertools import count
from pathlib import Path
from typing import Any, Final, NamedTuple, cast

import numpy as np

from usaaf.emu.jit import MARKED, rarely

OPERATIONS: Final = {
    ast.Add: "add",
    ast.Sub: "sub",
    ast.Mult: "mul",
    ast.BitAnd: "and",
    ast.BitOr: "or",
    ast.BitXor: "xor",
    ast.LShift: "shl",
    ast.RShift: "ashr",
}
COMPARISONS: Final = {
    ast.Eq: "eq",
    ast.NotEq: "ne",
    ast.Lt: "slt",
    ast.LtE: "sle",
    ast.Gt: "sgt",
    ast.GtE: "sge",
}
NUMBER: Final = "i64"
POINTER: Final = "ptr"

Layout = np.dtype[np.void]


class TranslationError(Exception):
    """A marked function uses more of Python than can be compiled."""


class Place(NamedTuple):
    """Where a number is kept."""

    pointer: str
    bits: int = 64


class Module:
    """Gathers functions and tables. `layout_of` gives the record for a parameter's class."""

    def __init__(self, layout_of: Callable[[type], Layout]) -> None:
        self.layout_of = layout_of
        self.parts: list[str] = []
        self._names: dict[object, str] = {}

    def function(self, function: Callable[..., Any]) -> str:
        """The name of a function, translated along with all that it calls. It returns an i64."""
        if function not in self._names:
            name = self._names[function] = f"@{function.__name__}.{len(self._names)}"
            source, inline = MARKED[function]
            self.parts.append(_Function(self, source).definition(name, inline))
        return self._names[function]

    def outside(self, function: Callable[..., Any], name: str) -> None:
        """Let marked functions call one that is written in LLVM's own language."""
        self._names[function] = name

    def knows(self, function: object) -> bool:
        """Whether a function may be called."""
        return function in self._names or function in MARKED

    def table(self, data: bytes) -> str:
        """The name of a constant array."""
        if data not in self._names:
            name = self._names[data] = f"@table.{len(self._names)}"
            text = "".join(f"\\{byte:02X}" for byte in data)
            self.parts.append(f'{name} = private constant [{len(data)} x i8] c"{text}"')
        return self._names[data]


@cache
def _definitions(file: str) -> Mapping[str, ast.FunctionDef]:
    statements = ast.parse(Path(file).read_bytes()).body
    return {node.name: node for node in statements if isinstance(node, ast.FunctionDef)}


def _kinds(function: Callable[..., Any]) -> dict[str, str]:
    hints = inspect.get_annotations(function)
    names = (name for name in hints if name != "return")
    return {name: NUMBER if hints[name] in (int, bool) else POINTER for name in names}


class _Function:
    """Writes one function. Each local is a cell on the stack, which LLVM moves to a register."""

    def __init__(self, module: Module, source: Callable[..., Any]) -> None:
        self.module, self.source = module, source
        self.tree = _definitions(source.__code__.co_filename)[source.__name__]
        self.kinds = _kinds(source)
        self.cells: list[str] = []
        self.lines: list[str] = []
        self.serials = count()
        self.loops: list[tuple[str, str]] = []  # where `continue` and `break` go
        names = (node for node in ast.walk(self.tree) if isinstance(node, ast.Name))
        assigned = [node.id for node in names if isinstance(node.ctx, ast.Store)]
        numbers = [name for name, kind in self.kinds.items() if kind == NUMBER]
        self.locals = {name: self._cell() for name in dict.fromkeys(numbers + assigned)}
        for name in numbers:
            self._store(self.locals[name], f"%{name}")

    def definition(self, name: str, inline: bool) -> str:
        """The whole text."""
        self._statements(self.tree.body)
        parameters = ", ".join(f"{kind} %{name}" for name, kind in self.kinds.items())
        inlining = "alwaysinline" if inline else "noinline"
        head = f"define internal i64 {name}({parameters}) {inlining} nounwind {{"
        return "\n".join([head, *self.cells, *self.lines, "ret i64 0", "}"])

    # Instructions

    def _emit(self, instruction: str) -> str:
        name = f"%v.{next(self.serials)}"
        self.lines.append(f"{name} = {instruction}")
        return name

    def _cell(self) -> Place:
        name = f"%cell.{next(self.serials)}"
        self.cells.append(f"{name} = alloca i64")
        return Place(name)

    def _load(self, place: Place) -> str:
        value = self._emit(f"load i{place.bits}, ptr {place.pointer}")
        return value if place.bits == 64 else self._emit(f"zext i{place.bits} {value} to i64")

    def _store(self, place: Place, value: str) -> None:
        if place.bits < 64:
            value = self._emit(f"trunc i64 {value} to i{place.bits}")
        self.lines.append(f"store i{place.bits} {value}, ptr {place.pointer}")

    def _compare(self, how: str, left: str, right: str) -> str:
        truth = self._emit(f"icmp {how} i64 {left}, {right}")
        return self._emit(f"zext i1 {truth} to i64")

    def _intrinsic(self, name: str, *values: str, flag: str = "") -> str:
        arguments = ", ".join(f"i64 {value}" for value in values)
        return self._emit(f"call i64 @llvm.{name}.i64({arguments}{flag})")

    def _label(self) -> str:
        return f"at.{next(self.serials)}"

    def _jump(self, target: str, following: str) -> None:
        self.lines += [f"br label %{target}", f"{following}:"]

    def _unless(self, value: str, target: str) -> None:
        truth, onward = self._emit(f"icmp ne i64 {value}, 0"), self._label()
        self.lines += [f"br i1 {truth}, label %{onward}, label %{target}", f"{onward}:"]

    def _choose(self, value: str, then: Callable[[], None], otherwise: Callable[[], None]) -> None:
        other, end = self._label(), self._label()
        self._unless(value, other)
        then()
        self._jump(end, other)
        otherwise()
        self._jump(end, end)

    def _refusal(self, node: ast.expr | ast.stmt) -> TranslationError:
        where = f"{self.source.__code__.co_filename}:{node.lineno}"
        return TranslationError(f"{where}: cannot compile {ast.unparse(node).splitlines()[0]}")

    # Statements

    def _statements(self, nodes: Iterable[ast.stmt]) -> None:
        for node in nodes:
            self._statement(node)

    def _statement(self, node: ast.stmt) -> None:
        match node:
            case ast.Expr(ast.Constant()):
                pass  # a docstring
            case ast.Expr(value):
                self._value(value)
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
                for target, each in zip(targets, list(map(self._value, values)), strict=True):
                    self._store(self._place(target), each)
            case ast.Assign(targets, value):
                shared = self._value(value)
                for target in targets:
                    self._store(self._place(target), shared)
            case ast.AugAssign(target, operator, value):
                place = self._place(target)
                before = self._load(place)
                self._store(place, self._operate(node, operator, before, self._value(value)))
            case ast.If(test, body, orelse):
                branches = lambda: self._statements(body), lambda: self._statements(orelse)
                self._choose(self._value(test), *branches)
            case ast.While(test, body, []):
                self._loop(lambda: self._value(test), body)
            case ast.For(target, ast.Call(ast.Name("range"), [_] | [_, _] as bounds), body, []):
                self._count(target, bounds, body)
            case ast.Continue() | ast.Break():
                self._jump(self.loops[-1][isinstance(node, ast.Break)], self._label())
            case ast.Return(result):
                self.lines += [f"ret i64 {self._value(result) if result else 0}"]
                self.lines += [f"{self._label()}:"]
            case _:
                raise self._refusal(node)

    def _loop(self, goes_on: Callable[[], str], body: list[ast.stmt]) -> None:
        top, end = self._label(), self._label()
        self._jump(top, top)
        self._unless(goes_on(), end)
        self.loops.append((top, end))
        self._statements(body)
        self.loops.pop()
        self._jump(top, end)

    def _count(self, target: ast.expr, bounds: list[ast.expr], body: list[ast.stmt]) -> None:
        *_, first, limit = "0", *map(self._value, bounds)
        upcoming = self._cell()
        self._store(upcoming, first)

        def advance() -> str:
            number = self._load(upcoming)
            self._store(upcoming, self._emit(f"add i64 {number}, 1"))
            goes_on = self._compare("slt", number, limit)
            self._choose(goes_on, lambda: self._store(self._place(target), number), lambda: None)
            return goes_on

        self._loop(advance, body)

    # Expressions

    def _constant(self, node: ast.expr) -> Any:
        """What a name of the module stands for, or an attribute of one; else None."""
        match node:
            case ast.Constant(value):
                return value
            case ast.Name(name) if name not in self.locals and name not in self.kinds:
                return self.source.__globals__.get(name)
            case ast.Attribute(owner, name):
                return getattr(self._constant(owner), name, None)
        return None

    def _place(self, node: ast.expr) -> Place:
        """A local, a field, or the first cell of an array or an indexed one."""
        match node:
            case ast.Name(name) if name in self.locals:
                return self.locals[name]
            case ast.Name(name) if name in self.kinds:
                return Place(f"%{name}", 8)
            case ast.Name() if isinstance(data := self._constant(node), bytes):
                return Place(self.module.table(data), 8)
            case ast.Attribute(ast.Name(record), name) if record in self.kinds:
                layout = self.module.layout_of(self.source.__annotations__[record])
                kind, offset, *_ = cast(Any, layout.fields)[name]
                pointer = self._emit(f"getelementptr inbounds i8, ptr %{record}, i64 {offset}")
                return Place(pointer, 8 * kind.base.itemsize)
            case ast.Subscript(array, index):
                (first, bits), number = self._place(array), self._value(index)
                cell = self._emit(f"getelementptr inbounds i{bits}, ptr {first}, i64 {number}")
                return Place(cell, bits)
        raise self._refusal(node)

    def _value(self, node: ast.expr) -> str:
        if isinstance(constant := self._constant(node), int):
            return str(int(constant))
        match node:
            case ast.BinOp(left, operator, right):
                return self._operate(node, operator, self._value(left), self._value(right))
            case ast.UnaryOp(ast.Not(), operand):
                return self._compare("eq", self._value(operand), "0")
            case ast.UnaryOp(ast.USub(), operand):
                return self._emit(f"sub i64 0, {self._value(operand)}")
            case ast.UnaryOp(ast.Invert(), operand):
                return self._emit(f"xor i64 {self._value(operand)}, -1")
            case ast.IfExp(test, body, orelse):
                branches = lambda: self._value(body), lambda: self._value(orelse)
                return self._either(self._value(test), *branches)
            case ast.BoolOp(operator, values):
                return self._short_circuit(isinstance(operator, ast.And), values)
            case ast.Compare(left, [ast.In()], [ast.Tuple(members)]):
                value = self._value(left)
                matches = [self._compare("eq", value, self._value(each)) for each in members]
                return reduce(lambda one, other: self._emit(f"or i64 {one}, {other}"), matches)
            case ast.Compare(left, tests, others) if COMPARISONS.keys() >= set(map(type, tests)):
                return self._chain(self._value(left), tests, others)
            case ast.Call(function, arguments, []):
                return self._call(node, function, arguments)
        return self._load(self._place(node))

    def _either(self, value: str, then: Callable[[], str], otherwise: Callable[[], str]) -> str:
        cell = self._cell()
        self._choose(
            value, lambda: self._store(cell, then()), lambda: self._store(cell, otherwise())
        )
        return self._load(cell)

    def _short_circuit(self, needs_all: bool, nodes: list[ast.expr]) -> str:
        first = self._value(nodes[0])
        if len(nodes) == 1:
            return first
        rest, same = lambda: self._short_circuit(needs_all, nodes[1:]), lambda: first
        return self._either(first, rest, same) if needs_all else self._either(first, same, rest)

    def _chain(self, left: str, tests: list[ast.cmpop], nodes: list[ast.expr]) -> str:
        right = self._value(nodes[0])
        holds = self._compare(COMPARISONS[type(tests[0])], left, right)
        if len(tests) == 1:
            return holds
        return self._either(holds, lambda: self._chain(right, tests[1:], nodes[1:]), lambda: "0")

    def _operate(
        self, node: ast.expr | ast.stmt, operator: ast.operator, left: str, right: str
    ) -> str:
        if type(operator) in OPERATIONS:
            return self._emit(f"{OPERATIONS[type(operator)]} i64 {left}, {right}")
        if not isinstance(operator, ast.FloorDiv | ast.Mod):
            raise self._refusal(node)
        # LLVM divides towards zero and Python downwards: they differ if the remainder is negative.
        rest = self._emit(f"srem i64 {left}, {right}")
        sign = self._emit(f"ashr i64 {rest}, 63")
        if isinstance(operator, ast.Mod):
            return self._emit(f"add i64 {rest}, {self._emit(f'and i64 {sign}, {right}')}")
        return self._emit(f"add i64 {self._emit(f'sdiv i64 {left}, {right}')}, {sign}")

    def _call(self, node: ast.expr, function: ast.expr, arguments: list[ast.expr]) -> str:
        callee = self._constant(function)
        match function, arguments:
            case ast.Name("min" | "max" as name), [_, _, *_]:
                values = map(self._value, arguments)
                return reduce(lambda one, other: self._intrinsic(f"s{name}", one, other), values)
            case ast.Name("abs"), [number]:
                return self._intrinsic("abs", self._value(number), flag=", i1 false")
            case ast.Attribute(number, "bit_length"), []:
                zeros = self._intrinsic("ctlz", self._value(number), flag=", i1 false")
                return self._emit(f"sub i64 64, {zeros}")
            case _, [condition] if callee is rarely:
                truth = self._compare("ne", self._value(condition), "0")
                return self._intrinsic("expect", truth, "0")
        if not self.module.knows(callee):
            raise self._refusal(node)
        passed = [
            f"{kind} {self._value(each) if kind == NUMBER else self._place(each).pointer}"
            for kind, each in zip(_kinds(callee).values(), arguments, strict=True)
        ]
        return self._emit(f"call i64 {self.module.function(callee)}({', '.join(passed)})")
