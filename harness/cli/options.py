"""Options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Final, TypeVar

import click

Command = TypeVar("Command", bound=Callable[..., Any])

FILE: Final = click.Path(dir_okay=False, path_type=Path)

data_option: Final = click.option(
    "--data",
    "data_dir",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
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
RIG_OPTIONS: Final = [
    click.option(
        "--core",
        type=click.Choice(["fast", "py65"], case_sensitive=False),
        default="fast",
        show_default=True,
        help="The processor core. Both give the same result.",
    ),
    click.option("--disk", type=FILE, help="Boot this image, not the game."),
    click.option("--rom", type=FILE, help="Your own Apple II+ ROM."),
    data_option,
    click.option("--strict", is_flag=True, help="Also fail on what only works by luck."),
    click.option("--labels", type=FILE, help="A label file for the program on --disk."),
    click.option(
        "--source",
        "sources",
        type=FILE,
        multiple=True,
        help="Its source, for labels and source lines. May be repeated.",
    ),
    click.option("-C", "--config", type=FILE, help="The linker file for --source."),
]


def rig_options(command: Command) -> Command:
    """An option for each field of `Rig`."""
    for option in reversed(RIG_OPTIONS):
        command = option(command)
    return command
