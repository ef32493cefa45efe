"""A text file of the user's, which may have come off an Apple II or a Macintosh in a wrapper."""

from pathlib import Path

from usaaf.asm.text import TextError, decode_text, read_bytes
from usaaf.disk import DiskError
from usaaf.disk.wrappers import unwrap


def read_user_text(path: Path) -> str:
    """Take off any wrapper, or refuse it by name."""
    try:
        return decode_text(unwrap(read_bytes(path), path.name).data, str(path))
    except DiskError as error:
        raise TextError(f"{path}: {error}") from None
