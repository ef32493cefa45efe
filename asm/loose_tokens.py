"""Tokens of source that has turned on a feature which changes ca65's spelling.

Each word is put into the plain spelling, so that nothing after this needs to know.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Final

from usaaf.asm.dialect import IGNORE_CASE, Spelling
from usaaf.asm.tokens import (
    FIRST_COLUMN,
    RAW_BYTES,
    SYMBOL_START,
    Tokens,
    check_length,
    check_line,
    plain_token,
    string_token,
)

_COMMENTS: Final = re.compile(r""""[^"\n]*"|'.'|;[^\n]*|(/\*.*?\*/)""", re.DOTALL)
_ESCAPE: Final = re.compile(r"\\(?:x([0-9A-Fa-f]{2})|([0-7]{1,3})|(.))")
_ESCAPED: Final = {"n": "\n", "r": "\r", "t": "\t"}
DOTTED_NAME: Final = "_."  # no source can spell a name that begins so


def logical_lines(text: str, spelling: Spelling) -> Iterator[tuple[int, str]]:
    """Each with the number of its first line, less any C comments and with continuations joined."""
    if "c_comments" in spelling.features:
        text = _COMMENTS.sub(lambda m: " " + "\n" * m[1].count("\n") if m[1] else m[0], text)
    may_continue = "line_continuations" in spelling.features
    first, parts = 1, []
    for number, line in enumerate(text.split("\n"), 1):
        words = _word_pattern(spelling).findall(line) if may_continue and "\\" in line else [""]
        if words[-1] == "\\":
            parts.append(line.rstrip()[:-1])
        else:
            yield first, " ".join([*parts, line])
            first, parts = number + 1, []


@cache
def _word_pattern(spelling: Spelling) -> re.Pattern[str]:
    has = spelling.features.__contains__
    more = "@" * has("at_in_identifiers") + "$" * has("dollar_in_identifiers")
    inside = r"(?:\\.|[^{0}\\])*" if has("string_escapes") else "[^{0}]*"
    words = [
        r"[aAzZfF]:(?!:)",
        r"\$[A-Za-z0-9_]+|%?[0-9][A-Za-z0-9_]*",
        rf"[.{spelling.cheap_mark}]?[A-Za-z0-9_][A-Za-z0-9_{more}]*",
        ";.*",
        '"' + inside.format('"') + '"',
        r"[\u201c\u201d][^\"\u201c\u201d]*[\"\u201c\u201d]",
        *(["'" + inside.format("'") + "'"] if has("loose_string_term") else []),
        r"['\u2018\u2019].['\u2018\u2019]" + "?" * has("missing_char_term"),
        r":(?:\++|-+|[:=])?|<[<=>]|>[>=]|&&|\|\||\S",
    ]
    return re.compile("|".join(words))


@lru_cache(maxsize=1 << 16)
def tokenise_loosely(line: str, spelling: Spelling, keywords: frozenset[str]) -> Tokens:
    """`keywords` are the dotted words that keep their meaning if a name may begin with a dot."""
    check_line(line)
    words = _word_pattern(spelling).findall(line)
    if words and words[-1][0] == ";":
        words.pop()
    check_length(len(words))
    tokens = tuple(_token(word, spelling, keywords) for word in words)
    may_be_label = tokens and tokens[0][0] in SYMBOL_START and not line[0].isspace()
    return (
        (FIRST_COLUMN, *tokens)
        if may_be_label and "labels_without_colons" in spelling.features
        else tokens
    )


def _token(word: str, spelling: Spelling, keywords: frozenset[str]) -> str:
    has, first = spelling.features.__contains__, word[0]
    if word == "$" and has("dollar_is_pc"):
        return "*"
    if len(word) > 1 and (first == '"' or (first == "'" and has("loose_string_term"))):
        text = _ESCAPE.sub(_unescaped, word[1:-1]) if has("string_escapes") else word[1:-1]
        # Where either quote may hold either, one character is a number, as which it is also a byte.
        is_character = len(text) == 1 and (first == "'" or has("loose_char_term"))
        return f"'{text}" if is_character else string_token(text)
    if (first in "$%" or first.isdigit()) and has("underline_in_numbers"):
        word = word.replace("_", "")
    token = plain_token(f"@{word[1:]}" if first == spelling.cheap_mark else word)
    if token[0] == "." and token not in keywords and has("leading_dot_in_identifiers"):
        token = DOTTED_NAME + word[1:]
    return token.upper() if has(IGNORE_CASE) and token[0] in SYMBOL_START else token


def _unescaped(escape: re.Match[str]) -> str:
    hexadecimal, octal, other = escape.groups()
    if other:
        return _ESCAPED.get(other, other)
    return chr(RAW_BYTES + (int(hexadecimal, 16) if hexadecimal else int(octal, 8) & 0xFF))
