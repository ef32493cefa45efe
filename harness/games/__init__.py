"""The registry of what the host knows of each game."""

import importlib
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Final

from usaaf.harness.errors import HarnessError

if TYPE_CHECKING:
    from usaaf.harness.games.interface import HostedGame

# Each names a folder here, whose hosted.py has a class `Hosted`. The first is the default.
NAMES: Final = [
    "usaaf",
    "britain",
    "bigthree",
    "bulge",
]


@cache
def hosted_game(name: str | None = None, data_dir: Path | None = None) -> "HostedGame":
    """A game by name. Its module is imported only now, so that no command pays for the others."""
    name = name or NAMES[0]
    if name not in NAMES:
        raise HarnessError(f"there is no game called {name}: choose from {', '.join(NAMES)}")
    game: HostedGame = importlib.import_module(f"{__name__}.{name}.hosted").Hosted(data_dir)
    return game
