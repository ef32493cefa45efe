"""Locks between windows. The system lets go of one when its process ends, however that is."""

import sys
from pathlib import Path
from typing import BinaryIO

if sys.platform == "win32":
    import msvcrt

    def _lock(file: BinaryIO, wait: bool) -> None:
        msvcrt.locking(file.fileno(), msvcrt.LK_LOCK if wait else msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _lock(file: BinaryIO, wait: bool) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))


def lock(path: Path, wait: bool = True) -> BinaryIO:
    """A file that holds the lock until it is closed.

    Without `wait`, raises BlockingIOError if someone else has it.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    file = path.open("ab")
    try:
        _lock(file, wait)
    except OSError as error:
        file.close()
        is_taken = isinstance(error, PermissionError)  # as Windows puts it
        raise BlockingIOError(*error.args) if is_taken else error from None
    return file
