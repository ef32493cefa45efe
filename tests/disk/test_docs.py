"""The pages about disks tell the truth."""

import doctest
import re

from support.outside import PROJECT
from usaaf import disk
from usaaf.rom import build_game


def page(name):
    return next((PROJECT / "docs").rglob(name)).read_text(encoding="utf-8")


def test_every_message_that_is_explained_is_one_of_the_games():
    messages = re.findall(r"`([A-Z][A-Z ,]{9,})`", page("real-hardware.md"))
    program = b"".join(area.data for area in build_game().program.areas.values())
    program += (PROJECT / "rom" / "hard_disk" / "menu.s").read_bytes()
    assert len(messages) > 10
    assert [message for message in messages if message.encode() not in program] == []


def test_the_packages_example_runs():
    assert doctest.testmod(disk) == (0, 2)
