"""Decimal mode, in which the vectors' hundred cases for an opcode cover little."""

import pytest

from support.machines import CORES, running

CARRY, DECIMAL = 0x01, 0x08


def bcd(number):
    return int(str(number), 16)


@pytest.mark.parametrize("core", CORES)
def test_decimal_sums_and_differences_are_right_for_two_digit_numbers(core):
    machine = running("stx $10 | adc $10 | rts | stx $10 | sbc $10 | rts", core=core)
    for first in range(0, 100, 3):
        for second in range(100):
            carry = (first + second) // 2 % 2
            total = machine.call(0x0800, bcd(first), bcd(second), p=DECIMAL | carry)
            exact = first + second + carry
            assert (total.a, total.p & CARRY) == (bcd(exact % 100), exact >= 100)
            rest = machine.call(0x0805, bcd(first), bcd(second), p=DECIMAL | carry)
            exact = first - second - 1 + carry
            assert (rest.a, rest.p & CARRY) == (bcd(exact % 100), exact >= 0)


@pytest.mark.slow
@pytest.mark.parametrize("operation", ["adc", "sbc"])
def test_the_cores_agree_on_every_decimal_operand_valid_or_not(operation):
    source = f"stx $10 | {operation} $10 | rts"
    fast, reference = (running(source, core=core) for core in CORES)
    for a in range(256):
        for x in range(256):
            for p in DECIMAL, DECIMAL | CARRY:
                assert fast.call(0x0800, a, x, p=p) == reference.call(0x0800, a, x, p=p), (a, x, p)
