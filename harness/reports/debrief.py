"""What a game tells the after-action report: a record of each turn, and what they add up to."""

from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple

from usaaf.harness.reports.theatre import Area, Background, Line, Marker

# A chart gives these to its figures in turn.
SERIES_COLOURS: Final = ("#f0be5a", "#6db4ff", "#d08cff", "#5fd0a5", "#ff7a59")


class Event(NamedTuple):
    """A raid or a battle."""

    text: str
    merit: float  # how well it went: the report lists the best and the worst


class TurnRecord(NamedTuple):
    """A finished turn, as one seat knows it. The host keeps one for every turn, so keep it lean."""

    turn: int  # from 1
    caption: str
    figures: Mapping[str, float]  # by the name that a chart's legend shows
    events: Sequence[Event] = ()
    areas: Sequence[Area] = ()  # these three are drawn on the background
    lines: Sequence[Line] = ()
    markers: Sequence[Marker] = ()


class Chart(NamedTuple):
    """Some of the records' figures, by turn."""

    title: str
    figures: Sequence[str]


class Table(NamedTuple):
    """Rows of text under a title, such as the real war's figures beside the player's."""

    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]
    note: str = ""  # where the figures come from


class Debrief(NamedTuple):
    """The report's words."""

    headline: str  # the result, or how things stand
    reasons: Sequence[str]  # why, a sentence or two each
    background: Background
    charts: Sequence[Chart]  # the side panel draws the first too, so it is the score
    tables: Sequence[Table] = ()
    events_name: str = "battles"  # as in "the best battles"
