"""The plugin, in a project of a user's own."""

import subprocess
import sys

import pytest


@pytest.fixture
def project(tmp_path, sample):
    (tmp_path / "pytest.ini").write_text(
        f"[pytest]\nmarkers = slow\nusaaf_disk = '{sample.disk}'\n"
        f"usaaf_source = '{sample.source}'\nusaaf_config = '{sample.config}'\n"
    )
    (tmp_path / "_start.keys").write_text('boot\nwait "READY"\n')
    (tmp_path / "first.keys").write_text('include "_start.keys"\npress 1\nexpect "FIRST"\n')
    (tmp_path / "crash.keys").write_text('# mark: slow\ninclude "_start.keys"\npress B\n')
    (tmp_path / "test_second.py").write_text(
        "def test_second(apple2):\n    apple2.press('2')\n    apple2.expect('OTHER')\n"
    )

    def run_pytest(*options):
        plugin = ["-p", "usaaf.harness.plugin", "-p", "no:hypothesispytest"]
        command = [sys.executable, "-m", "pytest", *plugin, *options]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    return run_pytest


def test_scripts_are_collected_and_a_failure_is_explained_without_python(project, tmp_path):
    run = project()
    assert "1 failed, 2 passed" in run.stdout
    assert "crash.keys:3: BRK at Break" in run.stdout
    assert ".py:" not in run.stdout
    assert (tmp_path / "usaaf-failures" / "crash.snapshot").exists()


@pytest.mark.slow
def test_coverage_is_merged_over_workers_and_held_to_a_threshold(project, sample, tmp_path):
    options = ["-m", "not slow", f"--cov6502={sample.source}", "--cov6502-lcov=lcov.info"]
    run = project(*options, "-n2", "--cov6502-fail-under=95")
    assert "2 passed" in run.stdout
    assert "under the 95% required" in run.stdout
    assert run.returncode == 1
    records = set((tmp_path / "lcov.info").read_text().splitlines())
    assert {"FNDA:2,Start", "FNDA:1,First", "FNDA:1,Second", "FNDA:0,Crash"} <= records
    assert project(*options, "--cov6502-fail-under=50").returncode == 0


def test_a_forgotten_lcov_name_does_not_cost_a_test_file(project, tmp_path):
    test = (tmp_path / "test_second.py").read_text()
    run = project("--cov6502=.", "--cov6502-lcov", "test_second.py", "first.keys")
    assert "test_second.py exists and is not an lcov file" in run.stderr
    assert (tmp_path / "test_second.py").read_text() == test


def test_keys_files_that_are_no_scripts_are_left_alone_and_unquoted(project, tmp_path):
    (tmp_path / "api.keys").write_text("hunter2 is the password\nboot_key = 12\n")
    (tmp_path / "binary.keys").write_bytes(bytes(range(256)))
    (tmp_path / "slip.keys").write_text('bot\nwait "READY"\n')
    run = project("-m", "not slow")
    assert "1 failed, 2 passed" in run.stdout
    assert "did you mean boot?" in run.stdout
    assert "hunter2" not in run.stdout + run.stderr
