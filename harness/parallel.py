"""Work spread over the host's cores."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import Final, TypeVar

from usaaf.emu.cores import native
from usaaf.harness.errors import HarnessError, shorten_warnings

Item = TypeVar("Item")
Result = TypeVar("Result")

MOST_JOBS: Final = 61 if sys.platform == "win32" else sys.maxsize  # what Windows can wait for


def core_count() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


def in_parallel(
    work: Callable[[Item], Result], items: Sequence[Item], jobs: int | None = None
) -> Iterator[Result]:
    """The results in order. After Ctrl-C, those that are finished still come out."""
    jobs = min(jobs or core_count(), len(items), MOST_JOBS)
    if jobs <= 1:
        yield from map(work, items)
        return
    others = set(multiprocessing.active_children())
    context = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(jobs, context, _begin_worker, (native.has_failed(),))
    pending = [pool.submit(work, item) for item in items][::-1]
    try:
        while pending:
            result = pending[-1].result()
            pending.pop()
            yield result
    except BrokenExecutor:
        raise HarnessError("a worker process was killed: if memory is short, try -j 1") from None
    except KeyboardInterrupt:
        yield from (job.result() for job in pending[::-1] if job.done() and not job.exception())
        raise
    finally:
        if pending:
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
        pool.shutdown()


def _begin_worker(lacks_fast_core: bool) -> None:
    if lacks_fast_core:
        native.forgo()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides what Ctrl-C does
    shorten_warnings()
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A parent that is killed cannot stop its workers, which would wait for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
