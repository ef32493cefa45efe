"""The files of one build, each read and tokenised once."""

import hashlib
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from usaaf.asm import limits
from usaaf.asm.dialect import PLAIN, Spelling
from usaaf.asm.errors import AssemblyError, SourceError, message
from usaaf.asm.loose_tokens import logical_lines, tokenise_loosely
from usaaf.asm.text import decode_text, read_bytes
from usaaf.asm.tokens import UNREADABLE, Tokens, tokenise

SourceLine = tuple[Tokens, int]  # with its number; blank lines are left out
Lines = tuple[SourceLine, ...]


def split_lines(
    text: str,
    file: str,
    spelling: Spelling = PLAIN.spelling,
    keywords: frozenset[str] = frozenset(),
) -> Lines:
    if text.count("\n") > limits.FILE_LINES:
        cause = f"the file is over the limit of {limits.FILE_LINES:,} lines"
        raise AssemblyError(message(file, 1, "error", cause))
    numbered: Iterable[tuple[int, str]] = enumerate(text.split("\n"), 1)
    read: Callable[[str], Tokens] = tokenise
    if spelling != PLAIN.spelling:
        numbered = logical_lines(text, spelling)
        read = partial(tokenise_loosely, spelling=spelling, keywords=keywords)
    lines = []
    for number, line in numbered:
        try:
            tokens = read(line) if line else ()
        except SourceError as error:
            tokens = (f"{UNREADABLE}{error}",)
        if tokens:
            if tokens[0] == ".end":  # any text may follow
                lines.append((tokens[:1], number))
                break
            lines.append((tokens, number))
    return tuple(lines)


def token_count(lines: Lines) -> int:
    return sum(len(tokens) + 1 for tokens, _ in lines)


class Sources:
    """Each file's bytes, hash and tokens."""

    def __init__(self) -> None:
        self._data: dict[str, bytes] = {}
        self._digests: dict[str, bytes | None] = {}
        self._lines: dict[tuple[str, Spelling], Lines] = {}

    def data(self, file: str) -> bytes:
        """A file's bytes."""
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

    def lines(self, file: str, spelling: Spelling, keywords: frozenset[str]) -> Lines:
        """The file's tokens. `keywords` are all the dotted words of the language."""
        if (file, spelling) not in self._lines:
            text = decode_text(self.data(file), file)
            self._lines[file, spelling] = split_lines(text, file, spelling, keywords)
        return self._lines[file, spelling]
