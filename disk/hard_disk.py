"""A disk of 512-byte blocks, as ProDOS sees a hard disk, a flash card or a 3.5-inch disk."""

from dataclasses import dataclass, field, replace
from typing import Final, Self

from usaaf.disk.errors import DiskError
from usaaf.disk.origin import Origin

BLOCK_SIZE: Final = 512
MOST_BLOCKS: Final = 0x10000  # many 32 MB images have one more than ProDOS can count


@dataclass
class HardDisk:
    """The blocks are immutable, so a copy costs little."""

    blocks: list[bytes] = field(repr=False)
    write_protected: bool = False
    origin: Origin | None = field(default=None, repr=False, compare=False)

    @classmethod
    def from_blocks(cls, image: bytes) -> Self:
        """From the blocks in order."""
        count, rest = divmod(len(image), BLOCK_SIZE)
        if rest or not 0 < count <= MOST_BLOCKS:
            raise DiskError(
                f"a hard disk holds 1 to {MOST_BLOCKS:,} blocks of {BLOCK_SIZE} bytes, "
                f"not {len(image):,} bytes"
            )
        starts = range(0, len(image), BLOCK_SIZE)
        return cls([bytes(image[start : start + BLOCK_SIZE]) for start in starts])

    def to_blocks(self) -> bytes:
        """The blocks in order."""
        return b"".join(self.blocks)

    @property
    def block_count(self) -> int:
        """How many blocks ProDOS can reach."""
        return min(len(self.blocks), MOST_BLOCKS - 1)

    def read(self, number: int) -> bytes:
        """One block."""
        return self.blocks[number]

    def write(self, number: int, data: bytes) -> None:
        """Replace one block."""
        if len(data) != BLOCK_SIZE:
            raise DiskError(f"a block is {BLOCK_SIZE} bytes, not {len(data):,}")
        self.blocks[number] = bytes(data)

    def copy(self) -> Self:
        """A disk that can be written without changing this one."""
        return replace(self, blocks=self.blocks.copy())
