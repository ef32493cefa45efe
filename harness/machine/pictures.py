"""Screenshots, and how they differ."""

import io
import warnings
from pathlib import Path
from typing import Final

import numpy as np
from PIL import Image

from usaaf.emu import Machine
from usaaf.harness.errors import HarnessError
from usaaf.harness.files import write_file

SIZE: Final = (560, 384)
MARK: Final = (255, 0, 0)  # no Apple II colour is pure red
DIMMING: Final = 3


def take_picture(machine: Machine) -> Image.Image:
    """The screen in colour, with flashing text held still so that time makes no difference."""
    return Image.fromarray(machine.picture("color", flash=True).repeat(2, axis=0))


def save_picture(picture: Image.Image, path: Path) -> None:
    if path.suffix.lower() != ".png":
        raise HarnessError(f"{path}: a picture's name must end in .png")
    png = io.BytesIO()
    picture.save(png, "PNG", optimize=True)
    write_file(path, png.getvalue())


def load_picture(path: Path) -> Image.Image:
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path) as picture:
            if picture.size != SIZE:
                sizes = "{} x {} pixels, but a screenshot is {} x {}".format(*picture.size, *SIZE)
                raise HarnessError(f"{path} is {sizes}")
            return picture.convert("RGB")
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError) as error:
        cause = getattr(error, "strerror", None) or "it is damaged, or not a picture"
        raise HarnessError(f"cannot read {path}: {cause}") from None


def mark_differences(actual: Image.Image, expected: Image.Image) -> tuple[int, Image.Image]:
    """How many pixels differ, and the actual picture dimmed with those in red."""
    differs = (np.asarray(actual) != np.asarray(expected)).any(axis=2)
    marked = np.asarray(actual) // DIMMING
    marked[differs] = MARK
    return int(differs.sum()), Image.fromarray(marked)
