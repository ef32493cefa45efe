"""Shared code reaches a game only through the two registries, and no game reaches another.

import-linter holds the other rules. This one depends on which games there are.
"""

import re

import pytest

from support.outside import PROJECT
from usaaf.rom.games import NAMES

SOURCES = [
    path
    for top in ("asm", "disk", "emu", "harness", "rom")
    for path in (PROJECT / top).rglob("*.py")
]


@pytest.mark.parametrize("name", NAMES)
def test_only_a_game_s_own_two_folders_import_it(name):
    folders = [PROJECT / top / "games" / name for top in ("rom", "harness")]
    imports = re.compile(
        rf"^\s*(from|import) usaaf\.\w+\.games(\.| import .*\b){name}\b", re.MULTILINE
    )
    importers = [path for path in SOURCES if imports.search(path.read_text(encoding="utf-8"))]
    assert importers
    assert [path for path in importers if not set(folders) & set(path.parents)] == []
