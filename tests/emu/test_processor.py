"""Both cores against Thomas Harte's single-step vectors, and the rare cases that they lack."""

import gzip
import json
import random

import numpy as np
import pytest

from support.lockstep import Lockstep
from support.machines import CORES, new_machine, running
from support.outside import shared_file
from usaaf.emu import Registers, Stop
from usaaf.emu.devices import board
from usaaf.emu.opcodes import INSTRUCTIONS

pytestmark = pytest.mark.parametrize("core", CORES)


@pytest.fixture(scope="module")
def vectors():
    return json.loads(gzip.decompress(shared_file("vectors/single_step_6502.json.gz").read_bytes()))


def all_ram(core):
    """A machine with 64K of plain RAM, as the vectors assume."""
    machine = new_machine(core=core, traps=False, skip_idle=False)
    np.asarray(machine._state.marks).fill(board.RAM)
    return machine


def registers_of(state):
    return Registers(*(state[name] for name in "axy"), state["p"] | 0x30, state["s"], state["pc"])


def test_every_documented_opcode_gives_the_vectors_state_and_cycles(core, vectors):
    machine = all_ram(core)
    assert {int(opcode, 16) for opcode in vectors} == INSTRUCTIONS.keys()
    for cases in vectors.values():
        for case in cases:
            for address, value in case["initial"]["ram"]:
                machine.poke(address, value)
            machine.registers = registers_of(case["initial"])
            began = machine.cycles
            machine.step()
            ram = [[address, machine.peek(address)] for address, _ in case["final"]["ram"]]
            assert (machine.registers, ram, machine.cycles - began) == (
                registers_of(case["final"]),
                case["final"]["ram"],
                len(case["cycles"]),
            ), case["name"]


def test_an_indirect_jump_takes_its_high_byte_from_the_same_page(core):
    machine = running("jmp ($10FF)", core=core)
    machine.write(0x10FF, b"\x34\x99")
    machine.poke(0x1000, 0x12)
    machine.step()
    assert machine.registers.pc == 0x1234


def test_an_operand_wraps_past_the_top_of_memory(core):
    machine = all_ram(core)
    machine.write(0xFFFE, b"\xad\x34")
    machine.poke(0x0000, 0x12)
    machine.poke(0x1234, 77)
    machine.registers = machine.registers._replace(pc=0xFFFE)
    machine.step()
    assert (machine.registers.a, machine.registers.pc) == (77, 1)


def test_a_jsr_that_pushes_over_its_own_operand_goes_where_the_push_says(core):
    machine = running("jsr $1234", origin=0x01FD, core=core)
    machine.step()
    assert machine.registers.pc == 0x0134


def test_every_undocumented_opcode_halts_before_it_runs(core):
    machine = running("nop", core=core, traps=False)
    for opcode in set(range(256)) - INSTRUCTIONS.keys():
        machine.poke(0x0800, opcode)
        assert machine.run(100) == Stop.BAD_OPCODE
        assert (machine.stop_pc, machine.registers.pc, machine.cycles) == (0x0800, 0x0800, 0)


@pytest.mark.parametrize(
    ("source", "toggles"),
    [
        ("lda $C030", [3]),
        ("sta $C030", [3]),
        ("inc $C030", [3, 4, 5]),
        ("ldx #1 | lda $C030,x", [5]),
        ("ldx #1 | sta $C030,x", [5, 6]),
        ("ldx #1 | inc $C030,x", [5, 6, 7, 8]),
        ("ldy #$F0 | lda $C040,y", [5]),
        ("ldy #$40 | lda $BFF0,y", [6]),
        ("ldy #1 | sta ($10),y", [6, 7]),
    ],
)
def test_a_device_sees_each_access_dummies_included_at_its_own_cycle(core, source, toggles):
    machine = running(source, core=core)
    machine.write(0x10, b"\x30\xc0")
    machine.run(20)
    assert list(machine.take_speaker_toggles()) == toggles


def random_program(chance, length=1500):
    """Any instructions at all, their addresses often those of devices."""
    code = bytearray()
    while len(code) < length:
        opcode = chance.choice(list(INSTRUCTIONS))
        page = chance.choice([0x00, 0x01, 0x04, 0x08, 0x0A, 0xBF, 0xC0, 0xC0, 0xC0, 0xD0, 0xFF])
        code += bytes([opcode, chance.randrange(256), page][: INSTRUCTIONS[opcode].size])
    return code


def test_random_programs_leave_a_core_in_step_with_the_other(core):
    chance = random.Random(core)
    other = next(name for name in CORES if name != core)
    stops = set()
    for seed in range(8):
        options = {"seed": seed, "language_card": True, "strict": seed % 2 == 1, "spin_up": 0}
        both = Lockstep(new_machine(core=core, **options), new_machine(core=other, **options))
        both.write(0x0800, random_program(chance))
        for _ in range(120):
            registers = Registers(*chance.randbytes(5), 0x0800 + chance.randrange(1400))
            both.first.registers = both.second.registers = registers
            stops.add(both.run(400))
            assert both.first.stop_pc == both.second.stop_pc
            assert both.first.call_stack() == both.second.call_stack()
        assert list(both.first.take_speaker_toggles()) == list(both.second.take_speaker_toggles())
    assert {Stop.BAD_OPCODE, Stop.BRK, Stop.UNWRITTEN_READ} <= stops
