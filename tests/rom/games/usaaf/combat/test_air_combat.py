"""The formulas of manual 10.6(3) to (5), and what a combat costs both units."""

from itertools import product

import pytest

from support.battle import Tactic, exact
from support.game import aircraft, month_number, table

DIRECT, BOUNCE, ROCKET = range(3)
GERMAN = [row["type"] for row in table("aircraft") if row["side"] == "luftwaffe"]
ESCORTS = ["P40E", "P47B", "P47D", "P51B", "P51D", "P38G", "P38J"]
CONDITIONS = list(product((0, 37, 200), (0, 83, 150), (20, 61, 150)))
GROUP = 0


def effectiveness(rating, disruption=0, experience=80, morale=80):
    return rating * (400 - disruption) / 400 * (experience + 100) / 200 * (morale + 100) / 200


def stage(battle, group, gruppe, kind=DIRECT, usaaf_attacks=False, **details):
    raid = battle.raid(group, kind="P", target=(30, 4))
    unit = battle.gruppe(gruppe, **details)
    battle.engage(raid, unit)
    battle["attacker"], battle["defender"] = (GROUP, unit) if usaaf_attacks else (unit, GROUP)
    battle["attack_kind"] = kind
    return unit


def condition(battle, unit, disruption, experience, morale):
    battle.unit_disruption[unit] = disruption
    battle.unit_experience[unit] = experience
    battle.unit_morale[unit] = morale


def effect(battle, routine):
    return battle.call(routine).ay / 64


def close(number):
    return pytest.approx(number, rel=0.005, abs=1 / 16)


@pytest.mark.rule("10.6h", "10.6j", "R13", "R33")
@pytest.mark.parametrize(("kind", "bonus"), [(DIRECT, 1), (BOUNCE, 1.5)])
def test_against_fighters_a_gruppe_is_as_effective_as_it_is_nimble(battle, kind, bonus):
    unit = stage(battle, "P47D", "FW190A", kind)
    for type, state in product(GERMAN, CONDITIONS):
        battle.outfit(unit, type, 30)
        condition(battle, unit, *state)
        expected = bonus * effectiveness(aircraft(type)["maneuver"], *state)
        assert effect(battle, "AttackerEffect") == close(expected)


@pytest.mark.rule("10.6m", "10.6n", "R33")
@pytest.mark.parametrize(("kind", "bonus"), [(DIRECT, 1), (BOUNCE, 1.5), (ROCKET, 1)])
def test_against_bombers_a_gruppe_is_as_effective_as_its_cannon(battle, kind, bonus):
    unit = stage(battle, "B17G", "FW190A", kind)
    for type, state in product(GERMAN, CONDITIONS):
        battle.outfit(unit, type, 30)
        condition(battle, unit, *state)
        expected = bonus * effectiveness(70 + 3 * aircraft(type)["cannon"], *state)
        assert effect(battle, "AttackerEffect") == close(expected)


@pytest.mark.rule("10.6o")
def test_a_bomber_group_is_as_effective_as_its_formation_is_tight(battle):
    stage(battle, "B17G", "FW190A", BOUNCE)
    for disruption in range(201):
        battle.unit_disruption[GROUP] = disruption
        assert effect(battle, "DefenderEffect") == 50 * (400 - disruption) / 400


@pytest.mark.rule("12.0b", "10.6h")
@pytest.mark.parametrize("type", ESCORTS)
def test_only_the_p38s_lose_maneuverability_from_20000_feet_up(battle, type):
    stage(battle, type, "FW190A", BOUNCE)
    low = aircraft(type)["maneuver"]
    for altitude, rating in (19, low), (20, {"P38G": 27, "P38J": 33}.get(type, low)):
        battle.flight_altitude[0] = altitude
        assert effect(battle, "DefenderEffect") == close(effectiveness(rating))


@pytest.mark.rule("2.3f", "R57")
def test_rockets_halve_maneuverability_until_they_are_fired(battle):
    unit = stage(battle, "P47D", "ME410A", usaaf_attacks=True, tactic=Tactic.ROCKET)
    assert effect(battle, "DefenderEffect") == close(effectiveness(11))
    battle.load_dice(0)
    battle["attacker"], battle["defender"] = unit, GROUP
    battle.call("FireRockets")
    battle["attacker"], battle["defender"] = GROUP, unit
    assert effect(battle, "DefenderEffect") == close(effectiveness(22))
    assert battle.gruppe_tactic[0] == Tactic.ROCKET


@pytest.mark.rule("10.6k", "10.6l", "10.6p", "10.6q", "10.8e", "11.15c", "12.0c", "R13", "R14")
@pytest.mark.parametrize(
    ("group", "gruppe", "usaaf_fires", "factor", "firepower"),
    [
        ("P47D", "FW190A", False, 1 / 8, 10),
        ("P51D", "FW190A", True, 1 / 8, 6),
        ("B17G", "ME110G", False, 1 / 8, 18),
        ("B17G", "ME110G", True, 10 / 24, 2),
        ("B24D", "ME109G", True, 9 / 24, 2),
        ("B17G", "ME262A", False, 1 / 8, 20),
        ("B17G", "ME262A", True, 10 / 24 / 20, 2),
        ("P47D", "ME163B", True, 1 / 8 / 20, 8),
        ("P47D", "HE162A", True, 1 / 8 / 20, 8),
    ],
)
def test_possible_kills_follow_the_ratio_of_effectiveness(
    battle, group, gruppe, usaaf_fires, factor, firepower
):
    unit = stage(battle, group, gruppe)
    firing, target = (GROUP, unit) if usaaf_fires else (unit, GROUP)
    battle["firing_unit"] = firing
    for own, enemy, count, luck in product((2, 45, 305), (1, 3.5, 50, 305), (1, 48), (0, 77, 255)):
        battle.apple.write("firing_effect", int(own * 64).to_bytes(2, "little"))
        battle.apple.write("target_effect", int(enemy * 64).to_bytes(2, "little"))
        battle.unit_serviceable[firing] = count
        battle.load_dice(luck)
        battle.call("PossibleAirKills", x=target)
        expected = own / (1 + enemy) * count * luck / 256 * factor
        assert battle.value() == pytest.approx(expected, abs=0.005)
    assert battle["firepower"] == firepower


@pytest.mark.rule("10.6k", "10.6l", "10.6p", "10.6q", "R14")
@pytest.mark.parametrize(
    ("group", "rating", "defence", "blow", "reply"),
    [("P47D", 44, effectiveness(46), 1 / 8, 1 / 8), ("B17G", 100, 50, 1 / 8, 10 / 24)],
)
def test_the_attacker_fires_first_and_only_survivors_reply(
    battle, group, rating, defence, blow, reply
):
    unit = stage(battle, group, "FW190A", BOUNCE, aircraft=50)
    battle.load_dice(160)  # every possible kill destroys an aircraft
    battle.call("ResolveAirCombat")
    attack, luck = 1.5 * effectiveness(rating), 160 / 256
    survivors = 36 - int(attack / (1 + defence) * 50 * luck * blow + luck)
    assert battle.unit_serviceable[GROUP] == survivors
    lost = int(defence / (1 + attack) * survivors * luck * reply + luck)
    assert battle.unit_serviceable[unit] == 50 - lost < 50


@pytest.mark.rule("10.6r", "R55")
@pytest.mark.parametrize(("group", "shake"), [("P47D", 20), ("B17G", 4)])
def test_a_combat_disrupts_both_units_the_more_for_each_possible_kill(battle, group, shake):
    unit = stage(battle, group, "FW190A")
    battle.load_dice(160)
    battle.call("ResolveAirCombat")
    assert battle.unit_disruption[GROUP] == shake + 2 * (36 - battle.unit_serviceable[GROUP])
    assert battle.unit_disruption[unit] == 20 + 2 * (30 - battle.unit_serviceable[unit]) > 20


@pytest.mark.rule("10.6r", "R55")
def test_a_unit_sheds_an_eighth_of_its_disruption_each_pulse(battle):
    battle.raid("B17G", "B17G")
    battle.launch().pulse()
    for disruption in (0, 1, 8, 9, 100, 200):
        battle.unit_disruption[1] = disruption
        battle.pulse()
        assert battle.unit_disruption[1] == disruption + disruption // -8


@pytest.mark.rule("R34")
def test_disruption_and_experience_stop_at_their_limits(battle):
    for before, points, after in (10, 189, 199), (10, 191, 200), (200, 255, 200):
        battle.unit_disruption[0] = before
        battle.call("AddDisruption", a=points, x=0)
        assert battle.unit_disruption[0] == after
    for before, after in (147, 149), (149, 150), (150, 150):
        battle.unit_experience[0] = before
        battle.call("AddExperience", a=2, x=0)
        assert battle.unit_experience[0] == after


@pytest.mark.rule("11.10a")
@pytest.mark.parametrize(("group", "gain"), [("P47D", 1), ("B17G", 0)])
def test_only_fighters_gain_experience_from_a_combat(battle, group, gain):
    unit = stage(battle, group, "FW190A")
    battle.call("ResolveAirCombat")
    assert (battle.unit_experience[GROUP], battle.unit_experience[unit]) == (80 + gain, 81)


@pytest.mark.rule("10.4f", "10.5i", "10.5j", "10.5k", "11.15b", "R27", "R57")
@pytest.mark.parametrize(
    ("group", "gruppe", "kind", "usaaf_attacks", "spent"),
    [
        ("P47D", "FW190A", DIRECT, False, (4, 2)),
        ("P47D", "FW190A", BOUNCE, True, (4, 4)),
        ("P47D", "ME262A", DIRECT, True, (4, 0)),
        ("B17G", "ME262A", BOUNCE, False, (0, 2)),
        ("B17G", "ME410A", ROCKET, False, (0, 10)),
    ],
)
def test_a_combat_costs_fuel(battle, group, gruppe, kind, usaaf_attacks, spent):
    unit = stage(battle, group, gruppe, kind, usaaf_attacks)
    before = battle.fuel(GROUP), battle.fuel(unit)
    battle.call("ResolveAirCombat")
    assert (before[0] - battle.fuel(GROUP), before[1] - battle.fuel(unit)) == spent


@pytest.mark.rule("R33")
def test_a_group_attacked_without_end_never_regains_fuel(battle):
    stage(battle, "P47D", "FW190A")
    for _ in range(114):
        battle.call("PayForCombat")
        assert battle.fuel(GROUP) < 12
    assert battle.fuel(GROUP) < 0


@pytest.mark.rule("10.6t", "10.6u")
@pytest.mark.parametrize(("month", "factor"), [(6, 1), (7, 2)])
def test_rockets_are_twice_as_effective_after_june_1944(battle, month, factor):
    unit = stage(battle, "B17G", "ME410A")
    battle["month"] = month_number(1944, month)
    for type, count, experience in product(GERMAN, (1, 23, 50), (0, 7, 150)):
        battle.outfit(unit, type, count, experience)
        expected = factor * aircraft(type)["rocket"] * count * experience / 100
        assert battle.call("RocketEffect", x=unit).ay / 20 == pytest.approx(expected, abs=0.05)


@pytest.mark.rule("10.6v", "10.6w", "10.8e", "R15")
def test_rockets_do_less_to_a_group_that_is_already_disrupted(battle):
    unit = stage(battle, "B17G", "ME410A")
    battle.apple.write("SufferKills", [0x60])  # rts, so that the kills stay in `value`
    for count, disruption, luck in product((3, 35, 50), (0, 40, 199, 200), (0, 128, 255)):
        battle.unit_serviceable[unit], battle.unit_disruption[GROUP] = count, disruption
        battle.load_dice(luck)
        battle.apple.start("FireRockets")
        battle.apple.run_to("SufferKills")
        blunted = 6 * count * 0.8 * (200 - disruption) / 200
        assert battle.value() == pytest.approx(blunted * luck / 256 / 100, abs=0.005)
        battle.apple.run_to("SufferDisruption")
        assert battle.value() == exact(blunted)
        battle.apple.run(0.01)
        expected = min(200, disruption + blunted + luck / 256)
        assert battle.unit_disruption[GROUP] == pytest.approx(expected, abs=1)
    assert battle["firepower"] == 30


@pytest.mark.rule("8.5f", "10.6s", "10.6x")
@pytest.mark.parametrize(("kind", "rocket_disruption"), [(ROCKET, 144), (DIRECT, 0), (BOUNCE, 0)])
def test_a_salvo_of_rockets_is_followed_at_once_by_cannon(battle, kind, rocket_disruption):
    unit = stage(battle, "B17G", "ME410A", kind)
    battle.load_dice(0)  # no kills
    battle.call("ResolveAirCombat")
    assert battle.unit_disruption[GROUP] == rocket_disruption + 4
    assert battle.unit_disruption[unit] == 20
