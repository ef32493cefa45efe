"""Text files as people save them: any usual encoding, any line ending."""

import codecs
from pathlib import Path
from typing import Final

MAX_FILE_BYTES: Final = 16 * 1024 * 1024

# UTF-32 comes first: its little-endian mark begins with UTF-16's.
_MARKS: Final = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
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
    encoding = _unicode_encoding(data)
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        if encoding:
            label = encoding.removesuffix("-sig").upper()
            raise TextError(f"{name} starts as {label} text but is damaged or cut off") from None
        text = data.decode("cp1252", errors="replace")
    if "\0" in text:
        raise TextError(f"{name} is not a text file: it has NUL characters in it")
    return text.replace("\r\n", "\n").replace("\r", "\n").removesuffix(_DOS_END_OF_FILE)


def _unicode_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Unmarked UTF-16 shows itself by a zero in every other byte of its ASCII.
    even, odd = data[0:400:2].count(0), data[1:400:2].count(0)
    most = max(1, min(len(data), 400) // 4)
    if odd >= most and not even:
        return "utf-16-le"
    if even >= most and not odd:
        return "utf-16-be"
    return None
