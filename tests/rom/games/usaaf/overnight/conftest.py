import pytest


@pytest.fixture
def night(new_game):
    """Makes a game with the night's overlay in memory: by default, a campaign from Phase I."""

    def make(phase=1, campaign=True, **options):
        apple = new_game(phase=phase, campaign=campaign, **options)
        apple.load_area("NIGHT")
        apple.write("news", bytes(apple.constant("NEWS_SIZE")))
        return apple

    return make
