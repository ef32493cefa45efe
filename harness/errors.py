"""The ways in which a run goes wrong."""

import warnings
from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image


class HarnessError(Exception):
    """Bad input, with a complete one-line message."""


class CheckFailed(AssertionError):  # noqa: N818 - it is a verdict, and reads as one
    """The program under test crashed, or did not do what was expected of it."""

    def __init__(self, reason: str, details: Sequence[str] = ()) -> None:
        super().__init__("\n".join([reason, *details]))
        self.reason = reason
        self.details = list(details)  # the screen and the call stack, as lines
        self.difference: Image | None = None  # after `compare`: the differing pixels, marked

    def __reduce__(self) -> tuple[type["CheckFailed"], tuple[str, list[str]]]:
        """So that it crosses from a worker process whole."""
        return CheckFailed, (self.reason, self.details)


def shorten_warnings() -> None:
    """For a user at the command line, who has no use for the Python line that warned."""
    warnings.formatwarning = lambda message, *_, **__: f"usaaf: warning: {message}\n"
