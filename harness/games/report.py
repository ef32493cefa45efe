"""The after-action report of any game, from its memory and its journal."""

from pathlib import Path

from usaaf.harness.errors import HarnessError
from usaaf.harness.files import check_output, write_file
from usaaf.harness.games.interface import HostedGame
from usaaf.harness.games.journal import Journal
from usaaf.harness.machine.memory import Memory
from usaaf.harness.machine.status import Wanted
from usaaf.harness.reports.after_action import BEGINNING, render_report


def report_of(
    game: HostedGame, memory: Memory, journal: Journal, own_seat: int | None = None
) -> bytes:
    """It holds what the seat at the keyboard knows: at a hand-over, only what all players do.

    In a game by mail that seat is always `own_seat`.
    """
    now, status = game.progress(memory), memory.status
    if now is None:
        raise HarnessError(f"no game of {game.title} has begun, so there is nothing to report")
    seat = status.seat if status and status.wanted is not Wanted.HAND_OVER else None
    if own_seat is not None:
        seat = own_seat
    elif len(now.humans) == 1 or (now.is_over and now.humans and seat is None):
        seat = min(now.humans)
    records = journal.records(seat) if journal.number == now.number else ()
    viewer = "" if seat is None else f", as seen by the {game.seats[seat]} player"
    subtitle = f"game {now.number}, {now.caption}{viewer}"
    return render_report(game.title, subtitle, game.debrief(memory, seat, records), records)


def check_report_name(path: Path) -> None:
    """Refuse to replace any file but an earlier report."""
    if path.suffix.lower() not in (".html", ".htm"):
        raise HarnessError(f"{path}: a report's name must end in .html")
    check_output(path, "an after-action report", (BEGINNING,))


def write_report(path: Path, report: bytes) -> None:
    """Write it whole or not at all."""
    check_report_name(path)
    write_file(path, report)
