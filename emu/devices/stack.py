"""A watch on the stack: the calls in progress, and the pointer wrapping round.

A call is over once the stack pointer is back where it was before the JSR, as seen at an RTS, a TXS
or another JSR. So a routine may pull its return address, read what follows the JSR and push a
new one, or drop the address altogether.
"""

from typing import Annotated, Final

from usaaf.emu.devices.board import STACK, Board, halt
from usaaf.emu.fields import Cells, Flag
from usaaf.emu.jit import compiled, inlined
from usaaf.emu.stops import Stop

OVERFLOW: Final = Stop.STACK_OVERFLOW.value
UNDERFLOW: Final = Stop.STACK_UNDERFLOW.value


class Stack(Board):
    """The watch's part of the record."""

    stack_placed: Flag  # a pointer left to chance by power-on may wrap in all innocence
    call_depth: Annotated[int, range(257)]
    call_sp: Annotated[memoryview, Cells("B", 256, saved=True)]
    call_site: Annotated[memoryview, Cells("H", 256, saved=True)]
    call_target: Annotated[memoryview, Cells("H", 256, saved=True)]


@inlined
def leave_calls(m: Stack, sp: int) -> None:
    depth = m.call_depth
    while depth > 0 and m.call_sp[(depth - 1) & 0xFF] <= sp:
        depth -= 1
    m.call_depth = depth


@inlined
def enter_call(m: Stack, sp: int, site: int, target: int) -> None:
    """Note a JSR, `sp` being the pointer before it."""
    leave_calls(m, sp)
    depth = m.call_depth & 0xFF
    m.call_sp[depth] = sp
    m.call_site[depth] = site
    m.call_target[depth] = target
    m.call_depth = depth + 1


@inlined
def place_stack(m: Stack, sp: int) -> None:
    m.stack_placed = 1
    leave_calls(m, sp)


@compiled
def stack_wrapped(m: Stack, pushing: bool) -> None:
    if m.stack_placed:
        halt(m, OVERFLOW if pushing else UNDERFLOW, STACK)
