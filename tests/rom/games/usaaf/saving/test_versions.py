"""A saved game stays readable by every later build."""

import json

import pytest

from support import saves
from support.freeze_saves import FROZEN, SAMPLE_DAYS, current_version, layout
from usaaf.disk import read_image

VERSIONS = range(1, 1 + len(list(FROZEN.glob("*.json"))))


def frozen_layout(version):
    return json.loads((FROZEN / f"version-{version}.json").read_text())


def resumed(version, slot):
    disk = read_image(FROZEN / f"version-{version}.dsk.gz")
    return disk, saves.load(saves.at_resume_prompt(), disk, slot)


def test_the_state_is_laid_out_as_its_version_was_frozen():
    advice = "saved games have changed: see 'Changing the layout' in game-disks.md"
    assert current_version() == VERSIONS[-1], advice
    assert layout() == frozen_layout(current_version()), advice


@pytest.mark.parametrize("slot", [1, 6])
@pytest.mark.parametrize("version", VERSIONS)
def test_every_variable_of_a_frozen_save_arrives_where_this_build_keeps_it(version, slot):
    disk, apple = resumed(version, slot)
    saved, then = saves.saved_game(disk, slot), frozen_layout(version)["variables"]
    for name in then.keys() & layout()["variables"].keys():
        offset, size = map(int, then[name].split("+"))
        assert apple.read(name, size) == saved[offset : offset + size], name


@pytest.mark.parametrize("version", VERSIONS)
def test_a_frozen_campaign_plays_on(version):
    _, apple = resumed(version, 6)
    assert apple.number("days_played") == SAMPLE_DAYS
    saves.return_to_game(apple)
    apple.press("C")
    for _ in range(3):
        apple.run_to("OvernightPhase", within=600)
    assert apple.number("days_played") == SAMPLE_DAYS + 2


def test_a_save_of_version_1_gains_accounts_that_agree_with_its_totals():
    _, apple = resumed(1, 6)
    saves.return_to_game(apple)
    apple.press("U")
    apple.wait("THE SCORE IS FIRST WORKED OUT TONIGHT")
    lost = apple.number("bombers_lost")
    assert apple.number("claims_so_far") == lost * 5 // 3 > 0
    apple.type("CC")
    apple.run_to("ShowNews", within=600)
    reported = sum(apple.read("report_bombers_low", 26))
    assert reported + apple.number("other_losses") == apple.number("bombers_lost") - lost
