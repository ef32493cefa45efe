"""The file that a disk was read from, so that writing it again can keep what we do not model."""

from pathlib import Path
from typing import NamedTuple


class Origin(NamedTuple):
    """A file as it was when it was read, wrappers and all."""

    path: Path
    data: bytes
