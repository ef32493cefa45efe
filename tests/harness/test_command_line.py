"""What every command shares: help, the version, and one line for a file that will not do."""

import gzip
import os
import re
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from support.command_line import commands, unknown_words
from usaaf.disk.files import encode_image, is_read_only, open_image

COMMANDS = commands()


def test_the_version_is_that_of_the_package(usaaf):
    assert usaaf("--version") == (0, f"usaaf {version('usaaf')}\n", "")


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_s_help_has_an_example_with_real_flags(usaaf, name):
    status, out, _ = usaaf(*name.split()[1:], "--help")
    examples = re.findall(r"(?m)^ +(usaaf(?: \S.*?)??)(?:  .*)?$", out.partition("Example")[2])
    assert status == 0
    assert any(example.startswith(name) for example in examples)
    assert [word for example in examples for word in unknown_words(example, COMMANDS)] == []


def flipped_woz(disk):
    data = bytearray(encode_image(open_image(disk).disk, Path("a.woz")))
    data[5000] ^= 1
    return data


BAD_FILES = {
    "empty": ("--disk", "a.dsk", lambda disk: b"", "the file is empty"),
    "cut off": ("--disk", "a.dsk", lambda disk: disk.read_bytes()[:50_000], "cut off"),
    "no image": ("--disk", "a.dsk", lambda disk: b"Dear Sir", "not a 5.25-inch disk image"),
    "checksum": ("--disk", "a.woz", flipped_woz, "checksum is wrong"),
    "too large": ("--disk", "a.gz", lambda disk: gzip.compress(bytes(34 << 20), 1), "limit of 33"),
    "wrapped ROM": ("--rom", "a.rom", lambda disk: b"SIT!".ljust(12_288), "a StuffIt archive"),
    "ROM": ("--rom", "a.rom", lambda disk: bytes(1000), "a ROM must be 12,288 bytes"),
}


@pytest.mark.parametrize("command", ["run a.keys", "debug", "play"])
@pytest.mark.parametrize("case", BAD_FILES)
def test_a_bad_file_gets_one_line_and_status_2(usaaf, sample, monkeypatch, command, case):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("USAAF_HOME", "home")
    flag, name, make, complaint = BAD_FILES[case]
    Path(name).write_bytes(make(sample.disk))
    Path("a.keys").write_text("boot")
    status, out, err = usaaf(*command.split(), flag, name)
    assert (status, out) == (2, "")
    assert re.fullmatch(f"usaaf: {name}: .*{complaint}.*\n", err)


@pytest.mark.parametrize("flag", ["--junit", "--lcov"])
def test_a_report_replaces_an_earlier_one_but_never_a_script(run_sample, flag):
    assert [run_sample("", flag, "report").status for _ in range(2)] == [0, 0]
    status, _, err = run_sample("", flag, "test.keys")
    assert status == 2
    assert "test.keys exists and is not" in err
    assert Path("test.keys").read_text().startswith("boot")


def test_a_name_that_the_output_cannot_spell_is_no_crash(tmp_path):
    command = [sys.executable, "-m", "usaaf.harness", "data", "\u0436"]
    variables = os.environ | {"PYTHONIOENCODING": "cp1252"}  # as in a pipe on Windows
    done = subprocess.run(command, cwd=tmp_path, env=variables, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert done.stdout.startswith(rb"wrote \u0436")


def test_on_windows_a_folder_s_read_only_flag_forbids_nothing(tmp_path, monkeypatch):
    tmp_path.chmod(0o555)
    assert is_read_only(tmp_path)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        assert not is_read_only(tmp_path)


def test_the_command_line_and_the_plugin_load_nothing_heavy_until_used():
    code = "import sys, usaaf.harness.cli, usaaf.harness.plugin; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert "usaaf.harness.plugin" in loaded.split()
    assert not {"numpy", "usaaf.emu", "usaaf.asm", "PIL"} & set(loaded.split())


def test_a_closed_pipe_ends_the_command_quietly():
    command = [sys.executable, "-m", "usaaf.harness", "--help"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == 141


@pytest.mark.parametrize(
    ("command", "name", "text"),
    [
        ("run a.keys --junit", "pom.xml", '<?xml version="1.0"?><project/>'),
        ("asm main.src -o main.bin --labels", "notes.txt", "Mine"),
        ("asm main.src -o main.bin --listing", "sound.src", "nop"),
        ("asm main.src -o", "sound.src", "nop"),
    ],
)
def test_an_output_never_replaces_a_file_of_another_kind(usaaf, command, name, text):
    Path("main.src").write_text("rts")
    Path(name).write_text(text)
    status, _, err = usaaf(*command.split(), name)
    assert (status, Path(name).read_text()) == (2, text)
    assert re.search(f"{name}.* exists", err)


def test_a_listing_named_like_its_source_is_replaced_by_the_next(usaaf):
    Path("main.txt").write_text("rts")
    command = ("asm", "main.txt", "-o", "main.bin", "--listing", "list.txt", "--labels", "l.txt")
    assert [usaaf(*command).status for _ in range(2)] == [0, 0]
