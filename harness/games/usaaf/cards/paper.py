"""A blank card, and its inks and type."""

import calendar
import importlib.util
from functools import cache
from pathlib import Path
from typing import Final

from PIL import Image, ImageDraw, ImageFont

DPI: Final = 300
WIDTH, HEIGHT = 11 * DPI, 8 * DPI
MARGIN: Final = 114

PAPER: Final = "#ffffff"
INK: Final = "#1d2530"
GREY: Final = "#667080"
NAVY: Final = "#1f3a68"
RUST: Final = "#b8420f"
BAND: Final = "#eef1f5"

Font = ImageFont.FreeTypeFont | ImageFont.ImageFont


@cache
def font(size: int, bold: bool = False) -> Font:
    """The two faces that come with Pillow and pygame."""
    pygame = importlib.util.find_spec("pygame")
    if bold and pygame and pygame.origin:
        return ImageFont.truetype(Path(pygame.origin).with_name("freesansbold.ttf"), size)
    return ImageFont.load_default(size)


def new_card(title: str, remark: str) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = Image.new("RGB", (WIDTH, HEIGHT), PAPER)
    draw = ImageDraw.Draw(image)
    draw.text((MARGIN, 128), "U.S.A.A.F.", NAVY, font(72, bold=True), "ls")
    draw.text((MARGIN + 410, 128), title, INK, font(54), "ls")
    draw.text((WIDTH - MARGIN, 128), remark, GREY, font(32), "rs")
    return image, draw


def month_name(date: str) -> str:
    """From a date in the data, such as 1944-06-01."""
    year, _, rest = date.partition("-")
    month = rest.partition("-")[0]
    is_known = month.isdigit() and 1 <= int(month) <= 12
    return f"{calendar.month_abbr[int(month)]} {year}" if is_known else date
