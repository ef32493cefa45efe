import pytest

from support.window import User, without_devices


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """The user's data folder, empty."""
    without_devices(monkeypatch)
    monkeypatch.setenv("USAAF_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def user(home):
    with User() as user:
        yield user
