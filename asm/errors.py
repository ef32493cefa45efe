"""How the assembler and the linker refuse."""


class AssemblyError(Exception):
    """A program cannot be assembled or linked. The message says where and why."""
