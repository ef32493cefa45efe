"""`usaaf asm`: assemble and link."""

from collections.abc import Iterable
from pathlib import Path

import click

from usaaf.asm import build
from usaaf.asm.config import MAIN_OUTPUT
from usaaf.asm.errors import SourceError
from usaaf.asm.reports import label_file, listing
from usaaf.asm.tokens import NAME_START, number, tokenise
from usaaf.disk.files import write_atomically

INPUT = click.Path(exists=True, dir_okay=False, path_type=Path)
OUTPUT = click.Path(dir_okay=False, path_type=Path)
FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


def read_defines(_: click.Context, __: click.Parameter, texts: Iterable[str]) -> dict[str, int]:
    defines = {}
    for text in texts:
        name, has_value, value = text.partition("=")
        try:
            if name[:1] not in NAME_START or tokenise(name) != (name,):
                raise SourceError(f"'{name}' cannot be a name")
            digits = value.removeprefix("-")
            size = (
                number("$" + digits[2:] if digits[:2].lower() == "0x" else digits)
                if has_value
                else 0
            )
        except SourceError as error:
            raise click.BadParameter(str(error)) from None
        defines[name] = -size if value.startswith("-") else size
    return defines


def check_targets(targets: Iterable[Path], inputs: Iterable[Path | str]) -> None:
    """Refuse before anything is written, so that a slip never costs a source file."""
    uses = {Path(path).resolve(): "an input" for path in inputs}
    for target in targets:
        if target.resolve() in uses:
            raise click.UsageError(f"cannot write {target}: it is also {uses[target.resolve()]}")
        if not target.parent.is_dir():
            raise click.UsageError(f"cannot write {target}: there is no folder {target.parent}")
        uses[target.resolve()] = "another output"


@click.command()
@click.argument("sources", metavar="SRC...", nargs=-1, required=True, type=INPUT)
@click.option("-o", "--output", required=True, type=OUTPUT, help="The binary; %O in the CFG.")
@click.option("-C", "--config", metavar="CFG", type=INPUT, help="An ld65 configuration file.")
@click.option(
    "-I",
    "--include-dir",
    "include_dirs",
    multiple=True,
    type=FOLDER,
    help="Also look here for included files.",
)
@click.option(
    "-D",
    "--define",
    "defines",
    metavar="NAME=N",
    multiple=True,
    callback=read_defines,
    help="Define a constant.",
)
@click.option("--listing", "listing_path", type=OUTPUT, help="Write the source beside its bytes.")
@click.option("--labels", "labels_path", type=OUTPUT, help="Write the labels, as ld65 -Ln does.")
def command(
    sources: tuple[Path, ...],
    output: Path,
    config: Path | None,
    include_dirs: tuple[Path, ...],
    defines: dict[str, int],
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
    program = build(sources, config, include_dirs=include_dirs, defines=defines)
    for warning in program.warnings:
        click.echo(warning, err=True)
    files = [
        (Path(name.replace(MAIN_OUTPUT, str(output))), data) for name, data in program.files.items()
    ]
    if listing_path:
        files.append((listing_path, listing(program).encode(errors="replace")))
    if labels_path:
        files.append((labels_path, label_file(program).encode()))
    check_targets([path for path, _ in files], program.inputs)
    for path, data in files:
        write_atomically(path, data)
