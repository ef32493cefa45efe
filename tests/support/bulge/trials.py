"""The computer players' balance, history and strength, over many games.

python -m support.bulge.trials [GAMES [FIRST_NUMBER]]
"""

import sys
from statistics import mean, median
from typing import NamedTuple

from support.bulge import strategies
from support.bulge.board import ALLIED, GAME, GERMAN, Board
from usaaf.harness.games.bulge import history
from usaaf.harness.games.bulge.position import SEATS
from usaaf.harness.machine.driving import run_until_written
from usaaf.harness.reports.figure import HEADING, Figure


class Played(NamedTuple):
    """A game between the computers."""

    result: dict
    fronts: dict  # by day
    falls: dict  # the day on which each town first ended in German hands


def merit(result):
    """How well the German did."""
    return result["score"] + 100 * result["crossed_meuse"]


def computer_game(board, number, weights=None):
    board.restart(number)
    for label, weight in (weights or {}).items():
        board[label] = weight
    fronts, falls = {}, {}
    while board["phase"] != board.apple.constant("PHASE_OVER"):
        run_until_written(board.apple, "level")  # by the victory check
        position, day = board.position, board["day"]
        fronts[day] = history.front_of(position.german_hexes)
        for place in position.german_hexes:
            falls.setdefault(position.data.hexes[place].name, day)
        run_until_written(board.apple, "phase")
    return Played(dict(GAME.result(board.apple.memory)), fronts, falls)


def computer_games(numbers, weights=None, **options):
    board = Board(humans=(), strict=False, **options)
    return [computer_game(board, number, weights) for number in numbers]


def share(flags):
    return 100 * mean(map(bool, flags))


def balance(games):
    wins = share(game.result["winner"] == "German" for game in games)
    scores = [game.result["score"] for game in games]
    yield Figure("German wins", wins, "%", f"Median score {median(scores):g}", 65, 35)
    crossed = share(game.result["crossed_meuse"] for game in games)
    yield Figure("The Meuse is crossed", crossed, "%", at_most=20)


def against_history(games):
    for day in history.REAL_FRONTS:
        gaps = [history.gaps(game.fronts[day], day) for game in games if day in game.fronts]
        note = f"Its mean gap is {median(map(mean, gaps)):.1f}"
        what = f"Day {day}: the median game's widest gap to the real front"
        yield Figure(what, median(map(max, gaps)), "hexes", note, at_most=2)
    for town, real in history.REAL_FALLS.items():
        days = [game.falls[town] for game in games if town in game.falls]
        note = f"Median day {median(days):g}; " if days else ""
        note += f"really day {real}" if real else "really never"
        yield Figure(f"{town.title()} falls", 100 * len(days) / len(games), "%", note)


def against_strategies(numbers, games):
    """Paired by game number: the computer in a seat, then a strategy in it."""
    for side in (GERMAN, ALLIED):
        board, sign = Board(humans=(side,), strict=False), 1 - 2 * side
        for name in strategies.STRATEGIES[side]:
            results = []
            for number in numbers:
                strategies.play(board.restart(number), side, name)
                results.append(GAME.result(board.apple.memory))
            pairs = zip(games, results, strict=False)
            better = share(sign * merit(game.result) > sign * merit(plain) for game, plain in pairs)
            beaten = share(result["winner"] != SEATS[side] for result in results)
            note = f"Its median score is {median(r['score'] for r in results):g}"
            yield Figure(f"{SEATS[side]} computer outdoes '{name}'", better, "%", note, at_least=80)
            yield Figure(f"{SEATS[1 - side]} computer defeats it", beaten, "%", at_least=80)


def main(count=100, first=1001):
    numbers = range(first, first + count)
    games = computer_games(numbers)
    print(HEADING)
    for figures in (balance(games), against_history(games)):
        print(*(figure.row() for figure in figures), sep="\n", flush=True)
    for figure in against_strategies(numbers[: count * 2 // 5], games):
        print(figure.row(), flush=True)
    for option, value in (("v2", 0), ("jets", 0), ("finished", 1)):
        wins = next(balance(computer_games(numbers[: count // 2], **{option: value})))
        print(Figure(f"German wins with {option}={value}", *wins[1:4]).row(), flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
