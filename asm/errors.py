"""How the assembler and the linker refuse."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Final

from usaaf.asm.text import TextError, read_text

MOST_ERRORS_SHOWN: Final = 20
WIDEST_QUOTE: Final = 160
TOO_DEEP: Final = "symbols are defined in terms of one another too many levels deep"

# A site is a place in a module's sources, packed as file index << LINE_BITS | line.
LINE_BITS: Final = 25
LINE_MASK: Final = (1 << LINE_BITS) - 1


class AssemblyError(Exception):
    """A program cannot be assembled or linked. The message says where and why."""


class SourceError(Exception):
    """The cause alone. Whoever knows the line turns it into an AssemblyError."""


def place(files: Sequence[str], site: int) -> tuple[str, int]:
    return files[site >> LINE_BITS], site & LINE_MASK


def message(file: str, line: int, kind: str, cause: str) -> str:
    """A message in the form that editors follow, with the source line beneath it."""
    heading = f"{file}:{line}: {kind}: {cause}"
    with suppress(TextError, IndexError):
        quote = read_text(Path(file)).split("\n", line)[line - 1].strip().expandtabs()
        if quote:
            return f"{heading}\n    {quote[:WIDEST_QUOTE]}"
    return heading


class Findings:
    """Errors and warnings gathered over a pass, so that one run shows several."""

    def __init__(self) -> None:
        self.errors: list[str] = []
        self.warnings: list[str] = []

    def error(self, file: str, line: int, cause: str) -> None:
        """Note an error, and go on to find more."""
        self.errors.append(message(file, line, "error", cause))
        if len(self.errors) == MOST_ERRORS_SHOWN:
            self.errors.append(f"stopped after {MOST_ERRORS_SHOWN} errors")
            self.raise_errors()

    def warn(self, file: str, line: int, cause: str) -> None:
        """Note a warning."""
        self.warnings.append(f"{file}:{line}: warning: {cause}")

    def failure(self) -> AssemblyError:
        """The errors so far, as one exception."""
        return AssemblyError("\n".join(dict.fromkeys(self.errors)))

    def raise_errors(self) -> None:
        """If there are any."""
        if self.errors:
            raise self.failure()


def count_of(count: int, thing: str) -> str:
    return f"{count:,} {thing}" if count == 1 else f"{count:,} {thing}s"
