"""Save disks in Python, beside what the game itself writes and reads."""

import pytest

from support import saves, tiny
from usaaf.disk import Disk, DiskError
from usaaf.rom import build_game, disk_label
from usaaf.rom.linked import Linked
from usaaf.rom.save_disk import SavedGame, put_save, read_saves, save_disk_with, tables_stamp


def test_what_the_game_saved_is_read():
    apple = tiny.in_camp()
    found = read_saves(tiny.game().program, tiny.save(apple, tiny.save_disk(), 4))
    stamp = tables_stamp(apple.memory.symbols.values)
    state = apple.memory.state.ljust(256, b"\0")
    assert found == [None] * 3 + [SavedGame(state, 1, stamp, "", 7, bytes(6))] + [None] * 2


def test_the_first_releases_games_are_read_and_the_game_loads_them_from_a_new_disk():
    program, old = build_game().program, saves.first_release_disk()
    found = read_saves(program, old)
    assert [save and (save.name, save.stamp) for save in found[::5]] == [
        ("FIRST DAY", 0),
        ("CAMPAIGN", 0),
    ]
    disk = save_disk_with(program, [None, found[5]])
    assert saves.saved_game(disk, 2) == saves.saved_game(old, 6)
    apple = saves.load(saves.at_resume_prompt(), disk, 2)
    assert apple.number("days_played") == 12


def test_putting_a_game_leaves_the_others():
    program, disk = build_game().program, saves.first_release_disk()
    before = read_saves(program, disk)
    put_save(program, disk, 0, before[5])
    assert read_saves(program, disk) == [before[5], *before[1:]]


def test_a_damaged_game_is_marked_and_cannot_be_copied():
    program, disk = build_game().program, saves.first_release_disk()
    saves.rewrite(disk, saves.first_track(disk, 1), 3, 0, b"damage")
    first, *_, last = read_saves(program, disk)
    assert (first.is_damaged, last.is_damaged) == (True, False)
    with pytest.raises(DiskError, match="not a whole saved game"):
        save_disk_with(program, [first])


@pytest.mark.parametrize(
    ("disk", "cause"),
    [
        (Disk.blank, "not a save disk"),
        (tiny.disk, "not a save disk"),
        (saves.empty_disk, r"a save disk of U\.S\.A\.A\.F\."),
    ],
)
def test_other_disks_are_refused(disk, cause):
    with pytest.raises(DiskError, match=cause):
        read_saves(tiny.game().program, disk())


def test_the_label_that_python_reads_with_no_game_built_is_the_kernels():
    program = tiny.game().program
    constants = {symbol.name: symbol.value for symbol in program.symbols}
    for name in ("LABEL_SECTOR", "SIDE_ONE", "SIDE_TWO", "SAVE_DISK"):
        assert getattr(disk_label, name) == constants[name]
    label = disk_label.parse_label(Linked(program).table("save_label").ljust(256, b"\0"))
    assert label == (constants["SAVE_DISK"], b"\2\0\0\0", 200, "TINY ISLAND")
