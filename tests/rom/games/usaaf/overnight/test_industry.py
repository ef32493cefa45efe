"""Building, flak production and critical levels (manual 11.1, 11.7, 11.12)."""

from collections import Counter

import pytest

from support import war
from support.war import ARMAMENTS, CHEMICALS, CITY, PLANTS, STEEL, is_about, plants_of

BUILD = [8, 5, 5, 7, 7, 1, 2, 5, 3, 4, 4, 4]
BUILD_1944 = [*BUILD[:9], 12, 20, 4]
OPTIMUM = [2, 5, 6, 5, 10, 3, 8, 10, 8, 50, 50, 10]


def growth(apple, levels, nights):
    """How often each plant grows from these levels."""
    grown = Counter()
    for _ in range(nights):
        apple.write("plant_level", levels)
        apple.call("BuildIndustry")
        after = apple.read("plant_level", len(levels))
        grown.update({n: after[n] - level for n, level in enumerate(levels) if after[n] != level})
    return grown


def levels_by(rule):
    return [rule(OPTIMUM[ord(row["class"]) - ord("A")]) for row in PLANTS]


def assert_rates(grown, nights, percents, factor=1.0):
    expected = 0
    for industry, percent in enumerate(percents):
        plants = plants_of(industry)
        count, chance = sum(grown[n] for n in plants), percent / 100 * factor
        assert is_about(count, nights * len(plants), chance), industry
        expected += len(plants) * chance
    assert is_about(grown.total(), nights * len(PLANTS), expected / len(PLANTS))


@pytest.mark.rule("11.12a", "R69")
def test_plants_just_below_their_optimum_build_at_the_tables_rates(night):
    assert_rates(growth(night(), levels_by(lambda best: best - 1), 600), 600, BUILD)


@pytest.mark.rule("11.12b")
@pytest.mark.parametrize(("date", "percents"), [((1943, 12), BUILD), ((1944, 1), BUILD_1944)])
def test_armaments_and_aircraft_build_faster_from_january_1944(night, date, percents):
    apple = night()
    war.set_date(apple, *date)
    assert_rates(growth(apple, levels_by(lambda _: 1), 150), 150, percents)


@pytest.mark.rule("11.12d", "11.12e")
@pytest.mark.parametrize("times", [1, 3])
def test_from_the_optimum_to_three_times_it_plants_build_a_fifth_as_fast(night, times):
    assert_rates(growth(night(), levels_by(lambda best: times * best), 900), 900, BUILD, 1 / 5)


@pytest.mark.rule("11.12e")
def test_nothing_builds_above_three_times_its_optimum(night):
    assert not growth(night(), levels_by(lambda best: 3 * best + 1), 300)


@pytest.mark.rule("11.12c", "11.12g", "11.12h")
def test_ruins_and_building_sites_build_a_fifth_as_fast(night):
    apple, levels = night(), levels_by(lambda _: 0)
    levels[plants_of(STEEL)[0]] = 25
    spare = apple.read("plant_level", 250 - len(PLANTS), len(PLANTS))
    grown = growth(apple, levels, 900)
    assert_rates(grown, 900, BUILD, 1 / 5)
    assert all(grown[site] for site in war.plants_flagged("under_construction"))
    assert apple.read("plant_level", len(spare), len(PLANTS)) == spare


@pytest.mark.rule("11.12f", "R69")
@pytest.mark.parametrize(("steel", "speed"), [(0, 0.75), (10, 0.85), (24, 0.99), (25, 1), (300, 1)])
def test_each_point_of_steel_below_25_slows_building_by_one_percent(night, steel, speed):
    apple = night()
    war.set_total(apple, STEEL, steel)
    apple.call("BuildIndustry")  # leaves the last industry's chance, which is 4%
    assert apple.number("build_chance") / 65536 == pytest.approx(0.04 * speed, abs=0.00004)


@pytest.mark.rule("11.12f")
def test_with_steel_at_10_industry_builds_85_percent_as_fast_as_in_the_manuals_example(night):
    levels, steel = levels_by(lambda _: 1), plants_of(STEEL)
    for place, plant in enumerate(steel):
        levels[plant] = (10 + place) // len(steel)
    grown = growth(night(), levels, 1000)
    others = [n for n in range(len(PLANTS)) if n not in steel]
    usual = sum(BUILD[ord(PLANTS[n]["class"]) - ord("A")] for n in others) / 100 * 1000
    assert sum(grown[n] for n in others) / usual == pytest.approx(0.85, abs=0.04)


@pytest.mark.rule("R77")
def test_captured_cities_never_rebuild(night):
    apple = night(phase=3)
    grown = growth(apple, levels_by(lambda _: 1), 150)
    assert grown[war.plant("BERLIN", war.RAILYARD)]
    assert not grown[war.plant("PARIS", war.RAILYARD)]


@pytest.mark.rule("11.7a", "11.7b", "11.7c", "R24")
@pytest.mark.parametrize("level", [0, 60, 100, 140, 250])
def test_armaments_cities_make_flak_as_in_the_manuals_examples(night, level):
    apple, pairs = night(), Counter()
    cities = [CITY[PLANTS[n]["city"]] for n in plants_of(ARMAMENTS)]
    war.set_total(apple, ARMAMENTS, level * len(cities))
    war.set_total(apple, war.POWER, 0)
    apple.call("ReckonDamage")
    for _ in range(150):
        apple.write("heavy_flak", bytes(len(CITY)))
        apple.write("light_flak", bytes(len(CITY)))
        apple.call("ProduceFlak")
        new = list(
            zip(*(apple.read(f"{k}_flak", len(CITY)) for k in ("heavy", "light")), strict=True)
        )
        pairs.update(new[city] for city in cities)
        assert all(new[city] == (0, 0) for city in CITY.values() if city not in cities)
    least, chance = level // 100, level % 100 / 100
    odds = {least: 1 - chance, least + 1: chance}
    for heavy in odds:
        for light in odds:
            assert is_about(pairs[heavy, light], pairs.total(), odds[heavy] * odds[light])


@pytest.mark.rule("10.7d")
def test_new_flak_stops_at_200(night):
    apple, city = night(), CITY["BERLIN"]
    apple.poke("plant_level", 200, war.plant("BERLIN", ARMAMENTS))
    apple.poke("heavy_flak", 199, city)
    apple.poke("light_flak", 200, city)
    apple.call("ProduceFlak")
    assert (apple.peek("heavy_flak", city), apple.peek("light_flak", city)) == (200, 200)


@pytest.mark.rule("11.1a", "11.1c", "11.2a")
def test_the_night_reckons_levels_and_damage_from_the_cities(night):
    apple, totals = night(), [99, 49, 49, 70, 33, 49, 49, 49, 80, 900, 300, 26]
    for industry, total in enumerate(totals):
        war.set_total(apple, industry, total)
    apple.call("ReckonDamage")
    levels = war.effective_levels(totals, war.CRITICAL_LEVELS)
    assert war.words(apple, "effective", 12) == levels
    assert apple.peek("damage_level") == war.damage_level(levels)


@pytest.mark.rule("11.1f", "3.3a")
@pytest.mark.parametrize("handicap", [1, 5])
def test_a_critical_level_that_is_not_met_may_drop_by_ten(night, handicap):
    apple, drops = night(handicap=handicap), Counter()
    short = [war.RAILYARD, CHEMICALS, war.POWER, war.RUBBER]
    for industry in short:
        war.set_total(apple, industry, 49)
    war.set_total(apple, STEEL, 50)
    apple.call("ReckonDamage")
    for _ in range(8000):
        apple.write("critical_level", war.CRITICAL_LEVELS)
        apple.call("LowerCriticalLevels")
        after = apple.read("critical_level", 12)
        drops.update(
            (n, a - b)
            for n, (a, b) in enumerate(zip(war.CRITICAL_LEVELS, after, strict=True))
            if a != b
        )
    assert drops.keys() == {(industry, 10) for industry in short}
    assert is_about(drops.total(), 4 * 8000, handicap / 500)


@pytest.mark.rule("R69")
def test_a_critical_level_stops_at_zero(night):
    apple = night(handicap=5)
    war.set_total(apple, CHEMICALS, 0)
    apple.poke("critical_level", 5, CHEMICALS)
    apple.call("ReckonDamage")
    for _ in range(1500):
        apple.call("LowerCriticalLevels")
    assert apple.peek("critical_level", CHEMICALS) == 0
