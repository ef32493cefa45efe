"""The kernel's own tiny game, built and started by keys."""

import runpy
from functools import cache

from support.outside import PROJECT
from usaaf.disk import Disk
from usaaf.harness import Apple2
from usaaf.rom import build_game
from usaaf.rom.master import empty_save_disk

FOLDER = PROJECT / "tests" / "rom" / "kernel" / "tiny"
RECIPE = runpy.run_path(str(FOLDER / "__init__.py"))["RECIPE"]


@cache
def game(data_dir=None):
    return build_game(data_dir, game=RECIPE)


def disk(data_dir=None):
    return Disk.from_sectors(game(data_dir).side1)


def save_disk():
    return Disk.from_sectors(empty_save_disk(game().program))


def at_opening_menu(data_dir=None, built=None, **options):
    built = built or game(data_dir)
    apple = Apple2(disk=Disk.from_sectors(built.side1), labels=built.program, **options)
    apple.boot()
    apple.wait("PRESS SPACE TO BEGIN")
    return apple


def in_camp(data_dir=None, **options):
    """Game 7, with two drives."""
    apple = at_opening_menu(data_dir, **options)
    apple.type("2G7\r ")
    apple.wait("THE CAMP")
    apple.settle()
    return apple


def at_resume_prompt(data_dir=None, **options):
    """With two drives."""
    apple = at_opening_menu(data_dir, **options)
    apple.type("12 ")
    return apple


def save(apple, disk, slot=1):
    """From the camp, and back to it."""
    apple.insert(disk, 2)
    apple.type(f"S {slot}")
    apple.press("Y" if apple.wait("REPLACE", "NAME THIS GAME") == "REPLACE" else "LEFT")
    apple.press("RETURN")
    apple.wait(f"SAVED AS GAME {slot}")
    apple.press("SPACE")
    apple.wait("THE CAMP")
    return apple.machine.disk(2)
