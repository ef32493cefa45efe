"""Measures the balance, the staffs against plain strategies, and the battles' pars.

python -m support.britain.trials [GAMES [FIRST]]
"""

import statistics
import sys
from functools import cache

from support.britain.playing import GAME, LUFTWAFFE, ORDERS, RAF, Player
from usaaf.harness.games.britain.view import FIRST_BASE, View, letter_of
from usaaf.rom.games.britain.tables.data import FIRST_SITE, GameData

DATA = GameData()
REPORTED = 2
COAST = (6, 7, 8, 9)


def typed(sector):
    return DATA.sectors[sector].id + "\n" * (sector == 1)


def distance(one, other):
    return DATA.distances[DATA.sectors[one].hex][DATA.sectors[other].hex]


def plots(view):
    return [report.sector for report in view.reports() if report.has_planes and report.sector]


# A strategy gives (flight, keys) for each order. The RAF's flights turn home unbidden when low.


def standing_patrols(view):
    """Each squadron patrols a hex of the coast whenever it is ready."""
    for flight in view.flights():
        if not flight.task:
            yield flight, "P" + typed(COAST[flight.number % len(COAST)])


def guard_the_bases(view):
    """At any plot, each squadron takes off and patrols its base's hex."""
    for flight in view.flights():
        if not flight.task and plots(view):
            yield flight, "P" + typed(DATA.sectors[flight.sector].hex)


def chase_every_plot(view):
    """Each squadron with bursts flies at the plot nearest to it, and lands when there is none."""
    for flight in view.flights():
        is_fit = not flight.is_flying or (flight.bursts and flight.fuel > 3)
        if is_fit and plots(view):
            yield flight, "P" + typed(min(plots(view), key=lambda n: distance(flight.sector, n)))
        elif flight.is_flying:
            yield flight, "H"


def _raids(view, sites, choose, is_escorted=True):
    standing = [s.sector for s in view.sites() if s.sector in sites and not s.is_destroyed]
    standing.sort(key=lambda site: distance(0, site))
    ready = [flight for flight in view.flights() if not flight.is_flying and not flight.wait]
    fighters = [flight for flight in ready if DATA.figure(flight.type, "guns")]
    for bombers in (flight for flight in ready if flight not in fighters):
        yield bombers, "B" + typed(choose(standing, bombers))
        if is_escorted and fighters:
            yield fighters.pop(0), f"E{letter_of(bombers.number)} "


def bombers_alone(view):
    """Each bomber squadron goes for the nearest radar site as soon as it is ready."""
    return _raids(view, range(FIRST_SITE, FIRST_BASE), lambda sites, _: sites[0], False)


def a_site_each(view):
    """Each goes for a radar site of its own, with a squadron of escorts."""
    return _raids(
        view, range(FIRST_SITE, FIRST_BASE), lambda sites, f: sites[f.number % len(sites)]
    )


def nearest_airbase(view):
    """All go for the nearest airbase, each with a squadron of escorts."""
    return _raids(view, range(FIRST_BASE, len(DATA.sectors)), lambda sites, _: sites[0])


STRATEGIES = {
    RAF: (standing_patrols, guard_the_bases, chase_every_plot),
    LUFTWAFFE: (bombers_alone, a_site_each, nearest_airbase),
}


def play_plainly(seat, strategy, number):
    """By keys, against the computer. The staffs fight the battles."""

    def keys(player):
        if player.prompt in ORDERS:
            for flight, order in list(strategy(View(player.memory, seat))):
                if player.type(letter_of(flight.number)).prompt not in ORDERS:
                    player.type(order)
        return " "

    return Player([seat], number, battles=REPORTED).finish(keys)


@cache
def play_computers(number, scenario="campaign"):
    return Player([], number, scenario).finish()


def german_success(result):
    """A win counts for more the sooner it came; a defeat for the share of the job done."""
    if result["winner"] == "Luftwaffe":
        return 100 - result["turns"]
    done = max(result["radars_destroyed"] / 6, result["spitfire_bases_destroyed"] / 3)
    return done + (result["raf_lost"] - result["luftwaffe_lost"]) / 1000


def against(seat, strategy, numbers):
    """The shares of games in which the computer beat it, and in which it did better in its seat."""
    plain = [play_plainly(seat, strategy, number) for number in numbers]
    own = [play_computers(number) for number in numbers]
    sign = 1 if seat == LUFTWAFFE else -1
    margins = [german_success(a) - german_success(b) for a, b in zip(own, plain, strict=True)]
    return (
        statistics.mean(result["winner"] != GAME.seats[seat] for result in plain),
        statistics.mean(sign * margin > 0 for margin in margins),
    )


def scores(scenario, numbers):
    return [play_computers(number, scenario)["score"] for number in numbers]


def main(games=200, first=1):
    numbers = range(first, first + games)
    results = [play_computers(number) for number in numbers]
    print("| German aim | Games | Luftwaffe wins | Moves | Battles | RAF lost | Luftwaffe lost |")
    for aim in ("radar", "airbases", None):
        own = [result for result in results if aim in (None, result["aim"])]
        wins = statistics.mean(result["winner"] == "Luftwaffe" for result in own)
        keys = ("turns", "battles", "raf_lost", "luftwaffe_lost")
        means = " | ".join(f"{statistics.mean(result[key] for result in own):.0f}" for key in keys)
        print(f"| {aim or 'either'} | {len(own)} | {wins:.0%} | {means} |")
    print("\n| Side | Plain strategy | Computer beats it | Computer does better in its seat |")
    for seat, strategies in STRATEGIES.items():
        for strategy in strategies:
            beaten, bettered = against(seat, strategy, numbers[: games // 2])
            print(f"| {GAME.seats[seat]} | {strategy.__name__} | {beaten:.0%} | {bettered:.0%} |")
    print("\n| Battle | Median score | Quartiles | Raider wins |")
    for scenario in GAME.scenarios[1:]:
        low, median, high = statistics.quantiles(scores(scenario, numbers))
        wins = statistics.mean(
            play_computers(n, scenario)["winner"] == "Luftwaffe" for n in numbers
        )
        print(f"| {scenario} | {median:.0f} | {low:.0f} to {high:.0f} | {wins:.0%} |")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
