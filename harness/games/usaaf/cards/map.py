"""The map card: cities and their ids, airfield sites, bases, weather zones and cover zones."""

import math
from collections.abc import Iterator
from itertools import cycle, product
from typing import Final

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from usaaf.harness.games.usaaf.cards.dates import month_name
from usaaf.harness.reports.paper import (
    GREY,
    INK,
    MARGIN,
    NAVY,
    PAPER,
    RUST,
    font,
    new_card,
)
from usaaf.rom.games.usaaf.tables.data import (
    FIRST_SOUTHERN_ROW,
    MAP_COLUMNS,
    MAP_ROWS,
    ZONE_COLUMNS,
    GameData,
)
from usaaf.rom.tables.hires import DOTS
from usaaf.rom.tables.squares import SQUARE_HEIGHT

SQUARE: Final = 64
SIZE: Final = (MAP_COLUMNS * SQUARE, MAP_ROWS * SQUARE)
TOP: Final = 192
SEA, LAND, COAST, GRID = "#cfe4f3", "#fdfbf4", "#7fa3bf", (60, 80, 100, 34)
SITE, WEATHER, NEUTRAL = "#2f8a46", "#3b6fb6", "#9aa1aa"
TINTS: Final = [(60, 110, 220), (240, 190, 0), (225, 70, 130), (60, 170, 80), (130, 100, 80)]
TINT_STRENGTH: Final = 46
ZONE_NAMES: Final = (  # manual 2.3
    *("NORTH-WEST", "NORTH-CENTRAL", "NORTH-EAST"),
    *("SOUTH-WEST", "SOUTH-CENTRAL", "SOUTH-EAST"),
)
CITY_RADIUS: Final = 19
NAME_SIZE: Final = 23
REACHES: Final = (CITY_RADIUS + 5, 50, 78, 110, 150)  # from a city to its name
BEARINGS: Final = (90, 270, 0, 180, 45, 135, 315, 225, 20, 160, 340, 200)

Box = tuple[float, float, float, float]
Point = tuple[float, float]


def draw_map(data: GameData) -> Image.Image:
    """The whole card, with its key."""
    card, margin = new_card("U.S.A.A.F.", "Map", "48 x 32 squares, each 33 miles across")
    image = _ground(data)
    draw = ImageDraw.Draw(image, "RGBA")
    zones = _draw_cover_zones(draw, data)
    for column in range(1, MAP_COLUMNS):
        draw.line([(column * SQUARE, 0), (column * SQUARE, SIZE[1])], GRID, 2)
    for row in range(1, MAP_ROWS):
        draw.line([(0, row * SQUARE), (SIZE[0], row * SQUARE)], GRID, 2)
    _draw_weather_zones(draw)
    _draw_places(draw, data)
    draw.rectangle((0, 0, SIZE[0] - 1, SIZE[1] - 1), outline=INK, width=3)
    card.paste(image, (MARGIN, TOP))
    for column in range(MAP_COLUMNS):
        margin.text((MARGIN + (column + 0.5) * SQUARE, TOP - 8), str(column), GREY, font(24), "ms")
    for row in range(MAP_ROWS):
        margin.text((MARGIN - 10, TOP + (row + 0.5) * SQUARE), str(row), GREY, font(24), "rm")
    _draw_key(ImageDraw.Draw(card, "RGBA"), zones)
    return card


def _ground(data: GameData) -> Image.Image:
    coarse = data.picture("coast.png", (MAP_COLUMNS * DOTS, MAP_ROWS * SQUARE_HEIGHT)).convert("L")
    half = coarse.resize((SIZE[0] // 2, SIZE[1] // 2)).filter(ImageFilter.GaussianBlur(1.8))
    soft = half.resize(SIZE, Image.Resampling.BILINEAR)
    shore, inland = (
        soft.point([max(0, min(255, (level - edge) * 12 + 128)) for level in range(256)])
        for edge in (100, 156)
    )
    image = Image.new("RGB", SIZE, SEA)
    image.paste(LAND, mask=inland)
    image.paste(COAST, mask=ImageChops.subtract(shore, inland))
    draw = ImageDraw.Draw(image)
    for x, y in product(range(MAP_COLUMNS), range(MAP_ROWS)):
        if data.terrain[y][x] == "S":
            _hatch(draw, x * SQUARE, y * SQUARE, SQUARE)
    return image


def _hatch(draw: ImageDraw.ImageDraw, left: float, top: float, size: int) -> None:
    for y in range(4, size, 8):
        draw.line([(left, top + y), (left + size, top + y)], NEUTRAL, 2)


def _draw_cover_zones(draw: ImageDraw.ImageDraw, data: GameData) -> dict[str, tuple[int, ...]]:
    """Regions that change hands on the same date share a tint. Gives each tint's meaning."""
    meanings = {}
    for region in data.regions:
        if region["cover_zone_date"]:
            meanings[region["letter"]] = f"Fighter cover {month_name(region['cover_zone_date'])}"
        elif region["capture_date"]:
            meanings[region["letter"]] = f"Captured {month_name(region['capture_date'])}"
    tints: dict[str, tuple[int, ...]] = dict(zip(dict.fromkeys(meanings.values()), cycle(TINTS)))

    def meaning_at(x: int, y: int) -> str | None:
        is_on_map = 0 <= x < MAP_COLUMNS and 0 <= y < MAP_ROWS
        return meanings.get(data.region_map[y][x]) if is_on_map else None

    for x, y in product(range(MAP_COLUMNS), range(MAP_ROWS)):
        if meaning := meaning_at(x, y):
            left, top = x * SQUARE, y * SQUARE
            right, bottom = left + SQUARE - 1, top + SQUARE - 1
            draw.rectangle((left, top, right, bottom), (*tints[meaning], TINT_STRENGTH))
            edges = {
                (x - 1, y): (left, top, left + 3, bottom),
                (x + 1, y): (right - 3, top, right, bottom),
                (x, y - 1): (left, top, right, top + 3),
                (x, y + 1): (left, bottom - 3, right, bottom),
            }
            for neighbour, edge in edges.items():
                if meaning_at(*neighbour) != meaning:
                    draw.rectangle(edge, (*tints[meaning], 200))
    return tints


def _draw_weather_zones(draw: ImageDraw.ImageDraw) -> None:
    side, divide = ZONE_COLUMNS * SQUARE, FIRST_SOUTHERN_ROW * SQUARE
    for along in range(0, SIZE[0], 48):
        draw.line([(along, divide), (along + 28, divide)], WEATHER, 6)
        for x in (side, 2 * side):
            draw.line([(x, along), (x, along + 28)], WEATHER, 6)
    for number, name in enumerate(ZONE_NAMES):
        row, column = divmod(number, 3)
        is_east = column == 2
        place = SIZE[0] - 16 if is_east else column * side + 16, SIZE[1] - 20 if row else 44
        draw.text(place, name, WEATHER, font(26, bold=True), "rs" if is_east else "ls")


def middle(square: tuple[int, int]) -> Point:
    """The middle of a square, in dots of the map."""
    return (square[0] + 0.5) * SQUARE, (square[1] + 0.5) * SQUARE


def _around(point: Point, radius: float) -> Box:
    return point[0] - radius, point[1] - radius, point[0] + radius, point[1] + radius


def _draw_site(draw: ImageDraw.ImageDraw, point: Point) -> None:
    left, top, right, bottom = _around(point, 8)
    draw.line([(left, top), (right, bottom)], SITE, 4)
    draw.line([(left, bottom), (right, top)], SITE, 4)


def _draw_city(draw: ImageDraw.ImageDraw, point: Point, number: str) -> None:
    draw.rounded_rectangle(_around(point, CITY_RADIUS), 9, RUST)
    draw.text(point, number, PAPER, font(26 if len(number) < 3 else 20, bold=True), "mm")


def _draw_base(draw: ImageDraw.ImageDraw, point: Point) -> None:
    draw.ellipse(_around(point, 26), NAVY)
    corners = ((math.radians(36 * n), 9 if n % 2 else 23) for n in range(10))
    draw.polygon(
        [(point[0] + r * math.sin(a), point[1] - r * math.cos(a)) for a, r in corners], PAPER
    )


def _draw_places(draw: ImageDraw.ImageDraw, data: GameData) -> None:
    sites = [middle(data.square(row)) for row in data.sites]
    cities = {middle(data.square(row)): row for row in data.cities}
    bases = {middle(data.square(row)): row for row in data.bases}
    names = {point: row["name"].title() for point, row in (bases | cities).items()}
    for point in sites:
        _draw_site(draw, point)
    boxes = place_names(names, sites)
    for point, box in boxes.items():
        draw.line([point, _nearest(box, point)], RUST, 4)
    for point, box in boxes.items():
        centre = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
        draw.text(centre, names[point], PAPER, font(NAME_SIZE), "mm", stroke_width=2)
        draw.text(centre, names[point], NAVY if point in bases else INK, font(NAME_SIZE), "mm")
    for point, row in cities.items():
        _draw_city(draw, point, str(row.number("id")))
    for point in bases:
        _draw_base(draw, point)


def place_names(names: dict[Point, str], sites: list[Point]) -> dict[Point, Box]:
    """Each name in turn goes where it covers least and is nearest, the most crowded first."""
    marks = {point: _around(point, CITY_RADIUS + 1) for point in names}
    neighbours = {p: [q for q in names if q != p and math.dist(p, q) < 6 * SQUARE] for p in names}
    placed: dict[Point, Box] = {}

    def cost(point: Point, order: int, box: Box, crosses: list[Box]) -> float:
        others = neighbours[point]
        hidden = sum(overlap(box, marks[other]) for other in others)
        hidden += sum(overlap(box, placed[other]) for other in others if other in placed)
        hidden += (box[2] - box[0]) * (box[3] - box[1]) - overlap(box, (4, 4, SIZE[0], SIZE[1]))
        is_close = order < len(BEARINGS)
        halo = box[0] - 12, box[1] - 8, box[2] + 12, box[3] + 8
        mistakable = sum(overlap(halo, marks[other]) for other in others) if is_close else 0
        crossed = sum(overlap(box, cross) for cross in crosses)
        if not is_close:  # its line must not pass behind another city or name
            end = _nearest(box, point)
            way = [_between(point, end, share) for share in (0.4, 0.6, 0.8)]
            obstacles = [kind[q] for kind in (marks, placed) for q in others if q in kind]
            crossed += 20 * sum(overlap(_around(at, 4), thing) for at in way for thing in obstacles)
        return 40 * hidden + 3 * mistakable + crossed

    crowded_first = sorted(names, key=lambda p: -sum(1 / math.dist(p, q) for q in neighbours[p]))
    for point in crowded_first * 3:  # after the first time, each knows where all the others are
        crosses = [_around(site, 9) for site in sites if math.dist(site, point) < 4 * SQUARE]
        options = enumerate(_name_boxes(point, font(NAME_SIZE).getlength(names[point]) + 6))
        least = math.inf
        for order, box in options:
            if least < _cost_of_distance(order):
                break
            if (price := cost(point, order, box, crosses) + _cost_of_distance(order)) < least:
                least, placed[point] = price, box
    return placed


def _cost_of_distance(order: int) -> int:
    return 10 * order + 300 * (order // len(BEARINGS))


def _nearest(box: Box, point: Point) -> Point:
    return max(box[0] + 6, min(point[0], box[2] - 6)), max(box[1], min(point[1], box[3]))


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _name_boxes(point: Point, width: float) -> Iterator[Box]:
    height = NAME_SIZE - 4
    for reach, bearing in product(REACHES, BEARINGS):
        east, south = math.cos(math.radians(bearing)), math.sin(math.radians(bearing))
        stretch = reach / max(abs(east), abs(south))
        x = point[0] + east * stretch + round(east * 1.4) * width / 2
        y = point[1] + south * stretch + round(south * 1.2) * height / 2
        yield x - width / 2, y - height / 2, x + width / 2, y + height / 2


def overlap(one: Box, other: Box) -> float:
    """The area that two boxes share."""
    if one[2] <= other[0] or other[2] <= one[0] or one[3] <= other[1] or other[3] <= one[1]:
        return 0
    width = min(one[2], other[2]) - max(one[0], other[0])
    return width * (min(one[3], other[3]) - max(one[1], other[1]))


def _draw_key(draw: ImageDraw.ImageDraw, zones: dict[str, tuple[int, ...]]) -> None:
    step = SIZE[0] // max(5, len(zones))
    upper, lower = TOP + SIZE[1] + 44, TOP + SIZE[1] + 106
    points = [(MARGIN + 26 + step * number, upper) for number in range(5)]
    _draw_city(draw, points[0], "id")
    _draw_site(draw, points[1])
    _draw_base(draw, points[2])
    _hatch(draw, points[3][0] - 22, upper - 22, 44)
    draw.line([(points[4][0] - 22, upper), (points[4][0] + 22, upper)], WEATHER, 6)
    meanings = ("City", "Luftwaffe airfield site", "USAAF base", "Switzerland", "Weather zone")
    for (x, y), meaning in zip(points, meanings, strict=True):
        draw.text((x + 44, y), meaning, INK, font(32), "lm")
    for number, (meaning, tint) in enumerate(zones.items()):
        x = MARGIN + 26 + step * number
        draw.rectangle(_around((x, lower), 22), (*tint, TINT_STRENGTH), (*tint, 200), 4)
        draw.text((x + 44, lower), meaning, INK, font(32), "lm")
