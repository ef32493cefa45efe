import pytest

from support.battle import Battle


@pytest.fixture
def battle(new_game):
    return Battle(new_game(phase=2, players="computer"))
