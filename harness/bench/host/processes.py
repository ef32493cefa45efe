"""Finding other programs, and timing a whole process."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Final, NamedTuple

from usaaf.harness.errors import CheckFailed

LAUNCHER: Final = Path(__file__).with_name("launcher.py")
DEBIAN_GAMES: Final = "/usr/games"  # where MAME is, and often not on the path


class Cost(NamedTuple):
    """What a process took. The least of several is the one with the least CPU time."""

    cpu_seconds: float
    seconds: float
    megabytes: float | None  # at the peak; None on Windows
    status: int
    output: str


def find_program(name: str) -> str | None:
    return shutil.which(name) or shutil.which(name, path=DEBIAN_GAMES)


def cost_of(*command: str | Path, environment: Mapping[str, str] = {}) -> Cost:
    launched = [sys.executable, "-I", "-S", LAUNCHER, *command]
    printed = subprocess.check_output(launched, env={**os.environ, **environment})
    return Cost(*json.loads(printed))


def cost_of_module(module: str, *words: str | Path, environment: Mapping[str, str] = {}) -> Cost:
    cost = cost_of(sys.executable, "-P", "-m", module, *words, environment=environment)
    if cost.status:
        raise CheckFailed(f"{module} {' '.join(map(str, words))} failed", cost.output.splitlines())
    return cost


def cost_of_usaaf(*words: str | Path, tries: int = 1) -> Cost:
    """The quickest of some tries."""
    return min(cost_of_module("usaaf.harness", *words) for _ in range(tries))
