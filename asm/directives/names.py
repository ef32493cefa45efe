"""Directives that open scopes, and that share names between modules."""

from collections.abc import Callable
from functools import partial
from typing import Final, TypeVar

from usaaf.asm import limits
from usaaf.asm.assembly import Assembly, Block, Statement
from usaaf.asm.directives.segments import optional_address_size
from usaaf.asm.errors import SourceError
from usaaf.asm.module import TABLE_KINDS
from usaaf.asm.symbols import EXPORT, GLOBAL, IMPORT, UNKNOWN, ZERO_PAGE, Entry
from usaaf.asm.syntax import Parser, Syntax

USUAL_PRIORITY: Final = 7

AnyBlock = TypeVar("AnyBlock", bound=Block)


def open_block(assembly: Assembly, block: Block) -> None:
    if len(assembly.blocks) == limits.SCOPE_DEPTH:
        raise SourceError(f"scopes nest over the limit of {limits.SCOPE_DEPTH} levels")
    assembly.blocks.append(block)


def close_block(assembly: Assembly, directive: str, kind: type[AnyBlock]) -> AnyBlock:
    closer = f".end{directive[1:]}"
    if not assembly.blocks:
        raise SourceError(f"{closer} has no {directive}")
    block = assembly.blocks.pop()
    if block.directive != directive or not isinstance(block, kind):
        raise SourceError(f"{closer} cannot close a {block.directive}")
    return block


class CodeBlock(Block):
    """An open .proc or .scope."""

    def __init__(self, directive: str, assembly: Assembly, label: Entry | None) -> None:
        super().__init__(directive, assembly.site())
        self.label = label
        self.starts = {
            segment: len(segment.data)
            for segment in (assembly.segment, *assembly.segments.values())
        }

    def length(self, assembly: Assembly) -> int | None:
        """Its bytes in the segment where it began or, if none, in the first that has any."""
        for segment in (*self.starts, *assembly.segments.values()):
            if length := len(segment.data) - self.starts.get(segment, 0):
                return length
        return None


def _proc(parser: Parser) -> Statement:
    name, size = parser.word(), optional_address_size(parser)

    def run(assembly: Assembly) -> None:
        label = assembly.label(name, size)
        label.is_proc = True
        open_block(assembly, CodeBlock(".proc", assembly, label))
        assembly.symbols.enter(name)

    return run


def _scope(parser: Parser) -> Statement:
    name = parser.optional_word()
    optional_address_size(parser)

    def run(assembly: Assembly) -> None:
        open_block(assembly, CodeBlock(".scope", assembly, None))
        assembly.symbols.enter(name)

    return run


def _end(directive: str, assembly: Assembly) -> None:
    block = close_block(assembly, directive, CodeBlock)
    length = block.length(assembly)
    assembly.symbols.leave(length)
    if block.label:
        block.label.length = length


def _share(sharing: int, usual_size: int, parser: Parser, is_forced: bool = False) -> Statement:
    def item() -> tuple[str, int, str, Syntax]:
        name, size = parser.word(), optional_address_size(parser) or usual_size
        if sharing == EXPORT and parser.token in ("=", ":="):
            return name, size, parser.take(), parser.expression()
        return name, size, "", 0

    items = parser.separated(item)

    def run(assembly: Assembly) -> None:
        for name, size, assignment, value in items:
            if assignment:
                assembly.define(name, assembly.bind(value)).is_label = assignment == ":="
            entry = assembly.symbols.entry(name)
            entry.share(sharing, size, assembly.segment.address_size)
            if sharing == EXPORT or is_forced:
                entry.used_at = entry.used_at or assembly.site()

    return run


def _table_entry(kind: str | None, parser: Parser) -> Statement:
    """Export a routine, and have the linker list it in a table of its CONDES."""
    name = parser.word()
    if kind is None:
        parser.expect(",")
        kind = parser.token.lower()
        if kind not in TABLE_KINDS:
            raise parser.expected("constructor, destructor, interruptor or a number to 6")
        parser.take()
    number = TABLE_KINDS[kind]
    priority = parser.expression() if parser.accept(",") else USUAL_PRIORITY

    def run(assembly: Assembly) -> None:
        entry = assembly.symbols.entry(name)
        if entry.sharing != EXPORT:
            entry.share(EXPORT, UNKNOWN, assembly.segment.address_size)
        entry.used_at = entry.used_at or assembly.site()
        assembly.table_entries.append(
            (number, assembly.bounded(priority, "the priority", 1, 32), name)
        )

    return run


def _refer_to(parser: Parser) -> Statement:
    name = parser.name()

    def run(assembly: Assembly) -> None:
        assembly.bind(name)

    return run


DIRECTIVES: Final[dict[str, Callable[[Parser], Statement]]] = {
    ".proc": _proc,
    ".endproc": lambda _: partial(_end, ".proc"),
    ".scope": _scope,
    ".endscope": lambda _: partial(_end, ".scope"),
    **{
        f".{kind}": partial(_table_entry, kind)
        for kind in ("constructor", "destructor", "interruptor")
    },
    ".condes": partial(_table_entry, None),
    ".referto": _refer_to,
    ".global": partial(_share, GLOBAL, UNKNOWN),
    ".globalzp": partial(_share, GLOBAL, ZERO_PAGE),
    ".import": partial(_share, IMPORT, UNKNOWN),
    ".importzp": partial(_share, IMPORT, ZERO_PAGE),
    ".forceimport": partial(_share, IMPORT, UNKNOWN, is_forced=True),
    ".export": partial(_share, EXPORT, UNKNOWN),
    ".exportzp": partial(_share, EXPORT, ZERO_PAGE),
}
