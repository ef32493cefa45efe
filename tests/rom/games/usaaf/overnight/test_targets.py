"""Allowable and political targets (manual 11.5, 11.6)."""

from collections import Counter

import pytest

from support import war
from support.war import CHEMICALS, NONE, OVERLORD, POWER, STEEL, U_BOAT, V_WEAPON, is_about

PENS, SITES = war.plants_flagged("sub_pen"), war.plants_flagged("launch_site")
YARDS = war.plants_flagged("overlord")


def barred(apple):
    return {n for n, allowed in enumerate(apple.read("industry_allowed", 12)) if not allowed}


@pytest.mark.rule("11.5a", "11.5c")
def test_the_barred_industries_open_on_the_manuals_dates(night):
    apple = night(handicap=5)
    for date, left in [
        ((1943, 8), {CHEMICALS, STEEL, POWER}),
        ((1944, 5), {CHEMICALS, STEEL, POWER}),
        ((1944, 6), {STEEL, POWER}),
        ((1944, 8), {STEEL, POWER}),
        ((1944, 9), {POWER}),
        ((1944, 12), {POWER}),
        ((1945, 1), set()),
    ]:
        war.set_date(apple, *date)
        apple.call("AllowTargets")
        assert barred(apple) == left


@pytest.mark.rule("11.5b", "3.3c", "R23")
@pytest.mark.parametrize("handicap", [1, 3, 5])
def test_one_barred_industry_may_open_early(night, handicap):
    apple, opened, nights = night(handicap=handicap), Counter(), 40_000
    allowed = apple.read("industry_allowed", 12)
    for _ in range(nights // 10):
        for _ in range(10):
            apple.call("AllowTargets")
        opened.update({CHEMICALS, STEEL, POWER} - barred(apple))
        apple.write("industry_allowed", allowed)
    assert is_about(opened.total(), nights, (6 - handicap) / 3000)
    assert handicap == 5 or len(opened) == 3


def review(apple):
    apple.call("ReviewPoliticalTarget")
    return apple.peek("political_target")


def outcomes(apple, nights):
    """The targets that one night leaves, over many tries from the same state."""
    start = apple.read("political_target", 7)
    counts = Counter()
    for _ in range(nights):
        counts[review(apple)] += 1
        apple.write("political_target", start)
    return counts


def scene(night, date, pens=0, sites=0, yards=0, **options):
    apple = night(**options)
    war.set_date(apple, *date)
    for plants, total in ((PENS, pens), (SITES, sites), (YARDS, yards)):
        war.spread(apple, plants, total)
    return apple


def provoke(apple):
    return next(target for _ in range(400) if (target := review(apple)) != NONE)


@pytest.mark.rule("11.6e", "11.6g", "11.6h", "R79")
@pytest.mark.parametrize(
    ("date", "pens", "sites", "target"),
    [
        ((1943, 12), 26, 99, U_BOAT),
        ((1943, 8), 300, 0, U_BOAT),
        ((1943, 12), 25, 99, None),
        ((1944, 1), 99, 99, None),
        ((1944, 3), 99, 99, None),
        ((1944, 4), 99, 15, V_WEAPON),
        ((1944, 4), 99, 14, None),
        ((1944, 8), 0, 15, V_WEAPON),
        ((1944, 9), 99, 99, None),
        ((1944, 12), 99, 99, None),
        ((1945, 1), 0, 0, U_BOAT),
    ],
)
def test_growth_in_its_season_provokes_a_demand_one_night_in_16(night, date, pens, sites, target):
    counts = outcomes(scene(night, date, pens, sites), 1600 if target else 200)
    assert counts.keys() == {NONE, target} - {None}
    assert not target or is_about(counts[target], 1600, 1 / 16)


@pytest.mark.rule("11.6a")
def test_a_short_game_has_no_political_targets(night):
    assert outcomes(scene(night, (1944, 6), 99, 99, 99, campaign=False), 200).keys() == {NONE}


@pytest.mark.rule("11.6j", "R78")
def test_overlord_applies_from_may_to_august_while_its_railyards_total_15(night):
    apple = scene(night, (1944, 4))
    for month, yards, target in [
        (4, 40, NONE),
        (5, 15, OVERLORD),
        (5, 14, NONE),
        (8, 15, OVERLORD),
        (8, 40, OVERLORD),
        (9, 40, NONE),
    ]:
        war.set_date(apple, 1944, month)
        war.spread(apple, YARDS, yards)
        assert review(apple) == target


@pytest.mark.rule("R78", "R91")
def test_overlord_displaces_another_demand_and_brings_no_quiet_of_its_own(night):
    apple = scene(night, (1944, 4), sites=30, yards=30)
    assert provoke(apple) == V_WEAPON
    war.set_date(apple, 1944, 5)
    assert review(apple) == OVERLORD
    assert apple.peek("political_quiet_days") == 30
    assert {review(apple) for _ in range(40)} == {OVERLORD}
    war.spread(apple, YARDS, 0)
    assert (review(apple), apple.peek("political_quiet_days")) == (NONE, 0)


DEMANDS = [((1943, 11), U_BOAT, PENS), ((1944, 4), V_WEAPON, SITES)]


@pytest.mark.rule("11.6d", "11.6f", "11.6i", "R80")
@pytest.mark.parametrize(("date", "industry", "sites"), DEMANDS)
@pytest.mark.parametrize(
    ("at_sites", "elsewhere", "ends"),
    [(15, 270, True), (16, 270, False), (30, 210, True), (30, 211, False)],
)
def test_halving_the_sites_or_a_fifth_off_the_industry_ends_a_demand(
    night, date, industry, sites, at_sites, elsewhere, ends
):
    apple, others = scene(night, date, 30, 30), sorted(set(war.plants_of(industry)) - set(sites))
    war.spread(apple, others, 270)
    assert provoke(apple) == industry
    war.spread(apple, sites, at_sites)
    war.spread(apple, others, elsewhere)
    assert (outcomes(apple, 10)[NONE] == 10) == ends


@pytest.mark.rule("11.6d", "R80")
@pytest.mark.parametrize(("date", "after"), [((1943, 12), (1944, 1)), ((1944, 8), (1944, 9))])
def test_the_high_command_loses_interest_by_chance_or_with_the_season(night, date, after):
    apple = scene(night, date, 30, 30)
    provoke(apple)
    assert is_about(outcomes(apple, 3200)[NONE], 3200, 1 / 32)
    war.set_date(apple, *after)
    assert outcomes(apple, 10).keys() == {NONE}


@pytest.mark.rule("R79")
def test_thirty_quiet_days_follow_a_demand(night):
    apple = scene(night, (1943, 9), pens=30)
    provoke(apple)
    while review(apple) != NONE:
        pass
    for _ in range(29):
        assert outcomes(apple, 50).keys() == {review(apple)} == {NONE}
    assert outcomes(apple, 200)[U_BOAT]


@pytest.mark.rule("11.6g", "R79", "R80")
def test_in_1945_a_token_raid_ends_the_one_demand_for_u_boats(night):
    apple = scene(night, (1945, 2))
    assert provoke(apple) == U_BOAT
    assert outcomes(apple, 20)[U_BOAT] > 15
    apple.poke("u_boat_damaged_today", 0x80)
    assert (review(apple), apple.peek("u_boat_damaged_today")) == (NONE, 0)
    assert {review(apple) for _ in range(300)} == {NONE}


@pytest.mark.rule("R79")
def test_in_1945_no_demand_comes_without_a_u_boat_industry(night):
    apple = scene(night, (1945, 2))
    war.set_total(apple, U_BOAT, 0)
    assert outcomes(apple, 200).keys() == {NONE}
