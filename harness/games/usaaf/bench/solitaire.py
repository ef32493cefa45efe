"""Plays a campaign as a human who leaves all to the staff, and now and then tours the screens."""

from collections.abc import Container
from typing import Final

from usaaf.harness.games.usaaf.bench.campaign import BRIEFINGS, LONGEST_PHASE, Campaign
from usaaf.harness.games.usaaf.bench.timings import Timings, Wait
from usaaf.harness.games.usaaf.bench.tour import Tour
from usaaf.harness.machine.apple2 import to_cycles

STAFF_KEYS: Final = {"ASSIGNMENT": ["D"], "DEPLOYMENT": ["PY", "SY"]}
RAID_COUNT: Final = 26
NONE: Final = 0xFF
STANDING_ORDER: Final = 4  # gruppen on each raid of bombers
ROOM_PULSE: Final = 30  # when the situation room is toured: most raids are then in the air


def time_solitaire(
    timings: Timings,
    side: str,
    tour: Tour,
    tour_days: Container[int],
    days: int | None = None,
) -> None:
    """Play one side to the verdict, or for so many days, and tour the screens on `tour_days`."""
    game = Campaign(timings, side)
    is_room_due = side == "luftwaffe"
    while True:
        is_room_due |= side == "luftwaffe" and game.day in tour_days
        if is_room_due and game.phase == "COMBAT":
            is_room_due = not _tour_room(game, tour)
        game.run_to_key_wait()
        if game.phase in BRIEFINGS:
            game.note_briefing()
        if game.phase == "VERDICT" or game.day in tour_days:
            tour.explore(game)
        if game.phase == "VERDICT" or (days is not None and game.day > days):
            return
        for keys in STAFF_KEYS.get(game.phase, ()):
            _ask_staff(game, keys)
        if game.phase in STAFF_KEYS and game.day in tour_days:
            tour.explore(game)
        game.linger()
        game.press("C")
        if game.phase == "ASSIGNMENT" and min(game.read("raid_kind", RAID_COUNT)) == NONE:
            game.press("Y")
        game.finish_phase()


def _ask_staff(game: Campaign, keys: str) -> None:
    began = game.cycles
    for key in keys:
        game.press(key)
        game.run_to_key_wait()
    game.timings.note(Wait.PLAN, game.cycles - began, f"staff's {keys[0]}, day {game.day}")
    game.press("ESC")
    game.run_to_key_wait()


def _tour_room(game: Campaign, tour: Tour) -> bool:
    """False if the day ends too soon. A standing order keeps the player in command until then."""
    game.poke("bomber_quota", STANDING_ORDER)
    game.advance(to_cycles(LONGEST_PHASE), until_key_poll=True)
    while game.phase == "COMBAT" and game.pulses < ROOM_PULSE:
        game.run(0.05)
    game.poke("bomber_quota", 0)
    if game.phase != "COMBAT":
        return False
    for key in "S", "R", "?", "ESC":
        tour.explore(game, key)
    game.press("H")
    return True
