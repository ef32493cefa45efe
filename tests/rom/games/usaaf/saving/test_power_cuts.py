"""The power fails during a save over an old one."""

import random
from collections import Counter
from functools import cache

import pytest

from support import saves
from support.saves import at_first_chance, empty_disk, state

SLOT = 4
OTHER_SLOTS = (1, 2, 3, 5, 6)
SECTOR_WRITE = 11_500  # cycles: 350 nibbles and 5 syncs


def scramble(apple, seed):
    """Make a game unlike any other in every page."""
    size = apple.address("state_end") - apple.address("unit_type")
    apple.write("unit_type", random.Random(seed).randbytes(size))
    return state(apple)


@cache
def full_disk():
    apple, disk, games = at_first_chance(), empty_disk(), {}
    for slot in (*OTHER_SLOTS, SLOT, SLOT):
        games[slot] = scramble(apple, len(games) + 100 * slot)
        saves.save(apple, disk, slot)
    return disk, games[SLOT]


class Save:
    """A save that is about to begin, with the cycles at which it will write."""

    def __init__(self, disk, seed):
        self.apple = apple = at_first_chance()
        self.game = scramble(apple, seed)
        apple.press("S")
        saves.offer(apple, disk.copy())
        saves.choose_and_name(apple, SLOT, "NEW")
        apple.press("RETURN")
        self.snapshot, start = apple.snapshot(), apple.cycles
        self.writes = []
        for _ in range(saves.PAGES + len(saves.DIRECTORY_TRACKS)):
            apple.run_to("WriteStream")
            self.writes.append(apple.cycles - start)
        apple.wait("SAVED AS")
        self.length = apple.cycles - start

    def moment(self, chance):
        """Any cycle, one within a sector's write, or one within a directory's."""
        writes = chance.choice([None, self.writes, self.writes[-2:]])
        if writes is None:
            return chance.randrange(self.length)
        return chance.choice(writes) + chance.randrange(SECTOR_WRITE)

    def cut(self, cycles):
        self.apple.restore(self.snapshot)
        self.apple.advance(cycles)
        self.apple.machine.power_on()
        return self.apple.machine.disk().copy()


def loaded(disk):
    return state(saves.load(saves.at_resume_prompt(), disk, SLOT))


def assert_others_untouched(disk):
    original, _ = full_disk()
    assert disk.tracks[4 * 3 : 4 * 14] == original.tracks[4 * 3 : 4 * 14]
    assert disk.tracks[4 * 19 :] == original.tracks[4 * 19 :]
    before, after = saves.directory(original), saves.directory(disk)
    assert all(after[slot - 1] == before[slot - 1] for slot in OTHER_SLOTS)


SLOW_SEEDS = [pytest.param(seed, 100, marks=pytest.mark.slow) for seed in range(5)]


@pytest.mark.parametrize(("seed", "cuts"), [(5, 12), *SLOW_SEEDS])
def test_the_slot_loads_as_the_whole_old_game_or_the_whole_new_one(seed, cuts):
    disk, old = full_disk()
    save, chance, seen = Save(disk, seed), random.Random(seed), Counter()
    for _ in range(cuts):
        cut = save.cut(save.moment(chance))
        seen[{old: "old", save.game: "new"}[loaded(cut)]] += 1
        seen["torn"] += any(
            sector.data is None
            for track in (1, 2, 15, 16, 17, 18)
            for sector in cut.sectors(track).values()
        )
        assert_others_untouched(cut)
    assert seen["old"] and seen["new"] and seen["torn"]


@pytest.mark.parametrize("rounds", [4, pytest.param(60, marks=pytest.mark.slow)])
def test_one_cut_save_after_another_still_loses_nothing(rounds):
    disk, old = full_disk()
    chance = random.Random(rounds)
    for seed in range(1000, 1000 + rounds):
        save = Save(disk, seed)
        # The second directory's write first: that leaves the spare copy in force.
        moment = save.writes[-1 - seed % 2] + SECTOR_WRITE // 2
        disk = save.cut(moment if seed < 1004 else save.moment(chance))
        game = loaded(disk)
        assert game in (old, save.game)
        assert_others_untouched(disk)
        old = game
