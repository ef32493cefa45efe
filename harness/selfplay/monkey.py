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
from itertools import combinations
from pathlib import Path
from typing import Final, NamedTuple

from usaaf.emu import CYCLES_PER_FRAME
from usaaf.harness.errors import CheckFailed
from usaaf.harness.games import hosted_game
from usaaf.harness.games.interface import LAST_GAME_NUMBER, OPENING_MENU, HostedGame, Setup
from usaaf.harness.machine.driving import disk_wanted
from usaaf.harness.machine.keys import key_code, key_name
from usaaf.harness.machine.labelled_machine import BLANK, SIDES
from usaaf.harness.script.commands import ScriptContext
from usaaf.harness.script.parse import Script, parse_script
from usaaf.harness.script.run import run_step
from usaaf.harness.script.words import quote
from usaaf.harness.selfplay.checked_apple2 import CheckedApple2
from usaaf.rom.games import recipe

KEYS_A_SEED: Final = 10_000
WATCHER_S_DIVISOR: Final = 8
LONGEST_PHASE: Final = 5000  # keys: a screen with no way out is a hang too
PATIENT_KEYS: Final = 500  # in one phase; with each as many more it tries harder to get out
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
FIRST_KEYS_ROW: Final = 21
KEY_WORD: Final = re.compile(r"\b(?:[A-Z0-9]|SPACE|RETURN|ESC)\b")
KEY_RANGE: Final = re.compile(r"\b([A-Z0-9])-([A-Z0-9])\b")

# Besides single keys: each kind of move, and its weight against 1 for a key.
KINDS: Final = {"listed": 25, "small": 8, "edge": 3, "steer": 5, "linger": 3, "odd": 1}
RARE_KINDS: Final = {"reset": 0.002, "swap": 0.002}  # by their chance at any move
MENTION_BONUS: Final = 8
NOVELTY_BONUS: Final = 3
IDLE_PENALTY: Final = 0.02

Move = str  # lines of a script
Screen = tuple[int, tuple[int, ...]]  # the overlay and the callers


@dataclass(frozen=True)
class Run:
    """One seed's keys, from the boot on."""

    seed: int
    keys: int
    game: str | None = None
    data_dir: Path | None = None


class Report(NamedTuple):
    """What a run did, and any failure with the script that shows it."""

    seed: int
    keys: int
    screens: set[Screen]
    failure: str = ""
    script: str = ""


def setup_for(seed: int, game: HostedGame) -> Setup:
    """Seeds take each choice of human seats and then each scenario in turn."""
    chance, seats = random.Random(seed), range(len(game.seats))
    choices = [c for count in (*range(1, len(seats) + 1), 0) for c in combinations(seats, count)]
    turn, choice = divmod(seed, len(choices))
    return Setup(
        game.scenarios[turn % len(game.scenarios)],
        chance.randint(1, LAST_GAME_NUMBER),
        frozenset(choices[choice]),
        {name: chance.choice(values) for name, values in game.options.items()},
    )


def share_of_keys(seed: int, keys: int, game: str | None = None) -> int:
    """With the computer in every seat one key can take a whole turn, so those seeds get fewer."""
    return keys if setup_for(seed, hosted_game(game)).humans else keys // WATCHER_S_DIVISOR


def plan_runs(seed: int, keys: int, game: str | None, data_dir: Path | None) -> Iterator[Run]:
    """As many seeds as that many keys need."""
    while keys > 0:
        yield (run := Run(seed, min(share_of_keys(seed, KEYS_A_SEED, game), keys), game, data_dir))
        seed, keys = seed + 1, keys - run.keys


def prologue(run: Run) -> Move:
    """The script that starts this seed's game, found by starting it."""
    apple = CheckedApple2(run.game, run.data_dir)
    perform(lines := f'boot\nwait "{OPENING_MENU}"\nsettle', apple)
    for key in apple.game.opening_keys(setup_for(run.seed, apple.game)):
        perform(move := f"press {quote(key_name(key_code(key)))}\nsettle", apple)
        lines += f"\n{move}"
        if move := disk_change(apple):
            perform(move := f"{move}\nsettle", apple)
            lines += f"\n{move}"
    return lines


def disk_change(apple: CheckedApple2) -> Move:
    """The answer, if the game is asking for a disk."""
    status = apple.memory.status
    disk = disk_wanted(status)
    return f"insert {disk} drive {status.drive}\npress SPACE" if status and disk else ""


class Monkey:
    """Chooses and makes moves, and learns which of them do something."""

    def __init__(self, apple: CheckedApple2, seed: int) -> None:
        self.apple = apple
        self.chance = random.Random(seed)
        self.tries: Counter[tuple[Screen, str]] = Counter()
        self.leads_to: dict[tuple[Screen, str], Screen] = {}  # of the moves that did something
        self.visits: Counter[Screen] = Counter()
        self.moves: list[Move] = []
        self.situations: list[Hashable] = []  # before each move
        self.phase_began = 0  # as a count of keys
        self._ends_phase: set[tuple[Screen, str]] = set()
        self._haste = self.chance.choice([1, 1, 4, 20])  # how keen it is to CONTINUE
        self._is_patient = self.chance.random() < 0.5  # it sits through combat

    def screen(self) -> Screen:
        """Where the game is now."""
        callers = tuple(frame.caller for frame in self.apple.machine.call_stack())
        return self.apple.peek("outer_overlay"), callers

    def move(self) -> None:
        """Choose one, make it and note where it led."""
        apple, screen = self.apple, self.screen()
        rows, picture = apple.machine.text(), apple.machine.video_key()
        kind = self._choose(screen, rows)
        self.situations.append(hash((screen, apple.memory.state)))
        self.moves.append(f"{self._spell(kind, rows)}\nsettle")
        was_playing = apple.game.progress(apple.memory)
        phases = apple.phases_begun
        perform(self.moves[-1], apple)
        if apple.phases_begun != phases:
            self.phase_began = apple.keys_pressed
            self._ends_phase.add((screen, kind))
        self.tries[screen, kind] += 1
        has_quit = was_playing and not apple.game.progress(apple.memory)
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
        if disk_change(self.apple) and self.chance.random() < 0.4:
            return "disk"
        weights: dict[str, float] = {**dict.fromkeys(KEYS, 1), **KINDS}
        weights.update(mentioned_keys(text))
        if "CONTINUE" in text:
            weights["C"] *= self._haste
        if self._is_patient and (prompt := self.apple.memory.prompt):
            weights.update(self.apple.game.patient_weights.get(prompt, {}))
        impatience = 1 + ((self.apple.keys_pressed - self.phase_began) // PATIENT_KEYS) ** 2
        for kind in weights:
            if kind == "ESC" or (screen, kind) in self._ends_phase:
                weights[kind] *= impatience
            if destination := self.leads_to.get((screen, kind)):
                novelty = self.visits[screen] / self.visits[destination]
                weights[kind] *= min(max(novelty, 1 / NOVELTY_BONUS), NOVELTY_BONUS)
            elif tries := self.tries.get((screen, kind)):
                weights[kind] *= IDLE_PENALTY + 0.3 / tries**2
        return self.chance.choices(list(weights), list(weights.values()))[0]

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
                sides = SIDES[: recipe(self.apple.game.name).sides]
                return f"insert {choice([*sides, BLANK, 'nothing'])} drive {choice('12')}"
            case "disk":
                return disk_change(self.apple)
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


def make_run(run: Run) -> Report:
    """Press the keys, and cut any failure down."""
    apple = CheckedApple2(run.game, run.data_dir)
    monkey = Monkey(apple, run.seed)
    start = prologue(run)
    failure = script = ""
    try:
        perform(start, apple)
        while apple.keys_pressed < run.keys:
            monkey.move()
            if apple.keys_pressed - monkey.phase_began > LONGEST_PHASE:
                raise apple.failure(f"no phase has ended in {LONGEST_PHASE:,} keys")
    except CheckFailed as caught:
        moves, shortest = minimize(run, start, monkey, caught)
        failure = str(shortest)
        script = "\n".join([f"# {shortest.reason}", start, *moves, ""])
    return Report(run.seed, apple.keys_pressed, set(monkey.visits), failure, script)


def minimize(
    run: Run, start: Move, monkey: Monkey, failure: CheckFailed
) -> tuple[list[Move], CheckFailed]:
    def gist(failure: CheckFailed) -> str:
        return re.sub(r"\$\w+|\d+", "", failure.reason)

    def failing_part(moves: Sequence[Move]) -> list[Move] | None:
        nonlocal failure
        apple, done = CheckedApple2(run.game, run.data_dir), []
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
