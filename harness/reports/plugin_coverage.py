"""`pytest --cov6502`: the coverage of every `Apple2` that the tests make, in all workers."""

from pathlib import Path
from typing import Any, Final

import pytest

from usaaf.harness.errors import HarnessError
from usaaf.harness.files import write_file
from usaaf.harness.machine.instruction_counter import InstructionCounter
from usaaf.harness.reports.coverage import Coverage, clear_lcov

WORKER_KEY: Final = "cov6502"


class CoveragePlugin:
    """Counts in every worker, and reports once."""

    def __init__(self, config: pytest.Config) -> None:
        self.option = config.option
        self.folder = (config.invocation_params.dir / self.option.cov6502).resolve()
        if not self.folder.exists():
            raise pytest.UsageError(f"--cov6502: there is no {self.folder}")
        if self.option.cov6502_lcov and not hasattr(config, "workerinput"):
            try:
                clear_lcov(Path(self.option.cov6502_lcov))
            except HarnessError as error:
                raise pytest.UsageError(f"--cov6502-lcov: {error}") from None
        self.coverage = Coverage()
        self.counter = InstructionCounter.shared = InstructionCounter()

    @property
    def falls_short(self) -> bool:
        """Whether less ran than --cov6502-fail-under asks."""
        return bool(self.coverage.percent < self.option.cov6502_fail_under)

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: Any) -> None:
        """Add an xdist worker's counts."""
        self.coverage.add(getattr(node, "workeroutput", {}).get(WORKER_KEY, []))

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        """Hand a worker's counts over, or write the whole and judge it."""
        InstructionCounter.shared = None
        self.counter.finish()
        own = Coverage.of(self.counter, lambda file: file.resolve().is_relative_to(self.folder))
        if hasattr(session.config, "workeroutput"):
            session.config.workeroutput[WORKER_KEY] = own.rows()
            return
        self.coverage.add(own.rows())
        if self.option.cov6502_lcov:
            write_file(Path(self.option.cov6502_lcov), self.coverage.lcov().encode())
        if self.falls_short and session.exitstatus == pytest.ExitCode.OK:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        """Print the table."""
        terminalreporter.section("6502 coverage")
        if not self.coverage.counts:
            terminalreporter.write_line(
                f"No test ran a program with source lines under {self.folder}: set usaaf_source"
            )
        for line in self.coverage.table():
            terminalreporter.write_line(line)
        if self.falls_short:
            terminalreporter.write_line(
                f"FAILED: {self.coverage.percent:.2f}% of the instructions ran,"
                f" under the {self.option.cov6502_fail_under:g}% required",
                red=True,
            )
