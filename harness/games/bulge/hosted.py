"""Battle of the Bulge, as the host asks about it."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Final

from usaaf.harness.games.bulge import debrief, guide, invariants, mouse, theatre
from usaaf.harness.games.bulge.position import SEATS, Position, caption_of
from usaaf.harness.games.interface import HostedGame, Keys, Page, Progress, Setup
from usaaf.harness.machine.apple2 import Apple2
from usaaf.harness.machine.driving import run_to_question, run_until_written
from usaaf.harness.machine.memory import Memory
from usaaf.harness.reports import hexes
from usaaf.harness.reports.debrief import Debrief, TurnRecord
from usaaf.harness.reports.figure import Figure
from usaaf.harness.reports.theatre import Background, Marker, Point, Theatre
from usaaf.rom.games.bulge.tables.data import ALLIED, GERMAN, GameData, read_data

PHASES: Final = (  # in the order of the PHASE_ constants
    *("dawn", "supply", "hand-over", "briefing", "card", "V-2s", "air missions"),
    *("ground orders", "dusk", "verdict"),
)
OPTION_KEYS: Final = {"v2": "4", "jets": "5", "finished": "6"}
USUAL_PACE, PACES, UNSEEN = 1, 4, 3
NEWS_ROWS: Final = (21, 22)


class Hosted(HostedGame):
    """There is one scenario. Both seats see the whole map."""

    name = "bulge"
    title = "Battle of the Bulge"
    summary = (
        "Ten days in the Ardennes, December 1944, in one evening. Race for the Meuse on too little"
        " fuel, or hold the crossroads until the skies clear."
    )
    seats = SEATS
    scenarios = ("ardennes",)
    help = guide.HELP
    guide = guide.GUIDE
    options: Mapping[str, range] = {
        **dict.fromkeys(OPTION_KEYS, range(2)),
        "pace": range(2, PACES),
        "drives": range(1, 3),
    }
    headings: Mapping[str, str] = {
        "turns": "Days",
        "german_losses": "German lost",
        "allied_losses": "Allied lost",
        "attacks": "Attacks",
        "score": "Score",
        "verdict": "Verdict",
    }
    keys_to_list_saves = "1 "
    save_prompts = ("BRIEFING", "PIN", "ROCKET", "AIR", "ORDERS")
    patient_weights: Mapping[str, Mapping[str, float]] = {"NEW_GAME": {"Y": 0}}
    phase_label = "phase"
    is_news_public = True

    def __init__(self, data_dir: Path | None = None) -> None:
        self._data_dir = data_dir

    @cached_property
    def _data(self) -> GameData:
        return read_data(self._data_dir)

    @cached_property
    def _background(self) -> Background:
        return theatre.background_of(self._data)

    def position(self, memory: Memory) -> Position:
        """The game in that memory."""
        return Position(self._data, memory)

    def opening_keys(self, setup: Setup) -> str:
        """The players, the options that differ from the data's, the number and SPACE."""
        keys = "2" * (GERMAN not in setup.humans) + "3" * (ALLIED in setup.humans)
        for (name, key), default in zip(OPTION_KEYS.items(), self._data.defaults, strict=True):
            keys += key * (setup.options.get(name, default) != default)
        keys += "7" * ((setup.options.get("pace", UNSEEN) - USUAL_PACE) % PACES)
        keys += "8" * (setup.options.get("drives", 1) - 1)
        return f"{keys}G{setup.number}\r "

    def play_turn(self, apple: Apple2) -> None:
        """A turn of the host's is a day."""
        day, over = apple.peek("day"), apple.constant("PHASE_OVER")
        while apple.peek("day") == day and apple.peek("phase") != over:
            run_until_written(apple, "phase")
        if apple.peek("phase") == over:
            run_to_question(apple)

    def waits(self) -> Iterable[Figure]:
        """The boot, the map, a reach and the computer's turn."""
        from usaaf.harness.games.bulge.waits import waits

        return waits(self)

    def progress(self, memory: Memory) -> Progress | None:
        """The phase is named with the side whose turn it is."""
        if memory.peek("is_playing") != memory.constant("PLAYING"):
            return None
        day, phase = memory.peek("day"), PHASES[memory.peek("phase")]
        is_over = phase == "verdict"
        return Progress(
            memory.number("game_number"),
            day,
            caption_of(self._data, day),
            is_over,
            phase if is_over else f"{SEATS[memory.peek('side')]} {phase}",
            frozenset(seat for seat in (GERMAN, ALLIED) if memory.peek("is_human", seat)),
            is_changing=phase == "dusk",
        )

    def result(self, memory: Memory) -> Mapping[str, int | str]:
        """The figures of the last screen."""
        position = self.position(memory)
        return {
            "winner": SEATS[self._data.levels[memory.peek("level")].winner],
            "turns": position.day,
            "score": position.score,
            "verdict": position.verdict,
            "crossed_meuse": int(memory.peek("has_crossed") > 0),
            "german_losses": memory.peek("losses", GERMAN),
            "allied_losses": memory.peek("losses", ALLIED),
            "attacks": memory.peek("battle_count"),
        }

    def breaches(self, before: Memory, now: Memory) -> Iterable[str]:
        """Stacking, ownership, the stocks, the attacks allowed, and what cannot be undone."""
        earlier, position = self.position(before), self.position(now)
        return chain(
            invariants.broken_limits(position), invariants.broken_accounts(earlier, position)
        )

    def theatre(self, memory: Memory, seat: int | None) -> Theatre:
        """Before a game has begun, the bare map."""
        now = self.progress(memory)
        if now is None:
            return Theatre(self._background)
        return theatre.theatre_of(self.position(memory), self._background, now.caption)

    def message(self, memory: Memory) -> str | None:
        """The computer's order that is being shown, or a human's battle."""
        if memory.prompt in ("BATTLE_RESULT", "ADVANCE"):
            return debrief.told(self._data, self.position(memory).battles[-1])
        if memory.prompt != "COMPUTER_ORDER":
            return None
        return ". ".join(filter(None, (memory.row(row).strip() for row in NEWS_ROWS))) or None

    def record(self, memory: Memory, seat: int | None) -> TurnRecord:
        """Battles are ranked as that seat would rank them."""
        return debrief.record_day(self.position(memory), seat)

    def debrief(self, memory: Memory, seat: int | None, records: Sequence[TurnRecord]) -> Debrief:
        """The score, and the battle beside the real one."""
        return debrief.debrief_battle(self.position(memory), self._background, records)

    def advice(self, memory: Memory) -> Page | None:
        """For the Allies' first turn."""
        return guide.advice(self.position(memory)) if self.progress(memory) else None

    def cards(self, data_dir: Path | None) -> Mapping[str, bytes]:
        """The map, with the units and the rules in brief beside it."""
        from usaaf.harness.games.bulge.card import cards

        return cards(data_dir)

    def arrow_key(self, memory: Memory, across: int, down: int) -> str:
        """A keypad digit."""
        return mouse.ARROWS[across, down]

    def click_picture(self, memory: Memory, dot: tuple[int, int]) -> Keys:
        """SPACE on that hex, or the letter of a unit of the picked stack."""
        return mouse.click_picture(memory, dot)

    def click_theatre(self, memory: Memory, at: Point, marker: Marker | None) -> Keys:
        """SPACE on that hex."""
        return mouse.click_hex(memory, hexes.place_at(at))
