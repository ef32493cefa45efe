"""The human's staff, by keys."""

import pytest

from support.game import NONE, unit
from support.raids import (
    ESC,
    LIBYA,
    MENU,
    assert_lawful,
    at_menu,
    city_id,
    escorts_along,
    loaded,
    open_menu,
    raids,
    set_forecast,
    square_of,
    steer,
)

BERLIN_RAID = f"1A1J{city_id('BERLIN')}\n\nX\n22\nA\n\n\n22\n600\n "


def make_today_yesterday(apple):
    apple.settle()
    size = apple.address("last_raid_kind") - apple.address("raid_kind")
    apple.write("last_raid_kind", apple.read("raid_kind", size))
    apple.write("raid_kind", [NONE] * size)


@pytest.mark.parametrize(
    ("phase", "base", "kind", "city"),
    [(1, 1, "A", "HAMM"), (2, 2, "A", "VERONA"), (3, 1, "J", "BERLIN")],
)
def test_an_escorted_raid_on_a_chosen_city_takes_at_most_eight_keys(phase, base, kind, city):
    apple = at_menu(phase=phase)
    keys = f"R{base}{kind}{city_id(city)}\n "
    apple.type(keys)
    apple.expect(MENU)
    assert len(keys) <= 8
    assert_lawful(apple)
    strike, *escorts = raids(apple).values()
    assert (strike.kind, strike.city, strike.base) == (kind, city, base - 1)
    assert strike.bombers >= 6
    assert len(escorts) >= 2
    assert {(escort.kind, escort.target) for escort in escorts} == {("Q", 0)}


def test_the_staffs_raid_offers_city_targets_only_and_can_be_backed_out_of():
    apple = at_menu()
    apple.type("R1N")
    apple.expect("WHICH TYPE OF TARGET")
    apple.expect_not("FLAK")
    apple.type("A" + ESC * 3)
    apple.expect(MENU)
    assert not raids(apple)


def test_the_staff_says_when_it_has_no_escorts_and_never_shuttles_unasked():
    apple = at_menu(phase=1)
    apple.type(f"R4D{city_id('PLOESTI')}\n")
    apple.wait("NO FIGHTER GROUP THERE IS FIT TO GO")
    apple.type("  ")
    assert raids(apple)["A"].landing_base == LIBYA
    apple.type(f"R4D{city_id('PLOESTI')}\n")
    apple.wait("NO BOMBER GROUP THERE IS FIT TO FLY")
    assert list(raids(apple)) == ["A"]


def test_the_staff_is_bound_by_a_political_target():
    apple = at_menu(campaign=True)
    apple.poke("political_target", apple.constant("U_BOAT"))
    apple.type(f"R1A{city_id('HAMM')}\n")
    apple.wait("ENGLAND'S BOMBERS MUST HIT U-BOAT")
    assert not raids(apple)


@pytest.mark.parametrize("phase", [2, 3])
def test_planned_escorts_cover_berlin_from_coast_to_coast(phase):
    apple = at_menu(phase=phase)
    apple.type(BERLIN_RAID + "EA")
    apple.wait("ESCORTS   B:")
    assert_lawful(apple)
    strike, *escorts = raids(apple).values()
    assert all(1 <= escort.altitude - strike.altitude <= 3 for escort in escorts)
    assert all(groups >= 1 for depth, groups in escorts_along(strike, escorts) if depth >= 6)


def fighters_with(apple, letter):
    escorts = [raid for raid in raids(apple).values() if raid.kind == "Q"]
    return sum(raid.fighters for raid in escorts if raid.target == ord(letter) - ord("A"))


def test_escorts_are_planned_only_for_bombers_and_while_there_are_fighters():
    apple = at_menu()
    apple.type(BERLIN_RAID + "EA ")
    planned = raids(apple)
    for letter, reason in (("A", "NO FIGHTER GROUP THERE IS FIT"), ("B", "HAS NO BOMBERS")):
        apple.type("E" + letter)
        apple.expect(reason)
        apple.type("\n")
    assert raids(apple) == planned


def test_the_staff_adds_to_escorts_made_by_hand():
    apple = at_menu()
    apple.type(BERLIN_RAID + "1B1Q17\nA\n\nA24\n630\n ")  # every P51B
    by_hand = raids(apple)["B"]
    apple.type("EA ")
    assert raids(apple)["B"] == by_hand
    assert fighters_with(apple, "A") == 17 > by_hand.fighters


def test_raids_ordered_one_by_one_share_the_fighters():
    apple = at_menu()
    for city in ("HAMM", "COLOGNE", "BREMEN"):
        apple.type(f"R1A{city_id(city)}\n ")
    strikes = {letter: raid for letter, raid in raids(apple).items() if raid.bombers}
    assert len(strikes) == 3
    for letter, raid in strikes.items():  # England has 17 fighter groups and 29 of bombers
        assert fighters_with(apple, letter) == pytest.approx(17 * raid.bombers / 29, abs=1.5)


def test_the_first_raid_escorted_leaves_fighters_for_the_second():
    apple = at_menu()
    hamm = f"1B1A{city_id('HAMM')}\n\nX\n24\nA\n\n\n20\n600\n "
    apple.type(BERLIN_RAID + hamm + "EB EA ")
    assert [raids(apple)[letter].bombers for letter in "AB"] == [22, 7]
    assert [fighters_with(apple, letter) for letter in "AB"] == [12, 5]  # of England's 17


def test_a_draft_adds_to_the_players_raids_and_draws_no_dice():
    apple = at_menu()
    set_forecast(apple, 20)
    apple.type(f"1A1J{city_id('BERLIN')}\n\nX\n22\n1\n\n\n\n22\n600\n ")
    own, dice = raids(apple)["A"], apple.read("random_state", 4)
    types = apple.read("unit_type", 106)
    apple.type("D")
    apple.wait("WHICH RAID TO EXAMINE OR CANCEL")
    assert_lawful(apple)
    assert raids(apple)["A"] == own
    assert sum(raid.bombers for raid in raids(apple).values()) > 20
    assert (apple.read("random_state", 4), apple.read("unit_type", 106)) == (dice, types)


def test_a_draft_uses_the_few_bombers_that_the_player_left():
    apple = at_menu()
    set_forecast(apple, 20)
    apple.type(BERLIN_RAID + "D")
    apple.wait("WHICH RAID TO EXAMINE OR CANCEL")
    assert sum(raid.base == 0 and raid.bombers > 0 for raid in raids(apple).values()) >= 2


def test_repeating_everything_gives_yesterdays_orders_again():
    apple = at_menu(phase=3)
    set_forecast(apple, 20)
    apple.type("1Z1N" + steer((10, 6), square_of("ROTTERDAM")) + "X1X16\n68\n\n\n9\n900\n D")
    apple.wait("WHICH RAID TO EXAMINE OR CANCEL")
    yesterday = raids(apple)
    make_today_yesterday(apple)
    apple.type(ESC + "Y\n")
    apple.wait("WHICH RAID TO EXAMINE OR CANCEL")
    assert raids(apple) == yesterday


class TestRepeatingOneRaid:
    @pytest.fixture
    def apple(self):
        apple = at_menu()
        apple.type(BERLIN_RAID + "1B1Q16\nA\n\nA24\n630\n ")
        make_today_yesterday(apple)
        apple.poke("report_bomber_groups", 22)
        return apple

    def test_it_takes_a_free_letter_its_escorts_and_the_groups_that_can_fly(self, apple):
        apple.poke("unit_serviceable", 9, unit("92BG"))
        apple.type("1A1PXX\n22\n1\n\n\n\n20\n600\n Y")
        assert apple.screen()[3].split() == ["A", "BERLIN", "J", "ENGLAND", "22", "0600", "22", "0"]
        apple.type("A")
        apple.expect("RAID B: ARMAMENTS")
        today = raids(apple)
        assert today["B"].groups == raids(apple, "last_")["A"].groups[2:]
        assert (today["C"].kind, today["C"].target, today["C"].departure) == ("Q", 1, 630)

    @pytest.mark.parametrize(
        ("keys", "reason"),
        [
            ("YC", "NO RAID HAD THAT LETTER"),
            ("YB", "AN ESCORT IS REPEATED WITH ITS RAID"),
            ("YA YA", "NONE OF ITS GROUPS IS FREE AND FIT"),
            ("YA Y\n", "NONE OF THEM CAN BE FLOWN AGAIN"),
        ],
    )
    def test_it_says_why_it_cannot(self, apple, keys, reason):
        apple.type(keys)
        apple.wait(reason)
        assert_lawful(apple)

    def test_it_is_checked_like_any_order(self, apple):
        apple.poke("political_target", apple.constant("U_BOAT"))
        apple.type("YA")
        apple.expect("ENGLAND'S BOMBERS MUST HIT U-BOAT (I)")
        assert not raids(apple)


def test_repeating_everything_counts_the_raids_left_out():
    apple = at_menu()
    apple.type(BERLIN_RAID + f"R2A{city_id('LINZ')}\n ")
    apple.wait(MENU)
    make_today_yesterday(apple)
    apple.poke("political_target", apple.constant("U_BOAT"))
    apple.type("Y\n")
    apple.expect("1 LEFT OUT")
    apple.press("SPACE")
    apple.expect("LINZ")
    apple.expect_not("BERLIN")


def test_the_staff_does_not_stand_down_over_raids_that_are_assigned():
    apple = open_menu(loaded())
    apple.type(f"R1B{city_id('SCHWEINFURT')}\n W")
    apple.expect("FIRST FLY OR CANCEL THE RAIDS ASSIGNED")
    apple.press("SPACE")
    apple.expect(MENU)
    assert apple.peek("standing_down") == 0


def test_escorts_for_an_unused_letter_are_refused_as_that():
    apple = open_menu(loaded())
    apple.type("EK")
    apple.expect("NO RAID HAS THAT LETTER")


def test_days_pass_without_a_key_while_standing_down(new_game):
    apple = new_game(campaign=True)
    apple.poke("skip_messages", apple.constant("SKIP_ALWAYS"))
    apple.press("SPACE")
    apple.wait("BRIEFING")
    apple.press("C")
    apple.wait(MENU)
    apple.write("weather_swing", [90] * 6)  # a long bad spell
    apple.press("W")
    apple.wait("STANDING DOWN")
    apple.wait("USAAF MORNING BRIEFING", within=3000)
    apple.press("C")
    apple.wait(MENU)
    assert apple.number("days_played") >= 2
    assert max(apple.read("forecast", 2)) <= 50
    assert apple.number("bomber_sorties") == 0
