"""Repairs, fuel, replacements, training and rest (manual 11.3, 11.8, 11.10, 11.11)."""

import math
from collections import Counter
from statistics import mean

import pytest

from support import war
from support.war import AWAY, FIRST_GRUPPE, GAS, TYPE, UNITS, set_unit, unit_fields

GROUP, GRUPPE = FIRST_GRUPPE - 1, FIRST_GRUPPE


@pytest.fixture
def apple(night):
    """A game with no unit in play."""
    apple = night()
    apple.write("unit_base", [AWAY] * UNITS)
    apple.write("saved_up", bytes(25))
    return apple


@pytest.mark.rule("2.3g", "R63")
@pytest.mark.parametrize("unit", [0, GROUP, GRUPPE, UNITS - 1])
def test_a_third_of_unserviceable_aircraft_rounded_up_are_repaired(apple, unit):
    for broken in range(56):
        set_unit(apple, unit, base=0, serviceable=0, unserviceable=broken)
        apple.call("RepairAircraft")
        mended = math.ceil(broken / 3)
        assert unit_fields(apple, unit, "serviceable unserviceable") == (mended, broken - mended)


@pytest.mark.rule("8.2c", "R63")
@pytest.mark.parametrize(("damage", "mended"), [(49, 3), (50, 0)])
def test_a_closed_airfield_repairs_no_aircraft(apple, damage, mended):
    apple.poke("airfield_damage", damage, 1)
    for unit, base in ((GROUP, 1), (GRUPPE, 1), (GRUPPE + 1, AWAY)):
        set_unit(apple, unit, base=base, serviceable=0, unserviceable=9)
    apple.call("RepairAircraft")
    assert list(apple.read("unit_serviceable", 3, GROUP)) == [3, mended, 0]


@pytest.mark.rule("R64")
def test_airfields_shed_ten_damage_a_night(apple):
    damage = [99 - 2 * n for n in range(47)] + [10]
    apple.write("airfield_damage", damage)
    apple.call("RepairAirfields")
    assert list(apple.read("airfield_damage", 48)) == [max(each - 10, 0) for each in damage]


@pytest.mark.rule("11.8a", "11.8b", "11.8c", "R25")
def test_the_fuel_reserve_gains_gas_and_handicap_up_to_200(apple):
    for reserve in (0, 50, 150, 194, 200):
        for gas in (0, 3, 44, 100, 253, 256):
            for handicap in (1, 5):
                apple.poke("fuel_reserve", reserve)
                apple.poke("handicap", handicap)
                war.set_word(apple, "effective", GAS, gas)
                apple.call("ReplenishFuel")
                assert apple.peek("fuel_reserve") == min(reserve + gas + handicap, 200)


def refuel(apple, reserve, fuel, damage=0):
    """Airfields 0 and 47 have gruppen, and the rest none."""
    for unit, field in ((GRUPPE, 0), (GRUPPE + 1, 0), (UNITS - 1, 47), (GROUP, 1)):
        set_unit(apple, unit, base=field)
    apple.write("airfield_fuel", [fuel] * 48)
    apple.write("airfield_damage", [damage] * 48)
    apple.poke("fuel_reserve", reserve - 3)
    war.set_word(apple, "effective", GAS, 0)
    apple.call("ReplenishFuel")
    first, *idle, last = apple.read("airfield_fuel", 48)
    assert first == last
    assert set(idle) == {fuel}
    return first - fuel, (reserve - apple.peek("fuel_reserve")) / 2


@pytest.mark.rule("11.8e", "11.8f", "11.8g", "R25")
def test_an_airfield_with_a_gruppe_takes_the_first_delivery_that_fits(apple):
    for fuel in range(201):
        expected = (100, 2) if fuel < 101 else (50, 1) if fuel < 151 else (0, 0)
        assert refuel(apple, 100, fuel) == expected


@pytest.mark.rule("11.8d", "11.8e")
def test_no_fuel_comes_from_a_low_reserve_or_to_a_closed_airfield(apple):
    assert refuel(apple, 99, 0) == (0, 0)
    assert refuel(apple, 100, 0, damage=50) == (0, 0)
    assert refuel(apple, 100, 0, damage=49) == (100, 2)


def issue(apple, unit, kind, strength, pool=100):
    set_unit(apple, unit, base=0, type=kind, serviceable=strength - 2, unserviceable=2)
    apple.poke("pool", pool, TYPE[kind])
    apple.call("IssueReplacements")
    drawn = pool - apple.peek("pool", TYPE[kind])
    assert unit_fields(apple, unit, "serviceable unserviceable") == (strength - 2 + drawn, 2)
    return drawn


@pytest.mark.rule("R104")
@pytest.mark.parametrize(("reserve", "left"), [(0, 42), (200, 150)])
def test_piston_gruppen_burn_fuel_only_on_a_night_without_deliveries(apple, reserve, left):
    for unit, kind in enumerate(("ME109G", "FW190A", "ME262A"), GRUPPE):
        set_unit(apple, unit, base=0, type=kind)
    apple.poke("effective_low", 0, GAS)
    apple.poke("fuel_reserve", reserve)
    apple.poke("airfield_fuel", 50)
    apple.call("ReplenishFuel")
    assert apple.peek("airfield_fuel") == left


@pytest.mark.rule("2.3d", "11.3g", "R74")
@pytest.mark.parametrize(
    ("unit", "kind", "size"),
    [
        (0, "B17F", 37),
        (GROUP, "P40E", 55),
        (1, "P38J", 55),
        (GRUPPE, "HE162A", 50),
        (UNITS - 1, "ME109G", 50),
    ],
)
def test_up_to_three_aircraft_a_night_bring_a_unit_to_its_size(apple, unit, kind, size):
    for strength in range(2, 56):
        assert issue(apple, unit, kind, strength) == min(max(size - strength, 0), 3)
    assert [issue(apple, unit, kind, 10, pool) for pool in range(5)] == [0, 1, 2, 3, 3]


@pytest.mark.rule("R74")
def test_no_unit_draws_on_the_aircraft_saved_up_for_a_new_one(apple):
    apple.poke("saved_up", 36, TYPE["B17G"])
    assert [issue(apple, 0, "B17G", 5, pool) for pool in (20, 36, 38, 60)] == [0, 0, 2, 3]


@pytest.mark.rule("R74")
@pytest.mark.parametrize(
    ("units", "kind"), [(range(FIRST_GRUPPE), "B17G"), (range(FIRST_GRUPPE, UNITS), "FW190A")]
)
def test_units_take_turns_at_a_short_pool(apple, units, kind):
    served = Counter()
    for unit in units:
        set_unit(apple, unit, base=0, type=kind, unserviceable=0, experience=50)
    for _ in range(300):
        apple.write("unit_serviceable", bytes(UNITS))
        apple.poke("pool", 30, TYPE[kind])
        apple.call("IssueReplacements")
        served.update(unit for unit, n in enumerate(apple.read("unit_serviceable", UNITS)) if n)
    assert served.keys() == set(units)
    assert served.total() == 3000
    assert max(served.values()) < 60


@pytest.mark.rule("11.10g", "R67")
@pytest.mark.parametrize(("experience", "strength"), [(90, 7), (150, 2), (60, 34), (0, 10)])
def test_new_usaaf_crews_have_two_thirds_of_their_groups_experience(apple, experience, strength):
    results = []
    for _ in range(200):
        set_unit(apple, 0, experience=experience)
        issue(apple, 0, "B17G", strength)
        results += unit_fields(apple, 0, "experience")
    expected = (experience * strength + experience * 2 / 3 * 3) / (strength + 3)
    assert mean(results) == pytest.approx(expected, abs=0.15)


@pytest.mark.rule("11.10h", "11.10k", "R67")
@pytest.mark.parametrize(
    ("pilots", "after", "experience"),
    [(0, 20, 0), (15, 20, 60), (19, 20, 76), (20, 20, 80), (25, 25, 80)],
)
def test_a_gruppe_takes_novices_only_for_serviceable_aircraft(apple, pilots, after, experience):
    for unit in (GRUPPE, UNITS - 1):
        set_unit(apple, unit, pilots=pilots, experience=80)
        issue(apple, unit, "FW190A", 19)
        apple.call("FindPilots")
        assert unit_fields(apple, unit, "serviceable pilots experience") == (20, after, experience)
        set_unit(apple, unit, base=AWAY)


@pytest.mark.rule("11.10c", "11.10d")
@pytest.mark.parametrize(("reserve", "gruppe_gain"), [(99, 0), (100, 1)])
def test_units_below_50_train_but_gruppen_need_the_fuel(apple, reserve, gruppe_gain):
    apple.poke("fuel_reserve", reserve)
    for experience in (0, 49, 50, 150):
        for unit, base in ((GROUP, 0), (GRUPPE, 0), (GRUPPE + 1, AWAY)):
            set_unit(apple, unit, base=base, experience=experience)
        apple.call("TrainAndRest")
        gains = [each - experience for each in apple.read("unit_experience", 3, GROUP)]
        assert gains == ([1, gruppe_gain, 0] if experience < 50 else [0, 0, 0])


@pytest.mark.rule("11.11a", "R26", "R34")
@pytest.mark.parametrize(("unit", "gain"), [(0, 2), (GROUP, 2), (GRUPPE, 4), (UNITS - 1, 4)])
def test_morale_below_experience_recovers(apple, unit, gain):
    for experience, morale, after in [
        (70, 20, 20 + gain),
        (70, 69, 69 + gain),
        (70, 70, 70),
        (40, 40, 40 + gain),  # it has trained to 41 first
        (150, 149, 150),
    ]:
        set_unit(apple, unit, base=0, experience=experience, morale=morale)
        apple.call("TrainAndRest")
        assert unit_fields(apple, unit, "morale") == (after,)
