"""A file in a wrapper is unwrapped or refused by name: never misread."""

import bz2
import gzip
import io
import lzma
import random
import struct
import tarfile

import pytest

from support.archives import WRAPPERS, binary_two, mac_binary, zipped
from support.floppies import pattern, vector
from usaaf.disk import DiskError, read_image
from usaaf.disk.files import decode_image, open_medium, rewritten
from usaaf.disk.wrappers import read_unwrapped

SHRINKIT = b"\x4e\xf5\x46\xe9\x6c\xe5"


@pytest.fixture
def saved(tmp_path):
    def save(name, data):
        (tmp_path / name).write_bytes(data)
        return tmp_path / name

    return save


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("wrapper", WRAPPERS)
@pytest.mark.parametrize("name", ["pattern.dsk", "pattern.po", "pattern.nib", "pattern-locked.2mg"])
def test_a_wrapped_image_gives_the_same_disk(saved, wrapper, name):
    path = saved(name, WRAPPERS[wrapper](vector(name).read_bytes(), name.upper()))
    assert read_image(path).to_sectors() == pattern()


def test_the_name_within_a_wrapper_gives_the_order(saved):
    path = saved("download.bin", mac_binary(vector("pattern.po").read_bytes(), "Game.po"))
    assert read_image(path).to_sectors() == pattern()


@pytest.mark.parametrize("wrapper", WRAPPERS)
def test_a_wrapped_rom_gives_the_same_bytes(saved, wrapper):
    rom = random.Random(1).randbytes(12_288)
    assert read_unwrapped(saved("a.rom", WRAPPERS[wrapper](rom, "APPLE2.ROM"))) == rom


def test_a_plain_file_is_not_taken_for_a_wrapper_nor_a_snapshot_for_a_zip(saved):
    chance = random.Random(1)
    sparse = (bytes(chance.choices(b"\0\0\0\0\1A", k=chance.randrange(400))) for _ in range(300))
    for data in [*sparse, bytes(2048), zipped({"snapshot.json": "{}", "memory.bin": ""})]:
        assert read_unwrapped(saved("a", data)) == data


def tarred(data):
    file = io.BytesIO()
    with tarfile.open(fileobj=file, mode="w:gz") as archive:
        member = tarfile.TarInfo("a.dsk")
        member.size = len(data)
        archive.addfile(member, io.BytesIO(data))
    return file.getvalue()


REFUSALS = {
    "a ShrinkIt archive": lambda: SHRINKIT.ljust(143_360, b"\1"),
    "is a ShrinkIt archive": lambda: binary_two(SHRINKIT + bytes(99), "A.SHK"),
    "Binary II archive of 3 files": lambda: binary_two(b"one", "A", others=2),
    "squeezed Binary II": lambda: binary_two(b"\x76\xff..", "A.QQ"),
    "AppleDouble": lambda: b"\0\x05\x16\x07\0\2\0\0".ljust(4096, b"\0"),
    "BinHex": lambda: b"From: a friend\r\r(This file must be converted with BinHex 4.0)\r:",
    "BinSCII": lambda: b"FiLeStArTfIlEsTaRt\n",
    "StuffIt": lambda: mac_binary(b"SIT!\0\1", "A.sit"),
    "AppleLink": lambda: b"\1\0\1\0fZink",
    "self-extracting": lambda: binary_two(b"program", "A.SEA"),
    "bzip2": lambda: bz2.compress(b"a"),
    "xz": lambda: lzma.compress(b"a"),
    "tar": lambda: tarred(b"a"),
    "Git LFS": lambda: b"version https://git-lfs.github.com/spec/v1\n",
    "MacBinary file is cut off": lambda: mac_binary(pattern(), "A.DSK")[:143_360],
    "wrapped more than 4 times": lambda: nested(5),
    "limit of 10,000 files": lambda: gzip.compress(b"") * 10_001,
    "too large": lambda: zipped({"a.dsk": bytes(34 << 20)}),
}


def nested(depth):
    return gzip.compress(nested(depth - 1)) if depth else b"a"


@pytest.mark.parametrize("message", REFUSALS)
def test_what_cannot_be_unwrapped_is_refused_by_name(saved, message):
    path = saved("a.dsk", REFUSALS[message]())
    for read in read_image, read_unwrapped:
        with pytest.raises(DiskError, match=f"a.dsk: .*{message}"):
            read(path)


def test_a_diskcopy_image_is_a_hard_disk_whose_checksum_follows_a_write(saved):
    header = b"\4Disk".ljust(64, b"\0") + struct.pack(">4I", 819_200, 0, 0, 0) + b"\1\x24\1\0"
    path = saved("a.image", header + bytes(819_200))
    disk = open_medium(path).disk
    disk.write(1599, bytes(510) + b"\0\3")  # the last word: 3, rotated right once
    assert rewritten(path, disk) == header[:72] + b"\x80\0\0\1" + header[76:] + disk.to_blocks()


@pytest.mark.parametrize("wrapper", WRAPPERS)
def test_no_damage_to_a_wrapper_ends_in_a_traceback(wrapper):
    data, chance = WRAPPERS[wrapper](bytes(99), "A.DSK"), random.Random(1)
    for _ in range(300):
        at = chance.randrange(min(len(data), 130))
        rest = chance.choice([b"", chance.randbytes(1) + data[at + 1 :]])
        with pytest.raises(DiskError):
            decode_image(data[:at] + rest, "a.dsk")


@pytest.mark.parametrize("resources", [b"", b"R" * 100, b"R" * 286])
def test_a_floppy_is_found_in_a_mac_binary_whose_checksum_is_wrong(saved, resources):
    sectors = random.Random(1).randbytes(143_360)
    wrapped = bytearray(mac_binary(sectors, "game.dsk", resources=resources))
    wrapped[73] ^= 1  # a flag of the Finder's
    assert read_image(saved("game.dsk", wrapped)).to_sectors() == sectors


@pytest.mark.parametrize("header", [4, 64, 512])
@pytest.mark.parametrize("sign", ["catalog", "our mark"])
def test_a_header_of_no_known_wrapper_is_refused_where_the_contents_show_it(saved, header, sign):
    sectors = bytearray(143_360)
    if sign == "catalog":
        for sector in range(2, 16):
            at = (17 * 16 + sector) * 256 + 1
            sectors[at : at + 2] = 17, sector - 1
    else:
        sectors[7 * 256 : 7 * 256 + 9] = b"PHYSICAL\1"
    with pytest.raises(DiskError, match=f"header of {header} bytes"):
        read_image(saved("game.dsk", b"Z" * header + sectors))
    assert open_medium(saved("game.dsk", sectors + b"Z" * header)).warnings


def test_an_unknown_header_before_a_disk_that_boots_but_has_no_catalog_is_refused(tmp_path):
    sectors = b"\x01" + bytes(index % 251 for index in range(143_359))
    (tmp_path / "game.dsk").write_bytes(b"HEADER".ljust(50) + sectors)
    with pytest.raises(DiskError, match="begins with a header of 50 bytes"):
        read_image(tmp_path / "game.dsk")
