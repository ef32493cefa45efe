"""Plays a Phase III campaign, and times its loads, nights, plans, pulses and days."""

from collections.abc import Callable
from typing import Any, Final

from usaaf.emu import Stop
from usaaf.harness.games.usaaf.bench.timings import Timings, Wait
from usaaf.harness.games.usaaf.opening import opening_keys
from usaaf.harness.machine.apple2 import Apple2, to_cycles

SCENARIO: Final = 3
GAME_NUMBER: Final = 1
LONGEST_PHASE: Final = 600  # seconds
READING_TIME: Final = 2  # seconds: a human is slow enough to let the drive stop
PLANNED_BY: Final = {"ASSIGNMENT": "USAAF", "DEPLOYMENT": "LUFTWAFFE"}
BRIEFINGS: Final = ("LUFTWAFFE_BRIEFING", "USAAF_BRIEFING")
PHASES: Final = (*BRIEFINGS, *PLANNED_BY, "MORNING_SAVE", "NOON_SAVE", "COMBAT", "NIGHT", "VERDICT")


class Campaign(Apple2):
    """A game that notes its own times as it runs, with the combat messages skipped."""

    def __init__(self, timings: Timings, players: str, number: int = GAME_NUMBER) -> None:
        super().__init__()
        self.timings, self.players = timings, players
        self._phases = {self.constant(f"PHASE_{name}"): name for name in PHASES}
        self._actions: dict[int, Callable[[], None]] = {}
        self.phase = ""
        self.pulses = 0  # begun today
        self._phase_began = self._load_began = self._pulse_began = self._night_began = 0
        self._loading = 0  # cycles, since the last phase began or key was pressed

        self.boot()
        self.wait("PRESS SPACE TO BEGIN")
        self.advance(to_cycles(LONGEST_PHASE), until_key_poll=True)
        if Wait.BOOT not in timings:
            timings.note(Wait.BOOT, self.cycles)
        self.type(opening_keys(SCENARIO, players, number=number) + " ")
        self.wait("(S)HORT")
        self.press("C")
        self.wait("INSERT SIDE TWO")
        self.linger()
        self.insert("side2")
        self.poke("skip_messages", self.constant("SKIP_ALWAYS"))
        self._on("LoadOverlay::try", self._load_begins)
        self._on("LoadOverlay::loaded", self._load_ends)
        self.machine.set_watchpoint(self.address("phase"))
        self.press("SPACE")
        self._day_began = self.cycles
        self._phase_changes()

    @property
    def day(self) -> int:
        """From 1."""
        return self.number("days_played") + 1

    def press(self, key: str, ahead: bool = False) -> None:
        """A key ends the wait that the loads before it made."""
        self._loading = 0
        super().press(key, ahead)

    def run_to_key_wait(self) -> None:
        """Run until a screen waits for the player."""
        self.run_to("GetKey", within=LONGEST_PHASE)

    def linger(self) -> None:
        """A human's own time is not the night's."""
        began = self.cycles
        self.run(READING_TIME)
        if self._night_began:
            self._night_began += self.cycles - began

    def finish_phase(self) -> None:
        """Run until the next phase begins."""
        if self.advance(to_cycles(LONGEST_PHASE)) is not Stop.WATCHPOINT:
            raise self.failure(f"a phase did not end within {LONGEST_PHASE} s")

    def note_briefing(self) -> None:
        """Call this when the morning's first screen waits for a key."""
        if self._night_began:
            self._note(Wait.NIGHT, self.cycles - self._night_began, self.players)
        self._night_began = 0

    def _note(self, wait: Wait, cycles: int, what: str) -> None:
        self.timings.note(wait, cycles, f"{what.lower().replace('_', ' ')}, day {self.day}")

    def _on(self, label: str, action: Callable[[], None]) -> None:
        self._actions[self.address(label)] = action
        self.machine.set_breakpoint(self.address(label))

    def _off(self, label: str) -> None:
        if self._actions.pop(self.address(label), None):
            self.machine.set_breakpoint(self.address(label), False)

    def _run_leg(self, cycles: int, **until: Any) -> Stop:
        stop = super()._run_leg(cycles, **until)
        if stop is Stop.WATCHPOINT:
            self._phase_changes()
        elif stop is Stop.BREAKPOINT and (action := self._actions.get(self.machine.registers.pc)):
            action()
            return Stop.TIME
        return stop

    def _phase_changes(self) -> None:
        ended, self.phase = self.phase, self._phases.get(self.peek("phase"), "")
        if ended in PLANNED_BY and not self._is_human(PLANNED_BY[ended]):
            self._note(Wait.PLAN, self.cycles - self._phase_began - self._loading, ended)
        if ended == "NIGHT" and self.players == "computer":
            self.timings.note(Wait.DAY, self.cycles - self._day_began)
            self._day_began = self.cycles
        self._phase_began, self._loading = self.cycles, 0

    def _is_human(self, side: str) -> bool:
        return bool(self.peek("humans") & self.constant(f"{side}_HUMAN"))

    def _load_begins(self) -> None:
        self._load_began = self.cycles

    def _load_ends(self) -> None:
        self._loading += self.cycles - self._load_began  # combat and its player count as one
        self._note(Wait.LOAD, self._loading, self.phase)
        if self.peek("wanted_overlay") == self.constant("OVERLAY_COMBAT"):
            self.pulses = 0
            self._on("CombatPhase::pulse", self._pulse_begins)
            self._on("CombatPhase::over", self._combat_ends)

    def _pulse_begins(self) -> None:
        self._pulse_ends()
        self._pulse_began = self.cycles
        self.pulses += 1

    def _pulse_ends(self) -> None:
        if self.pulses and not self._is_human("LUFTWAFFE"):
            for wait in Wait.PULSE, Wait.MEAN_PULSE:
                self._note(wait, self.cycles - self._pulse_began, f"pulse {self.pulses}")

    def _combat_ends(self) -> None:
        self._pulse_ends()
        self._night_began = self.cycles
        self._off("CombatPhase::pulse")
        self._off("CombatPhase::over")


def time_computer_war(timings: Timings, days: int | None = None, number: int = GAME_NUMBER) -> None:
    """Let the computer play both sides to the verdict, or for so many days."""
    game = Campaign(timings, "computer", number)
    while game.phase != "VERDICT" and (days is None or game.day <= days):
        game.finish_phase()
