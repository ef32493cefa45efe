"""The words of one line of a script."""

import re
from fractions import Fraction
from pathlib import Path
from typing import Final, NamedTuple

from usaaf.harness.errors import HarnessError

MAX_LINE_LENGTH: Final = 4096
MAX_SECONDS: Final = 10_000_000

# Word processors curl quotes, and a doubled quote stands for one.
QUOTES: Final = '"\u201c\u201d\u201e'
WORD: Final = re.compile(
    rf"\s*(?:(?P<comment>#.*)|[{QUOTES}](?P<quoted>(?:[^{QUOTES}]|[{QUOTES}]{{2}})*+)[{QUOTES}]"
    rf"|(?P<bare>[<>!]=|[<>=]|[^\s#<>={QUOTES}!]+|!)|(?P<unclosed>\S))"
)
DOUBLED_QUOTE: Final = re.compile(f"[{QUOTES}]{{2}}")
PLAIN_PUNCTUATION: Final = str.maketrans("\u2018\u2019\u2013\u2014\u00a0", "''-- ")
DURATION: Final = re.compile(r"([0-9]{1,12}(?:\.[0-9]{1,12})?|\.[0-9]{1,12})(s|ms)?", re.IGNORECASE)


class Word(NamedTuple):
    """A word, or a quoted text."""

    text: str
    is_quoted: bool


def quote(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


class Words:
    """A line, taken from the left."""

    def __init__(self, line: str) -> None:
        if len(line) > MAX_LINE_LENGTH:
            raise HarnessError(f"the line is over the limit of {MAX_LINE_LENGTH:,} characters")
        self.comment = ""
        self._words: list[Word] = []
        for match in WORD.finditer(line.rstrip()):
            if match["unclosed"]:
                raise HarnessError("a quote is not closed")
            if match["comment"]:
                self.comment = match["comment"]
            elif match["bare"]:
                self._words.append(Word(match["bare"], is_quoted=False))
            else:
                self._words.append(Word(DOUBLED_QUOTE.sub('"', match["quoted"]), is_quoted=True))

    def __bool__(self) -> bool:
        return bool(self._words)

    def peek(self, ahead: int = 0) -> Word:
        """A coming word, or an empty one past the end."""
        return self._words[ahead] if ahead < len(self._words) else Word("", is_quoted=False)

    def take(self, what: str) -> Word:
        """The next word. `what` is for the error if there is none."""
        if not self._words:
            raise HarnessError(f"expected {what} at the end of the line")
        return self._words.pop(0)

    def is_next(self, keyword: str) -> bool:
        """Whether this keyword comes next, in either case."""
        return not self.peek().is_quoted and self.peek().text.lower() == keyword

    def accept(self, keyword: str) -> bool:
        """Take a keyword, in either case, if it comes next."""
        return self.is_next(keyword) and bool(self._words.pop(0))

    def quoted(self, what: str) -> str:
        """The next word, which must be in double quotes."""
        word = self.take(f"{what} in double quotes")
        if not word.is_quoted:
            raise HarnessError(f"expected {what} in double quotes, not {word.text}")
        return word.text

    def text(self) -> str:
        """A text to type or look for."""
        return self.quoted("text").translate(PLAIN_PUNCTUATION)

    def path(self, folder: Path, suffix: str = "") -> Path:
        """A file's name, relative to `folder`, with that suffix if one is given."""
        name = self.quoted("a file name").replace("\\", "/")
        if not name.strip() or not name.isprintable():
            raise HarnessError(f"{name!r} is not a file name")
        if not name.lower().endswith(suffix):
            raise HarnessError(f'the name "{name}" must end in {suffix}')
        return folder / name

    def seconds(self) -> Fraction:
        """A time, such as 2s or 100ms."""
        text = self.take("a time such as 2s").text
        if self.is_next("s") or self.is_next("ms"):
            text += self.take("a unit").text
        match = DURATION.fullmatch(text)
        if not match or not match[2]:
            raise HarnessError(f"expected a time such as 2s, 0.5s or 100ms, not {text}")
        seconds = Fraction(match[1]) / (1000 if match[2].lower() == "ms" else 1)
        if seconds > MAX_SECONDS:
            raise HarnessError(f"{text} is over the limit of {MAX_SECONDS}s")
        return seconds

    def end(self) -> None:
        """Refuse any word that is left."""
        if self._words:
            word = self._words[0]
            raise HarnessError(f"unexpected {quote(word.text) if word.is_quoted else word.text}")
