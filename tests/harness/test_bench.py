"""The host's benchmarks run and give figures. How fast the host is does not matter here."""

import json

import pytest

from support.outside import program
from usaaf.harness.bench.parts import PARTS
from usaaf.harness.games import NAMES


@pytest.mark.slow
@pytest.mark.parametrize("part", [name for name in PARTS if name not in NAMES])
def test_each_part_measures_everything_that_it_lists(usaaf, part):
    if peer := {"processor": "sim65", "machine": "mame", "assembler": "ca65"}.get(part):
        program(peer)
    status, out, _ = usaaf("bench", "--only", part, "--json")
    figures = json.loads(out)["figures"]
    assert status == 0
    assert figures
    assert [figure["what"] for figure in figures if figure["value"] is None] == []
