"""The guided first day: a few lines beside the picture about the screen that is showing."""

import re
from typing import Final, NamedTuple

from usaaf.emu.window.bar import Note
from usaaf.emu.window.settings import Settings
from usaaf.harness.play.running_game import RunningGame


class Page(NamedTuple):
    screen: str  # a pattern to find in the text on show
    title: str
    text: str


WELCOME: Final = (
    "Europe, 1943 to 1945. You send the American bombers against German industry, or lead the"
    " fighters that meet them. A turn is one day.\n\n"
    "This guide takes you through a first day and one escorted raid. It takes five minutes."
)
OFF_THE_PATH: Final = Page(
    "",
    "Looking around",
    "The bottom line shows the keys that this screen takes. You can also click them.\n\n"
    "*Esc* goes back one step.",
)
PAGES: Final = [  # the first that matches is shown
    Page(
        r"\(1\) SAVED GAME",
        "A saved game",
        "*Space* lists the games on your save disk.\n\nFor a new game, press *1* again.",
    ),
    Page(
        r"PRESS SPACE TO BEGIN",
        "The conditions",
        "A number changes its line. As they start, they suit a first game: you command the USAAF"
        " in February 1944, and the computer defends.\n\nPress *Space*.",
    ),
    Page(
        r"\(S\)HORT OR",
        "How long a war?",
        "A short game is one month. A campaign goes on until German industry is wrecked, or to"
        " August 1945.\n\nPress *S*.",
    ),
    Page(
        r"USAAF MORNING BRIEFING",
        "The briefing",
        "Each day begins here. DAMAGE measures the harm done to German industry. Raise it, and"
        " lose fewer aircraft than the enemy.\n\n"
        "*2* shows the weather: cloud spoils bombing. *4* shows the targets.\n\n"
        "When you have looked, press *C*.",
    ),
    Page(
        r"RAIDS ASSIGNED: 0",
        "Order a raid",
        "With *1* you choose every detail yourself. Today, name a city and let your staff do the"
        " rest.\n\nPress *R*.",
    ),
    Page(
        r"RAIDS ASSIGNED:",
        "The orders stand",
        "Each flight of escorts counts as a raid of its own. *2* examines any of them, and *R*"
        " adds another target.\n\nPress *C* to fly.",
    ),
    Page(
        r"FROM WHICH BASE",
        "The base",
        "Most of your groups are in England. FORECAST is the cloud expected there.\n\nPress *1*.",
    ),
    Page(
        r"WHICH TYPE OF TARGET",
        "The kind of target",
        "LEVEL is how much of each industry still stands. Wrecking aircraft factories starves the"
        " Luftwaffe of new fighters.\n\nPress *K*.",
    ),
    Page(
        r"(?s): AIRCRAFT .*BRUNSWICK.*ID OF THE TARGET CITY",
        "The city",
        "Look for a high LEVEL, a short RANGE and little CLOUD. Beyond the reach of their escorts,"
        " bombers suffer badly. *F4* has the whole map.\n\n"
        "Brunswick is in reach: click its line, or type *50* and press *Return*.",
    ),
    Page(
        r"ID OF THE TARGET CITY",
        "The city",
        "Look for a high LEVEL, a short RANGE and little CLOUD. *F4* has the whole map.\n\n"
        "Click a line, or type its ID and press *Return*.",
    ),
    Page(
        r"SPACE KEEP",
        "The staff's plan",
        "The staff has chosen the bombers, their height and their hour.\n\n"
        "Fighters carry less fuel, so ESCORTS fly in relays. Each has a letter and its own time"
        " of take-off.\n\nPress *Space* to keep the plan.",
    ),
    Page(
        r"(?s)A CHANCE TO SAVE.*PRESS AN ITEM",
        "No need to save",
        "Close the window whenever you like: it opens again at the same place.\n\n"
        "*S* saves on a disk that a real Apple II can read too.\n\nPress *C*.",
    ),
    Page(
        r"LUFTWAFFE MORNING BRIEFING",
        "The briefing",
        "Each day begins here. Keep DAMAGE low, and make the bombers pay for it.\n\n"
        "*3* lists your fighter gruppen, and *6* what the factories build.\n\n"
        "When you have looked, press *C*.",
    ),
    Page(
        r"LUFTWAFFE DEPLOYMENT",
        "Deployment",
        "Here you set tactics, and move gruppen and flak. *S* has your staff do it.\n\n"
        "Then press *C*.",
    ),
    Page(
        r"LUFTWAFFE SITUATION ROOM",
        "The situation room",
        "The clock is stopped. *5* sends gruppen after a raid that has been detected, and *6* sets"
        " a patrol.\n\n*8* lets the day go on.",
    ),
    Page(
        r"A-Z EXAMINE A RAID",
        "The raids",
        "Each letter after DETECTED is a raid. Press or click one for its place, size and height.",
    ),
    Page(
        r"A-Z INTERCEPT THAT RAID",
        "Send the patrol",
        "Press or click a raid's letter. The patrol leaves its area and goes after that raid.",
    ),
    Page(
        r"SPACE NEAREST AF|\(A\)SSIGN \(N\)EXT",
        "Send fighters",
        "*Space* finds the nearest airfield with a gruppe ready, and then the next.\n\n"
        "*N* shows another gruppe on the same field, and *A* chooses the one on show.",
    ),
    Page(
        r"SPACE GO \(A\)DD",
        "Launch them",
        "*Space* sends the gruppen chosen, and finds the next airfield. *A* adds another first.\n\n"
        "To have them land elsewhere, move the cursor to that airfield and press *X*.",
    ),
    Page(
        r"TO AREA \(A\)DD|PATROL HERE",
        "Place the patrol",
        "Move the cursor to where they should wait, and press *X*.\n\n"
        "They will attack any raid that they sight there.",
    ),
    Page(
        r"(?m)^1-8 MOVE",
        "The map",
        "The *arrow keys* or a *click* move the cursor. The bottom line has the other keys.\n\n"
        "Cities are orange, and crosses are airfield sites.",
    ),
    Page(
        r"ALL CLEAR|NO RAIDS TODAY",
        "The day is done",
        "Crews overclaim: about half of the aircraft reported down are not. Tomorrow's briefing"
        " has the results of the bombing.",
    ),
    Page(
        r"\(S\) ORDERS|STAFF IN COMMAND",
        "The defence",
        "Raids show in white once they are detected, and your gruppen in violet.\n\n"
        "*R* tells what is known of a raid. *S* opens the situation room, to send fighters up.\n\n"
        "*H* hands today over to your staff.",
    ),
    Page(
        r"DOWN: US",
        "The raid",
        "The orders are given, and you can only watch. Raids are white, and German fighters"
        " violet. The clock moves ten minutes at a time.\n\n"
        "*Space* skips a message, and *Esc* stops the clock. Hold *Tab* to hurry.",
    ),
    Page(
        r"OVERNIGHT ACTIVITY",
        "The night",
        "Aircraft are mended, replacements arrive and factories are rebuilt. A target must be hit"
        " again and again to keep it down.",
    ),
]
NEXT_MORNING: Final = Page(
    r"MORNING BRIEFING",
    "That was a day",
    "*1* shows what yesterday did, and what it cost.\n\n"
    "From here the war is yours. The staff's keys do any routine that you would rather not.\n\n"
    "*F1* lists the keys, *F4* has the map and tables, and *F6* takes a day back.",
)
ORDERS: Final = ("target assignment", "deployment")


class Guide:
    """The setting `guide` goes from "offer" to "on" or "off"."""

    def __init__(self, settings: Settings, running: RunningGame) -> None:
        self._settings, self._running = settings, running
        self._page = Page("", "Starting up", "The Apple is reading the game from its disk.")
        self._first_day: tuple[int, int] | None = None

    def toggle(self) -> None:
        self._first_day = None
        self._settings["guide"] = "on" if self._settings["guide"] == "off" else "off"

    def _accept(self) -> None:
        self._settings["guide"] = "on"

    def _dismiss(self) -> None:
        self._settings["guide"] = "off"

    def note(self) -> Note | None:
        now = self._running.progress
        if self._settings["guide"] == "offer" and self._running.console.keys_taken:
            self._accept()  # playing on beside the offer is taking it
        if self._settings["guide"] == "offer":
            buttons = [("Guide me", self._accept), ("No, thanks", self._dismiss)]
            return Note("WELCOME", "New to the game?", WELCOME, buttons)

        if now and (self._first_day is None or self._first_day[0] != now.number):
            self._first_day = now.number, now.days_played
        is_later = bool(now and self._first_day and now.days_played > self._first_day[1])
        if self._settings["guide"] == "on" and is_later and now and now.phase in ORDERS:
            self._dismiss()
        if self._settings["guide"] == "off":
            return None
        self._turn_to([NEXT_MORNING, *PAGES] if is_later else PAGES)
        close = [("Close the guide", self._dismiss)]
        return Note("YOUR FIRST DAY", self._page.title, self._page.text, close)

    def _turn_to(self, pages: list[Page]) -> None:
        """While the game is busy with something unknown, the last page stays."""
        console = self._running.console
        screen = "\n".join(console.machine.text())
        page = next((page for page in pages if re.search(page.screen, screen)), None)
        is_waiting = console.wants_key and not console.machine.motor_on
        if page or (is_waiting and self._running.progress):
            self._page = page or OFF_THE_PATH
