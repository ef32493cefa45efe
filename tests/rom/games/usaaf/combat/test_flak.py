"""Flak (manual 10.4(4), 10.7) and the Swiss (10.10)."""

from itertools import product

import pytest

from support.battle import chance, exact, square_of
from support.game import place

SWITZERLAND = (19, 19)


def effectiveness(heavy, light, altitude):
    return heavy * max(0, 30 - altitude) / 20 + light * max(0, 6 - altitude)


def guard(battle, city, heavy, light=0):
    battle.heavy_flak[place("cities", city)] = heavy
    battle.light_flak[place("cities", city)] = light


def fly_over(battle, square, altitude=20):
    battle.load_dice(0)
    battle.launch().pulse()
    battle.put(0, square, altitude)
    battle["active_flight"] = battle["active_raid"] = 0


@pytest.mark.rule("10.7f", "R15")
def test_heavy_flak_reaches_below_30000_feet_and_light_below_6000(battle):
    for heavy, light, altitude in product((0, 1, 77, 200), (0, 3, 200), range(1, 45)):
        battle.flight_altitude[0], battle["scratch"] = altitude, heavy
        found = battle.call("FlakEffect", a=light, x=0).ay / 20
        assert found == pytest.approx(effectiveness(heavy, light, altitude))


@pytest.mark.rule("10.7g", "10.7h", "10.7i", "10.7j", "10.8e", "R15", "R33")
@pytest.mark.parametrize(
    ("type", "city", "share"),
    [
        ("B17G", "SCHWEINFURT", 1),
        ("B17G", "ESSEN", 1 / 3),
        ("P47D", "SCHWEINFURT", 1 / 3),
        ("P47D", "ESSEN", 1 / 9),
    ],
)
def test_flak_kills_and_disrupts_by_the_manuals_formulas(battle, type, city, share):
    battle.raid(type, kind="P", target=square_of("SCHWEINFURT"))
    fly_over(battle, square_of(city))
    battle.apple.write("SufferKills", [0x60])  # rts
    guns = [(1, 0, 29), (60, 40, 20), (200, 200, 1)]
    for (heavy, light, altitude), disruption, luck in product(guns, (0, 70, 200), (30, 255)):
        guard(battle, city, heavy, light)
        battle.flight_altitude[0], battle.unit_disruption[0] = altitude, disruption
        battle.load_dice(luck, 255 - luck, 0)
        blunted = share * effectiveness(heavy, light, altitude) * (200 - disruption) / 200
        battle.apple.start("FireFlak")
        battle.apple.run_to("SufferKills")
        assert battle.value() == pytest.approx(blunted * luck / 256 / 200, abs=0.005)
        battle.apple.run_to("SufferDisruption")
        assert battle.value() == exact(blunted * (255 - luck) / 256)
        battle.apple.run(0.01)
        expected = min(200, disruption + blunted * (255 - luck) / 256)
        assert battle.unit_disruption[0] == pytest.approx(expected, abs=1)
    assert battle["firepower"] == 30


@pytest.mark.rule("10.7g")
def test_a_city_in_the_targets_row_or_column_is_not_the_target(battle):
    x, y = square_of("ESSEN")
    battle.raid("B17G", kind="P", target=(x, y))
    fly_over(battle, (x, y))
    guard(battle, "ESSEN", 120)
    battle.load_dice(128)
    for aim, disruption in ((x, y), 30), ((x + 1, y), 10), ((x, y + 1), 10):
        battle.raid_aim_x[0], battle.raid_aim_y[0] = aim
        battle.unit_disruption[0] = 0
        battle.call("FireFlak")
        assert battle.unit_disruption[0] == disruption


@pytest.mark.rule("10.7e")
def test_flak_fires_its_whole_strength_at_every_group(battle):
    battle.raid(*["B17G"] * 5)
    guard(battle, "SCHWEINFURT", 120)
    fly_over(battle, square_of("SCHWEINFURT"))
    battle.load_dice(128)
    battle.call("FireFlak")
    assert [battle.unit_disruption[group] for group in range(5)] == [30] * 5


@pytest.mark.rule("10.7a", "R12", "R48")
def test_flak_fires_in_the_pulse_after_the_raid_arrives_and_before_it_bombs(battle):
    battle.raid("B17G", target="SCHWEINFURT")
    guard(battle, "SCHWEINFURT", 200, 200)
    battle.load_dice(128)
    battle.launch().until(lambda: battle.flight_stage[0] > 1)
    battle.until(lambda: battle.square(0) == square_of("SCHWEINFURT"))
    assert battle.unit_disruption[0] == battle.report_outcome[0] == 0
    battle.flight_altitude[0] = 1  # enough flak there to spoil the aim entirely
    battle.pulse()
    assert battle.unit_disruption[0] == 200
    assert battle.report_outcome[0]
    assert battle.report_damage[0] == 0


@pytest.mark.rule("10.7b", "10.7c")
@pytest.mark.parametrize(
    ("kind", "altitude", "active", "disruption"),
    [
        ("O", 5, True, 25),
        ("O", 1, True, 125),
        ("O", 6, True, 0),
        ("O", 5, False, 0),
        ("P", 1, 1, 0),
    ],
)
def test_an_airfields_50_light_batteries_fire_only_at_low_attackers(
    battle, kind, altitude, active, disruption
):
    square = square_of("DEELEN", "airfields")
    battle.raid("B17G", kind=kind, target="DEELEN" if kind == "O" else square, altitude=altitude)
    if not active:
        battle.airfield_site[battle.airfield("DEELEN")] = 0xFF
    battle.load_dice(128)
    battle.launch().until(lambda: battle.flight_stage[0] > 1)
    battle.until(lambda: battle.square(0) == square)
    battle.pulse()
    assert battle.unit_disruption[0] == disruption


@pytest.mark.rule("10.7b")
def test_an_airfield_does_not_fire_at_a_raid_bound_for_another(battle):
    battle.raid("B17G", kind="O", target="DEELEN", altitude=1)
    fly_over(battle, (17, 6), 1)
    battle.load_dice(128)
    battle.call("FireFlak")
    assert battle.unit_disruption[0] == 0


@pytest.mark.rule("10.10a", "R52")
def test_the_swiss_attack_either_side_over_their_country(battle):
    unit = battle.gruppe()
    mission = battle.engage(battle.raid("B17G", "P47D"), unit, square=SWITZERLAND)
    battle.load_dice(160)  # roll(2 x 0.625) is 1, and it is destroyed
    for flight in 0, mission:
        battle.step("SufferSwissAttack", flight)
    assert [battle.unit_serviceable[n] for n in (0, 1, unit)] == [35, 35, 29]
    assert [battle.unit_disruption[n] for n in (0, 1, unit)] == [10, 10, 10]
    assert battle["firepower"] == 8
    assert (battle.report("report_bombers"), battle.total("luftwaffe_lost")) == (1, 1)
    assert sum(battle.apple.read("report_bombers_low", 12 * 26)) == 2


@pytest.mark.rule("10.10a", "R52")
def test_a_pulse_begun_over_switzerland_costs_one_possible_kill_on_average(battle):
    battle.raid("B17G")
    fly_over(battle, SWITZERLAND)
    battle.fair_dice()

    def hit():
        battle.call("ResolvePulse")
        return 36 - battle.unit_serviceable[0] + battle.report("false_bombers")

    hits = battle.trials(800, hit)
    assert hits.count(0) / 800 == chance(0.25, 800)
    assert hits.count(2) / 800 == chance(0.25, 800)
    battle.put(0, (22, 19))
    assert not any(battle.trials(20, hit))
