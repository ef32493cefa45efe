"""The tables card: aircraft, industries, damage points and victory levels."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from PIL import Image, ImageDraw

from usaaf.harness.games.usaaf.cards.dates import month_name
from usaaf.harness.reports.paper import (
    BAND,
    GREY,
    INK,
    MARGIN,
    NAVY,
    PAPER,
    WIDTH,
    font,
    new_card,
)
from usaaf.rom.games.usaaf.tables.data import GameData
from usaaf.rom.games.usaaf.tables.night import BANDS, GAMES, SCORED_CLASSES, VICTORY_LEVELS
from usaaf.rom.tables.sheet import Row

TOP: Final = 190
GUTTER: Final = 90
LEFT_WIDTH: Final = 1400
ROW: Final = 55
TYPE_SIZE: Final = 34
NOTE_SIZE: Final = 29
PADDING: Final = 16
FIRST_MONTH: Final = "1943-08"
GAME_NAMES: Final = ("Phase I, short", "Phase II, short", "Phase III, short", "Campaign")


class Table(NamedTuple):
    """One table of the card, as text."""

    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    words: Sequence[int]  # the columns that are set to the left
    notes: Sequence[str] = ()


def draw_tables(data: GameData) -> Image.Image:
    """The whole card."""
    card, draw = new_card("U.S.A.A.F.", "Tables", "Section numbers are the manual's")
    right = MARGIN + LEFT_WIDTH + GUTTER
    columns = [
        (MARGIN, LEFT_WIDTH, [aircraft(data), victory(data)]),
        (right, WIDTH - MARGIN - right, [industries(data), damage_points(data)]),
    ]
    for left, width, tables in columns:
        top = TOP
        for table in tables:
            top = _draw_table(draw, table, left, top, width) + 36
    _draw_compass(draw, right, top)
    return card


def aircraft(data: GameData) -> Table:
    """The ratings of manual 12.0."""

    def maneuver(row: Row) -> str:
        low, high = row["maneuver"], row["maneuver_20000_up"]
        return low if low == high else f"{low}/{high}"

    rows = [
        [
            *(row["id"], row["type"], row["cannon"], maneuver(row), row["durability"]),
            *(str(row.number(column, blank=0) or "-") for column in ("rocket", "bomb_load")),
            *(row[column] for column in ("speed", "fuel_limit", "max_altitude", "climb", "class")),
        ]
        for row in data.aircraft
    ]
    notes = [
        "CN cannon   MV maneuver (below / from 20,000 feet)   DU durability   RR rockets",
        "BL bomb load   SP miles in a 10-minute pulse   FU fuel used before turning back",
        "MA maximum altitude, thousands of feet   CL climb rate   C class",
    ]
    headings = ["ID", "TYPE", "CN", "MV", "DU", "RR", "BL", "SP", "FU", "MA", "CL", "C"]
    return Table("Aircraft (12.0)", headings, rows, [1], notes)


def industries(data: GameData) -> Table:
    """Defence, building and dependants (manual 10.9, 11.1, 11.12)."""

    def changing(first: str, later: str, unit: str = "") -> str:
        return (first if later in ("", first) else f"{first}/{later}") + unit if first else "-"

    rows = [
        [
            *(row["class"], _name(row), row["defence"]),
            changing(row["build_pct"], row["build_pct_from_1944"], "%"),
            row["optimum"],
            changing(row["critical_level"], row["critical_level_phase_3"]),
            row["dependants"] or "-",
            "-" if row["allowed_from"].startswith(FIRST_MONTH) else month_name(row["allowed_from"]),
        ]
        for row in data.industries
    ]
    headings = ["", "INDUSTRY", "DEFENCE", "REBUILD", "OPTIMUM", "CRITICAL", "FEEDS", "BOMB FROM"]
    notes = [
        "REBUILD: in 1943 / from 1944.   CRITICAL: at the start / at the start of Phase III.",
        "An industry that is below its critical level drags down those that it feeds.",
    ]
    return Table("Industries (11.1)", headings, rows, [0, 1, 6, 7], notes)


def damage_points(data: GameData) -> Table:
    """The matrix of manual 11.2."""
    columns = [f"level_{band}" for band in BANDS]
    sheet = data.keyed(
        "damage_points.csv", f"class level_divisor {' '.join(columns)}", SCORED_CLASSES
    )
    rows = []
    for row in sheet:
        name, divisor = _name(data.industries[data.classes[row["class"]]]), row["level_divisor"]
        points = (str(row.number(column) or "-") for column in columns)
        rows.append([row["class"], name if divisor == "1" else f"{name} / {divisor}", *points])
    bands = (band.replace("_up", "+").replace("_", "-") for band in BANDS)
    notes = ["DAMAGE is the sum of these points, by each industry's effective level."]
    return Table("Damage points (11.2)", ["", "LEVEL", *bands], rows, [0, 1], notes)


def victory(data: GameData) -> Table:
    """The bands of manual 14.3."""
    rows = []
    sheet = data.keyed("victory.csv", f"game {' '.join(VICTORY_LEVELS)}", GAMES)
    for name, row in zip(GAME_NAMES, sheet, strict=True):
        low, middle, high = (row.number(level) for level in VICTORY_LEVELS)
        bands = f"{low} or less", f"{low + 1}-{middle}", f"{middle + 1}-{high}", f"{high + 1}+"
        rows.append([name, *bands])
    headings = ["FINAL SCORE", "LW DECISIVE", "LW MARGINAL", "US MARGINAL", "US DECISIVE"]
    notes = [
        "Short game: DAMAGE x loss ratio: 2 x Luftwaffe losses / (2 x bombers + US fighters),",
        "halved in Phase III, and at least 1 until 1,000 bombers are lost.",
        "Campaign: 12, and 4 for each month that it ends before May 1945.",
    ]
    return Table("Victory (14.0)", headings, rows, [0], notes)


def _name(industry: Row) -> str:
    return industry["name"].capitalize()


def _draw_table(draw: ImageDraw.ImageDraw, table: Table, left: int, top: int, width: int) -> int:
    """Gives the y at which it ends."""
    body, head = font(TYPE_SIZE), font(TYPE_SIZE - 7, bold=True)
    widths = [
        max(head.getlength(heading), *(body.getlength(row[n]) for row in table.rows))
        for n, heading in enumerate(table.headings)
    ]
    gap = (width - 2 * PADDING - sum(widths)) / (len(widths) - 1)
    draw.text((left, top + 44), table.title, NAVY, font(44, bold=True), "ls")
    y = top + 64
    for number, row in enumerate([table.headings, *table.rows]):
        if number % 2 == 0:
            draw.rectangle((left, y, left + width, y + ROW), BAND if number else NAVY)
        x = float(left + PADDING)
        for column, (cell, room) in enumerate(zip(row, widths, strict=True)):
            place, anchor = (x, "lm") if column in table.words else (x + room, "rm")
            colour, face = (INK, body) if number else (PAPER, head)
            draw.text((place, y + ROW / 2), cell, colour, face, anchor)
            x += room + gap
        y += ROW
    draw.line([(left, y), (left + width, y)], NAVY, 3)
    for note in table.notes:
        y += NOTE_SIZE + 10
        draw.text((left, y), note, GREY, font(NOTE_SIZE), "ls")
    return y


def _draw_compass(draw: ImageDraw.ImageDraw, left: int, top: int) -> None:
    keypads = {
        "Moving the cursor": ("812", "7 3", "654"),
        "Areas of the map": ("123", "456", "789"),
    }
    for number, (title, rows) in enumerate(keypads.items()):
        x = left + 560 * number
        draw.text((x, top + 44), title, NAVY, font(44, bold=True), "ls")
        for row, keys in enumerate(rows):
            for column, key in enumerate(keys):
                corner = x + 96 * column, top + 72 + 96 * row
                if key != " ":
                    draw.rounded_rectangle(
                        (*corner, corner[0] + 84, corner[1] + 84), 12, BAND, GREY
                    )
                    draw.text((corner[0] + 42, corner[1] + 42), key, INK, font(44), "mm")
