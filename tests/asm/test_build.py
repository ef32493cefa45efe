"""The cache and the workers never change what is built."""

import pytest

from usaaf.asm import builder
from usaaf.asm import cache as module_cache

SOURCES = ('.include "value.inc"\n.byte VALUE\n.incbin "data.bin"', '.out "assembled"\nnop')


@pytest.fixture
def cached(workshop):
    workshop.write("library/value.inc", "VALUE = 1")
    workshop.write("data.bin", b"a")
    options = {"cache": workshop.folder / "cache", "include_dirs": [workshop.folder / "library"]}
    assert workshop.bytes(*SOURCES, **options) == b"\1a\xea"
    return lambda **more: workshop.bytes(*SOURCES, **options, **more)


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("library/value.inc", "VALUE = 2", b"\2a\xea"),
        ("data.bin", "b", b"\1b\xea"),
        ("value.inc", "VALUE = 3", b"\3a\xea"),  # a new file that is found first
    ],
)
def test_only_the_module_whose_input_changed_is_assembled_again(
    workshop, cached, capsys, name, content, expected
):
    capsys.readouterr()
    workshop.write(name, content)
    assert cached() == expected
    assert capsys.readouterr().out == ""


def test_other_defines_assemble_afresh(cached, capsys):
    capsys.readouterr()
    cached(defines={"OTHER": 1})
    assert capsys.readouterr().out == "assembled\n"


def test_a_damaged_cache_is_rebuilt(workshop, cached):
    for entry in (workshop.folder / "cache").iterdir():
        entry.write_bytes(entry.read_bytes()[:-9])
    assert cached() == b"\1a\xea"


def test_a_cache_that_cannot_be_written_is_done_without(workshop):
    assert workshop.bytes("nop", cache=workshop.write("a-file", "") / "cache") == b"\xea"


def test_the_cache_does_not_grow_without_end(workshop, cached, monkeypatch):
    monkeypatch.setattr(module_cache, "MOST_ENTRIES", 4)
    for value in range(10):
        cached(defines={"OTHER": value})
    assert len(list((workshop.folder / "cache").iterdir())) <= 4 + len(SOURCES)


def test_a_cached_module_still_warns(workshop):
    for _ in range(2):
        assert workshop.program('.warning "again"', cache=workshop.folder / "cache").warnings


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_workers_keep_the_order_of_modules_and_hand_back_errors(workshop, monkeypatch):
    monkeypatch.setattr(builder, "_worker_count", lambda _: 2 if hasattr(builder.os, "fork") else 1)
    assert workshop.bytes(*(f".byte {index}" for index in range(5))) == bytes(range(5))
    assert workshop.error("nop", "lda missing").startswith("other1.s:1: error:")
