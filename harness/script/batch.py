"""One script from start to result, in a form that can run in another process."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Final, Literal

from usaaf.emu import Machine
from usaaf.harness.errors import CheckFailed, HarnessError
from usaaf.harness.files import write_file
from usaaf.harness.machine import builds
from usaaf.harness.machine.instruction_counter import InstructionCounter
from usaaf.harness.machine.run_options import RunOptions
from usaaf.harness.reports.coverage import Coverage, Row
from usaaf.harness.reports.profile import Profile
from usaaf.harness.script.commands import ScriptContext
from usaaf.harness.script.parse import read_script
from usaaf.harness.script.run import keep_evidence, run_script

SUFFIX: Final = ".keys"


@dataclass(frozen=True)
class Job:
    """A script, and how to run it."""

    path: Path
    options: RunOptions
    evidence: Path  # the stem of the files that a failure leaves
    update: bool = False
    counting: bool = False
    gif: Path | None = None


@dataclass
class Result:
    """How a script ended, and what it left."""

    path: Path
    status: Literal["passed", "failed", "error"] = "passed"
    message: str = ""
    output: list[str] = field(default_factory=list)
    updated: list[Path] = field(default_factory=list)
    cycles: int = 0
    screen: list[str] = field(default_factory=list)
    host_seconds: float = 0
    profile: Profile = field(default_factory=Profile)
    coverage: list[Row] = field(default_factory=list)


def find_scripts(paths: Sequence[Path]) -> list[Path]:
    """Files as they are; for a folder, every script under it whose name has no leading `_`."""
    found = []
    for path in paths:
        if not path.is_dir():
            found.append(path)
            continue
        inside = [file for file in sorted(path.rglob("[!_.]*")) if file.suffix.lower() == SUFFIX]
        if not inside:
            raise HarnessError(f"there is no {SUFFIX} file in {path}")
        found += inside
    return list(dict.fromkeys(found))


def evidence_stems(scripts: Sequence[Path], folder: Path) -> dict[Path, Path]:
    """A name for each script's failure files, numbered where scripts share one."""
    stems: dict[Path, Path] = {}
    for script in scripts:
        stem, number = folder / script.stem, 1
        while stem in stems.values():
            number += 1
            stem = folder / f"{script.stem}-{number}"
        stems[script] = stem
    return stems


def run_job(job: Job, spectator: Callable[[Machine], None] | None = None) -> Result:
    started = time.perf_counter()
    result = Result(job.path)
    counter = InstructionCounter() if job.counting else None
    apple = job.options.apple(counter)
    if spectator:
        apple.spectators.append(spectator)
    if job.gif:
        from usaaf.harness.reports.gif_recorder import GifRecorder  # Pillow is slow to load

        apple.spectators.append(gif := GifRecorder())
    context = ScriptContext(apple, job.update, result.output.append, result.updated)
    try:
        run_script(read_script(job.path), context)
        if not apple.is_on:
            raise HarnessError(f"{job.path} has run nothing: begin it with `boot` or `restore`")
    except CheckFailed as failure:
        result.status = "failed"
        result.message = "\n".join([str(failure), *keep_evidence(failure, apple, job.evidence)])
    except HarnessError as error:
        result.status, result.message = "error", str(error)
    result.cycles, result.screen = apple.cycles, apple.machine.text()
    if job.gif:
        gif.look(apple.machine)
        gif.save(job.gif)
    if counter:
        counter.finish()
        firmware = {Path(line.file) for line in builds.firmware().program.lines}
        result.profile = Profile.of(counter)
        result.coverage = Coverage.of(counter, lambda file: file not in firmware).rows()
    result.host_seconds = time.perf_counter() - started
    return result


def write_junit(results: Sequence[Result], path: Path) -> None:
    from xml.etree import ElementTree

    statuses = [result.status for result in results]
    suite = ElementTree.Element(
        "testsuite",
        name="usaaf",
        tests=str(len(results)),
        failures=str(statuses.count("failed")),
        errors=str(statuses.count("error")),
        time=f"{sum(result.host_seconds for result in results):.3f}",
    )
    for result in results:
        case = ElementTree.SubElement(
            suite,
            "testcase",
            classname=_legal_xml(result.path.parent.as_posix()),
            name=_legal_xml(result.path.name),
            time=f"{result.host_seconds:.3f}",
        )
        if result.status != "passed":
            kind = "failure" if result.status == "failed" else "error"
            message = _legal_xml(result.message)
            ElementTree.SubElement(case, kind, message=message.split("\n")[0]).text = message
        if result.output:
            ElementTree.SubElement(case, "system-out").text = "\n".join(result.output)
    root = ElementTree.Element("testsuites")
    root.append(suite)
    ElementTree.indent(root)
    write_file(path, ElementTree.tostring(root, "utf-8", xml_declaration=True))


def _legal_xml(text: str) -> str:
    return "".join(c if c.isprintable() or c == "\n" else " " for c in text)
