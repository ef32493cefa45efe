"""Compiles the fast core with numba. `native` runs this as a program and reads its output."""

import re
import sys
from typing import Any

from llvmlite import binding as llvm
from numba import cfunc, from_dtype, types
from numba.extending import overload

from usaaf.emu.cores import fast, native
from usaaf.emu.cores.intrinsics import NO_WRAPPERS, OPTIONS
from usaaf.emu.jit import MARKED, Marked
from usaaf.emu.state import RECORD

C_LIBRARY = re.compile(r"llvm\..*|mem(set|cpy|move)")


def _register(marked: Marked) -> None:
    options = {**OPTIONS, **NO_WRAPPERS, "forceinline": marked.inline}
    overload(marked.function, jit_options=options, strict=False)(lambda *_: marked.source)


def _drop_unused(module: Any, target: Any) -> None:
    passes = llvm.create_new_module_pass_manager()
    passes.add_global_dead_code_eliminate_pass()
    passes.run(module, llvm.create_pass_builder(target, llvm.create_pipeline_tuning_options()))


def compile_core() -> bytes:
    """An object file whose one function runs the machine at the address it is given."""
    for marked in MARKED:
        _register(marked)
    entry = cfunc(types.void(from_dtype(RECORD)), **OPTIONS)(fast.run)
    module = llvm.parse_assembly(entry.inspect_llvm())
    # The C wrapper only reports exceptions to Python, and there are none: call what it wraps.
    wrapped = entry.native_name.removeprefix("cfunc.")
    for function in module.functions:
        if function.name == wrapped:
            function.name = native.ENTRY
        elif not function.is_declaration:
            function.linkage = "internal"
    target = native.target_machine()
    _drop_unused(module, target)
    for function in module.functions:
        if function.is_declaration and not C_LIBRARY.fullmatch(function.name):
            raise RuntimeError(f"the compiled core would need {function.name}")
    return bytes(target.emit_object(module))


if __name__ == "__main__":
    code = compile_core()
    native.save(code)
    sys.stdout.buffer.write(code)
