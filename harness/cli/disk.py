"""`usaaf disk`: convert, inspect and make disk images."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import Final

import click

from usaaf.disk import Disk, DiskError, HardDisk, write_image
from usaaf.disk.files import (
    decode_image,
    encode_image,
    is_read_only,
    open_image,
    open_medium,
    write_atomically,
)
from usaaf.disk.floppy import BIT_TIMING
from usaaf.disk.formats import blocks
from usaaf.disk.formats.image import Image, Medium
from usaaf.disk.track import SECTORS_PER_TRACK
from usaaf.disk.wrappers import read_unwrapped
from usaaf.harness.cli.options import FILE
from usaaf.rom.bootable import LOWEST_ADDRESS, RAM_END, bootable_disk
from usaaf.rom.disk_label import KIND_NAMES, OWN_PROGRAM, disk_kind, disk_label

SHORTEST_PROGRAM: Final = 4  # under this, its own bytes may look like a header

force_option: Final = click.option("-f", "--force", is_flag=True, help="Replace OUT if it exists.")


@click.group()
def command() -> None:
    """Convert, inspect and make disk images: dsk, do, po, 2mg, nib, woz and hdv.

    \b
    Example:
      usaaf disk convert usaaf-side1.dsk usaaf-side1.woz
    """


@command.command()
@click.argument("source", metavar="IN", type=FILE)
@click.argument("target", metavar="OUT", type=FILE)
@force_option
def convert(source: Path, target: Path, force: bool) -> None:
    """Write IN in the format that OUT's extension names, unless that would lose sector data.

    In its own format an image keeps all that it holds.

    \b
    Example:
      usaaf disk convert download.po.gz game.woz
    """
    disk = opened(source).disk
    data = encode_image(disk, target)
    if target.exists() and not force:
        raise DiskError(f"{target} exists; --force replaces it")
    write_atomically(target, data)
    for change in changes(disk, decode_image(data, target.name).disk):
        warn(target, change)


@command.command()
@click.argument("path", metavar="FILE", type=FILE)
def info(path: Path) -> None:
    """Say what an image is, and which of its sectors can be read.

    \b
    Example:
      usaaf disk info usaaf-saves.dsk
    """
    image = opened(path)
    disk = image.disk
    rows = {
        "format": image.description,
        "order": image.why_this_order,
        "contents": contents(disk),
        "protected": "yes" if disk.write_protected or is_read_only(path) else "no",
    }
    rows |= floppy_rows(disk) if isinstance(disk, Disk) else {"blocks": f"{len(disk.blocks):,}"}
    for name, text in rows.items():
        if text:
            click.echo(f"{name:<11}{text}")


def contents(disk: Medium) -> str:
    if isinstance(disk, Disk):
        return floppy_contents(disk)
    volume = blocks.volume(b"".join(disk.blocks[2:3]))
    return f"the ProDOS volume /{volume[0]}" if volume else ""


def floppy_contents(disk: Disk) -> str:
    if (label := disk_label(disk)) is None:
        return ""
    return KIND_NAMES[label.kind] + f" ({label.title})" * (label.kind != OWN_PROGRAM)


def floppy_rows(disk: Disk) -> dict[str, str]:
    return {
        "volume": runs(volumes(disk)),
        "timing": f"{disk.bit_timing / 8:g} microseconds a bit" * (disk.bit_timing != BIT_TIMING),
        "tracks": runs(disk.recorded_tracks()) or "none: the disk is unformatted",
    } | sector_rows(disk)


def parse_address(_context: click.Context, _option: click.Parameter, text: str) -> int:
    # A shell turns an unquoted $6000 into 000, so a leading zero is refused.
    if match := re.fullmatch(r"(?:\$|0x)([0-9a-f]{1,8})", text, re.IGNORECASE):
        return int(match[1], 16)
    if re.fullmatch(r"[1-9][0-9]{0,7}", text):
        return int(text)
    raise click.BadParameter(f"{text!r} is not an address: write 0x6000, '$6000' or 24576")


@command.command()
@click.argument("binary", type=FILE)
@click.option(
    "--at",
    "address",
    metavar="ADDRESS",
    required=True,
    callback=parse_address,
    help="Where it loads and starts: 0x6000, '$6000' or 24576.",
)
@click.option("-o", "--output", metavar="OUT", required=True, type=FILE, help="The image to write.")
@force_option
def make(binary: Path, address: int, output: Path, force: bool) -> None:
    """Make a disk that boots a program of your own. It replaces only a disk that it made.

    \b
    Example:
      usaaf disk make hello.bin --at 0x6000 -o hello.dsk
    """
    program = read_unwrapped(binary)
    try:
        disk = bootable_disk(without_dos_header(program, address), address)
    except DiskError as error:
        raise DiskError(f"{binary}: {error}") from None
    if output.exists() and not force and kind_of_file(output) != OWN_PROGRAM:
        raise DiskError(f"{output} exists, and this command did not make it; --force replaces it")
    write_image(disk, output)


def without_dos_header(program: bytes, address: int) -> bytes:
    """A binary file of DOS 3.3 starts with its address and its length."""
    start, length = (int.from_bytes(program[at : at + 2], "little") for at in (0, 2))
    if (
        length < SHORTEST_PROGRAM
        or length != len(program) - 4
        or not LOWEST_ADDRESS <= start < RAM_END
    ):
        return program
    if start != address:
        raise DiskError(f"it starts with a DOS 3.3 header for ${start:04X}: use --at 0x{start:04X}")
    return program[4:]


def kind_of_file(path: Path) -> int | None:
    try:
        return disk_kind(open_image(path).disk)
    except DiskError:
        return None


def opened(path: Path) -> Image[Medium]:
    image = open_medium(path)
    for warning in image.warnings:
        warn(path, warning)
    return image


def warn(path: Path, text: str) -> None:
    click.echo(f"usaaf: warning: {path}: {text}", err=True)


def changes(before: Medium, after: Medium) -> Iterator[str]:
    """What a conversion could not keep, besides the sectors."""
    if before.write_protected and not after.write_protected:
        yield "this format does not keep write protection"
    if isinstance(before, HardDisk) or isinstance(after, HardDisk):
        return
    if before.bit_timing != after.bit_timing:
        yield "this format does not keep the timing of the bits"
    if filled := set(after.recorded_tracks()) - set(before.recorded_tracks()):
        yield f"unformatted tracks became zeros: {runs(filled)}"
    if lost := volumes(before) - volumes(after):
        yield f"this format does not keep the volume number, {runs(lost)}"


def volumes(disk: Disk) -> set[int]:
    return {
        sector.volume for track in disk.recorded_tracks() for sector in disk.sectors(track).values()
    }


def sector_rows(disk: Disk) -> dict[str, str]:
    good = {
        track: sum(sector.data is not None for sector in disk.sectors(track).values())
        for track in disk.recorded_tracks()
    }
    short = runs(track for track, count in good.items() if count < SECTORS_PER_TRACK)
    return {
        "sectors": f"{sum(good.values())} readable",
        "trouble": f"sectors are damaged or missing on track {short}" if short else "",
    }


def runs(numbers: Iterable[int]) -> str:
    """0-2, 5"""
    groups = groupby(enumerate(sorted(numbers)), key=lambda pair: pair[1] - pair[0])
    spans = ([number for _, number in group] for _, group in groups)
    return ", ".join(f"{span[0]}-{span[-1]}" if span[1:] else str(span[0]) for span in spans)
