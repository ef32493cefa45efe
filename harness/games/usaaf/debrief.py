"""Each day as a side's briefing tells it, and what the days add up to."""

from collections.abc import Iterator, Sequence
from typing import Final

from usaaf.harness.games.usaaf.places import Places, middle
from usaaf.harness.games.usaaf.raids import (
    DEEP_ESCORT,
    FEINT,
    FLAK,
    LUFTWAFFE,
    USAAF,
    losses_as_told,
    read_raids,
)
from usaaf.harness.machine.memory import Memory
from usaaf.harness.reports.debrief import Chart, Debrief, Event, Table, TurnRecord
from usaaf.harness.reports.theatre import Line, Marker, Shape

VERDICTS: Final = ("LUFTWAFFE DECISIVE", "LUFTWAFFE MARGINAL", "USAAF MARGINAL", "USAAF DECISIVE")
TOTAL_SIZE: Final = 3  # bytes
HIT, MISSED = "#ff6a4d", "#9aa39c"
DAMAGE, SCORE = "Damage", "Score"
LOSSES: Final = ("Bombers", "USAAF fighters", "German fighters")
STRENGTHS: Final = ("Bombers ready", "USAAF fighters ready", "German fighters ready")
REAL_RAIDS: Final = (  # heavy bombers sent and lost
    ("Schweinfurt and Regensburg, 17 Aug 1943", 376, 60),
    ("Schweinfurt, 14 Oct 1943", 291, 60),
    ("The first day of Big Week, 20 Feb 1944", 1003, 21),
    ("Berlin, 6 Mar 1944", 730, 69),
    ("Merseburg and other oil plants, 2 Nov 1944", 1174, 40),
    ("Berlin, 18 Mar 1945", 1329, 13),
)
REAL_RAIDS_NOTE: Final = (
    "The real raids are the Eighth Air Force's. Their figures are the commonly published ones,"
    " as recalled by a language model."
)


def record_day(
    places: Places, memory: Memory, seat: int | None, is_open: bool, caption: str
) -> TurnRecord:
    """Yesterday's Operations (manual 5.1, 6.1). Two players share only the damage."""
    figures: dict[str, float] = {DAMAGE: memory.peek("damage_level")}
    turn = memory.number("days_played")
    if seat is None and not is_open:
        return TurnRecord(turn, caption, figures)
    events: list[Event] = []
    lines: list[Line] = []
    markers: list[Marker] = []
    raids = read_raids(memory, "last_")
    lost = {raid.number: losses_as_told(memory, raid.number, seat) for raid in raids}
    aborted = memory.constant("OUTCOME_ABORTED")
    for raid in raids:
        if raid.kind == DEEP_ESCORT or memory.peek("report_outcome", raid.number) == aborted:
            continue
        if seat == LUFTWAFFE:  # it is told of no route, no escort's charge and no flak's place
            party, is_placed = [raid], raid.kind < FLAK
        else:
            escorts = [r for r in raids if r.kind == DEEP_ESCORT and r.target == raid.number]
            party, is_placed = [raid, *escorts], True
        bombers, fighters, germans = (sum(lost[r.number][kind] for r in party) for kind in range(3))
        if memory.peek("report_hit_secondary", raid.number):
            plant = memory.peek("last_raid_secondary", raid.number)
            square = places.cities[places.plants[plant].city].square
            raid = raid._replace(target=plant, square=square)
        damage = memory.peek("report_damage", raid.number)
        aim = raid.aim(places) if is_placed else raid.aim(places).partition(" at ")[0]
        counts = zip(
            (bombers, fighters, germans), ("bomber", "USAAF fighter", "German fighter"), strict=True
        )
        down = ", ".join(f"{count} {name}{'s' * (count > 1)}" for count, name in counts if count)
        words = f"{aim}: {damage}% damage. Shot down: {down or 'none'}"
        merit = damage + 2 * germans - 2 * bombers - fighters  # the weights of manual 14.2
        if raid.kind != FEINT:
            events.append(Event(words, -merit if seat == LUFTWAFFE else merit))
        if seat != LUFTWAFFE:
            lines += raid.route(places, words)
        if is_placed and raid.kind != FEINT:
            shape, colour = (Shape.DOT, HIT) if damage else (Shape.RING, MISSED)
            label = aim.partition(" at ")[2]
            size = 0.6 + damage / 100
            markers.append(Marker(middle(raid.square), shape, colour, size, label, "", words))
    for kind, name in enumerate(LOSSES):
        is_own = seat is None or (seat == LUFTWAFFE) == (name == LOSSES[-1])
        accidents = _word(memory, "other_losses", kind) if is_own else 0
        figures[name] = sum(counts[kind] for counts in lost.values()) + accidents
    if seat is not None and (score := _word(memory, "standing_score", seat)) >= 0:
        figures[SCORE] = score
    figures |= _own_figures(memory, seat)
    return TurnRecord(turn, caption, figures, events, lines=lines, markers=markers)


def _word(memory: Memory, label: str, index: int) -> int:
    return int.from_bytes(memory.read(label, 2, 2 * index), "little", signed=True)


def _own_figures(memory: Memory, seat: int | None) -> dict[str, float]:
    units, first_gruppe = memory.constant("UNIT_COUNT"), memory.constant("FIRST_GRUPPE")
    kinds, bases, serviceable = (
        memory.read(f"unit_{name}", units) for name in ("type", "base", "serviceable")
    )
    ready = [0, 0, 0]
    for unit in range(units):
        if bases[unit] < memory.constant("WITHDRAWN"):
            is_fighter = kinds[unit] < memory.constant("FIRST_BOMBER_TYPE")
            ready[2 if unit >= first_gruppe else is_fighter] += serviceable[unit]
    known = {USAAF: slice(2), LUFTWAFFE: slice(2, 3), None: slice(3)}[seat]
    figures: dict[str, float] = dict(zip(STRENGTHS[known], ready[known], strict=True))
    if seat != LUFTWAFFE:
        figures["Bomber sorties"] = memory.number("bomber_sorties", TOTAL_SIZE)
    return figures


def verdict_of(memory: Memory) -> str:
    """Such as USAAF MARGINAL."""
    names = {memory.constant(name.replace(" ", "_")): name for name in VERDICTS}
    return names[memory.peek("verdict")]


def debrief_war(
    places: Places, memory: Memory, seat: int | None, is_over: bool, records: Sequence[TurnRecord]
) -> Debrief:
    """Once the game is over the true totals are shown, as on its last screen."""
    claims = "" if seat is None else ", the enemy's as claimed"
    charts = [
        Chart("Damage", [DAMAGE])
        if seat is None
        else Chart("The damage, and the score by what you knew", [SCORE, DAMAGE]),
        Chart(f"Aircraft lost each day{claims}", LOSSES),
        Chart("Serviceable aircraft", STRENGTHS),
    ]
    days, damage = memory.number("days_played"), memory.peek("damage_level")
    if is_over:
        side, margin = verdict_of(memory).split()
        side = side if side == "USAAF" else side.title()
        headline = f"A {margin.lower()} victory for the {side}"
        reasons = [*_reckoning(places, memory)]
    else:
        headline = f"After {days} {'day' if days == 1 else 'days'}, damage stands at {damage}"
        reasons = [*_standing(memory, seat, records)]
    table = _beside_history(records, memory if is_over else None)
    return Debrief(headline, reasons, places.named_background, charts, [table], "raids")


def _reckoning(places: Places, memory: Memory) -> Iterator[str]:
    bombers, fighters, germans = (
        memory.number(f"{name}_lost", TOTAL_SIZE)
        for name in ("bombers", "usaaf_fighters", "luftwaffe")
    )
    days, damage = memory.number("days_played"), memory.peek("damage_level")
    score = memory.number("final_score", signed=True)
    yield (
        f"In {days} days the damage to German industry reached {damage}. The USAAF lost"
        f" {bombers:,} bombers and {fighters:,} fighters, and the Luftwaffe {germans:,} fighters."
    )
    game = "campaign" if memory.peek("is_campaign") else f"short_{memory.peek('scenario') + 1}"
    if game == "campaign":
        yield (
            "A campaign is scored by when the damage reaches 100: 12 points for May 1945, and 4"
            f" more for each month sooner. The score is {score}."
        )
    else:
        yield (
            "A short game scores the damage times the loss ratio: twice the German losses, over"
            " twice the bombers plus the USAAF's fighters. Phase III halves the ratio, which"
            f" counts as at least 1 if fewer than 1,000 bombers were lost. The score is {score}."
        )
    columns = [f"{verdict.lower().replace(' ', '_')}_max" for verdict in VERDICTS[:3]]
    rows = places.data.sheet("victory.csv", " ".join(["game", *columns]))
    low, middling, high = (
        row.number(column) for row in rows if row["game"] == game.upper() for column in columns
    )
    yield (
        f"The Luftwaffe wins with {middling} or less, decisively with {low} or less. The USAAF"
        f" wins with {middling + 1} or more, decisively with {high + 1} or more."
    )


def _standing(memory: Memory, seat: int | None, records: Sequence[TurnRecord]) -> Iterator[str]:
    told = [int(sum(record.figures.get(name, 0) for record in records)) for name in LOSSES]
    if seat == USAAF:
        yield f"The days below cost {told[0]:,} bombers and {told[1]:,} fighters."
        yield f"Your crews claim {told[2]:,} German fighters. About half of all claims are false."
    elif seat == LUFTWAFFE:
        yield f"The days below cost {told[2]:,} fighters."
        yield (
            f"Your pilots and gunners claim {told[0]:,} bombers and {told[1]:,} fighters."
            " About half of all claims are false."
        )
    if records and SCORE in records[-1].figures:
        yield f"By what you know, the score would stand at {records[-1].figures[SCORE]:g} today."
    if memory.peek("is_campaign"):
        yield "The campaign ends when the damage reaches 100, or in August 1945."
    else:
        yield "At the month's end the score will be the damage times the loss ratio."


def _beside_history(records: Sequence[TurnRecord], ended: Memory | None) -> Table:
    days, flown = [], 0.0
    for record in records:
        if "Bomber sorties" in record.figures:
            is_known = record.turn == 1 or record is not records[0]
            sent, flown = record.figures["Bomber sorties"] - flown, record.figures["Bomber sorties"]
            if sent > 0 and is_known:
                days.append((record.caption, int(sent), int(record.figures[LOSSES[0]])))
    own = []
    if ended and (sorties := ended.number("bomber_sorties", TOTAL_SIZE)):
        own.append(("This game, in all", sorties, ended.number("bombers_lost", TOTAL_SIZE)))
    if days:
        for title, column in (("largest", 1), ("costliest", 2)):
            caption, sent, lost = max(days, key=lambda day: day[column])
            own.append((f"This game's {title} day, {caption}", sent, lost))
    rows = [
        (name, f"{sent:,}", f"{lost:,}", f"{lost / sent:.1%}")
        for name, sent, lost in (*own, *REAL_RAIDS)
    ]
    columns = ("", "Bombers sent", "Lost", "Share")
    return Table("Beside the real war", columns, rows, REAL_RAIDS_NOTE)
