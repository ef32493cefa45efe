"""Examine Raid and the Map Display (manual 7.2, 7.4), by keys."""

import pytest

from support.game import NONE, plant, plants, unit
from support.raids import ESC, MENU, at_menu, city_id, raids, square_of, steer

BERLIN_RAID = f"1A1J{city_id('BERLIN')}\n58\n1111X\n22\n1\n\n24\n34\n\n\n16\n67\n\n\n22\n700\n "


def escort(letter, group, of="A"):
    return f"1{letter}1Q16\n{group}\n\n\n{of}24\n730\n "


@pytest.fixture
def apple():
    return at_menu()


@pytest.mark.rule("7.2a", "R35", "R43")
def test_a_raid_shows_its_range_by_the_offset_and_its_slowest_speed_and_climb(apple):
    apple.type(BERLIN_RAID + "2")
    assert apple.screen()[3].split() == ["A", "BERLIN", "J", "ENGLAND", "22", "0700", "2", "1"]
    apple.type("A")
    apple.expect(f"TARGET    BERLIN, LEVEL {plants()[plant('BERLIN', 'J')]['level_2']}")
    apple.expect("SECONDARY LEIPZIG")
    apple.expect("OFFSET    26,3")
    apple.expect("RANGE     21 SQUARES")  # 17.5 to the offset and 4 on
    apple.expect("SPEED     28 MILES A PULSE, CLIMB 8")  # the B17G's, and the B24J's
    apple.expect("DEPARTS   0700, OVER TARGET ABOUT 1130")  # 22 / 8 + 21 * 33 / 28 = 27.5
    bombers = sum(apple.peek("unit_serviceable", unit(name)) for name in ("91BG", "392BG"))
    apple.expect(f"BOMBERS   {bombers} IN 2 GROUPS")
    apple.expect("FIGHTERS  43 IN 1 GROUP ")
    apple.expect(" 91BG 392BG 4FG")
    apple.type("QG")
    assert [row.split()[1] for row in apple.screen()[3:6]] == ["91BG", "392BG", "4FG"]


@pytest.mark.rule("7.2b", "R46")
def test_cancelling_frees_the_groups_and_takes_the_deep_escorts_too(apple):
    feint = "1C1PXX\n\n16\n69\n\n\n20\n600\n "
    apple.type(BERLIN_RAID + escort("B", 68) + feint + escort("D", 70, of="C") + escort("E", 71))
    apple.type("2AXN")
    apple.expect("ESCORTS   B:0730 E:0730")
    assert list(raids(apple)) == list("ABCDE")
    apple.type("XY")
    assert list(raids(apple)) == list("CD")
    assert apple.read("group_raid", 106).count(NONE) == 104
    apple.type("DXY")
    assert list(raids(apple)) == ["C"]


def test_a_sheet_has_room_for_only_eight_escorts(apple):
    apple.type(BERLIN_RAID)
    for group, letter in enumerate("BCDEFGHIJ", 68):
        apple.type(escort(letter, group))
    apple.type("2A")
    apple.expect("F:0730 G:0730 H:0730 I:0730")
    apple.expect("AND MORE")


def test_an_unused_letter_cannot_be_examined(apple):
    apple.type("2")
    apple.expect("NONE")
    apple.type("A")
    apple.expect("NO RAID HAS THAT LETTER")
    apple.type("\n")
    apple.expect(MENU)


@pytest.mark.rule("7.1a", "R34")
def test_there_are_26_raids_at_most():
    apple = at_menu(phase=3)
    for group in range(1, 27):
        base = 2 if 17 <= group <= 20 else 1
        apple.type(f"1\n{base}PXX\n22\n{group}\n\n\n\n20\n600\n ")
    full = raids(apple)
    assert len(full) == 26
    apple.type("1\n")
    apple.expect("ALL 26 RAID LETTERS ARE IN USE")
    apple.expect("SPACE SHOWS MORE")
    apple.type(" ")
    apple.expect("Z SQUARE 10,6")
    apple.type(ESC + "R")
    apple.expect("ALL 26 RAID LETTERS ARE IN USE")
    apple.type(" EA")
    apple.expect("ALL 26 RAID LETTERS ARE IN USE")
    apple.type(ESC + "D")
    apple.wait("NO RAID WORTH FLYING")
    assert raids(apple) == full


@pytest.mark.rule("7.4a", "R36")
def test_keys_1_to_8_move_the_cursor_round_the_compass(apple):
    apple.type("4")
    x, y = 10, 6
    steps = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]
    for key, (across, down) in zip("12345678", steps, strict=True):
        x, y = x + across, y + down
        apple.type(key + "9")
        assert apple.screen()[20].strip() == f"{x},{y}"
    apple.type("7" * 12 + "1" * 12)
    assert apple.screen()[20].strip() == "0,0"


@pytest.mark.rule("7.4b")
def test_l_names_a_city_and_gives_its_range_from_each_base(apple):
    apple.write("forecast", [11, 22, 33, 44, 55, 66])
    apple.type("4" + steer((10, 6), square_of("BERLIN")))
    apple.expect_not("BERLIN")
    apple.type("L")
    apple.expect("BERLIN")
    apple.expect("CLOUD 22%")
    apple.expect("RANGE ENGLAND 16 ITALY 25")


def test_the_map_marks_todays_targets_and_no_longer_once_cancelled(apple):
    def picture():
        apple.type("4")
        apple.settle()
        drawn = apple.read(0x2000, 0x2000)
        apple.type(ESC)
        return drawn

    bare = picture()
    apple.type(f"1A1A{city_id('LILLE')}\n\nX\n\n16\n67\n\n\n12\n600\n ")
    assert picture() != bare
    apple.type("2AXY" + ESC)
    assert picture() == bare


@pytest.mark.parametrize(("cloud", "warned"), [(50, False), (51, True)])
def test_a_raid_warns_of_cloud_that_may_abort_it(apple, cloud, warned):
    apple.write("forecast", [cloud, 99, 99, 99, 99, 99])
    apple.type(BERLIN_RAID + "2A")
    assert apple.shows("MAY ABORT") == apple.shows("MAY ABORT: CLOUD 51% AT BASE") == warned


def test_a_deep_escort_shows_the_range_and_cloud_of_the_raid_that_it_escorts(apple):
    apple.write("forecast", [99, 33, 0, 0, 0, 0])
    apple.type(f"1A1A{city_id('LILLE')}\n\nX\n\n16\n68\n\n\n12\n600\n ")
    apple.type(BERLIN_RAID.replace("1A", "1B", 1))
    apple.type(escort("C", 69, of="B") + "2C")
    apple.expect(f"{raids(apple)['B'].range} SQUARES, CLOUD 33%")
    apple.expect_not("MAY ABORT")
