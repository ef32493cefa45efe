"""Combat's rules at their edges: the last roll of a chance, the ends of a table, exact figures."""

from fractions import Fraction
from itertools import product

import pytest

from support import game
from support.battle import OPEN_COUNTRY, Activity, pulses, roll_of, square_of
from support.game import FIRST_GRUPPE, UNIT_COUNT, aircraft, table
from support.states import assert_chance, expecting

OVER_TARGET = 5


def over_target(battle):
    battle.load_dice(0)
    battle.launch().until(lambda: battle.flight_stage[0] == OVER_TARGET)
    battle["active_flight"] = battle["active_raid"] = 0


@pytest.mark.rule("10.9l", "R20")
@pytest.mark.parametrize(("altitude", "experience"), [(26, 99), (26, 0), (29, 1), (33, 40)])
def test_a_group_misses_with_exactly_the_printed_chance(battle, altitude, experience):
    battle["active_raid"] = 0
    battle.flight_altitude[0], battle.unit_experience[0] = altitude, experience
    chances = (altitude - 25) * (100 - experience)
    assert_chance(battle.apple, chances, 500, lambda: not battle.call("RollOnTarget", x=0).carry)


@pytest.mark.rule("R103")
def test_crashes_on_a_low_run_follow_the_formula(battle):
    battle.raid("B17F", kind="A", target="HAMM")
    battle.begin()["active_raid"] = 0
    for altitude, disruption, luck in product(range(1, 8), (0, 77, 200), range(0, 256, 15)):
        battle.flight_altitude[0], battle.unit_disruption[0] = altitude, disruption
        battle.unit_serviceable[0] = 48
        battle.load_dice(luck)
        battle.call("LeaveLowRun", x=0)
        crashes = int(48 * disruption * max(0, 6 - altitude) / 4096 + luck / 256)
        assert battle.unit_serviceable[0] == 48 - crashes


def test_a_raid_that_misses_has_done_no_damage_at_all(battle):
    battle.raid("B17G", altitude=31)
    over_target(battle)
    battle.unit_experience[0] = 0
    battle.call("AttackTarget")
    assert (battle.report_outcome[0], battle.apple.number("target_damage")) == (1, 0)


@pytest.mark.rule("R19", "10.9m", "10.9n", "10.9o")
@pytest.mark.parametrize(("type", "factor"), [("B17F", 1), ("P38J", 4)])
def test_bombing_an_airfield_changes_only_it_and_its_gruppen(battle, type, factor):
    battle.raid(type, kind="O", target="DEELEN")
    first = battle.gruppe()
    battle.gruppen = UNIT_COUNT - 1
    last, field = battle.gruppe(), battle.airfield("DEELEN")
    over_target(battle)
    battle.unit_serviceable[0] = field  # it lies just after the bases
    for damage, luck in product((0, 1, 24, 25, 26, 49, 91, 92, 100), (0, 100, 255)):
        for unit in first, last:
            battle.outfit(unit, "FW190A", 45, morale=100)
            battle.unit_unserviceable[unit] = 9
        battle.airfield_damage[field], battle.airfield_fuel[field] = 7, 199
        battle.report_damage[0] = damage
        battle.load_dice(luck)
        share = Fraction(min(100, factor * damage), 200)
        hit, hit_in_repair = (int(count * share + Fraction(luck, 256)) for count in (45, 9))
        with expecting(battle.apple) as state:
            state.airfield_damage[field] = min(99, 7 + damage)
            state.airfield_fuel[field] -= 199 * damage // 100
            for unit in first, last:
                state.unit_serviceable[unit] = max(0, 45 - 2 * hit)
                state.unit_unserviceable[unit] += min(hit, 45 - hit) - hit_in_repair
                state.unit_morale[unit] = max(20, 100 - damage)
            battle.call("DamageTarget", x=0)


def test_bombing_a_plant_changes_only_it_and_notes_a_blow_at_the_u_boats(battle):
    for kind, city in ("I", "KIEL"), ("B", "SCHWEINFURT"):
        raid = battle.raid("B17G", kind=kind, target=city)
        plant = battle.raid_aim[raid] = game.plant(city, kind)
        for damage in 1, 64, 65:
            battle.plant_level[plant], battle.report_damage[raid] = 101, damage
            battle["u_boat_damaged_today"] = 0
            with expecting(battle.apple) as state:
                state.plant_level[plant] -= (101 * damage + 35) // 100
                state["u_boat_damaged_today"] = 0x80 * (kind == "I")
                battle.call("DamageTarget", x=raid)


@pytest.mark.rule("10.7a")
def test_flak_fires_over_every_city_and_nowhere_else(battle):
    battle.raid("B17G")
    battle.load_dice(0)
    battle.launch().pulse()
    battle["active_flight"] = battle["active_raid"] = 0
    battle.apple.write("heavy_flak", [120] * 400)  # and whatever lies beyond the tables
    battle.load_dice(64)
    fired = set()
    for square in product(range(48), range(32)):
        battle.put(0, square, 20)
        battle.unit_disruption[0] = 0
        battle.call("FireFlak")
        if battle.unit_disruption[0]:
            fired.add(square)
    assert fired == {(row["x"], row["y"]) for row in table("cities")}


@pytest.mark.rule("10.7c", "10.7g", "10.7j")
@pytest.mark.parametrize(
    ("kind", "target", "over", "effectiveness"),
    [
        ("N", "ESSEN", square_of("ESSEN"), 1290),
        ("N", "BERLIN", square_of("ESSEN"), 1290 / 3),
        ("O", "DEELEN", square_of("DEELEN", "airfields"), 250),
    ],
)
def test_flaks_disruption_is_right_to_a_hundredth(battle, kind, target, over, effectiveness):
    battle.raid("B17F", kind=kind, target=target)
    over_target(battle)
    essen = game.place("cities", "ESSEN")
    battle.heavy_flak[essen] = battle.light_flak[essen] = 200
    battle.put(0, over, 1)
    battle.load_dice(0, 0, 255)
    battle.apple.start("FireFlak")
    battle.apple.run_to("SufferDisruption")
    assert battle.value() == pytest.approx(effectiveness * 255 / 256, abs=0.01)


@pytest.mark.rule("10.8e")
def test_every_type_fires_its_cannon_but_a_bomber_has_a_firepower_of_2(battle):
    battle.outfit(FIRST_GRUPPE, "FW190A", 30)
    battle["firing_unit"] = 0
    for row in table("aircraft"):
        battle.outfit(0, row["type"], 30)
        battle.call("PossibleAirKills", x=FIRST_GRUPPE)
        assert battle["firepower"] == (row["cannon"] if row["role"] == "fighter" else 2)


@pytest.mark.rule("10.8d")
def test_a_hit_destroys_when_its_firepower_rolls_at_least_the_durability(battle):
    battle.engage(battle.raid("B17G"), unit := battle.gruppe())
    durability, lucks = aircraft("FW190A")["durability"], (0, 1, 17, 18, 30, 200, 255)
    for firepower, hit, hull in product((2, 17, 18, 19, 30), lucks, lucks):
        battle.outfit(unit, "FW190A", 30)
        battle.load_dice(0, *roll_of(99), hit, hull)
        battle["firepower"] = firepower
        battle.call("LoadValue", y=1)
        battle.call("SufferKills", x=unit)
        assert battle.unit_unserviceable[unit] == (firepower * hit < durability * hull)


@pytest.mark.rule("R42")
def test_the_days_claims_count_true_and_false_reports_past_255(battle):
    battle.engage(battle.raid("B17G", "P47D"), gruppe := battle.gruppe())
    for force, unit in enumerate((0, 1, gruppe)):
        assert battle.report("claims", force) == 0
        battle.claims_low[force] = 253
        for count, luck in enumerate((0, 128, 0, 128), 254):
            battle.load_dice(luck)
            battle.call("LoadValue", y=1)
            battle.call("SufferKills", x=unit)
            assert battle.report("claims", force) == count


@pytest.mark.rule("R41")
def test_an_estimate_rounds_up_from_exactly_half_way(battle):
    battle.raid(*["P47D"] * 10)
    battle.launch()
    for count, factor in (499, 101), (500, 101), (500, 75), (20, 75), (19, 78):
        battle.apple.write("unit_serviceable", [(count + n) // 10 for n in range(10)])
        battle.raid_size_factor[0] = factor
        assert battle.call("EstimateSize").ay == (count * factor + 500) // 1000 * 10


def test_the_day_begins_by_clearing_the_reports_and_nothing_else(battle):
    battle.apple.write("reports_start", [7] * (18 * 26 + 1))
    with expecting(battle.apple) as state:
        state.fill("reports_start", bytes(18 * 26))
        battle.begin()


def test_the_last_letter_and_the_last_mission_are_cleared_for_a_new_day(battle):
    for label, count in ("flight_stage", 74), ("raid_is_detected", 26), ("raid_seen", 26):
        battle.apple.write(label, [0x82] * count)
    battle.apple.write("unit_activity", [Activity.FLYING] * 114, FIRST_GRUPPE)
    battle.begin()
    assert not any(battle.apple.read("flight_stage", 74) + battle.apple.read("raid_seen", 26))
    assert not any(battle.apple.read("raid_is_detected", 26))
    assert not any(battle.apple.read("unit_activity", 114, FIRST_GRUPPE))


@pytest.mark.rule("R35")
def test_flights_begin_and_stop_in_the_very_middle_of_a_square(battle):
    battle.raid("B17G", departure=1700)
    battle.load_dice(0)
    x, y = square_of("ENGLAND", "bases")
    assert battle.launch().position(0) == (x + 0.5, y + 0.5)
    assert battle.report("raid_off_map") == 0
    x, y = square_of("DEELEN", "airfields")
    mission = battle.patrol((x + 1, y + 1), 1, battle.gruppe()).x
    battle.pulse(4)
    assert battle.position(mission) == (x + 1.5, y + 1.5)


@pytest.mark.rule("10.4p")
def test_a_mission_gains_no_speed_from_what_a_raid_has_bombed(battle):
    battle.raid("B17G", "P47D", departure=1700)
    battle.load_dice(0)
    mission = battle.launch().patrol((40, 6), 1, battle.gruppe("JU88G")).x
    battle.pulse(2)
    battle.apple.write("report_outcome", [1] * 2 * 26)
    before = battle.position(mission)
    battle.step("MoveMission", mission)
    across, down = (abs(a - b) for a, b in zip(before, battle.position(mission), strict=True))
    assert 33 * (across + down / 2) == pytest.approx(aircraft("JU88G")["speed"], abs=0.4)


@pytest.mark.rule("R62")
@pytest.mark.parametrize(("time", "risk"), [(1700, 1), (1710, 4)])
def test_a_gruppe_that_is_down_at_1700_lands_by_day(battle, time, risk):
    unit = battle.gruppe()
    battle.begin()
    for _ in range(pulses(time) - pulses(520)):
        battle.call("AdvanceClock")
    assert battle["is_after_dusk"] >> 7 == (time > 1700)
    battle.unit_activity[unit], battle.unit_wait[unit] = Activity.LANDING, 1
    battle.apple.start("ServiceGruppen")
    battle.apple.run_to("RollValue")
    assert battle.value() / 256 == risk * 30 * 10 / 65536


def test_there_is_no_raid_after_z_to_intercept(battle):
    battle.engage(battle.raid("B17G"), battle.gruppe(), square=OPEN_COUNTRY)
    battle.raid_seen[0] = battle.raid_is_detected[25] = 0x80
    assert "NO SUCH RAID" in battle.refusal(battle.intercept(26, battle.gruppe()))
    assert battle.refusal(battle.intercept(25, battle.gruppe())) is None


@pytest.mark.rule("R87")
def test_a_human_luftwaffe_has_eight_tenths_of_a_second_between_pulses(new_game):
    apple = new_game(players="luftwaffe", delay=1)
    for key, screen in ((" ", "LUFTWAFFE DEPLOYMENT"), ("C", "A CHANCE TO SAVE")):
        apple.type(key)
        apple.wait(screen)
    apple.press("C")
    apple.run_to("ResolvePulse")
    apple.run_to("TakeOrders")
    start = apple.cycles
    apple.run_to("ResolvePulse")
    assert 0.8 <= (apple.cycles - start) / 1_020_484 < 0.9
