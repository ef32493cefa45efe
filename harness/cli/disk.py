"""`usaaf disk`: convert, inspect and make disk images."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import Final

import click

from usaaf.disk import Disk, DiskError, write_image
from usaaf.disk.archives import read_limited
from usaaf.disk.files import decode_image, encode_image, is_read_only, open_image, write_atomically
from usaaf.disk.formats.image import Image
from usaaf.disk.track import SECTORS_PER_TRACK
from usaaf.harness.cli.options import FILE
from usaaf.rom.bootable import bootable_disk
from usaaf.rom.master import KIND_NAMES, OWN_PROGRAM, disk_kind

force_option: Final = click.option("-f", "--force", is_flag=True, help="Replace OUT if it exists.")


@click.group()
def command() -> None:
    """Convert, inspect and make disk images: dsk, do, po, 2mg, nib and woz.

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
    disk, description, _ = opened(path)
    kind = disk_kind(disk)
    rows = {
        "format": description,
        "contents": KIND_NAMES[kind] if kind else "",
        "protected": "yes" if disk.write_protected or is_read_only(path) else "no",
        "volume": runs(volumes(disk)),
        "tracks": runs(disk.recorded_tracks()) or "none: the disk is unformatted",
    } | sector_rows(disk)
    for name, text in rows.items():
        if text:
            click.echo(f"{name:<11}{text}")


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
    with binary.open("rb") as file:
        try:
            disk = bootable_disk(read_limited(file), address)
        except DiskError as error:
            raise DiskError(f"{binary}: {error}") from None
    if output.exists() and not force and kind_of_file(output) != OWN_PROGRAM:
        raise DiskError(f"{output} exists, and this command did not make it; --force replaces it")
    write_image(disk, output)


def kind_of_file(path: Path) -> int | None:
    try:
        return disk_kind(open_image(path).disk)
    except DiskError:
        return None


def opened(path: Path) -> Image:
    image = open_image(path)
    for warning in image.warnings:
        warn(path, warning)
    return image


def warn(path: Path, text: str) -> None:
    click.echo(f"usaaf: warning: {path}: {text}", err=True)


def changes(before: Disk, after: Disk) -> Iterator[str]:
    """What a conversion could not keep, besides the sectors."""
    if filled := set(after.recorded_tracks()) - set(before.recorded_tracks()):
        yield f"unformatted tracks became zeros: {runs(filled)}"
    if lost := volumes(before) - volumes(after):
        yield f"this format does not keep the volume number, {runs(lost)}"
    if before.write_protected and not after.write_protected:
        yield "this format does not keep write protection"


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
