"""Directives that bring in lines: macros, repeats and includes."""

from collections.abc import Callable
from functools import partial
from typing import Final, NoReturn

from usaaf.asm import limits
from usaaf.asm.assembly import Assembly, Statement
from usaaf.asm.errors import SourceError
from usaaf.asm.loose_tokens import DOTTED_NAME
from usaaf.asm.macro_packages import package_lines
from usaaf.asm.macros import Define, expand_defines, expand_macro, make_macro, repeat, repeat_cost
from usaaf.asm.opcodes import PROCESSORS
from usaaf.asm.sources import Lines, SourceLine
from usaaf.asm.syntax import Parser
from usaaf.asm.tokens import END, UNREADABLE, Tokens, check_readable


def parse_macro_call(name: str, parser: Parser) -> Statement:
    arguments = (
        () if parser.token == END else tuple(parser.separated(lambda: parser.token_list(",")))
    )

    def run(assembly: Assembly) -> None:
        macro = assembly.macros.get(name)
        if macro is None:
            raise _no_such_macro(name, bool(arguments))
        if macro.locals:
            assembly.macro_serial += 1
        lines, cost = expand_macro(macro, arguments, assembly.macro_serial if macro.locals else 0)
        assembly.reader.spend(cost)
        assembly.reader.push_macro(name, macro.file, lines)

    return run


def _no_such_macro(name: str, has_arguments: bool) -> SourceError:
    for processor in ("65C02", "6502X"):
        if name.lower() in PROCESSORS[processor].opcodes:
            return SourceError(f"'{name}' is no instruction here: it needs .setcpu \"{processor}\"")
    if name.startswith(DOTTED_NAME):
        return SourceError(f"'{name[1:]}' is neither a directive nor a macro")
    hint = "" if has_arguments else "; a label needs a colon"
    return SourceError(f"'{name}' is neither an instruction nor a macro{hint}")


def _body(assembly: Assembly, closer: str, opener: str = "") -> Lines:
    """Read on to `closer`. Blocks that begin with `opener` may nest."""
    frame = assembly.reader.frame
    lines: list[SourceLine] = []
    depth = 0
    for line in frame.lines:
        tokens = line[0]
        if tokens[0][0] == UNREADABLE:
            frame.number = line[1]
            check_readable(tokens)
        if closer in tokens:
            if not depth:
                if tokens != (closer,):
                    frame.number = line[1]
                    raise SourceError(f"{closer} must stand alone on its line")
                return tuple(lines)
            depth -= 1
        depth += opener in tokens
        if assembly.defines:
            line = (expand_defines(tokens, assembly.defines, assembly.reader.spend), line[1])
        if line[0]:
            lines.append(line)
    raise SourceError(f"this block has no {closer}")


def _macro_name(parser: Parser) -> str:
    name = parser.word()
    if parser.dialect.reserves(name):
        raise SourceError(f"'{name}' is an instruction, so it cannot name a macro")
    return name


def _parameters(parser: Parser) -> Tokens:
    names = () if parser.token in (END, ")") else tuple(parser.separated(parser.word))
    if len(set(names)) < len(names):
        raise SourceError("two parameters have the same name")
    return names


def _check_new(assembly: Assembly, name: str) -> None:
    if name in assembly.macros:
        raise SourceError(f"there is already a macro '{name}'")


def _macro(parser: Parser) -> Statement:
    name, parameters = _macro_name(parser), _parameters(parser)

    def run(assembly: Assembly) -> None:
        _check_new(assembly, name)
        body = _body(assembly, ".endmacro")
        assembly.macros[name] = make_macro(name, parameters, assembly.reader.frame.file, body)

    return run


def _exit_macro(assembly: Assembly) -> None:
    reader = assembly.reader
    if reader.frame.kind != "macro":
        raise SourceError(".exitmacro must be directly inside a macro")
    del reader.conditions[reader.frame.conditions :]
    reader.pop()


def _define(parser: Parser) -> Statement:
    name, parameters = _macro_name(parser), Tokens()
    if parser.accept("("):
        parameters = _parameters(parser)
        parser.expect(")")
    define = Define(parameters, parser.rest())

    def run(assembly: Assembly) -> None:
        _check_new(assembly, name)
        assembly.defines[name] = define

    return run


def _forget(directive: str, parser: Parser) -> Statement:
    name = parser.word()

    def run(assembly: Assembly) -> None:
        table = assembly.defines if directive == ".define" else assembly.macros
        if name not in table:
            raise SourceError(f"'{name}' is not a {directive}")
        if any(frame.name == name for frame in assembly.reader.frames):
            raise SourceError(f"macro '{name}' cannot be deleted while it runs")
        del table[name]

    return run


def _repeat(parser: Parser) -> Statement:
    times = parser.expression()
    counter = parser.word() if parser.accept(",") else ""

    def run(assembly: Assembly) -> None:
        count = assembly.bounded(times, "the count", 0, limits.REPEAT_COUNT)
        body = _body(assembly, ".endrepeat", ".repeat")
        assembly.reader.spend(repeat_cost(body, count))
        assembly.reader.push_repeat(repeat(body, count, counter))

    return run


def _include(parser: Parser) -> Statement:
    name = parser.string()
    return lambda assembly: assembly.reader.push_file(assembly.reader.find(name))


def _macpack(parser: Parser) -> Statement:
    name = parser.word().lower()
    lines = package_lines(name, parser.dialect)
    if lines is None:  # one of cc65's others, which is a file in its asminc folder
        return lambda assembly: assembly.reader.push_file(assembly.reader.find(f"{name}.mac"))
    return lambda assembly: assembly.reader.push_macro(name, f".macpack {name}", lines)


def _end(assembly: Assembly) -> None:
    assembly.reader.stop()


def _stray(cause: str, _: Parser) -> NoReturn:
    raise SourceError(cause)


DIRECTIVES: Final[dict[str, Callable[[Parser], Statement]]] = {
    ".macro": _macro,
    ".endmacro": partial(_stray, ".endmacro has no .macro"),
    ".exitmacro": lambda _: _exit_macro,
    ".local": partial(_stray, ".local must begin a line of a macro"),
    ".delmacro": partial(_forget, ".macro"),
    ".define": _define,
    ".undefine": partial(_forget, ".define"),
    ".repeat": _repeat,
    ".endrepeat": partial(_stray, ".endrepeat has no .repeat"),
    ".include": _include,
    ".macpack": _macpack,
    ".end": lambda _: _end,
}
