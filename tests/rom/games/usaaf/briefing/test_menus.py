"""The briefings' menus, and the screens that only show (manual 4.1, 4.2, 5.2-5.4, 6.2-6.4)."""

import re

import pytest

from support import war
from support.briefing import briefing, lines, listed, open_briefing
from support.game import table
from support.war import AIRCRAFT, CITY, FIRST_GRUPPE, PLANTS

A_TENTH_OF_A_SECOND = 102_048
SIDES = ["usaaf", "luftwaffe"]
ITEMS = [
    ("YESTERDAY'S OPERATIONS", "YESTERDAY'S OPERATIONS"),
    ("WEATHER REPORT", "WEATHER"),
    ("AIR GROUP STATUS", "STATUS"),
    ("INDUSTRY STATUS", "INDUSTRY STATUS"),
    ("REPLACEMENT AIRCRAFT", "REPLACEMENT AIRCRAFT"),
    ("AIRCRAFT PRODUCTION", "AIRCRAFT PRODUCTION"),
    ("AIRCRAFT FACTORIES", "AIRCRAFT FACTORIES"),
]


@pytest.mark.rule("4.1a", "4.2a", "R4")
@pytest.mark.parametrize(("side", "count"), [("usaaf", 5), ("luftwaffe", 7)])
def test_each_menu_has_the_manuals_items_and_looking_changes_nothing(side, count):
    apple = briefing(side)
    before, menu = war.state(apple), apple.screen()
    numbered = [line for line in lines(apple) if re.match(r"\(\d\)", line)]
    assert numbered == [f"({n}) {name}" for n, (name, _) in enumerate(ITEMS[:count], 1)]
    for number, (_, title) in enumerate(ITEMS[:count], 1):
        apple.type(str(number))
        assert title in apple.screen()[0]
        apple.press("ESC")
        assert apple.screen() == menu
    apple.type(f"G {count + 1}0X")
    assert apple.screen() == menu
    assert war.state(apple) == before


@pytest.mark.parametrize(
    ("side", "following"), [("usaaf", "TARGET ASSIGNMENT"), ("luftwaffe", "SAVE")]
)
def test_c_ends_a_briefing_and_escape_does_not(new_game, side, following):
    apple = new_game(players=side)
    apple.poke("phase", apple.constant(f"PHASE_{side.upper()}_BRIEFING"))
    apple.start("Play")
    apple.wait("MORNING BRIEFING")
    apple.press("ESC")
    apple.expect("MORNING BRIEFING")
    apple.press("C")
    apple.run(4)
    assert following in apple.screen()[0]


@pytest.mark.rule("11.2c")
@pytest.mark.parametrize("side", SIDES)
def test_damage_heads_the_menu(new_game, side):
    apple = new_game(players=side)
    apple.poke("damage_level", 47)
    war.set_number(apple, "bombers_lost", 1234, 3)
    war.set_number(apple, "luftwaffe_lost", 567, 3)
    own = {"usaaf": "BOMBERS LOST 1234", "luftwaffe": "FIGHTERS LOST 567"}[side]
    assert lines(open_briefing(apple, side))[1] == f"DAMAGE 47 {own}"


@pytest.mark.parametrize(("side", "keys"), [("usaaf", "31"), ("luftwaffe", "3")])
def test_the_air_groups_columns_are_explained(side, keys):
    apple = briefing(side)
    apple.type(keys)
    assert lines(apple)[-3:-1] == ["AS=SERVICEABLE AU=UNSERVICEABLE", "EX=EXPERIENCE MO=MORALE"]


@pytest.mark.rule("R78")
@pytest.mark.parametrize(
    ("target", "name"),
    [(war.U_BOAT, "U-BOAT"), (war.V_WEAPON, "V-WEAPON"), (war.OVERLORD, "OVERLORD")],
)
def test_only_the_usaaf_is_told_of_a_political_target(new_game, target, name):
    apple = open_briefing(new_game(players="two"), "usaaf")
    apple.expect_not("POLITICAL")
    apple.poke("political_target", target)
    open_briefing(apple, "usaaf").expect(f"POLITICAL TARGET: {name}")
    open_briefing(apple, "luftwaffe").expect_not("POLITICAL")


@pytest.mark.rule("5.2a", "6.2a")
@pytest.mark.parametrize("side", SIDES)
def test_the_weather_report_gives_the_forecast_and_not_the_truth(side):
    apple = briefing(side)
    apple.write("forecast", [11, 22, 33, 54, 65, 76])
    apple.write("cloud", [87] * 6)
    apple.press("2")
    assert re.findall(r"(\d+)%", " ".join(lines(apple))) == ["11", "22", "33", "54", "65", "76"]


def unit_row(apple, unit):
    kind, *figures = war.unit_fields(
        apple, unit, "type serviceable unserviceable experience morale"
    )
    row = war.UNIT_ROWS[unit]
    return " ".join(
        map(str, [row["id"], row["name"], *figures, table("aircraft")[kind - 1]["type"]])
    )


@pytest.mark.rule("5.3a", "5.3b")
def test_the_luftwaffe_sees_every_gruppe_in_play_with_its_airfield():
    apple = briefing("luftwaffe")
    apple.press("3")
    bases = enumerate(apple.read("unit_base", 114, FIRST_GRUPPE), FIRST_GRUPPE)
    assert apple.screen()[3][-1].isdigit()
    assert listed(apple) == [f"{unit_row(apple, u)} {base + 1}" for u, base in bases if base < 48]


@pytest.mark.rule("6.3a")
@pytest.mark.parametrize(("phase", "in_use"), [(1, "134"), (2, "12")])
def test_the_usaaf_sees_its_groups_a_base_at_a_time(phase, in_use):
    apple = briefing("usaaf", phase=phase)
    apple.press("3")
    choice = lines(apple)
    for base, name in enumerate(["ENGLAND", "ITALY", "TUNISIA", "LIBYA"]):
        key = str(base + 1)
        groups = [u for u, at in enumerate(apple.read("unit_base", FIRST_GRUPPE)) if at == base]
        ready = sum(apple.peek("unit_serviceable", group) for group in groups)
        assert (f"({key}) {name} {len(groups)} {ready}" in choice) == (key in in_use)
        apple.type("05A" + key)
        if key in in_use:
            apple.expect(f"AIR GROUPS IN {name}")
            assert listed(apple) == [unit_row(apple, group) for group in groups]
            apple.press("ESC")
        else:
            apple.expect("THAT BASE IS NOT IN USE")


@pytest.mark.rule("5.4a", "5.4b", "5.4c", "6.4a", "R6", "R92")
@pytest.mark.parametrize(("side", "phase"), [("usaaf", 1), ("luftwaffe", 3)])
def test_each_industry_lists_its_cities_and_then_its_two_totals(side, phase):
    apple = briefing(side, phase=phase)
    held = {c["name"] for c in table("cities") if phase == 1 or c["region"] == "R"}
    for industry in range(12):
        war.set_word(apple, "effective", industry, 30 * industry + 1)
    apple.type("4M@")
    index = lines(apple)
    for industry, row in enumerate(table("industries")):
        plants = [(PLANTS[n]["city"], PLANTS[n][f"level_{phase}"]) for n in war.plants_of(industry)]
        total = sum(level for _, level in plants)
        totals = f"{total if industry == AIRCRAFT else 30 * industry + 1}/{total}"
        barred = " BARRED" * (side == "usaaf" and row["class"] in "CFG")
        assert f"({row['class']}) {row['name'].upper()} {totals}{barred}" in index
        apple.press(row["class"])
        assert listed(apple) == [f"{CITY[c] + 1} {c} {level}" for c, level in plants if c in held]
        assert lines(apple, slice(20, 21)) == [f"TOTAL {totals}"]
        apple.press("ESC")


@pytest.mark.rule("5.4d", "R7")
def test_adjusted_levels_read_100_until_the_first_night():
    apple = briefing("usaaf", phase=3)
    apple.press("4")
    adjusted = re.findall(r"(\d+)/", " ".join(lines(apple)))
    assert adjusted[:AIRCRAFT] == ["100"] * 9 + ["1000"]
    apple.expect("FIRST WORKED OUT TONIGHT")
    apple.poke("days_played", 1, 1)
    apple.press("ESC")
    apple.press("4")
    apple.expect_not("FIRST WORKED OUT TONIGHT")


@pytest.mark.parametrize(
    ("side", "keys"), [("usaaf", "51\n"), ("luftwaffe", "51\n"), ("luftwaffe", "625\n1\n")]
)
def test_a_watcher_may_read_but_not_give_orders(new_game, side, keys):
    apple = open_briefing(new_game(players="computer"), side)
    apple.expect("WATCHING")
    before = war.state(apple)
    apple.type(keys)
    apple.expect("THE COMPUTER GIVES THIS SIDE'S ORDERS")
    assert war.state(apple) == before


def test_escape_takes_a_watcher_back_to_the_pause(new_game):
    apple = new_game(players="computer")
    apple.poke("pause_is_wanted", 0x80)
    apple.start("OfferToSave")
    apple.press("U")
    apple.wait("USAAF MORNING BRIEFING")
    apple.press("ESC")
    apple.expect("GAME PAUSED")


@pytest.mark.parametrize(
    ("side", "keys"),
    [
        *(("usaaf", keys) for keys in ("1", "3", "31", "4", "4A", "4L", "5", "5L", "51\n")),
        *(("luftwaffe", keys) for keys in ("1", "6", "625\n", "7", "73\n")),
    ],
)
def test_a_page_is_complete_within_a_tenth_of_a_second(side, keys):
    apple = briefing(side, phase=3)
    apple.write("last_raid_kind", [war.AIRCRAFT] * 26)
    apple.write("last_raid_target", [war.plants_of(AIRCRAFT)[-1]] * 26)
    apple.write("report_bombers_low", [99] * 6 * 26)
    apple.type(keys[:-1])
    apple.settle()
    apple.type(keys[-1])
    start = apple.cycles
    apple.run_to("GetKey")
    assert apple.cycles - start <= A_TENTH_OF_A_SECOND
