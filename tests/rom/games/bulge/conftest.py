import pytest

from support.bulge.board import ALLIED, Board


@pytest.fixture
def board():
    """An empty map, in the German's ground orders of a cloudy day 2."""
    return Board().clear()


@pytest.fixture
def allied_board():
    """The same, in the Allies'."""
    return Board().clear(ALLIED)
