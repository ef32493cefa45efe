"""Hard-disk images, .hdv or a large .po: blocks of 512 bytes in order, with no header.

The volume header is in the ProDOS 8 Technical Reference Manual, appendix B. Oddities met: a file
may be shorter than its volume says, and a 32 MB one often has a block more than ProDOS can count.
"""

from typing import Final

from usaaf.disk.errors import DiskError
from usaaf.disk.floppy import DISK_SIZE
from usaaf.disk.formats.image import SIZE_TOLERANCE, Image, Medium
from usaaf.disk.hard_disk import BLOCK_SIZE, HardDisk
from usaaf.disk.order import PRODOS_ORDER, is_volume_header

DIRECTORY: Final = slice(2 * BLOCK_SIZE, 3 * BLOCK_SIZE)
NAME: Final = 4  # offsets within it
TOTAL_BLOCKS: Final = 0x29


def volume(directory: bytes) -> tuple[str, int] | None:
    """The name and blocks of a ProDOS volume, given its block 2."""
    if not is_volume_header(directory):
        return None
    name = directory[NAME + 1 : NAME + 1 + (directory[NAME] & 15)].decode("ascii", "replace")
    shown = "".join(letter if letter.isprintable() else "?" for letter in name)
    return shown, int.from_bytes(directory[TOTAL_BLOCKS : TOTAL_BLOCKS + 2], "little")


def outgrows_a_floppy(data: bytes) -> bool:
    """Whether it is whole blocks, and more of them than 35 tracks hold."""
    return len(data) > DISK_SIZE and len(data) % BLOCK_SIZE <= SIZE_TOLERANCE


def recognises(data: bytes) -> bool:
    """A ProDOS volume that is neither a floppy's nor cut off."""
    _, count = volume(data[DIRECTORY]) or ("", 0)
    return 0 < count * BLOCK_SIZE <= len(data) and count * BLOCK_SIZE != DISK_SIZE


def decode(data: bytes) -> Image[HardDisk]:
    """A few bytes past the last block are padding."""
    count, excess = divmod(len(data), BLOCK_SIZE)
    if excess > SIZE_TOLERANCE or not count:
        raise DiskError(f"the image is cut off: {len(data):,} bytes are not whole blocks of 512")
    warnings = [f"the image is {excess} bytes too long; the excess is ignored"] * bool(excess)
    _, claimed = volume(data[DIRECTORY]) or ("", 0)
    if claimed > count:
        warnings.append(f"the volume has {claimed:,} blocks, but the image ends after {count:,}")
    return Image(HardDisk.from_blocks(data[: count * BLOCK_SIZE]), "blocks", tuple(warnings))


def encode(disk: Medium) -> bytes:
    """A floppy becomes 280 blocks."""
    return disk.to_blocks() if isinstance(disk, HardDisk) else disk.to_sectors(PRODOS_ORDER)


def update(original: bytes, disk: Medium) -> bytes:
    """Keeps any padding."""
    return encode(disk) + original[len(original) - len(original) % BLOCK_SIZE :]
