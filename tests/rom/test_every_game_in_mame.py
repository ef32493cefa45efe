"""A second opinion on every game: MAME and our strict machine, given the same keys, agree."""

import random
import re

import pytest

from support.mame import II_PLUS, Mame
from usaaf.disk import write_image
from usaaf.emu import CYCLES_PER_SECOND
from usaaf.harness import Apple2
from usaaf.harness.games import NAMES, hosted_game
from usaaf.harness.games.interface import OPENING_MENU, Setup
from usaaf.harness.machine import status
from usaaf.harness.machine.driving import disk_wanted
from usaaf.harness.machine.status import Status, Wanted
from usaaf.rom import build_game

pytestmark = pytest.mark.slow

MOST_KEYS = 20
MOST_SECONDS = 150  # of play, for MAME's sake
STILL_LOOKS = 4  # a quarter of a second apart
CURSOR_BYTES = 64  # a map's cursor blinks, and the two machines are not in step
READABLE = bytes(code ^ 0x80 for code in range(256))  # normal text as ASCII
ANSWERS = {Wanted.SPACE: " ", Wanted.HAND_OVER: " ", Wanted.YES_OR_NO: "Y", Wanted.NUMBER: "\n"}


class Player:
    """Plays either emulator, and changes its disks."""

    def __init__(self, apple, disks):
        self.apple, self.disks = apple, disks
        self.state = apple.address("state_start"), apple.address("state_end")

    def look(self):
        """The status block, the text page without its holes, and the game's state."""
        read, (start, end) = self.apple.read, self.state
        page = read(0x400, 0x400)
        rows = (page[128 * (row % 8) + 40 * (row // 8) :][:40] for row in range(24))
        text = "\n".join(row.translate(READABLE).decode("latin-1") for row in rows)
        return Status.parse(read(status.ADDRESS, status.SIZE)), text, read(start, end - start)

    def wait_for_a_question(self):
        """Until the game has wanted a key for a while, with nothing changing."""
        looks = []
        for _ in range(4 * MOST_SECONDS):
            self.apple.run(0.25)
            looks = [*looks[1 - STILL_LOOKS :], self.look()]
            now = looks[-1][0]
            if now.wanted and looks.count(looks[-1]) == STILL_LOOKS:
                if not now.disk:
                    return looks[-1]
                if disk_wanted(now) not in self.disks:
                    return None
                self.apple.insert(self.disks[disk_wanted(now)], now.drive)
                self.apple.press(" ")
        return None

    def begin(self, keys):
        self.apple.wait(OPENING_MENU)
        for key in keys:
            if self.look()[0].disk:
                self.wait_for_a_question()
            self.apple.press(key)

    def picture(self):
        return self.apple.read(0x2000, 0x2000)


def choose_key(chance, apple, wanted):
    """One that the screen offers, but not one to save or quit."""
    if wanted in ANSWERS:
        return ANSWERS[wanted]
    rows = [row for row in apple.machine.text() if not re.search(r"S\)?AVE|RESIGN", row)]
    offered = re.findall(r"\(([A-PR-Z0-9])\)", " ".join(rows))
    return chance.choice([*offered, *" \x1b", *"1234" * (wanted is Wanted.MAP)])


@pytest.mark.parametrize("name", NAMES)
def test_mame_shows_the_same_screens_and_reaches_the_same_state(name, tmp_path):
    game, apple, chance = hosted_game(name), Apple2(game=name, strict=True), random.Random(1)
    opening = game.opening_keys(Setup(game.scenarios[0], 7, frozenset({len(game.seats) - 1})))
    sides = ["side1", "side2"][: len(build_game(game=name).sides)]
    files = {side: tmp_path / f"{side}.dsk" for side in sides}
    for side, path in files.items():
        write_image(apple.disk(side), path)

    apple.boot()
    ours, steps = Player(apple, {side: side for side in sides}), []
    ours.begin(opening)
    while len(steps) < MOST_KEYS and (seen := ours.wait_for_a_question()):
        if OPENING_MENU in seen[1]:  # a new game would take its number from the time
            break
        if steps and apple.cycles > MOST_SECONDS * CYCLES_PER_SECOND:
            break
        steps.append((seen, ours.picture(), choose_key(chance, apple, seen[0].wanted)))
        apple.press(steps[-1][2], ahead=True)
    assert len({seen[1] for seen, _, _ in steps}) >= 3, "too few screens to prove anything"

    with Mame(II_PLUS, files["side1"], tmp_path, name) as mame:
        theirs = Player(mame, files)
        theirs.begin(opening)
        for number, (seen, picture, key) in enumerate(steps):
            where = f"after the keys {''.join(step[2] for step in steps[:number])!r}"
            assert theirs.wait_for_a_question() == seen, where
            differing = sum(a != b for a, b in zip(theirs.picture(), picture, strict=True))
            assert differing <= CURSOR_BYTES, where
            if number + 1 < len(steps):
                mame.press(key)
