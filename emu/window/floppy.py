"""A disk with a name, and perhaps an image file that keeps what is written to it."""

import hashlib
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Self

from platformdirs import user_cache_path

from usaaf.disk import Disk, DiskError
from usaaf.disk.files import encode_image, is_read_only, open_image, write_atomically
from usaaf.emu.disks import check_disk
from usaaf.emu.window.locks import lock


@dataclass(eq=False)
class Floppy:
    name: str
    disk: Disk
    path: Path | None = None
    digest: str = ""  # of the file, when it was last read or written
    warnings: tuple[str, ...] = ()  # about the file, from reading it

    @classmethod
    def open(cls, path: Path, name: str = "") -> Self:
        """A locked image, a read-only file or one in a read-only folder is write-protected."""
        digest = digest_of(path)  # first, so that a change in between counts as someone else's
        image = open_image(path)
        disk, warnings = image.disk, tuple(f"{path}: {warning}" for warning in image.warnings)
        check_disk(disk)
        path = path.resolve()
        disk.write_protected |= is_read_only(path) or is_read_only(path.parent)
        return cls(name or path.name, disk, path, digest, warnings)

    def as_on_file(self) -> Self:
        """Itself, or read again if its file has been replaced, as a build does."""
        if self.path and digest_of(self.path) not in (self.digest, ""):
            return self.open(self.path, self.name)
        return self

    def store(self, refuge: Path) -> str:
        """Write the disk to its file. If that would lose anything, it moves to a new file.

        That is beside the old one or else in `refuge`. The result is what to tell the user.
        """
        if self.path is None:
            return ""
        with ExitStack() as held:
            with suppress(OSError):
                held.enter_context(lock(user_cache_path("usaaf") / "images.lock"))
            try:
                if digest_of(self.path) not in (self.digest, ""):
                    raise DiskError(f"{self.path.name} was changed by another window or program")
                self._write(self.path)
            except DiskError as error:
                return self._move(self.path, refuge, str(error))
        return ""

    def _write(self, path: Path) -> None:
        data = encode_image(self.disk, path)
        write_atomically(path, data)
        self.path, self.digest = path, hashlib.sha256(data).hexdigest()

    def _move(self, old: Path, refuge: Path, why: str) -> str:
        for folder in (old.parent, refuge):
            with suppress(DiskError, OSError):
                folder.mkdir(parents=True, exist_ok=True)
                path = next(free_names(folder, old.stem, ".woz"))
                self._write(path)
                self.name = path.name
                return f"{why}. This disk is now kept as {path}."
        raise DiskError(f"{why}. What was written to this disk is in no file yet.")


def digest_of(path: Path) -> str:
    """Empty if there is no file to read."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return hashlib.file_digest(file, "sha256").hexdigest()
    return ""


def free_names(folder: Path, stem: str, suffix: str) -> Iterator[Path]:
    names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    paths = (folder / f"{name}{suffix}" for name in names)
    return (path for path in paths if not path.exists())
