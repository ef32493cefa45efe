"""The calendar, reinforcements and the advancing armies (manual 11.9, 11.14, 13.0)."""

from datetime import date, timedelta

import pytest

from support import war
from support.game import month_number, table
from support.war import AWAY, FIRST_GRUPPE, ITALY, NONE, SITE, TYPE, UNIT, UNITS, WITHDRAWN

BASES = {"england": 0, "italy": 1, "tunisia": 2, "libya": 3}
HOME = {row["gruppe"]: SITE[row["airfield"]] for row in table("home_airfields")}
CITIES, SITES = table("cities"), table("airfields")


def in_play(apple):
    return {unit for unit, base in enumerate(apple.read("unit_base", UNITS)) if base < 0x80}


def arrivals(apple, pool=255):
    before = in_play(apple)
    apple.write("pool", [pool] * 25)
    apple.call("BringReinforcements")
    return sorted(in_play(apple) - before)


def only_due(apple, name):
    """Keep every other unit that is out of play from arriving."""
    for unit in set(range(UNITS)) - in_play(apple) - {UNIT[name]}:
        war.set_unit(apple, unit, base=WITHDRAWN)
    return UNIT[name]


def test_the_calendar_agrees_with_the_real_one(night):
    apple, today = night(), date(1943, 8, 1)
    for played in range(1, 732):
        apple.call("AdvanceDate")
        today += timedelta(days=1)
        found = apple.peek("month"), apple.peek("day_of_month"), apple.number("days_played")
        assert found == (month_number(today.year, today.month), today.day, played)


@pytest.mark.rule("11.9a", "11.9b", "11.9c", "13.0a", "13.0b", "R30", "R75")
def test_every_unit_arrives_as_the_order_of_battle_says(night):
    apple = night()
    apple.write("type_available_month", bytes(14))
    for now in range(24):
        apple.poke("month", now)
        due = [
            unit
            for unit, row in enumerate(war.UNIT_ROWS)
            if row["arrival_month"]
            and month_number(*map(int, row["arrival_month"].split("-"))) == now
        ]
        while due:
            tonight = [u for u in due if u < FIRST_GRUPPE][:1] + [
                u for u in due if u >= FIRST_GRUPPE
            ][:1]
            assert arrivals(apple) == tonight
            for unit in tonight:
                assert_as_listed(apple, unit)
                due.remove(unit)
        assert arrivals(apple) == []
    assert in_play(apple) == set(range(UNITS))


def assert_as_listed(apple, unit):
    row = war.UNIT_ROWS[unit]
    kind = TYPE[row["type"]]
    aircraft, *spirit = (row[f"arrival_{n}"] for n in ("aircraft", "experience", "morale"))
    fields = war.unit_fields(apple, unit, "type serviceable unserviceable experience morale")
    assert fields == (kind, aircraft, 0, *spirit)
    assert apple.peek("pool", kind) == 255 - (aircraft if row["entry"] == "new" else 0)
    base = apple.peek("unit_base", unit)
    if unit >= FIRST_GRUPPE:
        assert apple.peek("airfield_site", base) == HOME[row["name"]]
        tactic = apple.peek("default_tactic", kind)
        assert war.unit_fields(apple, unit, "pilots tactic") == (aircraft, tactic)
    else:
        assert base == BASES[row["base"]]


@pytest.mark.rule("11.9b", "R74")
def test_a_new_group_waits_while_its_pool_is_saved_up(night):
    apple = night()
    unit = only_due(apple, "482BG")
    price = war.UNIT_ROWS[unit]["arrival_aircraft"]
    assert arrivals(apple, price - 1) == []
    assert apple.peek("saved_up", TYPE["B17G"]) == price == sum(apple.read("saved_up", 25))
    assert arrivals(apple, price) == [unit]
    assert not any(apple.read("saved_up", 25))


@pytest.mark.rule("R74")
def test_a_new_group_that_waits_only_for_its_turn_keeps_its_aircraft(night):
    apple = night()
    unit = only_due(apple, "482BG")
    price = war.UNIT_ROWS[unit]["arrival_aircraft"]
    war.set_unit(apple, 0, base=war.AWAY)  # as a returning unit, it comes first
    assert arrivals(apple, price) == [0]
    apple.write("unit_serviceable", [5] * 16)
    apple.call("IssueReplacements")
    assert apple.peek("pool", TYPE["B17G"]) == price


@pytest.mark.rule("11.9c")
def test_a_transfer_comes_to_an_empty_pool(night):
    apple = night()
    unit = only_due(apple, "1/JG3")
    assert arrivals(apple, 0) == [unit]


@pytest.mark.rule("13.0c", "R30")
def test_jet_gruppen_wait_for_their_type(night):
    apple = night()
    unit = only_due(apple, "JV44")
    war.set_date(apple, 1944, 10)
    assert arrivals(apple) == []
    war.set_date(apple, 1944, 11)
    assert arrivals(apple) == [unit]


@pytest.mark.rule("R75")
def test_a_gruppe_whose_home_is_not_active_goes_to_the_airfield_nearest_berlin(night):
    apple = night()
    unit = only_due(apple, "1/JG3")
    apple.write("airfield_site", [NONE] * 48)
    assert arrivals(apple) == []

    berlin = CITIES[war.CITY["BERLIN"]]

    def distance(site):
        across = sorted(abs(SITES[site][axis] - berlin[axis]) for axis in "xy")
        return across[1] + across[0] / 2

    sites = sorted(set(SITE.values()) - {HOME["1/JG3"]}, key=distance)
    apple.write("airfield_site", [sites[40], sites[5], sites[80], sites[20]], 10)
    assert arrivals(apple) == [unit]
    assert apple.peek("unit_base", unit) == 11


@pytest.mark.rule("7.1c", "R76")
def test_the_groups_in_africa_move_to_italy_on_1_october_1943(night):
    apple = night()
    war.set_date(apple, 1943, 9, 1)
    before = apple.read("unit_base", FIRST_GRUPPE)
    apple.call("AdvanceArmies")
    assert apple.read("unit_base", FIRST_GRUPPE) == before
    war.set_date(apple, 1943, 10, 1)
    apple.call("AdvanceArmies")
    moved = [ITALY if base in (war.TUNISIA, war.LIBYA) else base for base in before]
    assert list(apple.read("unit_base", FIRST_GRUPPE)) == moved != list(before)


@pytest.mark.rule("R76")
def test_a_group_that_is_late_for_tunisia_arrives_in_italy(night):
    apple = night()
    unit = only_due(apple, "33FG")
    war.set_date(apple, 1943, 10)
    assert arrivals(apple) == [unit]
    assert apple.peek("unit_base", unit) == ITALY


@pytest.mark.rule("11.14a", "11.14b", "11.14c", "R77")
@pytest.mark.parametrize(
    ("when", "regions"),
    [
        ((1943, 9, 1), ""),
        ((1943, 10, 1), "S"),
        ((1944, 5, 1), "S"),
        ((1944, 6, 1), "SN"),
        ((1944, 8, 1), "SN"),
        ((1944, 9, 1), "SNFX"),
        ((1944, 9, 2), ""),
    ],
)
def test_on_the_first_the_allies_destroy_all_that_lies_in_their_regions(night, when, regions):
    apple = night()
    for label, count in (
        ("plant_level", len(war.PLANTS)),
        ("heavy_flak", 107),
        ("light_flak", 107),
    ):
        apple.write(label, [9] * count)
    sites, bases = apple.read("airfield_site", 48), apple.read("unit_base", 114, FIRST_GRUPPE)
    war.set_date(apple, *when)
    apple.call("AdvanceArmies")

    left = [0 if row["region"] in regions else 9 for row in CITIES]
    assert list(apple.read("heavy_flak", 107)) == list(apple.read("light_flak", 107)) == left
    assert list(apple.read("plant_level", len(war.PLANTS))) == [
        left[war.CITY[p["city"]]] for p in war.PLANTS
    ]
    assert left[war.CITY["WARSAW"]]
    lost = {field for field, site in enumerate(sites) if SITES[site]["region"] in regions}
    assert list(apple.read("airfield_site", 48)) == [
        NONE if n in lost else s for n, s in enumerate(sites)
    ]
    assert all(apple.peek("airfield_fuel", field) == 0 for field in lost)
    assert list(apple.read("unit_base", 114, FIRST_GRUPPE)) == [
        WITHDRAWN if b in lost else b for b in bases
    ]


@pytest.mark.rule("11.14a")
def test_nothing_is_captured_in_a_short_game(night):
    apple = night(campaign=False)
    war.set_date(apple, 1944, 9, 1)
    before = war.state(apple)
    apple.call("AdvanceArmies")
    assert war.state(apple) == before


@pytest.mark.rule("11.14d", "R77")
def test_an_overrun_gruppe_returns_the_next_month_as_it_was(night):
    apple = night()
    unit = only_due(apple, "1/JG2")
    apple.poke("airfield_site", SITE["CAEN"], 0)
    war.set_unit(apple, unit, base=0, type="ME410A", serviceable=5, unserviceable=6, experience=99)
    war.set_date(apple, 1944, 6, 1)
    apple.call("AdvanceArmies")
    assert unit not in in_play(apple) | set(arrivals(apple))

    war.set_date(apple, 1944, 7, 1)
    apple.call("AdvanceArmies")
    assert apple.peek("unit_base", unit) == AWAY
    assert unit in arrivals(apple, 0)
    fields = war.unit_fields(apple, unit, "type serviceable unserviceable experience pilots")
    assert fields == (TYPE["ME410A"], 11, 0, 99, 11)


@pytest.mark.rule("11.14d", "R75", "R93")
def test_however_many_are_overrun_all_are_back_within_two_months(night):
    apple = night()
    apple.write("unit_base", [AWAY] * (UNITS - FIRST_GRUPPE), FIRST_GRUPPE)
    apple.write("unit_type", [TYPE["FW190A"]] * (UNITS - FIRST_GRUPPE), FIRST_GRUPPE)
    counts = []
    for day in range(1, 29):
        war.set_date(apple, 1944, 10, day)
        counts.append(sum(unit >= FIRST_GRUPPE for unit in arrivals(apple)))
    assert counts == [1] * 27 + [114 - 27]
