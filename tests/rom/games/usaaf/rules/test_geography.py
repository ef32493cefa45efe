import pytest

from support.game import DATA, NONE, month_number, place, table

SQUARES = [(x, y) for y in range(32) for x in range(48)]


def grid(name):
    rows = (DATA / f"{name}.txt").read_text().split()
    return {(x, y): rows[y][x] for x, y in SQUARES}


def squares_where(apple, routine):
    ends = {(x, y): apple.call(routine, x=x, y=y) for x, y in SQUARES}
    assert all((end.x, end.y) == square for square, end in ends.items())
    return {square: end.a for square, end in ends.items() if end.carry}


def in_regions(letters):
    return {square for square, letter in grid("regions").items() if letter in letters}


@pytest.mark.rule("R35")
def test_distance_is_the_longer_side_and_half_the_shorter(apple):
    for from_x, from_y in [(0, 0), (47, 31), (20, 9)]:
        apple.poke("from_x", from_x)
        apple.poke("from_y", from_y)
        for x, y in SQUARES[::5]:
            shorter, longer = sorted([abs(x - from_x), abs(y - from_y)])
            assert apple.call("Distance", x=x, y=y).a / 2 == longer + shorter / 2


@pytest.mark.rule("2.3k", "R2")
def test_six_weather_zones_cover_the_map(apple):
    for x, y in SQUARES:
        assert apple.call("ZoneAt", x=x, y=y).a == x // 16 + 3 * (y >= 18)


@pytest.mark.rule("11.13b", "11.13c")
@pytest.mark.parametrize(
    ("year", "month", "covered", "captured"),
    [
        (1943, 9, "EA", ""),
        (1943, 10, "EAS", "S"),
        (1944, 5, "EAS", "S"),
        (1944, 6, "EASN", "SN"),
        (1944, 8, "EASN", "SN"),
        (1944, 9, "EASNF", "SNFX"),
    ],
)
def test_cover_zones_and_captures_grow_by_the_calendar(apple, year, month, covered, captured):
    apple.poke("month", month_number(year, month))
    assert squares_where(apple, "InCoverZone").keys() == in_regions(covered)
    assert squares_where(apple, "IsCaptured").keys() == in_regions(captured)


def test_switzerland_cities_and_sites_are_where_the_data_puts_them(apple):
    swiss = {square for square, kind in grid("terrain").items() if kind == "S"}
    assert squares_where(apple, "OverSwitzerland").keys() == swiss
    for routine, name in [("CityAt", "cities"), ("SiteAt", "airfields")]:
        places = {(row["x"], row["y"]): row["id"] - 1 for row in table(name)}
        assert squares_where(apple, routine) == places
    assert apple.call("CityAt", x=0, y=0).a == NONE


@pytest.mark.rule("2.3a")
@pytest.mark.parametrize("phase", [1, 2, 3])
def test_48_of_over_100_sites_are_active(new_game, phase):
    apple = new_game(phase=phase)
    active = squares_where(apple, "AirfieldAt")
    assert len(squares_where(apple, "SiteAt")) > 100
    assert sorted(active.values()) == list(range(48))
    for square, airfield in active.items():
        assert apple.call("AirfieldSquare", a=airfield)[1:3] == square


@pytest.mark.rule("7.1b", "7.1c")
@pytest.mark.parametrize(
    ("month", "bases"), [(9, ["ENGLAND", "TUNISIA", "LIBYA"]), (10, ["ENGLAND", "ITALY"])]
)
def test_italy_takes_over_from_africa_in_october_1943(apple, month, bases):
    apple.poke("month", month_number(1943, month))
    in_use = [base for base in range(4) if apple.call("BaseInUse", a=base).carry]
    assert in_use == [place("bases", name) for name in bases]
