"""`usaaf monkey`: random keys, to find the game's faults."""

from pathlib import Path

import click

from usaaf.harness.cli import FAILED
from usaaf.harness.cli.options import FILE, data_option, failures_option, game_option, jobs_option
from usaaf.harness.cli.progress import progress_bar
from usaaf.harness.files import write_file
from usaaf.harness.machine.run_options import RunOptions
from usaaf.harness.parallel import in_parallel
from usaaf.harness.script.commands import ScriptContext
from usaaf.harness.script.parse import read_script
from usaaf.harness.script.run import run_script
from usaaf.harness.selfplay.checked_apple2 import CheckedApple2
from usaaf.harness.selfplay.monkey import KEYS_A_SEED, Screen, make_run, plan_runs


@click.command()
@click.option("--keys", type=click.IntRange(1, 10**8), default=120_000, show_default=True)
@click.option(
    "--seed",
    type=click.IntRange(0),
    default=0,
    show_default=True,
    help=f"The first seed. After at most {KEYS_A_SEED:,} keys, the next starts afresh.",
)
@click.option("--replay", type=FILE, help="Instead, run this script under the same checks.")
@failures_option
@game_option
@data_option
@jobs_option
def command(
    keys: int,
    seed: int,
    replay: Path | None,
    failures: Path,
    game: str | None,
    data_dir: Path | None,
    jobs: int | None,
) -> None:
    """Press random keys in every player setting and scenario.

    The game must not crash, hang, write outside its variables or break a limit of the manual.
    A failure is cut down to a short script.

    \b
    Examples:
      usaaf monkey --keys 20000 --seed 7
      usaaf monkey --replay usaaf-failures/monkey-7.keys
    """
    if replay:
        run_script(read_script(replay), ScriptContext(CheckedApple2(game, data_dir)))
        click.echo(f"passed {replay}")
        return
    RunOptions(game=game, data_dir=data_dir).prepare()
    runs = list(plan_runs(seed, keys, game, data_dir))
    pressed = faults = 0
    screens: set[Screen] = set()
    try:
        with progress_bar("Pressing keys", len(runs)) as one_done:
            for report in in_parallel(make_run, runs, jobs):
                pressed += report.keys
                screens |= report.screens
                with one_done():
                    if report.failure:
                        faults += 1
                        path = failures / f"monkey-{f'{game}-' if game else ''}{report.seed}.keys"
                        write_file(path, report.script.encode())
                        click.echo(f"{path}: {report.failure}\n")
    finally:
        click.echo(f"{pressed:,} keys at {len(screens):,} prompts; {faults} failed")
    if faults:
        raise click.exceptions.Exit(FAILED)
