"""Possible kills (manual 10.8), and how losses are counted."""

from collections import Counter

import pytest

from support.battle import chance, roll_of
from support.game import FIRST_GRUPPE

BOMBERS, FIGHTERS, GRUPPE = 1, 2, FIRST_GRUPPE
RAID = 1


@pytest.fixture(autouse=True)
def _in_the_air(battle):
    battle.raid("B17G")
    battle.engage(battle.raid("B17G", "P47D"), battle.gruppe())


def suffer(battle, unit, kills, firepower=10):
    battle.call("LoadValue", a=round(kills * 256) % 256, y=round(kills * 256) // 256)
    battle["firepower"] = firepower
    return battle.call("SufferKills", x=unit).a


def outcome(battle, unit, firepower):
    before = battle.unit_serviceable[unit]
    suffer(battle, unit, 1, firepower)
    if battle.unit_serviceable[unit] == before:
        return "false"
    return "damaged" if battle.unit_unserviceable[unit] else "destroyed"


@pytest.mark.rule("10.8b")
def test_1_45_possible_kills_are_two_45_times_in_a_hundred_and_otherwise_one(battle):
    counts = Counter(battle.trials(3000, lambda: suffer(battle, BOMBERS, 1.45)))
    assert set(counts) == {1, 2}
    assert counts[2] / 3000 == chance(0.45, 3000)


@pytest.mark.rule("10.8c", "10.8d")
@pytest.mark.parametrize(("unit", "durability", "firepower"), [(BOMBERS, 43, 30), (GRUPPE, 18, 2)])
def test_a_possible_kill_is_false_or_destroys_or_tests_durability(
    battle, unit, durability, firepower
):
    counts = Counter(battle.trials(3000, lambda: outcome(battle, unit, firepower)))
    pierced = firepower / durability / 2
    assert counts["false"] / 3000 == chance(0.33, 3000)
    assert counts["destroyed"] / 3000 == chance(0.33 + 0.34 * pierced, 3000)


@pytest.mark.rule("10.8c", "10.8d", "2.3g", "R56")
@pytest.mark.parametrize(
    ("percent", "fire_luck", "hull_luck", "result"),
    [
        (32, 0, 255, "false"),
        (33, 0, 255, "destroyed"),
        (65, 0, 255, "destroyed"),
        (66, 0, 255, "damaged"),
        (99, 43, 30, "destroyed"),
        (99, 43, 31, "damaged"),
        (99, 44, 30, "destroyed"),
    ],
)
def test_the_outcomes_change_at_the_manuals_limits(battle, percent, fire_luck, hull_luck, result):
    battle.load_dice(0, *roll_of(percent), fire_luck, hull_luck)
    assert outcome(battle, BOMBERS, 30) == result
    assert battle.unit_serviceable[BOMBERS] == 36 - (result != "false")
    assert battle.unit_unserviceable[BOMBERS] == (result == "damaged")


@pytest.mark.rule("R56")
@pytest.mark.parametrize("kills", [36, 37, 255.99])
def test_possible_kills_never_exceed_the_aircraft_flying(battle, kills):
    battle.load_dice(128)
    assert suffer(battle, BOMBERS, kills) == 36
    assert battle.unit_serviceable[BOMBERS] == 0


def test_no_possible_kill_costs_nothing(battle):
    battle.load_dice(128)
    assert suffer(battle, BOMBERS, 0.2) == 0
    assert battle.unit_serviceable[BOMBERS] == 36


@pytest.mark.rule("5.1d", "5.1e", "R42", "R83")
@pytest.mark.parametrize(
    ("unit", "column", "total"),
    [
        (BOMBERS, "bombers", "bombers_lost"),
        (FIGHTERS, "fighters", "usaaf_fighters_lost"),
        (GRUPPE, "interceptors", "luftwaffe_lost"),
    ],
)
def test_losses_and_false_reports_are_counted_apart_for_the_raid(battle, unit, column, total):
    battle.apple.write(total, (0xFFFE).to_bytes(3, "little"))
    getattr(battle, f"report_{column}_low")[RAID] = 254
    battle.load_dice(128)
    suffer(battle, unit, 3)
    battle.load_dice(0)
    suffer(battle, unit, 2)
    assert battle.report(f"report_{column}", RAID) == 257
    assert battle.report(f"false_{column}", RAID) == 2
    assert sum(battle.apple.read("report_bombers_low", 12 * 26)) == 1 + 1 + 2
    totals = {name: battle.total(name) for name in ("bombers_lost", "usaaf_fighters_lost")}
    totals["luftwaffe_lost"] = battle.total("luftwaffe_lost")
    assert totals.pop(total) == 0x10001
    assert set(totals.values()) == {0}


@pytest.mark.rule("11.11c", "R66")
def test_each_aircraft_destroyed_costs_a_twentieth_of_morale(battle):
    battle.unit_morale[FIGHTERS] = 100
    battle.load_dice(0)
    suffer(battle, FIGHTERS, 3)
    assert battle.unit_morale[FIGHTERS] == 100
    battle.load_dice(128)
    suffer(battle, FIGHTERS, 3)
    assert battle.unit_morale[FIGHTERS] == 100 - 5 - 5 - 5
    suffer(battle, FIGHTERS, 1)
    assert battle.unit_morale[FIGHTERS] == 85 - 4


@pytest.mark.rule("11.10i")
def test_half_the_german_pilots_shot_down_are_lost(battle):
    def trial():
        return outcome(battle, GRUPPE, 30), 30 - battle.gruppe_pilots[0]

    counts = Counter(battle.trials(3000, trial))
    shot_down = counts["destroyed", 0] + counts["destroyed", 1]
    assert counts["destroyed", 1] / shot_down == chance(0.5, shot_down)
    assert counts["false", 1] == counts["damaged", 1] == 0


def test_pilots_never_fall_below_none_and_only_gruppen_have_them(battle):
    battle.gruppe_pilots[0] = 1
    before = battle.apple.read("unit_type", 6 * 220)
    battle.load_dice(160)
    suffer(battle, GRUPPE, 3)
    assert battle.gruppe_pilots[0] == 0
    suffer(battle, BOMBERS, 1)
    after = battle.apple.read("unit_type", 6 * 220)
    assert {n % 220 for n in range(6 * 220) if before[n] != after[n]} == {BOMBERS, GRUPPE}
