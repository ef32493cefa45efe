"""Both cores against Thomas Harte's single-step vectors, and the rare cases that they lack."""

import gzip
import json
import random

import numpy as np
import pytest

from support.lockstep import Lockstep
from support.machines import CORES, load, new_machine, running
from support.outside import shared_file
from usaaf.emu import Registers, Stop
from usaaf.emu.devices import board
from usaaf.emu.opcodes import INSTRUCTIONS, LENGTHS, UNDOCUMENTED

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


JAMS = {*range(0x02, 0x80, 0x10), 0x92, 0xB2, 0xD2, 0xF2}
UNSTABLE = {0x8B, 0x93, 0x9B, 0x9C, 0x9E, 0x9F, 0xAB}


@pytest.mark.parametrize("strict", [False, True])
def test_an_opcode_that_jams_or_varies_halts_and_in_strict_mode_any_undocumented_one(core, strict):
    machine = running("nop", core=core, traps=False, strict=strict)
    halted = set()
    for opcode in set(range(256)) - INSTRUCTIONS.keys():
        load(machine, "nop").write(0x0800, bytes([opcode, 0x10, 0x08]))
        began = machine.cycles
        if machine.step() == Stop.BAD_OPCODE:
            assert (machine.stop_pc, machine.registers.pc, machine.cycles) == (0x800, 0x800, began)
            halted.add(opcode)
    assert halted == (set(range(256)) - INSTRUCTIONS.keys() if strict else JAMS | UNSTABLE)


def outcome(machine, code, steps, registers, memory):
    """What some instructions make of the registers and the first 2K."""
    machine.write(0, memory)
    machine.write(0x0800, code)
    machine.registers = registers
    began = machine.cycles
    machine.step(steps)
    return machine.registers[:5], machine.read(0, 0x0800), machine.cycles - began


def test_an_undocumented_change_of_memory_is_the_two_instructions_beside_it(core):
    """Opcode aaabbb11 does what aaa00110 does to memory, and then what aaabbb01 does."""
    machine, chance = all_ram(core), random.Random(1)
    for opcode in [n for n in range(3, 256, 4) if n >> 6 != 2 and n & 0x1F != 0x0B] * 10:
        memory = bytes(chance.randrange(7) for _ in range(256)) + chance.randbytes(0x700)
        registers = Registers(*chance.randbytes(5), 0x0800)
        operand = bytes([chance.randrange(256), 3])[: INSTRUCTIONS[opcode - 2].size - 1]
        store = bytes([0x80 | opcode - 2 & 0x1F]) + operand  # STA, in the same mode
        _, stored, cycles = outcome(machine, store, 1, registers._replace(a=0xEE), memory)
        places = [at for at in range(0x800) if stored[at] != memory[at]]
        if not places or (places[0] < 0x100 and len(operand) == 1 and opcode & 0x0F == 3):
            continue  # no telling where, or it would change its own pointer
        change = bytes([opcode & 0xE0 | 0x0E, *places[0].to_bytes(2, "little")])
        pair = outcome(machine, change + bytes([opcode - 2]) + operand, 2, registers, memory)
        single = outcome(machine, bytes([opcode]) + operand, 1, registers, memory)
        assert single == (*pair[:2], cycles + 2), f"${opcode:02X}"


@pytest.mark.parametrize(
    ("code", "before", "after", "cycles"),
    [  # A, X and the flags NV-BDIZC, worked by hand from "NMOS 6510 Unintended Opcodes"
        ("1A", "11 22 00", "11 22 00", 2),
        ("C2 FF", "11 22 C3", "11 22 C3", 2),
        ("1C F0 10", "11 22 00", "11 22 00", 5),
        ("A7 10", "11 22 02", "9C 9C 80", 3),
        ("BB 10 00", "11 22 00", "9C 9C 80", 4),
        ("0B F0", "9F 00 00", "90 00 81", 2),
        ("4B 0F", "F3 00 80", "01 00 01", 2),
        ("6B FF", "80 00 01", "C0 00 C1", 2),
        ("6B FF", "C0 00 00", "60 00 01", 2),
        ("6B FF", "55 00 08", "80 00 49", 2),
        ("CB 05", "0F 3C 00", "0F 07 01", 2),
        ("CB 0D", "0F 3C 49", "0F FF C8", 2),
        ("EB 01", "10 00 09", "09 00 09", 2),
    ],
)
def test_the_other_stable_opcodes_do_what_the_chip_does(core, code, before, after, cycles):
    a, x, p = bytes.fromhex(before)
    start, memory = Registers(a, x, 0, p, 0xFF, 0x0800), b"\x9c" * 0x800
    machine = all_ram(core)
    (a, x, _, p, _), stored, taken = outcome(machine, bytes.fromhex(code), 1, start, memory)
    assert (bytes([a, x, p & 0xCF]), stored, taken) == (bytes.fromhex(after), memory, cycles)
    assert machine.registers.pc == 0x0800 + len(code.split())


def test_sax_stores_a_and_x(core):
    machine = running("lda #$3C | ldx #$0F | .byte $87, $10", core=core)
    machine.step(3)
    assert machine.peek(0x10) == 0x0C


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
        opcode = chance.choice([*INSTRUCTIONS, *UNDOCUMENTED])
        page = chance.choice([0x00, 0x01, 0x04, 0x08, 0x0A, 0xBF, 0xC0, 0xC0, 0xC0, 0xD0, 0xFF])
        code += bytes([opcode, chance.randrange(256), page][: LENGTHS[opcode]])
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
