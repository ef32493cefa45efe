import pytest

from support.game import table
from usaaf.emu import CYCLES_PER_SECOND

PAGE = 17


def first_id(apple):
    return int(apple.screen()[3][:3])


def test_a_long_list_pages_forward_and_back_and_ends(apple):
    apple.start("ShowFlak")
    apple.expect("1/7")
    for key, top in [("LEFT", 1), ("SPACE", 18), ("RIGHT", 35), ("RETURN", 52), ("LEFT", 35)]:
        apple.press(key)
        assert first_id(apple) == top
    apple.press("X")
    assert first_id(apple) == 35
    apple.type("    ")
    apple.expect("7/7")
    assert [row.strip() for row in apple.screen()[3 + len(table("cities")) % PAGE : 20]] == [
        ""
    ] * 12


def test_an_empty_list_says_so(apple):
    apple.write("unit_base", [0xFF] * 220)
    apple.start("ShowGruppen")
    apple.expect("NONE")


@pytest.mark.parametrize("screen", ["ShowFlak", "ShowGruppen", "ShowAirfields", "ShowWeather"])
def test_every_page_is_drawn_within_a_tenth_of_a_second(new_game, screen):
    apple = new_game(phase=3)
    start = apple.cycles
    apple.start(screen)
    while True:
        apple.run_to("GetKey")
        assert apple.cycles - start <= CYCLES_PER_SECOND / 10
        if "SPACE MORE" not in apple.machine.text()[23]:
            break
        start = apple.cycles
        apple.press("SPACE")
