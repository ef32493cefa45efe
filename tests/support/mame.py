"""MAME for tests: they skip without it."""

from support.outside import program
from usaaf.harness.bench.host import mame
from usaaf.harness.bench.host.mame import ENHANCED_IIE, II_PLUS

__all__ = ["ENHANCED_IIE", "II_PLUS", "Mame"]


class Mame(mame.Mame):
    def __init__(self, model, boot_disk, folder, game=None):
        super().__init__(program("mame"), model, boot_disk, folder, game)
