"""A disk with a name, and perhaps an image file that keeps what is written to it."""

import hashlib
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Final, Generic, TypeVar

from filelock import FileLock
from platformdirs import user_cache_path

from usaaf.disk import Disk, DiskError, HardDisk
from usaaf.disk.files import encode_image, is_read_only, open_medium, rewritten, write_atomically
from usaaf.emu.disks import check_disk

Medium = TypeVar("Medium", Disk, HardDisk)

LOCK_SECONDS: Final = 10  # a window that hangs while writing must not hang the others


@dataclass(eq=False)
class NamedDisk(Generic[Medium]):
    """What the window knows of a disk, beyond its contents."""

    name: str
    disk: Medium
    path: Path | None = None
    digest: str = ""  # of the file, when it was last read or written
    warnings: tuple[str, ...] = ()  # about the file, from reading it

    @property
    def is_stale(self) -> bool:
        """Whether something else has replaced its file, as a build or another window does."""
        return self.path is not None and digest_of(self.path) not in (self.digest, "")

    def store(self, spare_folder: Path) -> str:
        """Write the disk to its file. If that fails or would lose anything, it moves to a new one.

        That is beside the old one or else in `spare_folder`. The result is what to tell the user.
        """
        if self.path is None:
            return ""
        with ExitStack() as held:
            with suppress(OSError):
                lock = user_cache_path("usaaf", ensure_exists=True) / "images.lock"
                held.enter_context(FileLock(lock, timeout=LOCK_SECONDS))
            try:
                if self.is_stale:
                    return self.merge_into(self.path)
                self._write(self.path)
            except DiskError as error:
                return self._move(self.path, spare_folder, str(error))
        return ""

    def merge_into(self, path: Path) -> str:
        """Write it to a file that has changed meanwhile, if a subclass knows how to keep both."""
        raise DiskError(f"{path.name} was changed by another window or program")

    def _write(self, path: Path) -> None:
        data = rewritten(path, self.disk) if path.exists() else encode_image(self.disk, path)
        write_atomically(path, data)
        self.path, self.digest = path, hashlib.sha256(data).hexdigest()

    def _move(self, old: Path, spare_folder: Path, why: str) -> str:
        suffix = ".hdv" if isinstance(self.disk, HardDisk) else ".woz"
        for folder in (old.parent, spare_folder):
            with suppress(DiskError, OSError):
                folder.mkdir(parents=True, exist_ok=True)
                path = next(free_names(folder, old.stem, suffix))
                self._write(path)
                self.name = path.name if self.name == old.name else self.name
                return f"{why}. This disk is now kept as {path}."
        raise DiskError(
            f"{why}. What was written to this disk is in no file yet: "
            "the window goes on trying while it is open."
        )


class Floppy(NamedDisk[Disk]):
    """A disk for drive 1 or 2."""


class HardDiskImage(NamedDisk[HardDisk]):
    """The disk on the block card."""


def open_named_disk(path: Path, name: str = "") -> Floppy | HardDiskImage:
    """A locked image, a read-only file or one in a read-only folder is write-protected."""
    digest = digest_of(path)  # first, so that a change in between counts as someone else's
    image = open_medium(path)
    disk, warnings = image.disk, tuple(f"{path}: {warning}" for warning in image.warnings)
    path = path.resolve()
    disk.write_protected |= is_read_only(path) or is_read_only(path.parent)
    if isinstance(disk, HardDisk):
        return HardDiskImage(name or path.name, disk, path, digest, warnings)
    check_disk(disk)
    return Floppy(name or path.name, disk, path, digest, warnings)


def as_floppy(named: Floppy | HardDiskImage) -> Floppy:
    """The same disk, if a floppy drive can take it."""
    if isinstance(named, HardDiskImage):
        raise DiskError(f"{named.name} is a hard disk, and does not fit in a floppy drive")
    return named


def digest_of(path: Path) -> str:
    """Empty if there is no file to read."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return hashlib.file_digest(file, "sha256").hexdigest()
    return ""


def free_names(folder: Path, stem: str, suffix: str) -> Iterator[Path]:
    """The paths `stem`, `stem-2` and so on that no file has."""
    names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    paths = (folder / f"{name}{suffix}" for name in names)
    return (path for path in paths if not path.exists())
