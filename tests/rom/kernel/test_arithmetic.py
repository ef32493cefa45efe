import random

import pytest

EDGES = [0, 1, 2, 127, 128, 255, 256, 257, 0x7FFF, 0x8000, 0xFFFF, 0x10000, 0xFF00FF, 0xFFFFFFFF]
WORD = 1 << 16
LONG = 1 << 32


def numbers(limit, count):
    dice = random.Random(limit)
    spread = (dice.getrandbits(dice.randint(1, 32)) % limit for _ in range(count))
    return [edge for edge in EDGES if edge < limit] + list(spread)


def apply(apple, routine, value, operand=0):
    apple.write("value", value.to_bytes(4, "little"))
    end = apple.call(routine, a=operand % 256, y=operand // 256, x=77)
    result = apple.number("value", 4)
    assert (end.ay, end.x) == (result % WORD, 77)
    return result


def test_multiply_gives_the_product_of_two_bytes(apple):
    for first in range(256):
        for second in (0, 1, 2, 37, 128, 254, 255, first):
            assert apple.call("Multiply", a=first, y=second).ay == first * second


@pytest.mark.parametrize(
    ("routine", "limit"), [("MultiplyValueByte", 256), ("MultiplyValue", WORD)]
)
def test_value_is_multiplied_to_32_bits(apple, routine, limit):
    for value in numbers(LONG, 30):
        for factor in numbers(limit, 15):
            assert apply(apple, routine, value, factor) == value * factor % LONG


@pytest.mark.parametrize(("routine", "limit"), [("DivideValueByte", 256), ("DivideValue", WORD)])
def test_value_is_divided_with_a_remainder(apple, routine, limit):
    for value in numbers(LONG, 30):
        for divisor in filter(None, numbers(limit, 15)):
            quotient = apply(apple, routine, value, divisor)
            assert (quotient, apple.number("remainder")) == divmod(value, divisor)


def test_value_is_added_to_and_shifted(apple):
    for value in numbers(LONG, 40):
        assert apply(apple, "ShiftValueUp", value) == value * 256 % LONG
        assert apply(apple, "ShiftValueDown", value) == value // 256
        for addend in (1, 255, 0xFFFF):
            assert apply(apple, "AddToValue", value, addend) == (value + addend) % LONG


def test_value_as_a_byte_stops_at_255(apple):
    for value in [*EDGES, 1 << 24]:
        apple.write("value", value.to_bytes(4, "little"))
        assert apple.call("ValueAsByte").a == min(value, 255)
