import pytest

from usaaf.emu import CYCLES_PER_SECOND


def printed(apple, routine, **registers):
    apple.call("ClearScreen")
    apple.call("ClearRow", a=0)
    apple.call(routine, **registers)
    return apple.machine.text()[0].rstrip()


def ask_number(apple, keys):
    apple.call("ClearScreen")
    apple.start("AskNumber")
    for key in keys:
        apple.press(key)
    return apple.screen()[0].rstrip(), apple.number("entry")


@pytest.mark.parametrize("number", [0, 9, 10, 99, 100, 255, 256, 1000, 9999, 65535])
def test_numbers_print_in_decimal(apple, number):
    assert printed(apple, "PrintWord", a=number % 256, y=number // 256) == str(number)


def test_text_past_the_right_edge_is_dropped(apple):
    apple.call("ClearScreen")
    apple.call("GoToRow", a=23)  # a screen hole follows this row
    apple.poke("text_column", 38)
    page = apple.read(0x400, 0x400)
    apple.call("PrintWord", a=0xFF, y=0xFF)
    changed = [n for n, byte in enumerate(apple.read(0x400, 0x400)) if byte != page[n]]
    assert changed == [0x3F6, 0x3F7]


@pytest.mark.parametrize("rub_out", ["LEFT", "\x7f"])
def test_the_left_arrow_and_delete_correct_a_number(apple, rub_out):
    assert ask_number(apple, [rub_out, *"129", rub_out, "5", "RETURN"]) == ("125", 125)


@pytest.mark.parametrize(
    ("keys", "shown"), [("65536", "6553"), ("0000012", "00000"), ("4X 2", "42")]
)
def test_a_key_that_cannot_be_part_of_a_number_is_ignored(apple, keys, shown):
    assert ask_number(apple, [*keys, "RETURN"]) == (shown, int(shown))


def test_small_letters_read_as_capitals(apple):
    apple.machine.offer_key(ord("q"))
    assert apple.call("GetKey").a == ord("Q")


def test_a_wait_takes_its_time_unless_a_key_is_waiting(apple):
    assert apple.call("WaitHundredths", a=50).cycles == pytest.approx(
        CYCLES_PER_SECOND / 2, rel=0.01
    )
    apple.machine.offer_key(ord(" "))
    assert apple.call("WaitHundredths", a=50).cycles < 50
