"""LoadOverlay, and the driver beneath it."""

import random

import pytest

from support.floppies import ADDRESS_START, pattern_disk, scratch
from support.game import new_game
from support.saves import empty_disk, rewrite, state
from usaaf.disk import Disk, Track
from usaaf.emu import CYCLES_PER_SECOND
from usaaf.rom import build_game

SIDE_TWO = ["SAVING", "BRIEFING", "ASSIGN", "DEPLOY", "COMBAT", "DEFENCE", "ROOM", "NIGHT"]
TURN = CYCLES_PER_SECOND / 5


@pytest.fixture
def apple():
    """With side two in a drive that has stopped."""
    apple = new_game()
    apple.run(1.1)
    return apple


def load(apple, name, **registers):
    return apple.call("LoadOverlay", a=apple.constant(f"OVERLAY_{name}"), **registers)


def holds(apple, name):
    area = build_game().program.areas[name]
    return apple.read(area.start, len(area.data)) == area.data


@pytest.mark.parametrize("name", SIDE_TWO)
def test_a_phase_loads_within_two_and_a_half_seconds_from_rest_and_the_farthest_track(apple, name):
    before = state(apple)
    near_the_start = apple.constant(f"FILE_{name}_TRACK") < apple.constant("FILE_NIGHT_TRACK") / 2
    load(apple, "NIGHT" if near_the_start else "SAVING")
    apple.run(1.1)
    assert not apple.machine.motor_on
    result = load(apple, name, x=77)
    assert result.cycles <= 2.5 * CYCLES_PER_SECOND
    assert holds(apple, name)
    assert (result.x, state(apple)) == (77, before)


def test_a_drive_that_is_running_on_needs_no_time_to_start(apple):
    load(apple, "BRIEFING")
    snapshot = apple.snapshot()
    apple.run(0.8)
    warm = load(apple, "ASSIGN").cycles
    apple.restore(snapshot)
    apple.run(1.2)
    assert load(apple, "ASSIGN").cycles - warm > 0.3 * CYCLES_PER_SECOND


def test_an_overlay_in_memory_is_not_read_again(apple):
    load(apple, "COMBAT")
    load(apple, "ROOM")
    assert load(apple, "COMBAT").cycles + load(apple, "ROOM").cycles < 50
    load(apple, "DEFENCE")
    assert load(apple, "COMBAT").cycles < 50
    assert holds(apple, "COMBAT") and holds(apple, "DEFENCE")


def test_an_inner_overlay_is_read_again_after_another_phase(apple):
    for name in ("COMBAT", "ROOM", "NIGHT", "COMBAT"):
        load(apple, name)
    assert load(apple, "ROOM").cycles > 1000


def shuffled(track, seed):
    """The same sectors in another order, with the short gaps of a fast drive."""
    _, *sectors = track.digits().split(ADDRESS_START)
    random.Random(seed).shuffle(sectors)
    digits = "".join(ADDRESS_START + sector[:-100] for sector in sectors)
    return Track.from_digits(digits + "1111111100" * 200)


@pytest.mark.parametrize("seed", range(3))
def test_a_track_is_read_in_one_turn_whatever_its_order(apple, seed):
    disk = pattern_disk()
    expected = b"".join(sector.data for _, sector in sorted(disk.sectors(7).items()))
    disk.place(4 * 7, shuffled(disk.tracks[4 * 7], seed))
    apple.insert(disk)
    apple.call("StartDrive", a=0)
    apple.poke("disk_track", 7)
    for _ in ("to get there", "to be timed"):
        apple.write(0x8000, bytes(4096))
        apple.write("sector_pages", range(0x80, 0x90))
        apple.run(0.037 * seed)
        result = apple.call("ReadSectors")
    assert not result.carry
    assert result.cycles < 1.12 * TURN
    assert apple.read(0x8000, 4096) == expected


def test_a_sector_is_found_after_a_gap_of_any_length(apple):
    """A search that pauses every so many nibbles can miss the same address on every turn."""
    disk = pattern_disk()
    fields = ADDRESS_START + disk.tracks[0].digits().split(ADDRESS_START, 1)[1]
    apple.call("StartDrive", a=0)
    apple.poke("disk_track", 0)
    for syncs in range(260):
        disk.place(0, Track.from_digits("1111111100" * syncs + fields))
        apple.insert(disk)
        apple.write("sector_pages", [0x80] + [0] * 15)
        result = apple.call("ReadSectors")
        assert not result.carry, f"after {syncs} more syncs"
        assert syncs == 0 or result.cycles < 1.15 * TURN, f"after {syncs} more syncs"


@pytest.mark.parametrize("believed", [0, 1, 6, 31, 68])
def test_a_head_that_is_not_where_it_was_left_is_found(apple, believed):
    apple.poke("head_position", believed)
    load(apple, "DEPLOY")
    assert holds(apple, "DEPLOY")


def another_build(apple):
    track = apple.constant("FILE_BRIEFING_TRACK")
    label = apple.disk("side2").sectors(track)[15].data
    return rewrite(apple.disk("side2").copy(), track, 15, 8, [label[8] ^ 1])


def bad_sector(field):
    return lambda apple: scratch(
        apple.disk("side2").copy(), apple.constant("FILE_BRIEFING_TRACK") + 1, 0, field
    )


INSERT = "INSERT SIDE TWO AND PRESS SPACE"
TROUBLES = {
    "no disk": (lambda _: None, "NO DISK, OR A BLANK ONE", INSERT),
    "blank": (lambda _: Disk.blank(), "NO DISK, OR A BLANK ONE", INSERT),
    "side one": (lambda _: "side1", "THE OTHER SIDE IS NEEDED", INSERT),
    "save disk": (lambda _: empty_disk(), "THAT IS A SAVE DISK", INSERT),
    "foreign": (lambda _: pattern_disk(), "THAT IS NOT A GAME DISK", INSERT),
    "another build": (another_build, "THAT IS ANOTHER VERSION", INSERT),
    "bad data": (bad_sector("data"), "A SECTOR CANNOT BE READ", "PRESS SPACE TO TRY AGAIN"),
    "bad address": (bad_sector("address"), "A SECTOR CANNOT BE READ", "PRESS SPACE TO TRY AGAIN"),
}


@pytest.mark.parametrize("trouble", TROUBLES)
def test_each_trouble_is_named_and_tried_again_with_the_game_kept(apple, trouble):
    make_disk, cause, prompt = TROUBLES[trouble]
    before = state(apple)
    apple.insert(make_disk(apple))
    apple.start("LoadOverlay", a=apple.constant("OVERLAY_BRIEFING"))
    for _ in range(2):
        apple.wait(cause, within=5)
        assert [row.strip() for row in apple.screen()[20:]] == [cause, prompt, "", ""]
        apple.run(1.1)
        assert not apple.machine.motor_on
        apple.press("SPACE")
        apple.run(0.05)
    apple.insert("side2")
    assert not "".join(apple.screen()[20:]).strip()
    assert holds(apple, "BRIEFING")
    assert state(apple) == before


def test_an_overlay_of_side_one_asks_for_that_side(apple):
    apple.start("LoadOverlay", a=apple.constant("OVERLAY_OPENING"))
    apple.wait("INSERT SIDE ONE AND PRESS SPACE")


def test_an_overlay_on_both_sides_asks_for_the_side_last_used(apple):
    load(apple, "BRIEFING")
    apple.insert(empty_disk())
    apple.start("LoadOverlay", a=apple.constant("OVERLAY_SAVING"))
    apple.wait("INSERT SIDE TWO AND PRESS SPACE")


def test_a_disk_changed_in_the_middle_of_a_load_is_noticed(apple):
    apple.start("LoadOverlay", a=apple.constant("OVERLAY_COMBAT"))
    apple.run_to("CheckLabel")
    apple.insert("side1")
    apple.wait("THE OTHER SIDE IS NEEDED")


def test_a_drive_that_never_turns_does_not_hang_the_search(apple):
    apple.poke("disk_track", 1)
    apple.write("sector_pages", range(0x80, 0x90))
    result = apple.call("ReadSectors", within=5)
    assert (result.carry, result.a) == (True, apple.constant("DISK_UNREADABLE"))
