"""All 6502 source, and the code that builds it into disks."""

from usaaf.rom.build import Game, build_game
from usaaf.rom.errors import DataError
from usaaf.rom.firmware import Firmware, build_firmware
from usaaf.rom.recipe import Recipe

__all__ = ["DataError", "Firmware", "Game", "Recipe", "build_firmware", "build_game"]
