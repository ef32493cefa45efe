"""`usaaf asm`: assemble and link."""

from collections.abc import Iterable
from pathlib import Path
from typing import Final

import click

from usaaf.asm import build
from usaaf.asm.config import MAIN_OUTPUT
from usaaf.asm.dialect import FEATURES
from usaaf.asm.opcodes import PROCESSORS
from usaaf.asm.reports import AREA_HEADING, label_file, listing, misplacement
from usaaf.disk.files import write_atomically
from usaaf.harness.cli.options import FILE, SourceFile, define_option, include_option, read_defines
from usaaf.harness.files import TYPED_BY_HAND, check_output

INPUT = SourceFile(exists=True, dir_okay=False)
DISK_IMAGES: Final = {".dsk", ".do", ".po", ".2mg", ".2img", ".nib", ".woz", ".hdv"}


def check_targets(files: Iterable[tuple[Path, bytes]], inputs: Iterable[Path | str]) -> None:
    """Refuse before anything is written, so that a slip never costs a source file or a disk."""
    uses = {Path(path).resolve(): "an input" for path in inputs}
    for target, data in files:
        if target.resolve() in uses:
            raise click.UsageError(f"cannot write {target}: it is also {uses[target.resolve()]}")
        if not target.parent.is_dir():
            raise click.UsageError(f"cannot write {target}: there is no folder {target.parent}")
        if target.is_file() and (kind := precious_kind(target, data)):
            raise click.UsageError(f"cannot write {target}: it exists, and is named as {kind}")
        uses[target.resolve()] = "another output"


def precious_kind(target: Path, data: bytes) -> str | None:
    """A linker file may lay out a whole image, so one of the same size is a former output."""
    suffix = target.suffix.lower()
    if suffix in DISK_IMAGES and target.stat().st_size != len(data):
        return "a disk image; `usaaf disk make` puts a program on a disk"
    return "a source file" if suffix in TYPED_BY_HAND else None


def check_not_a_source(target: Path, sources: Iterable[Path]) -> None:
    """Leaving out an option's value makes the next source that value, however sources are named."""
    suffixes = {source.suffix.lower() for source in sources if source.suffix}
    if target.suffix.lower() in suffixes and target.is_file():
        data = target.read_bytes()
        if data and AREA_HEADING.encode() not in data:
            raise click.UsageError(f"cannot write {target}: it exists, and is named as a source")


def read_start(context: click.Context, option: click.Parameter, text: str | None) -> int | None:
    """An address, written as for -D."""
    if text is None:
        return None
    ((_, address),) = read_defines(context, option, [f"start={text}"])
    if not 0 <= address <= 0xFFFF:
        raise click.BadParameter(f"{text} is not an address from 0 to $FFFF")
    return address


@click.command()
@click.argument("sources", metavar="SRC...", nargs=-1, required=True, type=INPUT)
@click.option("-o", "--output", required=True, type=FILE, help="The binary; %O in the CFG.")
@click.option("-C", "--config", metavar="CFG", type=INPUT, help="An ld65 configuration file.")
@include_option
@define_option
@click.option("--cpu", type=click.Choice([*PROCESSORS], case_sensitive=False), default="6502")
@click.option(
    "--feature",
    "features",
    metavar="NAME",
    type=click.Choice(sorted(FEATURES), case_sensitive=False),
    multiple=True,
    help="As .feature, at the head of every source.",
)
@click.option(
    "-S", "--start-addr", "start", metavar="N", callback=read_start, help="%S in the CFG."
)
@click.option("--listing", "listing_path", type=FILE, help="Write the source beside its bytes.")
@click.option("--labels", "labels_path", type=FILE, help="Write the labels, as ld65 -Ln does.")
def command(
    sources: tuple[Path, ...],
    output: Path,
    config: Path | None,
    include_dirs: tuple[Path, ...],
    defines: tuple[tuple[str, int], ...],
    cpu: str,
    features: tuple[str, ...],
    start: int | None,
    listing_path: Path | None,
    labels_path: Path | None,
) -> None:
    """Assemble and link 6502 source written for ca65.

    With no CFG the output is one flat binary, which runs at its .org or else at $1000.

    \b
    Examples:
      usaaf asm hello.s -o hello.bin --listing hello.lst
      usaaf asm main.s sound.s -C game.cfg -I include -D LIVES=3 -o game.bin
    """
    program = build(
        sources,
        config,
        include_dirs=include_dirs,
        defines=dict(defines),
        cpu=cpu,
        features=features,
        start=start,
    )
    for warning in filter(None, [*program.warnings, None if config else misplacement(program)]):
        click.echo(warning, err=True)
    files = [
        (Path(name.replace(MAIN_OUTPUT, str(output))), data) for name, data in program.files.items()
    ]
    if listing_path:
        files.append((listing_path, listing(program).encode(errors="replace")))
    if labels_path:
        files.append((labels_path, label_file(program).encode()))
    check_targets(files, program.inputs)
    if labels_path:
        check_output(labels_path, "a label file", (b"al ",))
    for target in filter(None, (output, listing_path)):
        check_not_a_source(target, sources)
    for path, data in files:
        write_atomically(path, data)
