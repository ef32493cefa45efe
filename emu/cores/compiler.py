"""Compiles the fast core with numba.

`native` runs this as a program. It writes COMPILED once numba has done its part, and then the
object file, if that can be made, linked and run on this host. A failure there may well end the
process, which is one reason to have a process for it.
"""

import re
import sys
from collections.abc import Callable
from contextlib import suppress
from ctypes import CFUNCTYPE, c_void_p
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from llvmlite import binding as llvm
from numba import cfunc, config, from_dtype, types
from numba.extending import overload

from usaaf.emu.cores import fast, native
from usaaf.emu.cores.intrinsics import NO_WRAPPERS, OPTIONS
from usaaf.emu.fields import NEVER
from usaaf.emu.jit import MARKED, Marked
from usaaf.emu.state import RECORD, State
from usaaf.emu.stops import Stop

C_LIBRARY = re.compile(r"llvm\..*|mem(set|cpy|move)")
NOP = 0xEA


def _register(marked: Marked) -> None:
    options = {**OPTIONS, **NO_WRAPPERS, "forceinline": marked.inline}
    overload(marked.function, jit_options=options, strict=False)(lambda *_: marked.source)


@cache  # the code lasts as long as what this returns
def _compile(cached: bool) -> Any:
    for marked in MARKED:
        _register(marked)
    return cfunc(types.void(from_dtype(RECORD)), cache=cached, **OPTIONS)(fast.run)


def in_this_process(cache_folder: Path) -> Callable[[int], None]:
    """The core by numba alone. Its cache heeds only one source, so the folder must heed all."""
    usual, cached = config.CACHE_DIR, False
    with suppress(OSError):
        cache_folder.mkdir(parents=True, exist_ok=True)
        (cache_folder / "writable").touch()
        config.CACHE_DIR, cached = str(cache_folder), True
    try:
        return CFUNCTYPE(None, c_void_p)(_compile(cached).address)
    finally:
        config.CACHE_DIR = usual


def _drop_unused(module: Any, target: Any) -> None:
    passes = llvm.create_new_module_pass_manager()
    passes.add_global_dead_code_eliminate_pass()
    passes.run(module, llvm.create_pass_builder(target, llvm.create_pipeline_tuning_options()))


def _object_file(entry: Any) -> bytes:
    """Its one function runs the machine at the address it is given."""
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


def _try_out(run: Callable[[int], None]) -> None:
    m = State()
    np.asarray(m.memory).fill(NOP)
    m.track_due = m.motor_stops_at = NEVER
    m.until, m.wanted_stops = 200, 1 << Stop.TIME
    m.push()
    run(m.address)
    m.pull()
    if (m.stop, m.cycles, m.pc) != (Stop.TIME, 200, 100):
        raise RuntimeError("the linked core does not run")


def main() -> None:
    entry = _compile(False)
    sys.stdout.buffer.write(native.COMPILED)
    sys.stdout.flush()
    code = _object_file(entry)
    _try_out(native.link(code))
    native.save(code)
    sys.stdout.buffer.write(code)


if __name__ == "__main__":
    main()
