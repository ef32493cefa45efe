"""All 6502 source, and the code that builds it into disks."""

from usaaf.rom.build import Game, build_game
from usaaf.rom.errors import DataError

__all__ = ["DataError", "Game", "build_game"]
