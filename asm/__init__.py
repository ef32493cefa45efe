"""An assembler and linker for a subset of ca65 and ld65."""

from usaaf.asm.errors import AssemblyError
from usaaf.asm.program import Area, Line, Program, Symbol

__all__ = ["Area", "AssemblyError", "Line", "Program", "Symbol"]
