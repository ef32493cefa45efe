"""Three things that a fast interpreter needs and Python cannot say, as numba intrinsics."""

import platform
from collections.abc import Callable, Sequence
from typing import Any, Final, TypeVar, cast, get_type_hints

import numpy as np
from llvmlite import binding as llvm
from llvmlite import ir
from numba import from_dtype, njit, types
from numba.core import cgutils
from numba.extending import intrinsic

T = TypeVar("T")
INTEGER: Final = ir.IntType(64)

# With no allocation and no exceptions, the code needs nothing from numba when it runs.
OPTIONS: Final = {"_nrt": False, "error_model": "numpy"}
NO_WRAPPERS: Final = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True}

# The calling convention that passes the most arguments in registers, where LLVM has it.
_IS_COMMON_HOST: Final = platform.machine().lower() in ("x86_64", "amd64", "arm64", "aarch64")
CONVENTION: Final = "preserve_nonecc" if _IS_COMMON_HOST and llvm.llvm_version_info[0] >= 19 else ""


def _rarely(_: Any, condition: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        truth = context.is_true(builder, condition, arguments[0])
        expect = builder.module.declare_intrinsic(
            "llvm.expect", [truth.type], ir.FunctionType(truth.type, [truth.type] * 2)
        )
        return builder.call(expect, [truth, cgutils.false_bit])

    return types.boolean(condition), generate


rarely = cast(Callable[[int], bool], intrinsic(_rarely))
"""A condition, with the hint that the code it guards belongs out of the way."""


def local_record(fields: type[T]) -> Callable[[], T]:
    """A function that makes a record of integers, lasting as long as its caller."""
    record = from_dtype(np.dtype([(name, "q") for name in get_type_hints(fields)], align=True))

    def make(_: Any) -> Any:
        def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            storage = cgutils.alloca_once(builder, context.get_data_type(record))
            storage.align = 8
            return storage

        return record(), generate

    return cast(Callable[[], T], intrinsic(make))


def threaded(
    step: Callable[..., int], cases: Sequence[Sequence[int]], last: Callable[..., None]
) -> Callable[[int, object, object], None]:
    """Threaded code. `run_from(key, state, registers)` works on a copy of `registers`, as if:

        while key < len(cases):
            key = step(state, registers, *cases[key])
        last(state, registers)

    Each case is a function that ends by jumping to the next, with the registers as arguments. So
    they stay in the host's own, and the host predicts each jump by itself.
    """

    def run_from(_: Any, key: Any, state: Any, registers: Any) -> Any:
        def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
            thread = _Thread(context, builder.module, state, registers, len(cases) + 1)
            made = {case: thread.function(step, case) for case in dict.fromkeys(map(tuple, cases))}
            functions = [*(made[tuple(case)] for case in cases), thread.function(last, None)]
            thread.table.initializer = ir.Constant(thread.table.value_type, functions)
            first_key, at_state, at_registers = arguments
            thread.call(builder, first_key, at_state, at_registers, tail=False)

        return types.void(types.int64, state, registers), generate

    return cast(Callable[[int, object, object], None], intrinsic(run_from))


class _Thread:
    """Writes the functions of `threaded`, and the table that they jump through."""

    def __init__(self, context: Any, module: Any, state: Any, registers: Any, count: int) -> None:
        self.context, self.module, self.records = context, module, (state, registers)
        self.field_count = len(registers.fields)
        numbers = [INTEGER] * self.field_count
        self.kind = ir.FunctionType(ir.VoidType(), [context.get_value_type(state), *numbers])
        self.table = ir.GlobalVariable(module, ir.ArrayType(self.kind.as_pointer(), count), "cases")
        self.table.linkage, self.table.global_constant = "internal", True
        self.compiled: dict[object, Any] = {}

    def function(self, body: Callable[..., object], case: Sequence[int] | None) -> Any:
        """One that runs `body`, and for a case goes on to the one that it returns."""
        name = "_".join([body.__name__, *(str(int(number)) for number in case or ())])
        function = ir.Function(self.module, self.kind, name)
        function.linkage, function.calling_convention = "internal", CONVENTION
        builder = ir.IRBuilder(function.append_basic_block())
        state, *numbers = function.args
        registers = builder.alloca(self.context.get_data_type(self.records[1]))
        registers.align = 8
        for number, field in zip(numbers, self._fields(builder, registers), strict=True):
            builder.store(number, field)
        constants = [INTEGER(int(number)) for number in case or ()]
        callee = self._compile(body, len(constants))
        _, key = self.context.call_internal_no_propagate(
            builder, callee.fndesc, callee.signature, [state, registers, *constants]
        )
        if case is not None:
            self.call(builder, key, state, registers, tail="musttail")
        builder.ret_void()
        return function

    def call(self, builder: Any, key: Any, state: Any, registers: Any, tail: str | bool) -> None:
        function = builder.load(builder.gep(self.table, [INTEGER(0), key]))
        numbers = [builder.load(field) for field in self._fields(builder, registers)]
        builder.call(function, [state, *numbers], cconv=CONVENTION or None, tail=tail)

    def _fields(self, builder: Any, registers: Any) -> list[Any]:
        first = builder.bitcast(registers, INTEGER.as_pointer())
        return [builder.gep(first, [INTEGER(n)]) for n in range(self.field_count)]

    def _compile(self, body: Callable[..., object], constant_count: int) -> Any:
        if body not in self.compiled:
            arguments = (*self.records, *[types.int64] * constant_count)
            function = njit([arguments], forceinline=True, **OPTIONS, **NO_WRAPPERS)(body)
            self.compiled[body] = function.overloads[arguments]
            self.context.add_linking_libs([self.compiled[body].library])
        return self.compiled[body]
