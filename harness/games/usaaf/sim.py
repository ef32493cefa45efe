"""Computer against computer: started by keys on the real disks, read from the state block."""

from dataclasses import dataclass
from pathlib import Path
from typing import Final, NamedTuple

from usaaf.emu import Stop
from usaaf.harness.errors import CheckFailed
from usaaf.harness.games.usaaf.opening import opening_keys
from usaaf.harness.machine.apple2 import Apple2, to_cycles

SKIP_FOR_GOOD: Final = "A"
LONGEST_PHASE: Final = 3600  # seconds
TOTAL_SIZE: Final = 3  # bytes
VERDICTS: Final = ("LUFTWAFFE DECISIVE", "LUFTWAFFE MARGINAL", "USAAF MARGINAL", "USAAF DECISIVE")


@dataclass(frozen=True)
class Conditions:
    seed: int  # the game's number
    phase: int
    is_campaign: bool
    handicap: int = 3
    data_dir: Path | None = None


class Standing(NamedTuple):
    """How the war stands after a night. The counts are totals since the game began."""

    days: int
    damage: int
    bomber_sorties: int
    bombers_lost: int
    usaaf_fighters_lost: int
    luftwaffe_lost: int


class Outcome(NamedTuple):
    seed: int
    score: int
    verdict: str
    cycles: int
    history: list[Standing]

    def summary(self) -> dict[str, int | str]:
        end = self.history[-1]._asdict()
        head = {"seed": self.seed, "days": end.pop("days"), "score": self.score}
        return {**head, "verdict": self.verdict, **end, "cycles": self.cycles}


def simulate(conditions: Conditions) -> Outcome:
    apple = Apple2(data_dir=conditions.data_dir)
    try:
        begin(apple, conditions)
        history = play_to_verdict(apple)
    except CheckFailed as failure:
        where = f"game {conditions.seed}, day {apple.number('days_played') + 1}"
        raise CheckFailed(f"{where}: {failure.reason}", failure.details) from None
    verdicts = {apple.constant(name.replace(" ", "_")): name for name in VERDICTS}
    score = apple.number("final_score", signed=True)
    return Outcome(conditions.seed, score, verdicts[apple.peek("verdict")], apple.cycles, history)


def begin(apple: Apple2, conditions: Conditions) -> None:
    apple.boot()
    apple.wait("PRESS SPACE TO BEGIN")
    apple.type(opening_keys(conditions.phase, "computer", conditions.handicap, 1, conditions.seed))
    apple.press("SPACE")
    apple.wait("(S)HORT")
    apple.press("C" if conditions.is_campaign else "S")
    apple.wait("INSERT SIDE TWO")
    apple.insert("side2")
    apple.press("SPACE")


def play_to_verdict(apple: Apple2) -> list[Standing]:
    """The machine stops only as the phase changes."""
    combat, verdict = apple.constant("PHASE_COMBAT"), apple.constant("PHASE_VERDICT")
    apple.machine.set_watchpoint(apple.address("phase"))
    history: list[Standing] = []
    while (phase := apple.peek("phase")) != verdict:
        if phase == combat and not apple.peek("skip_messages") & apple.constant("SKIP_ALWAYS"):
            apple.machine.offer_key(ord(SKIP_FOR_GOOD))
        if apple.advance(to_cycles(LONGEST_PHASE)) is not Stop.WATCHPOINT:
            raise apple.failure(f"a phase did not end within {LONGEST_PHASE:,} s")
        if apple.number("days_played") > len(history):
            history.append(standing(apple))
    apple.machine.set_watchpoint(apple.address("phase"), on=False)
    apple.wait("FINAL SCORE")
    return history


def standing(apple: Apple2) -> Standing:
    totals = (apple.number(label, TOTAL_SIZE) for label in Standing._fields[2:])
    return Standing(apple.number("days_played"), apple.peek("damage_level"), *totals)
