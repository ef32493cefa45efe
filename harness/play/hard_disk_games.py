"""Tells which game a hard disk's menu has started, so that the window can show its map."""

from usaaf.disk import DiskError, HardDisk
from usaaf.emu import Machine
from usaaf.harness.machine import status
from usaaf.harness.play.running_game import RunningGame
from usaaf.rom.games import recipe_with_id
from usaaf.rom.hard_disk import file_name
from usaaf.rom.hard_disk.prodos import read_volume


def game_in_memory(machine: Machine) -> str | None:
    """By its status block."""
    now = status.Status.parse(machine.read(status.ADDRESS, status.SIZE))
    recipe = recipe_with_id(now.game_id) if now else None
    return recipe.name if recipe else None


def holds_present_build(disk: HardDisk, running: RunningGame) -> bool:
    """Only then do today's labels fit what it runs. A game's file begins with its label."""
    try:
        file = read_volume(disk)[1].get(file_name(running.game))
    except DiskError:
        return False
    label = running.today.labels[0]
    return bool(file and label and file.startswith(label))
