"""usaaf installed as a user would, in a clean environment outside the checkout.

One environment has the oldest Python, the lowest version allowed of every dependency, and a wheel;
the other, the newest and a git URL. Each starts with an empty cache, so each builds the games and
compiles the fast core.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
import zipfile
from contextlib import contextmanager
from importlib.metadata import metadata
from pathlib import Path

import pytest

from support import visit_window
from support.outside import PROJECT, program
from usaaf.disk import read_image
from usaaf.rom import build_game
from usaaf.rom.games import NAMES

pytestmark = pytest.mark.slow

PACKAGES = ("asm", "disk", "emu", "harness", "rom")
DECLARED = tomllib.loads((PROJECT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
MENU = "PRESS SPACE TO BEGIN"
REPORT = ("--report", "war.html")
VISIT_WINDOW = ("python", "-P", visit_window.__file__)
TWO_SCRIPTS = ("run", "one.keys", "two.keys", "-j2")


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=900, **options)
    assert done.returncode == 0, f"{command}\n{done.stdout}{done.stderr}"
    return done


def python(version):
    is_this_one = version == "{}.{}".format(*sys.version_info)
    return sys.executable if is_this_one else program(f"python{version}")


def oldest_python():
    return python(DECLARED["requires-python"].removeprefix(">="))


def newest_python():
    minors = re.findall(
        r"Python :: 3\.(\d+)", "\n".join(metadata("llvmlite").get_all("Classifier"))
    )
    return python(f"3.{max(map(int, minors))}")


@pytest.fixture
def repository(tmp_path):
    """The checkout as it stands, committed to a repository of its own."""
    git, folder = program("git"), tmp_path / "repository"
    listing = run(git, "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=PROJECT)
    for name in listing.stdout.split("\0"):
        if (PROJECT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(PROJECT / name, folder / name)
    author = ("-c", "user.name=test", "-c", "user.email=test@example.invalid")
    for step in ("init", "add .", "commit --no-gpg-sign --no-verify -m all"):
        run(git, *author, *step.split(), cwd=folder)
    return folder


class Installation:
    """A virtual environment, and a user with an empty home whose name has a space and an accent."""

    def __init__(self, interpreter, folder):
        self.home = folder / "André Smith"
        self.home.mkdir()
        self.root = folder / "environment"
        self.programs = self.root / ("Scripts" if os.name == "nt" else "bin")
        run(interpreter, "-m", "venv", self.root)
        unwanted = ("PYTHON", "XDG_", "USAAF_")
        self.variables = {k: v for k, v in os.environ.items() if not k.startswith(unwanted)}
        self.variables |= {"HOME": str(self.home), "USAAF_HOME": str(self.home / "games")}
        for name in ("one.keys", "two.keys"):
            (self.home / name).write_text(f'boot\nwait "{MENU}"\n')

    def pip(self, *arguments):
        run(self.programs / "python", "-m", "pip", *arguments)

    def install(self, source, repository):
        """Python would add its own .pyc files, which pip is spared compiling here."""
        self.pip("install", "--no-compile", "-c", repository / "constraints.txt", source)
        shutil.rmtree(repository)

    def start(self, name, *arguments):
        return run(self.programs / name, *arguments, cwd=self.home, env=self.variables)

    def usaaf(self, *arguments):
        return self.start("usaaf", *arguments)

    def play(self):
        return self.start(*VISIT_WINDOW)

    def package(self, name):
        return next(self.root.glob(f"[Ll]ib/**/site-packages/{name}"))

    @contextmanager
    def left_unchanged(self):
        def contents():
            paths = (path for path in self.package("usaaf").rglob("*") if path.is_file())
            return {path: path.read_bytes() for path in paths if path.suffix != ".pyc"}

        before = contents()
        yield
        assert contents() == before


def use_everything(user):
    assert re.fullmatch(r"usaaf \d+\.\d+\.\d+\n", user.usaaf("--version").stdout)

    user.usaaf("export", "disks")
    assert read_image(user.home / "disks" / "usaaf-side2.dsk").to_sectors() == build_game().side2

    scripts = user.usaaf(*TWO_SCRIPTS)
    assert "2 of 2 scripts passed" in scripts.stdout
    assert scripts.stderr == ""

    game = json.loads(user.usaaf("sim", "--phase", "2", "--short", "--json", *REPORT).stdout)
    assert game["days"] == 29  # February 1944
    assert "29 Feb 1944" in (user.home / REPORT[1]).read_text(encoding="utf-8")

    for name in NAMES[1:]:
        user.usaaf("export", "disks", "--game", name)
        assert MENU in user.start(*VISIT_WINDOW, "play", "--game", name).stdout

    window = user.play()
    assert window.stdout.startswith("fast\n")
    assert MENU in window.stdout
    assert window.stderr == ""


def test_a_wheel_works_on_the_oldest_python_and_without_llvmlite(repository, tmp_path):
    user = Installation(oldest_python(), tmp_path)
    user.pip("wheel", "--no-deps", "--wheel-dir", tmp_path, repository)
    (wheel,) = tmp_path.glob("*.whl")
    sources = (path for name in PACKAGES for path in (repository / name).rglob("*"))
    needed = {Path("usaaf", path.relative_to(repository)) for path in sources if path.is_file()}
    with zipfile.ZipFile(wheel) as archive:
        assert needed - set(map(Path, archive.namelist())) == set()
    lowest = (need.replace(">=", "==") for need in DECLARED["dependencies"])
    (repository / "constraints.txt").write_text("\n".join(lowest))
    user.install(wheel, repository)

    with user.left_unchanged():
        use_everything(user)

        user.pip("uninstall", "--yes", "llvmlite")
        for done in user.usaaf(*TWO_SCRIPTS), user.play():
            assert re.fullmatch(
                r"The fast core needs llvmlite .*; running on py65\.\n", done.stderr
            )
        assert done.stdout.startswith("py65\n")
        assert MENU in done.stdout


def test_a_git_url_works_on_the_newest_python_and_with_a_broken_llvmlite(repository, tmp_path):
    user = Installation(newest_python(), tmp_path)
    user.install(f"git+{repository.as_uri()}", repository)

    with user.left_unchanged():
        llvmlite = user.package("llvmlite") / "__init__.py"
        sound = llvmlite.read_bytes()
        llvmlite.write_text("raise ImportError('LLVM cannot be loaded')")
        (notice,) = user.usaaf(*TWO_SCRIPTS).stderr.splitlines()
        assert re.search("cannot be loaded.*running on py65", notice)

        llvmlite.write_bytes(sound)
        use_everything(user)
