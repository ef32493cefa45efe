"""Exchanging a unit's aircraft (manual 5.5) and changing a factory's slots (5.6)."""

import pytest

from support import war
from support.game import table
from support.war import AIRCRAFT, FACTORY, FIRST_GRUPPE, TYPE

CLASS = {row["type"]: row["class"] for row in table("aircraft")}
FAMILIES = [{"ME109G", "ME109K"}, {"FW190A", "FW190D", "FW190F", "TA152H"}]
LUFTWAFFE_TYPES = list(TYPE)[:13]
KINDS = [LUFTWAFFE_TYPES, list(TYPE)[13:20], list(TYPE)[20:]]
BREMEN = war.plant("BREMEN", AIRCRAFT)


def equip(apple, unit, kind, pool=100, experience=79):
    war.set_unit(
        apple, unit, type=kind, base=0, serviceable=20, unserviceable=7, experience=experience
    )
    apple.write("pool", [pool] * 25)


def is_refused(apple, order, **registers):
    before = war.state(apple)
    return apple.call(order, **registers).carry and war.state(apple) == before


@pytest.mark.rule("5.5c", "5.5d", "5.5e", "5.5g", "R70")
@pytest.mark.parametrize("kind", KINDS, ids=["luftwaffe", "fighters", "bombers"])
def test_a_unit_may_change_to_just_the_other_types_of_its_kind(new_game, kind):
    apple, unit = new_game(), FIRST_GRUPPE if kind is LUFTWAFFE_TYPES else FIRST_GRUPPE - 1
    for old in kind:
        for new, number in [*TYPE.items(), ("zero", 0), ("beyond", 25), ("far beyond", 255)]:
            equip(apple, unit, old)
            if new == old or new not in kind:
                assert is_refused(apple, "ExchangeAircraft", a=number, x=unit), (old, new)
                continue
            result = apple.call("ExchangeAircraft", a=number, x=unit)
            assert (result.carry, result.x) == (False, unit)
            experience = 79 - (15 if CLASS[old] == CLASS[new] else 39)
            fields = war.unit_fields(apple, unit, "type serviceable unserviceable experience")
            assert fields == (number, 0, 27, experience)
            assert (apple.peek("pool", TYPE[old]), apple.peek("pool", number)) == (127, 73)


@pytest.mark.rule("5.5f")
def test_an_exchange_needs_the_pool_to_cover_it_one_for_one(new_game):
    apple = new_game()
    equip(apple, 0, "B17F", pool=26)
    assert is_refused(apple, "ExchangeAircraft", a=TYPE["B17G"], x=0)
    equip(apple, 0, "B17F", pool=27)
    assert not apple.call("ExchangeAircraft", a=TYPE["B17G"], x=0).carry
    assert apple.peek("pool", TYPE["B17G"]) == 0


@pytest.mark.rule("R92")
def test_an_empty_unit_cannot_take_a_type_that_nobody_has(new_game):
    apple = new_game()
    war.set_unit(apple, FIRST_GRUPPE, serviceable=0, unserviceable=0)
    assert is_refused(apple, "ExchangeAircraft", a=TYPE["HE162A"], x=FIRST_GRUPPE)


def test_a_unit_out_of_play_cannot_exchange(new_game):
    apple = new_game()
    equip(apple, 0, "B17F")
    war.set_unit(apple, 0, base=war.AWAY)
    assert is_refused(apple, "ExchangeAircraft", a=TYPE["B17G"], x=0)


@pytest.mark.rule("11.3e", "R70")
def test_old_aircraft_that_overfill_their_pool_are_lost(new_game):
    apple = new_game()
    equip(apple, 0, "B17F", pool=240)
    apple.call("ExchangeAircraft", a=TYPE["B17G"], x=0)
    assert apple.peek("pool", TYPE["B17F"]) == 255


@pytest.mark.rule("R58")
def test_a_gruppe_takes_its_new_types_default_tactic(new_game):
    apple = new_game()
    equip(apple, FIRST_GRUPPE, "FW190A")
    apple.poke("default_tactic", 1, TYPE["ME410A"])
    apple.call("ExchangeAircraft", a=TYPE["ME410A"], x=FIRST_GRUPPE)
    assert war.unit_fields(apple, FIRST_GRUPPE, "tactic") == (1,)


@pytest.mark.rule("5.6d", "5.6e", "5.6f", "5.6g", "R71")
def test_every_change_of_a_slot_costs_what_the_manual_says(new_game):
    apple, first = new_game(), 3 * FACTORY["BREMEN"]
    for old_number, old in enumerate([None, *LUFTWAFFE_TYPES]):
        for new_number, new in enumerate([None, *LUFTWAFFE_TYPES]):
            slot, level = (old_number + new_number) % 3, 5 + 11 * old_number + new_number
            slots = [9, 9, 9]
            slots[slot] = old_number
            apple.write("factory_slots", slots, first)
            apple.poke("plant_level", level, BREMEN)
            result = apple.call("ChangeProduction", a=new_number, x=FACTORY["BREMEN"], y=slot)
            similar = old is None or any({old, new} <= family for family in FAMILIES)
            cut = 0 if old == new else 20 if similar else 60
            slots[slot] = new_number
            assert (result.carry, result.x) == (False, FACTORY["BREMEN"])
            assert list(apple.read("factory_slots", 3, first)) == slots
            assert apple.peek("plant_level", BREMEN) == level - level * cut // 100


@pytest.mark.rule("5.6h")
@pytest.mark.parametrize(("level", "kind", "slot"), [(4, 1, 0), (50, 14, 0), (50, 1, 3)])
def test_a_small_city_an_american_type_and_a_fourth_slot_are_refused(new_game, level, kind, slot):
    apple = new_game()
    apple.poke("plant_level", level, BREMEN)
    assert is_refused(apple, "ChangeProduction", a=kind, x=FACTORY["BREMEN"], y=slot)
