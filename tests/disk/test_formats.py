"""Image files, against those of other tools."""

import struct
import zlib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.floppies import floptool, pattern, pattern_disk, scratch, vector
from usaaf.disk import Disk, DiskError, DiskWarning, HardDisk, Track, read_image, write_image
from usaaf.disk.files import decode_image, encode_image, open_image

EXTENSIONS = ["dsk", "do", "po", "2mg", "nib", "woz"]
PATTERNS = [
    "pattern.dsk",
    "pattern.po",
    "pattern-mame.woz",
    "pattern-woz1.woz",
    "pattern.nib",
    "pattern-volume-17.nib",
    "pattern-rotated.nib",
    "pattern-dos-order.2mg",
    "pattern-locked.2mg",
]


def encoded(disk, extension):
    return encode_image(disk, Path(f"disk.{extension}"))


def round_trip(disk, extension):
    return decode_image(encoded(disk, extension), f"disk.{extension}").disk


@pytest.mark.parametrize("name", PATTERNS)
def test_another_tools_image_gives_the_pattern(name):
    assert read_image(vector(name)).to_sectors() == pattern()


@pytest.mark.parametrize("extension", ["dsk", "nib", "woz"])
def test_a_disk_that_dos_wrote_converts_with_its_missing_tracks_as_zeros(extension):
    disk = round_trip(read_image(vector("files-virtualii.woz")), extension)
    assert disk.to_sectors() == vector("files-virtualii.do").read_bytes()


@pytest.mark.parametrize("name", ["empty-woz1.woz", "empty-woz2.woz"])
def test_a_woz_with_no_tracks_is_a_blank_disk(name):
    assert read_image(vector(name)).tracks == Disk.blank().tracks


@pytest.mark.parametrize(
    ("extension", "name"), [("po", "pattern.po"), ("dsk", "pattern.dsk"), ("do", "pattern.dsk")]
)
def test_our_sector_images_are_byte_for_byte_another_tools(extension, name):
    assert encoded(pattern_disk(), extension) == vector(name).read_bytes()


def test_our_2mg_is_another_tools_but_for_its_creator():
    theirs = vector("pattern-dos-order.2mg").read_bytes()
    ours = encoded(pattern_disk(), "2mg")
    assert ours[8:20] == theirs[8:20]
    assert ours[24:] == theirs[24:]


@pytest.mark.parametrize("extension", ["po", "nib", "woz"])
def test_floptool_reads_what_we_write(extension, tmp_path):
    write_image(pattern_disk(), tmp_path / f"ours.{extension}")
    assert floptool(tmp_path / f"ours.{extension}", tmp_path / "out.dsk").read_bytes() == pattern()


def test_floptool_reads_our_woz_of_another_tools_nibbles(tmp_path):
    write_image(read_image(vector("pattern-rotated.nib")), tmp_path / "ours.woz")
    assert floptool(tmp_path / "ours.woz", tmp_path / "out.dsk").read_bytes() == pattern()


def test_nibbles_become_tracks_that_fit_one_turn():
    assert 50_000 < read_image(vector("pattern.nib")).tracks[0].bit_count <= 51_024


@pytest.mark.parametrize("extension", EXTENSIONS)
def test_forty_tracks_survive_every_format(extension):
    sectors = pattern() + pattern()[: 5 * 4096]
    assert round_trip(Disk.from_sectors(sectors), extension).to_sectors() == sectors


@pytest.mark.parametrize("extension", ["2mg", "woz"])
def test_a_lock_and_a_volume_number_are_kept_where_there_is_room(extension):
    disk = round_trip(open_image(vector("pattern-locked.2mg")).disk, extension)
    assert disk.write_protected
    assert disk.sectors(34)[15].volume == 200
    assert not round_trip(pattern_disk(), extension).write_protected


@pytest.mark.parametrize("extension", ["nib", "woz"])
def test_blank_tracks_and_damage_are_kept_where_there_is_room(extension):
    disk = scratch(pattern_disk(), 9, 4)
    disk.place(4 * 20, None)
    copy = round_trip(disk, extension)
    assert copy.tracks[4 * 20] is None
    assert copy.sectors(9) == disk.sectors(9)


def test_a_track_too_long_for_a_nib_is_refused():
    disk = pattern_disk()
    disk.place(0, Track.from_sectors(0, [bytes([n]) * 256 for n in range(20)]))
    with pytest.raises(DiskError, match="track 0 does not fit in 6,656 nibbles"):
        encoded(disk, "nib")


def test_a_2mg_of_version_0_with_only_a_block_count_is_read():
    data = bytearray(vector("pattern-locked.2mg").read_bytes())
    data[10:12], data[28:32] = bytes(2), bytes(4)
    assert decode_image(bytes(data), "a.2mg").disk.to_sectors() == pattern()


def test_a_2mg_of_nibbles_is_read():
    nibbles = vector("pattern.nib").read_bytes()
    header = struct.pack("<4s4sHHIIIII32x", b"2IMG", b"TEST", 64, 1, 2, 0, 0, 64, len(nibbles))
    assert decode_image(header + nibbles, "a.2mg").disk.to_sectors() == pattern()


def flux_woz(times):
    """A WOZ 2.1 file whose track 0 is flux."""
    info = struct.pack("<5B55x", 3, 1, 0, 0, 0)
    blocks = -(-len(times) // 512)
    table = struct.pack("<HHI", 3, blocks, len(times)).ljust(1280, b"\0")
    chunks = {
        b"INFO": info,
        b"TMAP": b"\xff" * 160,
        b"TRKS": table + times.ljust(512 * blocks, b"\0"),
        b"FLUX": b"\0".ljust(160, b"\xff"),
    }
    body = b"".join(name + struct.pack("<I", len(data)) + data for name, data in chunks.items())
    return b"WOZ2\xff\n\r\n" + bytes(4) + body


@pytest.mark.parametrize("ticks", [31.36, 26.13])
def test_a_flux_track_is_read_in_the_standards_ticks_or_in_mames(ticks):
    track = pattern_disk().tracks[0]
    runs = (len(zeros) + 1 for zeros in track.digits().split("1"))
    times = bytes(round(run * ticks) + index % 5 - 2 for index, run in enumerate(runs))
    cut = next(i for i in range(5000, 6000) if times[i] > 1.5 * ticks)
    cut_in_two = bytes([times[cut] - 26]) + times[cut + 1 :] + times[:cut] + bytes([26])
    for flux in (b"\xff" + times, cut_in_two):
        assert decode_image(flux_woz(flux), "a.woz").disk.sectors(0) == track.sectors()


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.binary(max_size=20))
def test_any_flux_gives_a_track_of_about_one_turn_or_none(times):
    track = decode_image(flux_woz(times), "a.woz").disk.tracks[0]
    assert track is None or 51_000 < track.bit_count < 51_050


def test_a_woz_with_no_checksum_is_read():
    data = vector("pattern-mame.woz").read_bytes()
    assert decode_image(data[:8] + bytes(4) + data[12:], "a.woz").disk.to_sectors() == pattern()


@pytest.mark.parametrize("name", ["pattern.nib", "pattern-mame.woz", "pattern-locked.2mg"])
def test_contents_outrank_a_wrong_extension(name):
    assert decode_image(vector(name).read_bytes(), "a.dsk").disk.to_sectors() == pattern()


def prodos_volume():
    blocks = bytearray(143_360)
    for block, links in {2: (0, 3), 3: (2, 4), 4: (3, 5), 5: (4, 0)}.items():
        struct.pack_into("<HH", blocks, 512 * block, *links)
    return bytes(blocks)


@pytest.mark.parametrize("name", ["blank-nodos.do", "files-virtualii.do", "prodos"])
@pytest.mark.parametrize(("real", "claimed"), [("po", "dsk"), ("dsk", "po")])
def test_a_file_system_gives_away_a_misnamed_order(name, real, claimed, tmp_path):
    image = decode_image(prodos_volume(), "a.po") if name == "prodos" else open_image(vector(name))
    assert not image.warnings
    (tmp_path / f"a.{claimed}").write_bytes(encoded(image.disk, real))
    with pytest.warns(DiskWarning, match="whatever the name says"):
        assert read_image(tmp_path / f"a.{claimed}").tracks == image.disk.tracks


def test_with_nothing_to_go_by_the_name_gives_the_order():
    assert open_image(vector("cpm-users.po")).description == "sectors in ProDOS order"


@pytest.mark.parametrize("extension", ["dsk", "po"])
def test_a_pascal_directory_gives_away_the_order(extension):
    image = decode_image(
        (bytes(1024) + b"\0\0\6\0\0\0\4WORK").ljust(143_360, b"\0"), f"a.{extension}"
    )
    assert image.description == "sectors in ProDOS order"
    assert "Pascal directory" in image.why_this_order


@pytest.mark.parametrize("extra", [256, 512, 4096 + 1024, 6 * 4096])
def test_an_image_with_extra_blocks_or_tracks_is_read(extra):
    data = pattern() + pattern()[:extra]
    image = decode_image(data, "a.dsk")
    assert image.disk.to_sectors() == data.ljust(40 * 4096, b"\0")[: 40 * 4096]
    assert len(image.warnings) == 1


@pytest.mark.parametrize("extension", ["hdv", "po", "2mg", "2img"])
def test_a_hard_disk_survives_each_format_that_can_hold_it(extension):
    blocks = (pattern() * 6)[:819_200]
    data = encoded(HardDisk.from_blocks(blocks), extension)
    assert data.endswith(blocks) and len(data) - len(blocks) == 64 * extension.startswith("2")
    assert decode_image(data, f"a.{extension}").disk.to_blocks() == blocks


@pytest.mark.parametrize("extension", ["dsk", "nib", "woz"])
def test_a_floppys_format_refuses_a_hard_disk(extension):
    with pytest.raises(DiskError, match="cannot hold a hard disk"):
        encoded(HardDisk.from_blocks(bytes(819_200)), extension)


@pytest.mark.parametrize("name", ["a.hdv", "a.po"])
def test_an_empty_hard_disk_of_a_nibble_images_size_is_still_a_hard_disk(name):
    assert decode_image(bytes(232_960), name).disk.block_count == 455


def test_a_disk_of_13_sectors_is_named_as_one():
    nibbles = vector("pattern.nib").read_bytes().replace(b"\xd5\xaa\x96", b"\xd5\xaa\xb5")
    assert "13 sectors (DOS 3.2)" in decode_image(nibbles, "a.nib").warnings[0]


def test_a_woz_keeps_its_bit_timing():
    data = changed("pattern-mame.woz", 59, bytes([28]))
    assert round_trip(decode_image(data, "a.woz").disk, "woz").bit_timing == 28


def test_bytes_that_happen_to_look_like_a_catalog_link_do_not_overrule_the_name():
    image = bytearray(pattern())
    start = 17 * 4096 + 256 * 5
    image[start + 1 : start + 3] = [17, 4]
    assert decode_image(bytes(image), "a.po").description == "sectors in ProDOS order"


def changed(name, offset, data):
    image = bytearray(vector(name).read_bytes())
    image[offset : offset + len(data)] = data
    if name.endswith("woz"):
        image[8:12] = struct.pack("<I", zlib.crc32(image[12:]))
    return bytes(image)


@pytest.mark.parametrize(
    ("name", "offset", "data", "message"),
    [
        ("pattern-mame.woz", 5, b"\r", "transfer as text"),
        ("pattern-mame.woz", 21, b"\2", "not a 5.25-inch disk"),
        ("pattern-mame.woz", 80, b"XMAP", "no whole TMAP chunk"),
        ("pattern-mame.woz", 88, b"\xf0", "names track 240"),
        ("pattern-mame.woz", 260, b"\xff\xff\xff\x7f", "more than it can hold"),
        ("pattern-woz1.woz", 88, b"\x30", "names track 48"),
        ("pattern-locked.2mg", 10, b"\2", "version 2 is newer"),
        ("pattern-locked.2mg", 12, b"\7", "unknown kind of data, 7"),
        ("pattern-locked.2mg", 24, b"\0\0\1", "cut off"),
    ],
)
def test_a_bad_header_is_refused_with_its_cause(name, offset, data, message):
    with pytest.raises(DiskError, match=message):
        decode_image(changed(name, offset, data), name)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(
    st.sampled_from(["pattern-mame.woz", "pattern-woz1.woz", "pattern-locked.2mg"]),
    st.integers(0, 300),
    st.binary(min_size=1, max_size=4),
    st.none() | st.integers(0, 2000),
)
def test_no_damage_to_a_header_ends_in_a_traceback(name, offset, data, length):
    try:
        disk = decode_image(changed(name, offset, data)[:length], name).disk
    except DiskError as error:
        assert "\n" not in str(error)
    else:
        assert len(disk.tracks) == 160


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.dictionaries(st.integers(0, 159), st.text("01", min_size=1, max_size=70), max_size=5))
def test_any_bits_at_any_quarter_track_survive_a_woz(recorded):
    disk = Disk.blank()
    for quarter, digits in recorded.items():
        disk.tracks[quarter] = Track.from_digits(digits)
    assert round_trip(disk, "woz") == disk
