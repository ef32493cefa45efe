import pytest

from support import game


@pytest.fixture(scope="session")
def new_game():
    return game.new_game
