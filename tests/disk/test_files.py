"""Images as people have them, and writing that never leaves half a file."""

import errno
import gzip
import os
import zipfile
from contextlib import nullcontext
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.archives import zipped
from support.floppies import pattern, pattern_disk, scratch, vector
from usaaf.disk import Disk, DiskError, DiskWarning, read_image, write_image
from usaaf.disk.files import decode_image


def saved(folder, name, data):
    (folder / name).write_bytes(data)
    return folder / name


def test_an_extension_may_be_in_capitals(tmp_path):
    write_image(pattern_disk(), tmp_path / "GAME.PO")
    assert (tmp_path / "GAME.PO").read_bytes() == vector("pattern.po").read_bytes()
    assert read_image(tmp_path / "GAME.PO").to_sectors() == pattern()


def test_a_gzipped_image_takes_its_order_from_the_inner_extension(tmp_path):
    path = saved(tmp_path, "Game.PO.GZ", gzip.compress(vector("pattern.po").read_bytes(), 1))
    assert read_image(path).to_sectors() == pattern()


def test_the_one_image_in_a_zip_is_found_among_other_files(tmp_path):
    files = {"README": "hi", "__MACOSX/._a.po": "x", "a/a.po": vector("pattern.po").read_bytes()}
    assert read_image(saved(tmp_path, "a.zip", zipped(files))).to_sectors() == pattern()


def test_a_few_bytes_too_many_are_dropped_with_a_warning(tmp_path):
    with pytest.warns(DiskWarning, match="a.dsk: the image is 128 bytes too long"):
        disk = read_image(saved(tmp_path, "a.dsk", pattern() + b"\x1a" * 128))
    assert disk.to_sectors() == pattern()


def test_a_few_bytes_too_few_become_zeros_with_a_warning(tmp_path):
    with pytest.warns(DiskWarning, match="1 byte short"):
        disk = read_image(saved(tmp_path, "a.dsk", pattern()[:-1]))
    assert disk.to_sectors() == pattern()[:-1] + b"\0"


def flipped(data, offset):
    return data[:offset] + bytes([data[offset] ^ 1]) + data[offset + 1 :]


def woz():
    return vector("pattern-mame.woz").read_bytes()


REFUSALS = {
    "the file is empty": ("a.dsk", bytes),
    "cut off: 70,000 bytes where 143,360": ("a.dsk", lambda: pattern()[:70_000]),
    "cut off: 143,104 bytes": ("a.po", lambda: pattern()[:-256]),
    "cut off: 200,000 bytes where 232,960": ("a.nib", lambda: b"\xff" * 200_000),
    "cut off within its TRKS chunk": ("a.woz", lambda: woz()[:100_000]),
    "over the limit of 10,000 files": (
        "a.zip",
        lambda: zipped({f"{n}": "" for n in range(10_001)}),
    ),
    "cut off within its header": ("a.2mg", lambda: b"2IMG...."),
    "not a 5.25-inch disk image, or too long: 819,200 bytes": ("a.dsk", lambda: bytes(819_200)),
    "a hard disk of 1,600 blocks, not a 5.25-inch disk": ("a.po", lambda: bytes(819_200)),
    "not whole blocks of 512": ("a.hdv", lambda: bytes(819_100)),
    "13-sector disk": ("a.d13", lambda: bytes(116_480)),
    "a web page": ("a.dsk", lambda: b"\n<!doctype html>".ljust(143_360)),
    "not a disk image of a known kind": ("a.txt", lambda: b"hello"),
    "not a WOZ image": ("a.woz", lambda: b"<html>"),
    "WOZ checksum is wrong": ("a.woz", lambda: flipped(woz(), 5000)),
    "archive is damaged": ("a.dsk.gz", lambda: gzip.compress(pattern(), 1)[:999]),
    "holds no disk image": ("a.zip", lambda: zipped({"README": "hi"})),
    "holds 2 disk images": ("a.zip", lambda: zipped({"1.dsk": "a", "2.dsk": "b"})),
    "unusual compression": ("a.zip", lambda: zipped({"1.dsk": "a"}, zipfile.ZIP_BZIP2)),
    "larger than the limit of 33 MB": ("a.dsk.gz", lambda: gzip.compress(bytes(34 << 20), 1)),
}


@pytest.mark.parametrize("message", REFUSALS)
def test_a_bad_file_is_refused_by_name_and_cause(message, tmp_path):
    name, contents = REFUSALS[message]
    with pytest.raises(DiskError, match=f"{name}: .*{message}"):
        read_image(saved(tmp_path, name, contents()))


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(DiskError, match=r"gone\.dsk: No such file"):
        read_image(tmp_path / "gone.dsk")


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.booleans(), st.integers(0, 130), st.binary(min_size=1, max_size=3))
def test_no_damage_to_an_archive_ends_in_a_traceback(is_zip, offset, junk):
    data = zipped({"a.dsk": bytes(99)}) if is_zip else gzip.compress(bytes(99), mtime=0)
    with pytest.raises(DiskError):
        decode_image(data[:offset] + junk + data[offset + len(junk) :], "a.dsk.gz")


def test_a_read_only_file_is_a_protected_disk_and_is_not_replaced_even_by_root(tmp_path):
    path = saved(tmp_path, "a.dsk", pattern())
    assert not read_image(path).write_protected
    path.chmod(0o444)
    assert read_image(path).write_protected
    with pytest.raises(DiskError, match="the file is read-only"):
        write_image(Disk.blank(), path)
    assert path.read_bytes() == pattern()


def test_a_read_only_folder_is_refused(tmp_path):
    tmp_path.chmod(0o555)
    with pytest.raises(DiskError, match="the folder is read-only"):
        write_image(Disk.blank(), tmp_path / "a.woz")


def test_a_full_folder_leaves_the_old_file_and_no_other(tmp_path, monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    path = saved(tmp_path, "a.dsk", pattern())
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(DiskError, match=r"a\.dsk: No space left"):
        write_image(Disk.blank(), path)
    assert list(tmp_path.iterdir()) == [path]
    assert path.read_bytes() == pattern()


@pytest.mark.parametrize("refusals", [1, 5, 6])
def test_a_refused_rename_is_tried_again_for_a_while(tmp_path, monkeypatch, refusals):
    path, left, rename = saved(tmp_path, "a.dsk", bytes(143_360)), [None] * refusals, Path.replace

    def scanned(draft, target):
        if left and not left.pop():
            raise PermissionError(errno.EACCES, "Access is denied")
        rename(draft, target)

    monkeypatch.setattr(Path, "replace", scanned)
    monkeypatch.setattr("time.sleep", lambda _: None)
    with pytest.raises(DiskError, match="Access is denied") if refusals > 5 else nullcontext():
        write_image(pattern_disk(), path)
    assert (path.read_bytes() == pattern(), list(tmp_path.iterdir())) == (refusals <= 5, [path])


def test_drafts_of_killed_writers_are_cleared_away_but_not_fresh_ones_or_others_files(tmp_path):
    names = [f".{'a' * 16}.part", f".{'b' * 16}.part", ".download.part"]
    old, fresh, foreign = (saved(tmp_path, name, b"") for name in names)
    for path in old, foreign:
        os.utime(path, (0, 0))
    write_image(Disk.blank(), tmp_path / "a.woz")
    assert (old.exists(), fresh.exists(), foreign.exists()) == (False, True, True)


def test_a_write_that_would_lose_a_sector_writes_nothing(tmp_path):
    with pytest.raises(DiskError, match="would lose data, as track 9, sector 4 is damaged"):
        write_image(scratch(pattern_disk(), 9, 4), tmp_path / "a.dsk")
    assert not list(tmp_path.iterdir())


def test_writing_through_a_link_keeps_the_link_and_the_files_mode(tmp_path):
    path = saved(tmp_path, "a.dsk", bytes(143_360))
    path.chmod(0o600)
    (tmp_path / "link.dsk").symlink_to(path)
    write_image(pattern_disk(), tmp_path / "link.dsk")
    assert (tmp_path / "link.dsk").is_symlink()
    assert (path.read_bytes(), path.stat().st_mode & 0o777) == (pattern(), 0o600)


def test_an_unknown_extension_is_not_written(tmp_path):
    with pytest.raises(DiskError, match=r"must end in one of \.2img, \.2mg, \.do"):
        write_image(Disk.blank(), tmp_path / "a.img")
