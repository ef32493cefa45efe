"""Assembling many files and linking them, with a cache and on all cores."""

import gc
import os
import sys
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Final

from usaaf.asm.assembler import Options, assemble_from
from usaaf.asm.errors import MOST_ERRORS_SHOWN, AssemblyError
from usaaf.asm.linker import link
from usaaf.asm.module import Module
from usaaf.asm.program import Program
from usaaf.asm.sources import Sources

MODULES_PER_WORKER: Final = 12  # fewer do not repay starting a process


def build(
    sources: Sequence[Path],
    config: Path | None = None,
    *,
    include_dirs: Sequence[Path] = (),
    defines: Mapping[str, int] = {},
    cache: Path | None = None,
    cpu: str = "6502",
    features: Sequence[str] = (),
    start: int | None = None,
) -> Program:
    """Assemble and link. With a `cache` folder, only what has changed is assembled again."""
    options = Options.of(include_dirs, defines, cpu, features)
    with _collector_paused():
        modules = _modules([str(source) for source in sources], options, cache)
        return link(modules, config, start=start, defines=defines)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """What a module allocates lives until it is assembled, so looking sooner is wasted."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _modules(files: list[str], options: Options, folder: Path | None) -> list[Module]:
    if folder is None:
        done = _assemble_in_parallel(files, options, lambda _: None)
    else:
        from usaaf.asm.cache import ModuleCache  # its database is slow to import

        cache = ModuleCache(Path(folder), options)
        done = cache.load(files, Sources())
        if stale := [file for file in files if file not in done]:
            done |= _assemble_in_parallel(stale, options, cache.store)
    return [done[file] for file in files]


def _assemble_in_parallel(
    files: list[str], options: Options, keep: Callable[[Mapping[str, Module]], None]
) -> dict[str, Module]:
    """`keep` is given those that assemble, even if others do not."""
    stale, assemble = list(dict.fromkeys(files)), partial(_assemble_all, options)
    workers = _worker_count(len(stale))
    if workers > 1:
        from concurrent.futures import ProcessPoolExecutor  # slow to import, and seldom needed
        from multiprocessing import get_context

        shares = [stale[index::workers] for index in range(workers)]
        with ProcessPoolExecutor(workers - 1, get_context("fork")) as pool:
            theirs = pool.map(assemble, shares[1:])
            results = assemble(shares[0])
            for share in theirs:
                results.update(share)
    else:
        results = assemble(stale)
    done: dict[str, Module] = {}
    errors: dict[str, str] = {}  # in order; a fault in an include is told once
    for file in stale:
        result = results[file]
        if isinstance(result, Module):
            done[file] = result
        else:
            errors.setdefault(result.partition("\n")[0], result)
    keep(done)
    if errors:
        raise AssemblyError("\n".join(list(errors.values())[:MOST_ERRORS_SHOWN]))
    return done


def _worker_count(modules: int) -> int:
    """Workers are forked: spawning would run the caller's main module again."""
    if sys.platform != "linux" or threading.active_count() > 1:
        return 1
    parent = sys.modules.get("multiprocessing")
    if parent and parent.current_process().daemon:  # which may have no children
        return 1
    return min(len(os.sched_getaffinity(0)), modules // MODULES_PER_WORKER)


def _assemble_all(options: Options, files: list[str]) -> dict[str, Module | str]:
    """Each file's module, or the message of its error."""
    sources = Sources()
    results: dict[str, Module | str] = {}
    for file in files:
        try:
            results[file] = assemble_from(sources, file, options)
        except AssemblyError as error:
            results[file] = str(error)
        gc.collect(0)  # this module's symbols, while they are still in the processor's cache
    return results
