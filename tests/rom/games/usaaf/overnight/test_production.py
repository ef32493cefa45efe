"""New aircraft for the pools (manual 11.3, 11.4)."""

import pytest

from support import war
from support.game import month_number
from support.war import BEARINGS, POWER, RAILYARD, TYPE, is_about

RATES = {  # per 100 factories, and the latest date
    "ME109G": (15, 1943, 8),
    "ME109K": (12, 1944, 8),
    "FW190A": (10, 1943, 8),
    "FW190D": (9, 1944, 6),
    "FW190F": (8, 1943, 8),
    "TA152H": (8, 1945, 1),
    "DO335A": (7, 1945, 3),
    "ME410A": (7, 1943, 8),
    "ME110G": (8, 1943, 8),
    "ME262A": (4, 1944, 11),
    "ME163B": (6, 1944, 9),
    "HE162A": (10, 1945, 3),
}
SCHEDULE = {
    "P40E": {(1943, 8): 9, (1944, 1): 1},
    "P47B": {(1943, 8): 3, (1943, 9): 1},
    "P47D": {(1943, 8): 0, (1943, 9): 12, (1944, 1): 18},
    "P51B": {(1943, 8): 0, (1943, 11): 3, (1944, 4): 1},
    "P51D": {(1943, 8): 0, (1944, 3): 18},
    "P38G": {(1943, 8): 9, (1943, 12): 1},
    "P38J": {(1943, 8): 0, (1943, 12): 12},
    "B17F": {(1943, 8): 1},
    "B17G": {(1943, 8): 18},
    "B24D": {(1943, 8): 3, (1943, 10): 1},
    "B24J": {(1943, 8): 0, (1943, 10): 12, (1944, 1): 18},
}


def daily(apple, routine, nights=1):
    totals = dict.fromkeys(TYPE, 0)
    for _ in range(nights):
        apple.write("pool", bytes(25))
        apple.call(routine)
        for name, count in zip(TYPE, apple.read("pool", 24, 1), strict=True):
            totals[name] += count
    return {name: total / nights for name, total in totals.items() if total}


def output(apple, nights=1):
    apple.call("ReckonDamage")
    return daily(apple, "ProduceLuftwaffeAircraft", nights)


@pytest.mark.rule("11.3b")
def test_usaaf_replacements_follow_the_schedule_month_by_month(night):
    apple = night()
    for now in range(24):
        apple.poke("month", now)
        due = {
            name: [count for date, count in steps.items() if month_number(*date) <= now][-1]
            for name, steps in SCHEDULE.items()
        }
        assert daily(apple, "DeliverUsaafAircraft") == {k: v for k, v in due.items() if v}


@pytest.mark.rule("3.3a", "3.3b", "R73")
@pytest.mark.parametrize(("handicap", "share"), [(1, 5 / 3), (2, 4 / 3), (4, 2 / 3), (5, 1 / 3)])
def test_the_handicap_scales_usaaf_replacements(night, handicap, share):
    rates = daily(night(handicap=handicap), "DeliverUsaafAircraft", 400)
    assert (rates["B17G"], rates["B17F"]) == pytest.approx((18 * share, share), abs=0.1)


@pytest.mark.rule("11.3c", "11.3d", "11.4a", "R72")
@pytest.mark.parametrize("name", RATES)
def test_a_hundred_factories_make_a_types_rate_once_it_is_available(night, name):
    apple, (rate, *date) = night(), RATES[name]
    war.set_factories(apple, BREMEN=(60, name), KASSEL=(40, name), MUNICH=(100, "JU88G"))
    war.set_date(apple, *date)
    assert output(apple) == {name: rate, "JU88G": 1}
    if month_number(*date):
        apple.poke("month", month_number(*date) - 1)
        assert output(apple) == {"JU88G": 1}


@pytest.mark.rule("5.6b", "R72")
def test_a_city_splits_its_level_among_the_slots_in_use(night):
    apple = night()
    war.set_factories(
        apple,
        BREMEN=(150, "ME109G", "FW190A", "ME109G"),
        KASSEL=(50, "ME110G", None, "HE162A"),
        MUNICH=(5, None, None, "ME410A"),
        AUGSBURG=(90,),
    )
    expected = {"ME109G": 15, "FW190A": 5, "ME110G": 2, "ME410A": 0.35, "JU88G": 1}
    assert output(apple, 400) == pytest.approx(expected, abs=0.1)


@pytest.mark.rule("11.1e", "R21")
@pytest.mark.parametrize(
    ("railyards", "critical", "large", "small"),
    [(80, 100, 1, 1), (79, 100, 0.9, 0.25), (0, 100, 0.9, 0.25), (30, 30, 1, 1), (300, 100, 1, 1)],
)
def test_short_railyards_cut_aircraft_city_by_city(night, railyards, critical, large, small):
    apple, cities = night(), list(war.FACTORY)
    war.set_factories(
        apple,
        **dict.fromkeys(cities[:10], (10, "FW190A")),
        **dict.fromkeys(cities[10:20], (9, "ME109G")),
    )
    war.set_total(apple, RAILYARD, railyards)
    apple.poke("critical_level", critical, RAILYARD)
    levels = apple.read("plant_level", len(war.PLANTS))
    expected = {"FW190A": 10 * large, "ME109G": 13.5 * small, "JU88G": 1}
    assert output(apple, 800) == pytest.approx(expected, abs=0.07)
    assert apple.read("plant_level", len(war.PLANTS)) == levels


@pytest.mark.rule("11.1b", "11.3c")
def test_short_bearings_and_power_cut_aircraft_output(night):
    apple = night()
    war.set_factories(apple, BREMEN=(100, "FW190A"), KASSEL=(150, "FW190A"))
    war.set_total(apple, BEARINGS, 0)
    war.set_total(apple, POWER, 30)
    assert output(apple)["FW190A"] == 25 * 0.5 * 0.8


@pytest.mark.rule("11.3f")
@pytest.mark.parametrize(("second", "made"), [(90, 24), (105, 25.5), (106, 25.5), (150, 25.5)])
def test_a_types_adjusted_level_stops_at_255(night, second, made):
    apple = night()
    war.set_factories(apple, BREMEN=(150, "FW190A"), KASSEL=(second, "FW190A"))
    assert output(apple, 200)["FW190A"] == pytest.approx(made, abs=0.15)


@pytest.mark.rule("11.3a", "11.3e")
def test_pools_fill_overnight_and_stop_at_255(night):
    apple = night()
    apple.write("pool", [0] * 25)
    apple.write("unit_base", [war.WITHDRAWN] * war.UNITS)
    for _ in range(29):
        apple.call("PassNight")
    pools = dict(zip(TYPE, apple.read("pool", 24, 1), strict=True))
    assert [pools[name] for name in ("B17F", "JU88G", "B17G", "ME109G")] == [29, 29, 255, 255]


def hastenings(apple, trials):
    before, counts = apple.read("type_available_month", 14), dict.fromkeys(list(TYPE)[:13], 0)
    for _ in range(trials):
        apple.call("HastenNewTypes")
        for name in counts:
            counts[name] += before[TYPE[name]] - apple.peek("type_available_month", TYPE[name])
        apple.write("type_available_month", before)
    return {name: count for name, count in counts.items() if count}


@pytest.mark.rule("11.4b", "3.3a", "R72")
@pytest.mark.parametrize(("handicap", "chance"), [(1, 0.1), (3, 0.3), (5, 0.5)])
def test_a_hundred_factories_hasten_the_jet_as_in_the_manuals_example(night, handicap, chance):
    apple = night(handicap=handicap)
    war.set_factories(apple, BREMEN=(100, "ME262A", "ME109G"), KASSEL=(50, "ME262A"))
    war.set_total(apple, RAILYARD, 0)  # the chance reads unadjusted factories
    war.set_date(apple, 1944, 3, 1)
    counts = hastenings(apple, 1000)
    assert counts.keys() == {"ME262A"}
    assert is_about(counts["ME262A"], 1000, chance)


@pytest.mark.rule("11.4b", "R72")
@pytest.mark.parametrize(
    ("date", "hastened"), [((1944, 10, 1), 1), ((1944, 10, 2), 0), ((1944, 11, 1), 0)]
)
def test_only_a_type_still_to_come_is_hastened_and_on_the_first(night, date, hastened):
    apple = night(handicap=5)
    war.set_factories(apple, BREMEN=(200, "ME262A"))
    war.set_date(apple, *date)
    assert hastenings(apple, 20).get("ME262A", 0) == 20 * hastened
