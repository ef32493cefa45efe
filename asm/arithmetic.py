"""The operators, which work on 64-bit signed integers as in ca65."""

import operator
from collections.abc import Callable
from typing import Final

from usaaf.asm.errors import SourceError

_SIGN: Final = 1 << 63
_ALL_BITS: Final = (1 << 64) - 1


def wrap(value: int) -> int:
    return value if -_SIGN <= value < _SIGN else ((value + _SIGN) & _ALL_BITS) - _SIGN


def _divide(left: int, right: int) -> int:
    """Round towards zero."""
    if right == 0:
        raise SourceError("division by zero")
    quotient = abs(left) // abs(right)
    return wrap(quotient if (left < 0) == (right < 0) else -quotient)


BINARY: Final[dict[str, Callable[[int, int], int]]] = {
    "+": lambda left, right: wrap(left + right),
    "-": lambda left, right: wrap(left - right),
    "*": lambda left, right: wrap(left * right),
    "/": _divide,
    ".mod": lambda left, right: wrap(left - right * _divide(left, right)),
    "&": operator.and_,
    "|": operator.or_,
    "^": operator.xor,
    "<<": lambda left, right: wrap(left << right) if 0 <= right < 64 else 0,
    ">>": lambda left, right: wrap((left & _ALL_BITS) >> right) if 0 <= right < 64 else 0,
    "=": lambda left, right: int(left == right),
    "<>": lambda left, right: int(left != right),
    "<": lambda left, right: int(left < right),
    ">": lambda left, right: int(left > right),
    "<=": lambda left, right: int(left <= right),
    ">=": lambda left, right: int(left >= right),
    "&&": lambda left, right: int(bool(left and right)),
    "||": lambda left, right: int(bool(left or right)),
    ".xor": lambda left, right: int(bool(left) != bool(right)),
    ".min": min,
    ".max": max,
}

# ld65 shifts as its host does: by six bits of the count, and keeping the sign.
LINKER_BINARY: Final[dict[str, Callable[[int, int], int]]] = {
    **BINARY,
    "<<": lambda left, right: wrap(left << (right & 63)),
    ">>": lambda left, right: left >> (right & 63),
}

UNARY: Final[dict[str, Callable[[int], int]]] = {
    "negate": lambda value: wrap(-value),
    "~": operator.invert,
    "!": lambda value: int(not value),
    ".lobyte": lambda value: value & 0xFF,
    ".hibyte": lambda value: value >> 8 & 0xFF,
    ".bankbyte": lambda value: value >> 16 & 0xFF,
    "swap": lambda value: value & ~0xFFFF | (value & 0xFF) << 8 | value >> 8 & 0xFF,
    ".loword": lambda value: value & 0xFFFF,
    ".hiword": lambda value: value >> 16 & 0xFFFF,
}
