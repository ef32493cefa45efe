"""gzip (RFC 1952) and zip (PKWARE's APPNOTE.TXT), read within limits and written back in kind."""

import gzip
import io
import struct
import zipfile
import zlib
from copy import copy
from pathlib import PurePosixPath
from typing import IO, Final

from usaaf.disk.errors import DiskError

LARGEST_FILE: Final = 33 * 2**20  # packed or unpacked; the largest ProDOS volume is 32 MB
MOST_MEMBERS: Final = 10_000
GZIP_SIGNATURE: Final = b"\x1f\x8b\x08"
ZIP_SIGNATURES: Final = (b"PK\x03\x04", b"PK\x05\x06")
ZIP_ENTRY_SIGNATURE: Final = b"PK\x01\x02"
HAS_CHECK, HAS_EXTRA, HAS_NAME, HAS_COMMENT = 2, 4, 8, 16  # flags of a gzip header

# zipfile raises RuntimeError for a password, and the last three for nonsense in a header.
DAMAGE: Final = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    OSError,
    RuntimeError,
    ValueError,
    OverflowError,
    IndexError,
)


def read_limited(file: IO[bytes] | gzip.GzipFile) -> bytes:
    """All of a file, unless it is too large."""
    data = file.read(LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE:
        raise DiskError(f"the file is larger than the limit of {LARGEST_FILE >> 20} MB")
    return data


def gunzip(data: bytes) -> bytes:
    """What a gzip file holds."""
    if data.count(GZIP_SIGNATURE) > MOST_MEMBERS:  # empty ones would unpack slowly to nothing
        raise DiskError(f"the archive is over the limit of {MOST_MEMBERS:,} files")
    with gzip.GzipFile(fileobj=io.BytesIO(data)) as unpacked:
        return read_limited(unpacked)


def gzip_with(original: bytes, contents: bytes) -> bytes:
    """A gzip file with new contents under its old header, which has its name, date and comment."""
    flags, end = original[3], 10
    if flags & HAS_EXTRA:
        end += 2 + int.from_bytes(original[end : end + 2], "little")
    for text in HAS_NAME, HAS_COMMENT:
        if flags & text:
            end = original.index(0, end) + 1
    header = original[: end + 2 * bool(flags & HAS_CHECK)]
    trailer = struct.pack("<II", zlib.crc32(contents), len(contents))
    return header + zlib.compress(contents, wbits=-zlib.MAX_WBITS) + trailer


def open_zip(data: bytes) -> zipfile.ZipFile:
    """The members are counted first, since zipfile takes seconds to list a million."""
    if data.count(ZIP_ENTRY_SIGNATURE) > MOST_MEMBERS:
        raise DiskError(f"the archive is over the limit of {MOST_MEMBERS:,} files")
    return zipfile.ZipFile(io.BytesIO(data))


def file_names(archive: zipfile.ZipFile) -> list[str]:
    """Leaving out folders, and the "._" file of attributes that macOS adds beside each real one."""
    files = (member.filename for member in archive.infolist() if not member.is_dir())
    return [name for name in files if not PurePosixPath(name).name.startswith(("._", ".DS_"))]


def read_member(
    archive: zipfile.ZipFile, name: str | zipfile.ZipInfo, limit: int = LARGEST_FILE
) -> bytes:
    """One file of a zip archive, without ever unpacking more than `limit` bytes."""
    member = archive.getinfo(name) if isinstance(name, str) else name
    # zipfile unpacks bzip2 and LZMA with no bound, however little is asked for.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise DiskError("the archive uses an unusual compression; unpack it first")
    with archive.open(member) as file:
        data = file.read(limit + 1)
    if len(data) > limit:
        raise DiskError(f"{member.filename} is too large: the limit is {limit:,} bytes")
    return data


def zip_with(original: bytes, name: str, contents: bytes) -> bytes:
    """A zip archive with one file changed. The others, and all dates and comments, are kept."""
    result, room = io.BytesIO(), LARGEST_FILE
    with open_zip(original) as old, zipfile.ZipFile(result, "w") as new:
        new.comment = old.comment
        for member in old.infolist():
            if member.filename == name:
                data = contents
            else:
                data = read_member(old, member, room)
                room -= len(data)
            new.writestr(copy(member), data)
    return result.getvalue()
