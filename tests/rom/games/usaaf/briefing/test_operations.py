"""Yesterday's Operations (manual 5.1, 6.1)."""

import pytest

from support import war
from support.briefing import briefing, lines, listed
from support.war import AIRCRAFT, AIRFIELD, ESCORT, FEINT, FLAK, OVERLORD, PLANTS, RAILYARD

NOT_BOMBED, VISUAL, RADAR, ABORTED = range(4)
NOTHING = "0 0 0 0 0 0 0"


def flew(apple, raid, kind, target=0, secondary=war.NONE, **report):
    apple.poke("last_raid_kind", kind, raid)
    apple.poke("last_raid_target", target, raid)
    apple.poke("last_raid_secondary", secondary, raid)
    for name, value in ({"outcome": VISUAL} | report).items():
        apple.poke(f"report_{name}", value, raid)


@pytest.mark.rule("5.1a", "5.1b", "5.1g", "R8")
@pytest.mark.parametrize("side", ["usaaf", "luftwaffe"])
def test_all_26_raids_are_listed_by_their_city_and_class_or_their_kind(side):
    apple, expected = briefing(side), []
    others = {FLAK: "FLAK", AIRFIELD: "AIRFIELD", FEINT: "FEINT", ESCORT: "DEEP ESCORT"}
    for raid in range(26):
        kind = raid % 17
        if kind in others:
            flew(apple, raid, kind)
            expected.append(f"{others[kind]} {NOTHING}")
        else:
            target = war.plants_of(RAILYARD if kind == OVERLORD else kind)[raid // 17]
            flew(apple, raid, kind, target)
            expected.append(f"{PLANTS[target]['city']} {NOTHING} {PLANTS[target]['class']}")
    apple.press("1")
    assert lines(apple)[1] == "TARGET BG BL FG FL IG IL TD C"
    assert listed(apple) == expected


def test_a_day_with_no_raids_says_so():
    apple = briefing("usaaf")
    apple.press("1")
    assert listed(apple) == ["NONE"]


@pytest.mark.rule("5.1c", "5.1d", "5.1e", "5.1f", "5.1h", "6.1a", "R42")
@pytest.mark.parametrize(
    ("side", "row", "total"),
    [
        ("usaaf", "BERLIN 12 200 3 7 25 560 100 A", "TOTAL 400 14 1120"),
        ("luftwaffe", "BERLIN 12 470 3 12 25 300 100 A", "TOTAL 940 24 600"),
    ],
)
def test_each_side_reads_its_own_true_losses_and_the_enemys_as_claimed(side, row, total):
    apple, berlin = briefing(side), war.plant("BERLIN", RAILYARD)
    losses = {"bombers": (200, 270), "fighters": (7, 5), "interceptors": (300, 260)}
    for raid in (0, 25):
        flew(apple, raid, RAILYARD, berlin, bomber_groups=12, fighter_groups=3)
        flew(apple, raid, RAILYARD, berlin, interceptions=25, damage=100, outcome=VISUAL)
        for kind, (true, false) in losses.items():
            war.set_word(apple, f"report_{kind}", raid, true)
            war.set_word(apple, f"false_{kind}", raid, false)
    apple.press("1")
    assert listed(apple) == [row, row]
    assert total in lines(apple)


@pytest.mark.rule("R42")
def test_feints_and_escorts_are_not_blamed_for_not_bombing():
    apple = briefing("usaaf")
    for raid, kind in enumerate((FEINT, ESCORT, AIRFIELD)):
        flew(apple, raid, kind, outcome=NOT_BOMBED)
    apple.press("1")
    assert listed(apple)[2:] == [f"AIRFIELD {NOTHING}", "(DID NOT BOMB)"]


def test_the_luftwaffe_never_learns_of_an_aborted_raid():
    for side, rows in (("usaaf", [f"BREMEN {NOTHING} K", "(ABORTED)"]), ("luftwaffe", ["NONE"])):
        apple = briefing(side)
        flew(apple, 25, AIRCRAFT, war.plant("BREMEN", AIRCRAFT), outcome=ABORTED)
        apple.press("1")
        assert listed(apple) == rows


@pytest.mark.rule("5.1b")
@pytest.mark.parametrize(
    ("outcome", "diverted", "city", "note"),
    [
        (NOT_BOMBED, 0, "BREMEN", "(DID NOT BOMB)"),
        (RADAR, 0, "BREMEN", "(BY RADAR)"),
        (VISUAL, 0x80, "KASSEL", "(CLOUD OVER BREMEN)"),
        (RADAR, 0x80, "KASSEL", "(CLOUD OVER BREMEN) (BY RADAR)"),
    ],
)
def test_the_city_is_the_one_bombed_and_only_the_usaaf_learns_why(outcome, diverted, city, note):
    targets = war.plant("BREMEN", AIRCRAFT), war.plant("KASSEL", AIRCRAFT)
    for side, notes in (("usaaf", [note]), ("luftwaffe", [])):
        apple = briefing(side)
        flew(apple, 25, AIRCRAFT, *targets, outcome=outcome, hit_secondary=diverted)
        apple.press("1")
        assert listed(apple) == [f"{city} {NOTHING} K", *notes]
