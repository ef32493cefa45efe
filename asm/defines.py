"""Constants given from outside the source, as `-D NAME=N` gives them."""

from usaaf.asm.errors import SourceError
from usaaf.asm.tokens import NAME_START, number, tokenise


def read_define(text: str) -> tuple[str, int]:
    """Raises `SourceError`. A name alone is 0."""
    name, has_value, value = text.partition("=")
    if name[:1] not in NAME_START or tokenise(name) != (name,):
        raise SourceError(f"'{name}' cannot be a name")
    if not has_value:
        return name, 0
    digits = value.removeprefix("-")
    size = number("$" + digits[2:] if digits[:2].lower() == "0x" else digits)
    return name, -size if value.startswith("-") else size
