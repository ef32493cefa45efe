"""Today's game with one side's computer player as it was released, for paired games.

The old source comes from the project's history, so these trials need a clone that has it.
"""

import atexit
import dataclasses
import io
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

from support.outside import PROJECT
from usaaf.rom import games

RELEASE = "03f496e"
OLD_FOLDER = "rom/usaaf/computer"

# What the old USAAF took from files that have since changed. It keeps to its own ten squares.
OLD_NAMES = """
FIGHTER_BOMBER_RANGE = 10
PlanFirstEscorts = PlanEscorts
"""
OLD_ROUTINE = """
.proc IsBeyondFighters
        tax
        lda     plant_city,x
        jsr     CitySquare
        lda     base
        jsr     RangeFromBase
        cmp     #FIGHTER_BOMBER_RANGE + 1
        rts
.endproc
"""


def with_released(side):
    """The recipe of a game whose "usaaf" or "luftwaffe" is the released player."""
    recipe = games.recipe("usaaf")
    scratch = Path(tempfile.mkdtemp())
    atexit.register(shutil.rmtree, scratch)
    folder = shutil.copytree(recipe.folder, scratch / "usaaf")
    player = folder / "computer" / side
    shutil.rmtree(player)
    archive = subprocess.run(
        ["git", "archive", f"{RELEASE}:{OLD_FOLDER}/{side}"],
        cwd=PROJECT,
        capture_output=True,
        check=True,
    )
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(player, filter="data")
    if side == "usaaf":
        for name, text in (("planner.inc", OLD_NAMES), ("routes.s", OLD_ROUTINE)):
            with (player / name).open("a", encoding="utf-8") as file:
                file.write(text)
    return dataclasses.replace(recipe, path=folder)
