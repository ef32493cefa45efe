"""The computer in every seat of any game: started by keys on the real disks, read from memory."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Final, NamedTuple

from usaaf.harness.errors import CheckFailed
from usaaf.harness.games import hosted_game
from usaaf.harness.games.interface import Setup
from usaaf.harness.games.journal import Journal
from usaaf.harness.games.report import report_of
from usaaf.harness.machine.apple2 import Apple2
from usaaf.harness.reports.debrief import Chart, TurnRecord

MOST_TURNS: Final = 10_000


class Match(NamedTuple):
    """One game to play."""

    game: str
    setup: Setup
    data_dir: Path | None = None
    keeps_records: bool = False
    makes_report: bool = False


class Outcome(NamedTuple):
    """How it ended."""

    summary: Mapping[str, int | str]  # as `usaaf sim --json` prints it
    charts: Sequence[Chart]
    records: Sequence[TurnRecord]
    report: bytes


def play_match(match: Match) -> Outcome:
    """A failure names the game's number and the turn."""
    game, setup = hosted_game(match.game, match.data_dir), match.setup
    apple, journal = Apple2(game=match.game, data_dir=match.data_dir), Journal()
    memory, is_recorded = apple.memory, match.keeps_records or match.makes_report
    turn = 1
    try:
        game.begin(apple, setup)
        journal.begin(setup.number)
        while not ((now := game.progress(memory)) and now.is_over):
            if turn > MOST_TURNS:
                raise apple.failure("the game does not end")
            game.play_turn(apple)
            turn += 1
            if is_recorded:
                journal.follow(game, memory)
    except CheckFailed as failure:
        where = f"game {setup.number}, turn {turn}"
        raise CheckFailed(f"{where}: {failure.reason}", failure.details) from None
    head: dict[str, int | str] = {
        "game": match.game,
        "scenario": setup.scenario,
        "seed": setup.number,
    }
    return Outcome(
        {**head, **game.result(memory), "cycles": apple.cycles},
        game.debrief(memory, None, ()).charts if match.keeps_records else (),
        [TurnRecord(r.turn, r.caption, r.figures) for r in journal.records(None)],
        report_of(game, memory, journal) if match.makes_report else b"",
    )
