"""What is always true of a campaign, whatever is typed."""

from collections.abc import Iterator
from typing import Final

from usaaf.harness.games.britain import board
from usaaf.harness.games.britain.view import (
    BASE_STRENGTH,
    FIRST_BASE,
    FRANCE,
    LUFTWAFFE,
    RADAR_STRENGTH,
    SECTOR_COUNT,
    Phase,
    move_of,
    side_of,
)
from usaaf.harness.machine.memory import Memory
from usaaf.rom.games.britain.tables.data import (
    FIRST_SITE,
    FLIGHT_COUNT,
    FLIGHT_PLANES,
    RADAR_COUNT,
    GameData,
)

LAST_MOVE: Final = 50
LONGEST_WAIT: Final = 3
BOMBER_CEILING: Final = 10
MOST_REPLACEMENTS: Final = (3, 4)  # planes a side, in one move


def breaches(data: GameData, before: Memory, now: Memory) -> Iterator[str]:
    """Each that is broken now, or since `before`."""
    phase = now.peek("running_phase")
    if phase in (Phase.OPENING, Phase.SET_UP):
        return
    yield from _planes(data, now)
    if board.is_showing(now):
        yield from _board(data, now)
    if now.peek("scenario"):
        return
    yield from _flights(data, now)
    yield from _sites(now)
    is_same_game = before.number("game_number") == now.number("game_number")
    if is_same_game and Phase.SET_UP < before.peek("running_phase") < Phase.STAND_ALONE:
        yield from _changes(data, before, now)


def _planes(data: GameData, now: Memory) -> Iterator[str]:
    count = FLIGHT_COUNT * FLIGHT_PLANES
    columns = (now.read(f"plane_{name}", count) for name in ("state", "type", "damage"))
    hits = now.read("type_hits", len(data.aircraft))
    for plane, (state, aircraft, damage) in enumerate(zip(*columns, strict=True)):
        if state and (aircraft >= len(hits) or damage >= hits[aircraft]):
            yield f"plane {plane}, of type {aircraft}, flies on with {damage} damage"


def _board(data: GameData, now: Memory) -> Iterator[str]:
    for flight in board.pieces(now):
        (column, row), height = board.cell_of(now, flight), now.peek("piece_height", flight)
        ceiling = data.figure(now.peek("flight_type", flight), "ceiling")
        if now.peek("flight_is_loaded", flight):
            ceiling = min(ceiling, BOMBER_CEILING)
        if column >= board.COLUMNS or row >= board.ROWS or height > ceiling:
            yield f"flight {flight} is in cell {column},{row} at height {height}"


def _owned(memory: Memory, flight: int) -> int:
    return sum(map(bool, memory.read("plane_state", FLIGHT_PLANES, FLIGHT_PLANES * flight)))


def _flights(data: GameData, now: Memory) -> Iterator[str]:
    if not -1 <= move_of(now) <= LAST_MOVE:
        yield f"it is move {move_of(now)}"
    longest = max(now.read("type_moves", len(data.aircraft)))
    for n, squadron in enumerate(data.flights):
        sector, is_german = now.peek("flight_sector", n), side_of(n) == LUFTWAFFE
        planes = _owned(now, n) + (_owned(now, squadron.partner) if squadron.partner else 0)
        if squadron.planes and planes > squadron.planes:
            yield f"{squadron.name} has {planes} planes"
        if now.peek("flight_wait", n) > LONGEST_WAIT:
            yield f"flight {n} is to wait {now.peek('flight_wait', n)} moves"
        if now.peek("flight_is_flying", n):
            if sector >= SECTOR_COUNT or (sector == FRANCE and not is_german):
                yield f"flight {n} is over sector {sector}"
            if now.peek("flight_fuel", n) >= longest:
                yield f"flight {n} has {now.peek('flight_fuel', n)} moves of fuel"
            if now.peek("flight_bursts", n) > data.figure(squadron.type, "bursts"):
                yield f"flight {n} has {now.peek('flight_bursts', n)} bursts"
        elif now.peek("flight_is_loaded", n):
            yield f"flight {n} is loaded on the ground"
        elif squadron.planes and (sector != FRANCE if is_german else sector < FIRST_BASE):
            yield f"flight {n} is on the ground in sector {sector}"


def _sites(now: Memory) -> Iterator[str]:
    for site in range(SECTOR_COUNT - FIRST_SITE):
        strength = RADAR_STRENGTH if site < RADAR_COUNT else BASE_STRENGTH
        damage = now.peek("site_damage", site)
        if bool(now.peek("site_is_destroyed", site)) != (damage >= strength):
            yield f"site {site} has {damage} damage, which does not match its being destroyed"


def _changes(data: GameData, before: Memory, now: Memory) -> Iterator[str]:
    if move_of(now) - move_of(before) not in (0, 1):
        yield f"move {move_of(before)} was followed by move {move_of(now)}"
    for label in ("site_damage", "planes_lost"):
        if (now.array(label) < before.array(label)).any():
            yield f"{label} has fallen"
    for side, most in enumerate(MOST_REPLACEMENTS):
        flights = [n for n in range(FLIGHT_COUNT) if side_of(n) == side]
        then, later = (
            sum(_owned(memory, n) for n in flights) + memory.peek("planes_lost", side)
            for memory in (before, now)
        )
        if not 0 <= later - then <= most:
            yield f"side {side} had {then} planes, with its losses, and now has {later}"
    for n in range(FLIGHT_COUNT):
        if before.peek("flight_is_flying", n) and now.peek("flight_is_flying", n):
            start, end = (memory.peek("flight_sector", n) for memory in (before, now))
            if data.distances[data.sectors[start].hex][data.sectors[end].hex] > 1:
                yield f"flight {n} has leapt from sector {start} to {end}"
