"""Drives an Apple II by keys and reads its screen.

Names load on first use: the command line and pytest import this package at every start.
"""

import importlib
from typing import TYPE_CHECKING

from usaaf.harness.errors import CheckFailed, HarnessError

if TYPE_CHECKING:
    from usaaf.harness.machine.apple2 import Apple2, Registers, Snapshot

__all__ = ["Apple2", "CheckFailed", "HarnessError", "Registers", "Snapshot"]


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(f"{__name__}.machine.apple2"), name)
