"""Each move's record, and the words of the after-action report."""

from collections.abc import Mapping, Sequence
from typing import Final

from usaaf.harness.games.britain import board
from usaaf.harness.games.britain.places import Places
from usaaf.harness.games.britain.theatre import DAMAGED, PlottingTable
from usaaf.harness.games.britain.view import (
    LUFTWAFFE,
    NONE,
    RAF,
    Battle,
    Phase,
    View,
    clock_of,
    move_of,
)
from usaaf.harness.machine.memory import Memory
from usaaf.harness.reports.debrief import Chart, Debrief, Event, Table, TurnRecord
from usaaf.harness.reports.theatre import Marker, Shape
from usaaf.rom.games.britain.tables.battles import par_of

SEATS: Final = ("RAF", "Luftwaffe")
RADARS, BASES = "Radar sites destroyed", "Airbases destroyed"
LOSSES: Final = ("RAF planes lost", "Luftwaffe planes lost")
DAMAGE: Final = "Damage to sites"
CHARTS: Final = (
    Chart("Sites destroyed", (RADARS, BASES)),
    Chart("Planes lost", LOSSES),
    Chart(DAMAGE, (DAMAGE,)),
)
PLANE_POINTS: Final = 5


def result(memory: Memory) -> Mapping[str, int | str]:
    """The figures of the last screen."""
    view, winner = View(memory, None), memory.peek("winner")
    figures: dict[str, int | str] = {
        "winner": "draw" if winner == NONE else SEATS[winner],
        "turns": max(move_of(memory), 1),
        "raf_lost": memory.peek("planes_lost", RAF),
        "luftwaffe_lost": memory.peek("planes_lost", LUFTWAFFE),
        "raf_men_lost": view.men_lost(RAF),
        "luftwaffe_men_lost": view.men_lost(LUFTWAFFE),
    }
    if memory.peek("scenario"):
        return figures | {
            "damage": memory.peek("target_damage"),
            "parachutists": memory.peek("parachutists_landed"),
            "score": memory.number("raider_score", signed=True),
        }
    radars, bases = view.destroyed()
    return figures | {
        "aim": "airbases" if memory.peek("german_aim") else "radar",
        "radars_destroyed": radars,
        "bases_destroyed": bases,
        "spitfire_bases_destroyed": view.spitfire_bases_destroyed(),
        "battles": memory.peek("battles_fought"),
    }


def record(places: Places, view: View) -> TurnRecord:
    """The move that has just ended."""
    memory = view.memory
    is_over = memory.peek("running_phase") == Phase.VERDICT
    move = max(move_of(memory) - (not is_over), 1)
    radars, bases = view.destroyed()
    figures: dict[str, float] = {
        RADARS: radars,
        BASES: bases,
        DAMAGE: sum(min(site.damage, site.strength) for site in view.sites()),
        **{name: memory.peek("planes_lost", side) for side, name in enumerate(LOSSES)},
    }
    if memory.peek("scenario"):
        return TurnRecord(1, clock_of(memory), figures | {DAMAGE: memory.peek("target_damage")})
    battles = [battle for battle in view.log() if battle.move == move]
    table = PlottingTable(places, view)
    markers = [table.site_marker(site)._replace(subject=None) for site in view.sites()]
    events = [_event(places, battle, view.sides == {RAF}) for battle in battles]
    for battle, event in zip(battles, events, strict=True):
        size = 1 + (battle.british_lost + battle.german_lost) / 5
        at = places.centre(battle.sector)
        markers.append(Marker(at, Shape.DIAMOND, f"{DAMAGED}aa", size, description=event.text))
    return TurnRecord(move, f"Move {move}", figures, events, markers=markers)


def _event(places: Places, battle: Battle, is_british: bool) -> Event:
    lost = zip(SEATS, (battle.british_lost, battle.german_lost), strict=True)
    news = [f"{battle.damage} damage to the site"] * bool(battle.damage)
    news += [f"the {side} lost {n} plane{'s' * (n > 1)}" for side, n in lost if n]
    text = f"{places.name(battle.sector)}: {', '.join(news) or 'no losses'}"
    merit = battle.damage + PLANE_POINTS * (battle.british_lost - battle.german_lost)
    return Event(text, -merit if is_british else merit)


def debrief(places: Places, view: View) -> Debrief:
    """Who won and why, or how things stand."""
    memory = view.memory
    is_over = memory.peek("running_phase") == Phase.VERDICT
    names = ("Defender", "Raider") if memory.peek("scenario") else SEATS
    rows = [
        (name, str(memory.peek("planes_lost", side)), str(view.men_lost(side)))
        for side, name in enumerate(names)
    ]
    losses = Table("Losses", ("Side", "Planes", "Men"), rows)
    winner = memory.peek("winner")
    headline = "No winner" if winner == NONE else f"The {names[winner]} wins"
    if scenario := memory.peek("scenario"):
        battle = places.data.battles[scenario - 1]
        score = memory.number("raider_score", signed=True)
        reasons = [f"The raider scored {score}, and needed {par_of(battle)}."] * is_over
        ground = board.background(battle["surface"] == "SEA")
        return Debrief(
            headline if is_over else battle["name"].title(), reasons, ground, CHARTS[1:], [losses]
        )
    return Debrief(
        headline if is_over else f"Move {move_of(memory)} of 50",
        _reasons(view, is_over),
        places.background,
        CHARTS,
        [losses, _sites_table(places, view)],
    )


def _reasons(view: View, is_over: bool) -> Sequence[str]:
    radars, bases = view.destroyed()
    known = "serviced" if RAF in view.sides else "are known to have held"
    reasons = [
        f"Radar sites destroyed: {radars}. The Luftwaffe needs all six,"
        " or else three Spitfire airbases.",
        f"Airbases destroyed: {bases}, of which {view.spitfire_bases_destroyed()}"
        f" {known} Spitfires.",
    ]
    if is_over:
        reasons.append(f"The day was decided in move {move_of(view.memory)}.")
    return reasons


def _sites_table(places: Places, view: View) -> Table:
    table = PlottingTable(places, view)
    rows = [table.site_marker(site).description.split(": ", 1) for site in view.sites()]
    return Table("The sites", ("Site", "State"), rows)
