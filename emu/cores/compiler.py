"""Compiles the fast core. `native` runs this as a program, which prints the object file.

The processor is threaded code: each opcode is a function that ends by jumping to the next, with
the 6502's registers as arguments. So they stay in the host's own, and the host predicts each jump
by itself. The code is linked and run before it is kept. A failure there may well end the process,
which is one reason to have a process for it.
"""

import os
import platform
import sys
from collections.abc import Callable
from typing import Final

import numpy as np

from usaaf.emu.cores import cache, fast, object_code
from usaaf.emu.cores.translator import Layout, Module
from usaaf.emu.fields import NEVER
from usaaf.emu.state import RECORD, State
from usaaf.emu.stops import Stop

FIELDS: Final = list(fast.Registers.__annotations__)
REGISTERS: Final = np.dtype([(name, "q") for name in FIELDS])
NOP: Final = 0xEA

# The calling convention that passes the most arguments in registers, where LLVM has it.
_IS_COMMON_HOST: Final = platform.machine().lower() in ("x86_64", "amd64", "arm64", "aarch64")
CONVENTION: Final = "preserve_nonecc" if _IS_COMMON_HOST else ""


def _layout_of(record: type) -> Layout:
    return REGISTERS if record is fast.Registers else RECORD


def _fields() -> list[str]:
    return [f"%at.{name} = getelementptr i64, ptr %r, i64 {n}" for n, name in enumerate(FIELDS)]


def _dispatch(tail: str) -> list[str]:
    """Call the case numbered %key, with the registers that are in the record %r."""
    arguments = "".join(f", i64 %next.{name}" for name in FIELDS)
    return [
        *(f"%next.{name} = load i64, ptr %at.{name}" for name in FIELDS),
        "%entry = getelementptr inbounds ptr, ptr @cases, i64 %key",
        "%case = load ptr, ptr %entry",
        f"{tail} call {CONVENTION} void %case(ptr %m{arguments})",
    ]


def _case(name: str, callee: str, constants: tuple[int, ...], then: list[str]) -> str:
    parameters = "".join(f", i64 %{field}" for field in FIELDS)
    arguments = "".join(f", i64 {int(number)}" for number in constants)
    lines = [
        f"define internal {CONVENTION} void {name}(ptr %m{parameters}) nounwind {{",
        f"%r = alloca [{len(FIELDS)} x i64]",
        *_fields(),
        *(f"store i64 %{field}, ptr %at.{field}" for field in FIELDS),
        f"%key = call i64 {callee}(ptr %m, ptr %r{arguments})",
        *then,
    ]
    return "\n".join([*lines, "ret void", "}"])


def assembly() -> str:
    """The whole core in LLVM's language."""
    module = Module(_layout_of)
    module.outside(fast.run_from, "@run_from")
    step, put_away = module.function(fast.step), module.function(fast.put_away)
    run = module.function(fast.run)
    names = {case: f"@case.{number}" for number, case in enumerate(dict.fromkeys(fast.CASES))}
    table = ", ".join(f"ptr {name}" for name in [*map(names.get, fast.CASES), "@last"])
    lines = [
        *module.parts,
        *(_case(name, step, case, _dispatch("musttail")) for case, name in names.items()),
        _case("@last", put_away, (), []),
        f"@cases = private constant [{len(fast.CASES) + 1} x ptr] [{table}]",
        "define internal i64 @run_from(i64 %key, ptr %m, ptr %r) alwaysinline nounwind {",
        *_fields(),
        *_dispatch(""),
        "ret i64 0\n}",
        f"define void @{object_code.ENTRY}(ptr %m) nounwind {{",
        f"%r = alloca [{len(FIELDS)} x i64]",
        f"call i64 {run}(ptr %m, ptr %r)",
        "ret void\n}",
    ]
    return "\n".join(lines)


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
    """Fill the cache, even if whoever asked has finished by then."""
    with cache.turn_to_compile():
        if (code := cache.fetch()) is None:
            code = object_code.assemble(assembly())
            _try_out(object_code.link(code))
            cache.store(code)
    sys.stdout.buffer.write(code)
    sys.stdout.flush()
    os._exit(0)  # the caller is waiting, and tidying up takes a tenth of a second


if __name__ == "__main__":
    main()
