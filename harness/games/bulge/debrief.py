"""Each day's record, and the words of the after-action report."""

from collections.abc import Sequence
from typing import Final

from usaaf.harness.games.bulge import history, theatre
from usaaf.harness.games.bulge.position import (
    OUTCOMES,
    PLACES,
    SEATS,
    Battle,
    Position,
    caption_of,
    name_of,
)
from usaaf.harness.reports.debrief import Chart, Debrief, Event, Table, TurnRecord
from usaaf.harness.reports.theatre import Background
from usaaf.rom.games.bulge.tables.data import DAYS, GERMAN, GameData

SCORE, TO_WIN = "German score", "Needed to win"
LOSSES: Final = ("German units lost", "Allied units lost")
HEXES: Final = "Hexes gained"
HISTORY_GAP: Final = "Hexes from the real front"
CHARTS: Final = (
    Chart("Score", (SCORE, TO_WIN)),
    Chart("Losses", LOSSES),
    Chart("Ground", (HEXES,)),
)
ESTIMATED: Final = "The real dates are model-estimated, and unchecked against sources."


def winning_score(data: GameData) -> int:
    """The least with which the German wins."""
    return next(level.least for level in data.levels if level.winner == GERMAN)


def record_day(position: Position, seat: int | None) -> TurnRecord:
    """The day that has just ended."""
    memory, data = position.memory, position.data
    day = position.day - (not position.is_over)
    held = position.german_hexes
    figures: dict[str, float] = {
        SCORE: int.from_bytes(memory.read("day_score", 1, day - 1), signed=True),
        TO_WIN: winning_score(data),
        **{name: memory.peek("day_losses", DAYS * n + day - 1) for n, name in enumerate(LOSSES)},
        HEXES: len(held) - sum(found.owner == GERMAN for found in data.hexes.values()),
        **{data.hexes[place].name: 1 for place in held if data.hexes[place].points},
    }
    areas, lines = theatre.territory(position)
    if day in history.REAL_FRONTS:
        lines.append(theatre.real_front(day))
        gaps = history.gaps(history.front_of(held), day)
        figures[HISTORY_GAP] = round(sum(gaps) / len(gaps), 1)
    battles = [battle for battle in position.battles if battle.day == day]
    markers = [*theatre.stack_markers(position, is_described=False)]
    markers += [theatre.battle_marker(battle.place) for battle in battles]
    events = [_event(data, battle, GERMAN if seat is None else seat) for battle in battles]
    return TurnRecord(day, caption_of(data, day), figures, events, areas, lines, markers)


def told(data: GameData, battle: Battle) -> str:
    """A battle, in a sentence."""
    attackers, defenders = SEATS[battle.attacker], SEATS[1 - battle.attacker]
    return (
        f"{attackers} attack on {name_of(data, battle.place)}: the defenders"
        f" {OUTCOMES[battle.outcome]}, with {battle.defenders_lost} {defenders} and"
        f" {battle.attackers_lost} {attackers} units lost"
    )


def _event(data: GameData, battle: Battle, seat: int) -> Event:
    prize = (1 + data.hexes[battle.place].points) * (battle.outcome > 0)
    merit = battle.defenders_lost - battle.attackers_lost + prize
    return Event(told(data, battle), merit if battle.attacker == seat else -merit)


def debrief_battle(
    position: Position, background: Background, records: Sequence[TurnRecord]
) -> Debrief:
    """The verdict or the standing, and the towns' dates beside the real ones."""
    memory, data = position.memory, position.data
    if position.is_over:
        headline = position.verdict[0].upper() + position.verdict[1:]
    else:
        headline = f"Day {position.day} of {DAYS}"
    towns = [place for place in position.german_hexes if data.hexes[place].points]
    towns.sort(key=lambda place: -data.hexes[place].points)
    listed = ", ".join(f"{name_of(data, place)} ({data.hexes[place].points})" for place in towns)
    reasons = [
        f"The German score is {position.score}, and he needs {winning_score(data)} after the last"
        " day. A town counts only while he can trace supply to it.",
        f"He holds {listed}." if towns else "He holds no town.",
        f"The German has lost {memory.peek('losses')} units and the Allies"
        f" {memory.peek('losses', 1)}, in {memory.peek('battle_count')} attacks, from the air and"
        " by surrender.",
    ]
    if crossing := PLACES.get(memory.peek("has_crossed")):
        reasons.insert(0, f"The German crossed the Meuse at {name_of(data, crossing)}, in supply.")
    tables = [_towns(data, records), _fronts(records)]
    return Debrief(headline, reasons, background, CHARTS, [t for t in tables if t.rows])


def _towns(data: GameData, records: Sequence[TurnRecord]) -> Table:
    def date(day: int | None) -> str:
        return caption_of(data, day) if day else "Not taken"

    def fall(town: str) -> int | None:
        return next((record.turn for record in records if town in record.figures), None)

    rows = [(town.title(), date(fall(town)), date(day)) for town, day in history.REAL_FALLS.items()]
    return Table("When the towns fell", ("Town", "In this game", "In 1944"), rows, ESTIMATED)


def _fronts(records: Sequence[TurnRecord]) -> Table:
    rows = [(r.caption, f"{r.figures[HISTORY_GAP]:g}") for r in records if HISTORY_GAP in r.figures]
    note = "The mean gap, in hexes of about 10 km. The real front is model-estimated."
    return Table("The front against history", ("Day", HISTORY_GAP), rows, note)
