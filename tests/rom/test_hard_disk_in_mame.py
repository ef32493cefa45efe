"""A second opinion: MAME plays each game from the exported hard disk, on its CFFA card."""

from pathlib import Path

import pytest

from support.mame import ENHANCED_IIE, II_PLUS, Mame
from support.outside import PROJECT
from usaaf import asm
from usaaf.disk import HardDisk
from usaaf.harness import Apple2
from usaaf.harness.cli import exit_status
from usaaf.rom import build_game, games
from usaaf.rom.hard_disk import save_disk_of, saves_on
from usaaf.rom.save_disk import read_saves

pytestmark = pytest.mark.slow

# For each game, what to wait for and then type, from its opening menu: to its list of slots to
# save in, and to its list of saved games.
KEYS = {
    "usaaf": (
        [
            ("PRESS SPACE TO BEGIN", "G7\r "),
            ("(S)HORT", "S"),
            ("PRESS SPACE TO GO ON", " "),
            ("MORNING BRIEFING", "C"),
            ("DRAFT THE WHOLE DAY", "D\x1bC"),
            ("A CHANCE TO SAVE", "S"),
        ],
        [("PRESS SPACE TO BEGIN", "1 ")],
    ),
}


def switch_on(model, image, name):
    card = asm.build([PROJECT / "tests" / "support" / "cffa.s"]).files["%O"]
    (image.parent / model).mkdir(exist_ok=True)
    (image.parent / model / "cffa20ee02.bin").write_bytes((bytes(0x700) + card).ljust(4096, b"\0"))
    mame = Mame(model, image, image.parent)
    mame.address = Apple2(game=name).address
    return mame


def follow(mame, name, steps):
    for text, keys in [("PRESS A GAME'S NUMBER", str(games.NAMES.index(name) + 1)), *steps]:
        mame.wait(text, within=300)
        mame.type(keys)


def state(mame):
    return mame.read("state_start", mame.address("state_end") - mame.address("state_start"))


@pytest.mark.parametrize("name", KEYS)
def test_a_game_is_saved_on_a_ii_plus_and_resumed_on_a_iie_after_a_new_export(name, tmp_path):
    export = ["export", str(tmp_path), "--format", "hdv"]
    image, (to_save, to_load) = Path(tmp_path, "wargames.hdv"), KEYS[name]
    assert exit_status(export) == 0
    with switch_on(II_PLUS, image, name) as mame:
        follow(mame, name, [*to_save, ("SAVE AS WHICH GAME", "3MAME\r")])
        mame.wait("SAVED AS GAME 3")
        saved = state(mame)

    assert exit_status(export) == 0
    built = {each: build_game(game=each) for each in games.NAMES}
    files = saves_on(HardDisk.from_blocks(image.read_bytes()), list(built.values()))
    found = read_saves(built[name].program, save_disk_of(built[name], files[name]))[2]
    assert (found.name, found.state[: len(saved)]) == ("MAME", saved)

    with switch_on(ENHANCED_IIE, image, name) as mame:
        follow(mame, name, [*to_load, ("RESUME WHICH GAME", "3")])
        mame.wait("GAME 3 IS LOADED")
        assert state(mame) == saved
