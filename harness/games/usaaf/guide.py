"""What the guide says during a first day on either side. Pages go by the names in prompts.inc."""

from collections.abc import Mapping
from string import ascii_uppercase
from typing import Final

from usaaf.harness.games.interface import Page
from usaaf.harness.games.usaaf.places import INDUSTRY_NAMES, Places
from usaaf.harness.games.usaaf.targets import YES, Target, sound_targets
from usaaf.harness.machine.memory import Memory

_MAP: Final = Page(
    "The map",
    "The *arrow keys* or a *click* move the cursor. The bottom line has the other keys.\n\n"
    "Cities are orange, and crosses are airfield sites.",
)

GUIDE: Final[Mapping[str, Page]] = {
    "WELCOME": Page(
        "New to the game?",
        "Europe, 1943 to 1945. You send the American bombers against German industry, or lead the"
        " fighters that meet them. A turn is one day.\n\n"
        "This guide takes you through a first day on either side. It takes five minutes.",
    ),
    "OPENING_MENU": Page(
        "The conditions",
        "A number changes its line. As they start, they suit a first game: you command the USAAF"
        " in February 1944, and the computer defends. *3* gives you the Luftwaffe.\n\n"
        "Press *Space*.",
    ),
    "GAME_LENGTH": Page(
        "How long a war?",
        "A short game is one month. A campaign goes on until German industry is wrecked, or to"
        " August 1945.\n\nPress *S*.",
    ),
    "HAND_OVER": Page("Change places", "The player named takes the keyboard and presses *Space*."),
    "SAVE_OFFER": Page(
        "No need to save",
        "Close the window whenever you like: it opens again at the same place.\n\n"
        "*S* saves on a disk that a real Apple II can read too.\n\nPress *C*.",
    ),
    "WEATHER": Page(
        "The forecast",
        "Cloud hides targets from the bombers, and bombers from the fighters. England is in the"
        " north-west zone, and most of Germany in the north-central.\n\nPress *Space*.",
    ),
    # ---- The USAAF's day
    "USAAF_BRIEFING": Page(
        "The briefing",
        "Each day begins here. DAMAGE measures the harm done to German industry. Raise it, and"
        " lose fewer aircraft than the enemy. The foot of the screen says how the score stands.\n\n"
        "*2* shows the weather: cloud spoils bombing. *4* shows the targets.\n\n"
        "When you have looked, press *C*.",
    ),
    "ASSIGNMENT": Page(
        "The orders stand",
        "Each flight of escorts counts as a raid of its own. *4* draws the routes on the map, *2*"
        " examines a raid, and *R* adds another target.\n\nPress *C* to fly.",
    ),
    "NO_RAID": Page(
        "Nothing is ordered", "*N* goes back to order a raid. *Y* rests your crews for a day."
    ),
    "ORIGIN_BASE": Page(
        "The base",
        "FORECAST is the cloud expected there. Over 50%, a raid may fail to form up.\n\n"
        "Press a base's number.",
    ),
    "TARGET_KIND": Page(
        "The kind of target",
        "LEVEL is how much of each industry still stands. *A* to *J* score DAMAGE once they are"
        " well down. Aircraft factories score none, but starve the Luftwaffe.",
    ),
    "TARGET_CITY": Page(
        "The city",
        "Look for a high LEVEL, a short RANGE and little CLOUD. *F4* has the whole map.\n\n"
        "Click a line, or type its ID and press *Return*.",
    ),
    "RAID_SHEET": Page(
        "The plan",
        "Here are the raid's bombers, their height and their hour.\n\n"
        "Fighters carry less fuel, so ESCORTS fly in relays. Each has a letter and its own time"
        " of take-off.\n\nPress *Space* to keep the plan.",
    ),
    "PLANNING_MAP": Page(
        "Today's routes",
        "A letter marks each raid's target, and dots its route. An arrow shows where an escort"
        " turns back: it points east on the way out, and west on the way home.\n\n*Esc* goes back.",
    ),
    "TARGET_SQUARE": _MAP,
    "OFFSET_POINT": _MAP,
    "STANDING_DOWN": Page(
        "Waiting for the sky",
        "The days pass by themselves until England and Germany are both fit to fly in.",
    ),
    "COMBAT": Page(
        "The raid",
        "The orders are given, and you can only watch. Raids are white, and German fighters"
        " violet. Crews overclaim: about half of the aircraft reported down are not.\n\n"
        "*Space* skips a message, and *Esc* stops the clock. Hold *Tab* to hurry.",
    ),
    "STOPPED": Page("The clock is stopped", "*1* to *9* show parts of the map. *Space* goes on."),
    # ---- The Luftwaffe's day
    "LUFTWAFFE_BRIEFING": Page(
        "The briefing",
        "Each day begins here. Keep DAMAGE low, and make the bombers pay for it.\n\n"
        "*F* tells which gruppen and tactics did well yesterday.\n\n"
        "When you have looked, press *C*.",
    ),
    "DEPLOYMENT": Page(
        "Before the raids",
        "Your fighters fly in units called gruppen. Here you may move them, and set their"
        " tactics. They start well placed: when that changes, this screen says so, and *S* has"
        " your staff see to it.\n\nPress *C*.",
    ),
    "STAFF_CONFIRM": Page("Leave it to the staff", "*Y* lets the staff act, and lists its orders."),
    "MOVE_ON_MAP": _MAP,
    "FLAK_MAP": _MAP,
    "RAID_BOARD": Page(
        "The raid board",
        "Bombers come in hundreds, at under 200 MPH. Faster or smaller raids are fighters: let"
        " them go. A raid's letter is lit while your gruppen can reach it.\n\n"
        "Press a lit raid's *letter* to attack it, or *Space* to let the clock run.",
    ),
    "SEND": Page(
        "Send fighters",
        "These gruppen can reach the raid, the best first. MINUTES says how soon.\n\n"
        "A *digit* sends that many: *6* is a fair blow at a large raid. *K* and a digit keeps so"
        " many on it until it leaves. *Esc* sends none.",
    ),
    "KEEP": Page(
        "A standing order",
        "Press a *digit*. Whenever fewer gruppen than that are after this raid, the best in reach"
        " take off by themselves.",
    ),
    "SITUATION_ROOM": Page(
        "The situation room",
        "The clock is stopped. *B* is the quick way to send fighters. *5* picks each gruppe on the"
        " map, and *6* sets a patrol.\n\n*8* lets the day go on.",
    ),
    "DETECTED_RAID": Page(
        "The raids", "Each letter after DETECTED is a raid. Press or click the one you want."
    ),
    "INTERCEPT_RAID": Page(
        "Find fighters",
        "*Space* finds the nearest airfield with a gruppe ready, and then the next.",
    ),
    "CHOOSE_GRUPPE": Page(
        "Choose a gruppe",
        "*N* shows another gruppe on the same field, and *A* chooses the one on show.\n\n"
        "*Space* finds the next airfield with a gruppe ready.",
    ),
    "LAUNCH": Page(
        "Launch them",
        "*A* adds another gruppe of this airfield.\n\nFor an intercept, *Space* sends them. For a"
        " patrol, move the cursor to where they should wait, and press *X*.",
    ),
    "HOPELESS": Page(
        "Too far away",
        "If the raid holds its course, they will run short of fuel before they meet it. *N* keeps"
        " them on the ground.",
    ),
    "PATROL_AREA": Page(
        "Place the patrol",
        "Move the cursor to where they should wait, and press *X*.\n\n"
        "They will attack any raid that they sight there.",
    ),
    "NIGHT": Page(
        "The night",
        "Aircraft are mended, replacements arrive and factories are rebuilt. A target must be hit"
        " again and again to keep it down.",
    ),
    "NEXT_TURN": Page(
        "That was a day",
        "In the briefing, *1* shows what yesterday did, and what it cost.\n\n"
        "From here the war is yours. The staff's keys do any routine that you would rather not.\n\n"
        "*F1* lists the keys, *F4* has the map and tables, and *F6* takes a day back.",
    ),
}

BAD_WEATHER: Final = Page(
    "A poor day to fly",
    "Cloud covers your bases or every target that scores. Bombing through it does a tenth of the"
    " harm.\n\nPress *W* to wait for a better day.",
)
SET_A_WATCH: Final = Page(
    "The defence",
    "Nothing takes off unless you order it. Raids show in white once they are detected.\n\n"
    "Press *W*. The clock will then stop by itself for each new raid, and again when your"
    " fighters can reach it.",
)
ON_WATCH: Final = Page(
    "On watch",
    "The clock stops when there is something to decide. *B* opens the raid board at any time."
    " Your gruppen show in violet.\n\n*F* skips the messages in between, and *H* hands today over"
    " to your staff.",
)
STAFF_COMMANDS: Final = Page(
    "The staff has command", "It fights the rest of today. *S* takes command back."
)


def advice(places: Places, memory: Memory) -> Page | None:
    """A page that depends on the position, if the prompt has one."""
    if memory.prompt == "COMBAT":
        return _defence(memory)
    if memory.prompt not in ("ASSIGNMENT", "ORIGIN_BASE", "TARGET_KIND", "TARGET_CITY"):
        return None
    if not memory.overlay("ASSIGN") or _has_raids(memory):
        return None
    targets = sound_targets(places, memory)
    if memory.prompt == "ASSIGNMENT" and not targets:
        return BAD_WEATHER
    raid = memory.peek("raid")
    if memory.prompt in ("TARGET_KIND", "TARGET_CITY"):
        targets = [each for each in targets if each.base == memory.peek("raid_base", raid)]
    if memory.prompt == "TARGET_CITY":
        targets = [each for each in targets if each.industry == memory.peek("raid_kind", raid)]
    return _next_step(places, memory.prompt, targets[0]) if targets else None


def _has_raids(memory: Memory) -> bool:
    """A raid that is still being ordered has no departure."""
    count = memory.constant("RAID_COUNT")
    orders = zip(memory.read("raid_kind", count), memory.read("raid_departure", count), strict=True)
    return any(kind < YES and departure < YES for kind, departure in orders)


def _next_step(places: Places, prompt: str, target: Target) -> Page:
    city, industry = places.cities[target.city].name, INDUSTRY_NAMES[target.industry]
    if prompt == "ASSIGNMENT":
        return Page(
            "Order a raid",
            "With *1* you choose every detail yourself. Today, name a city and let your staff do"
            " the rest.\n\nPress *R*.",
        )
    if prompt == "ORIGIN_BASE":
        step = f"Today's best target is in reach of {places.bases[target.base].name}."
        step += f"\n\nPress *{target.base + 1}*."
    elif prompt == "TARGET_KIND":
        step = f"{industry}: that scores, and {city} should be clear enough today."
        step += f"\n\nPress *{ascii_uppercase[target.industry]}*."
    else:
        step = f"{city} has {target.cloud}% cloud: type *{target.city + 1}* and press *Return*."
    title, text = GUIDE[prompt]
    lesson = text.partition("\n\n")[0]
    return Page(title, f"{lesson}\n\n{step}")


def _defence(memory: Memory) -> Page | None:
    is_defending = memory.peek("humans") & memory.constant("LUFTWAFFE_HUMAN")
    if not (is_defending and memory.overlay("COMBAT")):
        return None
    if memory.peek("staff_commands") & YES:
        return STAFF_COMMANDS
    return ON_WATCH if memory.peek("clock_stops") & YES else SET_A_WATCH
