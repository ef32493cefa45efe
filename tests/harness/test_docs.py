"""The harness's pages, followed as a reader would, in an empty folder outside the checkout."""

import doctest
import os
import re
import subprocess
import sys
from importlib.metadata import entry_points
from pathlib import Path

import pytest

from support.outside import PROJECT, missing
from usaaf.harness.cli import run
from usaaf.harness.script.commands import COMMANDS

BLOCK = re.compile(r'^```(\w+)(?: title="(.+?)")?\n(.*?)^```', re.MULTILINE | re.DOTALL)
PROMPT = "(usaaf) "
SCRIPTS = PROJECT / "docs" / "scripts.md"


def follow_transcript(transcript, folder):
    """Run each `$` line. The lines under it must come in that order, `...` being anything."""
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    for exchange in f"\n{transcript}".split("\n$ ")[1:]:
        command, *lines = exchange.splitlines()
        typed = [line.removeprefix(PROMPT) for line in lines if line.startswith(PROMPT)]
        done = subprocess.run(
            command,
            shell=True,
            cwd=folder,
            env={**os.environ, "PATH": path},
            input="\n".join(typed),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        patterns = (re.escape(line).replace(r"\.\.\.", ".*") for line in lines)
        assert re.search("(?s:.*)".join(patterns), done.stdout), f"$ {command}\n{done.stdout}"
        assert done.returncode == any(line.startswith("failed") for line in lines), done.stdout


@pytest.mark.slow
@pytest.mark.parametrize("page", ["regression.md", "scripts.md"])
def test_a_page_s_commands_print_what_it_says(page, tmp_path):
    if not entry_points(group="pytest11", name="usaaf.harness.plugin"):
        missing("usaaf installed with its pytest entry point")
    blocks = BLOCK.findall((PROJECT / "docs" / page).read_text(encoding="utf-8"))
    assert sum(language == "console" for language, _, _ in blocks) >= 2
    for language, title, text in blocks:
        if title:
            (tmp_path / title).write_text(text)
        elif language == "console":
            follow_transcript(text, tmp_path)


def test_the_python_example_runs():
    results = doctest.testfile(str(SCRIPTS), module_relative=False)
    assert results.attempted > 5
    assert not results.failed


def test_every_script_command_and_option_of_run_is_in_the_reference():
    page = SCRIPTS.read_text(encoding="utf-8")
    options = [option.opts for option in run.command.params[1:]]
    for names in [*([name] for name in COMMANDS), *options]:
        assert any(f"`{name}" in page for name in names), names
