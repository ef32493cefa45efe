import pytest

from support.game import aircraft, place, plants, table, type_id, unit


@pytest.mark.rule("11.1a")
@pytest.mark.parametrize("phase", [1, 2, 3])
def test_an_industry_totals_its_cities(new_game, phase):
    apple = new_game(phase=phase)
    for industry, letter in enumerate("ABCDEFGHIJKL"):
        levels = [row[f"level_{phase}"] for row in plants() if row["class"] == letter]
        assert apple.call("IndustryTotal", a=industry).ay == sum(levels)


def test_each_plant_knows_its_industry(apple):
    for plant, row in enumerate(plants()):
        assert "ABCDEFGHIJKL"[apple.call("PlantIndustry", a=plant).a] == row["class"]


@pytest.mark.rule("R66", "2.3c")
def test_five_percent_of_morale_is_rounded_and_stops_at_20(apple):
    for morale in range(20, 151):
        apple.poke("unit_morale", morale, 9)
        apple.call("LoseMorale", x=9)
        assert apple.peek("unit_morale", 9) == max(20, morale - int(morale * 0.05 + 0.5))
    apple.call("LowerMorale", x=9, a=200)
    assert apple.peek("unit_morale", 9) == 20


@pytest.mark.rule("R43")
def test_a_raid_has_the_least_ratings_among_its_groups(apple):
    types = {"91BG": "B17G", "44BG": "B24D", "4FG": "P47D"}
    for name, kind in types.items():
        apple.poke("unit_type", type_id(kind), unit(name))
        apple.poke("group_raid", 5, unit(name))
    assert apple.call("MeasureRaid", x=5).x == 5
    for label, column in [("speed", "speed"), ("climb", "climb"), ("ceiling", "max_altitude")]:
        assert apple.peek(f"formation_{label}") == min(aircraft(t)[column] for t in types.values())
    assert [apple.peek(f"formation_{kind}_groups") for kind in ("bomber", "fighter")] == [2, 1]


def test_only_the_four_heavy_types_count_as_a_raids_bombers(apple):
    apple.poke("group_raid", 5, 0)
    for row in table("aircraft")[13:]:
        apple.poke("unit_type", row["id"], 0)
        apple.call("MeasureRaid", x=5)
        is_heavy = row["type"] in ("B17F", "B17G", "B24D", "B24J")
        assert apple.peek("formation_bomber_groups") == is_heavy
        assert apple.peek("formation_fighter_groups") == (not is_heavy)


@pytest.mark.rule("R35")
@pytest.mark.parametrize(
    ("base", "offset", "target", "squares"),
    [
        ("ENGLAND", (26, 7), (26, 7), 16),
        ("ENGLAND", (20, 2), (26, 7), 20),  # 10 + 4/2, then 6 + 5/2
        ("LIBYA", (45, 20), (45, 20), 16 + 18),  # 593 miles lie off the map
    ],
)
def test_range_runs_through_the_offset_point(apple, base, offset, target, squares):
    apple.poke("raid_base", place("bases", base), 3)
    for name, (x, y) in {"offset": offset, "target": target}.items():
        apple.poke(f"raid_{name}_x", x, 3)
        apple.poke(f"raid_{name}_y", y, 3)
    assert apple.call("RaidRange", x=3).a == squares


def test_whims_follow_the_day_and_leave_the_games_dice_alone(apple):
    def whims():
        apple.call("SeedPhaseWhims")
        return [apple.call("WhimBelow", a=200).a for _ in range(8)]

    dice = apple.read("random_state", 4)
    first = whims()
    assert whims() == first and max(first) < 200
    for label in ("days_played", "phase", "game_number"):
        apple.poke(label, apple.peek(label) + 1)
        assert whims() != first
        first = whims()
    assert apple.read("random_state", 4) == dice


# Manual 12.0: CN MV DU RR SP FU MA CL C.
MANUAL_AIRCRAFT = [
    "ME109G 8 38 17 2 42 7 38 30 1",
    "ME109K 7 50 17 2 46 6 41 41 1",
    "FW190A 10 44 18 2 44 8 37 18 1",
    "FW190D 6 48 19 2 46 8 39 28 1",
    "FW190F 15 32 25 6 42 8 35 12 1",
    "TA152H 13 48 24 2 50 10 49 48 1",
    "DO335A 19 45 19 2 50 13 37 30 3",
    "ME410A 13 22 20 6 40 17 33 18 2",
    "ME110G 18 18 19 4 36 13 26 12 2",
    "JU88G 12 18 23 4 36 21 32 12 2",
    "ME262A 20 14 14 6 68 5 38 28 7",
    "ME163B 10 40 10 0 96 2 40 40 8",
    "HE162A 10 21 7 2 52 4 39 39 6",
    "P40E 6 37 14 1 40 10 30 18 1",
    "P47B 8 44 22 2 40 10 42 18 1",
    "P47D 8 46 23 3 40 12 40 24 1",
    "P51B 4 46 18 2 42 16 42 24 1",
    "P51D 6 48 18 2 42 23 42 24 1",
    "P38G 6 36 19 2 36 19 39 20 2",
    "P38J 6 44 23 3 40 25 44 26 2",
    "B17F 9 0 42 9 28 90 33 8 4",
    "B17G 10 0 43 16 28 90 31 12 4",
    "B24D 9 0 32 9 30 90 25 6 4",
    "B24J 9 0 33 13 30 90 24 8 4",
]
RATINGS = "cannon maneuver durability load speed fuel_limit ceiling climb class"


def printed(apple, routine, a):
    apple.call("ClearRow", a=21)
    end = apple.call(routine, a=a, x=11, y=22)
    assert (end.x, end.y) == (11, 22)
    return apple.machine.text()[21].rstrip()


@pytest.mark.rule("12.0a", "R17", "R28")
def test_the_aircraft_have_the_manuals_ratings(apple):
    for kind in range(1, 25):
        ratings = [str(apple.peek(f"type_{name}", kind)) for name in RATINGS.split()]
        assert " ".join([printed(apple, "PrintType", kind), *ratings]) == MANUAL_AIRCRAFT[kind - 1]


@pytest.mark.rule("13.0a", "13.0b", "R29")
def test_every_unit_and_city_prints_its_name(apple):
    units = [printed(apple, "PrintUnit", number) for number in range(220)]
    assert units == [row["name"] for row in table("usaaf_groups") + table("luftwaffe_gruppen")]
    assert {"JGR200", "JGR10", "IJG3", "IJG150", "34BG", "55FG"} <= set(units)
    for row in table("cities"):
        assert printed(apple, "PrintCity", row["id"] - 1) == row["name"]


@pytest.mark.parametrize(
    ("pulse", "time"), [(32, "0520"), (102, "1700"), (143, "2350"), (145, "0010")]
)
def test_the_clock_reads_in_hours_and_minutes(apple, pulse, time):
    assert printed(apple, "PrintTime", pulse) == time


@pytest.mark.parametrize(("month", "name"), [(0, "AUG 1943"), (4, "DEC 1943"), (17, "JAN 1945")])
def test_the_date_names_the_month_and_year(apple, month, name):
    apple.poke("month", month)
    apple.poke("day_of_month", 28)
    assert printed(apple, "PrintDate", 0) == f"28 {name}"
