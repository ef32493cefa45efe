"""Writing a file whole or not at all."""

from pathlib import Path
from typing import Final

from usaaf.disk import DiskError
from usaaf.disk.files import write_atomically
from usaaf.harness.errors import HarnessError

TYPED_BY_HAND: Final = {".s", ".asm", ".a65", ".inc", ".mac", ".cfg", ".keys", ".csv", ".py"}
HEADING: Final = 4096  # bytes


def write_file(path: Path, data: bytes) -> None:
    """Replace a file in one step, making its folder if need be."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, data)
    except OSError as error:
        raise HarnessError(f"{path.parent}: {error.strerror or error}") from None
    except DiskError as error:
        raise HarnessError(str(error)) from None


def check_output(path: Path, kind: str, beginnings: tuple[bytes, ...], mark: bytes = b"") -> None:
    """Refuse to replace a file of another kind: leaving out an option's value is an easy slip.

    One of this kind starts with one of `beginnings`, and has `mark` near its start.
    """
    if path.is_dir():
        raise HarnessError(f"{path} is a folder: name a file for {kind}")
    if path.is_file():
        with path.open("rb") as file:
            start = file.read(HEADING)
        is_of_kind = start.startswith(beginnings) and mark in start
        if not is_of_kind and (start or path.suffix.lower() in TYPED_BY_HAND):
            raise HarnessError(f"{path} exists and is not {kind}: choose another name")
