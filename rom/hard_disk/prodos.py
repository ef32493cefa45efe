"""A ProDOS volume with plain files in its top directory.

The specification is Appendix B, "File Organization", of the ProDOS 8 Technical Reference Manual.
"""

from collections.abc import Iterator
from struct import Struct
from typing import Final, NamedTuple

from usaaf.disk import DiskError
from usaaf.disk.hard_disk import BLOCK_SIZE, HardDisk

DIRECTORY_BLOCKS: Final = range(2, 6)
BITMAP_BLOCK: Final = 6
BLOCKS_A_BITMAP: Final = 8 * BLOCK_SIZE
POINTERS: Final = 256  # in an index block: all the low bytes, then all the high
ENTRIES_A_BLOCK: Final = 13
NAME_LENGTH: Final = 15
SEEDLING, SAPLING, TREE, VOLUME_HEADER = 1, 2, 3, 15  # storage types
BINARY: Final = 0x06
UNLOCKED: Final = 0xC3

LINKS: Final = Struct("<HH")  # to the previous block of the directory, and the next
# Storage type and name length, name, access, entry size, entries a block, files, bitmap, blocks.
HEADER: Final = Struct("<B15s14xBBBHHH")
# The same first two, file type, key block, blocks used, length, access, the directory's block.
ENTRY: Final = Struct("<B15sBHH3s6xB6xH")
KEY_OFFSET: Final = 17  # within an entry


class Placed(NamedTuple):
    """Where a file was put."""

    first_block: int  # its data lie in a run from here
    key_block: int
    directory_block: int
    entry_offset: int


class Volume:
    """A volume being filled."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._entries: list[bytes] = []
        self._blocks = [bytes(BLOCK_SIZE)] * (BITMAP_BLOCK + 4)  # room for an 8 MB bitmap

    @property
    def next_block(self) -> int:
        """Where the next file's data will begin."""
        return len(self._blocks)

    def add(self, name: str, data: bytes) -> Placed:
        """Add a file of two blocks or more. Its index blocks follow its data."""
        first = self.next_block
        starts = range(0, len(data), BLOCK_SIZE)
        level = [self._append(data[start : start + BLOCK_SIZE]) for start in starts]
        storage = SEEDLING
        while len(level) > 1:
            runs = [level[start : start + POINTERS] for start in range(0, len(level), POINTERS)]
            level = [self._append(_index(run)) for run in runs]
            storage += 1
        used, length = self.next_block - first, len(data).to_bytes(3, "little")
        fields = (BINARY, level[0], used, length, UNLOCKED, DIRECTORY_BLOCKS.start)
        self._entries.append(ENTRY.pack(storage << 4 | len(name), name.encode(), *fields))
        block, place = divmod(len(self._entries), ENTRIES_A_BLOCK)
        return Placed(first, level[0], DIRECTORY_BLOCKS[block], LINKS.size + place * ENTRY.size)

    def finish(self, boot: bytes) -> HardDisk:
        """The whole volume, in steps of 2 MB, with two blocks of boot code."""
        used = self.next_block
        bitmaps = used // BLOCKS_A_BITMAP + 1
        total = bitmaps * BLOCKS_A_BITMAP
        name = (VOLUME_HEADER << 4 | len(self._name), self._name.encode())
        counts = (ENTRY.size, ENTRIES_A_BLOCK, len(self._entries), BITMAP_BLOCK, total)
        entries = [HEADER.pack(*name, UNLOCKED, *counts), *self._entries]
        image = boot.ljust(DIRECTORY_BLOCKS.start * BLOCK_SIZE, b"\0")
        for index, block in enumerate(DIRECTORY_BLOCKS):
            links = (n if n in DIRECTORY_BLOCKS else 0 for n in (block - 1, block + 1))
            own = entries[index * ENTRIES_A_BLOCK :][:ENTRIES_A_BLOCK]
            image += (LINKS.pack(*links) + b"".join(own)).ljust(BLOCK_SIZE, b"\0")
        spare = range(BITMAP_BLOCK + bitmaps, BITMAP_BLOCK + 4)
        free = (1 << total - used) - 1 | sum(1 << total - 1 - block for block in spare)
        image += free.to_bytes(total // 8, "big") + b"".join(self._blocks[spare.start :])
        return HardDisk.from_blocks(image.ljust(total * BLOCK_SIZE, b"\0"))

    def _append(self, block: bytes) -> int:
        self._blocks.append(block.ljust(BLOCK_SIZE, b"\0"))
        return len(self._blocks) - 1


def read_volume(disk: HardDisk) -> tuple[str, dict[str, bytes | None]]:
    """The volume's name, and each file of its top directory. A folder's contents are None."""
    try:
        kind, name, *_ = HEADER.unpack_from(disk.read(DIRECTORY_BLOCKS.start), LINKS.size)
        if kind >> 4 != VOLUME_HEADER:
            raise DiskError("it is not a ProDOS volume")
        return _name(kind, name), dict(_files(disk))
    except IndexError:
        raise DiskError("it is not a whole ProDOS volume") from None


def _files(disk: HardDisk) -> Iterator[tuple[str, bytes | None]]:
    block, seen = DIRECTORY_BLOCKS.start, {0}
    while block not in seen:
        seen.add(block)
        data = disk.read(block)
        entries = ENTRY.iter_unpack(data[LINKS.size :][: ENTRIES_A_BLOCK * ENTRY.size])
        for kind, name, _, key, _, length, *_ in entries:
            if kind >> 4 in (SEEDLING, SAPLING, TREE):
                size = int.from_bytes(length, "little")
                yield _name(kind, name), _contents(disk, key, kind >> 4, size).ljust(size, b"\0")
            elif kind >> 4 not in (0, VOLUME_HEADER):
                yield _name(kind, name), None
        block = LINKS.unpack_from(data)[1]


def _contents(disk: HardDisk, key: int, storage: int, size: int) -> bytes:
    """Block 0 stands for zeros that were left out."""
    block = disk.read(key) if key else bytes(BLOCK_SIZE)
    if storage == SEEDLING:
        return block[:size]
    span: int = BLOCK_SIZE * POINTERS ** (storage - SAPLING)
    parts = zip(block[:POINTERS], block[POINTERS:], range(0, size, span), strict=False)
    return b"".join(
        _contents(disk, low | high << 8, storage - 1, min(span, size - start))
        for low, high, start in parts
    )


def _index(blocks: list[int]) -> bytes:
    return bytes(b & 0xFF for b in blocks).ljust(POINTERS, b"\0") + bytes(b >> 8 for b in blocks)


def _name(kind: int, name: bytes) -> str:
    return name[: kind & NAME_LENGTH].decode("ascii", "replace")
