"""Freezes the layout of the state block, and a sample save disk, for the current SAVE_VERSION.

    PYTHONPATH=tests .venv/bin/python -m support.freeze_saves

A version that is frozen already needs --again, which is only for one that was never released.
"""

import gzip
import json
import sys
import zlib

from support import saves
from support.game import new_game, plants, table
from support.outside import PROJECT
from usaaf.harness import Apple2
from usaaf.rom import build_game

FROZEN = PROJECT / "tests" / "rom" / "games" / "usaaf" / "saving" / "frozen"
SAMPLE_DAYS = 12


def layout():
    """Each variable's offset and size, and a checksum of each list that the state indexes."""
    start = Apple2().address("state_start")
    lists = {
        "aircraft": [row["type"] for row in table("aircraft")],
        "cities": [row["name"] for row in table("cities")],
        "groups": [row["name"] for row in table("usaaf_groups")],
        "gruppen": [row["name"] for row in table("luftwaffe_gruppen")],
        "plants": [(row["city"], row["class"]) for row in plants()],
        "sites": [row["name"] for row in table("airfields")],
    }
    return {
        "variables": {
            symbol.name: f"{symbol.value - start}+{symbol.size}"
            for symbol in build_game().program.symbols
            if symbol.area == "STATE" and symbol.size
        },
        "lists": {name: zlib.crc32(json.dumps(items).encode()) for name, items in lists.items()},
    }


def current_version():
    return Apple2().constant("SAVE_VERSION")


def sample_disk():
    """Game 1 is a person's first day. Game 6 is a campaign that the computer has been playing."""
    disk = saves.save(saves.at_first_chance(), saves.empty_disk(), 1, "FIRST DAY")
    apple = new_game(phase=1, players="computer", campaign=True)
    saves.pause_after(apple, SAMPLE_DAYS)
    return saves.save(apple, disk, 6, "CAMPAIGN")


def freeze(again):
    path = FROZEN / f"version-{current_version()}.json"
    if path.exists() and not again:
        sys.exit(f"{path.name} exists: raise SAVE_VERSION, or pass --again if it is unreleased")
    FROZEN.mkdir(exist_ok=True)
    path.with_suffix(".dsk.gz").write_bytes(gzip.compress(sample_disk().to_sectors(), mtime=0))
    path.write_text(json.dumps(layout(), indent=1) + "\n")


if __name__ == "__main__":
    freeze(again=sys.argv[1:] == ["--again"])
