"""docs/programmers/make-a-game.md, followed as a reader would."""

import re
import shutil
import subprocess
import sys

import pytest

from support import tiny
from support.outside import PROJECT
from usaaf.harness import Apple2
from usaaf.rom import games

PAGE = PROJECT / "docs" / "programmers" / "make-a-game.md"
BLOCK = re.compile(r'(?ms)^```(\w+)(?: title="(.*?)")?[^\n]*\n(.*?)^```')


@pytest.mark.slow
def test_the_steps_give_a_game_that_passes_its_script(tmp_path, monkeypatch):
    shutil.copytree(tiny.FOLDER, tmp_path / tiny.FOLDER.relative_to(PROJECT))
    monkeypatch.setenv("PATH", f"{sys.prefix}/bin", prepend=":")
    page, output = PAGE.read_text(encoding="utf-8"), ""
    for language, title, text in BLOCK.findall(page):
        if title:
            (tmp_path / title).write_text(text)
        elif language == "sh":
            output = subprocess.check_output(["sh", "-ec", text], cwd=tmp_path, text=True)
        else:
            menu, shared = tmp_path / "island" / "main.s", tmp_path / "island" / "game.inc"
            menu.write_text(re.sub(r"(ITEM +'H'.*\n)", rf"\g<1>{text}", menu.read_text()))
            shared.write_text(shared.read_text() + re.findall(r"`(\.global \w+)`", page)[0] + "\n")
    assert "passed island.keys" in output
    assert (tmp_path / "island.png").exists()


def test_one_line_in_the_registry_makes_it_a_game_by_name(monkeypatch):
    monkeypatch.setattr(games, "__path__", [*games.__path__, str(tiny.FOLDER.parent)])
    monkeypatch.setattr(games, "NAMES", [*games.NAMES, "tiny"])
    apple = Apple2(game="tiny", strict=True)
    apple.boot()
    apple.wait("TINY ISLAND")
    assert games.recipe_with_id(apple.memory.status.game_id).name == "tiny"


def test_no_two_games_share_an_id():
    ids = [games.recipe(name).id for name in games.NAMES] + [tiny.RECIPE.id]
    assert len(set(ids)) == len(ids)
