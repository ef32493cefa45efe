"""The image file formats. To add one, write a module like these and give it a row in FORMATS."""

from collections.abc import Callable
from functools import partial
from typing import Final, NamedTuple

from usaaf.disk.floppy import Disk
from usaaf.disk.formats import nib, sectors, twoimg, woz
from usaaf.disk.formats.image import Image
from usaaf.disk.order import DOS_ORDER, PRODOS_ORDER


class Format(NamedTuple):
    recognises: Callable[[bytes], bool]  # by content, whatever the file is called
    decode: Callable[[bytes], Image]
    encode: Callable[[Disk], bytes]


_DOS: Final = Format(
    sectors.recognises,
    partial(sectors.decode, claimed=DOS_ORDER),
    partial(sectors.encode, order=DOS_ORDER),
)
_PRODOS: Final = Format(
    sectors.recognises,
    partial(sectors.decode, claimed=PRODOS_ORDER),
    partial(sectors.encode, order=PRODOS_ORDER),
)

# By extension. Those with a signature come first, since the others are known only by their size.
FORMATS: Final = {
    "woz": Format(woz.recognises, woz.decode, woz.encode),
    "2mg": Format(twoimg.recognises, twoimg.decode, twoimg.encode),
    "nib": Format(nib.recognises, nib.decode, nib.encode),
    "dsk": _DOS,
    "do": _DOS,
    "po": _PRODOS,
}
