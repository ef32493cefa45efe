"""The player's card: the map at the start, the units and the rules in brief."""

from collections import Counter
from pathlib import Path
from typing import Final

from PIL import ImageDraw

from usaaf.harness.games.bulge import theatre
from usaaf.harness.games.bulge.debrief import winning_score
from usaaf.harness.reports import paper
from usaaf.harness.reports.theatre import Line
from usaaf.rom.games.bulge.tables.data import (
    GERMAN_TYPES,
    PLANE_TYPES,
    UNIT_TYPES,
    GameData,
    UnitType,
    read_data,
)

MAP_RIGHT: Final = 2150
TOP: Final = 200
ON_PAPER: Final = {
    theatre.CLEAR: "#f7f3e6",
    theatre.FOREST: "#bfdcb0",
    theatre.RIVER: "#2a6fd0",
    theatre.ROAD: "#b08a55",
}
COUNTER_INKS: Final = ("#2b2b2b", "#2e6b2a")
IN_BRIEF: Final = (
    ("Subject", "Rule"),
    ("Moving", "2 points for each 1 of Move; stop next to the enemy"),
    ("Steps", "Own road 1, enemy road 2, clear 2, forest 4"),
    ("Rivers", "Unbridged: only on foot, one hex; never the Meuse"),
    ("Fuel", "A chit moves one hex's units; foot walks 1 hex free"),
    ("Attack", "Up to 8 units, 3 across rivers; a d12 each"),
    ("Cover", "Cancels assault hits: forest 1, a town 1 to 3"),
    ("Retreat", "If not a town, and more defenders were lost"),
    ("Cut off", "No attack or fuel; twice running, 1-3 on a d6 surrenders"),
)


def cards(data_dir: Path | None) -> dict[str, bytes]:
    """One card, `map`."""
    data = read_data(data_dir)
    goal = f"The German wins with a score of {winning_score(data)}, or by crossing the Meuse"
    image, draw = paper.new_card("BATTLE OF THE BULGE", "16 December 1944", goal)
    _draw_map(draw, data)
    left, width = MAP_RIGHT + 50, paper.WIDTH - paper.MARGIN - MAP_RIGHT - 50
    keys = UNIT_TYPES + PLANE_TYPES
    rows = {key: _unit_row(key, kind) for key, kind in zip(keys, data.types, strict=True)}
    german = [*GERMAN_TYPES, *PLANE_TYPES[:4]]
    heading, y = ("Type", "Att", "Def", "Move", "Special"), TOP - 40
    for title, wanted in (("German", german), ("Allied", [k for k in rows if k not in german])):
        table = [heading, *(rows[key] for key in wanted)]
        y = paper.draw_table(draw, (left, y), width, title, table, 30)
    paper.draw_table(draw, (left, y), width, "In brief", IN_BRIEF, 30)
    return {"map": paper.as_png(image)}


def _unit_row(key: str, kind: UnitType) -> tuple[str, ...]:
    specials = {
        "2 hits": kind.hits == 2,
        "fires first": key == "TIGER",
        "hits armour": kind.hits_armour_first,
        f"range {kind.range}": kind.range > 0,
        "d6 an enemy": key == "NEBELWERFER",
        "foot": kind.is_foot,
        "2 dice in the air": kind.air_rolls == 2,
    }
    numbers = (str(n or "-") for n in (kind.attack[0], kind.defence[0], kind.movement))
    return (kind.name.title(), *numbers, ", ".join(text for text, has in specials.items() if has))


def _draw_map(draw: ImageDraw.ImageDraw, data: GameData) -> None:
    ground = theatre.background_of(data)
    printer = paper.MapPrinter(draw, (paper.MARGIN, TOP, MAP_RIGHT, paper.HEIGHT), ground)
    owners = {place: found.owner for place, found in data.hexes.items()}
    front = [ends for a, b, _, ends in theatre.BORDERS if {owners[a], owners[b]} == {0, 1}]
    printer.outlines(
        [area._replace(fill=ON_PAPER[area.fill or ""], edge="#b9b9b0") for area in ground.areas],
        [
            *(Line(ends, paper.RUST, 6) for ends in front),
            *(line._replace(colour=ON_PAPER[line.colour]) for line in ground.lines),
        ],
    )
    stacks = Counter(unit.place for unit in data.units if not unit.day)
    for place, found in data.hexes.items():
        if found.owner is None:
            continue
        x, y = printer.pixel(theatre.CENTRES[place])
        face = paper.font(21 if found.points else 19, bold=found.points > 0)
        draw.text((x, y - 32), found.name.title(), paper.INK, face, "mm")
        if found.points:
            draw.ellipse((x - 17, y - 17, x + 17, y + 17), paper.NAVY)
            draw.text((x, y), str(found.points), paper.PAPER, paper.font(24, bold=True), "mm")
        if stacks[place]:
            draw.rectangle((x - 17, y + 24, x + 17, y + 56), COUNTER_INKS[found.owner])
            draw.text((x, y + 40), str(stacks[place]), paper.PAPER, paper.font(24, True), "mm")
        note = "S " * (found.source is not None) + f"F{found.depot}" * (found.depot > 0)
        draw.text((x + 24, y + 22), note, paper.RUST, paper.font(22, bold=True), "lm")
    left, bottom = printer.pixel((0, ground.height))
    key = (
        "Disc: a town and its points. Square: units at the start. S: a source of supply."
        " F: a depot and its fuel. Green: forest. Red line: the front."
    )
    draw.text((left, bottom + 50), key, paper.GREY, paper.font(30), "ls")
    days = [(str(n), d.fuel, d.ammo, d.attacks) for n, d in enumerate(data.calendar, 1)]
    names = ("Day", "German fuel", "German ammunition", "Allied attacks")
    columns = zip(names, zip(*days, strict=True), strict=True)
    rows = [(name, *map(str, row)) for name, row in columns]
    paper.draw_table(draw, (paper.MARGIN, round(bottom) + 70), 1400, "Each day brings", rows, 30)
