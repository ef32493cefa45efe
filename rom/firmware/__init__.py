"""Our own monitor, cards' firmware and character set, so that no Apple ROM is needed."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Final

from usaaf.asm import Program, assemble, link
from usaaf.asm.text import read_text
from usaaf.rom.firmware.entries import PROVIDED

HERE: Final = Path(__file__).parent
GLYPH_LINES: Final = 8
STYLES: Final = 4  # inverse, flashing and two runs of normal codes, all with the same dots


@dataclass(frozen=True)
class Firmware:
    """What a machine needs to start."""

    monitor: bytes  # 2,048 bytes at $F800
    boot_prom: bytes  # 256 bytes, for any slot
    charset: bytes  # 8 lines for each screen code, bit 6 leftmost, never inverted
    block_card: bytes  # 256 bytes, for any slot
    entries: frozenset[int]  # where a program may enter the monitor
    program: Program


def _charset() -> bytes:
    blocks = read_text(HERE / "charset.txt").strip().split("\n\n")[1:]
    glyphs = bytearray()
    for block in blocks:
        lines = [line.split() for line in block.splitlines()[-GLYPH_LINES:]]
        for glyph in zip(*lines, strict=True):
            glyphs.extend(int(dots.replace(".", "0").replace("#", "1"), 2) << 1 for dots in glyph)
    return bytes(glyphs) * STYLES


@cache
def build_firmware() -> Firmware:
    """Assemble it, once in a process."""
    modules = [assemble(HERE / name) for name in ("monitor.s", "boot_prom.s", "block_card.s")]
    program = link(modules, HERE / "firmware.cfg")
    monitor, boot_prom, block_card = (program.files[n] for n in ("%O", "boot_prom", "block_card"))
    return Firmware(monitor, boot_prom, _charset(), block_card, frozenset(PROVIDED), program)
