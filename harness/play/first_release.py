"""What a window snapshot of version 1 leaves unsaid.

It is always of U.S.A.A.F. as first released, which keeps no status block, and it names only eleven
of that build's labels. These facts can never change, and they are enough to carry its game over.
"""

from collections.abc import Mapping
from typing import Final

from usaaf.harness.machine.memory import Memory, Symbols
from usaaf.harness.play.game_build import GameBuild

GAME: Final = "usaaf"
SIDES: Final = 2
SYMBOLS: Final = {"state_start": 0x0800, "state_end": 0x1A5A, "SAVE_VERSION": 1}
NEEDED: Final = ("game_status", "phase")
LABEL_WITH_OWN_TABLES: Final = bytes.fromhex("41324b1a0129a0ad03")  # of side 1, with no --data
AT_REST: Final = 1  # in `game_status`
SAVING_PHASES: Final = (1, 5)  # morning and noon
MARK: Final = "IS_FIRST_RELEASE"


def symbols(addresses: Mapping[str, int]) -> Symbols:
    """Those that the snapshot names, and the rest."""
    if missing := [name for name in NEEDED if name not in addresses]:
        raise ValueError(f"it has no address for {missing[0]}")
    return Symbols({**addresses, **SYMBOLS, MARK: 1})


def made(build: GameBuild) -> bool:
    """Whether a build came from such a snapshot."""
    return MARK in build.symbols.values


def has_own_tables(build: GameBuild) -> bool:
    """Whether it is known to have been built with no `--data`."""
    return (build.labels[0] or b"").startswith(LABEL_WITH_OWN_TABLES)


def has_begun(memory: Memory) -> bool:
    """Whether it is past its opening menu."""
    return memory.peek("game_status") != 0


def can_be_saved(memory: Memory, has_side_two: bool) -> bool:
    """At a chance to save. Or with no side two in the drive: it is about to begin a phase."""
    is_at_rest = memory.peek("game_status") == AT_REST
    return is_at_rest and (memory.peek("phase") in SAVING_PHASES or not has_side_two)
