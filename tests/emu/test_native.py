"""Getting the fast core: from the cache, by compiling, or not at all."""

import os
import subprocess
import sys
import textwrap

import pytest
from llvmlite.binding import FeatureMap

from support.machines import running
from usaaf.emu import Machine
from usaaf.emu.cores import cache, native
from usaaf.emu.jit import MARKED

PRELUDE = """
import sys
from usaaf import emu

def run():
    rom = b"\\x4c\\x00\\xf8".ljust(0x7FC) + b"\\x00\\xf8\\x00\\x00"
    machine = emu.Machine(rom=rom, boot_prom=bytes(256), charset=bytes(2048))
    machine.run(3000)
    print(machine.core, machine.cycles)
    return machine
"""
moves_the_cache = pytest.mark.skipif(sys.platform != "linux", reason="needs XDG_CACHE_HOME")


def python(program, **environment):
    command = [sys.executable, "-c", PRELUDE + textwrap.dedent(program)]
    done = subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines(), done.stderr.splitlines()


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "_folder", lambda: tmp_path)
    return tmp_path


def test_a_warm_start_runs_its_first_cycle_on_the_fast_core():
    assert native.load()
    assert python("run()") == (["fast 3000"], [])


def test_without_llvmlite_it_says_so_once_and_runs_on_py65():
    out, (error,) = python("sys.modules['llvmlite'] = None; run(); run().core = 'fast'")
    assert out == ["py65 3000", "py65 3000"]
    assert error.startswith("The fast core needs llvmlite (")


@moves_the_cache
def test_a_compiler_that_fails_gives_its_reason(tmp_path):
    program = """
        from usaaf.emu.cores import native
        native.COMPILER[1:] = ["-c", "raise SystemExit('LLVM ERROR: no such target')"]
        native.load()
        run()"""
    out, (error,) = python(program, XDG_CACHE_HOME=str(tmp_path))
    assert out == ["py65 3000"]
    assert "LLVM ERROR: no such target" in error


def test_a_machine_changes_cores_by_itself_in_mid_run_and_ends_the_same(monkeypatch):
    steady = running("loop: inc $10 | adc $10 | sta $1000,x | inx | jmp loop")
    answers = [native.load(), None, None, None]
    monkeypatch.setattr(native, "load", pytest.fail)
    monkeypatch.setattr(native, "offer", lambda cycles=0: answers.pop())
    changing = Machine(rom=bytes(2048), boot_prom=bytes(256), charset=bytes(2048))
    changing.restore(steady.snapshot())
    assert changing.core == "py65"
    assert changing.run(200_000) == steady.run(200_000)
    assert (changing.core, changing.snapshot()) == ("fast", steady.snapshot())


@pytest.mark.slow
@moves_the_cache
def test_a_first_start_does_not_wait_for_the_compiler_which_still_fills_the_cache(tmp_path):
    assert python("run()", XDG_CACHE_HOME=str(tmp_path)) == (["py65 3000"], [])
    program = """
        import time
        from usaaf.emu.cores import cache
        for _ in range(6000):
            if cache.fetch():
                break
            time.sleep(0.2)
        run()"""
    assert python(program, XDG_CACHE_HOME=str(tmp_path)) == (["fast 3000"], [])


@pytest.mark.slow
@moves_the_cache
def test_a_long_run_takes_up_the_fast_core_even_where_no_cache_can_be_written(tmp_path):
    (tmp_path / "file").touch()
    program = """
        machine = run()
        machine.skip_idle = False
        while machine.core == "py65":
            machine.run(100_000)
        run()"""
    out, errors = python(program, XDG_CACHE_HOME=str(tmp_path / "file"))
    assert (out, errors) == (["py65 3000", "fast 3000"], [])


def test_the_cache_is_keyed_on_every_module_with_compiled_code():
    keyed = {path for pattern in cache.SOURCES for path in cache.PACKAGE.glob(pattern)}
    ours = (each.source for each in MARKED.values() if each.source.__module__.startswith("usaaf"))
    assert {source.__code__.co_filename for source in ours} <= set(map(str, keyed))


@pytest.mark.parametrize("victim", ["*.val", "cache.db"])
def test_a_damaged_cache_is_passed_over_and_mended(folder, victim):
    code = bytes(range(256)) * 400
    cache.store(code)
    assert cache.fetch() == code
    (file,) = folder.rglob(victim)
    file.write_bytes(b"?" + file.read_bytes()[1:])
    assert cache.fetch() is None
    cache.store(code)
    assert cache.fetch() == code


@pytest.mark.parametrize(
    ("name", "other"),
    [
        ("llvmlite.__version__", "9.9"),
        ("llvmlite.binding.get_host_cpu_name", lambda: "other"),
        ("llvmlite.binding.get_host_cpu_features", FeatureMap),
        ("llvmlite.binding.get_process_triple", lambda: "riscv64-unknown-linux-gnu"),
    ],
)
def test_a_core_is_not_taken_from_the_cache_on_another_host(monkeypatch, name, other):
    before = cache.key()
    monkeypatch.setattr(name, other)
    assert cache.key.__wrapped__() != before


def test_a_cache_whose_settings_are_damaged_is_begun_afresh(folder):
    cache.store(b"code")
    (index,) = folder.rglob("cache.db")
    index.write_bytes(index.read_bytes().replace(b"least-recently", b"least-racently"))
    assert cache.fetch() is None
    cache.store(b"code")
    assert cache.fetch() == b"code"
