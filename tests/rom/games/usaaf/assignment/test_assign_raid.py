"""Assign Raid (manual 7.1), by keys."""

import random

import pytest

from support.game import NONE, month_number, place, plant, plants, table, unit
from support.raids import (
    ENGLAND,
    ESC,
    ITALY,
    MENU,
    assert_lawful,
    at_menu,
    city_id,
    loaded,
    open_menu,
    raids,
    square_of,
    steer,
)

HOME = (10, 6)
BERLIN, HAMM, ESSEN = city_id("BERLIN"), city_id("HAMM"), city_id("ESSEN")
B17G = "22\n1\n\n"  # 91BG
P47D = "16\n67\n\n"  # 4FG
TO_BERLIN = f"1A1J{BERLIN}\n\nX\n"  # as far as the bombers
TO_HAMM = f"1A1A{HAMM}\n\nX\n"
BERLIN_RAID = TO_BERLIN + B17G + "\n\n22\n700\n "
SITE = next((row["x"], row["y"]) for row in table("airfields") if (row["x"], row["y"]) == (15, 7))


@pytest.fixture
def apple():
    return at_menu()


def listed_ids(apple):
    """The first column of every page of a list."""
    found = []
    for _ in range(4):
        rows = [row.split() for row in apple.screen()[3:20]]
        found += [int(row[0]) for row in rows if row and int(row[0]) not in found]
        apple.press("SPACE")
    return found


@pytest.mark.rule("4.3a", "7.3a")
def test_the_menu_has_the_manuals_four_items(apple):
    for item in ("(1) ASSIGN RAID", "(2) EXAMINE RAID", "(3) WEATHER REPORT", "(4) MAP DISPLAY"):
        apple.expect(item)
    apple.write("forecast", [11, 22, 33, 44, 55, 66])
    apple.press("3")
    for cloud in (11, 22, 33, 44, 55, 66):
        apple.expect(f"{cloud}%")


def test_escape_does_not_end_the_phase(apple):
    apple.type(ESC + "1")
    apple.expect("LETTER FOR THE NEW RAID")


@pytest.mark.rule("7.1h", "7.1i", "7.1l", "7.1o", "7.1t")
def test_a_city_raid_is_asked_the_questions_in_the_manuals_order(apple):
    apple.press("1")
    for question, answer in [
        ("LETTER FOR THE NEW RAID", "K"),
        ("FROM WHICH BASE", "1"),
        ("WHICH TYPE OF TARGET", "J"),
        ("ID OF THE TARGET CITY", f"{BERLIN}\n"),
        ("SECONDARY'S ID", f"{city_id('LEIPZIG')}\n"),
        ("OFFSET POINT", "1177X"),
        ("SHUTTLE TO A DIFFERENT BASE", "N"),
        ("BOMBER TYPE", "22\n1\n2\n\n24\n34\n\n\n"),
        ("FIGHTER TYPE", P47D + "\n"),
        ("ALTITUDE IN", "22\n"),
        ("DEPARTURE TIME", "610\n"),
    ]:
        apple.expect(question)
        apple.type(answer)
    assert raids(apple)["K"][:-1] == (
        *("J", ENGLAND, ENGLAND, plant("BERLIN", "J"), plant("LEIPZIG", "J")),
        *((26, 7), (24, 5), 22, 610),
        (unit("91BG"), unit("92BG"), unit("392BG"), unit("4FG")),
    )


@pytest.mark.rule("7.1a")
def test_a_letter_serves_one_raid(apple):
    apple.type(BERLIN_RAID + "1A")
    apple.expect("THAT LETTER IS IN USE")
    apple.type("7\n^")
    apple.expect("LETTER FOR THE NEW RAID")
    apple.type("\n")
    apple.expect("RAID B: ORIGIN")
    apple.type(ESC + "Z")
    apple.expect("RAID Z: ORIGIN")


@pytest.mark.rule("7.1b", "7.1c", "R76")
@pytest.mark.parametrize(
    ("month", "usable"),
    [(month_number(1943, 9), "134"), (month_number(1943, 10), "12")],
)
def test_only_the_bases_in_use_are_offered_or_accepted(month, usable):
    apple = at_menu(phase=1)
    apple.poke("month", month)
    apple.type("1A")
    for key, row in zip("1234", table("bases"), strict=True):
        assert apple.shows(f"({key}) {row['name']}") == (key in usable)
        apple.type("05" + key)
        if key in usable:
            apple.expect("TARGET TYPE")
            apple.type(ESC)
        else:
            apple.expect("THAT BASE IS NOT IN USE")


@pytest.mark.rule("7.1d")
def test_the_target_types_have_the_manuals_letters(apple):
    apple.type("1A1R0")
    names = [row["name"].upper() for row in table("industries")]
    names += ["OVERLORD", "FLAK", "AIRFIELD", "FEINT", "DEEP ESCORT"]
    for letter, name in zip("ABCDEFGHIJKLMNOPQ", names, strict=True):
        apple.expect(f"({letter}) {name}")
    overlord = sum(row["level_2"] for row in plants() if "overlord" in row["flags"])
    assert apple.screen()[3 + 12].split()[-1] == str(overlord)


@pytest.mark.rule("7.1e", "R8")
@pytest.mark.parametrize("letter", "ABCDEFGHIJKLM")
def test_each_type_lists_the_cities_that_have_it(apple, letter):
    apple.write("industry_allowed", [0x80] * 12)
    apple.type("1A1" + letter)
    rows = [
        row
        for row in plants()
        if (row["class"] == letter or (letter == "M" and "overlord" in row["flags"]))
        and row["city"] != "NAPLES"
    ]
    assert listed_ids(apple) == [city_id(row["city"]) for row in rows]


def test_a_city_is_listed_with_its_level_range_forecast_and_raids(apple):
    apple.write("forecast", [11, 22, 33, 44, 55, 66])
    apple.type(BERLIN_RAID + "1B1J ")
    row = next(row for row in apple.screen() if "BERLIN" in row)
    level = str(plants()[plant("BERLIN", "J")]["level_2"])
    assert row.split() == [str(BERLIN), "BERLIN", level, "16", "22%", "A"]


@pytest.mark.rule("R77")
def test_a_captured_city_is_no_target():
    apple = at_menu(phase=3)
    apple.type(f"1A1A\n{city_id('PARIS')}\n")
    apple.expect("NOT ON THE LIST")
    apple.expect_not("PARIS")
    apple.type(ESC + "N" + steer(HOME, square_of("CALAIS")) + "X")
    apple.expect("THE ALLIES HOLD THIS SQUARE")


@pytest.mark.rule("7.1f", "7.1g", "R95")
@pytest.mark.parametrize(
    ("kind", "square", "wrong", "reason"),
    [
        ("N", square_of("CALAIS"), SITE, "ONLY IN A CITY"),
        ("O", SITE, square_of("CALAIS"), "NO AIRFIELD SITE"),
    ],
)
def test_flak_is_in_cities_and_airfields_on_sites(apple, kind, square, wrong, reason):
    apple.type(f"1A1{kind}" + steer(HOME, wrong) + "X")
    apple.expect(reason)
    apple.type(steer(wrong, square) + "XX" + ("\n\n" if kind == "O" else ""))
    apple.type(P47D + "\n12\n600\n")
    raid = raids(apple)["A"]
    assert raid.square == raid.offset == square
    row = table("cities" if kind == "N" else "airfields")[raid.target]
    assert (row["x"], row["y"]) == square


@pytest.mark.rule("7.1f", "7.1g", "7.1j", "R45")
def test_a_feint_of_fighters_goes_to_any_square_at_any_range(apple):
    apple.type("1A2P" + steer((30, 30), (0, 0)) + "XX\n\n16\n64\n\n\n30\n600\n")
    raid = raids(apple)["A"]
    assert (raid.base, raid.square, raid.offset, raid.target) == (ITALY, (0, 0), (0, 0), NONE)


@pytest.mark.rule("7.1h", "R45")
def test_the_secondary_is_another_city_of_the_same_type(apple):
    apple.type(f"1A1B{city_id('SCHWEINFURT')}\n{HAMM}\n")
    apple.expect("NOT ON THE LIST")
    apple.type(f"{city_id('SCHWEINFURT')}\n")
    apple.expect("THAT IS THE PRIMARY TARGET")
    assert city_id("SCHWEINFURT") not in listed_ids(apple)
    row = next(row for row in apple.screen() if "STUTTGART" in row)
    assert row.split()[3] == "3"  # squares apart


@pytest.mark.rule("7.1k", "R10")
def test_a_shuttle_raid_holds_heavy_bombers_alone(apple):
    apple.type(f"1A1A{HAMM}\n\nX93")
    apple.expect("THAT BASE IS NOT IN USE")
    apple.type("2\n")
    apple.expect("ONLY HEAVY BOMBERS MAY SHUTTLE")
    apple.type(B17G + "\n")
    apple.expect("ALTITUDE IN")
    apple.type("20\n600\n")
    apple.expect("ENGLAND, SHUTTLING TO ITALY")
    assert raids(apple)["A"].landing_base == ITALY


@pytest.mark.rule("7.1l", "R34")
def test_every_group_at_a_base_may_join_one_raid(apple):
    for group in range(106):
        apple.poke("unit_base", ENGLAND, group)
        apple.poke("unit_type", 22 if group < 62 else 16, group)
        apple.poke("unit_serviceable", 48, group)
    apple.type(TO_BERLIN + "22\nA\n\n16\nA\n\n22\n600\n")
    apple.expect(f"{62 * 48} IN 62 GROUPS")
    apple.expect(f"{44 * 48} IN 44 GROUPS")
    assert len(raids(apple)["A"].groups) == 106


def test_a_second_entry_takes_a_group_out_again(apple):
    apple.type(TO_BERLIN + "21\nZ")
    apple.expect("BOMBER TYPE")
    apple.type("22\n1\n2\n1\nZ17\n")
    apple.expect("THAT GROUP IS NOT ON THE LIST")
    assert raids(apple)["A"].groups == (unit("92BG"),)
    apple.type(ESC)
    assert apple.screen()[3].split() == ["22", "B17G", "21", "1", "28", "31", "16"]


def test_fighter_types_show_how_far_they_reach(apple):
    apple.type("1A1Q")
    for row in (row.split() for row in apple.screen()[3:6]):
        data = table("aircraft")[int(row[0]) - 1]
        assert int(row[-1]) == data["fuel_limit"] * data["speed"] // 33


@pytest.mark.rule("7.1n")
def test_a_group_needs_ten_serviceable_aircraft(apple):
    apple.write("unit_serviceable", [9, 10])
    apple.type(TO_BERLIN + "22\n1\n")
    apple.expect("A GROUP NEEDS 10 SERVICEABLE AIRCRAFT")
    apple.expect("UNFIT")
    apple.type("A")
    assert raids(apple)["A"].groups[:2] == (1, 2)


@pytest.mark.rule("R43")
def test_a_group_flies_one_raid_a_day(apple):
    apple.type(BERLIN_RAID + TO_BERLIN.replace("A", "B", 1) + "22\n1\n")
    apple.expect("THAT GROUP ALREADY FLIES TODAY")


@pytest.mark.rule("R43")
def test_an_industry_needs_bombers_and_every_raid_a_group(apple):
    apple.type(f"1A1J{ESSEN}\n\nX\n\n")
    apple.expect("THIS TARGET NEEDS A BOMBER GROUP")
    apple.type(ESC * 5 + f"A{HAMM}\n\nX\n\n\n")
    apple.expect("A RAID NEEDS AT LEAST ONE GROUP")


@pytest.mark.rule("7.1q", "R45")
def test_fighters_alone_may_be_sent_to_bomb_at_any_depth(apple):
    apple.type(f"1A1A{city_id('BERLIN')}\n{city_id('POSEN')}\nX\n\n" + P47D + "\n12\n600\n ")
    raid = raids(apple)["A"]
    assert (raid.bombers, raid.range, raid.secondary) == (0, 16, plant("POSEN", "A"))


@pytest.mark.rule("R45")
def test_bombers_reach_49_squares():
    apple = at_menu(phase=1)
    apple.type(f"1A4A{city_id('PARIS')}\n")
    apple.expect("BOMBERS REACH ONLY 49 SQUARES")
    apple.type(ESC * 2 + f"1J{BERLIN}\n\n" + "3" * 17 + "X")  # 33.5 out and 17 back
    apple.expect("BOMBERS REACH ONLY 49 SQUARES")
    assert raids(apple)["A"].offset == (26, 7)
    apple.type("73" + "7" + "15X")
    apple.expect("SHUTTLE TO")
    assert raids(apple)["A"].range == 48
    apple.type(ESC * 4 + "P" + steer(HOME, (47, 31)) + "X" + "X\n21\n1\n")
    assert (raids(apple)["A"].range, raids(apple)["A"].groups) == (49, (0,))
    apple.type(ESC * 3 + "11X\n21\n1\n")
    apple.expect("BOMBERS REACH ONLY 49 SQUARES")


@pytest.mark.rule("7.1m", "7.1p", "7.1t", "7.1x", "R46")
def test_a_deep_escort_names_its_raid_and_leaves_no_earlier(apple):
    apple.type(BERLIN_RAID + "1B1Q")
    apple.expect("FIGHTER TYPE")
    apple.type(P47D + "\n\nC")
    apple.expect("NO RAID HAS THAT LETTER")
    apple.type("B")
    apple.expect("A DEEP ESCORT CANNOT BE ESCORTED")
    apple.type("A24\n650\n")
    apple.expect("MAY NOT LEAVE BEFORE ITS RAID")
    apple.expect("LIMITS: 0700 TO 1700")
    apple.type("700\n 1C1Q16\n68\n\n\nA23\n1100\n")
    apple.expect("RAID A, TO BERLIN")
    assert [(raid.target, raid.altitude, raid.departure) for raid in raids(apple).values()][1:] == [
        (0, 24, 700),
        (0, 23, 1100),
    ]


@pytest.mark.rule("7.1u", "7.1v", "R44")
@pytest.mark.parametrize(
    ("keys", "limit"),
    [
        (TO_BERLIN + B17G + "\n" + P47D + "\n", 31),
        (TO_BERLIN + B17G + "24\n34\n\n\n\n", 24),
        (TO_HAMM + B17G + "\n\n", 24),
        (f"1A1M{city_id('LILLE')}\n\nX\n" + B17G + "\n\n", 24),
        ("1A1N" + steer(HOME, square_of("CALAIS")) + "XX" + P47D + "\n", 24),
        ("1A1O" + steer(HOME, SITE) + "XX\n\n" + P47D + "\n", 24),
        ("1A1PXX\n\n" + P47D + "\n", 40),
    ],
    ids=["B17G", "B24J", "railyard", "Overlord", "flak", "airfield", "feint"],
)
def test_the_altitude_limits_are_shown_and_enforced(apple, keys, limit):
    apple.type(keys)
    apple.expect(f"LIMITS: 1 TO {limit} ")
    for wrong in (0, limit + 1, 256 + limit, 1000 * limit + 1):
        apple.type(f"{wrong}\n")
        apple.expect("OUTSIDE THE LIMITS")
    for right, altitude in ((1, 1), (limit, limit), (1000 * limit, limit)):
        apple.type(f"{right}\n")
        apple.expect(f"ALTITUDE  {altitude}000 FEET")
        apple.type(ESC)


@pytest.mark.rule("7.1w", "R44")
@pytest.mark.parametrize("time", [600, 1350, 1700])
def test_departure_is_from_600_to_1700_in_tens_of_minutes(apple, time):
    apple.type(TO_BERLIN + B17G + "\n\n22\n")
    for wrong in (550, 1710, 4900, 0):
        apple.type(f"{wrong}\n")
        apple.expect("RAIDS DEPART FROM 600 TO 1700")
    for wrong in (601, 660):
        apple.type(f"{wrong}\n")
        apple.expect("GIVE A TIME SUCH AS")
    apple.type(f"{time}\n")
    assert raids(apple)["A"].departure == time


@pytest.mark.rule("11.5a")
@pytest.mark.parametrize("letter", "CFG")
def test_three_industries_are_barred_at_first(letter):
    apple = at_menu(phase=1)
    apple.type("1A1" + letter)
    apple.expect("MAY NOT BE ATTACKED YET")
    assert not raids(apple)


@pytest.mark.rule("11.6b", "11.6c", "R78")
class TestAPoliticalTarget:
    @pytest.fixture
    def apple(self):
        apple = loaded(campaign=True)
        apple.poke("political_target", apple.constant("TARGET_OVERLORD"))
        return open_menu(apple)

    def test_it_bars_other_industries_to_england(self, apple):
        apple.expect("POLITICAL TARGET: OVERLORD")
        apple.type("1A1J")
        apple.expect("ENGLAND'S BOMBERS MUST HIT OVERLORD")
        apple.type(f"A{city_id('LILLE')}\n\nX\n22\nA")
        apple.expect("ENGLAND'S BOMBERS MUST HIT OVERLORD")
        assert not raids(apple)["A"].groups

    @pytest.mark.parametrize(
        "keys",
        [
            f"1A1M{city_id('LILLE')}\n\nX\n" + B17G + "\n",
            "1A1O" + steer(HOME, SITE) + "XX\n" + B17G + "\n",
            "1A1PXX\n" + B17G + "\n",
            "1A1N" + steer(HOME, square_of("CALAIS")) + "XX" + P47D,
            TO_HAMM + "\n" + P47D,
            f"1A2J{city_id('VIENNA')}\n\nX\n22\n17\n\n\n",
        ],
        ids=["itself", "airfield", "feint", "flak", "fighters", "Italy"],
    )
    def test_it_leaves_these_open(self, apple, keys):
        apple.type(keys + "\n20\n600\n ")
        apple.expect("RAIDS ASSIGNED: 1")


def test_escape_goes_back_one_question_and_at_last_leaves_no_raid(apple):
    apple.type(TO_BERLIN + B17G + "\n" + P47D + "\n22\n")
    for question, groups in [
        ("ALTITUDE IN", 2),
        ("FIGHTER TYPE", 2),
        ("BOMBER TYPE", 1),
        ("SHUTTLE TO", 0),
        ("OFFSET POINT", 0),
        ("SECONDARY'S ID", 0),
        ("ID OF THE TARGET CITY", 0),
        ("WHICH TYPE OF TARGET", 0),
        ("FROM WHICH BASE", 0),
        ("LETTER FOR THE NEW RAID", 0),
        (MENU, 0),
    ]:
        apple.type(ESC)
        apple.expect(question)
        assert 106 - apple.read("group_raid", 106).count(NONE) == groups
    assert not raids(apple)


def test_reset_keeps_finished_raids_and_drops_a_half_made_one(new_game):
    apple = new_game(strict=True)
    apple.press("SPACE")
    apple.wait("BRIEFING")
    apple.press("C")
    apple.wait(MENU)
    apple.type(BERLIN_RAID + TO_HAMM.replace("A", "B", 1) + "22\nA")
    apple.press("RESET")
    apple.wait("RAIDS ASSIGNED: 1")
    assert_lawful(apple)


def test_with_nothing_left_to_fly_the_lists_are_empty(apple):
    apple.write("unit_base", [NONE] * 106)
    apple.type(TO_HAMM)
    apple.expect("NONE")
    apple.type("\n\n")
    apple.expect("A RAID NEEDS AT LEAST ONE GROUP")


@pytest.mark.rule("R96")
def test_no_screen_depends_on_flak(apple):
    keys = "1A1J" + f"{BERLIN}\n\nLX\n" + B17G + "\n\n22\n700\n 4L" + ESC
    start = apple.snapshot()

    def screens():
        return [apple.press(key) or apple.screen() for key in keys]

    before = screens()
    apple.restore(start)
    for name in ("heavy_flak", "light_flak"):
        apple.poke(name, 7, place("cities", "BERLIN"))
    assert screens() == before


@pytest.mark.parametrize("seed", range(4))
def test_stray_keys_leave_only_lawful_raids(seed):
    apple = at_menu(phase=1 + seed % 3)
    chance = random.Random(seed)
    answers = [
        *("1", "1", "2", "3", "\n", "\n", "\n", "\n", "X", "X", "A", "A", "Q", "P", "O", "J", ESC),
        *("22\nA\n", "21\nA\n", "16\nA\n", "15\n67\n\n", f"{HAMM}\n", "20\n", "800\n", "Y", " "),
    ]
    for _ in range(500):
        apple.type(chance.choice(answers))
        if apple.shows(MENU):
            assert_lawful(apple)
    assert raids(apple)


def test_a_citys_row_names_the_first_five_raids_already_bound_there(apple):
    for group in range(1, 7):
        apple.type(f"1\n1J{BERLIN}\n\nX\n22\n{group}\n\n\n\n22\n700\n ")
    assert len(raids(apple)) == 6
    apple.type("1\n1J")
    while not apple.shows("BERLIN"):
        apple.press("SPACE")
    assert next(row for row in apple.screen() if "BERLIN" in row).split()[-1] == "ABCDE"
