"""Who may attack whom, and how often the attempt comes off (manual 8.5, 10.6(1) and (2))."""

from collections import Counter

import pytest

from support.battle import OPEN_COUNTRY, Tactic, chance, roll_of

DIRECT, BOUNCE, ROCKET = range(3)
LUCKY = 250  # dice that pass every test of position and visibility


def feint(battle, *types):
    return battle.raid(*types, kind="P", target=(30, 4))


def fought(battle, routine, flight, units):
    """Which of the units were drawn into a combat; each one disrupts."""
    battle.step(routine, flight)
    return [unit for unit in units if battle.unit_disruption[unit]]


@pytest.mark.rule("8.5a", "8.5b", "8.5d", "8.5e", "8.5f", "10.6g", "10.6j", "10.6n")
@pytest.mark.parametrize(
    ("tactic", "failure", "kind"),
    [
        (Tactic.FIGHTERS_BOUNCE, 70, BOUNCE),
        (Tactic.FIGHTERS_DIRECT, 0, DIRECT),
        (Tactic.BOMBERS_BOUNCE, 70, BOUNCE),
        (Tactic.BOMBERS_DIRECT, 0, DIRECT),
        (Tactic.ROCKET, 80, ROCKET),
    ],
)
def test_each_tactic_fails_for_position_as_often_as_the_manual_says(battle, tactic, failure, kind):
    unit = battle.gruppe(tactic=tactic)
    mission = battle.engage(feint(battle, "B17G", "P47D"), unit)

    def attacks():
        return bool(fought(battle, "GruppenAttack", mission, [unit]))

    assert battle.frequency(attacks) == chance(1 - failure / 100)
    if failure:
        battle.load_dice(*roll_of(failure - 1), LUCKY)
        assert not attacks()
    battle.load_dice(*roll_of(failure), LUCKY)
    assert attacks()
    assert battle["attack_kind"] == kind


@pytest.mark.rule("10.6g", "10.6a")
def test_usaaf_fighters_fail_for_position_seven_times_in_ten(battle):
    unit = battle.gruppe()
    battle.engage(feint(battle, "B17G", "P47D"), unit)

    def attacks():
        return fought(battle, "EscortsAttack", 0, [0, 1, unit]) == [1, unit]

    assert battle.frequency(attacks) == chance(0.3)
    battle.load_dice(*roll_of(69), LUCKY)
    assert not attacks()
    battle.load_dice(*roll_of(70), LUCKY)
    assert attacks()


@pytest.mark.rule("10.6e")
@pytest.mark.parametrize(("routine", "clear"), [("GruppenAttack", 1), ("EscortsAttack", 0.3)])
def test_the_cloud_of_the_zone_hides_the_enemy(battle, routine, clear):
    unit = battle.gruppe(tactic=Tactic.FIGHTERS_DIRECT)
    mission = battle.engage(feint(battle, "P47D"), unit)
    battle.cloud[1] = 60  # north-central
    flight = mission if routine == "GruppenAttack" else 0
    found = battle.frequency(lambda: bool(fought(battle, routine, flight, [unit])))
    assert found == chance(0.4 * clear)


@pytest.mark.rule("10.6f", "R53")
@pytest.mark.parametrize("gap", [-9, -5, -3, 0, 3, 4, 5, 7, 8, 9, 15])
def test_a_gap_in_altitude_spoils_the_attempt(battle, gap):
    unit = battle.gruppe()
    mission = battle.engage(feint(battle, "B17G"), unit)
    battle.flight_altitude[mission] = 20 + gap
    failure = min(1, max(0, (abs(gap) - 3) / 6))
    found = battle.frequency(lambda: bool(fought(battle, "GruppenAttack", mission, [unit])), 700)
    assert found == chance(1 - failure, 700)


@pytest.mark.rule("10.6i", "10.6f", "R53")
@pytest.mark.parametrize(("height", "kind"), [(-1, DIRECT), (0, DIRECT), (1, BOUNCE), (9, None)])
def test_escorts_bounce_from_any_height_above_that_is_within_reach(battle, height, kind):
    unit = battle.gruppe()
    battle.engage(feint(battle, "P47D"), unit)
    battle.flight_altitude[0] += height
    battle.load_dice(LUCKY)
    attacked = fought(battle, "EscortsAttack", 0, [unit])
    assert (battle["attack_kind"] if attacked else None) == kind


@pytest.mark.rule("8.5a", "8.5b", "8.5c", "8.5d", "8.5e", "8.5f", "8.5g", "R54")
@pytest.mark.parametrize("tactic", Tactic)
@pytest.mark.parametrize("types", [("B17G", "P47D"), ("B17G",), ("P47D",)])
def test_each_tactic_seeks_its_own_kind_of_enemy(battle, tactic, types):
    mission = battle.engage(feint(battle, *types), battle.gruppe(tactic=tactic))
    battle.load_dice(LUCKY)
    attacked = [types[unit] for unit in fought(battle, "GruppenAttack", mission, range(len(types)))]
    preference = ["P47D", "B17G"] if tactic.name.startswith("FIGHTERS") else ["B17G"]
    assert attacked == [type for type in preference if type in types][:1]


@pytest.mark.rule("R57")
def test_a_gruppe_that_has_fired_its_rockets_attacks_directly(battle):
    unit = battle.gruppe("JU88G", tactic=Tactic.ROCKET, aircraft=50)
    mission = battle.engage(feint(battle, "B17G"), unit)
    battle.load_dice(*roll_of(80), 0)
    battle.step("GruppenAttack", mission)
    battle.load_dice(0)
    battle.step("GruppenAttack", mission)
    assert battle.fuel(unit) == 21 - 10 - 2


@pytest.mark.rule("10.6c", "10.6d", "5.1e")
def test_each_gruppe_attacks_one_group_chosen_at_random(battle):
    gruppen = [battle.gruppe(aircraft=5) for _ in range(2)]
    mission = battle.engage(feint(battle, "B17G", "P47D", "B24J", "B17F"), *gruppen)

    def trial():
        groups = fought(battle, "GruppenAttack", mission, range(4))
        assert battle.report_interceptions[0] == 2
        assert [battle.fuel(unit) for unit in gruppen] == [6, 6]
        return groups

    hits = Counter(group for groups in battle.trials(600, trial) for group in groups)
    assert {group: count / 600 for group, count in hits.items()} == dict.fromkeys(
        (0, 2, 3), chance(1 - (2 / 3) ** 2, 600)
    )


@pytest.mark.rule("10.6d", "R54")
def test_an_escort_picks_among_all_the_gruppen_in_the_air_in_its_square(battle):
    first, second, elsewhere, waiting = (battle.gruppe() for _ in range(4))
    battle.engage(feint(battle, "P47D"), first)
    battle.put(battle.patrol(OPEN_COUNTRY, 20, second).x, OPEN_COUNTRY, 20)
    battle.put(battle.patrol(OPEN_COUNTRY, 20, elsewhere).x, (22, 5), 20)
    battle.call("LeaveRunways")
    battle.put(battle.patrol(OPEN_COUNTRY, 20, waiting).x, OPEN_COUNTRY, 20)
    units = [first, second, elsewhere, waiting]
    hits = Counter(battle.trials(1500, lambda: tuple(fought(battle, "EscortsAttack", 0, units))))
    assert {hit: count / 1500 for hit, count in hits.items()} == {
        (): chance(0.7),
        (first,): chance(0.15),
        (second,): chance(0.15),
    }
    assert battle.report_interceptions[0] == 0


@pytest.mark.rule("10.6a")
@pytest.mark.parametrize("square", [(23, 4), (22, 3)])
def test_nobody_attacks_outside_his_own_square(battle, square):
    unit = battle.gruppe(tactic=Tactic.FIGHTERS_DIRECT)
    mission = battle.engage(feint(battle, "P47D"), unit)
    battle.put(mission, square)
    battle.load_dice(LUCKY)
    assert not fought(battle, "GruppenAttack", mission, [unit])
    assert not fought(battle, "EscortsAttack", 0, [unit])


@pytest.mark.rule("10.6b", "R46")
def test_a_gruppe_ignores_every_raid_but_its_own(battle):
    own, other = feint(battle, "B17G"), feint(battle, "B17G")
    mission = battle.engage(own, battle.gruppe())
    battle.put(other, OPEN_COUNTRY, 20)
    battle.put(own, (30, 4))
    assert not fought(battle, "GruppenAttack", mission, [0, 1])
    battle.flight_raid[mission] = 0xFF
    assert not fought(battle, "GruppenAttack", mission, [0, 1])


@pytest.mark.rule("R56")
def test_a_unit_with_no_aircraft_left_neither_attacks_nor_is_attacked(battle):
    unit = battle.gruppe(tactic=Tactic.FIGHTERS_DIRECT)
    mission = battle.engage(feint(battle, "B17G", "P47D"), unit)
    battle.load_dice(LUCKY)
    battle.unit_serviceable[unit] = 0
    assert not fought(battle, "GruppenAttack", mission, [0, 1])
    assert not fought(battle, "EscortsAttack", 0, [0, 1])
    battle.unit_serviceable[unit], battle.unit_serviceable[1] = 30, 0
    assert fought(battle, "GruppenAttack", mission, [0, 1]) == [0]


@pytest.mark.rule("R33")
def test_the_count_of_interceptions_stops_at_255(battle):
    mission = battle.engage(feint(battle, "B17G"), battle.gruppe(), battle.gruppe())
    battle.report_interceptions[0] = 254
    battle.step("GruppenAttack", mission)
    assert battle.report_interceptions[0] == 255


def test_the_luftwaffe_learns_what_kinds_of_group_it_has_fought(battle):
    unit = battle.gruppe()
    mission = battle.engage(feint(battle, "B17G", "P47D"), unit)
    battle.load_dice(0)
    assert battle.raid_seen[0] == 0
    battle.step("GruppenAttack", mission)
    assert battle.raid_seen[0] == 0x80
    battle.load_dice(LUCKY)
    battle.step("EscortsAttack", 0)
    assert battle.raid_seen[0] == 0xC0


@pytest.mark.rule("10.5l", "R54")
@pytest.mark.parametrize(("fuel", "attacks"), [(0, True), (-1, False)])
def test_a_gruppe_past_its_fuel_limit_starts_no_fight(battle, fuel, attacks):
    unit = battle.gruppe()
    mission = battle.engage(feint(battle, "B17G"), unit)
    battle.unit_fuel[unit] = fuel
    battle.load_dice(LUCKY)
    assert bool(fought(battle, "GruppenAttack", mission, [unit])) == attacks
