"""Each step of the night changes what its rule says, in every row of a table, and nothing else.

The wars are drawn at random, and each rule is stated again here from the manual and the rulings.
"""

import math
import random
from fractions import Fraction

import pytest

from support import war
from support.game import month_number, table
from support.states import assert_chance, expecting, load_byte, load_fraction
from support.war import AWAY, FIRST_GRUPPE, NONE, PLANTS, TYPE, UNITS, WITHDRAWN

AIRCRAFT = [None, *table("aircraft")]
CITIES, SITES = table("cities"), table("airfields")
GRUPPEN, FIELDS = range(FIRST_GRUPPE, UNITS), range(48)
FORCES = ("bombers", "fighters", "interceptors")
TOTALS = ("bombers_lost", "usaaf_fighters_lost", "luftwaffe_lost")
LUCK = (0, 1, 2, 3, 5, 8, 10, 12, 13, 17, 18, 20, 21, 30, 31, 50, 52, 128, 254, 255)


def any_war(apple, seed):
    """Random figures within R34's limits. The first and last rows of each table are in play."""
    dice = random.Random(seed)

    def draw(label, count, low, high):
        apple.write(label, [dice.randint(low, high) for _ in range(count)])

    for unit in range(UNITS):
        is_gruppe = unit >= FIRST_GRUPPE
        base = dice.randrange(48 if is_gruppe else 4)
        if unit not in (0, FIRST_GRUPPE - 1, FIRST_GRUPPE, UNITS - 1):
            base = dice.choice([base, base, base, AWAY, WITHDRAWN if is_gruppe else AWAY])
        apple.poke("unit_base", base, unit)
        apple.poke("unit_type", dice.randint(1, 13) if is_gruppe else dice.randint(14, 24), unit)
    draw("unit_serviceable", UNITS, 0, 40)
    draw("unit_unserviceable", UNITS, 0, 15)
    draw("unit_experience", UNITS, 0, 150)
    draw("unit_morale", UNITS, 20, 150)
    draw("gruppe_pilots", len(GRUPPEN), 0, 50)
    draw("airfield_damage", 48, 0, 99)
    draw("airfield_fuel", 48, 0, dice.choice([9, 200]))
    draw("heavy_flak", len(CITIES), 0, 200)
    draw("light_flak", len(CITIES), 0, 200)
    draw("plant_level", len(PLANTS), 0, dice.choice([1, 3, 12, 40]))
    draw("handicap", 1, 1, 5)
    draw("fuel_reserve", 1, 60, 140)
    draw("month", 1, 0, 23)
    return dice


@pytest.fixture
def wars(night):
    """Twenty wars, each with its own loaded dice."""

    def each():
        apple = night()
        start = war.state(apple)
        for seed, luck in enumerate(LUCK):
            apple.write("state_start", start)
            load_byte(apple, luck)
            yield apple, any_war(apple, seed), Fraction(luck, 256)

    return each()


def in_play(state, units=range(UNITS)):
    return [unit for unit in units if state.unit_base[unit] < 0x80]


def roll(number, luck):
    return math.floor(number + luck)


def industry_of(plant):
    return ord(PLANTS[plant]["class"]) - ord("A")


def total(state, industry):
    return sum(state.plant_level[plant] for plant in war.plants_of(industry))


@pytest.mark.rule("R63", "R64")
def test_repairs(wars):
    for apple, _, _ in wars:
        with expecting(apple) as state:
            for unit in in_play(state):
                if unit < FIRST_GRUPPE or state.airfield_damage[state.unit_base[unit]] < 50:
                    mended = math.ceil(state.unit_unserviceable[unit] / 3)
                    state.unit_serviceable[unit] += mended
                    state.unit_unserviceable[unit] -= mended
            state.fill("airfield_damage", (max(0, state.airfield_damage[n] - 10) for n in FIELDS))
            apple.call("RepairAircraft")
            apple.call("RepairAirfields")


@pytest.mark.rule("R25", "R104")
def test_fuel(wars):
    for apple, dice, _ in wars:
        gas = dice.randrange(20)
        war.set_word(apple, "effective", war.GAS, gas)
        with expecting(apple) as state:
            state["fuel_reserve"] += gas + state["handicap"]
            if state["fuel_reserve"] < 100:
                for unit in in_play(state, GRUPPEN):
                    field = state.unit_base[unit]
                    if not AIRCRAFT[state.unit_type[unit]]["jet_or_rocket"]:
                        state.airfield_fuel[field] = max(0, state.airfield_fuel[field] - 4)
            else:
                for field in {state.unit_base[unit] for unit in in_play(state, GRUPPEN)}:
                    if state.airfield_damage[field] < 50:
                        points = min(2, (200 - state.airfield_fuel[field]) // 50)
                        state.airfield_fuel[field] += 50 * points
                        state["fuel_reserve"] -= points
            apple.call("ReplenishFuel")


@pytest.mark.rule("R26", "11.10c", "11.10d")
def test_training_and_rest(wars):
    for apple, _, _ in wars:
        with expecting(apple) as state:
            for unit in in_play(state):
                is_group = unit < FIRST_GRUPPE
                if state.unit_experience[unit] < 50 and (is_group or state["fuel_reserve"] > 99):
                    state.unit_experience[unit] += 1
                if state.unit_morale[unit] < state.unit_experience[unit]:
                    rested = state.unit_morale[unit] + (2 if is_group else 4)
                    state.unit_morale[unit] = min(150, rested)
            apple.call("TrainAndRest")


@pytest.mark.rule("R67", "R74")
def test_replacements_and_pilots(wars):
    for apple, _, luck in wars:
        apple.write("pool", [0, *[255] * 24])
        apple.write("saved_up", bytes(25))
        with expecting(apple) as state:
            for unit in in_play(state):
                kind = state.unit_type[unit]
                size = 50 if kind < TYPE["P40E"] else 55 if kind < TYPE["B17F"] else 37
                strength = state.unit_serviceable[unit] + state.unit_unserviceable[unit]
                new = min(3, max(0, size - strength))
                state.pool[kind] -= new
                state.unit_serviceable[unit] += new
                among = 3 * (strength + new)
                if unit >= FIRST_GRUPPE:
                    among = state.unit_serviceable[unit]
                    new = max(0, among - state.gruppe_pilots[unit - FIRST_GRUPPE])
                    state.gruppe_pilots[unit - FIRST_GRUPPE] += new
                if new:
                    lost = Fraction(state.unit_experience[unit] * new, among)
                    state.unit_experience[unit] -= roll(lost, luck)
            apple.call("IssueReplacements")
            apple.call("FindPilots")


def held_in(month):
    """The regions that the Allies hold (manual 11.14), as the tables letter them."""
    dates = {"S": (1943, 10), "N": (1944, 6), "F": (1944, 9), "X": (1944, 9)}
    return {region for region, date in dates.items() if month >= month_number(*date)}


@pytest.mark.rule("11.12a", "11.12b", "11.12c", "11.12d", "11.12e", "11.12f")
def test_building(wars):
    optimum = [2, 5, 6, 5, 10, 3, 8, 10, 8, 50, 50, 10]
    for apple, _, luck in wars:
        with expecting(apple) as state:
            later = [12, 20] if state["month"] >= month_number(1944, 1) else [4, 4]
            percents = [8, 5, 5, 7, 7, 1, 2, 5, 3, *later, 4]
            speed = min(100, 75 + total(state, war.STEEL)) / 100
            for plant, row in enumerate(PLANTS):
                level, best = state.plant_level[plant], optimum[industry_of(plant)]
                chance = percents[industry_of(plant)] / 100 * speed / (1 if 0 < level < best else 5)
                is_held = CITIES[war.CITY[row["city"]]]["region"] in held_in(state["month"])
                if level <= 3 * best and not is_held and luck * 257 / 256 < chance:
                    state.plant_level[plant] += 1
            apple.call("BuildIndustry")


@pytest.mark.rule("R24")
def test_new_flak(wars):
    for apple, dice, luck in wars:
        for plant in war.plants_of(war.ARMAMENTS):
            level = dice.choice([0, 1, 99, 100, 101, 156, 157, 199, 200, 201, 255])
            apple.poke("plant_level", level, plant)
        with expecting(apple) as state:
            for plant in war.plants_of(war.ARMAMENTS):
                city = war.CITY[PLANTS[plant]["city"]]
                new = (state.plant_level[plant] + math.floor(100 * luck * 257 / 256)) // 100
                for flak in state.heavy_flak, state.light_flak:
                    flak[city] = min(200, flak[city] + new)
            apple.call("ProduceFlak")


@pytest.mark.rule("R69", "11.1f")
def test_effective_and_critical_levels(wars):
    for apple, dice, luck in wars:
        critical = [level and dice.choice([0, 5, 10, level]) for level in war.CRITICAL_LEVELS]
        apple.write("critical_level", critical)
        with expecting(apple) as state:
            totals = [total(state, industry) for industry in range(12)]
            levels = war.effective_levels(totals, critical)
            state.fill("effective_low", (level % 256 for level in levels))
            state.fill("effective_high", (level // 256 for level in levels))
            state["damage_level"] = war.damage_level(levels)
            for industry, level in enumerate(critical):
                if totals[industry] < level and luck * 257 / 256 < state["handicap"] / 500:
                    state.critical_level[industry] = max(0, level - 10)
            apple.call("ReckonDamage")
            apple.call("LowerCriticalLevels")


@pytest.mark.rule("R76", "R77")
def test_the_armies_advance(wars):
    for apple, dice, _ in wars:
        held = held_in(apple.peek("month"))
        sites = dice.sample(range(len(SITES)), 48)
        sites[dice.randrange(1, 47)] = NONE
        lost = [n for n in FIELDS if sites[n] != NONE and SITES[sites[n]]["region"] in held]
        apple.write("airfield_site", sites)
        apple.write("news", bytes(6))
        apple.poke("day_of_month", 1)
        apple.poke("unit_serviceable", dice.choice(lost or [0]))  # it lies just after the bases
        with expecting(apple) as state:
            closed = {war.TUNISIA, war.LIBYA} if "S" in held else {war.ITALY}
            moved = [n for n in range(FIRST_GRUPPE) if state.unit_base[n] in closed]
            for group in moved:
                state.unit_base[group] = war.ITALY
            for unit in GRUPPEN:
                base = state.unit_base[unit]
                state.unit_base[unit] = WITHDRAWN if base in lost else base | (base == WITHDRAWN)
            for field in lost:
                state.airfield_site[field] = NONE
                state.airfield_fuel[field] = state.airfield_damage[field] = 0
            fallen = [n for n, row in enumerate(CITIES) if row["region"] in held]
            for city in fallen:
                state.heavy_flak[city] = state.light_flak[city] = 0
            for plant, row in enumerate(PLANTS):
                state.plant_level[plant] *= war.CITY[row["city"]] not in fallen
            apple.call("AdvanceArmies")
        assert list(apple.read("news", 3)) == [len(fallen), len(lost), len(moved)]
        apple.write("news", bytes(6))
        apple.call("AdvanceArmies")
        assert list(apple.read("news", 2)) == [0, 0]


def test_filing_the_days_orders(night):
    apple = night()
    apple.write("raid_kind", [1 + n % 200 for n in range(2 * 392 + 1)])
    with expecting(apple) as state:
        state.fill("last_raid_kind", state.raid_kind[:392])
        state.fill("raid_kind", [NONE] * (26 + FIRST_GRUPPE))
        apple.call("FileRaidOrders")


def report_a_day(apple, dice, most):
    """Returns each force's true losses and its false reports."""
    for kind in "report", "false":
        days = {force: [dice.randint(0, most) for _ in range(26)] for force in FORCES}
        for force, raids in days.items():
            for raid, count in enumerate(raids):
                war.set_word(apple, f"{kind}_{force}", raid, count)
        yield [sum(raids) for raids in days.values()]


@pytest.mark.parametrize(("campaign", "days"), [(False, 1), (True, 6)])
def test_the_chart_keeps_mean_losses_exactly_below_128_and_then_in_eights(night, campaign, days):
    apple, dice, sums = night(campaign=campaign), random.Random(days), []
    for day in range(120):
        true, false = report_a_day(apple, dice, dice.choice([0, 2, 5, 9, 14]))
        war.set_number(apple, "days_played", day + 1)
        apple.poke("damage_level", day)
        usaaf, luftwaffe = true[0] + true[1], true[2]
        today = [usaaf, usaaf + false[0] + false[1], luftwaffe, luftwaffe + false[2]]
        sums = [a + b for a, b in zip(sums if day % days else [0] * 4, today, strict=True)]
        with expecting(apple) as state:
            state.chart_damage[day // days] = day
            for series, losses in enumerate(sums):
                state.set_number("chart_sums", losses, at=2 * series)
                mean = losses // (day % days + 1)
                packed = mean if mean < 128 else 128 + (mean - 128) // 8
                state.chart_usaaf_lost[128 * series + day // days] = packed
            apple.call("SampleChart")


@pytest.mark.parametrize(("phase", "campaign"), [(1, False), (3, False), (2, True)])
def test_the_accounts(night, phase, campaign):
    apple, dice = night(phase, campaign), random.Random(phase)
    for _ in range(20):
        true, false = report_a_day(apple, dice, dice.choice([0, 1, 12]))
        others = [dice.choice([0, 3, 300]) for _ in FORCES]
        lost = [apple.number(label) + true[n] + others[n] for n, label in enumerate(TOTALS)]
        for label, count in zip(TOTALS, lost, strict=True):
            war.set_number(apple, label, count, 3)
        apple.poke("damage_level", damage := dice.randrange(100))
        with expecting(apple) as state:
            guessed = []
            for force in range(3):
                claims = state.number("claims_so_far", at=2 * force) + true[force] + false[force]
                state.set_number("claims_so_far", claims, at=2 * force)
                state.set_number("other_losses", others[force], at=2 * force)
                state.set_number("losses_counted", lost[force], at=2 * force)
                guessed.append(claims * 3 // 5)
            views = [(*lost[:2], guessed[2]), (*guessed[:2], lost[2])]
            for seat, (bombers, fighters, german) in enumerate(views):
                ratio = Fraction(german * (1 if phase == 3 else 2), 2 * bombers + fighters or 1)
                ratio = max(ratio, 1) if bombers < 1000 else ratio
                score = 12 + 4 * (month_number(1945, 5) - state["month"])
                if not campaign:
                    score = min(999, math.floor(damage * ratio))
                    hundredths = min(999, math.floor(100 * ratio))
                    state.set_number("standing_ratio", hundredths, at=2 * seat)
                state.set_number("standing_score", score, at=2 * seat)
            apple.call("CloseAccounts")


@pytest.mark.rule("R73")
def test_usaaf_replacements_are_rounded_by_the_dice(wars):
    for apple, _, luck in wars:
        apple.write("pool", bytes(25))
        apple.poke("month", month_number(1944, 6))
        with expecting(apple) as state:
            for kind, count in enumerate([1, 1, 18, 1, 18, 1, 12, 1, 18, 1, 18], TYPE["P40E"]):
                state.pool[kind] = roll(Fraction(count * (6 - state["handicap"]), 3), luck)
            apple.call("DeliverUsaafAircraft")


@pytest.mark.rule("R21", "R72")
@pytest.mark.parametrize(("railyards", "large", "small"), [(80, 1, 1), (79, 0.9, 0.25)])
def test_luftwaffe_output_averages_the_formula_over_every_roll(night, railyards, large, small):
    apple, cities = night(), list(war.FACTORY)
    war.set_factories(
        apple,
        **{cities[0]: (200, "ME109G"), cities[-1]: (180, "FW190A", "ME110G", "FW190A")},
        **dict.fromkeys(cities[1:-1], (9, None, None, "ME410A")),
    )
    war.set_total(apple, war.RAILYARD, railyards)
    apple.call("ReckonDamage")
    made = []
    for luck in range(256):
        apple.write("pool", bytes(25))
        load_byte(apple, luck)
        apple.call("ProduceLuftwaffeAircraft")
        made.append(apple.read("pool", 25))
    expected = dict.fromkeys(TYPE, 0) | {
        "ME109G": 0.15 * 200 * large,
        "FW190A": 0.10 * 120 * large,
        "ME110G": 0.08 * 60 * large,
        "ME410A": 0.07 * 9 * (len(cities) - 2) * small,
        "JU88G": 1,
    }
    means = {name: sum(pools[kind] for pools in made) / 256 for name, kind in TYPE.items()}
    assert means == pytest.approx(expected, abs=0.01)


# ---- Chances, to the last roll


def changes(apple, routine, label, index=0):
    def happens():
        before = apple.peek(label, index)
        apple.call(routine)
        return apple.peek(label, index) != before

    return happens


@pytest.mark.rule("11.12b", "11.12d")
@pytest.mark.parametrize(("level", "chances"), [(49, 12), (50, 2.4)])
def test_armaments_grow_with_their_chance_in_100_to_within_one_roll(night, level, chances):
    apple, plant = night(phase=2), war.plant("BERLIN", war.ARMAMENTS)
    grows, edge = changes(apple, "BuildIndustry", "plant_level", plant), int(chances * 655.36)
    for fraction in edge - 1, edge + 1:
        apple.write("plant_level", [255] * len(PLANTS))  # too large to draw at all
        apple.poke("plant_level", level, plant)
        load_fraction(apple, fraction)
        assert grows() == (fraction < edge)


@pytest.mark.rule("11.1f")
@pytest.mark.parametrize("handicap", [1, 5])
def test_a_critical_level_drops_with_a_chance_of_the_handicap_in_500(night, handicap):
    apple = night()
    apple.poke("handicap", handicap)
    war.set_total(apple, war.RUBBER, 49)
    apple.call("ReckonDamage")
    drops = changes(apple, "LowerCriticalLevels", "critical_level", war.RUBBER)
    assert_chance(apple, handicap, 500, drops)


@pytest.mark.rule("11.4b")
@pytest.mark.parametrize("name", ["ME109G", "HE162A"])
@pytest.mark.parametrize(("level", "chances"), [(1, 1), (2, 1), (4, 3), (250, 167)])
def test_a_type_is_hastened_with_a_chance_of_handicap_by_factories_in_1000(
    night, name, level, chances
):
    apple = night()
    apple.poke("handicap", 2)
    apple.poke("type_available_month", 1, TYPE[name])
    war.set_factories(apple, BREMEN=(level, "FW190A", "FW190A", name))
    sooner = changes(apple, "HastenNewTypes", "type_available_month", TYPE[name])
    assert_chance(apple, chances, 1000, sooner)


@pytest.mark.rule("R23")
@pytest.mark.parametrize("industry", [0, 11])
@pytest.mark.parametrize("handicap", [1, 3, 5])
def test_a_barred_industry_opens_early_with_a_chance_in_3000(night, handicap, industry):
    apple = night()
    apple.poke("handicap", handicap)
    apple.poke("political_target", war.U_BOAT)
    apple.write("industry_allowed", [0x80 * (n != industry) for n in range(12)])
    apple.poke("industry_allowed_month", 99, industry)
    opens = changes(apple, "AllowTargets", "industry_allowed", industry)
    assert_chance(apple, 6 - handicap, 3000, opens)
    load_byte(apple, 0)
    with expecting(apple) as state:
        state.industry_allowed[industry] = 0x80
        apple.call("AllowTargets")
    assert apple.peek("news_new_target") == industry + 1


@pytest.mark.rule("R23")
def test_each_barred_industry_is_as_likely_to_be_the_one(night):
    apple, opened = night(), []
    allowed = apple.read("industry_allowed", 12)
    for third in 0, 90, 255:
        apple.write("industry_allowed", allowed)
        apple.write(0x200, [0, 0, third, third])
        operand = (apple.address("Random") + 1).to_bytes(2, "little")
        apple.write("Random", [0xAD, 0, 2, 0xEE, *operand, 0x60])  # those four bytes in turn
        apple.call("AllowTargets")
        opened += [n for n in range(12) if apple.peek("industry_allowed", n) != allowed[n]]
    assert sorted(opened) == [war.CHEMICALS, war.POWER, war.STEEL]


@pytest.mark.rule("R79", "R80")
@pytest.mark.parametrize(("year", "month"), [(1943, 10), (1945, 1)])
def test_a_demand_begins_one_night_in_16_and_is_dropped_one_in_32(night, year, month):
    apple, pens = night(), war.plants_flagged("sub_pen")
    war.set_date(apple, year, month)
    war.spread(apple, pens, 27)
    reviewed = changes(apple, "ReviewPoliticalTarget", "political_target")
    assert_chance(apple, 1, 16, reviewed)
    load_byte(apple, 0)
    with expecting(apple) as state:
        state["political_target"], state["political_start_sites"] = war.U_BOAT, 27
        state.set_number("political_start_total", total(state, war.U_BOAT))
        state["late_u_boat_order_given"] = 0x80 * (year == 1945)
        apple.call("ReviewPoliticalTarget")
    assert_chance(apple, 1, 32, reviewed)


@pytest.mark.rule("R75")
@pytest.mark.parametrize("unit", [FIRST_GRUPPE, UNITS - 1])
def test_a_returning_gruppe_changes_only_its_own_row(night, unit):
    apple = night()
    any_war(apple, unit)
    apple.write("unit_base", [AWAY if n == unit else WITHDRAWN for n in range(UNITS)])
    apple.write("airfield_site", [NONE] * 47 + [war.SITE["TRIER"]])
    apple.poke("unit_serviceable", AWAY)  # it lies just after the bases
    apple.write("gruppe_tactic", [0] * len(GRUPPEN))
    with expecting(apple) as state:
        state.unit_base[unit] = 47
        state.unit_serviceable[unit] += state.unit_unserviceable[unit]
        state.unit_unserviceable[unit] = 0
        state.gruppe_pilots[unit - FIRST_GRUPPE] = state.unit_serviceable[unit]
        state.gruppe_tactic[unit - FIRST_GRUPPE] = state.default_tactic[state.unit_type[unit]]
        apple.call("BringReinforcements")
    assert (apple.peek("news_new_group"), apple.peek("news_new_gruppe")) == (0, unit + 1)


def test_a_quiet_night_has_no_news_left_over_from_the_last(night):
    apple = night()
    apple.write("unit_base", [WITHDRAWN] * UNITS)
    apple.write("news", [9] * 6)
    load_byte(apple, 128)
    apple.call("PassNight")
    assert apple.read("news", 6) == bytes(6)
