"""Sighting and bombing a target, and the damage that it takes (manual 10.4(5), 10.9)."""

from collections import Counter
from itertools import product

import pytest

from support.battle import Activity, Outcome, chance, distance, square_of
from support.game import aircraft, place, plant, plants

ENGLAND = square_of("ENGLAND", "bases")
OVER_TARGET = 5


def effectiveness(experience=80, morale=80, disruption=0, altitude=20, cloud=0):
    skill = (2 * experience + morale) / 3 * (2 if disruption < 6 else 1)
    return skill * max(0, 125 - disruption) / 125 * (36 - altitude) / 36 * (200 - cloud) / 200


def bomb_load(type, squares):
    row = aircraft(type)
    cannon = row["cannon"] if row["role"] == "fighter" else 0
    return row["bomb_load"] * max(0, 50 - squares) / 50 + cannon


def arrive(battle):
    """Fly the first raid, with no accident, until it is over its target."""
    battle.load_dice(0)
    battle.launch().until(lambda: battle.flight_stage[0] == OVER_TARGET)
    battle.fair_dice()
    battle["active_flight"] = battle["active_raid"] = 0


def over(battle, city, kind):
    """Put the first raid over another target at once."""
    battle.raid_kind[0] = ord(kind) - ord("A")
    battle.raid_aim[0] = plant(city, "A" if kind == "M" else kind)


def defence(battle):
    return battle.call("MeasureDefence", x=0).ay / 625


@pytest.mark.rule("10.9b", "10.9c", "R33", "R50")
def test_bombing_effectiveness_follows_the_manuals_formula(battle):
    battle["active_raid"] = 0
    grid = product((0, 71, 150), (20, 150), (0, 5, 6, 80, 124, 125, 200), (1, 22, 33), (0, 47, 99))
    for state in grid:
        battle.unit_experience[0], battle.unit_morale[0], battle.unit_disruption[0] = state[:3]
        battle.flight_altitude[0], battle["target_cloud"] = state[3:]
        found = battle.call("BombingEffect", x=0).ay / 64
        assert found == pytest.approx(effectiveness(*state), abs=0.03)


@pytest.mark.rule("10.9d", "10.9e", "10.9f", "10.4k", "R16", "R17", "R33")
@pytest.mark.parametrize("type", ["B17F", "B17G", "B24J", "P47D", "P51B"])
def test_a_groups_damage_follows_the_manuals_formula(battle, type):
    battle["active_raid"] = battle["target_cloud"] = battle.unit_disruption[0] = 0
    outcomes = (Outcome.VISUAL, 1), (Outcome.RADAR, 0.1)
    crews = (1, 0, 20, 33), (36, 80, 80, 20), (48, 150, 150, 1)
    for (outcome, share), crew, squares, strength, luck in product(
        outcomes, crews, (0, 17, 49), (2, 12, 50), (1, 100, 255)
    ):
        count, experience, morale, altitude = crew
        battle.outfit(0, type, count, experience, morale)
        battle.flight_altitude[0], battle.report_outcome[0] = altitude, outcome
        battle["range_left"] = 50 - squares
        battle.apple.write("defence_divisor", (625 * strength).to_bytes(2, "little"))
        battle.load_dice(luck)
        battle.call("GroupDamage", x=0)
        bombs = effectiveness(experience, morale, 0, altitude) * count * bomb_load(type, squares)
        expected = share * bombs * luck / 256 / (strength * 50)
        assert battle.value() == pytest.approx(expected, rel=0.002, abs=0.01)


@pytest.mark.rule("10.9g", "10.9i", "10.9j", "R18")
def test_every_plant_has_its_industrys_defence_but_the_pens_and_nordhausen(battle):
    strengths = dict(zip("ABCDEFGHIJKL", (6, 12, 7, 9, 9, 30, 12, 10, 13, 12, 12, 10), strict=True))
    for index, row in enumerate(plants()):
        battle.plant_level[index] = 10
        over(battle, row["city"], "M" if "overlord" in row["flags"] else row["class"])
        expected = strengths[row["class"]]
        if row["city"] == "NORDHAUSEN":
            expected = 50
        elif row["class"] == "I" and row["city"] in ("BREST", "ST NAZAIRE", "BORDEAUX"):
            expected = 20
        assert defence(battle) == expected, row


@pytest.mark.rule("10.9k")
def test_a_small_plant_has_less_defence(battle):
    over(battle, "SCHWEINFURT", "B")
    for level, strength in (1, 4), (4, 4), (5, 6), (9, 6), (10, 12), (255, 12):
        battle.plant_level[plant("SCHWEINFURT", "B")] = level
        assert defence(battle) == strength


@pytest.mark.rule("10.9h")
@pytest.mark.parametrize(("kind", "target"), [("N", "ESSEN"), ("O", "DEELEN")])
def test_airfields_and_flak_have_a_defence_of_20(battle, kind, target):
    battle.raid("P47D", kind=kind, target=target)
    arrive(battle)
    assert defence(battle) == 20


@pytest.mark.rule("10.9l", "R20")
@pytest.mark.parametrize(
    ("altitude", "experience", "misses"),
    [(25, 0, 0), (26, 0, 0.2), (30, 50, 0.5), (33, 99, 0.016), (33, 101, 0), (31, 10, 1)],
)
def test_from_above_25000_feet_a_group_may_miss(battle, altitude, experience, misses):
    battle["active_raid"] = 0
    battle.flight_altitude[0], battle.unit_experience[0] = altitude, experience
    found = sum(not battle.call("RollOnTarget", x=0).carry for _ in range(6000)) / 6000
    assert found == chance(misses, 6000)


@pytest.mark.rule("10.9l", "10.9a")
def test_a_group_that_misses_does_nothing_but_the_next_may_hit(battle):
    battle.raid("B17G", "B17G", altitude=31)
    arrive(battle)
    battle.plant_level[plant("SCHWEINFURT", "B")] = 20
    battle.unit_experience[0] = 0
    battle.unit_experience[1] = 100
    battle.load_dice(255)
    battle.call("AttackTarget")
    squares = int(distance(ENGLAND, square_of("SCHWEINFURT")))
    bombs = effectiveness(100, altitude=31) * 36 * bomb_load("B17G", squares)
    assert battle.report_damage[0] == int(bombs * 255 / 256 / (12 * 50))


@pytest.mark.rule("10.9a", "10.9e", "5.1f", "2.3b", "7.1r", "R16", "R50")
@pytest.mark.parametrize("offset", [None, (14, 16)])
def test_each_bomber_group_damages_what_the_last_one_left(battle, offset):
    target, works = square_of("SCHWEINFURT"), plant("SCHWEINFURT", "B")
    battle.raid("B17G", "P51D", "B24J", "B17F", offset=offset)
    battle.plant_level[works] = 200
    battle.overcast(30)
    arrive(battle)
    battle.unit_fuel[1] = 20
    battle.load_dice(128)
    battle.call("AttackTarget")
    squares = int(distance(ENGLAND, offset or target) + distance(offset or target, target))
    standing = 1
    for type in "B17G", "B24J", "B17F":
        standing *= 1 - effectiveness(cloud=30) * 36 * bomb_load(type, squares) * 0.5 / 600 / 100
    damage = int(100 * (1 - standing))
    assert battle.report_damage[0] == damage > 20
    assert battle.plant_level[works] == 200 - (200 * damage + 35) // 100
    assert battle.unit_experience[1] == 80
    assert battle.raid_seen[0] == 0x81
    assert not battle["u_boat_damaged_today"]


@pytest.mark.rule("R50", "R33")
def test_damage_never_passes_100(battle):
    for before, damage, after in (0, 99, 99), (40, 50, 70), (40, 100, 100), (0, 300, 100):
        battle.apple.write("target_damage", [0, before])
        battle.apple.write("value", (damage * 256).to_bytes(4, "little"))
        battle.call("AddDamage")
        assert battle.apple.number("target_damage") == after * 256


@pytest.mark.rule("R50")
def test_a_plants_last_point_takes_65_percent_damage(battle):
    over(battle, "KIEL", "I")
    index = plant("KIEL", "I")
    for level, damage, left in (1, 0, 1), (1, 64, 1), (1, 65, 0), (36, 50, 18), (255, 100, 0):
        battle.plant_level[index], battle.report_damage[0] = level, damage
        battle.call("DamageTarget", x=0)
        assert battle.plant_level[index] == left
        assert bool(battle["u_boat_damaged_today"]) == bool(damage)


@pytest.mark.rule("10.4i", "10.4k")
def test_a_raid_fails_to_sight_its_target_as_often_as_it_is_cloudy_there(battle):
    battle.raid("B17G")
    arrive(battle)
    battle.cloud[1] = 35

    def outcome():
        battle.call("AttackTarget")
        return battle.report_outcome[0]

    counts = Counter(battle.trials(1500, outcome))
    assert set(counts) == {Outcome.VISUAL, Outcome.RADAR}
    assert counts[Outcome.RADAR] / 1500 == chance(0.35)


@pytest.mark.rule("10.4j", "10.4m", "R9", "R16", "R51")
@pytest.mark.parametrize(("cloud", "outcome"), [(0, Outcome.VISUAL), (99, Outcome.RADAR)])
def test_cloud_sends_a_raid_on_to_its_secondary_and_then_straight_home(battle, cloud, outcome):
    offset, primary, secondary = (14, 16), square_of("SCHWEINFURT"), square_of("BERLIN")
    battle.raid("B17G", secondary="BERLIN", offset=offset)
    levels = plant("SCHWEINFURT", "B"), plant("BERLIN", "B")
    battle.plant_level[levels[0]] = battle.plant_level[levels[1]] = 200
    arrive(battle)
    battle.overcast(99)
    battle.load_dice(200)
    battle.pulse()
    assert battle.report_outcome[0] == Outcome.NOT_BOMBED
    battle.overcast(cloud)
    battle.until(lambda: battle.report_outcome[0])
    assert (battle.report_outcome[0], battle.report_hit_secondary[0]) == (outcome, 0x80)
    flown = int(distance(ENGLAND, offset) + distance(offset, primary))
    assert battle["range_left"] == 50 - flown - int(distance(primary, secondary))
    assert battle.plant_level[levels[0]] == 200 > battle.plant_level[levels[1]]
    assert max(y for _, y in battle.route(0)) <= secondary[1]


@pytest.mark.rule("R16")
def test_a_raid_that_has_flown_past_50_squares_has_no_bombs_left(battle):
    battle.raid("B17G", kind="D", target="PLOESTI", secondary="HAMBURG")
    arrive(battle)
    battle.overcast(99)
    battle.load_dice(200)
    battle.until(lambda: battle.report_outcome[0])
    assert battle["range_left"] == battle.report_damage[0] == 0


@pytest.mark.rule("11.10b", "R67")
def test_bombing_teaches_one_or_two_points_of_experience(battle):
    battle.raid("B17G")
    arrive(battle)

    def lesson():
        battle.call("AttackTarget")
        return battle.unit_experience[0] - 80

    counts = Counter(battle.trials(600, lesson))
    assert set(counts) == {1, 2}
    assert counts[2] / 600 == chance(0.5, 600)


@pytest.mark.rule("7.1r")
def test_escorts_do_not_bomb_even_when_the_bombers_are_gone(battle):
    battle.raid("B17G", "P51D", kind="A", target="HAMM")
    arrive(battle)
    battle.unit_serviceable[0] = 0
    battle.pulse()
    assert battle.report_outcome[0] == Outcome.NOT_BOMBED
    assert battle.flight_stage[0] > OVER_TARGET


@pytest.mark.rule("7.1q", "7.1s", "10.9f", "2.3b", "R51", "R50")
def test_fighters_dive_to_bomb_flak_from_1000_feet_and_climb_back(battle):
    essen = place("cities", "ESSEN")
    battle.raid("P38J", kind="N", target="ESSEN", altitude=24, aircraft=22)
    arrive(battle)
    assert battle.flight_altitude[0] == 24
    battle.heavy_flak[essen], battle.light_flak[essen] = 100, 30
    battle.load_dice(0, 0, 128, 0, 0, 0, 128)  # the flak disrupts and kills nothing
    battle.step("CrossDefences", 0)
    disruption = int((100 * 29 / 20 + 30 * 5) / 3 / 2)
    assert battle.unit_disruption[0] == disruption
    load = bomb_load("P38J", int(distance(ENGLAND, square_of("ESSEN"))))
    damage = int(effectiveness(80, 80, disruption, 1) * 22 * load * 0.5 / (20 * 50))
    assert battle.report_damage[0] == damage > 2
    assert battle.heavy_flak[essen] == 100 - damage
    assert battle.light_flak[essen] == 30 - (30 * damage + 35) // 100
    battle.step("MoveRaid", 0)
    assert battle.flight_altitude[0] == 24


@pytest.mark.rule("R50")
@pytest.mark.parametrize("kind", ["N", "O"])
def test_a_square_that_lacks_the_target_takes_no_damage(battle, kind):
    battle.raid("P38J", kind=kind, target={"N": "ESSEN", "O": "DEELEN"}[kind])
    battle.raid_target[0] = 0xFF
    arrive(battle)
    before = battle.apple.read("airfield_site", 400)
    battle.call("AttackTarget")
    assert (battle.report_outcome[0], battle.report_damage[0]) == (Outcome.VISUAL, 0)
    assert battle.apple.read("airfield_site", 400) == before


def test_a_feint_drops_nothing_and_does_not_dive(battle):
    battle.raid("P38J", kind="P", target=square_of("ESSEN"))
    arrive(battle)
    battle.step("CrossDefences", 0)
    assert (battle.report_outcome[0], battle.flight_altitude[0]) == (Outcome.NOT_BOMBED, 20)


def strike_airfield(battle, damage):
    battle.report_damage[0] = damage
    battle.load_dice(0)
    battle.call("DamageTarget", x=0)


@pytest.mark.rule("10.9m", "10.9n", "10.9o", "11.11d", "2.3b", "R19", "R50", "R67", "R83")
@pytest.mark.parametrize(
    ("type", "damage", "share"),
    [("B17G", 40, 0.2), ("B17G", 10, 0.05), ("P38J", 10, 0.2), ("P38J", 40, 0.5)],
)
def test_a_bombed_airfield_loses_fuel_aircraft_and_morale(battle, type, damage, share):
    battle.raid(type, kind="O", target="DEELEN")
    unit, elsewhere = battle.gruppe(aircraft=40), battle.gruppe(at="VANNES")
    battle.unit_unserviceable[unit] = 20
    field = battle.airfield("DEELEN")
    arrive(battle)
    battle.airfield_damage[field], battle.airfield_fuel[field] = 7, 159
    strike_airfield(battle, damage)
    assert battle.airfield_damage[field] == 7 + damage
    assert battle.airfield_fuel[field] == 159 - 159 * damage // 100
    assert battle.unit_serviceable[unit] == 40 - 2 * 40 * share
    assert battle.unit_unserviceable[unit] == 20 - 20 * share + 40 * share
    assert (battle.unit_morale[unit], battle.gruppe_pilots[0]) == (80 - damage, 40)
    assert (battle.unit_serviceable[elsewhere], battle.unit_morale[elsewhere]) == (30, 80)
    assert battle.total("luftwaffe_lost") == 0


@pytest.mark.rule("R34", "R19")
def test_an_airfield_and_its_aircraft_can_lose_no_more_than_all(battle):
    battle.raid("P38J", kind="O", target="DEELEN")
    unit = battle.gruppe(aircraft=3)
    arrive(battle)
    battle.report_damage[0] = 100
    battle.load_dice(255)
    battle.call("DamageTarget", x=0)
    assert battle.airfield_damage[battle.airfield("DEELEN")] == 99
    assert (battle.unit_serviceable[unit], battle.unit_unserviceable[unit]) == (0, 1)


@pytest.mark.rule("10.5b", "R19", "R85")
def test_bombs_abort_a_mission_on_the_runway_but_spare_one_in_the_air(battle):
    battle.raid("B17G", kind="O", target="DEELEN")
    flying, waiting, with_it = (battle.gruppe(aircraft=40) for _ in range(3))
    battle.unit_unserviceable[flying] = 10
    arrive(battle)
    battle.load_dice(0)
    patrol = battle.patrol((20, 4), 20, flying).x
    battle.call("LeaveRunways")
    mission = battle.intercept(0, waiting, with_it).x
    strike_airfield(battle, 40)
    assert (bool(battle.flight_stage[patrol]), bool(battle.flight_stage[mission])) == (True, False)
    assert battle.unit_activity[waiting] == battle.unit_activity[with_it] == Activity.REFUELLING
    assert battle.unit_serviceable[waiting] == battle.unit_serviceable[with_it] == 24
    assert (battle.unit_serviceable[flying], battle.unit_unserviceable[flying]) == (40, 8)
    assert (battle.unit_morale[flying], battle["active_flight"]) == (80, 0)


@pytest.mark.rule("R103")
@pytest.mark.parametrize(
    ("type", "altitude", "disruption", "crashes"),
    [("B24D", 1, 200, 8), ("B24D", 5, 128, 1), ("B24D", 6, 200, 0), ("P47D", 1, 200, 0)],
)
def test_bombers_scattered_on_a_low_run_crash(battle, type, altitude, disruption, crashes):
    raid = battle.raid(type, kind="A", target="HAMM")
    battle.begin().load_dice(0)
    battle["active_raid"], battle.flight_altitude[raid] = raid, altitude
    battle.unit_disruption[0] = disruption
    battle.call("LeaveLowRun", x=0)
    assert 36 - battle.unit_serviceable[0] == battle.total("bombers_lost") == crashes
