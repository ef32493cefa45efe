"""Starting a game by keys, and the game's data read independently of the build."""

import csv
from functools import cache

from support.outside import PROJECT
from usaaf.harness import Apple2
from usaaf.harness.games.usaaf.opening import opening_keys

DATA = PROJECT / "rom" / "games" / "usaaf" / "data"
NONE = 0xFF
FIRST_GRUPPE = 106
UNIT_COUNT = 220


@cache
def table(name):
    """The rows of a CSV file as dictionaries, with whole numbers as ints."""
    with (DATA / f"{name}.csv").open(encoding="utf-8", newline="") as file:
        return [
            {column: int(cell) if cell.isdigit() else cell for column, cell in row.items()}
            for row in csv.DictReader(file)
        ]


def place(name, wanted, column="name"):
    """The index of a row: place("cities", "BERLIN")."""
    return [row[column] for row in table(name)].index(wanted)


def type_id(name):
    return place("aircraft", name, "type") + 1


def aircraft(name):
    return table("aircraft")[type_id(name) - 1]


def unit(name):
    """A group's or gruppe's index in the unit arrays."""
    return (
        place("usaaf_groups", name)
        if name.endswith(("BG", "FG"))
        else FIRST_GRUPPE + place("luftwaffe_gruppen", name)
    )


@cache
def plants():
    """The rows of industry.csv in the order of the plant arrays."""
    return sorted(table("industry"), key=lambda row: (row["class"], place("cities", row["city"])))


def plant(city, letter):
    return [(row["city"], row["class"]) for row in plants()].index((city, letter))


def month_number(year, month):
    return (year - 1943) * 12 + month - 8


@cache
def _at_opening_menu():
    apple = Apple2()
    apple.boot()
    apple.wait("PRESS SPACE TO BEGIN")
    return apple, apple.snapshot()


def begin(apple, campaign=False, **conditions):
    """From the opening menu to the wait for SPACE, with side two in the drive."""
    apple.type(opening_keys(**conditions) + " ")
    apple.wait("(S)HORT")
    apple.press("C" if campaign else "S")
    apple.wait("INSERT SIDE TWO")
    apple.settle()
    apple.insert("side2")


@cache
def _set_up(**conditions):
    apple, opening = _at_opening_menu()
    apple.restore(opening)
    begin(apple, **conditions)
    return apple.snapshot()


def new_game(strict=False, **conditions):
    """A game that is set up and waits at INSERT SIDE TWO, with that side in the drive.

    Press SPACE to play it, or use `load_area`, `poke`, `call` and `start`. The conditions are
    `campaign` and those of `opening_keys`.
    """
    if strict:
        apple = Apple2(strict=True)
        apple.boot()
        apple.wait("PRESS SPACE TO BEGIN")
        begin(apple, **conditions)
        return apple
    apple = Apple2()
    apple.restore(_set_up(**conditions))
    return apple


def state(apple):
    return apple.read("state_start", apple.address("state_end") - apple.address("state_start"))
