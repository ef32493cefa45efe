"""The README and the docs, followed as a reader would, each page in an empty folder.

| Block | What is done with it |
|---|---|
| Any, with `title="NAME"` | It is saved as that file |
| `sh` | Each line must succeed. The window opens with no display, and is closed after a boot |
| `sh covered-by="FILE"` | It installs, tests or takes minutes, so FILE runs it instead |
| `console` | Each `$` line is run, and must print the lines under it; `...` is anything |
| `python`, `pycon` | It is run; with `>>>`, as a doctest |
"""

import doctest
import os
import re
import shlex
import subprocess
import sys
from contextlib import chdir
from pathlib import Path
from typing import NamedTuple

import pytest

from support import visit_window
from support.command_line import commands, flags, unknown_words
from support.outside import PROJECT
from usaaf.harness.script.commands import COMMANDS

PAGES = [PROJECT / "README.md", *sorted((PROJECT / "docs").rglob("*.md"))]
FENCE = re.compile(r"^```(\w*)(.*)\n((?s:.*?))^```", re.MULTILINE)
OPENS_WINDOW = re.compile(r"^usaaf(?=\s+play\b|\s+--(?!help|version)|\s*(#|$))")
VISIT_WINDOW = shlex.join([sys.executable, "-P", visit_window.__file__])
PROMPT = "(usaaf) "


class Block(NamedTuple):
    language: str
    marks: dict[str, str]
    text: str

    @property
    def is_run(self):
        return self.language in ("sh", "console", "python", "pycon") and not self.marks


def source(page):
    return page.read_text(encoding="utf-8")


def blocks(page):
    found = FENCE.findall(source(page))
    return [
        Block(kind, dict(re.findall(r'(\S+)="(.*?)"', rest)), text) for kind, rest, text in found
    ]


def prose(page):
    return FENCE.sub("", source(page))


def shell(command, folder, typed=()):
    environment = os.environ | {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "USAAF_HOME": str(folder / ".home"),
        "SDL_VIDEODRIVER": "dummy",
        "SDL_AUDIODRIVER": "dummy",
    }
    return subprocess.run(
        OPENS_WINDOW.sub(lambda _: VISIT_WINDOW, command),
        shell=True,
        cwd=folder,
        env=environment,
        input="\n".join(typed),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=300,
    )


def follow_commands(text, folder):
    for command in text.replace("\\\n", "").splitlines():
        done = shell(command, folder)
        assert done.returncode == 0, f"$ {command}\n{done.stdout}"


def follow_transcript(text, folder):
    for exchange in f"\n{text}".split("\n$ ")[1:]:
        command, *lines = exchange.splitlines()
        typed = [line.removeprefix(PROMPT) for line in lines if line.startswith(PROMPT)]
        done = shell(command, folder, typed)
        patterns = (re.escape(line).replace(r"\.\.\.", ".*") for line in lines)
        assert re.search("(?s:.*)".join(patterns), done.stdout), f"$ {command}\n{done.stdout}"
        assert done.returncode == any(line.startswith("failed") for line in lines), done.stdout


def follow_python(text, folder):
    with chdir(folder):
        if ">>>" in text:
            example = doctest.DocTestParser().get_doctest(text, {}, "example", None, 0)
            assert not doctest.DocTestRunner().run(example).failed
        else:
            exec(text, {})


def each(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@pytest.mark.slow
@each([page for page in PAGES if any(block.is_run for block in blocks(page))])
def test_a_page_s_commands_and_examples_work(page, tmp_path):
    ways = {"sh": follow_commands, "console": follow_transcript}
    for block in blocks(page):
        if "title" in block.marks:
            (tmp_path / block.marks["title"]).write_text(block.text, encoding="utf-8")
        elif block.is_run:
            ways.get(block.language, follow_python)(block.text, tmp_path)


@each(PAGES)
def test_no_block_of_commands_is_passed_over_in_silence(page):
    for language, marks, text in blocks(page):
        assert set(marks) <= {"title", "covered-by"}, marks
        if "covered-by" in marks:
            assert (PROJECT / marks["covered-by"]).is_file()
        elif re.search(r"(?m)^(\$ )?(usaaf|make|pip|pytest)( |$)", text):
            assert language in ("sh", "console"), text


@each(PAGES)
def test_every_command_and_flag_that_a_page_names_exists(page):
    known = commands()
    lines = re.findall(r"`(usaaf [^`|>&]+)", prose(page).replace("\n", " "))
    for block in blocks(page):
        if block.language in ("sh", "console"):
            lines += re.findall(r"(?m)^(?:\$ )?(usaaf [^\n|>&]+)", block.text)
    assert {line: words for line in lines if (words := unknown_words(line, known))} == {}


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def resolves(link, page):
    name, _, anchor = link.partition("#")
    target = page.parent / name if name else page
    return target.exists() and (not anchor or anchor in anchors(target))


@each(PAGES)
def test_every_link_within_the_project_resolves(page):
    text = re.sub("`[^`\n]*`", "", prose(page))
    links = re.findall(r"\]\(([^)\s]+)", text) + re.findall(r'(?:src|href)="(.*?)"', text)
    assert [link for link in links if "://" not in link and not resolves(link, page)] == []


@each(PAGES)
def test_every_file_of_the_project_that_a_page_names_exists(page):
    names = re.findall(r"`((?:asm|disk|docs|emu|harness|rom|tests)/[\w./-]*)`", prose(page))
    assert [name for name in names if not (PROJECT / name).exists()] == []


def test_every_script_command_and_option_of_run_is_in_the_reference():
    page = source(PROJECT / "docs/programmers/scripts.md")
    assert [name for name in COMMANDS if f"`{name}" not in page] == []
    unlisted = {flag for flag in flags(commands()["usaaf run"]) if f"`{flag}" not in page}
    assert unlisted <= {"--config", "--define", "--include-dir", "--jobs"}  # there in short form
