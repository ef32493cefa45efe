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


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[:-9],
        lambda data: bytes(len(data)),
        lambda data: data.replace(b"\xea", b"\x60"),
        lambda data: data.replace(b"least-recently", b"least-racently"),
    ],
    ids=["cut short", "wiped", "another opcode", "a setting"],
)
def test_a_damaged_cache_is_rebuilt(workshop, cached, capsys, damage):
    for entry in (workshop.folder / "cache").iterdir():
        entry.write_bytes(damage(entry.read_bytes()))
    assert [cached(), cached()] == [b"\1a\xea"] * 2
    capsys.readouterr()
    cached()
    assert capsys.readouterr().out == ""


def test_a_cache_that_cannot_be_written_is_done_without(workshop):
    assert workshop.bytes("nop", cache=workshop.write("a-file", "") / "cache") == b"\xea"


def test_the_cache_does_not_grow_without_end(workshop, cached, monkeypatch):
    monkeypatch.setattr(module_cache, "ROOM", 200_000)
    workshop.write("data.bin", bytes(50_000))
    for value in range(30):
        cached(defines={"OTHER": value})
    files = (path for path in (workshop.folder / "cache").rglob("*") if path.is_file())
    assert sum(file.stat().st_size for file in files) < 500_000


def test_a_cached_module_still_warns(workshop):
    for _ in range(2):
        assert workshop.program('.warning "again"', cache=workshop.folder / "cache").warnings


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_workers_keep_the_order_of_modules_and_hand_back_errors(workshop, monkeypatch):
    monkeypatch.setattr(builder, "_worker_count", lambda _: 2 if hasattr(builder.os, "fork") else 1)
    assert workshop.bytes(*(f".byte {index}" for index in range(5))) == bytes(range(5))
    assert workshop.error("nop", "lda missing").startswith("other1.s:1: error:")
