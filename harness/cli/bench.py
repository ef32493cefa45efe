"""`usaaf bench`: the games in emulated cycles, and the tools on this host."""

import json
import tempfile
from collections.abc import Iterator
from pathlib import Path

import click

from usaaf.emu.cores import native
from usaaf.harness.bench.host.setting import describe_host
from usaaf.harness.bench.parts import PARTS, Part
from usaaf.harness.reports.figure import HEADING, Figure


@click.command()
@click.option(
    "--only",
    multiple=True,
    type=click.Choice(list(PARTS)),
    help="Measure just this part. May be repeated.",
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object, at the end.")
def command(only: tuple[str, ...], as_json: bool) -> None:
    """Measure the games and the tools against their targets, and print tables in Markdown.

    It all takes some minutes. A missed target is marked, and is no failure: the host's
    figures vary with what else it is doing.

    \b
    Examples:
      usaaf bench
      usaaf bench --only processor --only machine --json
    """
    host = describe_host()
    chosen = {name: part for name, part in PARTS.items() if name in only or not only}
    if as_json:
        figures = [
            {"part": name, **figure._asdict(), "is_met": figure.is_met}
            for name, part in chosen.items()
            for figure in measure(part)
        ]
        click.echo(json.dumps({"host": host, "figures": figures}, indent=2))
        return
    click.echo("; ".join(f"{name}: {text}" for name, text in host.items()) + ".")
    for name, part in chosen.items():
        click.echo(f"\n### {part.title}: `usaaf bench --only {name}`\n\n{HEADING}")
        for figure in measure(part):
            click.echo(figure.row())


def measure(part: Part) -> Iterator[Figure]:
    if part.needs_fast_core and not native.load():
        yield Figure(part.title, None, "", "it needs the fast core, and so llvmlite")
        return
    with tempfile.TemporaryDirectory(prefix="usaaf-bench-") as folder:
        yield from part.measure(Path(folder))
