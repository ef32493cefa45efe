"""The two codes that turn bytes into nibbles, the values that a Disk II can record.

A nibble starts with a one and has at most two zeros in a row. Addresses use 4-and-4, two nibbles
a byte. Data uses 6-and-2: 256 bytes become 342 six-bit values and a checksum.
"""

from itertools import accumulate
from operator import xor
from typing import Final

SECTOR_SIZE: Final = 256
LOW_VALUES: Final = 86  # each holds the low two bits of three bytes
DATA_NIBBLES: Final = LOW_VALUES + SECTOR_SIZE + 1


def _is_data_nibble(nibble: int) -> bool:
    """Bits 0-6 have two adjacent ones, and at most one pair of adjacent zeros."""
    bits = f"{nibble & 0x7F:07b}"
    return "11" in bits and sum(bits[i : i + 2] == "00" for i in range(6)) <= 1


NIBBLES: Final = bytes(nibble for nibble in range(0x80, 0x100) if _is_data_nibble(nibble))

_SWAPPED: Final = (0, 2, 1, 3)
_TO_NIBBLE: Final = NIBBLES * 4
_FROM_NIBBLE: Final = bytes.maketrans(NIBBLES, bytes(range(len(NIBBLES))))
_TO_HIGH: Final = bytes(byte >> 2 for byte in range(256))
_FROM_HIGH: Final = bytes(value << 2 & 0xFF for value in range(256))
_TO_LOW: Final = [bytes(_SWAPPED[byte & 3] << shift for byte in range(256)) for shift in (0, 2, 4)]
_FROM_LOW: Final = [bytes(_SWAPPED[v >> shift & 3] for v in range(256)) for shift in (0, 2, 4)]


def encode_4_and_4(values: bytes) -> bytes:
    return bytes(nibble for value in values for nibble in (value >> 1 | 0xAA, value | 0xAA))


def decode_4_and_4(nibbles: bytes) -> bytes:
    pairs = zip(nibbles[::2], nibbles[1::2], strict=True)
    return bytes((odd << 1 | 1) & even for odd, even in pairs)


def encode_6_and_2(sector: bytes) -> bytes:
    """The 343 nibbles of a sector's data field."""
    padded = sector.ljust(3 * LOW_VALUES, b"\0")
    low = bytes(LOW_VALUES)
    for third, table in enumerate(_TO_LOW):
        low = _xor(low, padded[third * LOW_VALUES :][:LOW_VALUES].translate(table))
    values = low + sector.translate(_TO_HIGH)
    return _xor(values + b"\0", b"\0" + values).translate(_TO_NIBBLE)


def decode_6_and_2(nibbles: bytes) -> bytes | None:
    """The sector in 343 nibbles, or None if they are damaged."""
    if len(nibbles) != DATA_NIBBLES or nibbles.translate(None, NIBBLES):
        return None
    values = bytes(accumulate(nibbles.translate(_FROM_NIBBLE), xor))
    if values[-1]:
        return None
    low = b"".join(values[:LOW_VALUES].translate(table) for table in _FROM_LOW)
    return _xor(values[LOW_VALUES:-1].translate(_FROM_HIGH), low[:SECTOR_SIZE])


def _xor(left: bytes, right: bytes) -> bytes:
    return (int.from_bytes(left) ^ int.from_bytes(right)).to_bytes(len(left))
