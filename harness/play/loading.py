"""Has the game load a state block as a save, on a second machine that nobody sees.

So a state that the game refuses changes nothing in the window.
"""

from typing import Final, NamedTuple

from usaaf.emu import CYCLES_PER_FRAME, CYCLES_PER_SECOND, Machine, MachineSnapshot
from usaaf.emu.window.console import MachineConsole
from usaaf.emu.window.named_disk import Floppy
from usaaf.harness.errors import HarnessError
from usaaf.harness.games.interface import HostedGame
from usaaf.harness.machine.memory import Memory
from usaaf.harness.machine.status import Wanted
from usaaf.harness.play import folders, steering
from usaaf.harness.play.disk_changer import DiskChanger
from usaaf.harness.play.game_build import GameBuild
from usaaf.rom import Game
from usaaf.rom.save_disk import SavedGame, save_disk_with, tables_stamp

PATIENCE: Final = 120 * CYCLES_PER_SECOND
FIRST_SLOT: Final = "1"
OTHER_TABLES: Final = "OTHER_TABLES"
LOAD_ALL_THE_SAME: Final = "L"  # which the game allows only if the rows may be the same
SAVE_VERSION: Final = "SAVE_VERSION"


class Loaded(NamedTuple):
    """A machine at which the loaded game waits for a player."""

    snapshot: MachineSnapshot
    side: Floppy | None  # in drive 1
    memory: Memory


def saved_game(memory: Memory) -> SavedGame:
    """What a save of the game in memory would hold."""
    return SavedGame(
        memory.state, memory.constant(SAVE_VERSION), tables_stamp(memory.symbols.values)
    )


def load_unseen(
    machine: Machine, game: Game, build: GameBuild, hosted: HostedGame, saved: SavedGame
) -> Loaded:
    """Boot a fresh machine and type the keys that resume a game. The error gives its reason.

    Whether it may have been made with other figures in the tables is for the caller to settle.
    """
    memory = Memory(machine.ram, build.symbols)
    if saved.version > memory.constant(SAVE_VERSION):
        raise HarnessError("a later usaaf saved it")
    disk = save_disk_with(game.program, [saved])
    console = MachineConsole(machine, folders.home())
    changer = DiskChanger(console, lambda: Floppy("Save disk", disk))
    console.insert(build.floppy(1))
    console.power_on()
    for keys in ("", *hosted.keys_to_list_saves, FIRST_SLOT):
        console.type(steering.codes(keys))
        _run_to_question(console, changer, build, memory)
    if memory.prompt == OTHER_TABLES:
        console.type(steering.codes(LOAD_ALL_THE_SAME))
        _run_to_question(console, changer, build, memory)
    if memory.prompt == OTHER_TABLES:
        raise HarnessError("it was made with tables that have other rows")
    if hosted.progress(memory) is None:
        words = " ".join(" ".join(machine.text()[1:-1]).split())
        raise HarnessError(f"the game says {words!r}")
    return Loaded(machine.snapshot(), console.drives[1], memory)


def _run_to_question(
    console: MachineConsole, changer: DiskChanger, build: GameBuild, memory: Memory
) -> None:
    machine = console.machine
    deadline = machine.cycles + PATIENCE
    while machine.cycles < deadline and not console.fault:
        console.run(2 * CYCLES_PER_FRAME)
        status = memory.status
        if status and status.wanted is not Wanted.NOTHING and not console.has_keys:
            changer.answer(build, status)
            if console.wants_key:
                return
    raise HarnessError("the game stops or hangs on loading it")
