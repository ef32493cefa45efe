"""How a device declares its part of the machine's record: as annotated attributes.

A field with a range, or an array marked `saved`, is state and goes into snapshots.
A bare `int` is a setting of the host's, or follows from the state.
"""

from dataclasses import dataclass
from typing import Annotated, Final, Literal

NEVER: Final = 2**50  # a cycle that does not come

Flag = Annotated[int, range(2)]
Byte = Annotated[int, range(0x100)]
Address = Annotated[int, range(0x10000)]
Cycle = Annotated[int, range(-1, NEVER + 1)]


@dataclass(frozen=True)
class Cells:
    """An array of `count` numbers, `code` being their type as `struct` spells it."""

    code: Literal["B", "H", "q"]
    count: int
    saved: bool = False
