"""The registry of games. Each is a folder here whose `__init__.py` has a `RECIPE`."""

from importlib import import_module
from typing import Final

from usaaf.rom.errors import DataError
from usaaf.rom.recipe import Recipe

NAMES: Final = [
    "usaaf",
    "britain",
    "bigthree",
    "bulge",
]
DEFAULT: Final = "usaaf"


def recipe(game: str | Recipe = DEFAULT) -> Recipe:
    """The recipe of a registered game. One that is not registered is given as its Recipe."""
    if isinstance(game, Recipe):
        return game
    if game not in NAMES:
        raise DataError(f"there is no game named {game!r}: the games are {', '.join(NAMES)}")
    found: Recipe = import_module(f"{__name__}.{game}").RECIPE
    return found


def recipe_with_id(game_id: int) -> Recipe | None:
    """The registered game that a disk's label or the status block names, if there is one."""
    return next((found for found in map(recipe, NAMES) if found.id == game_id), None)
