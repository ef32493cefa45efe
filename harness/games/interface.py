"""What the host may ask of a game. A game's Python shows what a seat may know and types keys."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Final, NamedTuple, Protocol

from usaaf.harness.machine.apple2 import Apple2
from usaaf.harness.machine.driving import run_until, type_with_disks
from usaaf.harness.machine.memory import Memory
from usaaf.harness.reports.debrief import Debrief, TurnRecord
from usaaf.harness.reports.figure import Figure
from usaaf.harness.reports.theatre import Marker, Point, Theatre

OPENING_MENU: Final = "PRESS SPACE TO BEGIN"
LAST_GAME_NUMBER: Final = 65535

# Each is asked for only when the game looks for a key, so it may read memory. "" is none yet.
Keys = Iterator[str]


@dataclass(frozen=True)
class Setup:
    """The choices on a game's opening menu."""

    scenario: str
    number: int
    humans: frozenset[int] = frozenset()  # seats; the computer takes the others
    options: Mapping[str, int] = field(default_factory=dict)  # the game's own, such as a handicap


class Progress(NamedTuple):
    """How far a game has got."""

    number: int
    turn: int  # from 1
    caption: str  # the turn's name, such as "3 Feb 1944"
    is_over: bool = False
    phase: str = ""  # the part of the turn, such as "target assignment"
    humans: frozenset[int] = frozenset()
    is_changing: bool = False  # one turn is becoming the next, so nothing is recorded yet


class Page(NamedTuple):
    """What the guide says beside a prompt. A key is written between stars: *Space*."""

    title: str
    text: str


class KeyGroup(NamedTuple):
    """A part of the sheet of keys."""

    title: str
    keys: Sequence[tuple[str, str]]  # each key, and what it does


class HostedGame(Protocol):
    """One game, made for one set of data files. Each game's `Hosted` derives from this.

    `seat` is an index into `seats`. None is the view that all the human players share: everything,
    if there are none or the game is over.
    """

    name: str  # as in --game
    title: str
    summary: str  # a sentence or two, for someone choosing a game
    seats: Sequence[str]
    scenarios: Sequence[str]  # the first is the default
    options: Mapping[str, range] = {}  # the choices of `Setup.options`, for `sim` and the monkey
    headings: Mapping[str, str] = {}  # the keys of `result` that `sim` tabulates; or else all
    guide: Mapping[str, Page]  # by prompt name; "WELCOME" comes first and "NEXT_TURN" last
    help: Sequence[KeyGroup]
    keys_to_list_saves: str  # from a fresh opening menu
    save_prompts: Collection[str]  # where the state block, loaded as a save, comes back the same
    # By prompt: the monkey's weights for keys that skip the action, when it is to sit through it.
    patient_weights: Mapping[str, Mapping[str, float]] = {}
    is_news_public: bool = False  # every seat may read what `message` gives in another's turn
    second_button: str = ""  # the key that a right click on the Apple's picture types, if any
    phase_label: str  # a byte that is written as each phase begins, when the invariants hold

    def __init__(self, data_dir: Path | None = None) -> None: ...

    # ---- Playing by keys

    def opening_keys(self, setup: Setup) -> str:
        """What starts this game from a fresh opening menu, with the shortest delays."""

    def begin(self, apple: Apple2, setup: Setup) -> None:
        """Boot, type those keys and run until the game has begun, changing disks as asked."""
        apple.boot()
        apple.wait(OPENING_MENU)
        type_with_disks(apple, self.opening_keys(setup))
        run_until(apple, lambda: self.progress(apple.memory) is not None, "the game did not begin")

    def play_turn(self, apple: Apple2) -> None:
        """With the computer in every seat, run until the next turn begins or the game is over."""

    def waits(self) -> Iterable[Figure]:
        """How long a player waits at 1 MHz, beside each target, for `usaaf bench`."""

    # ---- Reading the game

    def progress(self, memory: Memory) -> Progress | None:
        """None before a game has begun."""

    def result(self, memory: Memory) -> Mapping[str, int | str]:
        """Once it is over: `winner` (a seat's name, or "draw"), `turns`, then its own figures."""

    def breaches(self, before: Memory, now: Memory) -> Iterable[str]:
        """Each invariant that is broken now, or since `before`: this phase or the one before it.

        Asked as each phase begins, and whenever the game waits for a key.
        """

    # ---- Showing it

    def theatre(self, memory: Memory, seat: int | None) -> Theatre:
        """The map as it stands, with nothing that the seat may not know."""

    def message(self, memory: Memory) -> str | None:
        """The news on the screen, for the log. What follows a tab is a count that may yet rise."""

    def record(self, memory: Memory, seat: int | None) -> TurnRecord:
        """The turn that has just ended. Asked as `progress` shows the next turn, or the end."""

    def debrief(self, memory: Memory, seat: int | None, records: Sequence[TurnRecord]) -> Debrief:
        """The words of the after-action report."""

    def advice(self, memory: Memory) -> Page | None:
        """A page of the guide that depends on the position, in place of the prompt's own."""

    def cards(self, data_dir: Path | None) -> Mapping[str, bytes]:
        """Printable PNG files, by name."""

    # ---- The mouse and the arrow keys

    def arrow_key(self, memory: Memory, across: int, down: int) -> str:
        """The key that moves the map's cursor that way. One of the two is 0, the other 1 or -1."""

    def click_picture(self, memory: Memory, dot: tuple[int, int]) -> Keys:
        """What a click on the Apple's map types. Dots are hi-res: 280 across, 192 down."""

    def click_theatre(self, memory: Memory, at: Point, marker: Marker | None) -> Keys:
        """What a click on the side panel types, to answer the question on the screen."""
