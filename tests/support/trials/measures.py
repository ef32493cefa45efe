"""What the trials measure. Games are numbered from 1, so every run gives the same figures."""

from datetime import date, timedelta
from typing import NamedTuple

from support.trials import seat
from support.trials.restagings import FIRST_DAYS, restage
from usaaf.harness.games.usaaf.sim import VERDICTS, Conditions, simulate
from usaaf.harness.parallel import in_parallel

PHASES = (1, 2, 3)


class Result(NamedTuple):
    score: int
    verdict: str

    @property
    def usaaf_won(self):
        return self.verdict.startswith("USAAF")


class Campaign(NamedTuple):
    result: Result
    last_day: date
    sorties: dict[int, int]  # the bombers', by year
    lost: dict[int, int]


_short_games = {}


def _restage(work):
    return restage(*work)


def bombers_lost(restaging, games, jobs=1):
    return list(in_parallel(_restage, [(restaging, n + 1) for n in range(games)], jobs))


def short_games(phase, handicap, games, jobs=1):
    """Computer against computer. Several trials want the same games, so they are kept."""
    wanted = [Conditions(n + 1, phase, False, handicap) for n in range(games)]
    work = [conditions for conditions in wanted if conditions not in _short_games]
    for conditions, game in zip(work, in_parallel(simulate, work, jobs), strict=True):
        _short_games[conditions] = Result(game.score, game.verdict)
    return [_short_games[conditions] for conditions in wanted]


def _campaign(conditions):
    game = simulate(conditions)
    sorties, lost = {}, {}
    for night in game.history:
        day = FIRST_DAYS[conditions.phase] + timedelta(night.days - 1)
        for by_year, total in ((sorties, night.bomber_sorties), (lost, night.bombers_lost)):
            by_year[day.year] = total - sum(n for year, n in by_year.items() if year < day.year)
    return Campaign(Result(game.score, game.verdict), day, sorties, lost)


def campaigns(phase, games, jobs=1):
    """Computer against computer."""
    return list(
        in_parallel(_campaign, [Conditions(n + 1, phase, True) for n in range(games)], jobs)
    )


def loss_rate(wars, year):
    """Bombers lost for each sortie of that year, or None if none of the wars saw it."""
    sorties = sum(war.sorties.get(year, 0) for war in wars)
    return sum(war.lost.get(year, 0) for war in wars) / sorties if sorties else None


def play(side, strategy, phase, number):
    apple = seat.play_short_game(side, strategy, phase, number)
    return Result(apple.number("final_score", signed=True), VERDICTS[apple.peek("verdict")])


def _play(work):
    return play(*work)


def played_by_keys(side, strategy, phase, games, jobs=1):
    """Short games against the computer."""
    return list(in_parallel(_play, [(side, strategy, phase, n + 1) for n in range(games)], jobs))


def paired(side, strategy, games, jobs=1):
    """(the computer's score, the strategy's) in the same seat and game, the phases sharing them."""
    pairs = []
    for phase in PHASES:
        share = len(range(phase - 1, games, len(PHASES)))
        plain = played_by_keys(side, strategy, phase, share, jobs)
        computer = short_games(phase, 3, share, jobs)
        pairs += [(a.score, b.score) for a, b in zip(computer, plain, strict=True)]
    return pairs


def computer_did_better(side, pairs):
    """In how many. A tie does not count."""
    return sum(ours > theirs if side == "usaaf" else ours < theirs for ours, theirs in pairs)
