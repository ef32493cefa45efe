"""An assembler and linker for a subset of ca65 and ld65."""

from usaaf.asm.assembler import assemble
from usaaf.asm.builder import build
from usaaf.asm.errors import AssemblyError
from usaaf.asm.linker import link
from usaaf.asm.module import Module
from usaaf.asm.program import Area, Line, Program, Symbol
from usaaf.asm.text import TextError

__all__ = [
    "Area",
    "AssemblyError",
    "Line",
    "Module",
    "Program",
    "Symbol",
    "TextError",
    "assemble",
    "build",
    "link",
]
