"""Assembling one source file, in one pass."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from usaaf.asm.arithmetic import wrap
from usaaf.asm.assembly import Assembly
from usaaf.asm.errors import TOO_DEEP, SourceError, place
from usaaf.asm.finish import finish
from usaaf.asm.macros import expand_defines
from usaaf.asm.module import Module
from usaaf.asm.reader import Reader
from usaaf.asm.sources import Sources
from usaaf.asm.statements import KEYWORDS, ORDINARY_LINE
from usaaf.asm.text import TextError


def assemble(
    path: Path, *, include_dirs: Sequence[Path] = (), defines: Mapping[str, int] = {}
) -> Module:
    """Assemble a source file. `defines` are constants, as from ca65's -D."""
    return assemble_from(Sources(), str(path), include_dirs, defines)


def assemble_from(
    sources: Sources, file: str, include_dirs: Sequence[Path], defines: Mapping[str, int]
) -> Module:
    reader = Reader(sources, [Path(folder) for folder in include_dirs])
    assembly = Assembly(reader, ORDINARY_LINE, KEYWORDS)
    for name, value in defines.items():
        assembly.define(name, wrap(int(value)))
    reader.push_file(file)
    try:
        _run(assembly)
    except (SourceError, TextError) as error:
        raise reader.error(str(error)) from None
    except RecursionError:
        raise reader.error(TOO_DEEP) from None
    for block in assembly.blocks:
        cause = f"this {block.directive} has no .end{block.directive[1:]}"
        assembly.findings.error(*place(reader.files, block.site), cause)
    assembly.findings.raise_errors()
    return finish(assembly)


def _run(assembly: Assembly) -> None:
    reader, defines = assembly.reader, assembly.defines
    while reader.frames:
        frame = reader.frame
        for tokens, number in frame.lines:
            frame.number = number
            if defines:
                tokens = expand_defines(tokens, defines, reader.spend)
            assembly.grammar(tokens)(assembly)
            if reader.frame is not frame:
                break
        else:
            if frame.kind == "file" and len(reader.conditions) > frame.conditions:
                site, _ = reader.conditions[-1]
                assembly.findings.error(*place(reader.files, site), "this condition has no .endif")
                assembly.findings.raise_errors()
            reader.pop()
