"""Combat at its largest, and how long it takes."""

from itertools import pairwise

import pytest

from support import game
from support.battle import Activity, Tactic, square_of
from support.game import FIRST_GRUPPE, UNIT_COUNT

SECOND = 1_020_484


def aircraft_in_play(battle):
    apple = battle.apple
    counts = [apple.read(name, UNIT_COUNT) for name in ("unit_serviceable", "unit_unserviceable")]
    assert max(max(array) for array in counts) <= 55
    return sum(sum(array) for array in counts)


def losses(battle):
    return sum(battle.total(f"{kind}_lost") for kind in ("bombers", "usaaf_fighters", "luftwaffe"))


@pytest.mark.rule("R34")
@pytest.mark.parametrize("raids", [1, 26])
def test_every_unit_can_fight_in_one_pulse_within_three_seconds(battle, raids):
    types = ["B17G"] * 62 + ["P47D"] * 44
    for raid in range(raids):
        battle.raid(*types[raid::raids], altitude=22)
    gruppen = [battle.gruppe("ME262A", tactic=Tactic(n % 5)) for n in range(114)]
    battle.launch().pulse()
    battle.apple.write("raid_is_detected", [0x80] * raids)
    battle["raids_forming_up"] = 0
    missions = [battle.intercept(n % raids, *gruppen[n::48]).x for n in range(48)]
    battle.call("LeaveRunways")
    assert {battle.unit_activity[unit] for unit in gruppen} == {Activity.FLYING}
    for flight in [*range(raids), *missions]:
        battle.put(flight, square_of("SCHWEINFURT"), 22)
    battle.apple.write("flight_stage", [5] * raids)
    for unit in gruppen:
        battle.outfit(unit, "FW190A", 30)
    before = aircraft_in_play(battle) + losses(battle)
    battle.heavy_flak[game.place("cities", "SCHWEINFURT")] = 200
    assert battle.pulse() < 3 * SECOND
    assert sum(battle.apple.read("report_interceptions", 26)) > 50
    battle.finish()
    assert aircraft_in_play(battle) == before - losses(battle)


def play_days(apple, days):
    """Each day's combat as the cycle at which each pulse began, and at which the last ended."""
    apple.press("SPACE")
    for _ in range(days):
        apple.run_to("CombatPhase", within=200)
        apple.run_to("OpenBattleMap")
        moments = []
        while apple.peek("raids_left"):
            apple.run_to("DefendPulse")
            moments.append(apple.cycles)
            apple.run_to("LeaveRunways")
        yield [*moments, apple.cycles]


@pytest.mark.slow
def test_a_pulse_of_a_late_campaign_takes_a_quarter_second_and_never_a_whole_one():
    apple = game.new_game(phase=3, players="computer", campaign=True)
    apple.poke("skip_messages", 0x40)
    lengths = [b - a for day in play_days(apple, 45) for a, b in pairwise(day)]
    assert sum(lengths) / len(lengths) < 0.25 * SECOND
    assert max(lengths) < SECOND


def test_a_phase_ii_day_is_shown_within_200_seconds_at_the_shortest_delay():
    days = list(play_days(game.new_game(phase=2, players="computer", delay=1), 2))
    assert 20 < max(day[-1] - day[0] for day in days) / SECOND < 200


def test_combat_reads_no_disk_between_pulses_and_no_memory_that_was_never_written():
    apple = game.new_game(strict=True, phase=1, players="computer", delay=1)
    apple.press("SPACE")
    apple.run_to("DefendPulse", within=200)
    apple.insert(None)
    apple.wait("ALL CLEAR", within=200)
    assert apple.number("luftwaffe_sorties", 3) > 0


def test_a_human_luftwaffe_fights_a_day_with_no_disk_in_the_drive():
    apple = game.new_game(players="luftwaffe", delay=1)
    for key, screen in ((" ", "LUFTWAFFE DEPLOYMENT"), ("C", "A CHANCE TO SAVE")):
        apple.type(key)
        apple.wait(screen)
    apple.press("C")
    apple.run_to("ResolvePulse")
    apple.insert(None)
    apple.run_to("TellDetection", within=200)
    apple.press("S")
    apple.wait("LUFTWAFFE SITUATION ROOM")
    apple.press("8")
    apple.wait("ALL CLEAR", within=400)
    assert apple.number("bomber_sorties", 3) > 0


def test_a_luftwaffe_with_nothing_left_to_fly_lets_the_raids_pass(battle):
    battle.raid("B17G")
    assert set(battle.apple.read("unit_base", 114, FIRST_GRUPPE)) == {0xFF}
    battle.call("CombatPhase")
    assert battle.report_damage[0] > 0
