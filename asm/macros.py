"""Putting arguments into the bodies of .macro, .define and .repeat."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from usaaf.asm import limits
from usaaf.asm.errors import SourceError
from usaaf.asm.sources import Lines, SourceLine, token_count
from usaaf.asm.symbols import MADE_UP
from usaaf.asm.syntax import Parser
from usaaf.asm.tokens import END, SYMBOL_START, Tokens, check_length


def substitute(tokens: Tokens, values: Mapping[str, Tokens]) -> Tokens:
    result: list[str] = []
    for token in tokens:
        if token in values:
            result += values[token]
            if len(result) > limits.LINE_TOKENS:
                check_length(len(result))
        else:
            result.append(token)
    return tuple(result)


class Macro:
    """A .macro, with each line marked by whether arguments can change it."""

    def __init__(self, name: str, parameters: Tokens, file: str, body: Lines) -> None:
        self.name = name
        self.parameters = parameters
        self.file = file
        self.locals = [name for line, _ in body if line[0] == ".local" for name in _locals(line)]
        replaced = {*parameters, *self.locals, ".paramcount"}
        self.body = [
            (tokens, number, replaced.isdisjoint(tokens))
            for tokens, number in body
            if tokens[0] != ".local"
        ]


def _locals(line: Tokens) -> Tokens:
    names = line[1::2]
    if len(line) % 2 or set(line[2::2]) - {","} or any(n[0] not in SYMBOL_START for n in names):
        raise SourceError(".local takes names with commas between them")
    return names


# Modules that include the same definition get the same object, and so share its expansions.
make_macro = lru_cache(maxsize=1 << 12)(Macro)


@lru_cache(maxsize=1 << 14)
def expand_macro(macro: Macro, arguments: tuple[Tokens, ...], serial: int) -> tuple[Lines, int]:
    """The lines of one call and their count of tokens. `serial` makes its .local names unique."""
    if len(arguments) > len(macro.parameters):
        raise SourceError(
            f"macro '{macro.name}' takes at most {len(macro.parameters)} arguments but is given "
            f"{len(arguments)}; an argument with a comma in it goes in braces"
        )
    values: dict[str, Tokens] = {name: (f"{name}{MADE_UP}{serial}",) for name in macro.locals}
    values.update(dict.fromkeys(macro.parameters, ()))
    values.update(zip(macro.parameters, arguments, strict=False))
    values[".paramcount"] = (str(len(arguments)),)
    lines = []
    count = 1
    for template, number, is_fixed in macro.body:
        tokens = template if is_fixed else substitute(template, values)
        if tokens:
            lines.append((tokens, number))
        count += len(tokens) + 1
        if count > limits.EXPANDED_TOKENS:
            raise SourceError(f"the macro is over the limit of {limits.EXPANDED_TOKENS:,} tokens")
    return tuple(lines), count


def repeat(body: Lines, count: int, counter: str) -> Iterator[SourceLine]:
    for index in range(count):
        values = {counter: (str(index),)}
        for tokens, number in body:
            yield substitute(tokens, values) if counter in tokens else tokens, number


def repeat_cost(body: Lines, count: int) -> int:
    return count * (token_count(body) + 1)


class Define(NamedTuple):
    """A .define."""

    parameters: Sequence[str]
    body: Tokens


def expand_defines(
    tokens: Tokens, defines: Mapping[str, Define], spend: Callable[[int], None]
) -> Tokens:
    """Replace each .define name, and look again at what it became."""
    if defines.keys().isdisjoint(tokens) or tokens[0] == ".undefine":
        return tokens
    if tokens[0] == ".define" and tokens[1] in defines:
        raise SourceError(f"'{tokens[1]}' is already a .define")
    position = 0
    while position < len(tokens):
        name = tokens[position]
        if name not in defines:
            position += 1
            continue
        parser = Parser(tokens, position + 1)
        values: dict[str, Tokens] = {}
        for parameter in defines[name].parameters:
            if values:
                parser.expect(",")
            values[parameter] = () if parser.token == END else parser.token_list(",")
            if not values[parameter]:
                raise SourceError(f"'{name}' needs an argument for '{parameter}'")
        if name in defines[name].body:
            raise SourceError(f"'{name}' is defined in terms of itself")
        tokens = tokens[:position] + substitute(defines[name].body, values) + parser.rest()
        check_length(len(tokens))
        spend(len(tokens) // 8 + 4)
    return tokens
