"""Reading and writing image files, whatever their format."""

import os
import secrets
import stat
import sys
import warnings
from pathlib import Path
from typing import Final

from usaaf.disk import archives
from usaaf.disk.errors import DiskError, DiskWarning
from usaaf.disk.floppy import Disk
from usaaf.disk.formats import FORMATS
from usaaf.disk.formats.image import Image

ANY_WRITE_BIT: Final = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH
EXTENSIONS: Final = ", ".join(f".{extension}" for extension in sorted(FORMATS))


def read_image(path: str | os.PathLike[str]) -> Disk:
    """Read a dsk, do, po, 2mg, nib or woz file, which may be gzipped or zipped.

    The disk is write-protected if the image is locked or the file is read-only.
    """
    path = Path(path)
    image = open_image(path)
    for warning in image.warnings:
        warnings.warn(f"{path}: {warning}", DiskWarning, stacklevel=2)
    image.disk.write_protected |= is_read_only(path)
    return image.disk


def write_image(disk: Disk, path: str | os.PathLike[str]) -> None:
    """Write the format that the extension names: the whole file, or nothing at all."""
    path = Path(path)
    write_atomically(path, encode_image(disk, path))


def open_image(path: Path) -> Image:
    """The disk in a file, with what was learnt in reading it."""
    try:
        with path.open("rb") as file:
            return decode_image(archives.read_limited(file), path.name)
    except OSError as error:
        raise DiskError(f"{path}: {error.strerror}") from error
    except DiskError as error:
        raise DiskError(f"{path}: {error}") from error


def decode_image(data: bytes, name: str) -> Image:
    """Contents outrank the name, which settles only what they leave open."""
    if archives.is_archive(data):
        data, name = archives.unpack(data, name)
    if not data:
        raise DiskError("the file is empty")
    named = FORMATS.get(archives.extension(name))
    found = next((format for format in FORMATS.values() if format.recognises(data)), named)
    if found is None:
        raise DiskError(f"not a disk image of a known kind ({EXTENSIONS})")
    return (named if named and named.recognises is found.recognises else found).decode(data)


def encode_image(disk: Disk, path: Path) -> bytes:
    format = FORMATS.get(path.suffix.lower().removeprefix("."))
    if format is None:
        raise DiskError(f"{path}: the name must end in one of {EXTENSIONS}")
    try:
        return format.encode(disk)
    except DiskError as error:
        raise DiskError(f"{path}: would lose data, as {error}; a .woz keeps it all") from error


def is_read_only(path: Path) -> bool:
    """By the mode bits too, since root may write to anything."""
    if sys.platform == "win32" and path.is_dir():
        return False  # there the flag only marks a folder with an icon, such as Documents
    return not (path.stat().st_mode & ANY_WRITE_BIT and os.access(path, os.W_OK))


def write_atomically(path: Path, data: bytes) -> None:
    """Write beside the file and rename, so that a crash or a full disk leaves the old one whole."""
    target = Path(os.path.realpath(path))  # a link stays a link
    draft = target.with_name(f".{secrets.token_hex(8)}.part")
    try:
        exists = target.exists()
        if exists and not target.is_file():
            raise DiskError(f"{path}: not an ordinary file")
        if exists and is_read_only(target):
            raise DiskError(f"{path}: the file is read-only")
        if is_read_only(target.parent):
            raise DiskError(f"{path}: the folder is read-only")
        file = draft.open("xb")
        try:
            with file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if exists:
                draft.chmod(stat.S_IMODE(target.stat().st_mode))
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise DiskError(f"{path}: {error.strerror}") from error
