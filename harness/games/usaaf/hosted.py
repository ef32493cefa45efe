"""U.S.A.A.F., as the host asks about it."""

import datetime
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Final

from usaaf.harness.games.interface import HostedGame, Keys, Page, Progress, Setup
from usaaf.harness.games.usaaf import guide, invariants, keys, mouse
from usaaf.harness.games.usaaf.debrief import TOTAL_SIZE, debrief_war, record_day, verdict_of
from usaaf.harness.games.usaaf.opening import opening_keys
from usaaf.harness.games.usaaf.places import Places
from usaaf.harness.games.usaaf.raids import LUFTWAFFE, USAAF
from usaaf.harness.games.usaaf.theatre import MapReader
from usaaf.harness.machine.apple2 import Apple2
from usaaf.harness.machine.driving import run_until_written
from usaaf.harness.machine.memory import Memory
from usaaf.harness.reports.debrief import Debrief, TurnRecord
from usaaf.harness.reports.figure import Figure
from usaaf.harness.reports.theatre import Marker, Point, Theatre

PHASES: Final = (  # in the order of the PHASE_ constants
    *("Luftwaffe briefing", "morning", "USAAF briefing", "target assignment", "deployment"),
    *("noon", "combat", "night", "verdict"),
)
PLAYERS: Final = {
    frozenset({USAAF}): "usaaf",
    frozenset({LUFTWAFFE}): "luftwaffe",
    frozenset({USAAF, LUFTWAFFE}): "two",
    frozenset(): "computer",
}
HUMAN_BITS: Final = {USAAF: 0x80, LUFTWAFFE: 0x40}
FIRST_MONTH: Final = 1943 * 12 + 7  # August
TOTALS: Final = ("bomber_sorties", "bombers_lost", "usaaf_fighters_lost", "luftwaffe_lost")
SKIP_FOR_GOOD: Final = "A"
NEWS_ROWS: Final = (21, 22)
NOT_NEWS: Final = ("COMBAT PHASE", "IN THE AIR", "DETECTED:")
TO_A_COUNT: Final = ":\t"


class Hosted(HostedGame):
    """A scenario is a length and a phase, such as `short-2`."""

    name = "usaaf"
    title = "U.S.A.A.F."
    summary = (
        "The daylight bombing of Europe, 1943 to 1945. Send the American bombers against German"
        " industry, or lead the fighters that meet them."
    )
    seats = ("USAAF", "Luftwaffe")
    scenarios = ("short-2", "short-1", "short-3", "campaign-1", "campaign-2", "campaign-3")
    guide = guide.GUIDE
    help = keys.HELP
    options: Mapping[str, range] = {"handicap": range(1, 6), "drives": range(1, 3)}
    headings: Mapping[str, str] = {
        "days": "Days",
        "damage": "Damage",
        "bomber_sorties": "Sorties",
        "bombers_lost": "Bombers lost",
        "usaaf_fighters_lost": "Escorts lost",
        "luftwaffe_lost": "Germans lost",
        "score": "Score",
        "verdict": "Verdict",
    }
    keys_to_list_saves = "1 "
    save_prompts = ("SAVE_OFFER", "PAUSE")
    patient_weights: Mapping[str, Mapping[str, float]] = {
        "COMBAT": {"A": 0, "F": 0.1, "H": 0.1, "S": 15, "B": 10, "linger": 30}
    }
    phase_label = "game_status"

    def __init__(self, data_dir: Path | None = None) -> None:
        self._data_dir = data_dir

    @cached_property
    def _places(self) -> Places:
        return Places(self._data_dir)

    def opening_keys(self, setup: Setup) -> str:
        """The conditions, the number, SPACE and the length."""
        length, phase = setup.scenario.split("-")
        handicap = setup.options.get("handicap", 3)
        conditions = opening_keys(int(phase), PLAYERS[setup.humans], handicap, 1, setup.number)
        drives = "2" * (setup.options.get("drives", 1) - 1)
        return f"{drives}{conditions} {length[0].upper()}"

    def play_turn(self, apple: Apple2) -> None:
        """Messages are skipped, and the machine stops only as the phase changes."""
        days, night = apple.number("days_played"), apple.constant("PHASE_NIGHT")
        while apple.number("days_played") == days or apple.peek("phase") == night:
            is_skipping = apple.peek("skip_messages") & apple.constant("SKIP_ALWAYS")
            if apple.peek("phase") == apple.constant("PHASE_COMBAT") and not is_skipping:
                apple.machine.offer_key(ord(SKIP_FOR_GOOD))
            run_until_written(apple, "phase")
        if apple.peek("phase") == apple.constant("PHASE_VERDICT"):
            apple.wait("FINAL SCORE")
        else:
            run_until_written(apple, "phase")  # the night leaves it one short of the first

    def waits(self) -> Iterable[Figure]:
        """Over whole campaigns."""
        from usaaf.harness.games.usaaf.bench.whole import time_campaigns

        return time_campaigns().beside_targets()

    def progress(self, memory: Memory) -> Progress | None:
        """A turn is a day."""
        if not memory.peek("game_status"):
            return None
        year, month = divmod(FIRST_MONTH + memory.peek("month"), 12)
        try:
            date = datetime.date(year, month + 1, memory.peek("day_of_month"))
        except ValueError:  # the night is half way through changing it
            date = datetime.date(year, month + 1, 1)
        number = memory.peek("phase")
        phase = PHASES[number] if number < len(PHASES) else "night"
        is_over = phase == "verdict"
        date -= datetime.timedelta(is_over)
        return Progress(
            memory.number("game_number"),
            memory.number("days_played") + (not is_over),
            _caption(date),
            is_over,
            phase,
            frozenset(seat for seat, bit in HUMAN_BITS.items() if memory.peek("humans") & bit),
            is_changing=phase == "night",
        )

    def result(self, memory: Memory) -> Mapping[str, int | str]:
        """The figures of the last screen."""
        verdict, days = verdict_of(memory), memory.number("days_played")
        return {
            "winner": self.seats[verdict.startswith("LUFTWAFFE")],
            "turns": days,
            "days": days,
            "score": memory.number("final_score", signed=True),
            "verdict": verdict,
            "damage": memory.peek("damage_level"),
            **{label: memory.number(label, TOTAL_SIZE) for label in TOTALS},
        }

    def breaches(self, before: Memory, now: Memory) -> Iterable[str]:
        """The manual's limits, and the accounts of aircraft, industry and flak."""
        earlier, state = invariants.State(before), invariants.State(now)
        return chain(invariants.broken_limits(state), invariants.broken_accounts(earlier, state))

    def theatre(self, memory: Memory, seat: int | None) -> Theatre:
        """Before a game has begun, the bare map."""
        now = self.progress(memory)
        if now is None:
            return Theatre(self._places.named_background)
        is_open = now.is_over or not now.humans
        return MapReader(self._places, memory, seat, is_open).theatre(now.caption)

    def message(self, memory: Memory) -> str | None:
        """The two rows beneath combat's map."""
        if memory.prompt != "COMBAT":
            return None
        event, result = (" ".join(memory.row(row).split()) for row in NEWS_ROWS)
        if not event or event.startswith(NOT_NEWS):
            return None
        if " BOMBS " in event:  # each group adds to the raid's damage
            return f"{event}:\t{result.partition(': ')[2]}".removesuffix(":\t")
        if event.endswith("DETECTED"):
            return f"{event} AT {result.split(' ', 2)[-1]}".removesuffix(" AT ")
        stop = "" if event.endswith(":") else "."
        return f"{event}{stop} {result.replace(': ', TO_A_COUNT)}" if result else event

    def record(self, memory: Memory, seat: int | None) -> TurnRecord:
        """Yesterday, as that side's briefing tells it."""
        year, month = divmod(FIRST_MONTH + memory.peek("month"), 12)
        day = datetime.date(year, month + 1, memory.peek("day_of_month")) - datetime.timedelta(1)
        return record_day(self._places, memory, seat, not memory.peek("humans"), _caption(day))

    def debrief(self, memory: Memory, seat: int | None, records: Sequence[TurnRecord]) -> Debrief:
        """The score and its reckoning, beside famous raids."""
        is_over = memory.peek("phase") == memory.constant("PHASE_VERDICT")
        return debrief_war(self._places, memory, seat, is_over, records)

    def advice(self, memory: Memory) -> Page | None:
        """What to bomb today."""
        return guide.advice(self._places, memory)

    def cards(self, data_dir: Path | None) -> Mapping[str, bytes]:
        """The map and the tables (manual 2.1)."""
        from usaaf.harness.games.usaaf.cards import cards

        return cards(data_dir)

    def arrow_key(self, memory: Memory, across: int, down: int) -> str:
        """1, 3, 5 or 7."""
        return mouse.DIRECTIONS[across, down]

    def click_picture(self, memory: Memory, dot: tuple[int, int]) -> Keys:
        """The cursor goes to that square."""
        square = mouse.square_under(memory, dot)
        return mouse.walk(memory, square) if square else iter(())

    def click_theatre(self, memory: Memory, at: Point, marker: Marker | None) -> Keys:
        """A staff raid on a city, an interception of a raid, or the cursor to a square."""
        return mouse.answer_with(self._places, memory, at, marker)


def _caption(date: datetime.date) -> str:
    return f"{date.day} {date:%b %Y}"
