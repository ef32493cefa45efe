"""docs/compatibility.md lists all that is public, and all that it lists is there."""

import importlib
import inspect
import re
from types import SimpleNamespace

import pytest

from support.command_line import commands, flags
from support.outside import PROJECT
from usaaf.disk import Disk
from usaaf.emu import snapshot
from usaaf.emu.window import settings
from usaaf.harness import Apple2, plugin
from usaaf.harness.games import NAMES, hosted_game
from usaaf.harness.play import turn_file, window_snapshot
from usaaf.harness.script import parse
from usaaf.harness.script.commands import COMMANDS
from usaaf.rom import build_game

PAGE = (PROJECT / "docs" / "compatibility.md").read_text(encoding="utf-8")
PACKAGES = [f"usaaf.{name}" for name in ("asm", "disk", "emu", "harness", "rom")]
NOT_KEPT = {"usaaf bench", "usaaf monkey"}


def rows(heading):
    """The cells of a section's table, by the bare text of the first."""
    section = PAGE.partition(f"## {heading}\n")[2].partition("\n## ")[0]
    cells = [line.split("|")[1:-1] for line in re.findall(r"(?m)^\|.*", section)[2:]]
    return {re.sub(r"\]\(.*|[\[`]", "", first).strip(): rest for first, *rest in cells}


def names(heading):
    return {first: set(re.findall("`(.+?)`", rest[0])) for first, rest in rows(heading).items()}


def check_entry(owner, entry):
    """`name(a, b, *, c)` takes a and b first, c by keyword, and needs nothing else."""
    name, is_called, parameters = entry.removesuffix(")").partition("(")
    assert hasattr(owner, name) or name in getattr(owner, "__annotations__", ()), entry
    if is_called:
        positional, _, keywords = (re.findall(r"\w+", part) for part in parameters.partition("*"))
        signature = inspect.signature(getattr(owner, name))
        assert list(signature.parameters)[: len(positional)] == positional, entry
        assert set(keywords) <= set(signature.parameters), entry
        signature.bind(*positional, **dict.fromkeys(keywords))


def test_the_commands_and_their_flags_are_as_listed():
    kept = {name: flags(command) for name, command in commands().items() if name not in NOT_KEPT}
    assert names("Commands") == kept
    assert all(f"`{name}`" in PAGE for name in NOT_KEPT)


def test_the_script_commands_and_the_plugin_s_names_are_as_listed():
    options, ini = set(), set()
    group = SimpleNamespace(addoption=lambda name, **_: options.add(name))
    plugin.pytest_addoption(
        SimpleNamespace(getgroup=lambda *_: group, addini=lambda name, *_, **__: ini.add(name))
    )
    assert names("Scripts and pytest") == {
        "Script commands": {*COMMANDS, "include", "version"},
        "pytest options": options,
        "pytest settings": ini,
        "pytest fixture": set(re.findall(r"fixture.*\ndef (\w+)", inspect.getsource(plugin))),
    }


@pytest.mark.parametrize("name", PACKAGES)
def test_a_package_s_public_names_are_as_listed(name):
    package, entries = importlib.import_module(name), names("Python")[name]
    assert {entry.partition("(")[0] for entry in entries} == set(package.__all__)
    for entry in entries:
        check_entry(package, entry)


def test_the_listed_members_of_each_class_are_there():
    packages = map(importlib.import_module, PACKAGES)
    owners = {name: getattr(package, name) for package in packages for name in package.__all__}
    apple = Apple2(core="py65")
    owners |= {"Apple2": apple, "Machine": apple.machine, "Disk": Disk.blank()}
    members = names("Members of those classes")
    assert len(members) > 10
    for name, entries in members.items():
        for entry in entries:
            check_entry(owners[name], entry)


def test_each_stored_format_has_the_listed_version_and_a_sample():
    def constant(game, name):
        return next(s.value for s in build_game(game=game).program.symbols if s.name == name)

    formats = rows("Stored formats")
    assert {name: int(version) for name, (version, _) in formats.items()} == {
        **{f"Saved game of {hosted_game(n).title}": constant(n, "SAVE_VERSION") for n in NAMES},
        "Save disk of U.S.A.A.F.": constant("usaaf", "SAVE_DISK_VERSION"),
        "Save disk of another game, and a hard disk's saves": constant(
            "bulge", "SAVE_DISK_VERSION"
        ),
        "Script or recording": parse.FORMAT_VERSION,
        "Machine snapshot": snapshot.VERSION,
        "Window snapshot": window_snapshot.VERSION,
        "Turn file": turn_file.VERSION,
        "Settings": settings.VERSION,
    }
    assert all((PROJECT / sample.strip(" `")).is_file() for _, sample in formats.values())
