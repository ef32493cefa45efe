"""A file that is dropped on the window is known within its wrappers."""

from pathlib import Path

import pytest

from support.archives import zipped

SAMPLES = Path(__file__).parent / "samples"


@pytest.mark.parametrize("name", ["version-1.turn", "version-2.snapshot"])
def test_a_zip_of_any_name_is_opened_as_what_it_holds(user, tmp_path, name):
    (tmp_path / "Archive.zip").write_bytes(zipped({name: (SAMPLES / name).read_bytes()}))
    user.wait("PRESS SPACE TO BEGIN")
    user.drop(tmp_path / "Archive.zip")
    assert user.running.progress
