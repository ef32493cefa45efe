"""The files of one build, each read and tokenised once."""

import hashlib
from pathlib import Path

from usaaf.asm import limits
from usaaf.asm.errors import AssemblyError, SourceError, message
from usaaf.asm.text import decode_text, read_bytes
from usaaf.asm.tokens import Tokens, tokenise

SourceLine = tuple[Tokens, int]  # with its number; blank lines are left out
Lines = tuple[SourceLine, ...]


def split_lines(text: str, file: str) -> Lines:
    if text.count("\n") > limits.FILE_LINES:
        cause = f"the file is over the limit of {limits.FILE_LINES:,} lines"
        raise AssemblyError(message(file, 1, "error", cause))
    lines = []
    number = 0
    try:
        for number, line in enumerate(text.split("\n"), start=1):
            if line and (tokens := tokenise(line)):
                if tokens[0] == ".end":  # any text may follow
                    lines.append((tokens[:1], number))
                    break
                lines.append((tokens, number))
    except SourceError as error:
        raise AssemblyError(message(file, number, "error", str(error))) from None
    return tuple(lines)


def token_count(lines: Lines) -> int:
    return sum(len(tokens) + 1 for tokens, _ in lines)


class Sources:
    def __init__(self) -> None:
        self._data: dict[str, bytes] = {}
        self._digests: dict[str, bytes | None] = {}
        self._lines: dict[str, Lines] = {}

    def data(self, file: str) -> bytes:
        if file not in self._data:
            self._data[file] = read_bytes(Path(file))
        return self._data[file]

    def digest(self, file: str) -> bytes | None:
        """A hash of the file's content, or None if there is no such file."""
        if file not in self._digests:
            try:
                exists = file in self._data or Path(file).is_file()
            except OSError:  # such as a name too long
                exists = False
            self._digests[file] = hashlib.sha256(self.data(file)).digest() if exists else None
        return self._digests[file]

    def lines(self, file: str) -> Lines:
        if file not in self._lines:
            self._lines[file] = split_lines(decode_text(self.data(file), file), file)
        return self._lines[file]
