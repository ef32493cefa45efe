import pytest

from support import game


@pytest.fixture(scope="session")
def new_game():
    return game.new_game


@pytest.fixture
def apple():
    """A Phase II game, just set up, with the kernel and the resident rules in memory."""
    return game.new_game()
