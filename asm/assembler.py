"""Assembling one source file, in one pass."""

from collections.abc import Mapping, Sequence
from functools import reduce
from pathlib import Path
from typing import Final, NamedTuple, Self

from usaaf.asm.arithmetic import wrap
from usaaf.asm.assembly import Assembly
from usaaf.asm.dialect import PLAIN, Dialect
from usaaf.asm.errors import TOO_DEEP, AssemblyError, SourceError, place
from usaaf.asm.finish import finish
from usaaf.asm.macros import expand_defines
from usaaf.asm.module import Module
from usaaf.asm.reader import Reader
from usaaf.asm.sources import Sources
from usaaf.asm.statements import KEYWORDS, ordinary_line
from usaaf.asm.text import TextError

CC65_OBJECT_MARKS: Final = (b"Uzna", b"naUz")


class Options(NamedTuple):
    """What every module of a build is assembled with."""

    include_dirs: tuple[Path, ...]
    defines: tuple[tuple[str, int], ...]
    cpu: str
    features: tuple[str, ...]

    @classmethod
    def of(
        cls,
        include_dirs: Sequence[Path],
        defines: Mapping[str, int],
        cpu: str,
        features: Sequence[str],
    ) -> Self:
        """From the arguments of `assemble` or `build`."""
        folders = tuple(map(Path, include_dirs))
        return cls(folders, tuple(sorted(defines.items())), cpu, tuple(features))


def assemble(
    path: Path,
    *,
    include_dirs: Sequence[Path] = (),
    defines: Mapping[str, int] = {},
    cpu: str = "6502",
    features: Sequence[str] = (),
) -> Module:
    """Assemble a source file. The keywords are as ca65's -I, -D, --cpu and --feature."""
    return assemble_from(Sources(), str(path), Options.of(include_dirs, defines, cpu, features))


def assemble_from(sources: Sources, file: str, options: Options) -> Module:
    reader = Reader(sources, options.include_dirs, KEYWORDS)
    assembly = Assembly(reader, ordinary_line)
    try:
        assembly.speak(
            reduce(Dialect.with_feature, options.features, PLAIN.for_processor(options.cpu))
        )
    except SourceError as error:
        raise AssemblyError(str(error)) from None
    for name, value in options.defines:
        assembly.define(name, wrap(int(value)))
    if sources.data(file).startswith(CC65_OBJECT_MARKS):
        raise TextError(
            f"{file} is an object file or library of cc65's: only source is linked here"
        )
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
