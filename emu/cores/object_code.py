"""Machine code for this host: made from LLVM's assembly language, and linked into this process.

llvmlite is imported only when it is used, since the py65 core runs without it.
"""

import ctypes
from collections.abc import Callable
from typing import Any, Final

ENTRY: Final = "run_machine"  # the one exported function; it takes the record's address

_engines: list[object] = []  # each owns the memory that its code is in


def host() -> tuple[str, ...]:
    """All that the code depends on, its sources aside."""
    import llvmlite
    from llvmlite import binding as llvm

    return llvmlite.__version__, llvm.get_process_triple(), *_processor()


def _processor() -> tuple[str, str]:
    from llvmlite import binding as llvm

    try:
        return llvm.get_host_cpu_name(), llvm.get_host_cpu_features().flatten()
    except RuntimeError:  # LLVM cannot tell on every system
        return llvm.get_host_cpu_name(), ""


def _target_machine() -> Any:
    from llvmlite import binding as llvm

    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    target = llvm.Target.from_triple(llvm.get_process_triple())
    return target.create_target_machine(*_processor(), opt=2, jit=True)


def assemble(text: str) -> bytes:
    """An optimised object file."""
    from llvmlite import binding as llvm

    target, module = _target_machine(), llvm.parse_assembly(text)
    module.triple, module.data_layout = target.triple, str(target.target_data)
    module.verify()
    tuning = llvm.create_pipeline_tuning_options(speed_level=2)
    tuning.slp_vectorization = tuning.loop_unrolling = False
    passes = llvm.create_pass_builder(target, tuning)
    passes.getModulePassManager().run(module, passes)
    return bytes(target.emit_object(module))


def link(code: bytes) -> Callable[[int], None]:
    """The entry of an object file."""
    from llvmlite import binding as llvm

    engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), _target_machine())
    engine.add_object_file(llvm.ObjectFileRef.from_data(code))
    engine.finalize_object()
    _engines.append(engine)
    return ctypes.CFUNCTYPE(None, ctypes.c_void_p)(engine.get_function_address(ENTRY))
