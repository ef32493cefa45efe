"""Replacement aircraft, production and factories, by keys (manual 5.5-5.7, 6.5)."""

import pytest

from support import war
from support.briefing import briefing, lines, listed
from support.game import aircraft, table
from support.war import AIRCRAFT, CITY, FIRST_GRUPPE, TYPE

BREMEN = war.plant("BREMEN", AIRCRAFT)
BREMEN_ID = f"{CITY['BREMEN'] + 1}\n"


@pytest.mark.rule("5.5a", "6.5a", "R92")
@pytest.mark.parametrize(
    ("side", "date", "types"),
    [
        ("luftwaffe", (1944, 5), "ME109G FW190A FW190F ME410A ME110G JU88G"),
        ("luftwaffe", (1944, 6), "ME109G FW190A FW190D FW190F ME410A ME110G JU88G"),
        ("usaaf", (1943, 8), "P40E P47B P38G B17F B17G B24D"),
        ("usaaf", (1943, 11), "P40E P47B P47D P51B P38G B17F B17G B24D B24J"),
    ],
)
def test_a_side_sees_the_pools_of_its_own_available_types(side, date, types):
    apple = briefing(side, phase=1)
    war.set_date(apple, *date)
    pools = {name: apple.peek("pool", number) for name, number in TYPE.items()}
    apple.press("5")
    assert listed(apple) == [
        f"{TYPE[t]} {t} {pools[t]} {aircraft(t)['class']}" for t in types.split()
    ]


@pytest.mark.rule("5.5b", "6.5a")
@pytest.mark.parametrize("from_list", ["", "L"])
@pytest.mark.parametrize(
    ("side", "number", "unit", "new"),
    [
        ("usaaf", 1, 0, "B24J"),
        ("usaaf", 106, 105, "P38J"),
        ("luftwaffe", 1, FIRST_GRUPPE, "ME410A"),
        ("luftwaffe", 114, 219, "ME109G"),
    ],
)
def test_a_units_id_and_then_a_types_exchange_its_aircraft(side, number, unit, new, from_list):
    apple = briefing(side)
    if number > 1:
        war.set_unit(apple, unit, base=0, type="P51D" if side == "usaaf" else "ME262A")
    war.set_unit(apple, unit, serviceable=20, unserviceable=1)
    apple.poke("pool", 30, TYPE[new])
    apple.type(f"5{from_list}{number}\n")
    apple.expect(war.UNIT_ROWS[unit]["name"])
    apple.type(f"{TYPE[new]}\n")
    apple.expect("AIRCRAFT EXCHANGED")
    assert war.unit_fields(apple, unit, "type unserviceable") == (TYPE[new], 21)
    assert f"{TYPE[new]} {new} 9 {aircraft(new)['class']}" in lines(apple)


@pytest.mark.rule("R70")
@pytest.mark.parametrize(("pool", "lost"), [(234, 0), (235, 1), (255, 21)])
def test_the_player_is_warned_of_aircraft_that_a_full_pool_would_lose(pool, lost):
    apple = briefing("usaaf")
    war.set_unit(apple, 0, type="B17F", serviceable=20, unserviceable=1)
    apple.poke("pool", pool, TYPE["B17F"])
    apple.poke("pool", 21, TYPE["B17G"])
    apple.type("51\n")
    assert lines(apple, slice(19, 20)) == [f"A POOL HOLDS 255: {lost} WOULD BE LOST"][:lost]
    apple.type(f"{TYPE['B17G']}\n")
    apple.expect("AIRCRAFT EXCHANGED")
    apple.expect_not("WOULD BE LOST")
    assert apple.peek("pool", TYPE["B17F"]) == 255


@pytest.mark.parametrize(("side", "count"), [("usaaf", 34), ("luftwaffe", 37)])
def test_l_lists_the_sides_own_units(side, count):
    apple = briefing(side, phase=1)
    apple.type("5XL0\n")
    apple.expect("IN PLAY HAS THAT ID")
    names = {row.split()[1] for row in listed(apple)}
    assert len(names) == count
    assert all((war.UNIT[name] < FIRST_GRUPPE) == (side == "usaaf") for name in names)
    apple.press("ESC")
    apple.expect("POOL")


@pytest.mark.parametrize(
    ("side", "keys", "reason"),
    [
        *(("usaaf", f"5{n}\n", "NO GROUP IN PLAY HAS THAT ID") for n in (0, 106, 107, 221, 257)),
        *(("luftwaffe", f"5{n}\n", "NO GRUPPE IN PLAY HAS THAT ID") for n in (0, 114, 115, 151)),
        ("usaaf", "51\n21\n", "IT FLIES THAT TYPE NOW"),
        ("usaaf", "51\n15\n", "IT CANNOT FLY THAT KIND OF AIRCRAFT"),
        ("usaaf", "51\n22\n", "TOO FEW IN THE POOL"),
        *(("luftwaffe", f"6{n}\n", "NO AIRCRAFT CITY HAS THAT ID") for n in (0, 1, 300)),
        ("luftwaffe", f"6{BREMEN_ID}14\n", "THE LUFTWAFFE'S TYPES ARE 1 TO 13"),
        *(("luftwaffe", f"6{BREMEN_ID}1\n{n}\n", "THE SLOTS ARE 1, 2 AND 3") for n in ("", 0, 4)),
        *(("luftwaffe", f"7{n}\n", "THE LUFTWAFFE'S TYPES ARE 1 TO 13") for n in (0, 14)),
    ],
)
def test_a_refused_order_says_why_and_escape_leads_back_to_the_menu(side, keys, reason):
    apple = briefing(side, phase=1)
    before = war.state(apple)
    apple.type(keys)
    apple.expect(reason)
    for _ in range(keys.count("\n")):
        apple.expect_not("MORNING BRIEFING")
        apple.press("ESC")
    apple.expect("MORNING BRIEFING")
    assert war.state(apple) == before


@pytest.mark.parametrize("keys", ["5\n", "6\n", "7\n", f"6{BREMEN_ID}\n\n"])
def test_return_alone_backs_out_and_empties_no_slot(keys):
    apple = briefing("luftwaffe")
    before = war.state(apple)
    apple.type(keys)
    apple.expect("MORNING BRIEFING")
    assert war.state(apple) == before


@pytest.mark.rule("5.6a")
@pytest.mark.parametrize("phase", [1, 2, 3])
def test_production_lists_every_aircraft_city_with_its_slots(phase):
    apple = briefing("luftwaffe", phase=phase)
    slots = {row["city"]: row for row in table("factories") if row["phase"] == phase}
    apple.press("6")
    assert listed(apple) == [
        f"{CITY[city] + 1} {city} {war.PLANTS[war.plant(city, AIRCRAFT)][f'level_{phase}']} "
        + " ".join(slots.get(city, {}).get(f"slot_{n}") or "-" for n in (1, 2, 3))
        for city in war.FACTORY
        if phase < 3 or table("cities")[CITY[city]]["region"] == "R"
    ]


@pytest.mark.rule("5.6a", "5.6c")
def test_a_type_and_then_a_slot_fill_change_or_empty_it():
    apple = briefing("luftwaffe")
    war.set_factories(apple, BREMEN=(100, "FW190A"))
    apple.type(f"6{BREMEN_ID}")
    assert {"1 ME109G 2 ME109K* 3 FW190A", "13 HE162A*"} <= set(lines(apple))
    for keys, level, slots in [
        ("", 100, "FW190A NOTHING NOTHING"),
        ("13\n3\n", 80, "FW190A NOTHING HE162A"),
        ("6\n1\n", 64, "TA152H NOTHING HE162A"),
        ("0\n3\n", 26, "TA152H NOTHING NOTHING"),
    ]:
        apple.type(keys)
        expected = [f"SLOT {n} {name}" for n, name in enumerate(slots.split(), 1)]
        assert lines(apple)[1:5] == [f"BREMEN, LEVEL {level}", *expected]
    apple.press("ESC")
    assert f"{CITY['BREMEN'] + 1} BREMEN 26 TA152H - -" in lines(apple)


@pytest.mark.rule("5.6h")
def test_a_small_city_says_that_it_cannot_change():
    apple = briefing("luftwaffe")
    apple.poke("plant_level", 4, BREMEN)
    apple.type(f"6{BREMEN_ID}1\n1\n")
    apple.expect("A CITY BELOW LEVEL 5 CANNOT CHANGE")


@pytest.mark.rule("R92")
def test_a_captured_city_is_no_longer_among_the_factories():
    apple = briefing("luftwaffe", phase=3)
    war.set_factories(apple, BRASOV=(0, "ME109G"), BREMEN=(0, "ME109G"))
    apple.type("71\n")
    assert listed(apple) == [f"{CITY['BREMEN'] + 1} BREMEN 0"]
    apple.press("ESC")
    apple.press("ESC")
    apple.type(f"6{CITY['BRASOV'] + 1}\n")
    apple.expect("NO AIRCRAFT CITY HAS THAT ID")


@pytest.mark.rule("5.7a", "5.6b")
def test_factories_lists_the_level_that_each_city_devotes_to_a_type():
    apple = briefing("luftwaffe")
    war.set_factories(
        apple,
        BREMEN=(150, "ME109G"),
        AUGSBURG=(25, "FW190A", None, "ME109G"),
        MUNICH=(40, "ME262A"),
        KASSEL=(100, "ME109G", "ME109G", "FW190A"),
        BRASOV=(1, "ME262A", "ME109G", "ME262A"),
    )
    apple.press("7")
    rows = listed(apple)
    assert len(rows) == 13
    assert {"1 ME109G 229.5", "3 FW190A 45.8", "11 ME262A 40.7 NOT YET AVAILABLE"} <= set(rows)
    apple.type("1\n")
    shares = {"BREMEN": 150, "AUGSBURG": 12.5, "KASSEL": 66.7, "BRASOV": 0.3}
    assert listed(apple) == [f"{CITY[city] + 1} {city} {share}" for city, share in shares.items()]
    assert "TOTAL 229.5" in lines(apple)
