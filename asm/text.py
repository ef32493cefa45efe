"""Text files as people save them: any usual encoding, any line ending."""

from pathlib import Path
from typing import Final

from charset_normalizer import from_bytes

MAX_FILE_BYTES: Final = 16 * 1024 * 1024

_ENCODINGS: Final = ["ascii", "utf_8", "utf_16", "utf_32", "cp1252", "latin_1"]
_DOS_END_OF_FILE: Final = "\x1a"


class TextError(Exception):
    """A file cannot be read, or is not text."""


def read_bytes(path: Path) -> bytes:
    """Read a whole file of at most MAX_FILE_BYTES."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise TextError(f"cannot read {path}: {error.strerror or error}") from None
    except ValueError:
        raise TextError(f"cannot read {str(path)!r}: not a possible file name") from None
    if len(data) > MAX_FILE_BYTES:
        raise TextError(f"{path} is over the limit of {MAX_FILE_BYTES >> 20} MB")
    return data


def read_text(path: Path) -> str:
    """Read UTF-8, UTF-16 or Windows-1252, with every line ending turned into a newline."""
    return decode_text(read_bytes(path), str(path))


def decode_text(data: bytes, name: str) -> str:
    """Decode the bytes of a text file; `name` is for messages."""
    # Source code is no prose. With no sample to judge by, the first encoding that fits is taken.
    match = from_bytes(
        data,
        steps=1,
        chunk_size=1,
        threshold=100,
        cp_isolation=_ENCODINGS,
        preemptive_behaviour=False,
    ).best()
    if match is None or "\0" in (text := str(match)):
        raise TextError(f"{name} is not a text file, or is damaged: save it again as UTF-8")
    return text.replace("\r\n", "\n").replace("\r", "\n").removesuffix(_DOS_END_OF_FILE)
