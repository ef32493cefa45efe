"""Where the next line comes from: a stack of files, macros and .repeat blocks."""

from bisect import bisect_left
from collections import deque
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Final, Literal

from usaaf.asm import limits
from usaaf.asm.dialect import PLAIN, Spelling
from usaaf.asm.errors import LINE_BITS, AssemblyError, SourceError, message
from usaaf.asm.sources import Lines, SourceLine, Sources, token_count

MOST_NOTES: Final = 4
CC65_INCLUDES: Final = ("apple2.inc", "opcodes.inc", "smc.inc", "zeropage.inc")


class Frame:
    """Lines being read. `source` is the frame that bytes are credited to: the nearest one that
    is not inside a macro."""

    __slots__ = ("base", "conditions", "file", "kind", "lines", "name", "number", "source")

    def __init__(
        self,
        kind: Literal["file", "macro", "repeat"],
        name: str,
        file: str,
        lines: Iterable[SourceLine],
        conditions: int,
    ) -> None:
        self.kind = kind
        self.name = name
        self.file = file
        self.lines = iter(lines)
        self.conditions = conditions  # how many were open when it began
        self.number = 0  # of the line being assembled
        self.base = 0  # the site of the file's line 0
        self.source = self


class Reader:
    """Follows includes, macros and repeats, within the limits."""

    def __init__(
        self, sources: Sources, include_dirs: Sequence[Path], keywords: frozenset[str]
    ) -> None:
        self.sources = sources
        self.spelling = PLAIN.spelling
        self.keywords = keywords  # every dotted word
        self.include_dirs = include_dirs
        self.frames: list[Frame] = []
        self.frame = Frame("file", "", "", (), 0)
        self.files: list[str] = []
        self.inputs: dict[str, bytes | None] = {}  # every file read, or looked for in vain
        self.conditions: list[tuple[int, bool]] = []  # each open .if: its site, is it past .else
        self._allowance = limits.EXPANDED_TOKENS

    def site(self) -> int:
        """The file and line to which bytes are now credited, as one number."""
        source = self.frame.source
        return source.base + source.number

    def find(self, name: str) -> str:
        """Look beside the file being read, then in the include folders."""
        folders = [Path(self.frame.source.file).parent, *self.include_dirs]
        for folder in folders:
            file = str(folder / name)
            self.inputs[file] = self.sources.digest(file)
            if self.inputs[file]:
                return file
        places = ", ".join(dict.fromkeys(map(str, folders)))
        may_be_cc65_s = name in CC65_INCLUDES or name.endswith(".mac")
        hint = ": if it is cc65's, give its asminc folder with -I" if may_be_cc65_s else ""
        raise SourceError(f'there is no file "{name}" in {places}{hint}')

    def push_file(self, file: str, lines: Lines | None = None) -> None:
        """Read on from a file."""
        if sum(frame.kind == "file" for frame in self.frames) > limits.INCLUDE_DEPTH:
            raise SourceError(f"includes nest over the limit of {limits.INCLUDE_DEPTH} levels")
        if lines is None:
            lines = self.sources.lines(file, self.spelling, self.keywords)
            self.inputs[file] = self.sources.digest(file)
        if file in self.files:
            self.spend(token_count(lines) + 100)  # finding a file is worth some tokens
        else:
            self.files.append(file)
            self._allowance += limits.EXPANDED_TOKENS_PER_LINE * len(lines)
        self.frame = Frame("file", "", file, lines, len(self.conditions))
        self.frame.base = self.files.index(file) << LINE_BITS
        self.frames.append(self.frame)

    def respell(self, spelling: Spelling) -> None:
        """Read what is left of every open file in another spelling."""
        if spelling == self.spelling:
            return
        self.spelling = spelling
        for frame in self.frames:
            if frame.kind == "file" and (following := next(frame.lines, None)):
                lines = self.sources.lines(frame.file, spelling, self.keywords)
                first = bisect_left(lines, following[1], key=lambda line: line[1])
                frame.lines = map(lines.__getitem__, range(first, len(lines)))
        if self.frames:
            self.push_repeat(())  # so that whoever is reading the old lines looks again

    def push_macro(self, name: str, file: str, lines: Lines) -> None:
        """Read on from a macro's lines."""
        frame = Frame("macro", name, file, lines, len(self.conditions))
        frame.source = self.frame.source
        self._push(frame)

    def push_repeat(self, lines: Iterable[SourceLine]) -> None:
        """Read on from a .repeat's lines."""
        outer = self.frame
        frame = Frame("repeat", "", outer.file, lines, len(self.conditions))
        frame.base, frame.number = outer.base, outer.number
        if outer.source is not outer:
            frame.source = outer.source
        self._push(frame)

    def _push(self, frame: Frame) -> None:
        if len(self.frames) > limits.MACRO_DEPTH:
            raise SourceError(f"macros nest over the limit of {limits.MACRO_DEPTH} levels")
        self.frame = frame
        self.frames.append(frame)

    def pop(self) -> None:
        """Go back to where the innermost frame was begun."""
        self.frames.pop()
        if self.frames:
            self.frame = self.frames[-1]

    def stop(self) -> None:
        """Skip all that is left, as .end does."""
        for frame in self.frames:
            deque(frame.lines, maxlen=0)

    def spend(self, tokens: int) -> None:
        """Count expanded tokens against the limit."""
        self._allowance -= tokens
        if self._allowance < 0:
            raise SourceError(
                f"macros, repeats and includes expand over the limit of "
                f"{limits.EXPANDED_TOKENS:,} tokens"
            )

    def error(self, cause: str) -> AssemblyError:
        """Blame the line being read, and show the macros and includes that led to it."""
        source = self.frame.source
        parts = [message(source.file, source.number, "error", cause)]
        notes = {}
        for outer, frame in zip(self.frames, self.frames[1:], strict=False):
            if frame.kind == "file":
                notes[outer.file, outer.number] = "included from here"
            elif frame.source is not frame:
                where = f"in macro '{frame.name}'" if frame.name else "in .repeat"
                notes[frame.file, frame.number] = where
        for (file, number), note in list(notes.items())[-MOST_NOTES:]:
            parts.append(message(file, number, "note", note))
        return AssemblyError("\n".join(parts))
