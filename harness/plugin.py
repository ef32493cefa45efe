"""The pytest plugin: collects `.keys` files, offers a booted machine, measures 6502 coverage.

pytest loads this at every start, in every project, so the emulator is imported only on use.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, Final

import pytest

from usaaf.harness.errors import CheckFailed, HarnessError

if TYPE_CHECKING:
    from usaaf.harness.machine.apple2 import Apple2
    from usaaf.harness.machine.run_options import RunOptions

MARK_LINE: Final = re.compile(r"^[ \t]*#[ \t]*mark:[ \t]*(\w+)(.*)", re.MULTILINE | re.IGNORECASE)
# Every script that can pass has such a line, and so does one with a slip in its first.
SCRIPT_LINE: Final = re.compile(
    r'^\s*(boot\s*(#.*|at\s+[\d.]+m?s)?$|(restore|include|wait|expect)\s+["\u201c].*["\u201d])',
    re.MULTILINE | re.IGNORECASE,
)
FAILURES: Final = "usaaf-failures"
BOOT_TIME: Final = 60  # seconds


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("usaaf", "Apple II keystroke scripts")
    group.addoption("--usaaf-core", choices=["fast", "py65"], default="fast", help="the core")
    group.addoption("--usaaf-update", action="store_true", help="rewrite reference pictures")
    group.addoption("--cov6502", metavar="PATH", help="measure coverage of 6502 source under PATH")
    group.addoption("--cov6502-lcov", metavar="FILE", help="write it as an lcov file")
    group.addoption(
        "--cov6502-fail-under",
        metavar="PERCENT",
        type=float,
        default=0,
        help="fail if a smaller share of the instructions has run",
    )
    parser.addini("usaaf_disk", "the disk image to boot, in place of the game", "paths")
    parser.addini("usaaf_source", "the sources of its program, for labels and lines", "paths")
    parser.addini("usaaf_config", "their linker file", "paths")
    parser.addini("usaaf_include_dir", "folders of their included files", "paths")
    parser.addini("usaaf_define", "their constants, each as NAME=N", "args")
    parser.addini("usaaf_labels", "a label file, in place of the sources", "paths")
    parser.addini("usaaf_rom", "an Apple II+ ROM", "paths")
    parser.addini("usaaf_boot_prom", "a Disk II boot PROM", "paths")
    parser.addini("usaaf_game", "the game to boot, if not U.S.A.A.F.")
    parser.addini("usaaf_data", "a folder of tables that replace the game's", "paths")
    parser.addini("usaaf_strict", "use the emulator's strict mode", "bool", default=False)


def pytest_configure(config: pytest.Config) -> None:
    option = config.option
    if option.cov6502:
        from usaaf.harness.reports.plugin_coverage import CoveragePlugin

        config.pluginmanager.register(CoveragePlugin(config))
    elif option.cov6502_lcov or option.cov6502_fail_under:
        raise pytest.UsageError("say which sources to measure with --cov6502=PATH")


@contextmanager
def bad_input_in_brief() -> Iterator[None]:
    """A mistake in the user's sources, disk or tables needs no Python traceback."""
    from usaaf.asm import AssemblyError, TextError
    from usaaf.asm.errors import SourceError
    from usaaf.disk import DiskError
    from usaaf.rom import DataError

    try:
        yield
    except (AssemblyError, SourceError, TextError, DiskError, DataError, HarnessError) as error:
        raise pytest.fail.Exception(str(error), pytrace=False) from None


def configured_options(config: pytest.Config) -> "RunOptions":
    from usaaf.asm.defines import read_define
    from usaaf.harness.machine.run_options import RunOptions

    def path(name: str) -> Path | None:
        return next(iter(config.getini(f"usaaf_{name}")), None)

    return RunOptions(
        core=config.option.usaaf_core,
        game=config.getini("usaaf_game") or None,
        disk=path("disk"),
        rom=path("rom"),
        boot_prom=path("boot_prom"),
        data_dir=path("data"),
        strict=config.getini("usaaf_strict"),
        labels=path("labels"),
        sources=tuple(config.getini("usaaf_source")),
        config=path("config"),
        include_dirs=tuple(config.getini("usaaf_include_dir")),
        defines=tuple(map(read_define, config.getini("usaaf_define"))),
    )


@pytest.fixture
def apple2(pytestconfig: pytest.Config) -> "Apple2":
    """An `Apple2` that has booted and waits for its first key."""
    with bad_input_in_brief():
        apple = configured_options(pytestconfig).apple()
        apple.boot()
    apple.updates_pictures = pytestconfig.option.usaaf_update
    apple.settle(within=BOOT_TIME)
    return apple


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    is_named_so = file_path.suffix.lower() == ".keys" and not file_path.name.startswith(("_", "."))
    if is_named_so and is_script(file_path):
        return ScriptFile.from_parent(parent, path=file_path)
    return None


def is_script(path: Path) -> bool:
    """Other projects keep secrets in `.keys` files, and no word of those may reach a log."""
    from usaaf.asm.text import TextError, read_text

    try:
        return SCRIPT_LINE.search(read_text(path)) is not None
    except TextError:
        return False


class ScriptFile(pytest.File):
    """A `.keys` file, which is one test."""

    def collect(self) -> Iterator[pytest.Item]:
        """Its test, with the marks that its comments give."""
        from usaaf.asm.text import read_text

        text = read_text(self.path)
        item = ScriptItem.from_parent(self, name=self.path.stem)
        for name, arguments in MARK_LINE.findall(text):
            item.add_marker(getattr(pytest.mark, name.lower())(*arguments.split()))
        yield item


class ScriptItem(pytest.Item):
    """One run of a script."""

    def runtest(self) -> None:
        """Fail as the script does."""
        from usaaf.harness.machine.explain import short_path
        from usaaf.harness.script.batch import Job, run_job

        evidence = re.sub(r"[^\w.]+", "-", self.nodeid.rpartition(".")[0]).strip("-.")
        script = Path(short_path(self.path))
        stem = self.config.rootpath / FAILURES / (evidence or self.name)
        with bad_input_in_brief():
            options = configured_options(self.config)
            result = run_job(Job(script, options, stem, self.config.option.usaaf_update))
        for text in result.output:
            print(text)
        if result.status != "passed":
            raise CheckFailed(result.message)

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        """The script's own message, with no Python traceback."""
        if isinstance(excinfo.value, CheckFailed):
            return str(excinfo.value)
        return super().repr_failure(excinfo, style)

    def reportinfo(self) -> tuple[Path, int, str]:
        """Where the test is, for pytest's summary."""
        return self.path, 0, self.path.name
