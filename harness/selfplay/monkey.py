"""Seeded random keys, with a failure cut down to a short script.

The monkey knows no menu. It prefers the keys that a screen mentions, those that did something
there before, above all if it was to lead somewhere seldom seen, and those that it has not tried.
A screen is known by its call stack.
"""

import random
import re
import string
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Final, NamedTuple

from usaaf.emu import CYCLES_PER_FRAME
from usaaf.harness.errors import CheckFailed
from usaaf.harness.games.usaaf.opening import LAST_GAME_NUMBER, PLAYERS, opening_keys
from usaaf.harness.script.commands import ScriptContext
from usaaf.harness.script.parse import Script, parse_script
from usaaf.harness.script.run import run_step
from usaaf.harness.selfplay.checked_apple2 import CheckedApple2

KEYS_A_SEED: Final = 10_000
WATCHER_S_DIVISOR: Final = 8
LONGEST_PHASE: Final = 5000  # keys: a screen with no way out is a hang too
SHRINKING_BUDGET: Final = 100_000  # moves replayed
FINE_CUT: Final = 8  # runs this short are tried at every offset: into a menu and out again

KEYS: Final = [*string.ascii_uppercase, *string.digits, "SPACE", "RETURN", "ESC", "LEFT"]
ODD_KEYS: Final = [
    "RIGHT",
    "UP",
    "DELETE",
    "CTRL-C",
    "CTRL-@",
    *["a", "q", "z", "?", ",", "-", "@", "[", "/", ":", "~", '"#"'],
]
EDGE_NUMBERS: Final = [0, 1, 99, 100, 101, 200, 201, 255, 256, 257, 2350, 2400, 65535, 99999]
DISKS: Final = {"SIDE ONE": "side1", "SIDE TWO": "side2", "INSERT SAVE DISK": "blank"}
FIRST_KEYS_ROW: Final = 21
KEY_WORD: Final = re.compile(r"\b(?:[A-Z0-9]|SPACE|RETURN|ESC)\b")
KEY_RANGE: Final = re.compile(r"\b([A-Z0-9])-([A-Z0-9])\b")

# Besides single keys: each kind of move, and its weight against 1 for a key.
KINDS: Final = {"listed": 25, "small": 8, "edge": 3, "steer": 5, "linger": 3, "odd": 1}
RARE_KINDS: Final = {"reset": 0.002, "swap": 0.002}  # by their chance at any move
IN_PATIENT_COMBAT: Final = {"A": 0, "F": 0.1, "H": 0.1, "S": 15, "linger": 30}
MENTION_BONUS: Final = 8
NOVELTY_BONUS: Final = 3
IDLE_PENALTY: Final = 0.02

Move = str  # lines of a script
Screen = tuple[int, tuple[int, ...]]  # the overlay and the callers


@dataclass(frozen=True)
class Outing:
    seed: int
    keys: int
    data_dir: Path | None = None


class Report(NamedTuple):
    seed: int
    keys: int
    screens: set[Screen]
    failure: str = ""
    script: str = ""


def share_of_keys(seed: int, keys: int) -> int:
    """With BOTH COMPUTER one key can take a whole day, so those seeds get fewer."""
    return keys // WATCHER_S_DIVISOR if PLAYERS[seed % len(PLAYERS)] == "computer" else keys


def plan_outings(seed: int, keys: int, data_dir: Path | None) -> Iterator[Outing]:
    while keys > 0:
        yield (outing := Outing(seed, min(share_of_keys(seed, KEYS_A_SEED), keys), data_dir))
        seed, keys = seed + 1, keys - outing.keys


def prologue(seed: int) -> Move:
    """Seeds take the player settings and scenarios in turn."""
    chance = random.Random(seed)
    players, phase = PLAYERS[seed % len(PLAYERS)], seed // len(PLAYERS) % 3 + 1
    handicap, number = chance.randint(1, 5), chance.randint(1, LAST_GAME_NUMBER)
    keys = chance.choice(["", "2"]) + opening_keys(phase, players, handicap, 1, number).strip()
    return (
        f'boot\nwait "PRESS SPACE TO BEGIN"\ntype "{keys}"\npress RETURN\npress SPACE\n'
        f'wait "(S)HORT"\npress {chance.choice("SC")}\nwait "INSERT SIDE TWO"\nsettle\n'
        "insert side2\npress SPACE\nsettle"
    )


class Monkey:
    def __init__(self, apple: CheckedApple2, seed: int) -> None:
        self.apple = apple
        self.chance = random.Random(seed)
        self.tries: Counter[tuple[Screen, str]] = Counter()
        self.leads_to: dict[tuple[Screen, str], Screen] = {}  # of the moves that did something
        self.visits: Counter[Screen] = Counter()
        self.moves: list[Move] = []
        self.situations: list[Hashable] = []  # before each move
        self._haste = self.chance.choice([1, 1, 4, 20])  # how keen it is to CONTINUE
        self._is_patient = self.chance.random() < 0.5  # it sits through combat

    def screen(self) -> Screen:
        callers = tuple(frame.caller for frame in self.apple.machine.call_stack())
        return self.apple.peek("outer_overlay"), callers

    def move(self) -> None:
        apple, screen = self.apple, self.screen()
        rows, picture = apple.machine.text(), apple.machine.video_key()
        kind = self._choose(screen, rows)
        state = apple.labels.region("STATE")
        self.situations.append(hash((screen, apple.read(state.start, state.end - state.start))))
        self.moves.append(f"{self._spell(kind, rows)}\nsettle")
        was_playing = apple.peek("game_status")
        perform(self.moves[-1], apple)
        self.tries[screen, kind] += 1
        has_quit = was_playing and not apple.peek("game_status")
        self.visits[destination := self.screen()] += 1
        is_useful = destination != screen or apple.machine.video_key() != picture
        if is_useful and not has_quit:
            self.leads_to[screen, kind] = destination

    def _choose(self, screen: Screen, rows: list[str]) -> str:
        machine = self.apple.machine
        if machine.motor_on and machine.cycles - machine.last_key_poll > CYCLES_PER_FRAME:
            # No program can notice a disk that is swapped between two sectors of a write.
            return self.chance.choice(["linger"] * 20 + ["reset", "SPACE", "ESC"])
        for kind, chance in RARE_KINDS.items():
            if self.chance.random() < chance:
                return kind
        text = "\n".join(rows)
        if any(prompt in text for prompt in DISKS) and self.chance.random() < 0.4:
            return "disk"
        weights: dict[str, float] = {**dict.fromkeys(KEYS, 1), **KINDS}
        weights.update(mentioned_keys(text))
        if "CONTINUE" in text:
            weights["C"] *= self._haste
        if self._is_patient and self._is_watching_combat(screen):
            weights.update(IN_PATIENT_COMBAT)
        for kind in weights:
            if destination := self.leads_to.get((screen, kind)):
                novelty = self.visits[screen] / self.visits[destination]
                weights[kind] *= min(max(novelty, 1 / NOVELTY_BONUS), NOVELTY_BONUS)
            elif tries := self.tries.get((screen, kind)):
                weights[kind] *= IDLE_PENALTY + 0.3 / tries**2
        return self.chance.choices(list(weights), list(weights.values()))[0]

    def _is_watching_combat(self, screen: Screen) -> bool:
        """As opposed to giving orders in the situation room, which runs above it."""
        overlay, callers = screen
        is_in_room = any(caller >= self.apple.constant("__PLAYER__") for caller in callers)
        return overlay == self.apple.constant("OVERLAY_COMBAT") and not is_in_room

    def _spell(self, kind: str, rows: list[str]) -> Move:
        choice, text = self.chance.choice, "\n".join(rows)
        match kind:
            case "listed" | "small" | "edge":
                listed = re.findall(r"(?m)^ *(\d+) ", text) or re.findall(r"\d+", text) or ["1"]
                numbers = {"listed": listed, "small": range(41), "edge": EDGE_NUMBERS}
                return f'type "{choice(list(numbers[kind]))}"\npress RETURN'
            case "steer":
                return f'type "{choice("12345678") * self.chance.randint(2, 12)}"'
            case "linger":
                return f"run {choice([1, 3, 10])}s"
            case "odd":
                return f"press {choice(ODD_KEYS)}"
            case "reset":  # often in the middle of what a key has begun
                return f"press {choice(KEYS)}\nrun {choice([0, 2, 30, 900])}ms\npress RESET"
            case "swap":
                return f"insert {choice([*DISKS.values(), 'nothing'])} drive {choice('12')}"
            case "disk":
                asked = next(disk for prompt, disk in DISKS.items() if prompt in text)
                drive = " drive 2" if asked == "blank" and "DRIVE 2" in text else ""
                return f"insert {asked}{drive}\npress SPACE"
        return f"press {kind}"


def mentioned_keys(text: str) -> dict[str, float]:
    """Weights for the keys in brackets anywhere, and those named on the last rows."""
    last_rows = text.split("\n", FIRST_KEYS_ROW)[-1]
    named = re.findall(r"\(([A-Z0-9])\)", text) + KEY_WORD.findall(last_rows)
    weights: dict[str, float] = dict.fromkeys(named, MENTION_BONUS)
    for first, last in KEY_RANGE.findall(last_rows):
        span = [key for key in KEYS if len(key) == 1 and first <= key <= last]
        weights |= {key: 1 + MENTION_BONUS / len(span) for key in span}
    return weights


@lru_cache(maxsize=4096)
def parsed(move: Move) -> Script:
    return parse_script(move, Path("monkey"))


def perform(move: Move, apple: CheckedApple2) -> None:
    context = ScriptContext(apple)
    for step in parsed(move).steps:
        run_step(step, context)


def go_out(outing: Outing) -> Report:
    apple = CheckedApple2(outing.data_dir)
    monkey = Monkey(apple, outing.seed)
    start = prologue(outing.seed)
    failure = script = ""
    try:
        perform(start, apple)
        phases, phase_began = 0, 0
        while apple.keys_pressed < outing.keys:
            monkey.move()
            if apple.phases_begun != phases:
                phases, phase_began = apple.phases_begun, apple.keys_pressed
            elif apple.keys_pressed - phase_began > LONGEST_PHASE:
                raise apple.failure(f"no phase has ended in {LONGEST_PHASE:,} keys")
    except CheckFailed as caught:
        moves, shortest = minimize(outing, start, monkey, caught)
        failure = str(shortest)
        script = "\n".join([f"# {shortest.reason}", start, *moves, ""])
    return Report(outing.seed, apple.keys_pressed, set(monkey.visits), failure, script)


def minimize(
    outing: Outing, start: Move, monkey: Monkey, failure: CheckFailed
) -> tuple[list[Move], CheckFailed]:
    def gist(failure: CheckFailed) -> str:
        return re.sub(r"\$\w+|\d+", "", failure.reason)

    def failing_part(moves: Sequence[Move]) -> list[Move] | None:
        nonlocal failure
        apple, done = CheckedApple2(outing.data_dir), []
        try:
            for move in [start, *moves]:
                done.append(move)
                perform(move, apple)
        except CheckFailed as caught:
            if gist(caught) == gist(failure):
                failure = caught
                return done[1:]
        return None

    if failing_part(monkey.moves) is None:  # only the monkey sees a phase that will not end
        return monkey.moves, failure
    moves = failing_part(without_detours(monkey.moves, monkey.situations)) or monkey.moves
    return shrink(moves, failing_part), failure


def without_detours(moves: Sequence[Move], situations: Sequence[Hashable]) -> list[Move]:
    """Leave out each run of moves that only led back to the same screen and state."""
    last_visit = {situation: index for index, situation in enumerate(situations)}
    kept, index = [], 0
    while index < len(moves):
        onward = last_visit[situations[index]]
        kept += [move for move in moves[index:onward] if move.startswith("insert")]
        kept.append(moves[onward])
        index = onward + 1
    return kept


def shrink(
    moves: list[Move], failing_part: Callable[[Sequence[Move]], list[Move] | None]
) -> list[Move]:
    """Drop ever smaller runs of moves for as long as the rest still fails."""
    budget, size = SHRINKING_BUDGET, len(moves) // 2
    while size and budget > 0:
        length = len(moves)
        for start in reversed(range(0, length, size if size > FINE_CUT else 1)):
            if start < len(moves) and budget > 0:
                budget -= len(moves)
                shorter = failing_part(moves[:start] + moves[start + size :])
                moves = moves if shorter is None else shorter
        if size > FINE_CUT:
            size = min(size * 2 // 3, len(moves))
        else:
            size = size - 1 if len(moves) == length else FINE_CUT
    return moves
