"""The airfield sites' names. One that an Apple II cannot print whole is cut, with ? for each
character that it lacks."""

import re
from typing import Final

from usaaf.rom.games.usaaf.tables.data import GameData
from usaaf.rom.tables.listing import Listing

NAME_WIDTH: Final = 11
AIRFIELD_COUNT: Final = 48
PLACE_NAMES_SIZE: Final = 512  # bytes, in combat, for the names of those that are active


def deployment_names(data: GameData) -> Listing:
    """For the deployment phase, where an airfield may move to any site."""
    listing = Listing()
    listing.names_in_blocks("deploy_site_names", _names(data, NAME_WIDTH))
    return listing


def combat_names(data: GameData) -> Listing:
    """Cut further if the longest would not fit together, and followed by an empty one."""
    for width in range(NAME_WIDTH, 0, -1):
        names = _names(data, width)
        if sum(sorted(len(name) + 1 for name in names)[-AIRFIELD_COUNT:]) <= PLACE_NAMES_SIZE:
            break
    listing = Listing()
    listing.constant("PLACE_NAMES_SIZE", PLACE_NAMES_SIZE)
    listing.names("room_site_names", [*names, ""])
    return listing


def _names(data: GameData, width: int) -> list[str]:
    return [re.sub("[^ -_]", "?", row["name"].upper())[:width] for row in data.sites]
