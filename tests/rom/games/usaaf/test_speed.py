"""The game's times on a 1 MHz machine. `usaaf bench --only game` prints the campaign's."""

import pytest

from usaaf.emu import CYCLES_PER_SECOND
from usaaf.harness.games.usaaf.bench.campaign import Campaign
from usaaf.harness.games.usaaf.bench.timings import Timings, Wait
from usaaf.harness.games.usaaf.bench.tour import Tour
from usaaf.harness.games.usaaf.bench.whole import time_campaigns

LIMITED = [wait for wait in Wait if wait.limit]


def misses(timings):
    figures = map(timings.figure, LIMITED)
    return [figure.row() for figure in figures if not figure.is_met]


def test_the_first_days_of_phase_three_keep_every_time():
    assert misses(time_campaigns(days=3)) == []


@pytest.mark.slow
def test_whole_campaigns_keep_every_time():
    timings = time_campaigns()
    assert timings[Wait.DAY].count > 30
    assert misses(timings) == []


def test_the_tour_finds_a_slow_page_deep_in_the_orders_for_a_raid():
    game = Campaign(Timings(), "usaaf")
    while game.run_to_key_wait() or game.phase != "ASSIGNMENT":
        game.press("C")
    wait = game.address("WaitHundredths").to_bytes(2, "little")
    game.write("ASSIGN/PrintTypeHeading", [0xA9, 20, 0x4C, *wait])  # lda #20; jmp
    game.write("WaitHundredths", [0xEA] * 5)  # it would poll the keyboard
    timings = Timings()
    Tour(timings, thorough=False).explore(game)
    assert timings[Wait.PAGE].longest > 0.2 * CYCLES_PER_SECOND
