"""The hex map and the joystick, each linked with the least that a game could supply."""

import heapq
import random

import pytest

from usaaf.asm import build
from usaaf.harness.machine.apple2 import Apple2
from usaaf.harness.reports import hexes as outlines
from usaaf.rom.errors import DataError
from usaaf.rom.recipe import ROM
from usaaf.rom.tables.hexes import Grid, cell_bytes, read_drawings, stamp_bytes

GRID = Grid(14, 13)
SETTINGS = """
HEX_COLUMNS = 14
HEX_ROWS = 13
CELL_BYTES = 2
CELL_LINES = 16
VIEW_COLUMNS = 6
VIEW_ROWS = 5
VIEW_BYTES = 13
HEX_SEARCH = 1
"""
CONFIG = """
MEMORY { ZP: start = 0, size = 256, file = ""; MAIN: start = $4000, size = $4000, file = %O; }
SEGMENTS {
    ZEROPAGE: load = ZP, type = zp; CODE: load = MAIN, type = rw;
    RODATA: load = MAIN, type = ro; BSS: load = MAIN, type = bss;
}
"""
# Each cell shows its column in the left byte and its row in the right, plus 1.
GAME = """
.include "hex_search.inc"
.export prices, PriceStep
.code
ShowPicture: rts
ComposeHex:
        inx
        iny
        stx cell
        sty cell + CELL_LINES
        rts
PriceStep:
        lda prices,y
        cmp #NONE
        rts
hex_cursor: .byte 1, $80, $FF, $40, 0
prices: .res 256
"""


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hex_map")
    files = {"hex_map_settings.inc": SETTINGS, "game.s": GAME, "game.cfg": CONFIG}
    for name, text in {**files, "recipe.inc": "", "files.inc": ""}.items():
        (folder / name).write_text(text)
    libraries = [ROM / "lib" / "hex_map", ROM / "lib" / "joystick"]
    sources = [folder / "game.s", *(path for lib in libraries for path in lib.glob("*.s"))]
    return build(sources, folder / "game.cfg", include_dirs=[folder, ROM / "kernel", *libraries])


@pytest.fixture
def apple(program):
    apple = Apple2(disk=None, labels=program)
    apple.write(0x4000, program.files["%O"])
    return apple


def screen_row(apple, line):
    start = 0x2000 + 1024 * (line % 8) + 128 * (line // 8 % 8) + 40 * (line // 64)
    return list(apple.read(start, 40))


def pair(apple, name):
    return apple.peek(f"{name}_column"), apple.peek(f"{name}_row")


def test_neighbours_are_the_six_nearest_centres():
    for place in GRID.places:
        x, y = outlines.centre(place)
        centres = {other: outlines.centre(other) for other in GRID.places}
        near = {o for o, (a, b) in centres.items() if 0 < (a - x) ** 2 + (b - y) ** 2 < 1.01}
        assert set(GRID.neighbours(place)) == near
        assert all(outlines.place_at(corner) == place for corner in outlines.outline(place, 0.95))


def test_the_6502_steps_and_numbers_hexes_as_the_tables_do(apple):
    for place in GRID.places:
        number = apple.call("HexAt", x=place[0], y=place[1]).a
        assert number == GRID.number(place)
        assert apple.call("LocateHex", number)[1:3] == place
        for way in range(6):
            step = apple.call("StepHex", way, *place)
            assert (None if step.carry else step[1:3]) == GRID.neighbour(place, way)
            if not step.carry:
                assert (number + apple.peek("hex_steps", way)) % 256 == GRID.number(step[1:3])
    assert apple.constant("HEX_LIMIT") == GRID.limit


def cheapest(start, price):
    costs, waiting = {}, [(0, start)]
    while waiting:
        cost, place = heapq.heappop(waiting)
        if place not in costs:
            costs[place] = cost
            for other in GRID.neighbours(place):
                if price[other] is not None:
                    heapq.heappush(waiting, (cost + price[other], other))
    return costs


@pytest.mark.parametrize("start", [(0, 0), (13, 5), (6, 12)])
def test_distance_is_the_fewest_steps(apple, start):
    apple.poke("other_column", start[0])
    apple.poke("other_row", start[1])
    for place, steps in cheapest(start, dict.fromkeys(GRID.places, 1)).items():
        assert apple.call("MeasureHexes", 0, *place)[:3] == (steps, *place)
        assert GRID.distance(start, place) == steps


@pytest.mark.parametrize(("seed", "limit"), [(1, 8), (2, 254), (3, 30)])
def test_the_flood_finds_the_cheapest_ways_within_its_limit(apple, seed, limit):
    chance = random.Random(seed)
    price = {place: chance.choice([1, 1, 2, 4, 9, None]) for place in GRID.places}
    apple.write("prices", [255] * 256)
    for place, cost in price.items():
        apple.poke("prices", cost or 255, GRID.number(place))
    apple.call("BeginFlood", apple.address("PriceStep") & 255, y=apple.address("PriceStep") >> 8)
    apple.call("AddFloodSource", x=GRID.number((7, 6)))
    apple.call("RunFlood", limit)
    costs = apple.read("flood_cost", GRID.limit)
    found = {place: costs[GRID.number(place)] for place in GRID.places}
    expected = {place: cost for place, cost in cheapest((7, 6), price).items() if cost <= limit}
    assert {place: cost for place, cost in found.items() if cost != 255} == expected
    for place in expected.keys() - {(7, 6)}:
        assert costs[apple.peek("flood_from", GRID.number(place))] + price[place] == found[place]


def test_the_view_lies_like_bricks_and_stops_at_its_edge(apple):
    apple.write(0x2000, [0x55] * 0x2000)
    apple.poke("cursor_column", 7)
    apple.poke("cursor_row", 6)
    apple.call("ShowHexMap")
    assert pair(apple, "view") == (4, 4)
    assert screen_row(apple, 0)[:14] == [5, 5, 6, 5, 7, 5, 8, 5, 9, 5, 10, 5, 11, 0x55]
    assert screen_row(apple, 16)[:4] == [6, 5, 6, 6]
    assert screen_row(apple, 32)[6] == 8 | 0x40
    assert screen_row(apple, 80) == [0x55] * 40
    assert outlines.place_of_dot((6 * 7, 32), (4, 4), 2, 16) == (7, 6)
    assert outlines.place_of_dot((0, 16), (4, 4), 2, 16) == (3, 5)


def test_the_cursor_is_steered_to_any_hex_and_the_view_follows(apple):
    apple.call("MoveHexCursor", 0, 0, 0)
    for goal in [(13, 12), (0, 11), (13, 0), (13, 7), (0, 0), (5, 3)]:
        for _ in range(GRID.distance(pair(apple, "cursor"), goal)):
            key = outlines.key_towards(pair(apple, "cursor"), goal)
            assert apple.call("SteerHexCursor", ord(key)).carry
            assert apple.call("IsHexInView", 0, *pair(apple, "cursor")).carry
        assert pair(apple, "cursor") == goal
    assert not apple.call("SteerHexCursor", ord("5")).carry
    for _ in range(9):
        apple.call("SteerHexCursor", ord("7"))
    assert pair(apple, "cursor") == (4, 0)


def test_a_stamp_changes_only_its_own_dots(apple):
    ground = ["gggggggbbbbbbb"] * 16
    mark = ["..............", "WW-----....WW.", ".......oo....."] + ["." * 14] * 13
    apple.write(0x6000, cell_bytes(ground))
    apple.write(0x6100, stamp_bytes(mark))
    apple.call("FillCell", 0, y=0x60)
    apple.call("StampCell", 0, y=0x61)
    apple.call("ShowCell", 38, y=100)
    rows = [screen_row(apple, line)[38:] for line in (100, 101, 102)]
    assert rows == [[0x2A, 0xAA], [0x03, 0xBA], [0x2A, 0xA9]]


@pytest.mark.parametrize(
    ("text", "cause"),
    [("a:\nWW", "row 2: not 'name:' or 7 marks"), ("a:\na:", "drawn twice"), ("a:", "has 0 rows")],
)
def test_a_bad_drawing_is_refused_with_its_cause(tmp_path, text, cause):
    (tmp_path / "symbols.txt").write_text(text)
    with pytest.raises(DataError, match=cause):
        read_drawings(tmp_path / "symbols.txt", 7, 8)
