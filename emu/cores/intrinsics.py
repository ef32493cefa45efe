"""Three things that a fast interpreter needs and Python cannot say, as numba intrinsics."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar, cast, get_type_hints

import numpy as np
from numba import from_dtype, types
from numba.core import cgutils
from numba.extending import intrinsic

T = TypeVar("T")


def _rarely(_: Any, condition: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        truth = context.is_true(builder, condition, arguments[0])
        expect = builder.module.declare_intrinsic(
            "llvm.expect", [truth.type], cgutils.ir.FunctionType(truth.type, [truth.type] * 2)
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


def dispatcher(
    function: Callable[..., None], cases: Mapping[int, Sequence[int]], otherwise: Sequence[int]
) -> Callable[[int, object, object], None]:
    """A jump table: `dispatch(key, first, second)` is `function(first, second, *cases[key])`."""

    def dispatch(typing: Any, key: Any, first: Any, second: Any) -> Any:
        callee = typing.resolve_value_type(function)
        called = callee.get_call_type(typing, (first, second, *[types.int64] * len(otherwise)), {})

        def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
            call = context.get_function(callee, called)
            default, done = builder.append_basic_block(), builder.append_basic_block()
            switch = builder.switch(arguments[0], default)
            blocks = [(default, otherwise)]
            for value, constants in cases.items():
                blocks.append((builder.append_basic_block(), constants))
                switch.add_case(value, blocks[-1][0])
            for block, constants in blocks:
                builder.position_at_end(block)
                numbers = [context.get_constant(types.int64, int(n)) for n in constants]
                call(builder, [*arguments[1:], *numbers])
                builder.branch(done)
            builder.position_at_end(done)

        return types.void(types.int64, first, second), generate

    return cast(Callable[[int, object, object], None], intrinsic(dispatch))
