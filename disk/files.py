"""Reading and writing image files, whatever their format and wrappers."""

import os
import warnings
from pathlib import Path
from typing import Final, cast

from usaaf.disk.atomic import is_read_only as is_read_only
from usaaf.disk.atomic import write_atomically as write_atomically
from usaaf.disk.errors import DiskError, DiskWarning
from usaaf.disk.floppy import Disk
from usaaf.disk.formats import BY_EXTENSION, Format, identify
from usaaf.disk.formats.image import Image, Medium
from usaaf.disk.hard_disk import HardDisk
from usaaf.disk.origin import Origin
from usaaf.disk.wrappers import Unwrapped, extension, read_file, unwrap

EXTENSIONS: Final = ", ".join(f".{name}" for name in sorted(BY_EXTENSION))


def read_image(path: str | os.PathLike[str]) -> Disk:
    """Read a floppy from a dsk, do, po, 2mg, nib or woz file, which may be wrapped.

    The disk is write-protected if the image is locked or the file is read-only.
    """
    return _as_floppy(read_medium(path), Path(path))


def read_medium(path: str | os.PathLike[str]) -> Medium:
    """As `read_image`, but the file may be a hard disk's."""
    path = Path(path)
    image = open_medium(path)
    for warning in image.warnings:
        warnings.warn(f"{path}: {warning}", DiskWarning, stacklevel=3)
    image.disk.write_protected |= is_read_only(path)
    return image.disk


def write_image(disk: Medium, path: str | os.PathLike[str]) -> None:
    """Write the format that the extension names: the whole file, or nothing at all.

    A disk that was read from that format keeps all else that its file held.
    """
    path = Path(path)
    write_atomically(path, encode_image(disk, path))


def open_image(path: Path) -> Image[Disk]:
    """The floppy in a file, with what was learnt in reading it."""
    image = open_medium(path)
    _as_floppy(image.disk, path)
    return cast(Image[Disk], image)


def open_medium(path: Path) -> Image[Medium]:
    """The floppy or hard disk in a file, with what was learnt in reading it."""
    data = read_file(path)
    try:
        image = decode_image(data, path.name)
    except DiskError as error:
        raise DiskError(f"{path}: {error}") from error
    image.disk.origin = Origin(path.absolute(), data)
    return image


def _as_floppy(disk: Medium, path: Path) -> Disk:
    if isinstance(disk, HardDisk):
        raise DiskError(f"{path}: a hard disk of {len(disk.blocks):,} blocks, not a 5.25-inch disk")
    return disk


def _identified(data: bytes, name: str) -> tuple[Unwrapped, Format]:
    inner = unwrap(data, name, BY_EXTENSION)
    if not inner.data:
        raise DiskError("the file is empty")
    format = identify(inner.data, extension(inner.name))
    if format is None:
        raise DiskError(f"not a disk image of a known kind ({EXTENSIONS})")
    return inner, format


def decode_image(data: bytes, name: str) -> Image[Medium]:
    """Contents outrank the name, which settles only what they leave open."""
    inner, format = _identified(data, name)
    image = format.decode(inner.data)
    if isinstance(image.disk, Disk) and (first := image.disk.tracks[0]) and first.has_13_sectors():
        warning = "the disk has 13 sectors (DOS 3.2), and boots only with such a card's --boot-prom"
        image = image._replace(warnings=(*image.warnings, warning))
    return image._replace(description=" in ".join([image.description, *inner.wrappers[::-1]]))


def encode_image(disk: Medium, path: Path) -> bytes:
    """What `write_image` writes."""
    named = BY_EXTENSION.get(extension(path.name))
    try:
        if disk.origin and (data := _in_its_own_format(disk, disk.origin, path, named)):
            return data
        if named:
            return named.encode(disk)
    except DiskError as error:
        raise _loss(disk, path, error) from error
    raise DiskError(f"{path}: the name must end in one of {EXTENSIONS}")


def rewritten(path: Path, disk: Medium) -> bytes:
    """The file as it is now, changed only where `disk` differs from the disk that it holds."""
    data = read_file(path)
    try:
        return _updated(data, *_identified(data, path.name), disk)
    except DiskError as error:
        raise _loss(disk, path, error) from error


def _updated(data: bytes, inner: Unwrapped, format: Format, disk: Medium) -> bytes:
    contents = format.update(inner.data, disk)
    return data if contents == inner.data else inner.rewrap(contents)


def _in_its_own_format(disk: Medium, old: Origin, path: Path, named: Format | None) -> bytes | None:
    """The wrappers stay on only for the same file, or for a name like .zip that asks for them."""
    inner, format = _identified(old.data, old.path.name)
    suffixes = slice(-2 if extension(path.name) == "gz" else -1, None)
    is_named_alike = (
        path.name.lower().split(".")[suffixes] == old.path.name.lower().split(".")[suffixes]
    )
    if os.path.realpath(path) == os.path.realpath(old.path) or (is_named_alike and not named):
        return _updated(old.data, inner, format, disk)
    if named is format and extension(inner.name) == extension(path.name):
        return format.update(inner.data, disk)
    if named and named.holds(inner.data, format):
        return named.update(inner.data, disk)
    if surplus := format.decode(inner.data).surplus:
        raise DiskError(f"{old.path.name} has {surplus:,} bytes past the last track")
    return None


def _loss(disk: Medium, path: Path, error: DiskError) -> DiskError:
    safe = "a .hdv" if isinstance(disk, HardDisk) else "a .woz"
    advice = "" if "past the last track" in str(error) else f"; {safe} keeps it all"
    return DiskError(f"{path}: would lose data, as {error}{advice}")
