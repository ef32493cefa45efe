"""The listing and the label file."""

import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Final

from usaaf.asm.config import MAIN_OUTPUT
from usaaf.asm.errors import message
from usaaf.asm.program import Line, Program
from usaaf.asm.text import read_text

AREA_HEADING: Final = "Area              Start     Size     Used     Free"
BYTES_PER_ROW: Final = 4
ROWS_PER_ITEM: Final = 16  # a picture or a buffer is cut short

BINARY_SIZE: Final = "__BINARY_SIZE__"


def binary_labels(binary: bytes) -> dict[str, int]:
    """Its size, and its CRC-32 as two words."""
    high, low = divmod(zlib.crc32(binary), 0x10000)
    return {BINARY_SIZE: len(binary), "__BINARY_CRC_LOW__": low, "__BINARY_CRC_HIGH__": high}


def label_file(program: Program) -> str:
    """Labels in the form of `ld65 -Ln`, which VICE and other debuggers read.

    Three more give the size and the checksum of the binary, by which a stale disk is known.
    """
    labels = {(s.value, s.name) for s in program.symbols if s.is_label or s.exported}
    if binary := program.files.get(MAIN_OUTPUT):
        labels |= {(value, name) for name, value in binary_labels(binary).items()}
    return "".join(f"al {value:06X} .{name}\n" for value, name in sorted(labels) if value >= 0)


def listing(program: Program) -> str:
    """Each source file that made bytes, beside their final addresses and values."""
    files: dict[str, dict[int, list[Line]]] = {}
    for line in program.lines:
        files.setdefault(line.file, {}).setdefault(line.line, []).append(line)
    rows = [row for file, lines in files.items() for row in _file_rows(file, lines)]
    rows.append(AREA_HEADING)
    for area in program.areas.values():
        figures = "".join(f"{count:9}" for count in (area.size, area.used, area.size - area.used))
        rows.append(f"{area.name:18}${area.start:04X}{figures}")
    return "".join(f"{row.rstrip()}\n" for row in rows)


def _file_rows(file: str, lines: dict[int, list[Line]]) -> Iterator[str]:
    yield file
    for number, text in enumerate(read_text(Path(file)).removesuffix("\n").split("\n"), start=1):
        first, *others = [row for line in lines.get(number, ()) for row in _dump(line)] or [""]
        yield f"{first:18}{number:6}  {text.expandtabs()}"
        yield from others
    yield ""


def _dump(line: Line) -> Iterator[str]:
    for row, offset in enumerate(range(0, line.size, BYTES_PER_ROW)):
        address = f"{line.address + offset:04X}"
        if row == ROWS_PER_ITEM:
            yield f"{address}  ... {line.size - offset} more"
            return
        yield f"{address}  {line.data[offset : offset + BYTES_PER_ROW].hex(' ').upper()}"


def loaded_lines(program: Program) -> Iterator[tuple[int, Line]]:
    """Of a flat binary: each line that puts bytes in it, after their offset in the file."""
    offset, size = 0, len(program.files.get(MAIN_OUTPUT, b""))
    for line in program.lines:
        if offset < size and program.areas[line.area].file == MAIN_OUTPUT:
            yield offset, line
            offset += line.size


def misplacement(program: Program) -> str | None:
    """A warning for the first line of a flat binary that will not load where it was assembled."""
    start = None
    for offset, line in loaded_lines(program):
        start = line.address if start is None else start
        if line.address != start + offset:
            cause = (
                f"this is assembled for ${line.address:04X}, but loads at ${start + offset:04X} "
                f"when the binary is at ${start:04X}; .org neither pads nor reaches other files, "
                "so place segments with a linker file"
            )
            return message(line.file, line.line, "warning", cause)
    return None
