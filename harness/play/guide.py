"""The guided first turn: a few lines beside the picture about the question that is showing."""

from typing import Final

from usaaf.emu.window.settings import Setting, Settings
from usaaf.emu.window.side import Note
from usaaf.harness.games.interface import Page, Progress
from usaaf.harness.machine.memory import Memory, UnknownLabelError
from usaaf.harness.machine.status import Wanted
from usaaf.harness.play.running_game import RunningGame
from usaaf.rom.games import DEFAULT

SETTING: Final = Setting("offer", ("offer", "on", "off"))
STARTING: Final = Page("Starting up", "The Apple is reading the game from its disk.")
OFF_THE_PATH: Final = Page(
    "Looking around",
    "The bottom line shows the keys that this screen takes. You can also click them.\n\n"
    "*Esc* goes back one step.",
)
COMMON_PAGES: Final = {  # for a game that has none of its own
    "WELCOME": Page("New to the game?", "This guide takes you through a first turn."),
    "OPENING_MENU": Page(
        "The conditions",
        "Each key changes its line. As they start, they suit a first game.\n\nPress *Space*.",
    ),
    "HAND_OVER": Page(
        "The next player",
        "Change places, and press *Space*.\n\nTo play by mail, *PgUp* writes a file to send.",
    ),
    "SAVE_WHICH": Page(
        "Saving",
        "Press the number of a slot. There is no need to: the window resumes where you close it.",
    ),
    "RESUME_WHICH": Page("A saved game", "Press the number of the game, or *Esc* to go back."),
    "NEXT_TURN": Page(
        "That was a turn",
        "From here the war is yours.\n\n"
        "*F1* lists the keys, *F4* has the cards, and *F6* takes a turn back.",
    ),
}
FIRST_KERNEL_PROMPT: Final = 0xE0


def setting_name(game: str) -> str:
    """Each game's guide is offered once."""
    return "guide" if game == DEFAULT else f"guide_{game}"


class Guide:
    """Its setting goes from "offer" to "on" or "off"."""

    def __init__(self, settings: Settings, running: RunningGame) -> None:
        self._settings, self._running = settings, running
        self._name = setting_name(running.name)
        self._keys_at_first = running.console.keys_taken
        self._page = STARTING
        self._page_is_for: object = None
        self._first_turn: tuple[int, int] | None = None  # the game's number, and the turn
        self._farewell_in: tuple[int, str] | None = None  # the turn and the phase

    @property
    def is_on(self) -> bool:
        """Or on offer."""
        return bool(self._settings[self._name] != "off")

    def toggle(self) -> None:
        """Turned on, it begins with the present turn."""
        self._first_turn = self._farewell_in = self._page_is_for = None
        self._settings[self._name] = "off" if self.is_on else "on"

    def _accept(self) -> None:
        self._settings[self._name] = "on"

    def _dismiss(self) -> None:
        self._settings[self._name] = "off"

    def _page_named(self, name: str) -> Page | None:
        return self._running.hosted.guide.get(name) or COMMON_PAGES.get(name)

    def note(self) -> Note | None:
        """What it has to say now."""
        running = self._running
        if not (self.is_on and running.is_readable):
            return None
        if self._settings[self._name] == "offer":
            if running.console.keys_taken == self._keys_at_first:
                buttons = [("Guide me", self._accept), ("No, thanks", self._dismiss)]
                return Note("WELCOME", *(self._page_named("WELCOME") or STARTING), buttons)
            self._accept()  # playing on beside the offer is taking it
        self._turn_page()
        if not self.is_on:
            return None
        return Note("YOUR FIRST TURN", *self._page, [("Close the guide", self._dismiss)])

    def _turn_page(self) -> None:
        """While the game is busy between two questions, the last page stays."""
        running = self._running
        memory, status, now = running.memory, running.status, running.progress
        if not (memory and status and running.console.wants_key) or status.disk:
            return
        showing = status, running.console.keys_taken, now
        if showing == self._page_is_for:
            return
        self._page_is_for = showing
        prompt = memory.prompt or ""
        is_own = (
            0 < status.prompt < FIRST_KERNEL_PROMPT and prompt not in running.hosted.save_prompts
        )
        if now and self._is_past_first_turn(now) and is_own:
            self._farewell_in = self._farewell_in or (now.turn, now.phase)
            if self._farewell_in != (now.turn, now.phase):
                self._dismiss()
            self._page = self._page_named("NEXT_TURN") or OFF_THE_PATH
        elif page := self._advice(memory) or self._page_named(prompt):
            self._page = page
        elif status.wanted is not Wanted.NOTHING:
            self._page = OFF_THE_PATH

    def _advice(self, memory: Memory) -> Page | None:
        try:
            return self._running.hosted.advice(memory)
        except UnknownLabelError:  # an older build
            return None

    def _is_past_first_turn(self, now: Progress) -> bool:
        first = self._first_turn
        if first is None or first[0] != now.number or now.turn < first[1]:
            first = self._first_turn = now.number, now.turn
            self._farewell_in = None
        return now.turn > first[1] and not now.is_changing
