"""Apple II floppies and hard disks: their bits, their sectors and the files that hold them.

>>> disk = Disk.from_sectors(bytes(143_360))
>>> disk.to_sectors() == bytes(143_360)
True
"""

from usaaf.disk.errors import DiskError, DiskWarning
from usaaf.disk.files import read_image, write_image
from usaaf.disk.floppy import Disk
from usaaf.disk.hard_disk import HardDisk as HardDisk
from usaaf.disk.track import Track as Track  # for the emulator; not public

__all__ = ["Disk", "DiskError", "DiskWarning", "read_image", "write_image"]
