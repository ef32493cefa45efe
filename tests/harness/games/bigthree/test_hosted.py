"""The Big Three in the window: its theatre, the mouse, the log, the report and the invariants."""

import pygame
import pytest

from support.bigthree.table import ALLIED, AXIS, EVERYONE, Table, place_of
from support.window import User, without_devices
from usaaf.harness.games import hosted_game
from usaaf.harness.games.bigthree.theatre import LAND
from usaaf.harness.games.journal import Journal
from usaaf.harness.games.report import report_of
from usaaf.harness.reports import hexes

rule = pytest.mark.rule
GAME = hosted_game("bigthree")


def click(table, keys):
    for key in keys:
        table.press(key)


def click_dot(table, column, row):
    click(table, GAME.click_picture(table.apple.memory, (7 * column + 3, 8 * row + 4)))


def click_area(table, area):
    column, row = place_of(area)
    across, down = column - table.peek("view_column"), row - table.peek("view_row")
    click_dot(table, 2 * across + row % 2, 2 * down)


def click_panel(table, area=None, unit=None):
    markers = GAME.theatre(table.apple.memory, None).markers
    marker = next((m for m in markers if unit and m.subject == ("unit", unit.number)), None)
    at = marker.at if marker else hexes.centre(place_of(area))
    click(table, GAME.click_theatre(table.apple.memory, at, marker))


@pytest.fixture
def table():
    table = Table.empty()
    table.put("DE armor", "BERLIN")
    table.put("DE fighter", "BERLIN")
    table.put("DE fleet", "HAMBURG")
    table.put("GB fighter", "LONDON")
    return table


def test_the_theatre_shows_each_area_s_owner_and_every_unit(table):
    table.embark("DE infantry", table.piece(3))
    table.begin("offensive").go(table.piece(1), "POZNAN")
    theatre = GAME.theatre(table.apple.memory, AXIS)
    assert next(a.fill for a in theatre.areas if "Poznan" in a.description) == LAND[AXIS]
    counters = {m.description: hexes.place_at(m.at) for m in theatre.markers if m.subject}
    assert counters == {
        "German armor 1": place_of("POZNAN"),
        "German fighter 2": place_of("BERLIN"),
        "German fleet 3, carrying German infantry 5": place_of("HAMBURG"),
        "British fighter 4": place_of("LONDON"),
    }


@rule("BIG3.4.4a", "BIG3.1.2e")
def test_a_turn_is_played_by_clicks_on_the_apple_s_screen(table):
    click_dot(table, 5, 5)
    click_dot(table, 2, 23)
    assert (table.prompt, table.blinking) == ("MOVE_UNIT", 2)
    click_dot(table, 26, 12)
    click_area(table, "LEIPZIG")
    click_dot(table, 36, 3)
    assert table.piece(1).at == "BRESLAU"
    for _ in range(3):
        click_dot(table, 28, 5)
    click_dot(table, 6, 23)
    click_dot(table, 38, 21)
    assert (table.prompt, table.peek("mover")) == ("VICTORY_POINTS", ALLIED)


@rule("BIG3.4.4b")
def test_a_click_on_defensive_air_starts_that_option(table):
    table.begin("offensive")
    click_dot(table, 30, 6)
    assert (table.prompt, table.blinking) == ("MOVE_DEFENDER", 4)


def test_on_the_panel_a_click_picks_a_unit_and_another_sends_it(table):
    fleet = table.piece(3)
    table.begin("building")
    click_panel(table, unit=fleet)
    click_panel(table, "HELSINKI")
    assert fleet.at == "HELSINKI"
    table.press("L")
    click_panel(table, "CAIRO")
    assert "CAIRO, EGYPT" in table.window


@rule("BIG3.1.2e", "BIG3.4.4a")
def test_in_the_window_the_right_button_is_the_second_button(monkeypatch, tmp_path):
    without_devices(monkeypatch)
    monkeypatch.setenv("USAAF_HOME", str(tmp_path))
    with User(game="bigthree") as user:
        user.wait_for_prompt("OPENING_MENU")
        user.type("    ")
        user.wait_for_prompt("CHOOSE_OPERATION")
        user.post(pygame.MOUSEBUTTONUP, pos=user.window.renderer.place.center, button=3)
        user.wait_for_prompt("SCROLL")


def test_the_log_and_the_report_tell_of_a_battle(table):
    journal, memory = Journal(), table.apple.memory
    table.apple.poke("first_date", table.peek("date"))
    table.put("FR infantry", "HANOVER")
    journal.follow(GAME, memory)
    table.apple.spectators.append(lambda _: journal.follow(GAME, memory))
    table.begin("offensive").pick(table.piece(1))
    table.load_dice(6)
    table.apple.press("H")
    table.apple.run(2)
    table.read_on()
    table.own(AXIS, "PARIS")
    table.end_turn(3)
    told = [message.text for message in journal.messages(AXIS)]
    assert told == [
        "GERMAN ARMOR V FRENCH INFANTRY AT HANOVER: DEFENDER DESTROYED",
        "FRANCE SURRENDERS",
    ]
    assert b"German armor 1 destroyed French infantry 5 at Hanover" in report_of(
        GAME, memory, journal
    )
    debrief = GAME.debrief(memory, None, journal.records(None))
    assert ("France", "Summer 1942", "Spring 1940") in debrief.tables[0].rows


def test_the_guide_says_why_there_is_no_offensive():
    table = Table(1, EVERYONE)
    assert GAME.advice(table.apple.memory) is None
    table.press(" ")
    assert GAME.advice(table.apple.memory).title == "No MPs until spring"


@pytest.mark.parametrize(
    ("damage", "breach"),
    [
        (lambda t: t.own(ALLIED, "BERLIN"), "does not control"),
        (lambda t: t.piece(2).set(type=0), "share Berlin"),
        (lambda t: t.piece(3).set(cargo=0), "aboard 1 fleets"),
        (lambda t: t.piece(1).set(type=5), "aground"),
        (lambda t: t.own(AXIS, (4, 6)), "has the owner"),
        (lambda t: t.apple.poke("military_points", 100), "MPs are"),
        (lambda t: t.apple.poke("power_state", 0x81), "after surrendering"),
        (lambda t: t.apple.poke("power_state", 0x40, 5), "gone back on a war"),
        (lambda t: t.apple.poke("date", 1), "time has gone back"),
    ],
)
def test_the_invariants_notice_damage(table, damage, breach):
    before = table.begin("attrition").apple.memory.copy()
    assert not list(GAME.breaches(before, table.apple.memory))
    damage(table)
    assert any(breach in text for text in GAME.breaches(before, table.apple.memory))


@pytest.mark.slow
def test_every_wait_is_within_its_target():
    assert [figure.what for figure in GAME.waits() if not figure.is_met] == []
