"""The after-action report: one HTML file that needs no network. after_action.html is its layout."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Final, NamedTuple

import jinja2

from usaaf.harness.reports.debrief import SERIES_COLOURS, Chart, Debrief, TurnRecord
from usaaf.harness.reports.placing import Box, place_labels
from usaaf.harness.reports.theatre import CORNERS, Background, Marker, Point

TEMPLATE: Final = Path(__file__).with_suffix(".html")
BEGINNING: Final = b"<!DOCTYPE html>\n<!-- usaaf after-action report -->"
MAP_WIDTH: Final = 900  # pixels
LETTER_WIDTH, LETTER_HEIGHT = 6.3, 12
PLOT_WIDTH, PLOT_HEIGHT = 820, 170
EVENTS_LISTED: Final = 5


class Curve(NamedTuple):
    """One figure of a chart, in pixels from the plot's top left corner."""

    name: str
    colour: str
    points: list[Point]


class Plot(NamedTuple):
    """A chart, ready to draw."""

    title: str
    curves: list[Curve]
    levels: list[tuple[float, str]]  # each grid line's height, and its value
    turns: list[tuple[float, str]]


def render_report(
    title: str, subtitle: str, debrief: Debrief, records: Sequence[TurnRecord]
) -> bytes:
    """Every word goes through the template's escaping, so a modder's names stay text."""
    ground = debrief.background
    scale = MAP_WIDTH / ground.width

    def to_pixels(point: Point) -> Point:
        return round(point[0] * scale, 1), round(point[1] * scale, 1)

    def corners(marker: Marker) -> list[Point]:
        (x, y), radius = marker.at, marker.size / 2
        return [(x + dx * radius, y + dy * radius) for dx, dy in CORNERS[marker.shape]]

    def labels(of: Background | TurnRecord) -> list[tuple[Marker, Box]]:
        bounds = Box(0, 0, MAP_WIDTH, ground.height * scale)
        named = {(marker.at, marker.label): marker for marker in of.markers}
        return list(place_labels([*named.values()], to_pixels, scale, _measure, bounds))

    environment = jinja2.Environment(
        autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters |= {
        "pixels": to_pixels,
        "on_map": lambda points: _listed([*map(to_pixels, points)]),
        "listed": _listed,
        "corners": corners,
        "labels": labels,
    }
    events = sorted(
        ((event, record) for record in records for event in record.events),
        key=lambda entry: -entry[0].merit,
    )
    count = min(EVENTS_LISTED, (len(events) + 1) // 2)
    page = environment.from_string(TEMPLATE.read_text(encoding="utf-8")).render(
        title=title,
        subtitle=subtitle,
        debrief=debrief,
        records=records,
        scale=scale,
        plots=[plot for chart in debrief.charts if (plot := _plot(chart, records))],
        plot_size=(PLOT_WIDTH, PLOT_HEIGHT),
        best=events[:count],
        worst=events[count:][::-1][:count],
    )
    return page.encode()


def _measure(text: str) -> tuple[float, float]:
    return len(text) * LETTER_WIDTH, LETTER_HEIGHT


def _listed(points: Sequence[Point]) -> str:
    return " ".join(f"{x:g},{y:g}" for x, y in points)


def _plot(chart: Chart, records: Sequence[TurnRecord]) -> Plot | None:
    values = [r.figures[name] for r in records for name in chart.figures if name in r.figures]
    if not values:
        return None
    rough = max(max(*values, 0) - min(*values, 0), 4) / 4
    power = 10 ** math.floor(math.log10(rough))
    step: float = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    lowest, highest = math.floor(min(*values, 0) / step), max(math.ceil(max(values) / step), 1)

    def height(value: float) -> float:
        return round(PLOT_HEIGHT * (highest - value / step) / (highest - lowest), 1)

    def across(index: int) -> float:
        return round(PLOT_WIDTH * index / max(len(records) - 1, 1), 1)

    curves = [
        Curve(name, colour, points)
        for name, colour in zip(chart.figures, SERIES_COLOURS, strict=False)
        if (
            points := [
                (across(index), height(record.figures[name]))
                for index, record in enumerate(records)
                if name in record.figures
            ]
        )
    ]
    levels = [(height(n * step), f"{n * step:,g}") for n in range(lowest, highest + 1)]
    marked = sorted({round((len(records) - 1) * quarter / 4) for quarter in range(5)})
    return Plot(chart.title, curves, levels, [(across(n), records[n].caption) for n in marked])
