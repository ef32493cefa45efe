"""One program that uses only the processor, on the fast core, plain py65 and cc65's sim65."""

import re
import struct
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Final, NamedTuple

from py65.devices.mpu6502 import MPU

from usaaf import asm
from usaaf.emu import Stop
from usaaf.harness.bench.host.processes import cost_of, find_program
from usaaf.harness.errors import CheckFailed
from usaaf.harness.machine.apple2 import Apple2
from usaaf.harness.reports.figure import Figure, rounded

WORKLOAD: Final = Path(__file__).with_name("workload.s")
ORIGIN: Final = 0x0800
CONFIG: Final = f"""
MEMORY {{ RAM: start = {ORIGIN}, size = $1000, file = %O; }}
SEGMENTS {{ CODE: load = RAM; }}
"""
ROUNDS: Final = 250  # of about half a million cycles
CALLS: Final = 4  # so that sim65's start-up is lost in its run
PY65_ROUNDS: Final = 3
TRIES: Final = 3
SIM65_EXIT: Final = 0xFFF9
WHAT: Final = "Fast core in the whole machine, processor only, beside"


class Run(NamedTuple):
    """One emulator's time for the workload."""

    cpu_seconds: float
    checksum: int
    cycles: int

    @property
    def megahertz(self) -> float:
        """Emulated cycles a microsecond of CPU time."""
        return self.cycles / self.cpu_seconds / 1e6


def assemble_workload(folder: Path) -> bytes:
    config = folder / "workload.cfg"
    config.write_text(CONFIG, encoding="ascii")
    return asm.build([WORKLOAD], config).files["%O"]


def on_fast_core(code: bytes, rounds: int, calls: int = 1) -> Run:
    machine = Apple2(skip_idle=False).machine
    machine.write(ORIGIN, code)
    began = time.process_time()
    ends = [machine.call(ORIGIN, a=rounds, cycles=10**10) for _ in range(calls)]
    seconds = time.process_time() - began
    if ends[-1].stop is not Stop.RETURNED:
        raise CheckFailed(f"the workload ended with {ends[-1].stop.name}")
    return Run(seconds, ends[-1].a, sum(end.cycles for end in ends))


def on_py65(code: bytes, rounds: int) -> Run:
    mpu = MPU(pc=ORIGIN)
    mpu.memory[ORIGIN : ORIGIN + len(code)] = code
    mpu.a = rounds
    mpu.stPushWord(SIM65_EXIT - 1)
    step, began = mpu.step, time.process_time()
    while mpu.pc != SIM65_EXIT:
        step()
    return Run(time.process_time() - began, mpu.a, mpu.processorCycles)


def on_sim65(sim65: str, code: bytes, rounds: int, calls: int, folder: Path) -> Run:
    """Its exit status is A."""
    set_stack = bytes([0xA2, 0xFF, 0x9A])  # ldx #$FF; txs
    call = struct.pack("<BBBH", 0xA9, rounds, 0x20, ORIGIN)  # lda #rounds; jsr Work
    leave = struct.pack("<BH", 0x4C, SIM65_EXIT)  # jmp
    header = b"sim65" + struct.pack("<BBBHH", 2, 0, 0, ORIGIN, ORIGIN + len(code))
    program = folder / "workload.sim65"
    program.write_bytes(header + code + set_stack + call * calls + leave)
    cost = cost_of(sim65, "--cycles", program)
    cycles = re.search(r"(\d+) cycles", cost.output)
    if not cycles:
        raise CheckFailed("sim65 did not run the workload", cost.output.splitlines())
    return Run(cost.cpu_seconds, cost.status, int(cycles[1]))


def measure(folder: Path) -> Iterator[Figure]:
    code = assemble_workload(folder)

    def beside(peer: str, theirs: Callable[[], Run], checksum: int, target: float) -> Figure:
        """The best of several turns each, taken alternately so that both meet the same load."""
        turns = [(on_fast_core(code, ROUNDS, CALLS), theirs()) for _ in range(TRIES)]
        fast, other = (min(runs) for runs in zip(*turns, strict=True))
        if other.checksum != checksum:
            raise CheckFailed(f"{peer} and the fast core disagree on the workload's checksum")
        note = f"{rounded(fast.megahertz)} MHz against {rounded(other.megahertz)}; nothing skipped"
        ratio = fast.megahertz / other.megahertz
        return Figure(f"{WHAT} {peer}", ratio, "times", note, at_least=target)

    checksum = on_fast_core(code, PY65_ROUNDS).checksum
    yield beside("plain py65", lambda: on_py65(code, PY65_ROUNDS), checksum, 100)
    if sim65 := find_program("sim65"):
        checksum = on_fast_core(code, ROUNDS).checksum
        yield beside("sim65", lambda: on_sim65(sim65, code, ROUNDS, CALLS, folder), checksum, 1.25)
    else:
        yield Figure(f"{WHAT} sim65", None, "times", "sim65 is not installed", at_least=1.25)
