"""What the figures were measured on."""

import os
import platform
import re
from contextlib import suppress
from importlib import metadata
from pathlib import Path

from usaaf.harness.bench.host.processes import cost_of, find_program
from usaaf.harness.parallel import core_count


def describe_host() -> dict[str, str]:
    setting = {
        "Processor": f"{_processor()}, {core_count()} cores",
        "System": f"{platform.system()} {platform.machine()}",
        "Python": platform.python_version(),
    }
    setting |= {name: _package_version(name) for name in ("llvmlite", "py65")}
    setting |= {"sim65": _version("sim65", "--version"), "MAME": _version("mame", "-version")}
    if hasattr(os, "getloadavg"):
        setting["Load beforehand"] = f"{os.getloadavg()[0]:.1f}"
    return setting


def _processor() -> str:
    with suppress(OSError):
        if name := re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text()):
            return name[1]
    return platform.processor() or "unknown"


def _package_version(name: str) -> str:
    try:
        return metadata.version(name)
    except metadata.PackageNotFoundError:
        return "not installed"


def _version(name: str, option: str) -> str:
    if not (program := find_program(name)):
        return "not installed"
    return cost_of(program, option).output.strip().removeprefix(name).strip()
