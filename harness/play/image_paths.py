"""Where the user's image files are, so that a snapshot can name one without giving its path.

A snapshot holds a hash of the path. A file of that name in the user's own folder holds the path.
"""

import hashlib
import os
from contextlib import suppress
from pathlib import Path
from typing import Final

from usaaf.harness.errors import HarnessError
from usaaf.harness.files import write_file
from usaaf.harness.play import folders

KEY_LENGTH: Final = 16
KEY_PATTERN: Final = f"^[0-9a-f]{{{KEY_LENGTH}}}$"


def remember(path: Path) -> str:
    """The key by which `find` gives this path."""
    move(path, path)
    return _key(path)


def move(old: Path, new: Path) -> None:
    """Snapshots that name the old file are to get the new one."""
    if find(_key(old)) != new:
        with suppress(HarnessError):  # the snapshot's own copy of the disk then stands in
            write_file(folders.image_paths() / _key(old), bytes(new))


def find(key: str) -> Path | None:
    """None if the key was made by someone else."""
    try:
        return Path(os.fsdecode((folders.image_paths() / key).read_bytes())).resolve()
    except (OSError, ValueError):
        return None


def _key(path: Path) -> str:
    return hashlib.sha256(bytes(path)).hexdigest()[:KEY_LENGTH]
