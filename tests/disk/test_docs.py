"""The pages about disks tell the truth."""

import doctest
import re
import shlex

import pytest

from support.outside import PROJECT
from usaaf import disk
from usaaf.harness.cli import exit_status
from usaaf.rom import build_game


def page(name):
    return (PROJECT / "docs" / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["formats.md", "real-hardware.md"])
def test_every_command_runs(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "hello.bin").write_bytes(b"\x60")
    commands = re.findall(r"(?m)^`?usaaf ([^`\n]+)", page(name))
    assert commands
    assert [exit_status(shlex.split(command)) for command in commands] == [0] * len(commands)


def test_every_message_that_is_explained_is_one_of_the_games():
    messages = re.findall(r"`([A-Z][A-Z ,]{9,})`", page("real-hardware.md"))
    program = b"".join(area.data for area in build_game().program.areas.values())
    assert len(messages) > 10
    assert [message for message in messages if message.encode() not in program] == []


def test_the_packages_example_runs():
    assert doctest.testmod(disk) == (0, 2)
