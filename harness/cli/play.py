"""`usaaf play`: the window."""

from typing import Any

import click

from usaaf.emu import MONITORS
from usaaf.emu.window.settings import SCALES
from usaaf.harness.cli.options import FILE, data_option, game_option


@click.command()
@game_option
@click.option("--turn", type=FILE, help="Open this turn file, of a game by mail.")
@click.option("--disk", type=FILE, help="Boot this floppy or hard disk image, not the game.")
@click.option("--disk2", type=FILE, help="Put this image in drive 2.")
@click.option("--rom", type=FILE, help="Your own Apple II+ ROM.")
@click.option("--boot-prom", type=FILE, help="Your own Disk II boot PROM.")
@click.option(
    "--core",
    type=click.Choice(["fast", "py65"], case_sensitive=False),
    default="fast",
    show_default=True,
    help="The processor core.",
)
@click.option(
    "--speed",
    type=click.FloatRange(0, 1000),
    metavar="N",
    help="Times the speed of an Apple II; 0 is as fast as it will go.",
)
@click.option("--monitor", type=click.Choice(MONITORS, case_sensitive=False), help="The picture.")
@click.option(
    "--scale",
    type=click.IntRange(SCALES[0], SCALES[-1]),
    metavar="N",
    help="The picture's size, in multiples of 280 x 192.",
)
@click.option("--record", type=FILE, help="Write down what you do, as a keystroke script.")
@data_option
@click.option("--snapshot", type=FILE, help="Start from this snapshot.")
def command(**options: Any) -> None:
    """Play in a window. F1 lists the keys, and the next run goes on where you close it.

    \b
    Examples:
      usaaf play
      usaaf play --game bulge
      usaaf play --monitor green --scale 4
      usaaf play --disk hello.dsk
    """
    if options["speed"] != options["speed"]:  # NaN passes a range check
        raise click.BadParameter("it is not a number", param_hint="--speed")
    from usaaf.harness.play.launch import Options, play  # `--help` need not load pygame

    play(Options(**options))
