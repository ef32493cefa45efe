"""Images as they are downloaded: gzipped, or zipped with whatever else came along."""

import gzip
import io
import zipfile
import zlib
from pathlib import PurePosixPath
from typing import IO, Final

from usaaf.disk.errors import DiskError
from usaaf.disk.formats import FORMATS

LARGEST_FILE: Final = 16 * 2**20  # packed or unpacked; the largest real images are about 1 MB
MOST_MEMBERS: Final = 10_000
GZIP_SIGNATURE: Final = b"\x1f\x8b\x08"
ZIP_SIGNATURES: Final = (b"PK\x03\x04", b"PK\x05\x06")
ZIP_ENTRY_SIGNATURE: Final = b"PK\x01\x02"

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


def is_archive(data: bytes) -> bool:
    return data.startswith((GZIP_SIGNATURE, *ZIP_SIGNATURES))


def extension(name: str) -> str:
    """The image's extension, in lower case: `dsk` for GAME.DSK.GZ."""
    return PurePosixPath(name.lower().removesuffix(".gz")).suffix.removeprefix(".")


def unpack(data: bytes, name: str) -> tuple[bytes, str]:
    """The one image in an archive, and its name."""
    try:
        if data.startswith(GZIP_SIGNATURE):
            with gzip.GzipFile(fileobj=io.BytesIO(data)) as unpacked:
                return read_limited(unpacked), name
        with open_zip(data) as archive:
            member = _only_image(archive.namelist())
            if archive.getinfo(member).compress_type not in (0, zipfile.ZIP_DEFLATED):
                raise DiskError("the archive uses an unusual compression; unpack it first")
            with archive.open(member) as file:
                return read_limited(file), member
    except DAMAGE as error:
        raise DiskError("the archive is damaged, cut off or locked with a password") from error


def open_zip(data: bytes) -> zipfile.ZipFile:
    """The members are counted first, since zipfile takes seconds to list a million."""
    if data.count(ZIP_ENTRY_SIGNATURE) > MOST_MEMBERS:
        raise DiskError(f"the archive is over the limit of {MOST_MEMBERS:,} files")
    return zipfile.ZipFile(io.BytesIO(data))


def read_limited(file: IO[bytes] | gzip.GzipFile) -> bytes:
    data = file.read(LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE:
        raise DiskError(f"the file is larger than the limit of {LARGEST_FILE >> 20} MB")
    return data


def _only_image(names: list[str]) -> str:
    # macOS adds a "._" file of attributes beside each real one.
    images = [
        name
        for name in names
        if extension(name) in FORMATS and not PurePosixPath(name).name.startswith("._")
    ]
    if not images:
        raise DiskError("the archive holds no disk image")
    if len(images) > 1:
        raise DiskError(f"the archive holds {len(images)} disk images; unpack the one you want")
    return images[0]


def read_member(archive: zipfile.ZipFile, name: str, limit: int = LARGEST_FILE) -> bytes:
    """One file of a zip archive, without ever unpacking more than `limit` bytes."""
    # zipfile unpacks bzip2 and LZMA with no bound, however little is asked for.
    if archive.getinfo(name).compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise DiskError("the archive uses an unusual compression; unpack it first")
    with archive.open(name) as member:
        data = member.read(limit + 1)
    if len(data) > limit:
        raise DiskError(f"{name} is too large: the limit is {limit:,} bytes")
    return data
