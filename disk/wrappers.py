"""The wrappers in which Apple II files travel: each is taken off, or refused by name.

The layouts follow the MacBinary II standard, RFC 1740 (AppleSingle), and Apple II File Type Notes
$E0/$8000 (Binary II) and $E0/$0005 (DiskCopy 4.2). Oddities met: the first MacBinary has no
checksum, so only its zeros and sizes tell it, and a floppy's exact size outranks a wrong checksum;
macOS once wrote AppleSingle low byte first.
"""

import binascii
import struct
from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path, PurePosixPath
from typing import Final, NamedTuple

from usaaf.disk import archives
from usaaf.disk.errors import DiskError
from usaaf.disk.floppy import DISK_SIZE

MOST_LAYERS: Final = 4
RECORD: Final = 128  # MacBinary and Binary II pad to XMODEM's blocks
LONGEST_PADDING: Final = 1024
APPLE_SINGLE: Final = {b"\x00\x05\x16\x00": ">", b"\x00\x16\x05\x00": "<"}
DATA_FORK, REAL_NAME = 1, 3
BINARY_TWO: Final = b"\x0aGL"
SQUEEZED: Final = b"\x76\xff"
DISK_COPY_HEADER: Final = 84
WRAPPER_EXTENSIONS: Final = (".gz", ".bin", ".as", ".bny", ".bxy", ".macbin")

UNPACK: Final = "unpack it first"
CIDERPRESS: Final = "unpack it first, with CiderPress II for example"
# What is known by its first bytes, and what to do about it.
REFUSED: Final = {
    b"\x4e\xf5\x46\xe9\x6c\xe5": ("a ShrinkIt archive", CIDERPRESS),
    b"\x00\x05\x16\x07": ("an AppleDouble header", "give the file beside it, without the ._"),
    b"SIT!": ("a StuffIt archive", UNPACK),
    b"StuffIt (c)": ("a StuffIt archive", UNPACK),
    b"7z\xbc\xaf\x27\x1c": ("a 7-Zip archive", UNPACK),
    b"Rar!\x1a\x07": ("a RAR archive", UNPACK),
    b"\xfd7zXZ\x00": ("an xz archive", UNPACK),
    b"\x28\xb5\x2f\xfd": ("a Zstandard archive", UNPACK),
    b"\x1f\x9d\x90": ("a Unix compress archive", UNPACK),
    **{b"BZh%d1AY&SY" % level: ("a bzip2 archive", UNPACK) for level in range(1, 10)},
    b"version https://git-lfs": ("a Git LFS pointer", "fetch the file itself with git lfs pull"),
}
# These are text, and may follow the headers of a mail.
REFUSED_TEXTS: Final = {
    b"(This file must be converted with BinHex": ("in BinHex", CIDERPRESS),
    b"FiLeStArTfIlEsTaRt": ("in BinSCII", CIDERPRESS),
    b"begin 644 ": ("uuencoded", UNPACK),
}
MAIL_HEADERS: Final = 4096
TAR_MARK: Final = slice(257, 262)
APPLELINK_MARK: Final = slice(4, 9)


class Unwrapped(NamedTuple):
    """What was inside."""

    data: bytes
    name: str  # as its wrapper gives it, or else the outer name less the wrapper's extension
    wrappers: tuple[str, ...] = ()  # outermost first
    rewrap: Callable[[bytes], bytes] = bytes  # the whole file, with other contents


def read_file(path: Path) -> bytes:
    """A file as it is, unless it is too large."""
    try:
        with path.open("rb") as file:
            return archives.read_limited(file)
    except OSError as error:
        raise DiskError(f"{path}: {error.strerror}") from error
    except DiskError as error:
        raise DiskError(f"{path}: {error}") from error


def read_unwrapped(path: Path) -> bytes:
    """The contents of a user's file. A snapshot is itself a zip archive, and stays one."""
    data = read_file(path)
    try:
        return unwrap(data, path.name).data
    except DiskError as error:
        raise DiskError(f"{path}: {error}") from error


def extension(name: str) -> str:
    """In lower case, without its dot."""
    return PurePosixPath(name.lower()).suffix.removeprefix(".")


def unwrap(data: bytes, name: str, images: Collection[str] = ()) -> Unwrapped:
    """Take off every wrapper. Given the extensions of `images`, a zip may hold other files too."""
    whole = Unwrapped(data, name)
    for _ in range(MOST_LAYERS + 1):
        try:
            layer = _layer(whole.data, whole.name, images)
        except archives.DAMAGE as error:
            raise DiskError("the archive is damaged, cut off or locked with a password") from error
        if layer is None:
            return whole
        inner_name = layer.name if extension(layer.name) else _shorn(whole.name)
        rewrap = partial(_rewrap, whole.rewrap, layer.rewrap)
        whole = Unwrapped(layer.data, inner_name, whole.wrappers + layer.wrappers, rewrap)
    raise DiskError(f"the file is wrapped more than {MOST_LAYERS} times over; {UNPACK}")


def _shorn(name: str) -> str:
    path = PurePosixPath(name)
    return path.stem if path.suffix.lower() in WRAPPER_EXTENSIONS else name


def _rewrap(outer: Callable[[bytes], bytes], inner: Callable[[bytes], bytes], data: bytes) -> bytes:
    try:
        return outer(inner(data))
    except archives.DAMAGE as error:
        raise DiskError("another file in the archive is damaged or locked") from error


def _layer(data: bytes, name: str, images: Collection[str]) -> Unwrapped | None:
    if data.startswith(archives.GZIP_SIGNATURE):
        return Unwrapped(archives.gunzip(data), "", ("gzip",), partial(archives.gzip_with, data))
    if data.startswith(archives.ZIP_SIGNATURES):
        return _zip(data, name, images)
    if refusal := _refusal(data, name):
        raise DiskError("the file is {}; {}".format(*refusal))
    return _apple_single(data) or _binary_two(data) or _mac_binary(data) or _disk_copy(data)


def _refusal(data: bytes, name: str) -> tuple[str, str] | None:
    start = data[:MAIL_HEADERS]
    if start[TAR_MARK] == b"ustar":
        return "a tar archive", UNPACK
    if start[APPLELINK_MARK] == b"fZink":
        return "an AppleLink archive", CIDERPRESS
    if extension(name) == "sea":
        return "a self-extracting archive", CIDERPRESS
    found = [why for mark, why in REFUSED.items() if start.startswith(mark)]
    if b"\0" not in start:
        found += [why for mark, why in REFUSED_TEXTS.items() if mark in start]
    return found[0] if found else None


def _zip(data: bytes, name: str, images: Collection[str]) -> Unwrapped | None:
    with archives.open_zip(data) as archive:
        names, what = archives.file_names(archive), "file"
        if images:
            names, what = [n for n in names if extension(_shorn(n)) in images], "disk image"
        elif extension(name) != "zip" and any(extension(n) == "json" for n in names):
            return None  # a format of our own
        if not names:
            others = ", ".join(map(repr, archives.file_names(archive)[:3]))
            raise DiskError(f"the archive holds no {what}" + f", but has {others}" * bool(others))
        if len(names) > 1:
            raise DiskError(f"the archive holds {len(names)} {what}s; unpack the one you want")
        contents = archives.read_member(archive, names[0])
    return Unwrapped(contents, names[0], ("zip",), partial(archives.zip_with, data, names[0]))


def _part(data: bytes, start: int, size: int, name: bytes, wrapper: str) -> Unwrapped:
    """Contents that lie unchanged within their wrapper."""
    if start + size > len(data):
        raise DiskError(f"the {wrapper} file is cut off")

    def rewrap(contents: bytes) -> bytes:
        if len(contents) != size:
            raise DiskError(f"the image has outgrown its {wrapper} wrapper")
        return data[:start] + contents + data[start + size :]

    return Unwrapped(data[start : start + size], name.decode("mac_roman"), (wrapper,), rewrap)


def _counted(data: bytes, at: int) -> bytes:
    return data[at + 1 : at + 1 + data[at]]


def _is_name(text: bytes) -> bool:
    return 0 < len(text) < 64 and min(text) >= ord(" ")


def _padded(size: int) -> int:
    return -(-size // RECORD) * RECORD


def _apple_single(data: bytes) -> Unwrapped | None:
    if (order := APPLE_SINGLE.get(data[:4])) is None:
        return None
    try:
        (count,) = struct.unpack_from(f"{order}H", data, 24)
        table = (struct.unpack_from(f"{order}3I", data, 26 + 12 * n) for n in range(count))
        entries = {kind: (start, size) for kind, start, size in table}
    except struct.error:
        raise DiskError("the AppleSingle file is cut off") from None
    if DATA_FORK not in entries:
        raise DiskError("the AppleSingle file has no data fork")
    start, size = entries.get(REAL_NAME, (0, 0))
    return _part(data, *entries[DATA_FORK], data[start : start + min(size, 255)], "AppleSingle")


def _binary_two(data: bytes) -> Unwrapped | None:
    if len(data) < RECORD or not data.startswith(BINARY_TWO) or data[18] != 2:
        return None
    name, others = _counted(data, 23), data[127]
    if others:
        raise DiskError(f"the file is a Binary II archive of {others + 1} files; {CIDERPRESS}")
    if data[125] & 0xC0 or (name.endswith(b".QQ") and data.startswith(SQUEEZED, RECORD)):
        raise DiskError(f"the file is a squeezed Binary II archive; {CIDERPRESS}")
    size = int.from_bytes(data[20:23] + data[116:117], "little")
    return _part(data, RECORD, size, name, "Binary II")


def _mac_binary(data: bytes) -> Unwrapped | None:
    if len(data) < RECORD or data[0] or data[74] or data[82] or not _is_name(_counted(data, 1)):
        return None
    size, resources, second_header, checksum = struct.unpack_from(">II29xH2xH", data, 83)
    if checksum != binascii.crc_hqx(data[:124], 0) and not (size == DISK_SIZE < len(data)):
        spare = len(data) - RECORD - size - resources
        if any(data[101:RECORD]) or not size or not 0 <= spare < LONGEST_PADDING:
            return None
    return _part(data, RECORD + _padded(second_header), size, _counted(data, 1), "MacBinary")


def _disk_copy(data: bytes) -> Unwrapped | None:
    if data[82:DISK_COPY_HEADER] != b"\x01\x00" or data[0] > 63:
        return None
    size, tags = struct.unpack_from(">II", data, 64)
    spare = len(data) - DISK_COPY_HEADER - size - tags
    if not size or size % 512 or not 0 <= spare < LONGEST_PADDING:
        return None
    blocks = _part(data, DISK_COPY_HEADER, size, b"blocks.po", "DiskCopy 4.2")

    def rewrap(contents: bytes) -> bytes:
        whole, checksum = blocks.rewrap(contents), 0
        for (word,) in struct.iter_unpack(">H", contents):
            checksum = checksum + word & 0xFFFFFFFF
            checksum = checksum >> 1 | (checksum & 1) << 31
        return whole[:72] + checksum.to_bytes(4) + whole[76:]

    return blocks._replace(rewrap=rewrap)
