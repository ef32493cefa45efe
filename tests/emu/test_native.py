"""Getting the fast core: from the cache, by compiling, or not at all."""

import os
import subprocess
import sys
import textwrap
from contextlib import suppress
from types import SimpleNamespace

import pytest
from llvmlite.binding import FeatureMap

from usaaf.emu import compile_in_background, fast_core_ready
from usaaf.emu.cores import native
from usaaf.emu.jit import MARKED

PRELUDE = """
import sys
from usaaf import emu

def run(core="fast"):
    rom = b"\\x4c\\x00\\xf8".ljust(0x7FC) + b"\\x00\\xf8\\x00\\x00"
    machine = emu.Machine(rom=rom, boot_prom=bytes(256), charset=bytes(2048), core=core)
    machine.run(3000)
    print(machine.core, machine.cycles)
"""


def python(program, **environment):
    command = [sys.executable, "-c", PRELUDE + textwrap.dedent(program)]
    done = subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines(), done.stderr.splitlines()


def test_a_warm_start_does_not_import_numba():
    compile_in_background().join()
    assert fast_core_ready()
    program = "print(emu.fast_core_ready()); run(); print('numba' in sys.modules)"
    assert python(program) == (["True", "fast 3000", "False"], [])


def test_without_numba_it_says_so_once_and_runs_on_py65():
    out, errors = python("sys.modules['numba'] = None; run(); run(); print(emu.fast_core_ready())")
    assert out == ["py65 3000", "py65 3000", "False"]
    assert errors == ["The fast core needs numba (numba is not installed); running on py65."]


def test_with_a_numba_that_will_not_import_it_gives_the_reason(tmp_path):
    (tmp_path / "numba.py").write_text("raise ImportError('Numba needs an older NumPy')")
    out, (error,) = python("run()", PYTHONPATH=str(tmp_path))
    assert out == ["py65 3000"]
    assert "Numba needs an older NumPy" in error


def test_the_cache_is_keyed_on_every_module_with_compiled_code():
    keyed = {path for pattern in native.SOURCES for path in native.PACKAGE.glob(pattern)}
    modules = {sys.modules[marked.source.__module__] for marked in MARKED}
    assert {module.__file__ for module in modules} <= set(map(str, keyed))


def test_a_damaged_or_unwritable_cache_is_passed_over(tmp_path, monkeypatch):
    path = tmp_path / "cores" / "a.core"
    monkeypatch.setattr(native, "_cache_file", lambda: path)
    native.save(b"code")
    assert native._cached_code() == b"code"
    path.write_bytes(path.read_bytes()[:-1])
    assert native._cached_code() is None
    path = path / "under a file" / "a.core"
    native.save(b"code")
    assert native._cached_code() is None


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="moves the cache by XDG_CACHE_HOME")
def test_a_first_start_runs_on_py65_while_the_fast_core_compiles(tmp_path):
    program = """
        compiling = emu.compile_in_background()
        run("py65")
        print(emu.fast_core_ready())
        compiling.join()
        print(emu.fast_core_ready())
        run()"""
    out, errors = python(program, XDG_CACHE_HOME=str(tmp_path))
    assert (out, errors) == (["py65 3000", "False", "True", "fast 3000"], [])
    assert len(list(tmp_path.rglob("*.core"))) == 1


@pytest.mark.parametrize(
    ("name", "other"),
    [
        ("sys.version", "3.99.0"),
        ("llvmlite.__version__", "9.9"),
        ("llvmlite.binding.get_host_cpu_name", lambda: "other"),
        ("llvmlite.binding.get_host_cpu_features", FeatureMap),
        ("llvmlite.binding.get_process_triple", lambda: "riscv64-unknown-linux-gnu"),
    ],
)
def test_a_core_is_not_taken_from_the_cache_on_another_host(monkeypatch, name, other):
    before = native._cache_file()
    monkeypatch.setattr(name, other)
    assert native._cache_file.__wrapped__() != before


def test_nor_after_numba_is_upgraded_in_place(tmp_path, monkeypatch):
    spec = SimpleNamespace(origin=str(tmp_path / "__init__.py"))
    monkeypatch.setattr("importlib.util.find_spec", lambda name: spec)
    files = set()
    for version in "0.60", "0.61":
        (tmp_path / "_version.py").write_text(version)
        files.add(native._cache_file.__wrapped__())
    assert len(files) == 2


@pytest.mark.parametrize(("status", "is_remembered"), [(1, True), (-6, True), (-9, False)])
def test_a_compiler_that_fails_at_the_object_file_is_not_asked_again(
    tmp_path, monkeypatch, status, is_remembered
):
    ended = subprocess.CompletedProcess([], status, native.COMPILED, b"LLVM ERROR")
    monkeypatch.setattr("subprocess.run", lambda *_, **__: ended)
    monkeypatch.setattr(native, "_cache_file", lambda: tmp_path / "a.core")
    with suppress(native.UnavailableError):
        native._compiled_code()
    assert native._cached_code() == (native.NO_OBJECT_FILE if is_remembered else None)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="moves the cache by XDG_CACHE_HOME")
def test_where_an_object_file_fails_the_fast_core_runs_through_numba(tmp_path):
    program = """
        from usaaf.emu.cores import native
        native.save(native.NO_OBJECT_FILE)
        run()
        from usaaf.emu.cores import compiler
        print(compiler._compile(True).cache_hits)"""
    assert python(program, XDG_CACHE_HOME=str(tmp_path)) == (["fast 3000", "0"], [])
    assert python(program, XDG_CACHE_HOME=str(tmp_path)) == (["fast 3000", "1"], [])
