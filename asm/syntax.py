"""Parsing a line's tokens. Nothing here looks at a symbol, so the result can be reused."""

from collections.abc import Callable, Sequence
from typing import Any, Final, TypeVar

from usaaf.asm import limits
from usaaf.asm.arithmetic import BINARY, UNARY
from usaaf.asm.dialect import PLAIN, Dialect, outside_subset
from usaaf.asm.errors import SourceError
from usaaf.asm.opcodes import PROCESSORS
from usaaf.asm.tokens import (
    DIGITS,
    END,
    NAME_START,
    RAW_BYTES,
    SYMBOL_START,
    Tokens,
    describe,
    describe_character,
    kind,
)

# A number, a name, or (operator or function, operand...).
Syntax = int | str | tuple[Any, ...]
# "name", "@cheap", or ("::", scope..., name) where an empty first scope is the outermost.
Name = str | tuple[str, ...]
Item = TypeVar("Item")

HERE: Final = ("here",)

_PRECEDENCE: Final = {
    operator: level
    for level, operators in enumerate(
        ("||", "&& .xor", "= <> < > <= >=", "+ - |", "* / .mod & ^ << >>"), start=1
    )
    for operator in operators.split()
}
_PREFIXES: Final = {"-": "negate", "~": "~", "<": ".lobyte", ">": ".hibyte", "^": ".bankbyte"}
_UNSUPPORTED: Final = frozenset((".bank", ".time"))
_LOOSE_QUOTES: Final = frozenset(("loose_char_term", "loose_string_term"))
_VERSION: Final = 2 * 0x100 + 18 * 0x10  # as cc65 2.19 has it
_CAPABILITIES: Final = frozenset(  # all came with the 65SC02
    f"CPU_HAS_{name}" for name in ("BITIMM", "BRA8", "INA", "PUSHXY", "STZ", "ZPIND")
)
_BYTES_OF_ESCAPES: Final = {RAW_BYTES + code: code for code in range(256)}


def unary(operator: str, operand: Syntax) -> Syntax:
    return UNARY[operator](operand) if isinstance(operand, int) else (operator, operand)


def binary(operator: str, left: Syntax, right: Syntax) -> Syntax:
    if isinstance(left, int) and isinstance(right, int):
        return BINARY[operator](left, right)
    return (operator, left, right)


def ascii_bytes(text: str) -> bytes:
    """Other characters are refused: their bytes would depend on how the file was saved."""
    for character in "" if text.isascii() else text:
        if not (character.isascii() or ord(character) in _BYTES_OF_ESCAPES):
            raise SourceError(
                f"{describe_character(character)} is not ASCII: give its code as a number"
            )
    return text.translate(_BYTES_OF_ESCAPES).encode("latin-1")


class Parser:
    """A cursor over one line. `token` is the next one unread."""

    __slots__ = ("_nesting", "dialect", "operators", "position", "token", "tokens")

    def __init__(self, tokens: Sequence[str], position: int = 0, dialect: Dialect = PLAIN) -> None:
        self.dialect = dialect
        self.tokens = (*tokens, END, END)
        self.position = position
        self.token = self.tokens[position]
        self._nesting = 0
        self.operators = 0

    def take(self) -> str:
        """The next token."""
        token = self.token
        if token != END:
            self.position += 1
            self.token = self.tokens[self.position]
        return token

    def accept(self, token: str) -> bool:
        """Take the next token if it is this one."""
        if self.token != token:
            return False
        self.take()
        return True

    def expected(self, what: str) -> SourceError:
        """The error for a token that is not `what`."""
        return SourceError(f"expected {what} but found {describe(self.token)}")

    def expect(self, token: str) -> None:
        """Take this token, or refuse the line."""
        if self.token != token:
            raise self.expected(describe(token))
        self.take()

    def rest(self) -> Tokens:
        """Take all that is left."""
        tokens = self.tokens[self.position : -2]
        self.position, self.token = len(self.tokens) - 2, END
        return tokens

    def separated(self, read: Callable[[], Item]) -> list[Item]:
        """One or more of something, with commas between."""
        items = [read()]
        while self.token == ",":
            self.take()
            items.append(read())
        return items

    def word(self) -> str:
        """A plain name."""
        if self.token[0] not in NAME_START:
            raise self.expected("a name")
        return self.take()

    def optional_word(self) -> str:
        """A plain name, or "" if none comes next."""
        return self.take() if self.token[0] in NAME_START else ""

    def string(self) -> str:
        """What is between quotes."""
        is_loose = self.token[0] == "'" and not _LOOSE_QUOTES.isdisjoint(self.dialect.features)
        if self.token[0] != '"' and not is_loose:
            raise self.expected("a string")
        return self.take()[1:]

    def name(self) -> Name:
        """A symbol's name, with any scopes."""
        if self.token[0] == "@":
            return self.take()
        path = ["" if self.token == "::" else self.word()]
        while self.accept("::"):
            path.append(self.word())
        return path[0] if len(path) == 1 else ("::", *path)

    def token_list(self, closer: str) -> Tokens:
        """The tokens in braces, or else those before `closer` or the end of the line."""
        tokens, start = self.tokens, self.position
        if self.token == "{":
            try:
                stop = tokens.index("}", start)
            except ValueError:
                raise SourceError("'{' has no closing '}'") from None
            self.position, start = stop + 1, start + 1
        else:
            try:
                stop = tokens.index(closer, start)
            except ValueError:
                stop = len(tokens) - 2
            self.position = stop
        self.token = tokens[self.position]
        return tokens[start:stop]

    def expression(self) -> Syntax:
        """As much as makes one expression."""
        if not self._nesting:
            self.operators = 0
        if self.token == "!":  # binds loosest of all
            self.take()
            return unary("!", self.nested(self.expression))
        return self._operation(1)

    def nested(self, read: Callable[[], Syntax]) -> Syntax:
        """Read something one level deeper, within the limit."""
        self._nesting += 1
        if self._nesting > limits.EXPRESSION_NESTING:
            raise SourceError(
                f"the expression nests over the limit of {limits.EXPRESSION_NESTING} levels"
            )
        inner = read()
        self._nesting -= 1
        return inner

    def count_operator(self) -> None:
        """Count one against the limit."""
        self.operators += 1
        if self.operators > limits.EXPRESSION_OPERATORS:
            raise SourceError(
                f"the expression is over the limit of {limits.EXPRESSION_OPERATORS} operators"
            )

    def _operation(self, loosest: int) -> Syntax:
        left = self._factor()
        while (level := _PRECEDENCE.get(self.token, 0)) >= loosest:
            self.count_operator()
            left = binary(self.take(), left, self._operation(level + 1))
        return left

    def _factor(self) -> Syntax:
        token = self.token
        first = token[0]
        if first in SYMBOL_START and self.tokens[self.position + 1] != "::":
            return self.take()
        if first in DIGITS:
            return int(self.take())
        if first in SYMBOL_START or token == "::":
            return self.name()
        if token in _PREFIXES:
            return unary(_PREFIXES[self.take()], self.nested(self._factor))
        if self.accept("+"):
            return self.nested(self._factor)
        if self.accept("("):
            inner = self.nested(self.expression)
            self.expect(")")
            return inner
        if self.accept("*"):
            return HERE
        if first == "'":
            return ("character", ascii_bytes(self.take()[1])[0])
        if token.startswith((":+", ":-")):
            steps = len(self.take()) - 1
            return ("unnamed", steps if token[1] == "+" else -steps)
        if first == ".":
            return self.nested(self._call)
        raise self.expected("a value")

    def _call(self) -> Syntax:
        function = self.token
        if function in _UNSUPPORTED:
            raise outside_subset(f"'{function}'")
        if function in _VALUES:
            return _VALUES[self.take()](self.dialect)
        if function == ".paramcount":
            raise SourceError("'.paramcount' has a value only inside a macro")
        if function not in _FUNCTIONS:
            raise self.expected("a value")
        self.take()
        self.expect("(")
        result = _FUNCTIONS[function](self, function)
        self.expect(")")
        return result


def _two_values(parser: Parser, function: str) -> Syntax:
    left = parser.expression()
    parser.expect(",")
    return binary(function, left, parser.expression())


def _match(parser: Parser, function: str) -> Syntax:
    left = parser.token_list(",")
    parser.expect(",")
    right = parser.token_list(")")
    if function == ".xmatch":
        return int(left == right)
    return int(list(map(kind, left)) == list(map(kind, right)))


def _character_of_string(parser: Parser, function: str) -> Syntax:
    text = ascii_bytes(parser.string())
    parser.expect(",")
    return (function, text, parser.expression())


def _capability(parser: Parser, _: str) -> Syntax:
    for name in parser.separated(parser.word):
        if name.upper() not in _CAPABILITIES:
            raise SourceError(f"'{name}' is not one of {', '.join(sorted(_CAPABILITIES))}")
    return int("bra" in parser.dialect.opcodes)


def _about_name(parser: Parser, function: str) -> Syntax:
    return (function, parser.name())


_FUNCTIONS: Final[dict[str, Callable[[Parser, str], Syntax]]] = {
    **dict.fromkeys(
        (".lobyte", ".hibyte", ".bankbyte", ".loword", ".hiword"),
        lambda parser, function: unary(function, parser.expression()),
    ),
    ".min": _two_values,
    ".max": _two_values,
    ".match": _match,
    ".xmatch": _match,
    ".blank": lambda parser, _: int(not parser.token_list(")")),
    ".tcount": lambda parser, _: len(parser.token_list(")")),
    ".strlen": lambda parser, _: len(ascii_bytes(parser.string())),
    ".strat": _character_of_string,
    ".const": lambda parser, function: (function, parser.expression()),
    ".defined": _about_name,
    ".referenced": _about_name,
    ".sizeof": _about_name,
    ".definedmacro": lambda parser, function: (function, parser.word()),
    ".ismnemonic": lambda parser, _: int(parser.word().lower() in parser.dialect.opcodes),
    ".addrsize": _about_name,
    **dict.fromkeys((".cap", ".capability"), _capability),
}
_VALUES: Final[dict[str, Callable[[Dialect], Syntax]]] = {
    ".cpu": lambda dialect: PROCESSORS[dialect.processor].number,
    ".version": lambda _: _VERSION,
    ".asize": lambda _: ("register size", "a"),
    ".isize": lambda _: ("register size", "i"),
}
FUNCTION_WORDS: Final = frozenset(
    (*_FUNCTIONS, *_VALUES, *_UNSUPPORTED, ".paramcount", ".mod", ".xor", ".set")
)
