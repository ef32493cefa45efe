"""The game screen, the cursor, the buttons, the joystick, and taking orders back."""

import pytest

from support.bigthree.table import ALLIED, AXIS, ESC, NEUTRAL, SEA, SOVIET, Table, place_of
from usaaf.harness.machine.driving import run_to_question
from usaaf.rom.games.bigthree.tables.data import GRID
from usaaf.rom.tables.hires import line_offset

rule = pytest.mark.rule


def dots(table, column, line, width=2, lines=16):
    """A part of the picture as a monochrome monitor shows it."""
    rows = (table.apple.read(0x2000 + line_offset(line + n) + column, width) for n in range(lines))
    return tuple(sum((byte & 0x7F) << 7 * n for n, byte in enumerate(row)) for row in rows)


def cell(table, area):
    """An area's cell, with no cursor on it and as it would be in an even row."""
    column, row = place_of(area)
    table.apple.call("HideHexCursor")
    table.apple.call("DrawView", x=column - 2 & 0xFF, y=row - 2 & 0xFF)
    across, down = column - table.peek("view_column"), row - table.peek("view_row")
    return tuple(n >> row % 2 & 0x1FFF for n in dots(table, 2 * across + row % 2, 16 * down))


def panel(table):
    return [table.apple.memory.row(row)[26:].strip() for row in range(20)]


def marching():
    table = Table.empty()
    kinds = {"fleet": "HAMBURG", "armor": "BERLIN", "infantry": "MUNICH", "fighter": "BERLIN"}
    units = [table.put(f"DE {kind}", area) for kind, area in kinds.items()]
    return table.begin("offensive"), *units


@rule(
    "BIG3.2.1b",
    "BIG3.2.1c",
    "BIG3.2.10a",
    "BIG3.2.14a",
    "BIG3.9h",
    "BIG3.9i",
    "BIG3.R91",
    "BIG3.2.14b",
)
def test_the_panel_and_the_text_window_are_laid_out_as_in_the_manual():
    table = Table()
    assert [row.split() for row in panel(table)[:9]] == [
        ["THE", "BIG", "THREE"],
        ["V", "SCROLL"],
        ["U", "[", "I", "]"],
        ["H", "<", "K", ">"],
        ["M", "^", ",", "_"],
        ["E", "END", "N", "NEXT"],
        ["Q", "DEF.", "AIR"],
        ["Z", "DEF.", "NAVY"],
        ["/", "MORE"],
    ]
    sides = zip(("AXIS", "ALLIED", "SOVIET"), map(str, table.points), strict=True)
    assert [tuple(row.split()[1:3]) for row in panel(table)[17:]] == list(sides)
    flags = {dots(table, 26, 8 * row, 1, 7) for row in (17, 18, 19)}
    assert len(flags - {(0,) * 7}) == 3
    assert table.window.startswith("SUMMER 1939  AXIS")


@rule("BIG3.2.2c", "BIG3.R94")
def test_each_owner_s_land_differs_in_monochrome():
    table, looks = Table.empty(), set()
    for owner in range(6):
        table.own(owner, "TULA")
        looks.add(cell(table, "TULA"))
    assert len(looks) == 6


@rule("BIG3.3.1f", "BIG3.6.6c", "BIG3.R94", "BIG3.3.3u", "BIG3.3.4ak", "BIG3.3.5s")
def test_every_type_of_every_side_has_its_own_counter_in_monochrome():
    table, looks = Table.empty(), set()
    unit = table.put("DE infantry", "TULA")
    for nation, side in ((0, AXIS), (1, AXIS), (2, ALLIED), (3, ALLIED), (5, SOVIET), (9, NEUTRAL)):
        for kind in range(7):
            unit.set(nation=nation, side=side, type=kind)
            looks.add(cell(table, "TULA"))
    assert len(looks) == 6 * 7


@rule(
    "BIG3.2.3a",
    "BIG3.2.3b",
    "BIG3.2.3e",
    "BIG3.2.2b",
    "BIG3.2.2i",
    "BIG3.R95",
    "BIG3.5.2k",
    "BIG3.2.3af",
)
def test_every_kind_of_terrain_has_its_own_sign():
    table = Table.empty()
    areas = "BERLIN ROME LONDON PARIS WASHINGTON MOSCOW RUHR BREST"
    areas += " MARSEILLE TRIPOLI SUEZ AUVERGNE PRIPET MAGINOT TULA TOURS POZNAN"
    areas = areas.split()
    table.own(AXIS, *areas)
    assert len({cell(table, area) for area in areas}) == len(areas)
    assert table.owner((1, 7)) == SEA
    assert len({cell(table, area) for area in ((1, 5), (1, 7), (18, 16))}) == 3


@rule("BIG3.3.8a", "BIG3.R96")
def test_a_stack_shows_its_army_on_top_and_its_size_up_to_nine():
    table = Table.empty()
    fleet = table.put("DE fleet", "HAMBURG")
    table.embark("DE infantry", fleet)
    lone_fleet = cell(table, "HAMBURG")
    table.put("DE armor", "HAMBURG")
    table.put("DE armor", "STETTIN")
    sizes = [cell(table, "HAMBURG")]
    for _ in range(8):
        table.put("DE fighter", "HAMBURG")
        sizes.append(cell(table, "HAMBURG"))
    assert sizes[0][:10] == cell(table, "STETTIN")[:10] != lone_fleet[:10]
    assert lone_fleet[10:] == cell(table, "STETTIN")[10:]
    assert (len(set(sizes)), sizes[-1]) == (8, sizes[-2])


@rule("BIG3.3.7a", "BIG3.3.7b", "BIG3.5.5w", "BIG3.5.5t", "BIG3.2.8a", "BIG3.R96")
def test_the_blinking_unit_is_described_and_its_stack_laid_out():
    table, *_ = marching()
    assert table.window.splitlines()[1] == "GERMAN FIGHTER             MOVES 5  (4) "
    assert (panel(table)[10], panel(table)[14].split()) == ("BERLIN", ["2", "4"])
    seen = set()
    for _ in range(8):
        table.apple.run(0.1)
        seen.add(table.apple.read(0x2000, 0x2000))
    assert len(seen) >= 2


@rule("BIG3.5.5y", "BIG3.5.5z", "BIG3.R15", "BIG3.2.11a", "BIG3.4.5a", "BIG3.R38")
def test_end_takes_air_then_ground_then_sea_and_then_scrolls_to_those_out_of_view():
    table = Table.empty()
    table.put("DE fighter", "BERLIN")
    table.put("DE fighter", (1, 3))
    for what in ("DE fleet", "DE armor", "DE fighter"):
        table.put(what, "HAMBURG")
    table.begin("offensive").apple.call("DrawView", x=5, y=2)
    order = [table.blinking]
    for _ in range(4):
        table.press("E")
        order.append(table.blinking)
    assert order == [1, 5, 4, 3, 2]
    assert table.peek("view_row") == 0


@rule(
    "BIG3.0a",
    "BIG3.R14",
    "BIG3.1.2c",
    "BIG3.2.12a",
    "BIG3.2.12b",
    "BIG3.9g",
    "BIG3.4.2c",
    "BIG3.5.5u",
)
@rule("BIG3.R38")
@pytest.mark.parametrize("key", "LN.")
def test_the_second_button_goes_by_id_and_a_unit_keeps_its_moves(key):
    table, _, armor, *_ = marching()
    assert [table.press(key) or table.blinking for _ in range(2)] == [1, 2]
    table.press("H" + key * 4)
    assert (table.blinking, armor.at, armor.moves) == (2, "HANOVER", 2)


@rule("BIG3.4.2a", "BIG3.R90")
@pytest.mark.parametrize(
    ("key", "cursor"),
    [
        *zip(
            "46791382",
            [(6, 8), (6, 10), (5, 9), (5, 10), (7, 9), (7, 10), (5, 9), (7, 9)],
            strict=True,
        ),
        ("\x08", (6, 8)),
    ],
)
def test_the_digits_are_a_keypad(key, cursor):
    table, *_ = marching()
    assert table.press(key) == "" and table.cursor == cursor


@rule("BIG3.4.5b", "BIG3.4.5c", "BIG3.5.5v", "BIG3.5.5x", "BIG3.R97", "BIG3.4.2b", "BIG3.1.2b")
@pytest.mark.parametrize("button", " \n")
def test_the_first_button_picks_a_friend_or_moves_toward_the_cursor(button):
    table, fleet, armor, infantry, fighter = marching()
    table.send(fighter, "HAMBURG", button)
    assert (table.blinking, fighter.at) == (fleet.id, "BERLIN")
    table.send(armor, "LEIPZIG", button)
    table.send(armor, "MUNICH", button)
    assert (table.blinking, armor.at) == (infantry.id, "LEIPZIG")
    table.send(fighter, "LEIPZIG", button)
    assert (table.blinking, fighter.at) == (fighter.id, "LEIPZIG")
    table.press(button)
    assert table.blinking == armor.id


@rule("BIG3.5.5ab", "BIG3.R97")
def test_a_unit_sent_to_a_distant_area_stops_at_what_it_meets():
    table = Table.empty()
    armor = table.put("DE armor", "TYROL")
    assert "PROHIBITED" in table.begin("attrition").send(armor, "JURA", " ")
    table.put("GB armor", "BUDAPEST")
    table.apple.call("Survey")
    table.load_dice(1)
    table.send(armor, "JASSY", " ")
    assert (armor.at, len(table.battles), armor.moves) == ("VIENNA", 1, 1)


@rule("BIG3.5.5ae", "BIG3.R98", "BIG3.1.2f")
def test_esc_takes_back_the_last_order_and_only_that():
    table = Table.empty()
    armor = table.put("DE armor", "SEVILLE")
    table.begin("attrition").go(armor, "GIBRALTAR")
    assert table.press("K")
    table.press(ESC)
    assert (armor.at, armor.moves, table.owner("GIBRALTAR")) == ("SEVILLE", 3, ALLIED)
    assert table.is_bridgehead("GIBRALTAR")
    table.go(armor, "GIBRALTAR", "SEVILLE", "GIBRALTAR")
    assert table.prompt == "ALL_MOVED"
    table.press(ESC)
    assert "NOTHING THAT ESC" in table.press(ESC)
    assert (armor.at, armor.moves) == ("SEVILLE", 1)


@rule("BIG3.5.5s", "BIG3.R98")
def test_esc_before_any_move_starts_the_questions_again_with_the_mp_back():
    table = Table.empty()
    table.put("DE armor", "BERLIN")
    table.put("DE armor", "JASSY")
    table.begin("offensive", front=1).press(ESC)
    assert ("WESTERN OFFENSIVE" in table.window, table.points[AXIS]) == (True, 20)
    table.press(" " + ESC)
    assert "WESTERN OFFENSIVE" in table.window


@rule("BIG3.R92", "BIG3.5.5r", "BIG3.4.2d", "BIG3.2.9c")
def test_a_question_starts_on_no_and_the_second_button_looks_at_the_map():
    table = Table.empty()
    table.put("DE armor", "BERLIN")
    assert [table.press(key) or table.prompt for key in " NL"][1:] == ["SCROLL", "CHOOSE_OPERATION"]
    table.press(" 4 ")
    assert (table.prompt, table.peek("operation")) == ("MOVE_UNIT", 1)
    table.finish()
    assert [table.press(key) or table.prompt for key in "DL"] == ["DEPLOY_UNIT", "BUILD_MENU"]


@rule("BIG3.2.9a", "BIG3.2.9b", "BIG3.2.9c", "BIG3.2.10c", "BIG3.2.2g", "BIG3.R93")
def test_scroll_mode_moves_the_view_as_far_as_the_edges():
    table, *_ = marching()

    def view_after(keys):
        table.press(keys)
        return table.peek("view_row"), table.peek("view_column")

    assert view_after("VUUUU") == (0, 0)
    assert panel(table)[5].split()[1::2] == ["UP", "DOWN"]
    assert [view_after(keys) for keys in ("K", ".", "E", ",,,,,")] == [
        (0, 3),
        (2, 3),
        (0, 3),
        (8, 6),
    ]
    table.press("V")
    assert (table.prompt, panel(table)[5].split()[1::2]) == ("MOVE_UNIT", ["END", "NEXT"])


@rule("BIG3.2.9d", "BIG3.5.4j", "BIG3.R93", "BIG3.R95", "BIG3.9e", "BIG3.2.3af")
@pytest.mark.parametrize(
    ("area", "facts"),
    [
        ("LONDON", "6,5 LONDON, GREAT BRITAIN WESTERN FRONT, ALLIED, SUPPLY SOURCE CAPITAL PORT"),
        ("RUHR", "AXIS, IN SUPPLY INDUSTRY 1 VP"),
        ("CYPRUS", "MED. FRONT, ALLIED, NO SUPPLY ISLAND"),
        ("GIBRALTAR", "PORT FORT BRIDGEHEAD"),
        ("TYROL", "MOUNTAIN"),
        ((1, 7), "1,7 NORTH SEA WESTERN FRONT, SEA TO MUR."),
        ((15, 1), "TO SUEZ"),
        ((18, 16), "TO ATL."),
    ],
)
def test_an_area_is_reported_on(area, facts):
    table, *_ = marching()
    table.press("V")
    assert facts in table.report(area)


@rule("BIG3.R93")
def test_a_second_press_lists_every_unit_in_the_area():
    table = Table.empty()
    table.embark("DE armor", table.put("DE fleet", "HAMBURG").mark("MISSION_DONE"))
    table.put("DE infantry", "HAMBURG")
    table.press(" L  ")
    assert [row.strip() for row in table.apple.screen()[2:4]] == [
        "(1)  GERMAN FLEET MC +ARMOR",
        "(3)  GERMAN INFANTRY",
    ]
    table.press(" ")
    assert table.prompt == "SCROLL"


@rule("BIG3.2.9e")
def test_the_view_follows_a_unit_past_its_edge():
    table, fleet, *_ = marching()
    table.pick(fleet)
    table.apple.call("DrawView", x=6, y=2)
    table.press("HH")
    assert table.peek("view_column") <= fleet.unit.place[0] == 5


@rule("BIG3.R90", "BIG3.R91", "BIG3.2.10b")
def test_the_cursor_reaches_the_buttons_past_the_map_s_right_edge():
    table, _, _, _, fighter = marching()
    table.press("6" * (GRID.columns - 8) + "8864 ")
    assert fighter.at == "HANOVER"
    table.press("22222 6666 ")
    assert table.prompt == "STANDING_ORDERS"
    table.press(ESC + "4?")
    assert table.apple.shows("TAKE BACK THE LAST ORDER")


def work_joystick(table, *moves):
    """A digit tilts it that way, and "a" and "b" are its buttons."""
    for move in moves:
        down, across = divmod(int(move) - 1, 3) if move.isdigit() else (1, 1)
        held = {"a": 0, "b": 1}.get(move)
        for tilt, button in (((across * 127, (2 - down) * 127), held), ((127, 127), None)):
            for number, position in enumerate(tilt):
                table.apple.machine.set_paddle(number, position)
                table.apple.machine.set_button(number, button == number)
            table.apple.run(0.1)
            run_to_question(table.apple)


@rule("BIG3.1.2d", "BIG3.4.3a", "BIG3.4.3b", "BIG3.4.1a", "BIG3.R89")
def test_a_joystick_alone_plays_a_turn():
    table = Table.empty()
    armor = table.put("DE armor", "BERLIN")
    table.put("DE infantry", "RUHR")
    work_joystick(table, *"a4a6abb")
    assert (armor.at, table.blinking) == ("POZNAN", armor.id)
    while table.peek("button") == 0xFF:
        work_joystick(table, "6")
    work_joystick(table, *"aa66a")
    assert (table.prompt, table.peek("mover")) == ("VICTORY_POINTS", ALLIED)


@rule("BIG3.4.3c", "BIG3.4.3d", "BIG3.4.3e", "BIG3.R89")
@pytest.mark.parametrize(("moves", "kind"), [("8a", "FIGHTER"), ("2b", "FLEET")])
def test_in_an_enemy_s_turn_the_joystick_works_the_defensive_buttons(moves, kind):
    table = Table.empty(ALLIED)
    table.put("GB armor", "SEDAN")
    for what in ("DE fighter", "DE fleet") * 2:
        table.put(what, "HAMBURG")
    table.begin("offensive")
    work_joystick(table, *moves)
    first = table.blinking
    work_joystick(table, "b")
    assert (table.prompt, table.blinking) == ("MOVE_DEFENDER", first + 2)
    assert f"GERMAN {kind}" in table.window


@pytest.mark.parametrize("routine", ["MoveActor", "TakeNext", "GetCommand", "KeepTurn"])
def test_reset_at_any_point_goes_back_to_a_phase_one_with_the_game_whole(routine):
    table = Table.empty()
    armor = table.put("DE armor", "BERLIN")
    before = table.recount().facts
    table.begin("offensive").apple.press("K")
    if routine == "KeepTurn":
        table.press("XY")
        table.apple.press("X")
    table.apple.run_to(routine)
    table.apple.advance(100)
    table.apple.press("RESET")
    table.read_on()
    assert table.prompt == "VICTORY_POINTS"
    if routine == "KeepTurn":
        assert (table.peek("mover"), armor.at, table.owner("POZNAN")) == (ALLIED, "POZNAN", AXIS)
    else:
        assert (table.peek("mover"), table.facts) == (AXIS, before)


def test_reset_at_the_news_of_america_s_entry_skips_nobody_s_turn():
    table = Table.empty(at_peace=["US"])
    table.put("US infantry", "WASHINGTON")
    table.begin("building").apple.press("X")
    table.apple.wait("UNITED STATES ENTERS THE WAR")
    table.apple.press("RESET")
    table.read_on()
    assert (table.prompt, table.peek("mover")) == ("VICTORY_POINTS", ALLIED)


def test_in_the_computer_s_turn_a_person_asks_for_defensive_air_with_q_and_a():
    table = Table(1, {ALLIED})
    table.press(" ")
    table.begin("building").apple.press("X")
    table.apple.run_to("PlayUnit")
    for key in "QA":
        table.apple.press(key)
    table.read_on()
    assert (table.prompt, table.peek("mover"), table.peek("side")) == (
        "MOVE_DEFENDER",
        AXIS,
        ALLIED,
    )
