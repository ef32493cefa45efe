"""Building with cc65's ca65 and ld65, the reference for our assembler and linker."""

import subprocess
import tempfile
from pathlib import Path

from support.outside import program

MAIN_OUTPUT = "%O"  # as a file's name, so that "%O.extra" in a linker file comes out as it reads


class Cc65Error(Exception):
    """ca65 or ld65 refused."""


def _run(tool, arguments, folder):
    command = [program(tool), *map(str, arguments)]
    result = subprocess.run(
        command, cwd=folder, capture_output=True, text=True, errors="replace", timeout=20
    )
    if result.returncode:
        raise Cc65Error(result.stderr)


def build_with_cc65(sources, config, include_dirs, out_dir, defines=None):
    """Every file that ld65 writes, by its `file =` text. With no config, as `ld65 -t none`."""
    Path(out_dir).mkdir(parents=True, exist_ok=True)
    work = Path(tempfile.mkdtemp(dir=out_dir)).resolve()
    written = work / "written"
    written.mkdir()
    options = [f"-D{name}={value}" for name, value in (defines or {}).items()]
    for folder in include_dirs:
        options += ["-I", Path(folder).resolve(), "--bin-include-dir", Path(folder).resolve()]
    objects = [work / f"{index}-{Path(source).stem}.o" for index, source in enumerate(sources)]
    for source, output in zip(sources, objects, strict=True):
        _run("ca65", [*options, "-o", output, Path(source).resolve()], work)
    layout = ["-C", Path(config).resolve()] if config else ["-t", "none"]
    _run("ld65", ["-o", MAIN_OUTPUT, *layout, *objects], written)
    return {path.name: path.read_bytes() for path in written.iterdir()}
