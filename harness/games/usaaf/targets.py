"""Which city the guide suggests for a first raid, from what the USAAF's screens show."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from usaaf.harness.games.usaaf.places import Places, Square, zone_at
from usaaf.harness.machine.memory import Memory

FAIR_AT_TARGET: Final = 50  # percent of cloud: a target is then seen at least half the time
FAIR_AT_BASE: Final = 60  # beyond this, over a tenth of raids abort (R47)
COMFORTABLE_RANGE: Final = 18  # squares; farther off, the escorts thin out
FARTHEST: Final = 30
SHARE_DESTROYED: Final = 0.6  # of a city's industry, by a good raid
LOOK_AHEAD: Final = 15  # levels of later bombing over which a raid's worth is averaged
BAND_WIDTH: Final = 10  # manual 11.2; the first band is twice as wide
YES: Final = 0x80


class Target(NamedTuple):
    """One industry in one city, and the base to raid it from."""

    merit: float
    base: int
    industry: int
    city: int
    cloud: int


def sound_targets(places: Places, memory: Memory) -> list[Target]:
    """Those that score and lie under a fair sky, the best first. Ask during target assignment."""
    bases = [base for base in range(len(places.bases)) if _can_fly_from(places, memory, base)]
    return sorted((each for base in bases for each in _targets(places, memory, base)), reverse=True)


def _can_fly_from(places: Places, memory: Memory, base: int) -> bool:
    has_bombers = any(
        memory.peek("unit_base", group) == base
        and memory.peek("unit_type", group) >= memory.constant("FIRST_BOMBER_TYPE")
        for group in range(memory.constant("GROUP_COUNT"))
    )
    return has_bombers and _cloud(memory, places.bases[base].square) <= FAIR_AT_BASE


def _targets(places: Places, memory: Memory, base: int) -> Iterator[Target]:
    levels = memory.read("plant_level", len(places.plants))
    totals = [0] * memory.constant("INDUSTRY_COUNT")
    for plant, level in zip(places.plants, levels, strict=True):
        totals[plant.industry] += level
    is_bound = base == memory.constant("ENGLAND") and memory.peek("political_target") < YES
    for plant, level in zip(places.plants, levels, strict=True):
        industry, square = plant.industry, places.cities[plant.city].square
        squares = _range(places.bases[base].square, square)
        squares += memory.peek("base_off_map_squares", base)
        cloud = _cloud(memory, square)
        if (
            industry >= memory.constant("SCORED_INDUSTRIES")
            or memory.peek("industry_allowed", industry) < YES
            or (is_bound and industry != memory.peek("political_target"))
            or cloud > FAIR_AT_TARGET
            or squares > FARTHEST
        ):
            continue
        gain = _gain(memory, industry, totals[industry], round(level * SHARE_DESTROYED))
        if gain:
            merit = gain * (100 - cloud) / memory.peek("industry_defence", industry)
            merit /= max(1, squares / COMFORTABLE_RANGE) ** 3
            yield Target(merit, base, industry, plant.city, cloud)


def _gain(memory: Memory, industry: int, total: int, loss: int) -> float:
    """The DAMAGE that a loss is worth: half for what it scores now, half for what it leads to."""
    bands = memory.constant("DAMAGE_BANDS")
    row = memory.read("damage_points", bands, industry * bands)
    width = BAND_WIDTH * memory.peek("damage_divisor", industry)

    def points(level: int) -> int:
        return row[max(0, min(bands - 1, level // width - 1))]

    gains = [points(total - later - loss) - points(total - later) for later in range(LOOK_AHEAD)]
    return (gains[0] + sum(gains) / LOOK_AHEAD) / 2


def _cloud(memory: Memory, square: Square) -> int:
    return memory.peek("forecast", zone_at(square))


def _range(start: Square, end: Square) -> int:
    shorter, longer = sorted(abs(a - b) for a, b in zip(start, end, strict=True))
    return longer + shorter // 2
