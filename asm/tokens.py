"""Source lines as tuples of tokens.

A token is a string in one spelling, and its first character tells its kind:

    name  @cheap  .directive  123  "string  'c  %x (a register)  :++  and punctuation

So whole lines can be hashed and compared, and each distinct line is parsed only once.
"""

import re
import string
import unicodedata
from functools import lru_cache
from typing import Final

from usaaf.asm import limits
from usaaf.asm.errors import SourceError

Tokens = tuple[str, ...]

NAME_START: Final = frozenset(string.ascii_letters + "_")
SYMBOL_START: Final = NAME_START | {"@"}
DIGITS: Final = frozenset(string.digits)
LARGEST_NUMBER: Final = 0xFFFFFFFF
END: Final = "\n"  # what a parser sees past the last token
FIRST_COLUMN: Final = "%^"  # before a name that may be a label with no colon
UNREADABLE: Final = "?"  # before the cause, as a line's only token: a later feature may mend it
RAW_BYTES: Final = 0xDC00  # a string holds the byte of an escape as this character plus it

_WORD: Final = re.compile(
    r"""
      [aAzZfF]: | [.@$%]?[A-Za-z0-9_]+
    | ;.*
    | "[^"]*" | [\u201c\u201d][^"\u201c\u201d]*["\u201c\u201d]
    | ['\u2018\u2019].['\u2018\u2019]
    | :(?:\++|-+|[:=])? | <[<=>] | >[>=] | && | \|\|
    | \S
    """,
    re.VERBOSE,
)
_PUNCTUATION: Final = "+ - * / & | ^ ~ ! < > = ( ) [ ] { } , # : :: := << >> <= >= <> && ||"
_SYNONYMS: Final = {
    **{mark: mark for mark in _PUNCTUATION.split()},
    **{word: f"%{word}" for word in ("a", "x", "y", "a:", "z:", "f:")},
    ".and": "&&",
    ".or": "||",
    ".not": "!",
    ".bitand": "&",
    ".bitor": "|",
    ".bitxor": "^",
    ".bitnot": "~",
    ".shl": "<<",
    ".shr": ">>",
    ".byt": ".byte",
    ".def": ".defined",
    ".delmac": ".delmacro",
    ".endmac": ".endmacro",
    ".endrep": ".endrepeat",
    ".exitmac": ".exitmacro",
    ".ismnem": ".ismnemonic",
    ".mac": ".macro",
    ".pagelen": ".pagelength",
    ".ref": ".referenced",
    ".refto": ".referto",
    ".undef": ".undefine",
}
_NUMBERS: Final = (
    (re.compile(r"\$([0-9a-f]+)"), 16),
    (re.compile(r"%([01]+)"), 2),
    (re.compile(r"([0-9]+)"), 10),
    (re.compile(r"([0-9][0-9a-f]*)h"), 16),
)


@lru_cache(maxsize=1 << 16)
def tokenise(line: str) -> Tokens:
    check_line(line)
    words = _WORD.findall(line)
    if words and words[-1][0] == ";":
        words.pop()
    check_length(len(words))
    return tuple(map(plain_token, words))


def check_line(line: str) -> None:
    if len(line) > limits.LINE_LENGTH:
        raise SourceError(f"the line is over the limit of {limits.LINE_LENGTH:,} characters")


def check_readable(tokens: Tokens) -> None:
    if tokens and tokens[0][0] == UNREADABLE:
        raise SourceError(tokens[0][1:])


def check_length(token_count: int) -> None:
    if token_count > limits.LINE_TOKENS:
        raise SourceError(f"the line is over the limit of {limits.LINE_TOKENS:,} tokens")


def string_token(text: str) -> str:
    if len(text) > limits.STRING_LENGTH:
        raise SourceError(f"a string is over the limit of {limits.STRING_LENGTH:,} characters")
    return f'"{text}'


@lru_cache(maxsize=1 << 16)
def plain_token(word: str) -> str:
    lower, first = word.lower(), word[0]
    if lower in _SYNONYMS:
        return _SYNONYMS[lower]
    if first in NAME_START or first == ":":
        return word
    if first in DIGITS or first in "$%":
        return str(number(word))
    if first in '"\u201c\u201d':
        if len(word) == 1:
            raise SourceError("the string has no closing quote")
        return string_token(word[1:-1])
    if first in "'\u2018\u2019":
        if len(word) == 1:
            raise SourceError("single quotes hold one character; a string takes double quotes")
        return f"'{word[1]}"
    if first == "@" and len(word) > 1:
        return word
    if word[1:2] in NAME_START:
        return lower
    if len(word) > 1:
        raise SourceError(f"'{word}' is not a name: a letter must follow the '{first}'")
    raise SourceError(f"{describe_character(first)} cannot stand outside a comment or a string")


def number(word: str) -> int:
    for pattern, base in _NUMBERS:
        if match := pattern.fullmatch(word.lower()):
            digits = match[1].lstrip("0") or "0"
            if len(digits) > 32 or int(digits, base) > LARGEST_NUMBER:
                raise SourceError(f"{word[:40]} does not fit in 32 bits")
            return int(digits, base)
    raise SourceError(f"'{word[:40]}' is not a number: write 255, $FF or %11111111")


def describe_character(character: str) -> str:
    if character.isascii() and character.isprintable():
        return f"'{character}'"
    return f"U+{ord(character):04X} ({unicodedata.name(character, 'no name').lower()})"


def describe(token: str) -> str:
    """A token as the programmer wrote it, for a message."""
    if token == END:
        return "the end of the line"
    if token[0] in "\"'":
        return token[:40] + token[0]
    return f"'{token.removeprefix('%')}'"


def kind(token: str) -> str:
    """What .match compares: all names are alike, and so are all numbers and all strings."""
    first = token[0]
    if first in NAME_START:
        return "name"
    if first in DIGITS:
        return "number"
    if token.startswith((":+", ":-")):
        return ":+"
    return first if first in "@\"'" else token
