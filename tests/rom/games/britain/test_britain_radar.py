"""Radar and observers. Under the plan INLAND, R1, R4 and R5 are HIGH."""

import pytest

from support.britain.position import (
    B2,
    B5,
    B6,
    B7,
    BF109,
    DO17,
    FRANCE,
    JU87,
    JU88,
    NONE,
    R1,
    R2,
    R3,
    R4,
    Campaign,
    table,
)

rule = pytest.mark.rule
NOT_SEEN, EMPTY, PLANES = range(3)
LAND = {11, 12, 15, B5, B6, B7}


@pytest.fixture
def day():
    return Campaign()


def sweep(day, site=None, roll=1):
    """Every other site fails. Gives the sectors seen, and the hexes counted."""
    day.dice(*(roll if R1 + n == site else 6 for n in range(6)))
    day.call("SweepRadar")
    seen = {n: it for n, it in enumerate(day.apple.read("report_presence", 29)) if it}
    return seen, {n: it for n, it in enumerate(day.apple.read("report_count", 16)) if it != NONE}


@rule("BOB.3c", "BOB.3d", "BOB.3e", "BOB.3k", "BOB.R18")
def test_rye_counts_the_planes_in_the_manual_s_six_hexes(day):
    day.fly(JU88, 6)
    day.fly(JU87, B2)
    day.keep(JU87, 3)
    day.fly(BF109, 11)
    day.fly(DO17, 3, course="ABORTED")
    seen, counted = sweep(day, R3)
    assert counted == {3: 0, 4: 0, 6: 7, 7: 0, 8: 0, 10: 0}
    assert seen.keys() == LAND


@rule("BOB.3f", "BOB.3g", "BOB.1h", "BOB.R18")
def test_high_radar_sees_two_hexes_and_france_but_counts_nothing(day):
    day.order("OrderBombing", JU88, R3)
    day.fly(JU87, R2)
    seen, counted = sweep(day, R4)
    near = {row["hex"]: set(map(int, row["neighbours"].split())) for row in table("hexes")}
    hexes = {far for first in near[7] for far in near[first]} | near[7]
    sites = {R1 + n for n, site in enumerate(table("sites")) if site["hex"] in hexes}
    assert (seen.keys(), counted) == (hexes | sites, {})
    assert {sector for sector, it in seen.items() if it == PLANES} == {FRANCE, R2}
    assert FRANCE not in sweep(day, R1)[0]


@rule("BOB.3h", "BOB.3i", "BOB.3j", "BOB.R17")
def test_a_sweep_works_on_four_faces_or_on_five_just_after_a_rest(day):
    assert sweep(day, R3, 4)[1]
    assert not sweep(day, R3, 5)[1]
    for roll, works in ((5, True), (6, False)):
        for _ in range(2):
            day.order("OrderRadarRest", y=2)
            day.dice(then=1)
            day.call("SweepRadar")
            assert (day.rolled, day["report_count", 8]) == ([6] * 5, 0)  # R6 saw that hex
            assert day["report_count", 4] == NONE
        assert bool(sweep(day, R3, roll)[1]) == works
        assert not sweep(day, R3, 5)[1]


@rule("BOB.3l", "BOB.R19", "BOB.1i")
def test_observers_never_miss_planes_over_land_and_nothing_else_is_told(day):
    day.fly(JU88, B5)
    day.fly(JU87, 12)
    day.fly(DO17, 7)
    seen, counted = sweep(day)
    assert seen == {sector: PLANES if sector in (B5, 12) else EMPTY for sector in LAND}
    assert not counted
    assert not any(day.apple.read("sector_is_swept", 29))
    sweep(day)
    assert day["last_report_presence", 12] == PLANES


@rule("BOB.R22")
def test_a_destroyed_site_does_not_sweep(day):
    day.destroy(R3)
    day.dice(then=1)
    day.call("SweepRadar")
    assert (len(day.rolled), day["report_count", 4]) == (5, NONE)
    assert "DESTROYED" in day.order("OrderRadarRest", y=2)
