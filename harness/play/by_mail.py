"""Playing by mail: writing a turn file at a hand-over, and checking and opening one."""

import re
import secrets
from contextlib import suppress
from pathlib import Path
from typing import Final

from msgspec.structs import replace

from usaaf.disk import DiskError
from usaaf.emu.window.named_disk import free_names
from usaaf.harness.errors import HarnessError
from usaaf.harness.files import write_file
from usaaf.harness.games import hosted_game
from usaaf.harness.games.journal import Journal
from usaaf.harness.machine.status import Wanted
from usaaf.harness.play import folders
from usaaf.harness.play.game_build import GameBuild
from usaaf.harness.play.loading import Loaded, saved_game
from usaaf.harness.play.match import NAME_BYTES, Ledger, Match, read_ledger, write_ledger
from usaaf.harness.play.running_game import REFUSALS, RunningGame
from usaaf.harness.play.turn_file import SUFFIX, TurnFile
from usaaf.harness.play.update import WaitFor
from usaaf.harness.play.window_snapshot import WindowSnapshot, match_of
from usaaf.rom import build_game
from usaaf.rom.save_disk import SavedGame
from usaaf.rom.tables.stamp import STANDARD

TURNS_SENT: Final = 2  # of the journal, before the first that the others may lack
MOST_NEWS: Final = 300  # lines


class OtherSeatError(HarnessError):
    """The file is for a seat that has not been played here, though it could be."""


def can_write(running: RunningGame) -> bool:
    """At a hand-over, or on the last screen of a game among several players."""
    now, status = running.progress, running.status
    if now is None or status is None or len(now.humans) < 2:
        return False
    return running.is_at_hand_over or (now.is_over and status.wanted is not Wanted.NOTHING)


def write_turn(running: RunningGame) -> tuple[Path, TurnFile]:
    """Write the file for whoever moves next, and note that their seat is played elsewhere."""
    now, status, memory = running.progress, running.status, running.memory
    if not (now and status and memory and can_write(running)):
        raise HarnessError(
            "A turn file can be written when a game of two or more players waits for the next one."
        )
    name = running.match.name or secrets.token_hex(NAME_BYTES)
    ledger, saved = read_ledger(running.name, name), saved_game(memory)
    seat = None if now.is_over else status.seat
    turn = TurnFile(
        running.name,
        now.number,
        now.turn,
        now.caption,
        seat,
        name,
        running.match.step + 1,
        saved.version,
        saved.stamp,
        saved.state,
        running.journal.copy(min(ledger.turn_read, now.turn) - TURNS_SENT).to_bytes(),
    )
    path, data = _path_for(turn), turn.to_bytes()
    if not (path.exists() and path.read_bytes() == data):
        path = next(free_names(path.parent, path.stem, SUFFIX))
        write_file(path, data)
    seats = running.match.seats - {seat}
    running.match = Match(name, running.match.step, frozenset(seats))
    read = [message.serial for own in (None, *seats) for message in running.journal.messages(own)]
    latest = max(ledger.latest, (turn.turn, turn.step))
    noted = replace(ledger, latest=latest, seats=running.match.seats, sent_to=seat)
    write_ledger(
        running.name, name, replace(noted, turn_read=now.turn, message_read=max(read, default=0))
    )
    return path, turn


def _path_for(turn: TurnFile) -> Path:
    whose = re.sub(r"\W+", "-", turn.seat_name or "result").lower()
    return folders.turn_files(turn.game) / (
        f"{turn.game}-{turn.number}-turn-{turn.turn}-{whose}{SUFFIX}"
    )


def check_turn(turn: TurnFile, path: Path, data_dir: Path | None, any_seat: bool = False) -> None:
    """Refuse a file from other data, for a seat that is played elsewhere, or already played."""
    own = GameBuild.of(build_game(data_dir, game=turn.game)).tables if data_dir else STANDARD
    if (turn.data_hash or STANDARD) != own:
        if turn.data_hash is None:
            cure = "with the game's own tables: leave out --data"
        else:
            cure = f"with other tables than {'these' if data_dir else 'the usual ones'}: "
            cure += "start the window with --data and the sender's folder"
        raise HarnessError(f"{path} is from other data. It was made {cure}")
    ledger, seats = read_ledger(turn.game, turn.match), hosted_game(turn.game).seats
    is_played = (turn.turn, turn.step) <= ledger.latest
    if turn.seat is not None and turn.seat not in ledger.seats:
        here = " and ".join(seats[seat] for seat in sorted(ledger.seats))
        words = f"{path} is for the wrong seat: it is for the {turn.seat_name} player"
        words += f", and here you play the {here} side" if here else ""
        if turn.seat == ledger.sent_to:
            raise HarnessError(f"{words}. It is theirs to open")
        if here and (is_played or not any_seat):
            raise (HarnessError if is_played else OtherSeatError)(words)
    if is_played:
        raise HarnessError(
            f"{path} has already been played here: it is of turn {turn.turn}, {turn.caption}. "
            "Your game goes on from where you left it, and Rewind (F6) has its earlier turns"
        )


def load_turn(running: RunningGame, turn: TurnFile, path: Path, wait_for: WaitFor) -> Loaded:
    """Have the game load it unseen, and check that it comes to the hand-over that it names."""
    saved = SavedGame(turn.state, turn.save_version, turn.tables)
    try:
        loaded: Loaded = wait_for(lambda: running.load_unseen(saved), "Opening the turn file")
    except (HarnessError, DiskError) as error:
        raise HarnessError(f"{path} cannot be opened: {error}") from None
    now, status = running.hosted.progress(loaded.memory), loaded.memory.status
    waits_for = status.seat if status and status.wanted is Wanted.HAND_OVER else None
    if now is None or now.number != turn.number or not (now.is_over or waits_for == turn.seat):
        raise HarnessError(f"{path} is damaged: the game in it is not at the turn that it names")
    return loaded


def take_up_turn(running: RunningGame, turn: TurnFile, loaded: Loaded) -> str:
    """Go on from a file that has passed both checks. Gives the news since this side last played."""
    ledger = read_ledger(turn.game, turn.match)
    seats = ledger.seats | ({turn.seat} if turn.seat is not None else set())
    is_same_match = running.match.name == turn.match
    if place := running.place_to_leave():
        running.history.add("rewound" if is_same_match else "left", place)
    journal = running.journal if is_same_match else _journal_kept(running, turn.match)
    journal.merge(Journal.from_bytes(turn.journal))
    running.take_up(loaded)
    running.journal, running.match = journal, Match(turn.match, turn.step, seats)
    # The game is on disk before the ledger says so, or a crash between them would lose the turn.
    running.history.keep_place(running.snapshot())
    running.history.flush()
    if not running.history.is_failing:
        latest = turn.turn, turn.step
        write_ledger(turn.game, turn.match, replace(ledger, latest=latest, seats=seats))
    return _news(journal, turn.seat if turn.seat is not None else min(seats, default=None), ledger)


def _journal_kept(running: RunningGame, match: str) -> Journal:
    """That of a match which gave way to another game here, and so is on Rewind."""
    for path in running.history.points():
        if match_of(path).name == match:
            with suppress(*REFUSALS):
                return Journal.from_bytes(WindowSnapshot.read(path).journal)
    return Journal()


def _news(journal: Journal, seat: int | None, ledger: Ledger) -> str:
    records = {record.turn: record for record in journal.records(seat)}
    messages = [m for m in journal.messages(seat) if m.serial > ledger.message_read]
    turns = {m.turn for m in messages} | {turn for turn in records if turn >= ledger.turn_read}
    lines = []
    for turn in sorted(turns):
        record = records.get(turn)
        events = [event.text for event in record.events] if record else []
        log = [message.text for message in messages if message.turn == turn]
        if events or log:
            lines += [f"*{record.caption if record else 'This turn'}*", *events]
            lines += [*([""] if events and log else []), *log, ""]
    return "\n".join(lines[-MOST_NEWS:]).strip()
