"""The image file formats. To add one, write a module like these and give it a row in FORMATS."""

from collections.abc import Callable
from functools import partial
from typing import Final, NamedTuple

from usaaf.disk.errors import DiskError
from usaaf.disk.formats import blocks, nib, sectors, twoimg, woz
from usaaf.disk.formats.image import Image, Medium
from usaaf.disk.order import DOS_ORDER, PRODOS_ORDER, Order, detect_order

THIRTEEN_SECTOR_SIZE: Final = 35 * 13 * 256
# Images that an Apple II user may well have, and what to do about them.
OTHER_KINDS: Final = {
    b"A2R": "an A2R flux capture; export it from Applesauce as a .woz",
    b"MOOF": "a MOOF image, of a Macintosh disk",
    b"<!DOCTYPE html": "a web page, not the file that it links to",
}
OTHER_EXTENSIONS: Final = {"app": "a Trackstar image", "nb2": "a .nb2 image, of shorter tracks"}


class Format(NamedTuple):
    """What a module of this package offers."""

    recognises: Callable[[bytes], bool]  # by content, whatever the file is called
    decode: Callable[[bytes], Image[Medium]]
    encode: Callable[[Medium], bytes]
    update: Callable[[bytes, Medium], bytes]  # a file, changed only where the disk differs
    order: Order | None = None  # of plain sectors, unless their contents say otherwise

    def holds(self, data: bytes, found: "Format") -> bool:
        """Whether a file that was `found` to be of some format is truly of this one."""
        if found.order:
            return self.order == detect_order(data, found.order).order
        return self is found


def _sectors(order: Order) -> Format:
    return Format(
        sectors.recognises,
        partial(sectors.decode, order=order),
        partial(sectors.encode, order=order),
        partial(sectors.update, order=order),
        order,
    )


_DOS: Final = _sectors(DOS_ORDER)
_PRODOS: Final = _sectors(PRODOS_ORDER)
_BLOCKS: Final = Format(blocks.recognises, blocks.decode, blocks.encode, blocks.update)

# The floppy formats by extension.
FORMATS: Final = {
    "woz": Format(woz.recognises, woz.decode, woz.encode, woz.update),
    "2mg": Format(twoimg.recognises, twoimg.decode, twoimg.encode, twoimg.update),
    "nib": Format(nib.recognises, nib.decode, nib.encode, nib.update),
    "dsk": _DOS,
    "do": _DOS,
    "po": _PRODOS,
}
BY_EXTENSION: Final = FORMATS | {"2img": FORMATS["2mg"], "hdv": _BLOCKS}


def identify(data: bytes, extension: str) -> Format | None:
    """A signature outranks the size, and both outrank the extension."""
    named = BY_EXTENSION.get(extension)
    for mark, what in OTHER_KINDS.items():
        if data[:64].lstrip().upper().startswith(mark.upper()):
            raise DiskError(f"the file is {what}")
    if extension in OTHER_EXTENSIONS:
        raise DiskError(f"the file is {OTHER_EXTENSIONS[extension]}; convert it to .nib or .woz")
    for format in FORMATS.values():
        if not format.order and format.recognises(data):
            return format
    if named is _BLOCKS:
        return named
    if sectors.recognises(data):
        return named if named and named.order else _DOS
    if blocks.recognises(data) or (named is _PRODOS and blocks.outgrows_a_floppy(data)):
        return _BLOCKS
    if len(data) == THIRTEEN_SECTOR_SIZE:
        raise DiskError("the image is of a 13-sector disk (DOS 3.2), and only 16 sectors are read")
    return named
