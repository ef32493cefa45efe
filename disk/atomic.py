"""Writing a file whole or not at all."""

import os
import secrets
import stat
import sys
import time
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Final

from usaaf.disk.errors import DiskError

ANY_WRITE_BIT: Final = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH
DRAFTS: Final = f".{'[0-9a-f]' * 16}.part"
ABANDONED_AFTER: Final = 3600  # seconds
RENAME_PAUSES: Final = (0.01, 0.03, 0.1, 0.3, 0.6)  # seconds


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
        _remove_abandoned_drafts(target.parent)
        file = draft.open("xb")
        try:
            with file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if exists:
                draft.chmod(stat.S_IMODE(target.stat().st_mode))
            _rename(draft, target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise DiskError(f"{path}: {error.strerror}") from error


def _rename(draft: Path, target: Path) -> None:
    """Windows refuses for as long as a virus scanner or an indexer has either file open."""
    for pause in RENAME_PAUSES:
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(pause)
    draft.replace(target)


@cache  # once is enough for each folder
def _remove_abandoned_drafts(folder: Path) -> None:
    """A process that is killed in the middle of a write leaves one."""
    for draft in folder.glob(DRAFTS):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > ABANDONED_AFTER:
                draft.unlink()
