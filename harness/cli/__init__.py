"""The `usaaf` command.

Each subcommand is a module of this package that exposes a click `command`. It is imported only
when run, so that assembling a file never waits for the emulator to load.
"""

import importlib
import io
import os
import sys
from collections.abc import Sequence
from typing import Final, NoReturn

import click

from usaaf.harness.errors import shorten_warnings

FAILED: Final = 1
BAD_INPUT: Final = 2
INTERRUPTED: Final = 130  # what a shell reports for SIGINT
PIPE_CLOSED: Final = 141  # and for SIGPIPE

DEFAULT_COMMAND: Final = "play"
COMMANDS: Final = {
    "play": "Play in a window (the default).",
    "games": "List the games.",
    "turn": "Say what a turn file holds, for a game by mail.",
    "report": "Write the after-action report of the window's game.",
    "export": "Write disk images for a real Apple II or another emulator.",
    "run": "Run keystroke scripts.",
    "debug": "Step through 6502 code by label and source line.",
    "sim": "Let the computer play itself and report the results.",
    "monkey": "Press random keys to find faults in the game.",
    "data": "Copy the game's tables, to make a scenario of your own.",
    "asm": "Assemble and link 6502 source.",
    "disk": "Convert, inspect and make disk images.",
    "bench": "Measure the game and the emulator.",
}

# By name, because importing the classes would load every package for every command.
FAILED_CHECKS: Final = {"AssemblyError", "CheckFailed"}


class LazyGroup(click.Group):
    """Imports a subcommand only when it is run."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        """In the order of `COMMANDS`."""
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        """None for a name that is not one."""
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = importlib.import_module(f"{__name__}.{cmd_name}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """From `COMMANDS`, so that --help imports none of them."""
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))


@click.group(cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="usaaf", message="usaaf %(version)s")
def usaaf() -> None:
    """U.S.A.A.F. for the Apple II, with its assembler, emulator and test harness.

    \b
    Examples:
      usaaf                  play
      usaaf export disks     write the two sides as disk images
      usaaf run --help       explain one command
    """


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    """Run the command line and exit: 0 for success, 1 for a failed check, 2 for bad input."""
    shorten_warnings()
    if isinstance(sys.stdout, io.TextIOWrapper) and sys.stdout.errors == "strict":
        sys.stdout.reconfigure(errors="backslashreplace")  # a pipe on Windows takes few letters
    sys.exit(exit_status(sys.argv[1:] if arguments is None else arguments))


def exit_status(arguments: Sequence[str]) -> int:
    try:
        with usaaf.make_context("usaaf", with_default_command(arguments)) as context:
            usaaf.invoke(context)
        sys.stdout.flush()
    except click.exceptions.Exit as stop:
        return stop.exit_code
    except click.ClickException as error:
        error.show()
        return error.exit_code
    except (KeyboardInterrupt, click.Abort):
        click.echo("\nusaaf: interrupted", err=True)
        return INTERRUPTED
    except BrokenPipeError:
        # Python flushes again on exit, and would complain of the same pipe.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    except Exception as error:
        return print_error(error)
    return 0


def with_default_command(arguments: Sequence[str]) -> list[str]:
    """`usaaf` and `usaaf --scale 3` both mean `usaaf play`."""
    first = arguments[0] if arguments else "-"
    if first.startswith("-") and first not in ("-h", "--help", "--version"):
        return [DEFAULT_COMMAND, *arguments]
    return list(arguments)


def print_error(error: Exception) -> int:
    """Print an error of ours or of the file system. Any other is a bug, and keeps its traceback."""
    ours = {kind.__name__ for kind in type(error).__mro__ if kind.__module__.startswith("usaaf.")}
    if ours & FAILED_CHECKS:
        click.echo(error, err=True)  # starts with file:line, for editors
        return FAILED
    if ours:
        message = str(error)
    elif isinstance(error, OSError):
        cause = error.strerror or str(error)
        message = f"{error.filename}: {cause}" if error.filename else cause
    else:
        raise error
    click.echo(f"usaaf: {message}", err=True)
    return BAD_INPUT
