"""What the rules never allow, for the monkey to look for."""

from collections import Counter
from collections.abc import Iterator
from typing import Final

from usaaf.harness.games.bulge.position import PLACES, SEATS, Position, name_of
from usaaf.rom.games.bulge.tables.data import (
    ALLIED,
    DAYS,
    DECK_SIZE,
    EFFECTS,
    GERMAN,
    MOST_IN_HEX,
)

MOST_CHITS: Final = 99
V2S_IN_GAME: Final = 6
MOST_PLANES: Final = 50
NO_OWNER: Final = 0xFF
NEVER_FALL: Final = (("day", 0), ("losses", 0), ("losses", 1), ("battle_count", 0))


def broken_limits(now: Position) -> Iterator[str]:
    """What is wrong with one position."""
    yield from _broken_map(now)
    yield from _broken_units(now)
    memory = now.memory
    limits = {"fuel": MOST_CHITS, "attacks_left": MOST_CHITS, "v2_left": V2S_IN_GAME, "day": DAYS}
    for label, most in limits.items():
        if memory.peek(label) > most:
            yield f"{label} is {memory.peek(label)}"
    if max(memory.read("planes", 8)) > MOST_PLANES:
        yield "more planes have flown than there were"
    deck = memory.read("deck", 2 * DECK_SIZE)
    if sorted(deck[:DECK_SIZE]) + sorted(deck[DECK_SIZE:]) != [*range(2 * DECK_SIZE)]:
        yield "a deck has lost a card"
    yield from _broken_attacks(now)


def _broken_map(now: Position) -> Iterator[str]:
    for place, owner in now.owners.items():
        if owner not in ((NO_OWNER,) if now.data.hexes[place].owner is None else (GERMAN, ALLIED)):
            yield f"{name_of(now.data, place)} has the owner {owner}"
    for place, units in now.stacks.items():
        if len(units) > MOST_IN_HEX:
            yield f"{name_of(now.data, place)} holds {len(units)} units"
        if {now.data.units[unit].side for unit in units} != {now.owners[place]}:
            yield f"{name_of(now.data, place)} holds a unit that is not its owner's"
    for place in now.marked("HAS_DEPOT"):
        if now.owners[place] != ALLIED:
            yield f"the depot at {name_of(now.data, place)} is in German hands"


def _broken_units(now: Position) -> Iterator[str]:
    destroyed = Counter[int]()
    for index, unit in enumerate(now.data.units):
        is_placed, is_destroyed = bool(now.hexes[index]), now.has(index, "DESTROYED")
        destroyed[unit.side] += is_destroyed
        if is_placed and (is_destroyed or unit.day > now.day or now.hexes[index] not in PLACES):
            yield f"{unit.name} should not be on the map"
        if not (is_placed or is_destroyed or unit.day):
            yield f"{unit.name} has vanished"
        if now.has(index, "DAMAGED") and now.data.types[unit.type].hits == 1:
            yield f"{unit.name} has survived a hit"
        if unit.side != now.side and (
            now.has(index, "HAS_MOVED") or now.has(index, "HAS_ATTACKED")
        ):
            yield f"{unit.name} has acted out of turn"
    for side, count in destroyed.items():
        if count > now.memory.peek("losses", side):
            yield f"{count} {SEATS[side]} units are destroyed, which is more than were lost"


def _broken_attacks(now: Position) -> Iterator[str]:
    battles, calendar = now.battles, now.data.calendar
    gifts = Counter[str]()
    for card in now.data.cards:
        gifts[EFFECTS[card.effect]] += max(card.amount, 0)
    if max(Counter(battle[:3] for battle in battles).values(), default=0) > 1:
        yield "a hex was attacked twice in a turn"
    supplied = sum(day.ammo for day in calendar[: now.day]) + gifts["AMMO"]
    if sum(battle.attacker == GERMAN for battle in battles) > supplied:
        yield "the German has spent more ammunition than he had"
    for day, count in Counter(b.day for b in battles if b.attacker == ALLIED).items():
        if count > calendar[day - 1].attacks + gifts["ATTACKS"]:
            yield f"the Allies made {count} attacks on day {day}"


def broken_accounts(before: Position, now: Position) -> Iterator[str]:
    """What cannot have changed as it has, within one game."""
    for label, index in NEVER_FALL:
        if now.memory.peek(label, index) < before.memory.peek(label, index):
            yield f"{label} has fallen"
    if now.memory.peek("v2_left") > before.memory.peek("v2_left"):
        yield "a V-2 has come back"
    if set(now.marked("HAS_DEPOT")) - set(before.marked("HAS_DEPOT")):
        yield "a depot has come back"
    for index, unit in enumerate(now.data.units):
        was_pinned = before.has(index, "SUPPRESSED") and unit.side == now.side == before.side
        if (
            was_pinned
            and now.day == before.day
            and now.hexes[index] not in (0, before.hexes[index])
        ):
            yield f"{unit.name} has moved while pinned"
