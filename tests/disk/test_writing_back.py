"""Whatever the format, all that the program did not write stays as it was."""

import random
import struct
import zipfile
import zlib
from contextlib import suppress

import pytest

from support.archives import WRAPPERS, unzipped, zipped
from support.floppies import floptool, pattern, vector
from usaaf.disk import Disk, DiskError, HardDisk, Track, read_image, write_image
from usaaf.disk.files import decode_image, encode_image, open_image, open_medium, rewritten

EXTRAS = b"WRIT\x08\0\0\0hints..." + b"META\x0e\0\0\0notes\tKeep me\n" + b"XTRA\2\0\0\0??"
NEW = [bytes([sector]) * 256 for sector in range(16)]


def sealed(woz):
    return woz[:8] + struct.pack("<I", zlib.crc32(woz[12:])) + woz[12:]


def with_extras(name):
    woz = bytearray(vector(name).read_bytes() + EXTRAS)
    woz[23:25] = b"\1\0"  # synchronised, not cleaned
    woz[59] = 31 if woz[3:4] == b"2" else 0
    return sealed(bytes(woz))


def commented_2mg(kind=1, name="pattern.po"):
    body = vector(name).read_bytes()
    places = 70, len(body), 70 + len(body), 5, 75 + len(body), 3
    header = struct.pack("<4s4sHH9I16x", b"2IMG", b"XGS!", 64, 1, kind, 0x10000, 280, *places)
    return header + b"spare!" + body + b"notesown"


def misnamed_order():
    return encode_image(open_image(vector("files-virtualii.do")).disk, vector("pattern.po"))


IMAGES = {
    "one.woz": lambda: with_extras("pattern-woz1.woz"),
    "two.woz": lambda: with_extras("pattern-mame.woz"),
    "blocks.2mg": commented_2mg,
    "nibbles.2img": lambda: commented_2mg(2, "pattern-rotated.nib"),
    "rotated.nib": lambda: vector("pattern-rotated.nib").read_bytes(),
    "misnamed.dsk": misnamed_order,
    "padded.dsk": lambda: pattern() + b"\x1a" * 128,
    "short.dsk": lambda: pattern()[:-1],
    "36 tracks.dsk": lambda: pattern() + pattern()[:4096],
    "281 blocks.po": lambda: pattern() + pattern()[:512],
    "42 tracks.dsk": lambda: pattern() + pattern()[: 7 * 4096],
}


@pytest.fixture
def saved(tmp_path):
    def save(name, data):
        (tmp_path / name).write_bytes(data)
        return tmp_path / name

    return save


def written(path, track=9):
    """The disk as a drive leaves it, but with no memory of its file, as from a snapshot."""
    disk = open_image(path).disk
    new = Track.from_sectors(track, NEW)
    if old := disk.tracks[4 * track]:
        old.bits, old.bit_count = new.bits, new.bit_count
    else:
        disk.place(4 * track, new)
    disk.origin = None
    return disk


def sectors_of(disk):
    return {track: disk.sectors(track) for track in disk.recorded_tracks()}


@pytest.mark.parametrize("name", IMAGES)
def test_an_image_converted_to_its_own_format_is_the_same_file(saved, name):
    path = saved(name, IMAGES[name]())
    assert encode_image(open_image(path).disk, path.with_stem("copy")) == path.read_bytes()


@pytest.mark.parametrize("name", IMAGES)
def test_writing_back_changes_one_tracks_bytes_and_no_others(saved, name):
    before = IMAGES[name]()
    disk = written(saved(name, before))
    after = rewritten(saved(name, before), disk)
    assert decode_image(after, name).disk.sectors(9) == disk.sectors(9)
    changes = [at for at, pair in enumerate(zip(before, after, strict=True)) if len(set(pair)) > 1]
    if name.endswith("woz"):  # but for the checksum, and the track's length in the table
        changes = [at for at in changes if not (8 <= at < 12 or 256 + 72 + 4 <= at < 256 + 80)]
    assert changes[-1] - changes[0] < 6656


@pytest.mark.parametrize("name", ["one.woz", "two.woz", "blocks.2mg", "nibbles.2img", "padded.dsk"])
def test_an_image_that_gains_a_track_keeps_what_follows_its_tracks(saved, name):
    before = IMAGES[name]()
    path = saved(name, before)
    disk = written(path, track=35)
    after = rewritten(path, disk)
    assert sectors_of(decode_image(after, name).disk) == sectors_of(disk)
    assert after[:4] + after[-8:] == before[:4] + before[-8:]
    if after.startswith(b"2IMG"):
        assert after[int.from_bytes(after[32:36], "little") :] == b"notesown"


@pytest.mark.parametrize("name", ["empty-woz1.woz", "empty-woz2.woz"])
def test_floptool_reads_an_empty_woz_that_has_been_formatted(saved, name):
    path = saved(name, vector(name).read_bytes())
    path.write_bytes(rewritten(path, Disk.from_sectors(pattern())))
    assert path.read_bytes()[:4] == vector(name).read_bytes()[:4]
    assert floptool(path, path.with_suffix(".dsk")).read_bytes() == pattern()


@pytest.mark.slow
@pytest.mark.parametrize("name", ["one.woz", "two.woz", "blocks.2mg"])
def test_a_file_with_a_damaged_header_is_refused_or_written_back_rightly(saved, name):
    chance, whole, new = random.Random(name), IMAGES[name](), Track.from_sectors(9, NEW)
    for _ in range(25):
        data, at = bytearray(whole), chance.choice([chance.randrange(64), chance.randrange(400)])
        data[at] = chance.choice([0, 3, 36, 255])
        path = saved(name, sealed(bytes(data)) if name.endswith("woz") else data)
        with suppress(DiskError):
            disk = open_image(path).disk
            disk.place(36, new)
            path.write_bytes(rewritten(path, disk))
            assert open_image(path).disk.tracks == disk.tracks


def test_a_woz_track_is_not_written_over_bits_that_another_shares(saved):
    data = bytearray(IMAGES["two.woz"]())
    data[256 + 80 : 256 + 88] = data[256 + 72 : 256 + 80]
    path = saved("a.woz", sealed(bytes(data)))
    disk = written(path)
    assert decode_image(rewritten(path, disk), "a.woz").disk.tracks == disk.tracks


def test_a_woz_in_a_file_called_dsk_stays_a_woz_but_converts_to_a_true_dsk(saved):
    path = saved("a.dsk", IMAGES["two.woz"]())
    assert rewritten(path, written(path)).endswith(EXTRAS)
    assert encode_image(read_image(path), path.with_name("b.dsk")) == pattern()
    assert encode_image(read_image(path), path.with_name("b.woz")) == path.read_bytes()


def test_a_misnamed_order_is_put_right_if_the_disk_no_longer_gives_it_away(saved):
    path = saved("a.dsk", misnamed_order())
    assert rewritten(path, Disk.from_sectors(pattern())) == pattern()


def test_tracks_that_no_drive_can_reach_are_not_dropped_by_a_conversion(saved):
    path = saved("a.dsk", IMAGES["42 tracks.dsk"]())
    with pytest.raises(DiskError, match="8,192 bytes past the last track"):
        write_image(open_image(path).disk, path.with_suffix(".woz"))


@pytest.mark.parametrize("wrapper", WRAPPERS)
def test_a_wrapper_stays_on(saved, wrapper):
    wrap = WRAPPERS[wrapper]
    path = saved("a.dsk", wrap(pattern(), "A.DSK"))
    disk = written(path)
    after, expected = rewritten(path, disk), wrap(disk.to_sectors(), "A.DSK")
    assert decode_image(after, "a.dsk")[:2] == decode_image(expected, "a.dsk")[:2]
    if wrapper != "zip":
        header = 16 if "gzip" in wrapper else None
        assert after[:header] == expected[:header]


def test_a_zip_keeps_its_other_files_and_its_comment(saved):
    path = saved("a.zip", zipped({"README": "hi", "a/a.dsk": pattern()}))
    with zipfile.ZipFile(path, "a") as archive:
        archive.comment = b"from a friend"
    disk = read_image(path)
    disk.place(36, Track.from_sectors(9, NEW))
    write_image(disk, path)
    assert unzipped(path.read_bytes()) == {"README": b"hi", "a/a.dsk": disk.to_sectors()}
    assert path.read_bytes().endswith(b"from a friend")


def test_an_image_may_not_outgrow_its_wrapper(saved):
    path = saved("a.dsk", WRAPPERS["MacBinary II"](pattern(), "A.DSK"))
    with pytest.raises(DiskError, match="outgrown its MacBinary wrapper"):
        rewritten(path, written(path, track=35))


@pytest.mark.parametrize("name", ["a.hdv", "a.po", "a.2mg"])
def test_a_hard_disk_is_written_back_block_for_block(saved, name):
    plain = encode_image(HardDisk.from_blocks(bytes(819_200)), saved(name, b""))
    path = saved(name, plain + b"tail")
    disk = open_medium(path).disk
    disk.write(1599, b"N" * 512)
    assert rewritten(path, disk) == plain[:-512] + b"N" * 512 + b"tail"
