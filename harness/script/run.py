"""Runs scripts, and keeps the evidence when one fails."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from usaaf.asm.text import TextError
from usaaf.disk import DiskError
from usaaf.emu import EmulatorError
from usaaf.harness.errors import CheckFailed, HarnessError
from usaaf.harness.files import write_file
from usaaf.harness.machine.apple2 import Apple2
from usaaf.harness.script.commands import SNAPSHOT_SUFFIX, ScriptContext
from usaaf.harness.script.parse import Script, ScriptError, Step


def run_script(script: Script, context: ScriptContext) -> None:
    """Run every step, then let the screen settle, so that a last key's crash counts too."""
    for step, includers in script.walk():
        with blaming(step, includers):
            run_step(step, context)
    if script.steps:
        with blaming(script.steps[-1]):
            context.apple.settle()


def run_step(step: Step, context: ScriptContext) -> None:
    if step.at is not None:
        context.apple.run_until(step.at)
    if not isinstance(step.action, Script):
        step.action(context)


@contextmanager
def blaming(step: Step, includers: tuple[Step, ...] = ()) -> Iterator[None]:
    """Add the script's line to whatever goes wrong."""
    try:
        yield
    except CheckFailed as failure:
        lines = [f"    {step.source}", *(f"  included at {line.location}" for line in includers)]
        located = CheckFailed(f"{step.location}: {failure.reason}", lines + failure.details)
        located.difference = failure.difference
        raise located from None
    except (HarnessError, DiskError, EmulatorError, TextError) as error:
        raise ScriptError(f"{step.location}: {error}") from None
    except OSError as error:
        raise ScriptError(f"{step.location}: {error.filename}: {error.strerror}") from None


def keep_evidence(failure: CheckFailed, apple: Apple2, stem: Path) -> list[str]:
    """Write the screen, any differing pixels and a snapshot, and return lines that say where."""
    from usaaf.harness.machine import pictures

    screen, difference, snapshot = (
        stem.with_name(stem.name + ending) for ending in (".png", "-diff.png", SNAPSHOT_SUFFIX)
    )
    try:
        pictures.save_picture(pictures.take_picture(apple.machine), screen)
        lines = [f"Screen:     {screen}"]
        if failure.difference:
            pictures.save_picture(failure.difference, difference)
            lines.append(f"Difference: {difference}")
        else:
            difference.unlink(missing_ok=True)
        write_file(snapshot, apple.machine.snapshot().to_bytes())
    except HarnessError as error:
        return [f"No picture or snapshot was kept: {error}"]
    return [*lines, f"Snapshot:   {snapshot} (for `usaaf debug` or `usaaf play --snapshot`)"]
