"""One track: a ring of bits, and the 16 sectors that standard software finds on it.

A sector is an address field, `D5 AA 96` volume track sector checksum `DE AA EB`, and a data field,
`D5 AA AD` 343 nibbles `DE AA EB`. Syncs, $FF and two zero bits, fill the gaps and bring the
controller into step.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, NamedTuple, Self

from usaaf.disk.nibbles import (
    DATA_NIBBLES,
    decode_4_and_4,
    decode_6_and_2,
    encode_4_and_4,
    encode_6_and_2,
)

SECTORS_PER_TRACK: Final = 16
DEFAULT_VOLUME: Final = 254
TRACK_BITS: Final = 51_024  # one turn at 300 rpm and 4 cycles a bit

SYNC: Final = "1111111100"
FIRST_GAP: Final = 40  # syncs before sector 0; with the next two, exactly TRACK_BITS
ADDRESS_GAP: Final = 6
SECTOR_GAP: Final = 20

ADDRESS_START: Final = b"\xd5\xaa\x96"
OLD_ADDRESS_START: Final = b"\xd5\xaa\xb5"
DATA_START: Final = b"\xd5\xaa\xad"
FIELD_END: Final = b"\xde\xaa\xeb"
DATA_SEARCH: Final = 48  # nibbles after an address within which its data must start

_NIBBLE: Final = re.compile("1[01]{7}")
_NIBBLE_VALUES: Final = {f"{nibble:08b}": nibble for nibble in range(0x80, 0x100)}
_ADDRESS: Final = re.compile(ADDRESS_START + rb"(.{8})", re.DOTALL)
# Bits read twice. Framing starts out of step, which can cost the cut sector and the next one too.
_OVERLAP: Final = 7_000


class Sector(NamedTuple):
    """An address field, and the data that follows it."""

    volume: int
    track: int
    number: int  # physical
    data: bytes | None  # None if missing or damaged


@dataclass
class Track:
    """A ring of `bit_count` bits, high bit first, padded with zeros to whole bytes."""

    bits: bytes
    bit_count: int

    @classmethod
    def from_digits(cls, digits: str) -> Self:
        """From a string of 0s and 1s."""
        size = -(-len(digits) // 8)
        return cls(int(digits.ljust(8 * size, "0"), 2).to_bytes(size), len(digits))

    @classmethod
    def from_sectors(
        cls, number: int, sectors: Sequence[bytes], volume: int = DEFAULT_VOLUME
    ) -> Self:
        """Format track `number` with these sectors, in physical order."""
        parts = [SYNC * FIRST_GAP]
        for sector, data in enumerate(sectors):
            address = bytes([volume, number, sector, volume ^ number ^ sector])
            parts += [
                to_digits(ADDRESS_START + encode_4_and_4(address) + FIELD_END),
                SYNC * ADDRESS_GAP,
                to_digits(DATA_START + encode_6_and_2(data) + FIELD_END),
                SYNC * SECTOR_GAP,
            ]
        return cls.from_digits("".join(parts))

    def digits(self) -> str:
        """As a string of 0s and 1s."""
        return to_digits(self.bits)[: self.bit_count]

    def is_blank(self) -> bool:
        """Whether nothing is recorded."""
        return not any(self.bits)

    def has_13_sectors(self) -> bool:
        """Whether it is in the format of DOS 3.2, which our boot PROM and `sectors` cannot read."""
        nibbles = to_nibbles(self.digits())
        return nibbles.count(OLD_ADDRESS_START) > 6 and ADDRESS_START not in nibbles

    def sectors(self) -> dict[int, Sector]:
        """Every sector whose address can be read, by physical number."""
        digits = self.digits()
        nibbles = to_nibbles(digits + digits[:_OVERLAP])
        found: dict[int, Sector] = {}
        for match in _ADDRESS.finditer(nibbles):
            volume, track, number, checksum = decode_4_and_4(match[1])
            if volume ^ track ^ number == checksum and (
                number not in found or found[number].data is None
            ):
                found[number] = Sector(volume, track, number, _data_after(nibbles, match.end()))
        return found


def to_digits(data: bytes) -> str:
    return f"{int.from_bytes(data):0{8 * len(data)}b}" if data else ""


def to_nibbles(digits: str) -> bytes:
    """Frame bits as the controller does: skip zeros, then take eight."""
    return bytes(map(_NIBBLE_VALUES.__getitem__, _NIBBLE.findall(digits)))


def _data_after(nibbles: bytes, address_end: int) -> bytes | None:
    start = nibbles.find(DATA_START, address_end, address_end + DATA_SEARCH)
    if start < 0 or ADDRESS_START in nibbles[address_end:start]:
        return None
    start += len(DATA_START)
    return decode_6_and_2(nibbles[start : start + DATA_NIBBLES])
