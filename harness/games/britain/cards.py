"""The two player aid cards, drawn from the data that the game is built from."""

from typing import Final

from PIL import Image, ImageDraw

from usaaf.harness.games.britain.places import SIZE, Places
from usaaf.harness.games.britain.view import FIRST_BASE, FRANCE
from usaaf.harness.reports import paper
from usaaf.harness.reports.outlines import trace_land
from usaaf.harness.reports.paper import GREY, HEIGHT, INK, MARGIN, NAVY, PAPER, RUST, WIDTH, font
from usaaf.harness.reports.theatre import Area
from usaaf.rom.games.britain.tables.data import FIRST_SITE
from usaaf.rom.games.britain.tables.pictures import coast_picture

TITLE: Final = "Battle of Britain"
TOP: Final = 190
SEA, LAND = "#d5e6f5", "#f4f1e4"
AIRCRAFT_COLUMNS: Final = (
    *("moves", "speed", "climb", "ceiling", "agility", "guns", "rear", "hits", "bursts", "bombs"),
    *("radar", "night"),
)
RULES: Final = {
    "Chance to hit, in 100": (
        ("Case", "Chance"),
        ("Attack", "guns + 5 x its lead in agility"),
        ("Attacker higher, lower", "+10, -10"),
        ("Out of the sun, from above", "+10, and no return fire"),
        ("Target at wavetop; either weaving", "-10 each"),
        ("By radar", "-30 + radar"),
        ("Return fire", "rear, or guns / 2"),
        ("Green firer, green target", "-10, +10"),
        ("Marksman, flyer as target", "+20, -20"),
    ),
    "Hits, on d6": (
        ("Roll", "1-2", "3", "4", "5", "6"),
        ("Hit die", "1", "2", "2", "3", "1 + critical"),
        ("Critical", "aborts", "jams", "2 more", "2 more", "shot down"),
    ),
    "Bombing: a plane hits on d10 of at most": (
        ("How", "Hits"),
        ("Dive bomber diving; level at 0 to 3", "10"),
        ("Fighter diving; level at 4 to 6; lit at night", "7"),
        ("Level at 7 to 10; kamikaze", "4"),
        ("Through murk; unlit at night", "2"),
    ),
    "Each bomb that is not saved does d6": (
        ("Target", "Strength", "Saves, level", "Saves, dive"),
        ("Radar site", "25", "7-10", "8-10"),
        ("Airbase", "40", "8-10", "9-10"),
    ),
    "AA hits on 9-10, or 8-10 if steady": (
        ("Band", "Wavetop", "Low", "Medium", "High"),
        ("Heights", "0", "1-3", "4-6", "7-12"),
        ("AA range", "1", "2", "1", "none"),
    ),
}


def cards(places: Places) -> dict[str, bytes]:
    """`map` and `tables`, as PNG files that print at 11 x 8 inches."""
    return {"map": paper.as_png(_map(places)), "tables": paper.as_png(_tables(places))}


def _map(places: Places) -> Image.Image:
    remark = "Entering a hex, a site or France takes a move"
    card, draw = paper.new_card(TITLE, "Plotting map", remark)
    printer = paper.MapPrinter(draw, (MARGIN, TOP, WIDTH - MARGIN, HEIGHT), places.background)
    corners = [(0.0, 0.0), (SIZE[0], 0.0), SIZE, (0.0, SIZE[1])]
    land = trace_land(coast_picture(places.data), SIZE, LAND, SEA, GREY)
    printer.outlines([Area(corners, SEA), *land])
    left, top, (right, bottom) = MARGIN, TOP, printer.pixel(SIZE)
    for strip in ((0, top - 40, WIDTH, top), (0, top, left, bottom), (right, top, WIDTH, bottom)):
        draw.rectangle(strip, PAPER)
    draw.rectangle((0, bottom, WIDTH, bottom + 40), PAPER)
    draw.text(printer.pixel(places.centre(FRANCE)), "FRANCE (F)", INK, font(48, bold=True), "mm")
    site_tiles = {site.tile for site in places.sectors[FIRST_SITE:]}
    for sector in range(FRANCE + 1, FIRST_SITE):
        printer.outlines([Area(places.outline(sector), None, NAVY)])
        x, y = printer.pixel(places.centre(sector))
        if (places.sectors[sector].tile[0] + 2, places.sectors[sector].tile[1] + 1) in site_tiles:
            x -= printer.scale
        draw.text((x, y + 85), str(sector), NAVY, font(64, bold=True), "ms")
        draw.text((x, y + 125), places.name(sector), GREY, font(30), "ms")
    for sector in range(FIRST_SITE, len(places.sectors)):
        _site(draw, printer.pixel(places.centre(sector)), places, sector)
    sites = range(FIRST_SITE, len(places.sectors))
    trips = (1 + 2 * (places.data.distances[FRANCE][places.sectors[n].hex] + 1) for n in sites)
    rows = [
        ("Site", *(places.sectors[n].id for n in sites)),
        ("Moves from launch to landing", *map(str, trips)),
    ]
    paper.draw_table(draw, (MARGIN, round(bottom) + 50), WIDTH - 2 * MARGIN, "A raid", rows, 38)
    return card


def _site(draw: ImageDraw.ImageDraw, at: tuple[float, float], places: Places, sector: int) -> None:
    x, y = at
    if sector < FIRST_BASE:
        draw.regular_polygon((x, y - 38, 30), 3, fill=RUST)
    else:
        draw.ellipse((x - 24, y - 66, x + 24, y - 18), PAPER, NAVY, 8)
    draw.text((x, y + 20), places.sectors[sector].id, INK, font(36, bold=True), "ms")
    draw.text((x, y + 52), places.name(sector), INK, font(27), "ms")


def _tables(places: Places) -> Image.Image:
    card, draw = paper.new_card(TITLE, "Tables", "Aircraft figures are model-estimated")
    data, left_width, gap = places.data, 1720, 90
    rows = [("Type", *AIRCRAFT_COLUMNS)] + [
        (row["type"], *(str(data.figure(n, column) or "-") for column in AIRCRAFT_COLUMNS))
        for n, row in enumerate(data.aircraft)
    ]
    below = paper.draw_table(draw, (MARGIN, TOP), left_width, "Aircraft", rows, 36)
    move = (
        ("Step", "What happens"),
        ("1, 2", "German flights move; the German launches and plots the next move"),
        ("3, 4", "Radar sweeps, on 1-4 on d6; the RAF gets its reports and moves"),
        ("5", "A battle wherever both sides are, and wherever bombers reach their site"),
        ("6", "Fuel runs out; two moves on the ground service, and each more repairs 1"),
        ("7, 8", "Replacements every 8 moves. Six radars or three Spitfire bases win"),
    )
    paper.draw_table(draw, (MARGIN, below), left_width, "A move", move, 36)
    left, y = MARGIN + left_width + gap, TOP
    for title, table in RULES.items():
        y = paper.draw_table(draw, (left, y), WIDTH - MARGIN - left, title, table, 36)
    return card
