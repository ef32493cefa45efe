"""A game among several players, as one folder knows it, and whether a turn file belongs here."""

from pathlib import Path
from typing import Annotated, Final

import msgspec

from usaaf.harness.errors import HarnessError
from usaaf.harness.files import write_file
from usaaf.harness.play import folders

VERSION: Final = 1
NAME_BYTES: Final = 8

MatchName = Annotated[str, msgspec.Meta(pattern=f"^([0-9a-f]{{{2 * NAME_BYTES}}})?$")]


class Match(msgspec.Struct, frozen=True):
    """It goes with the game in progress, so a rewind takes it back too."""

    name: MatchName = ""  # made at random with the first turn file
    step: int = 0  # of the turn file that was opened last: each answer counts one more
    seats: frozenset[int] = frozenset()  # that have been played at this keyboard

    @property
    def own_seat(self) -> int | None:
        """In a game by mail, the one seat that is played here."""
        return min(self.seats) if self.name and len(self.seats) == 1 else None


class Ledger(msgspec.Struct, frozen=True):
    """What has been sent from and opened in this folder. No rewind takes it back."""

    version: int = VERSION
    latest: tuple[int, int] = (0, 0)  # the turn and the step
    seats: frozenset[int] = frozenset()  # that are played here
    sent_to: int | None = None  # the seat of the last file written here
    turn_read: int = 0  # the turn, and the last message of the log, as that file was written
    message_read: int = 0


def read_ledger(game: str, match: str) -> Ledger:
    """An empty one, if nothing of that match has been played here."""
    path = _path(game, match)
    try:
        return msgspec.json.decode(path.read_bytes(), type=Ledger)
    except (FileNotFoundError, NotADirectoryError):
        return Ledger()
    except (msgspec.DecodeError, UnicodeDecodeError):
        raise HarnessError(
            f"{path} is damaged. It only notes which turns were played here: delete it to go on"
        ) from None


def write_ledger(game: str, match: str, ledger: Ledger) -> None:
    """Replace it."""
    write_file(_path(game, match), msgspec.json.encode(ledger))


def _path(game: str, match: str) -> Path:
    return folders.matches(game) / f"{match}.json"
