"""The night as a whole: its order, its records and its screen (manual 4.6)."""

import pytest

from support import war
from support.game import month_number
from support.war import FIRST_GRUPPE, GAS, LUFTWAFFE, NONE, TYPE, USAAF

A_SECOND = 1_020_484
SERIES = ("usaaf_lost", "usaaf_claimed", "luftwaffe_lost", "luftwaffe_claimed")


def shown(apple):
    return "\n".join(apple.screen())


@pytest.mark.rule("4.6a")
@pytest.mark.parametrize("humans", [0, USAAF, USAAF | LUFTWAFFE])
def test_the_night_repairs_replaces_and_scores_without_a_key(night, humans):
    apple = night()
    apple.poke("humans", humans)
    war.set_unit(apple, 0, serviceable=10, unserviceable=9)
    war.set_total(apple, war.OIL, 0)
    apple.poke("airfield_damage", 30)
    apple.poke("flak_moved_today", 70)
    forecast = apple.read("forecast", 6)

    result = apple.call("OvernightPhase")

    assert not result.carry
    assert result.cycles < 0.9 * A_SECOND
    assert war.unit_fields(apple, 0, "serviceable unserviceable") == (16, 6)
    assert (apple.peek("airfield_damage"), apple.peek("flak_moved_today")) == (20, 0)
    assert apple.read("forecast", 6) != forecast
    assert "DAWN ON 2 AUG 1943" in " ".join(shown(apple).split())
    apple.expect("DAMAGE 20 (YESTERDAY 0)")


def test_the_phase_reports_the_end_of_the_game(night):
    apple = night(campaign=False)
    war.set_date(apple, 1943, 8, 31)
    assert apple.call("OvernightPhase").carry


@pytest.mark.rule("R68")
def test_each_step_of_the_night_sees_the_steps_before_it(night):
    apple = night(phase=2)
    war.set_date(apple, 1944, 8, 31)
    apple.write("pool", bytes(25))
    war.set_total(apple, GAS, 0)
    apple.poke("plant_level", 60, war.plant("MERSEBURG", GAS))
    apple.poke("fuel_reserve", 50)
    apple.write("airfield_fuel", [200] * 48)
    apple.write("unit_serviceable", [55] * war.UNITS)
    apple.write("unit_type", [TYPE["B17F"]] * FIRST_GRUPPE)
    war.set_unit(apple, 0, serviceable=30, unserviceable=0)
    war.set_unit(apple, FIRST_GRUPPE, unserviceable=0, experience=30, morale=30, pilots=55)

    apple.call("PassNight")

    totals = [sum(apple.peek("plant_level", n) for n in war.plants_of(i)) for i in range(12)]
    levels = war.effective_levels(totals, war.CRITICAL_LEVELS)
    assert apple.peek("plant_level", war.plant("PARIS", war.RAILYARD)) == 0
    assert war.words(apple, "effective", 12) == levels  # after building and the captures
    assert apple.peek("fuel_reserve") == 50 + levels[GAS] + 3
    assert war.unit_fields(apple, FIRST_GRUPPE, "experience morale") == (31, 34)
    assert apple.peek("unit_serviceable") == 31  # the one B17F that came tonight
    assert apple.peek("industry_allowed", war.STEEL)  # by the new date


@pytest.mark.rule("R90")
def test_an_airfield_that_reopens_tonight_has_fuel_but_no_repairs_yet(night):
    apple = night()
    field = apple.peek("unit_base", FIRST_GRUPPE)
    apple.poke("airfield_damage", 55, field)
    apple.poke("airfield_fuel", 0, field)
    war.set_unit(apple, FIRST_GRUPPE, unserviceable=9)
    apple.call("PassNight")
    assert apple.peek("unit_unserviceable", FIRST_GRUPPE) == 9
    assert apple.peek("airfield_fuel", field) == 100


def test_todays_orders_become_yesterdays_and_free_every_letter_and_group(night):
    apple = night()
    orders = bytes(n % 17 for n in range(apple.constant("RAID_ORDERS_SIZE")))
    apple.write("raid_kind", orders)
    apple.call("PassNight")
    assert apple.read("last_raid_kind", len(orders)) == orders
    assert set(apple.read("raid_kind", 26) + apple.read("group_raid", FIRST_GRUPPE)) == {NONE}


def fly_day(apple, bombers, interceptors):
    for name, raid, count in [
        ("report_bombers", 0, bombers),
        ("report_fighters", 25, 1),
        ("false_bombers", 25, 2),
        ("false_fighters", 0, 4),
        ("report_interceptors", 25, interceptors),
        ("false_interceptors", 0, interceptors),
    ]:
        war.set_word(apple, name, raid, count)
    apple.call("PassNight")


def sample(apple, number):
    packed = (apple.peek(f"chart_{series}", number) for series in SERIES)
    return [byte if byte < 128 else 128 + 8 * (byte - 128) for byte in packed]


@pytest.mark.rule("R42")
def test_a_short_games_chart_takes_each_days_losses_and_claims(night):
    apple = night(phase=3, campaign=False)
    fly_day(apple, 30, 20)
    assert apple.peek("chart_damage") == apple.peek("damage_level") > 0
    fly_day(apple, 300, 700)
    assert sample(apple, 0) == [31, 37, 20, 40]
    assert sample(apple, 1) == [296, 304, 696, 1144]


def test_a_campaigns_chart_takes_the_mean_of_six_days(night):
    apple = night()
    war.set_number(apple, "days_played", 252)  # so that the count passes a byte
    for day in range(6):
        fly_day(apple, 20 * day, 60)
        assert sample(apple, 42) == [10 * day + 1, 10 * day + 7, 60, 120]
    fly_day(apple, 5, 0)
    assert sample(apple, 43) == [6, 12, 0, 0]


@pytest.mark.parametrize("humans", [0, USAAF, LUFTWAFFE, USAAF | LUFTWAFFE])
def test_a_sides_news_is_kept_from_a_human_enemy(night, humans):
    apple = night()
    apple.poke("humans", humans)
    war.set_date(apple, 1944, 5, 31)
    apple.poke("airfield_site", war.SITE["CAEN"], 0)
    apple.poke("pool", 99, TYPE["B17G"])
    apple.call("OvernightPhase")
    text = shown(apple)
    assert "CITIES TAKEN BY THE ALLIES: 2" in text
    assert "THE GROUPS IN AFRICA MOVE TO ITALY" in text
    for news in ("CHEMICALS MAY NOW BE BOMBED", "482BG (B17G) ARRIVES IN ENGLAND"):
        assert (news in text) == (not humans & LUFTWAFFE)
    for news in ("AIRFIELDS OVERRUN", "ARRIVES AT AIRFIELD"):
        assert (news in text) == (not humans & USAAF)


@pytest.mark.parametrize("phase", [1, 2, 3])
def test_a_war_with_no_raids_stays_within_its_limits_and_a_second_a_night(night, phase):
    apple = night(phase)
    while not (result := apple.call("PassNight")).carry:
        assert result.cycles < A_SECOND
        assert max(apple.read("unit_experience", war.UNITS)) <= 150
        assert max(apple.read("heavy_flak", 107) + apple.read("airfield_fuel", 48)) <= 200
    assert (apple.peek("month"), apple.peek("day_of_month")) == (month_number(1945, 8), 1)
    assert max(apple.read("unit_base", FIRST_GRUPPE)) <= war.ITALY


def test_the_next_briefing_comes_within_five_seconds_of_combat(new_game):
    apple = new_game(phase=3, campaign=True, players="luftwaffe")
    war.set_date(apple, 1944, 10, 31)  # the first of a month has the most to do
    apple.poke("phase", apple.constant("PHASE_NIGHT"))
    apple.run(3)  # the drive has stopped
    start = apple.cycles
    apple.start("Play")
    apple.wait("LUFTWAFFE MORNING BRIEFING")
    assert apple.cycles - start < 5 * A_SECOND
