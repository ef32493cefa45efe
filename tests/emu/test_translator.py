"""Translated functions must mean what they mean in Python."""

import itertools

import numpy as np
import pytest

from usaaf.emu.cores import object_code
from usaaf.emu.cores.translator import Module, TranslationError
from usaaf.emu.jit import compiled, inlined

LAYOUT = np.dtype([("a", "q"), ("b", "q"), ("results", "q", 10), ("cells", "B", 4)])
TABLE = bytes([7, 200, 9])


class Record:
    def __init__(self, a, b):
        self.a, self.b, self.results, self.cells = a, b, [0] * 10, [0] * 4


@inlined
def noted(m: Record, value: int) -> int:
    m.cells[0] += 1
    return value


@compiled
def sample(m: Record) -> None:
    a, b = m.a, m.b
    m.results[0], m.results[1] = a // (abs(b) + 1), a % (abs(b) + 1)
    m.results[2] = (a >> 2) ^ ~b << 3
    m.results[3] = (a and noted(m, b)) or 5
    m.results[4] = a < noted(m, b) <= noted(m, 3)
    m.results[5] = min(a, b, 2) * max(a, -b) - (not a)
    m.results[6] = abs(a).bit_length() + TABLE[b % 3] + (a in (0, -7))
    a, b = b, a
    step = -1
    for step in range(a, b):
        if step == 0:
            continue
        if step > 5:
            break
        m.results[7] += step
    m.results[8] = step
    while a > 0:
        a -= 2
    m.results[9] = a if b else 11


@compiled
def too_clever(m: Record) -> None:
    m.a = sum([1, 2])


def test_a_function_gives_the_same_results_translated():
    module = Module(lambda _: LAYOUT)
    call = f"call i64 {module.function(sample)}(ptr %m)"
    entry = f"define void @{object_code.ENTRY}(ptr %m) {{\n{call}\nret void\n}}"
    run = object_code.link(object_code.assemble("\n".join([*module.parts, entry])))
    for a, b in itertools.product([-300, -7, -1, 0, 1, 3, 8, 1000], repeat=2):
        plain, record = Record(a, b), np.zeros(1, LAYOUT)
        record["a"], record["b"] = a, b
        sample(plain)
        run(record.ctypes.data)
        assert list(record["results"][0]) == plain.results, (a, b)
        assert list(record["cells"][0]) == plain.cells


def test_what_cannot_be_compiled_is_named_with_its_line():
    with pytest.raises(TranslationError, match=r"test_translator\.py:\d+: cannot compile sum\("):
        Module(lambda _: LAYOUT).function(too_clever)
