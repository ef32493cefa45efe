"""Looks for a simple strategy that beats the computer in its own seat.

It draws plans at random, plays each once, and then by turns keeps the best sixth, adds a variant
of each, and plays another game. The numbers are its own, so a find can be judged on others.
"""

import random
from statistics import mean

from support.trials import measures

FIRST_NUMBER = 501
ROUNDS = 3


def best_plan(side, choices, phase, draws, jobs=1, known=()):
    """`choices` gives the values that each field of each kind of plan may take."""
    dice = random.Random(phase)

    def draw():
        kind = dice.choice(list(choices))
        return kind(**{field: dice.choice(values) for field, values in choices[kind].items()})

    def vary(plan):
        field, values = dice.choice(list(choices[type(plan)].items()))
        return plan._replace(**{field: dice.choice(values)})

    def ranked(plans, games):
        def merit(plan):
            numbers = range(FIRST_NUMBER, FIRST_NUMBER + games)
            score = mean(r.score for r in measures.short_games(phase, numbers, jobs, plan=plan))
            return -score if side == "usaaf" else score

        return sorted({str(plan): plan for plan in plans}.values(), key=merit)

    plans = ranked([*known, *(draw() for _ in range(draws))], 1)
    for games in range(2, ROUNDS + 1):
        kept = plans[: max(1, len(plans) // 6)]
        plans = ranked([*kept, *map(vary, kept)], games)
    return plans[0]
