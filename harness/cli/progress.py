"""A progress bar on standard error, if that is a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext


@contextmanager
def progress_bar(title: str, total: int) -> Iterator[Callable[[], AbstractContextManager[None]]]:
    """Gives a context to enter as each item is done. Whatever it prints goes above the bar."""
    if not sys.stderr.isatty():
        yield nullcontext
        return

    from rich import progress
    from rich.console import Console

    columns = (*progress.Progress.get_default_columns(), progress.TimeElapsedColumn())
    console = Console(stderr=True)
    with progress.Progress(*columns, console=console, transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(title, total=total)

        @contextmanager
        def one_done() -> Iterator[None]:
            bar.advance(task)
            bar.stop()
            yield
            bar.start()

        yield one_done
