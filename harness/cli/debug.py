"""`usaaf debug`: the 6502 debugger."""

import contextlib
import importlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from usaaf.disk import Disk
from usaaf.emu import MachineSnapshot
from usaaf.harness.cli.options import FILE, run_options
from usaaf.harness.debug.debugger import Debugger
from usaaf.harness.debug.target import Target
from usaaf.harness.machine.run_options import RunOptions
from usaaf.harness.script.commands import is_snapshot, read_snapshot
from usaaf.harness.script.parse import read_script
from usaaf.rom.disk_label import OWN_PROGRAM, disk_kind


@click.command()
@click.argument("path", metavar="[SCRIPT or SNAPSHOT]", type=FILE, required=False)
@click.option(
    "-b",
    "--break",
    "breaks",
    metavar="WHERE",
    multiple=True,
    help="Run at once, to a label, FILE:LINE or address. May be repeated.",
)
@run_options
def command(path: Path | None, breaks: Sequence[str], **run_fields: Any) -> None:
    """Step through 6502 code by label and source line.

    It follows a script, opens a .snapshot file, or with neither starts at power-on.

    \b
    Examples:
      usaaf debug berlin.keys --break RollOnTarget
      usaaf debug usaaf-failures/berlin.snapshot
    """
    snapshot = read_snapshot(path) if path and is_snapshot(path) else None
    script = read_script(path) if path and not snapshot else None
    target = RunOptions(**run_fields).make(Target, disk=own_disk(snapshot) if snapshot else None)
    if path is None:
        target.boot()
    elif snapshot:
        target.restore(snapshot)
    with contextlib.suppress(ImportError):
        importlib.import_module("readline")  # gives the prompt editing and history
    console = Debugger(target)
    for where in breaks:
        console.do_break(where)
    console.debug(script, ask_first=not breaks)


def own_disk(snapshot: MachineSnapshot) -> Disk | None:
    """One that `disk make` made, which shows that the game's labels do not apply."""
    return next((disk for disk in snapshot.disks if disk and disk_kind(disk) == OWN_PROGRAM), None)
