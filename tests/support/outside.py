"""Files and programs from outside the project. A test that lacks one skips, or in CI fails."""

import os
import shutil
from pathlib import Path

import pytest

PROJECT = Path(__file__).resolve().parents[2]
DEBIAN_GAMES = "/usr/games"  # where Debian puts MAME, off root's PATH


def missing(what):
    if os.environ.get("CI"):
        pytest.fail(f"CI needs {what}")
    pytest.skip(f"needs {what}")


def shared_file(name):
    path = PROJECT.parent / "shared" / name
    if not path.exists():
        missing(f"../shared/{name}")
    return path


def program(name):
    return shutil.which(name) or shutil.which(name, path=DEBIAN_GAMES) or missing(name)
