"""Prints the tables of docs/games/usaaf/computer-players.md."""

from collections import Counter
from statistics import mean, median_low

import click

from support.trials import luftwaffe_strategies, measures, usaaf_strategies
from support.trials.measures import PHASES
from support.trials.restagings import BATTLES, EMDEN, MILK_RUN
from usaaf import rom
from usaaf.harness.games.usaaf.sim import VERDICTS

TALLY = "Luftwaffe decisive / marginal / USAAF marginal / decisive"


def tally(results):
    counts = Counter(result.verdict for result in results)
    return " / ".join(str(counts[verdict]) for verdict in VERDICTS)


def mean_score(results):
    return f"{mean(result.score for result in results):.1f}"


def title(strategy):
    return strategy.__name__.replace("_", " ").capitalize()


def restagings(jobs, games=30):
    yield "Raid", "Games", "Sent", "Mean lost", "Share", "Lost in history"
    for raid in (*BATTLES, MILK_RUN, EMDEN):
        lost = mean(measures.bombers_lost(raid, games, jobs))
        name = f"{raid.name}, {raid.day.day} {raid.day:%B %Y}"
        yield name, games, raid.sent, f"{lost:.1f}", f"{lost / raid.sent:.1%}", raid.lost or ""


def short(jobs, games=50):
    yield "Phase", "Games", TALLY, "Mean at handicap 1", "At 3", "At 5"
    for phase in PHASES:
        results = {level: measures.short_games(phase, level, games, jobs) for level in (1, 3, 5)}
        yield "I" * phase, games, tally(results[3]), *map(mean_score, results.values())


def campaigns(jobs, games=40):
    """The later phases get a quarter as many games."""
    yield "From phase", "Games", TALLY, "Median end", "Bombers lost a sortie, 1943", "1944", "1945"
    for phase in PHASES:
        wars = measures.campaigns(phase, games if phase == 1 else -(-games // 4), jobs)
        rates = [measures.loss_rate(wars, year) for year in (1943, 1944, 1945)]
        end = median_low(war.last_day for war in wars)
        cells = ["" if rate is None else f"{rate:.1%}" for rate in rates]
        yield "I" * phase, len(wars), tally(war.result for war in wars), f"{end:%B %Y}", *cells


def plain(jobs, games=50):
    yield "Side", "Plain strategy", "Games", "Computer did better", "Its mean", "The strategy's"
    for side, name, strategies in (
        ("usaaf", "USAAF", usaaf_strategies.PLAIN),
        ("luftwaffe", "Luftwaffe", luftwaffe_strategies.PLAIN),
    ):
        for strategy in strategies:
            pairs = measures.paired(side, strategy, games, jobs)
            means = [f"{mean(scores):.1f}" for scores in zip(*pairs, strict=True)]
            yield name, title(strategy), games, measures.computer_did_better(side, pairs), *means


def advice(jobs, games=50):
    yield "Phase", "Games", TALLY, "Mean score"
    for phase in (1, 2):
        strategy = usaaf_strategies.bearings_and_rubber
        results = measures.played_by_keys("usaaf", strategy, phase, games, jobs)
        yield "I" * phase, games, tally(results), mean_score(results)


def tricks(jobs, games=4):
    yield "Trick", *(f"Phase {'I' * phase}: mean score, decisive wins" for phase in PHASES)
    for trick in (usaaf_strategies.staff_draft, *usaaf_strategies.TRICKS):
        cells = []
        for phase in PHASES:
            results = measures.played_by_keys("usaaf", trick, phase, games, jobs)
            routs = sum(result.verdict == "USAAF DECISIVE" for result in results)
            cells.append(f"{mean_score(results)}, {routs} of {games}")
        yield title(trick), *cells


TRIALS = {trial.__name__: trial for trial in (restagings, short, campaigns, plain, advice, tricks)}


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(TRIALS)))
@click.option("--games", type=click.IntRange(1), help="Instead of each trial's full number.")
@click.option("--jobs", "-j", type=click.IntRange(1), help="Processes; by default one a core.")
def main(names, games, jobs):
    """Run the named trials, or all, and print a Markdown table for each."""
    rom.build_game()  # once, not in every process
    for name in names or TRIALS:
        rows = TRIALS[name](jobs, games) if games else TRIALS[name](jobs)
        heading = next(rows)
        click.echo(f"| {' | '.join(heading)} |\n{'|---' * len(heading)}|")
        for row in rows:
            click.echo(f"| {' | '.join(map(str, row))} |")
        click.echo()


if __name__ == "__main__":
    main()
