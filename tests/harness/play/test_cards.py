import io
import shutil
from itertools import combinations

import pygame
import pytest
from PIL import Image, ImageColor

from support.game import new_game
from usaaf.harness.cli import exit_status
from usaaf.harness.games.usaaf.cards import cards, tables
from usaaf.harness.games.usaaf.cards import map as map_card
from usaaf.harness.reports import paper
from usaaf.rom.games.data_files import data_files
from usaaf.rom.games.usaaf.tables.data import GameData


def colour_in(card, x, y, inset):
    left, top = paper.MARGIN + x * map_card.SQUARE, map_card.TOP + y * map_card.SQUARE
    return card.getpixel((left + inset, top + map_card.SQUARE // 2 - 12))


def has_city(card, x, y):
    return colour_in(card, x, y, 15) == ImageColor.getrgb(paper.RUST)


def test_export_writes_both_cards_at_a_size_to_print(tmp_path):
    assert exit_status(["export", str(tmp_path)]) == 0
    for name in ("map", "tables"):
        with Image.open(tmp_path / f"usaaf-card-{name}.png") as card:
            assert [dots / round(card.info["dpi"][0]) for dots in card.size] == [11, 8]


def test_the_map_has_a_city_on_just_those_squares_where_the_game_has_one():
    card, data = Image.open(io.BytesIO(cards()["map"])), GameData()
    marked = {(x, y) for x in range(48) for y in range(32) if has_city(card, x, y)}
    assert marked == {data.square(city) for city in data.cities}


def test_the_map_divides_north_from_south_where_the_game_s_weather_does():
    card, apple = Image.open(io.BytesIO(cards()["map"])), new_game()
    first_southern = next(y for y in range(32) if apple.call("ZoneAt", x=0, y=y).a)
    edges = [
        card.getpixel((paper.MARGIN + 20, map_card.TOP + y * map_card.SQUARE)) for y in range(32)
    ]
    assert edges.index(ImageColor.getrgb(map_card.WEATHER), 2) == first_southern


def test_no_two_names_on_the_map_overlap():
    data = GameData()
    names = {map_card.middle(data.square(row)): row["name"].title() for row in data.cities}
    boxes = map_card.place_names(names, [])
    assert len(boxes) == len(data.cities)
    rectangles = {
        names[point]: pygame.FRect(left, top, right - left, bottom - top)
        for point, (left, top, right, bottom) in boxes.items()
    }
    pairs = combinations(rectangles, 2)
    assert [(a, b) for a, b in pairs if rectangles[a].colliderect(rectangles[b])] == []


@pytest.mark.parametrize(
    ("table", "row"),
    [
        (tables.aircraft, "19 P38G 6 36/27 19 - 2 36 19 39 20 2"),
        (tables.industries, "C Chemicals 7 5% 6 50/30 DEHJ Jun 1944"),
        (tables.damage_points, "A Railyard 20 15 10 5 4 3 2 1 -"),
        (tables.victory, "Phase II, short 20 or less 21-35 36-49 50+"),
    ],
)
def test_the_tables_have_the_manual_s_figures(table, row):
    assert row in [" ".join(cells) for cells in table(GameData()).rows]


def test_the_cards_follow_a_user_s_own_data(tmp_path):
    shutil.copy(data_files(None)["aircraft.csv"], tmp_path)
    sheet = tmp_path / "aircraft.csv"
    sheet.write_text(
        sheet.read_text().replace("ME109G,luftwaffe,fighter,8", "ME109G,luftwaffe,fighter,9")
    )
    own, usual = cards(tmp_path), cards()
    assert own["tables"] != usual["tables"]
    assert own["map"] == usual["map"]


def test_the_window_shows_each_card_and_zooms_where_it_is_clicked(user):
    def look():
        return pygame.image.tobytes(user.window.renderer.window.get_surface(), "RGB")

    user.wait("PRESS SPACE TO BEGIN")
    user.until(lambda: not (user.machine.motor_on or user.window.scene().drives[0].is_turning))
    user.window.renderer.window.size = 600, 450
    user.press(pygame.K_F4)
    whole_map = look()
    user.click((300, 150))
    close_up = look()
    user.press(pygame.K_RIGHT)
    moved = look()
    user.type(" ")
    assert len({whole_map, close_up, moved, look()}) == 4
    user.type(" ")
    assert look() == whole_map
    user.press(pygame.K_ESCAPE)
    assert user.window.panel is None
