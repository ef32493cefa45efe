"""`usaaf run`: keystroke scripts, headless."""

import json
from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import pairwise
from pathlib import Path
from typing import Any

import click

from usaaf.asm import TextError
from usaaf.emu import CYCLES_PER_SECOND, Machine
from usaaf.harness.cli import BAD_INPUT, FAILED
from usaaf.harness.cli.options import FILE, failures_option, jobs_option, run_options
from usaaf.harness.cli.progress import progress_bar
from usaaf.harness.errors import HarnessError
from usaaf.harness.files import check_output, write_file
from usaaf.harness.machine.run_options import RunOptions
from usaaf.harness.reports.coverage import Coverage, clear_lcov
from usaaf.harness.reports.profile import Profile
from usaaf.harness.script import batch
from usaaf.harness.script.batch import Job, Result
from usaaf.harness.script.parse import read_script


def begin_junit(
    _context: click.Context, _option: click.Parameter, path: Path | None
) -> Path | None:
    """Before anything else can fail, so that an earlier run's green report never stands."""
    if path:
        check_output(path, "a JUnit report", (b"<?xml", b"<testsuite"), b"<testsuite")
        batch.write_junit([Result(Path("usaaf run"), "error", "the run did not finish")], path)
    return path


def begin_lcov(_context: click.Context, _option: click.Parameter, path: Path | None) -> Path | None:
    """Likewise."""
    if path:
        clear_lcov(path)
    return path


class RunCommand(click.Command):
    """click refuses a misspelt option before it calls back for any other."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """So such a slip is made to void the last report here."""
        words = [part for word in args for part in word.split("=", word.startswith("--"))]
        try:
            return super().parse_args(ctx, args)
        except (click.NoSuchOption, click.BadOptionUsage):
            for flag, value in pairwise(words):
                if flag == "--junit" and Path(value).is_file():
                    begin_junit(ctx, self.params[0], Path(value))
            raise


@click.command(cls=RunCommand)
@click.argument("paths", metavar="SCRIPT...", nargs=-1, required=True, type=Path)
@run_options
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each script.")
@click.option("--update", is_flag=True, help="Rewrite the pictures that `compare` checks.")
@click.option("--watch", is_flag=True, help="Show the run in a window. Hold Tab to hurry it.")
@click.option("--gif", type=FILE, help="Film one script as an animated GIF.")
@click.option(
    "--junit", type=FILE, is_eager=True, callback=begin_junit, help="Write a JUnit XML report."
)
@click.option("--profile", is_flag=True, help="Print the cycles spent in each 6502 routine.")
@click.option("--coverage", is_flag=True, help="Print which 6502 code has run.")
@click.option(
    "--lcov",
    type=FILE,
    is_eager=True,
    callback=begin_lcov,
    help="Write that coverage as an lcov file.",
)
@failures_option
@jobs_option
def command(
    paths: Sequence[Path],
    as_json: bool,
    update: bool,
    watch: bool,
    gif: Path | None,
    junit: Path | None,
    profile: bool,
    coverage: bool,
    lcov: Path | None,
    failures: Path,
    jobs: int | None,
    **run_fields: Any,
) -> None:
    """Run keystroke scripts, or all the .keys files in a folder.

    \b
    Examples:
      usaaf run berlin.keys
      usaaf run tests --junit report.xml
      usaaf run hello.keys --disk hello.dsk --source hello.s --coverage
    """
    scripts = batch.find_scripts(paths)
    if gif and (len(scripts) > 1 or gif.suffix.lower() != ".gif"):
        raise click.UsageError("--gif takes a name that ends in .gif, and one script")
    if gif:
        check_output(gif, "a GIF", (b"GIF8",))
    for script in scripts:
        try:
            read_script(script)  # a slip in the last should not wait for the first to run
        except (HarnessError, TextError) as error:
            if junit:
                batch.write_junit([Result(script, "error", str(error))], junit)
            raise
    options = RunOptions(**run_fields)
    options.prepare()
    counting = profile or coverage or lcov is not None
    stems = batch.evidence_stems(scripts, failures)
    work = [Job(script, options, stem, update, counting, gif) for script, stem in stems.items()]

    results = []
    with progress_bar("Running", len(work)) as one_done:
        for result in run_watched(work) if watch else run_all(work, jobs):
            results.append(result)
            with one_done():
                if as_json:
                    print_json(result, profile)
                else:
                    print_result(result)
                if result.message:
                    click.echo(result.message, err=True)

    if profile and not as_json:
        print_profile(results)
    if coverage or lcov:
        report_coverage(results, coverage, lcov, to_stderr=as_json)
    if junit:
        batch.write_junit(results, junit)
    statuses = [result.status for result in results]
    if len(results) > 1 and not as_json:
        click.echo(f"{statuses.count('passed')} of {len(results)} scripts passed")
    if set(statuses) != {"passed"}:
        raise click.exceptions.Exit(BAD_INPUT if "error" in statuses else FAILED)


def run_all(work: Sequence[Job], jobs: int | None) -> Iterator[Result]:
    if len(work) == 1:
        return map(batch.run_job, work)
    from usaaf.harness.parallel import in_parallel

    return in_parallel(batch.run_job, work, jobs)


def run_watched(work: Sequence[Job]) -> Iterator[Result]:
    """One after another. Closing the window is like Ctrl-C."""
    from usaaf.emu.window.viewer import Viewer

    def show(machine: Machine) -> None:
        if not viewer.show(machine):
            raise click.Abort

    with closing(Viewer("usaaf run")) as viewer:
        yield from (batch.run_job(job, show) for job in work)


def print_result(result: Result) -> None:
    for text in result.output:
        click.echo(text)
    for path in result.updated:
        click.echo(f"wrote {path}")
    status = click.style(result.status, "green" if result.status == "passed" else "red")
    click.echo(f"{status} {result.path} ({result.cycles / CYCLES_PER_SECOND:,.1f} s emulated)")


def print_json(result: Result, with_profile: bool) -> None:
    fields = {
        "script": str(result.path),
        "passed": result.status == "passed",
        "cycles": result.cycles,
        "screen": result.screen,
    }
    extras = {
        "output": result.output,
        "error": result.message,
        "profile": result.profile.rows() if with_profile else None,
    }
    click.echo(json.dumps(fields | {name: value for name, value in extras.items() if value}))


def print_profile(results: Sequence[Result]) -> None:
    profile = Profile()
    for result in results:
        profile.add(result.profile)
    click.echo("\n".join(profile.table()))


def report_coverage(
    results: Sequence[Result], as_table: bool, lcov: Path | None, to_stderr: bool
) -> None:
    coverage = Coverage()
    for result in results:
        coverage.add(result.coverage)
    if not coverage.counts:
        raise click.UsageError("coverage needs source lines: name the program's with --source")
    if as_table:
        click.echo("\n".join(coverage.table()), err=to_stderr)
    if lcov:
        write_file(lcov, coverage.lcov().encode())
