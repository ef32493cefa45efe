"""Checks of the order routines that the screens never let a player reach."""

import pytest

from support.game import plant, unit
from support.raids import ENGLAND, ITALY, loaded, raids


def opened(kind):
    apple = loaded()
    for order, argument in (("OpenRaid", 0), ("SetOrigin", ENGLAND), ("SetTargetKind", kind)):
        assert not apple.call(order, a=argument).carry
    return apple


def refusal(apple, order, **registers):
    result = apple.call(order, **registers)
    assert result.carry
    return apple.read(result.ay, 40).split(b"\0")[0].decode()


def kind(letter):
    return ord(letter) - ord("A")


@pytest.mark.rule("7.1m", "7.1k", "R43")
@pytest.mark.parametrize("letter", "NQ")
def test_flak_raids_and_deep_escorts_take_no_bombers_and_so_no_shuttle(letter):
    apple = opened(kind(letter))
    assert "MAY NOT FLY" in refusal(apple, "AddGroup", x=unit("91BG"))
    assert "ONLY HEAVY BOMBERS" in refusal(apple, "SetLandingBase", a=ITALY)
    assert not apple.call("SetLandingBase", a=ENGLAND).carry
    assert not raids(apple)["A"].groups


@pytest.mark.rule("7.1k", "R10")
def test_fighters_may_not_join_a_shuttle_raid():
    apple = opened(kind("P"))
    apple.call("SetLandingBase", a=ITALY)
    assert "ONLY HEAVY BOMBERS" in refusal(apple, "AddGroup", x=unit("4FG"))


def test_a_group_must_be_at_the_origin():
    assert "NOT AT THIS BASE" in refusal(opened(kind("P")), "AddGroup", x=unit("2BG"))


@pytest.mark.rule("R8")
@pytest.mark.parametrize("order", ["SetTargetPlant", "SetSecondary"])
@pytest.mark.parametrize(
    ("letter", "target"),
    [("M", plant("HAMM", "A")), ("B", plant("NAPLES", "A")), ("B", plant("LILLE", "C")), ("P", 0)],
)
def test_a_plant_must_be_of_the_raids_type(order, letter, target):
    assert "NO SUCH TARGET" in refusal(opened(kind(letter)), order, a=target)
