"""Cut-down versions of the trials in docs/games/usaaf/computer-players.md.

The samples are small, so the limits are wider than the targets there.
"""

from datetime import date
from statistics import mean

import pytest

from support.trials import luftwaffe_strategies, measures, usaaf_strategies
from support.trials.measures import PHASES
from support.trials.restagings import BATTLES, MILK_RUN

pytestmark = pytest.mark.slow

SHORT_GAMES = 16


def named(case):
    return getattr(case, "name", None) or getattr(case, "__name__", None)


@pytest.mark.parametrize("battle", BATTLES, ids=named)
def test_a_restaged_battle_costs_about_what_it_did(battle):
    assert mean(measures.bombers_lost(battle, games=6)) == pytest.approx(battle.lost, rel=0.4)


def test_a_shallow_escorted_raid_is_cheap():
    assert mean(measures.bombers_lost(MILK_RUN, games=6)) < 0.04 * MILK_RUN.sent


@pytest.mark.parametrize("phase", PHASES)
def test_either_side_can_win_a_short_game(phase):
    wins = sum(game.usaaf_won for game in measures.short_games(phase, 3, SHORT_GAMES))
    assert 2 <= wins <= SHORT_GAMES - 2


def test_the_handicap_tilts_short_games():
    def mean_score(handicap):
        return mean(
            game.score for phase in PHASES for game in measures.short_games(phase, handicap, 6)
        )

    assert mean_score(1) > mean_score(5)


def test_campaigns_from_1943_end_near_the_wars_end_and_grow_safer():
    wars = measures.campaigns(1, games=3)
    assert date(1944, 10, 1) <= sorted(war.last_day for war in wars)[1] < date(1945, 7, 31)
    assert measures.loss_rate(wars, 1943) > measures.loss_rate(wars, 1944)
    assert measures.loss_rate(wars, 1943) > (measures.loss_rate(wars, 1945) or 0)


@pytest.mark.parametrize(
    ("side", "strategy"),
    [("usaaf", strategy) for strategy in usaaf_strategies.PLAIN]
    + [("luftwaffe", strategy) for strategy in luftwaffe_strategies.PLAIN],
    ids=named,
)
def test_the_computer_does_better_than_a_plain_strategy(side, strategy):
    # Railyards come close enough to the computer that a few games cannot tell the two apart.
    games = 50 if strategy is usaaf_strategies.railyards_only else 6
    pairs = measures.paired(side, strategy, games)
    assert measures.computer_did_better(side, pairs) >= 0.8 * games


@pytest.mark.parametrize("phase", [1, 2])
def test_ball_bearings_and_rubber_can_win_a_short_game(phase):
    strategy = usaaf_strategies.bearings_and_rubber
    assert any(measures.play("usaaf", strategy, phase, n).usaaf_won for n in range(1, 51))


@pytest.mark.parametrize("phase", PHASES)
@pytest.mark.parametrize("trick", usaaf_strategies.TRICKS, ids=named)
def test_no_trick_wins_decisively_every_time(trick, phase):
    verdicts = (measures.play("usaaf", trick, phase, number).verdict for number in range(1, 5))
    assert any(verdict != "USAAF DECISIVE" for verdict in verdicts)
