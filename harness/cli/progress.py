"""A progress bar on standard error, if that is a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click


@contextmanager
def progress_bar(title: str, total: int) -> Iterator[Callable[[int, str], None]]:
    """Gives a function that takes how much more is done, and any text to print above the bar."""
    if not sys.stderr.isatty():
        yield lambda done, text: click.echo(text, nl=bool(text))
        return

    from rich import progress
    from rich.console import Console

    columns = (*progress.Progress.get_default_columns(), progress.TimeElapsedColumn())
    console = Console(stderr=True)
    with progress.Progress(*columns, console=console, transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(title, total=total)

        def advance(done: int, text: str) -> None:
            bar.advance(task, done)
            if text:
                bar.stop()
                click.echo(text)
                bar.start()

        yield advance
