"""A second opinion: a whole campaign in MAME and in our strict machine."""

import pytest

from support.britain.playing import GAME, RAF, Player, by_the_staff
from support.mame import II_PLUS, Mame
from usaaf.disk import write_image
from usaaf.emu import CYCLES_PER_SECOND
from usaaf.harness.games.interface import OPENING_MENU, Setup
from usaaf.harness.machine import status

NUMBER = 2


def seen(apple):
    page = apple.read(0x400, 0x400)
    rows = [page[start : start + 120] for start in range(0, 0x400, 0x80)]
    return rows, apple.read(0x2000, 0x2000), apple.read(0x800, 0x600)


def await_question(mame, seconds):
    mame.run(seconds + 0.02)
    for _ in range(100):
        if status.Status.parse(mame.read(status.ADDRESS, status.SIZE)).wanted:
            return
        mame.run(0.1)
    raise AssertionError("MAME asks nothing")


@pytest.mark.slow
def test_every_screen_of_a_campaign_is_the_same_in_mame(tmp_path):
    player, steps = Player([RAF], NUMBER, strict=True), []
    while player.prompt != "VERDICT":
        for key in by_the_staff(player):
            start = player.apple.cycles
            player.type(key)
            steps.append(
                (key, (player.apple.cycles - start) / CYCLES_PER_SECOND, seen(player.apple))
            )
    assert len(steps) > 150
    write_image(player.apple.disk("side1"), tmp_path / "britain.dsk")

    with Mame(II_PLUS, tmp_path / "britain.dsk", tmp_path, "britain") as mame:
        mame.wait(OPENING_MENU)
        for key in GAME.opening_keys(Setup("campaign", NUMBER, frozenset({RAF}))):
            mame.press(key)
        await_question(mame, 1)
        for number, (key, seconds, ours) in enumerate(steps):
            mame.press(key)
            await_question(mame, seconds)
            assert seen(mame) == ours, f"after key {number}"
