"""Damaged input of every kind is accepted or refused, and never ends in a traceback."""

import pytest

from support.fuzz import KINDS, attempt

COSTLY = ("table", "dsk", "po", "2mg", "nib", "woz")  # a tenth of a second each


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_damaged_input_is_accepted_or_refused(kind, tmp_path):
    seeds = range(12 if kind in COSTLY else 200)
    accepted = sum(attempt(kind, seed, tmp_path) for seed in seeds)
    assert accepted, "nothing got past the first check"
