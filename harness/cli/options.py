"""Options that several commands share."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, Final, TypeVar

import click

from usaaf.asm.defines import read_define
from usaaf.asm.errors import SourceError

Command = TypeVar("Command", bound=Callable[..., Any])


class SourceFile(click.Path):
    """A file that the assembler reads by itself, and so takes as it is."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Path:
        """Refuse one that is still in its wrapper."""
        from usaaf.disk import DiskError
        from usaaf.disk.wrappers import read_file, unwrap

        path = Path(os.fsdecode(super().convert(value, param, ctx)))
        if path.is_file():  # a pipe can be read only once
            data = read_file(path)
            try:
                if wrappers := unwrap(data, path.name).wrappers:
                    raise DiskError(f"the file is in {wrappers[0]}; unpack it first")
            except DiskError as error:
                raise DiskError(f"{path}: {error}") from None
        return path


SOURCE: Final = SourceFile(dir_okay=False)
FILE: Final = click.Path(dir_okay=False, path_type=Path)
FOLDER: Final = click.Path(exists=True, file_okay=False, path_type=Path)


def read_game(_context: click.Context, _option: click.Parameter, name: str | None) -> str | None:
    """A registered game, in either case. The registry is imported only if one is named."""
    if name is None:
        return None
    from usaaf.rom.games import NAMES

    if name.lower() not in NAMES:
        raise click.BadParameter(f"there is no game {name!r}: the games are {', '.join(NAMES)}")
    return name.lower()


def read_defines(
    _context: click.Context, _option: click.Parameter, texts: Iterable[str]
) -> tuple[tuple[str, int], ...]:
    try:
        return tuple(map(read_define, texts))
    except SourceError as error:
        raise click.BadParameter(str(error)) from None


include_option: Final = click.option(
    "-I",
    "--include-dir",
    "include_dirs",
    multiple=True,
    type=FOLDER,
    help="Also look here for the source's included files.",
)
define_option: Final = click.option(
    "-D",
    "--define",
    "defines",
    metavar="NAME=N",
    multiple=True,
    callback=read_defines,
    help="Define a constant for the source.",
)
game_option: Final = click.option(
    "--game",
    callback=read_game,
    metavar="NAME",
    help="Which game: `usaaf games` lists them.  [default: usaaf]",
)
data_option: Final = click.option(
    "--data",
    "data_dir",
    type=FOLDER,
    help="A folder of tables that replace the game's own.",
)
failures_option: Final = click.option(
    "--failures",
    type=click.Path(file_okay=False, path_type=Path),
    default="usaaf-failures",
    show_default=True,
    help="Where a failure leaves its files.",
)
jobs_option: Final = click.option(
    "-j", "--jobs", type=click.IntRange(1), help="Processes at once.  [default: one a core]"
)
RUN_OPTIONS: Final = [
    click.option(
        "--core",
        type=click.Choice(["fast", "py65"], case_sensitive=False),
        default="fast",
        show_default=True,
        help="The processor core. Both give the same result.",
    ),
    click.option("--disk", type=FILE, help="Boot this floppy or hard-disk image, not the game."),
    click.option("--rom", type=FILE, help="Your own Apple II+ ROM."),
    click.option("--boot-prom", type=FILE, help="Your own Disk II boot PROM, of 256 bytes."),
    game_option,
    data_option,
    click.option(
        "--strict",
        is_flag=True,
        help="Also fail on undocumented opcodes, screen holes and reads of unwritten memory.",
    ),
    click.option("--labels", type=FILE, help="A label file for the program on --disk."),
    click.option(
        "--source",
        "sources",
        type=SOURCE,
        multiple=True,
        help="Its source, for labels and source lines. May be repeated.",
    ),
    click.option("-C", "--config", type=SOURCE, help="The linker file for --source."),
    include_option,
    define_option,
]


def run_options(command: Command) -> Command:
    """An option for each field of `RunOptions`."""
    for option in reversed(RUN_OPTIONS):
        command = option(command)
    return command
