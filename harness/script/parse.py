"""Reads a script, and those that it includes, into steps."""

import difflib
from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path
from typing import Final, NamedTuple

from usaaf.asm.text import TextError
from usaaf.harness.errors import HarnessError
from usaaf.harness.script.commands import COMMANDS, Action
from usaaf.harness.script.words import Words
from usaaf.rom.user_text import read_user_text

FORMAT_VERSION: Final = 1
MAX_LINES: Final = 250_000  # with includes written out
MAX_INCLUDE_DEPTH: Final = 16


class ScriptError(HarnessError):
    """Bad input, in a message that already starts with its file and line."""


class Step(NamedTuple):
    """One line that does something."""

    path: Path
    number: int
    source: str
    action: "Action | Script"
    at: Fraction | None  # not before this long after power-on

    @property
    def location(self) -> str:
        """The file and line, for messages."""
        return f"{self.path}:{self.number}"


@dataclass
class Script:
    """The steps of one file."""

    path: Path
    steps: list[Step] = field(default_factory=list)
    length: int = 0  # lines, with includes written out
    depth: int = 0  # of includes within it

    def walk(self, includers: tuple[Step, ...] = ()) -> Iterator[tuple[Step, tuple[Step, ...]]]:
        """Every step in order, each with the `include` lines that led to it."""
        for step in self.steps:
            yield step, includers
            if isinstance(step.action, Script):
                yield from step.action.walk((step, *includers))


def read_script(path: Path) -> Script:
    script = Reader().read(path)
    if not script.steps:
        raise HarnessError(f"{path} holds no commands")
    return script


def parse_script(text: str, path: Path) -> Script:
    """`path` names the text in messages, and is what its file names are relative to."""
    return Reader().parse(text, path)


class Reader:
    """Reads each file once, however often it is included."""

    def __init__(self) -> None:
        self._finished: dict[Path, Script] = {}
        self._open: list[Path] = []

    def read(self, path: Path) -> Script:
        """Refuse a file that includes itself, or nests too deep."""
        try:
            identity = path.resolve()
        except (OSError, RuntimeError):  # a loop of links, which reading will name
            identity = path
        if identity in self._open:
            raise HarnessError(f"{path} includes itself")
        if identity not in self._finished and len(self._open) <= MAX_INCLUDE_DEPTH:
            self._open.append(identity)
            self._finished[identity] = self.parse(read_user_text(path), path)
            self._open.pop()
        script = self._finished.get(identity)
        if script is None or len(self._open) + script.depth > MAX_INCLUDE_DEPTH:
            raise HarnessError(f"includes are nested over the limit of {MAX_INCLUDE_DEPTH} deep")
        return script

    def parse(self, text: str, path: Path) -> Script:
        """Check every line, and read what it includes."""
        too_long = f"{path} is over the limit of {MAX_LINES:,} lines, includes counted"
        script = Script(path, length=text.count("\n") + (not text.endswith("\n")))
        if script.length > MAX_LINES:
            raise HarnessError(too_long)
        for number, line in enumerate(text.split("\n"), 1):
            try:
                step = self._step(line, path, number)
            except ScriptError:
                raise
            except (HarnessError, TextError) as error:
                raise ScriptError(f"{path}:{number}: {error}") from None
            if step is None:
                continue
            script.steps.append(step)
            if isinstance(step.action, Script):
                script.length += step.action.length
                script.depth = max(script.depth, step.action.depth + 1)
                if script.length > MAX_LINES:
                    raise ScriptError(too_long)
        return script

    def _step(self, line: str, path: Path, number: int) -> Step | None:
        words = Words(line)
        if not words:
            return None
        action: Action | Script
        if words.accept("version"):
            check_version(words)
            return None
        if words.accept("include"):
            action = self.read(words.path(path.parent))
        else:
            name = words.take("a command").text
            if name.lower() not in COMMANDS:
                raise unknown_command(name)
            action = COMMANDS[name.lower()](words, path.parent)
        at = words.seconds() if words.accept("at") else None
        words.end()
        return Step(path, number, line.strip(), action, at)


def check_version(words: Words) -> None:
    version = words.take("a number").text
    if version != str(FORMAT_VERSION):
        raise HarnessError(
            f"the script is of version {version}, and this usaaf reads version {FORMAT_VERSION}"
        )
    words.end()


def unknown_command(name: str) -> HarnessError:
    known = sorted([*COMMANDS, "include"])
    close = difflib.get_close_matches(name.lower(), known, n=1)
    hint = f"did you mean {close[0]}?" if close else f"the commands are {', '.join(known)}"
    return HarnessError(f"unknown command {name[:40]!r}; {hint}")
