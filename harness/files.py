"""Writing a file whole or not at all."""

from pathlib import Path

from usaaf.disk import DiskError
from usaaf.disk.files import write_atomically
from usaaf.harness.errors import HarnessError


def write_file(path: Path, data: bytes) -> None:
    """Replace a file in one step, making its folder if need be."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, data)
    except OSError as error:
        raise HarnessError(f"{path.parent}: {error.strerror or error}") from None
    except DiskError as error:
        raise HarnessError(str(error)) from None
