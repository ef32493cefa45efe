"""Seeded random input: the same bytes as cc65 or both refuse, and never a traceback."""

from contextlib import suppress
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from support.random_programs import damaged, random_layout, random_sources
from usaaf.asm import AssemblyError
from usaaf.asm.directives import DIRECTIVES
from usaaf.asm.text import TextError, decode_text
from usaaf.asm.token_functions import TOKEN_FUNCTIONS

WORDS = [
    *DIRECTIVES,
    *sorted(TOKEN_FUNCTIONS),
    *"(){},:;=#*-\"'\n@é",
    "::",
    ":+",
    "$FFFFFFFF",
    "a:",
]
SEEDS = [
    pytest.param(range(60), id="few"),
    pytest.param(range(60, 600), id="many", marks=pytest.mark.slow),
]
SEEDED = settings(
    derandomize=True, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture]
)


@pytest.mark.parametrize("seeds", SEEDS)
def test_random_programs_give_the_bytes_of_ca65_or_both_refuse(workshop, seeds):
    built = sum(workshop.agree(*random_sources(Random(seed))) for seed in seeds)
    assert built > len(seeds) // 2


@pytest.mark.parametrize("seeds", SEEDS)
def test_random_linker_files_give_the_bytes_of_ld65_or_both_refuse(workshop, seeds):
    layouts = (random_layout(Random(seed)) for seed in seeds)
    built = sum(workshop.agree(*sources, config=config) for sources, config in layouts)
    assert built > len(seeds) // 2


@pytest.mark.parametrize("seeds", SEEDS)
def test_damaged_sources_and_linker_files_are_built_or_refused_at_a_line(workshop, seeds):
    for random in map(Random, seeds):
        main, provider = random_sources(random)
        modules, layout = random_layout(random)
        for sources, config in (
            ((damaged(main, random, WORDS), provider), None),
            (modules, damaged(layout, random, WORDS)),
        ):
            try:
                workshop.program(*sources, config=config)
            except AssemblyError as error:
                assert ": error: " in str(error).split("\n")[0]


@SEEDED
@given(content=st.binary() | st.text().map(str.encode))
def test_arbitrary_bytes_never_end_in_a_traceback(workshop, content):
    with suppress(AssemblyError, TextError):
        workshop.program(content)
    with suppress(AssemblyError, TextError):
        workshop.program("nop", config=content)


@SEEDED
@given(
    text=st.text(st.characters(codec="utf-8", exclude_characters="\0\r\x1a\ufeff")),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32"]),
    ending=st.sampled_from(["\n", "\r", "\r\n"]),
)
def test_any_text_comes_back_from_any_encoding(text, encoding, ending):
    assert decode_text(text.replace("\n", ending).encode(encoding), "sample") == text
