"""A second opinion: MAME plays the exported disks, and trades saved games with our emulator."""

import random

import pytest

from support import saves
from support.game import opening_keys
from support.mame import ENHANCED_IIE, II_PLUS, Mame
from usaaf.disk import Disk, Track, read_image, write_image
from usaaf.harness import Apple2
from usaaf.harness.cli import exit_status

pytestmark = pytest.mark.slow

HIRES_PAGE = 0x2000


class Player:
    """Plays either emulator by the same keys, and notes what it sees."""

    def __init__(self, apple, side2):
        self.apple, self.side2, self.seen = apple, side2, []

    def at(self, text, keys="", within=60):
        self.apple.wait(text, within=within)
        self.seen.append(self.apple.screen())
        for key in keys:
            self.apple.press({"\n": "RETURN", "\x1b": "ESC", " ": "SPACE"}.get(key, key))

    def swap(self, prompt, disk):
        self.apple.wait(prompt)
        self.apple.settle()
        self.apple.insert(disk)
        self.apple.press("SPACE")

    def begin(self):
        self.apple.wait("PRESS SPACE TO BEGIN")
        self.apple.type(opening_keys() + " ")
        self.apple.wait("(S)HORT")
        self.apple.press("S")
        self.swap("INSERT SIDE TWO", self.side2)

    def play_a_day(self):
        """From a USAAF briefing to the next morning's chance to save, on the staff's plan."""
        self.at("USAAF MORNING BRIEFING", "2")
        self.at("WEATHER", "\x1bC")
        self.at("DRAFT THE WHOLE DAY", "D\x1bC")
        self.at("NEXT: COMBAT", "C")
        self.at("NEXT: THE USAAF'S MORNING", within=1200)
        self.seen.append(saves.state(self.apple))
        self.seen.append(self.apple.read(HIRES_PAGE, 0x2000))

    def read_the_reports(self):
        self.apple.press("C")
        self.at("USAAF MORNING BRIEFING", "1")
        self.at("YESTERDAY", "\x1b")

    def save_on_a_blank(self, disk):
        self.apple.press("S")
        self.swap("INSERT SAVE DISK", disk)
        self.at("(I)NITIALIZE", "IY")
        self.at("WHICH GAME", "3TRADED\n", within=120)
        self.at("SAVED AS GAME 3")
        self.swap("INSERT SIDE TWO", self.side2)

    def save_again(self, disk):
        self.apple.press("S")
        self.swap("INSERT SAVE DISK", disk)
        self.at("WHICH GAME", "3Y\n")
        self.swap("INSERT SIDE TWO", self.side2)

    def resume(self, disk):
        self.apple.wait("PRESS SPACE TO BEGIN")
        self.apple.type("1 ")
        self.swap("INSERT SAVE DISK", disk)
        self.at("WHICH GAME", "3")
        self.swap("INSERT SIDE TWO", self.side2)


def noise():
    """An unformatted disk for MAME, which cannot write to a track that has no bits at all."""
    disk = Disk.blank()
    for track in range(35):
        disk.place(4 * track, Track(random.Random(track).randbytes(6378), 51_024))
    return disk


def ours(side1):
    apple = Apple2(disk=side1, strict=True, game="usaaf")
    apple.boot()
    return apple


@pytest.mark.parametrize("extension", ["dsk", "woz"])
@pytest.mark.parametrize("model", [II_PLUS, ENHANCED_IIE])
def test_mame_plays_a_day_as_we_do_and_each_resumes_the_others_save(model, extension, tmp_path):
    assert exit_status(["export", str(tmp_path), "--format", extension]) == 0
    side1, side2 = (tmp_path / f"usaaf-side{side}.{extension}" for side in (1, 2))
    # MAME formats a .woz. Writing a .dsk, it drops any sector whose address lies across the
    # start of its track, and a Disk II cannot tell where that is.
    our_save, mames_save = tmp_path / f"ours.{extension}", tmp_path / "mames.woz"
    our_disk = Disk.blank()
    write_image(noise(), mames_save)

    with Mame(model, side1, tmp_path) as mame:
        first = Player(ours(side1), side2), Player(mame, side2)
        for player, blank in zip(first, (our_disk, mames_save), strict=True):
            player.begin()
            player.play_a_day()
            player.save_on_a_blank(blank)
            player.read_the_reports()
    assert first[1].seen == first[0].seen
    assert first[0].apple.number("bomber_sorties", 3) > 100
    assert read_image(mames_save).to_sectors() == our_disk.to_sectors()

    write_image(our_disk, our_save)
    with Mame(model, side1, tmp_path) as mame:
        second = Player(ours(side1), side2), Player(mame, side2)
        for player, other_save in zip(second, (mames_save, our_save), strict=True):
            player.resume(other_save)
            player.read_the_reports()
            player.play_a_day()
            player.save_again(other_save)
    assert second[1].seen == second[0].seen
    assert read_image(our_save).to_sectors() == second[0].apple.disk(mames_save).to_sectors()
    first[0].play_a_day()
    assert saves.state(first[0].apple) == saves.state(second[0].apple)
