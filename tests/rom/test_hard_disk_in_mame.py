"""A second opinion: MAME plays each game from the exported hard disk, on its CFFA card."""

import pytest

from support.mame import ENHANCED_IIE, II_PLUS, Mame
from support.outside import PROJECT
from usaaf import asm
from usaaf.disk import HardDisk
from usaaf.harness.cli import exit_status
from usaaf.harness.games import hosted_game
from usaaf.harness.games.interface import OPENING_MENU
from usaaf.rom import build_game, games
from usaaf.rom.hard_disk import save_disk_of, saves_on
from usaaf.rom.save_disk import read_saves

pytestmark = pytest.mark.slow

# For each game, what to wait for and then type, from its opening menu to its list of slots.
TO_SAVE = {
    "usaaf": [
        (OPENING_MENU, "G7\r "),
        ("(S)HORT", "S"),
        ("PRESS SPACE TO GO ON", " "),
        ("MORNING BRIEFING", "C"),
        ("DRAFT THE WHOLE DAY", "D\x1bC"),
        ("A CHANCE TO SAVE", "S"),
    ],
    "britain": [(OPENING_MENU, "G7\r "), ("TAKE THIS SET-UP", " "), ("ESC MENU", "\x1bS")],
    "bigthree": [(OPENING_MENU, " G7\r "), ("4 6 CHOOSE", "4 ")],
    "bulge": [(OPENING_MENU, "G7\r "), ("PRESS SPACE TO GO ON", " "), ("(H)ELP", "QS")],
}


def switch_on(model, image, name):
    card = asm.build([PROJECT / "tests" / "support" / "cffa.s"]).files["%O"]
    (image.parent / model).mkdir(exist_ok=True)
    (image.parent / model / "cffa20ee02.bin").write_bytes((bytes(0x700) + card).ljust(4096, b"\0"))
    return Mame(model, image, image.parent, name)


def follow(mame, name, steps):
    for text, keys in [("PRESS A GAME'S NUMBER", str(games.NAMES.index(name) + 1)), *steps]:
        mame.wait(text, within=300)
        mame.type(keys)


def state(mame):
    return mame.read("state_start", mame.address("state_end") - mame.address("state_start"))


@pytest.mark.parametrize("name", games.NAMES)
def test_a_game_is_saved_on_a_ii_plus_and_resumed_on_a_iie_after_a_new_export(name, tmp_path):
    export = ["export", str(tmp_path), "--format", "hdv"]
    image = tmp_path / "wargames.hdv"
    assert exit_status(export) == 0
    with switch_on(II_PLUS, image, name) as mame:
        follow(mame, name, [*TO_SAVE[name], ("SAVE AS WHICH GAME", "3MAME\r")])
        mame.wait("SAVED AS GAME 3")
        saved = state(mame)

    assert exit_status(export) == 0
    built = {each: build_game(game=each) for each in games.NAMES}
    files = saves_on(HardDisk.from_blocks(image.read_bytes()), list(built.values()))
    found = read_saves(built[name].program, save_disk_of(built[name], files[name]))[2]
    assert (found.name, found.state[: len(saved)]) == ("MAME", saved)

    with switch_on(ENHANCED_IIE, image, name) as mame:
        follow(
            mame,
            name,
            [(OPENING_MENU, hosted_game(name).keys_to_list_saves), ("RESUME WHICH GAME", "3")],
        )
        mame.wait("GAME 3 IS LOADED")
        assert state(mame) == saved
