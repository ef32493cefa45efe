"""Sectors as nibbles and bits."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.floppies import pattern, pattern_disk, scratch, vector
from usaaf.disk import Disk, DiskError, Track
from usaaf.disk.nibbles import decode_6_and_2, encode_6_and_2
from usaaf.disk.track import SYNC, to_nibbles

seeded = settings(derandomize=True, deadline=None, max_examples=40)
sectors = st.binary(min_size=256, max_size=256)


def test_our_fields_are_nibble_for_nibble_those_of_another_tool():
    theirs = vector("pattern.nib").read_bytes()[6656 * 17 : 6656 * 18]
    ours = to_nibbles(pattern_disk().tracks[4 * 17].digits())
    fields = [field[: field.index(b"\xde\xaa\xeb")] for field in ours.split(b"\xd5\xaa")[1:]]
    assert len(fields) == 32
    assert all(b"\xd5\xaa" + field + b"\xde\xaa\xeb" in theirs for field in fields)


def test_a_track_takes_one_turn_at_300_rpm():
    assert pattern_disk().tracks[0].bit_count == 1_020_484 // 5 // 4


@seeded
@given(sectors)
def test_any_sector_survives_the_6_and_2_code(sector):
    nibbles = encode_6_and_2(sector)
    assert decode_6_and_2(nibbles) == sector
    assert min(nibbles) >= 0x96
    assert not {0xD5, 0xAA} & set(nibbles)


@seeded
@given(sectors, st.integers(0, 342), st.integers(1, 255))
def test_any_one_changed_nibble_is_noticed(sector, index, change):
    nibbles = bytearray(encode_6_and_2(sector))
    nibbles[index] ^= change
    assert decode_6_and_2(bytes(nibbles)) is None


@seeded
@given(st.integers(0, 51_023))
def test_a_track_reads_the_same_wherever_its_ring_is_cut(cut):
    track = pattern_disk().tracks[8]
    digits = track.digits()
    assert Track.from_digits(digits[cut:] + digits[:cut]).sectors() == track.sectors()


def test_a_ring_may_be_cut_in_a_sector_whose_gap_is_too_short_to_fall_in_step_on():
    track = Track.from_sectors(2, [bytes(256)] * 16)
    digits = track.digits().replace(SYNC * 20, SYNC * 2)
    for cut in range(300, 3000, 31):
        assert Track.from_digits(digits[cut:] + digits[:cut]).sectors() == track.sectors()


def test_the_head_reads_a_track_from_a_quarter_track_away_but_not_a_half():
    tracks = pattern_disk().tracks
    assert tracks[7] is tracks[8] is tracks[9]
    assert tracks[6] is tracks[10] is None


def test_a_copy_is_independent_and_its_neighbours_still_share():
    disk = pattern_disk()
    copy = disk.copy()
    copy.tracks[8].bits = bytes(6378)
    assert copy.tracks[7].is_blank()
    assert disk.to_sectors() == pattern()


@pytest.mark.parametrize(
    ("field", "message"),
    [("data", "track 9, sector 4 is damaged"), ("address", "track 9 has no sector 4")],
)
def test_a_damaged_sector_is_named_and_never_turned_into_zeros(field, message):
    with pytest.raises(DiskError, match=message):
        scratch(pattern_disk(), 9, 4, field).to_sectors()


def test_sectors_that_name_another_track_are_refused():
    disk = pattern_disk()
    disk.place(4, disk.tracks[8])
    with pytest.raises(DiskError, match="track 1 has sectors with unusual addresses"):
        disk.to_sectors()


def test_a_track_in_some_other_format_is_refused():
    disk = pattern_disk()
    disk.place(4, Track.from_digits("110101011010101010110101" * 2000))
    with pytest.raises(DiskError, match="track 1 is not in the 16-sector format"):
        disk.to_sectors()


def test_data_on_a_half_track_is_refused_but_an_echo_of_a_neighbour_is_not():
    disk = pattern_disk()
    digits = disk.tracks[8].digits()
    disk.tracks[10] = Track.from_digits(digits[100:] + digits[:100])
    disk.tracks[9] = stale = Track.from_sectors(2, [b"\x01" * 256] * 16)
    assert disk.to_sectors() == pattern()
    disk.tracks[10] = stale
    with pytest.raises(DiskError, match=r"between tracks, at 2\.5"):
        disk.to_sectors()


def test_sectors_of_the_wrong_total_size_are_refused():
    with pytest.raises(DiskError, match="143,360 bytes of sectors, not 4,096"):
        Disk.from_sectors(bytes(4096))
